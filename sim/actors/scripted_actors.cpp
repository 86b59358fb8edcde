#include "sim/actors/scripted_actors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <list>
#include <utility>

#include "core/error.hpp"
#include "sim/actors/actor.hpp"
#include "sim/actors/hazard_planner.hpp"
#include "sim/actors/placing.hpp"

namespace everstreet {
namespace {

/// An actor appears once the ego is this near, and one that recurs leaves this far behind.
constexpr double appearing_m = 200.0;
constexpr double leaving_m = 80.0;
/// A hazard leaves once it is also out of sight, or this far away.
constexpr double vanishing_m = 450.0;
constexpr float crawling_mps = 0.1f;
/// Feet need finer steps than traffic does.
constexpr double longest_actor_step_s = 0.04;

/// An appearance that is still to come.
struct Booking {
  std::size_t actor = 0;
  double route_m = 0.0;
  std::uint64_t key = 0;  ///< Of the first of a series.
  std::int64_t count = 0;
};

/// What the actors of one appearance share: one with those that come `with` it, or all of a hazard.
struct Group {
  const Cast* cast = nullptr;
  std::uint64_t key = 0;
  const ActorPlace* leader = nullptr;  ///< The first one's.
  std::string hazard{};                ///< Its kind, if it is one.
  bool is_mirrored = false;
};

/// An actor whose place is known, but perhaps not laid yet.
struct Entrance {
  ActorScript script;
  double route_m = 0.0;
  std::uint64_t key = 0;
  Group group;
};

struct OnStage {
  acting::Actor actor;
  Group group;
  int body = 0;
  std::vector<std::uint64_t> ids;
  std::vector<std::pair<motion::Condition, Cue>> awaited;
};

/// So that 0.3 is not written as 0.30000000000000004.
double to_microsecond(double time_s) { return std::round(time_s * 1e6) / 1e6; }

motion::Mover mover_of(const AgentState& agent) {
  constexpr float longest_walker_m = 1.3f;
  return {agent.center_m,
          agent.heading,
          {agent.length_m, agent.width_m},
          agent.speed_mps,
          agent.length_m > longest_walker_m};
}

}  // namespace

struct ScriptedActors::State {
  void book(const std::string& stage_name, std::uint64_t key);
  void bring_on_due();
  /// Moves a booking on to the mark that its actor asks for. False while there is none on the route so far.
  bool find_place(Booking& booking, double farthest_m);
  void adopt(const Factors& factors);
  void drop_hazards();
  void bring_on_hazards();
  void bring_on(std::size_t index, double route_m, const Group& group);
  void enter(Entrance&& entrance);
  [[nodiscard]] acting::Setting setting_at(double route_m) const;
  [[nodiscard]] bool has_left(OnStage& own) const;
  [[nodiscard]] double clear_of_junctions_m(double route_m) const;
  void take_off(const std::function<bool(OnStage&)>& is_done);
  void look_around(OnStage& own, const Probe& probe);
  void give_cues(OnStage& own, const Probe& probe, double now_s);
  [[nodiscard]] const OnStage* partner(const OnStage& own, std::string_view name) const;
  void check_progress(const Probe& probe);
  void clear_road(const Probe& probe, std::vector<ActorEvent>& events);
  void place();

  const Cast& cast;
  Stock stock;
  Simulator& simulator;
  World& world;
  std::uint64_t seed;
  double start_s;
  motion::HistoryLimits history;

  std::optional<PlayedStage> stage;
  double stage_start_s = 0.0;
  std::uint32_t materials_off = 0;
  std::int64_t steps = 0;
  double held_up_s = 0.0;  ///< In a stage that is counted in tiles.
  double stood_s = 0.0;
  std::vector<Booking> bookings;
  std::vector<Entrance> entrances;
  std::shared_ptr<const TileStage> present_stage;
  acting::HazardPlanner planner{cast, world, [this](double route_m) { return setting_at(route_m); }};
  std::deque<acting::PlannedHazard> hazards_ahead;
  std::int64_t ego_cuts = 0;
  std::list<OnStage> present;
  /// By placed body. The last is never placed, and only lends its ids to riders and props.
  std::vector<std::uint32_t> generations;
  std::vector<Placement> placements;
  std::vector<acting::Footprint> shown_ways;
  acting::Clearing clearing;

  [[nodiscard]] double time_s() const { return start_s + static_cast<double>(steps) * simulator.settings().step_s; }
  [[nodiscard]] ActorPlace place_of(const Booking& booking) const {
    return cast.draw(booking.actor, cast.key_of(booking.actor, group_of(booking))).at;
  }
  [[nodiscard]] std::uint64_t group_of(const Booking& booking) const {
    return Random(booking.key, "appearance", booking.count).key();
  }
};

void ScriptedActors::State::book(const std::string& stage_name, std::uint64_t key) {
  for (std::size_t index = 0; index < cast.actors.size(); ++index) {
    const ActorScript& script = cast.actors[index];
    if (script.at.stage != stage_name || !script.at.with.empty()) continue;
    Booking booking{.actor = index, .key = Random(seed, "booking", name_key(script.name), key >> 24U).key()};
    booking.route_m = world.ego_route_m() + place_of(booking).ahead_m;
    bookings.push_back(booking);
  }
}

void ScriptedActors::State::bring_on_due() {
  constexpr double visible_at_once = 4.0;
  std::erase_if(bookings, [&](Booking& booking) {
    for (;;) {
      const ActorPlace& at = cast.actors[booking.actor].at;
      const double farthest_m =
          world.ego_route_m() + std::min(appearing_m, visible_at_once * at.every_m.value_or(appearing_m));
      if (booking.route_m > farthest_m || (at.next && !find_place(booking, farthest_m))) return false;
      if (at.every_m && !at.next) booking.route_m = clear_of_junctions_m(booking.route_m);
      bring_on(booking.actor, booking.route_m, {&cast, group_of(booking), &at});
      if (!at.every_m) return true;
      booking.route_m += place_of(booking).every_m.value();
      ++booking.count;
    }
  });
  bring_on_hazards();
  std::erase_if(entrances, [&](Entrance& entrance) {
    const bool is_laid = world.route_place(entrance.route_m).has_value();
    const bool is_missed = entrance.route_m < world.ego_route_m() + appearing_m;
    if (is_laid) enter(std::move(entrance));
    return is_laid || is_missed;
  });
}

bool ScriptedActors::State::find_place(Booking& booking, double farthest_m) {
  constexpr double stretch_m = 10.0;
  for (; booking.route_m <= farthest_m; booking.route_m += stretch_m) {
    const ActorPlace at = place_of(booking);
    const std::optional<double> found_m =
        acting::find_mark(world, *at.next, at.on_left, booking.route_m, booking.route_m + stretch_m);
    if (!found_m) continue;
    booking.route_m = *found_m;
    return true;
  }
  return false;
}

void ScriptedActors::State::adopt(const Factors& factors) {
  stage->factors = factors;
  present_stage = std::make_shared<TileStage>(factors.objects, factors.street, factors.season, factors.hazards);
}

void ScriptedActors::State::drop_hazards() {
  const auto is_hazard = [](const auto& one) { return !one.group.hazard.empty(); };
  take_off(is_hazard);
  std::erase_if(entrances, is_hazard);
  hazards_ahead.clear();
  planner.start_anew(Random(seed, "hazards", 0, steps).key());
}

void ScriptedActors::State::bring_on_hazards() {
  for (const acting::PlannedHazard& hazard : planner.plan()) {
    const Cast& own = *hazard.script->cast;
    const Group group{&own, hazard.key, &own.actors.front().at, hazard.script->kind, hazard.is_mirrored};
    const std::size_t before = entrances.size();
    for (std::size_t index = 0; index < own.actors.size(); ++index) {
      if (own.actors[index].at.with.empty()) bring_on(index, hazard.route_m, group);
    }
    if (present.size() + entrances.size() >= generations.size()) entrances.resize(before);
    if (entrances.size() > before) hazards_ahead.push_back(hazard);
  }
}

acting::Setting ScriptedActors::State::setting_at(double route_m) const {
  constexpr float least_cruising_mps = 4.0f;
  const Factors& factors = stage->factors;
  const std::shared_ptr<const TileStage> laid_for = world.stage_at(route_m);
  const Locality locality{world.route_place(route_m).value().place, factors.street.road.region};
  const bool is_by_place = laid_for ? locality.place != factors.street.road.place : factors.ego_speed_by_place;
  const float cruising_mps = is_by_place ? place_style(locality).speed_mps : static_cast<float>(factors.ego_speed_mps);
  return {laid_for ? laid_for : present_stage, std::max(cruising_mps, least_cruising_mps)};
}

double ScriptedActors::State::clear_of_junctions_m(double route_m) const {
  constexpr double margin_m = 6.0;
  constexpr int most_shifts = 12;
  const auto is_junction = [&](double at_m) { return world.route_place(at_m).value_or(RoutePlace()).in_junction; };
  for (int shift = 0; shift < most_shifts; ++shift, route_m += margin_m) {
    if (!is_junction(route_m - margin_m) && !is_junction(route_m) && !is_junction(route_m + margin_m)) break;
  }
  return route_m;
}

void ScriptedActors::State::bring_on(std::size_t index, double route_m, const Group& group) {
  const std::vector<ActorScript>& actors = group.cast->actors;
  const std::uint64_t key = group.cast->key_of(index, group.key);
  ActorScript script = group.cast->draw(index, key);
  if (group.is_mirrored) script = script.mirrored();
  const ActorPlace& at = script.at;
  if (!at.next && (!at.with.empty() || !group.hazard.empty())) route_m += at.ahead_m;
  if (at.next && at.next != RouteMark::side_street) route_m += at.past_m;
  if (!Random(key, "actor's chance").chance(at.probability) || !world.route_place(route_m)) return;

  for (int member = 0; member < at.count; ++member)
    entrances.push_back({acting::member_of_row(script, member), route_m + member * at.step_m, key, group});
  for (std::size_t other = index + 1; other < actors.size(); ++other) {
    if (actors[other].at.with == script.name) bring_on(other, route_m, group);
  }
}

void ScriptedActors::State::enter(Entrance&& entrance) {
  auto& [script, route_m, key, group] = entrance;
  const int lender = static_cast<int>(generations.size()) - 1;
  int body = 0;
  while (std::ranges::count(present, body, &OnStage::body) > 0) ++body;
  if (body == lender) {
    throw RunError(fmt::format("with '{}', more than {} actors would be present at once; use fewer, or raise `every_m`",
                               script.name, lender));
  }
  const auto [there, cruising_mps] = setting_at(route_m);
  const TileStage& things = group.hazard.empty() ? *present_stage : *there;
  if (!group.hazard.empty() && !acting::can_appear(script, things.objects)) return;
  const Picker picker(stock.at(world.ego_tile(), things.season), things.objects, things.street.road.locality());
  const std::optional<LiveSideStreet> side =
      script.at.next == RouteMark::side_street ? world.side_street(route_m) : std::nullopt;
  acting::Outlook outlook =
      side ? acting::Outlook(world, route_m, *side, script.at.past_m) : acting::Outlook(world, route_m);
  OnStage& own = present.emplace_back(
      OnStage{acting::Actor(std::move(script), picker, std::move(outlook), cruising_mps, key, history), group, body});
  for (std::size_t object = 0; object < own.actor.object_count(); ++object) {
    const int owner = object == 0 ? body : lender;
    own.ids.push_back(placed_body_id(simulator.settings(), owner, generations[owner]++));
  }
  for (const motion::Instruction* instruction : own.actor.script().all_instructions()) {
    for (const motion::Condition* condition : {&instruction->start, &instruction->end}) {
      for (const motion::Condition* term : condition->events()) {
        if (Cue::of(*term).kind != Cue::Kind::own) own.awaited.emplace_back(*term, Cue::of(*term));
      }
    }
  }
}

bool ScriptedActors::State::has_left(OnStage& own) const {
  acting::Outlook& outlook = own.actor.outlook;
  const bool is_laid = own.actor.is_still() ? world.route_place(outlook.route_m()).has_value()
                                            : outlook.follow(own.actor.stance().position_m);
  if (!is_laid) return true;
  if (outlook.route_m() >= world.ego_route_m() - leaving_m) return false;
  if (own.group.hazard.empty()) return own.group.leader->every_m.has_value();
  return !acting::is_in_sight(outlook.here(), world.ego_position_m(), vanishing_m);
}

void ScriptedActors::State::take_off(const std::function<bool(OnStage&)>& is_done) {
  present.remove_if([&](OnStage& own) {
    const bool leaves = is_done(own);
    if (leaves) placements.push_back({.index = own.body, .present = false});
    return leaves;
  });
}

void ScriptedActors::State::look_around(OnStage& own, const Probe& probe) {
  std::vector<motion::Mover>& nearby = own.actor.outlook.nearby;
  nearby = {mover_of(probe.ego)};
  const Surroundings& around = probe.around[own.body];
  for (const AgentState& other : std::span(around.neighbours).first(around.count)) {
    if (other.id != probe.ego.id) nearby.push_back(mover_of(other));
  }
  own.actor.outlook.find_by_name = [this, &own, ego_m = dvec3(probe.ego.center_m, probe.ego.ground.height_m)](
                                       std::string_view name) -> std::optional<dvec3> {
    constexpr double eye_level_m = 1.4;
    if (name == "ego") return ego_m + dvec3(0.0, 0.0, eye_level_m);
    const OnStage* other = partner(own, name);
    return other ? std::optional(other->actor.stance().position_m + dvec3(0.0, 0.0, eye_level_m)) : std::nullopt;
  };
}

/// The one that it came with, or else the nearest.
const OnStage* ScriptedActors::State::partner(const OnStage& own, std::string_view name) const {
  const auto remoteness = [&](const OnStage& other) {
    return other.group.key == own.group.key
               ? 0.0
               : 1.0 + glm::distance(other.actor.stance().position_m, own.actor.stance().position_m);
  };
  const OnStage* best = nullptr;
  for (const OnStage& other : present) {
    if (other.actor.script().name == name && other.group.cast == own.group.cast &&
        (!best || remoteness(other) < remoteness(*best)))
      best = &other;
  }
  return best;
}

void ScriptedActors::State::give_cues(OnStage& own, const Probe& probe, double now_s) {
  std::erase_if(own.awaited, [&](const std::pair<motion::Condition, Cue>& awaited) {
    const auto& [term, cue] = awaited;
    std::optional<double> age_s;
    if (cue.kind == Cue::Kind::ego_within) {
      if (glm::distance(probe.ego.center_m, dvec2(own.actor.stance().position_m)) <= cue.amount) age_s = 0.0;
    } else if (cue.kind == Cue::Kind::ego_arrives) {
      constexpr float least_mps = 3.0f;  // So that an ego which has stopped just short still counts.
      const double ahead_m = own.actor.outlook.route_m() - world.ego_route_m();
      if (ahead_m <= cue.amount * std::max(probe.ego.speed_mps, least_mps)) age_s = 0.0;
    } else if (cue.kind == Cue::Kind::stage) {
      if (cue.name == stage->name) age_s = now_s - stage_start_s;
    } else if (const OnStage* other = partner(own, cue.name)) {
      const motion::CoSimulator& performer = other->actor.performer;
      if (const std::optional<double> at_s = performer.time_of(cue.instruction, term.event))
        age_s = performer.time_s() - *at_s;
    }
    if (age_s) own.actor.performer.notify(term.id, term.event, *age_s);
    return age_s.has_value();
  });
}

/// A stage that is counted in tiles would otherwise never end.
void ScriptedActors::State::check_progress(const Probe& probe) {
  constexpr double patience_s = 300.0;
  held_up_s = stage->tiles > 0 && probe.ego.speed_mps < crawling_mps ? held_up_s + simulator.settings().step_s : 0.0;
  if (held_up_s < patience_s || present.empty()) return;
  const OnStage& nearest = *std::ranges::min_element(present, {}, [&](const OnStage& own) {
    return glm::distance(dvec2(own.actor.stance().position_m), probe.ego.center_m);
  });
  throw InputError(
      fmt::format("stage '{}' is counted in tiles, but the ego has stood for {} s, with the actor '{}' nearest; script "
                  "it to clear the road, or give the stage frames",
                  stage->name, patience_s, nearest.actor.script().name));
}

/// Once the ego is held up, a hazard that traffic finds no way round is taken off. A scenario's own actors may be meant
/// to block the road.
void ScriptedActors::State::clear_road(const Probe& probe, std::vector<ActorEvent>& events) {
  constexpr double patience_s = 45.0;
  constexpr double moving_off_s = 15.0;
  stood_s = probe.ego.speed_mps < crawling_mps ? stood_s + simulator.settings().step_s : 0.0;
  if (stood_s < patience_s) return;
  const OnStage* blocker = nullptr;
  const auto distance_m = [&](const OnStage& own) {
    return glm::distance(dvec2(own.actor.stance().position_m), probe.ego.center_m);
  };
  for (const OnStage& own : present) {
    if (own.group.hazard.empty() || !probe.around[own.body].blocks_road) continue;
    if (!blocker || distance_m(own) < distance_m(*blocker)) blocker = &own;
  }
  if (!blocker) return;
  stood_s -= moving_off_s;
  const std::uint64_t key = blocker->group.key;
  events.push_back({to_microsecond(time_s()), blocker->group.hazard, "hazard", "cleared"});
  const auto is_part = [key](const auto& one) { return one.group.key == key; };
  take_off(is_part);
  std::erase_if(entrances, is_part);
  std::erase_if(hazards_ahead, [key](const acting::PlannedHazard& hazard) { return hazard.key == key; });
}

void ScriptedActors::State::place() {
  for (const OnStage& own : present) placements.push_back(own.actor.placement(own.body));
  if (placements.empty()) return;
  Commands commands;
  commands.tick = simulator.tick();
  commands.placements = std::exchange(placements, {});
  simulator.submit(commands);
}

ScriptedActors::ScriptedActors(const Cast& cast, const Stock& stock, Simulator& simulator, World& world,
                               std::uint64_t seed, double start_s, motion::HistoryLimits history)
    : state_(std::make_unique<State>(cast, stock, simulator, world, seed, start_s, history)) {
  state_->generations.resize(simulator.settings().placed_bodies);
}

ScriptedActors::~ScriptedActors() = default;

void ScriptedActors::begin_stage(const PlayedStage& stage, std::uint32_t materials_off, bool is_repopulated) {
  State& state = *state_;
  const auto is_of_a_stage = [](const auto& one) { return !one.group.leader->stage.empty(); };
  state.take_off(is_of_a_stage);
  std::erase_if(state.entrances, is_of_a_stage);
  std::erase_if(state.bookings,
                [&](const Booking& booking) { return !state.cast.actors[booking.actor].at.stage.empty(); });
  if (!state.stage) state.book("", 0);
  const bool renews = !state.stage || is_repopulated;
  state.stage = stage;
  state.adopt(stage.factors);
  if (renews) state.drop_hazards();
  state.stage_start_s = state.time_s();
  state.materials_off = materials_off;
  state.book(stage.name, stage.key);
  state.bring_on_due();
  state.place();
}

void ScriptedActors::change_factors(const Factors& factors, bool is_repopulated) {
  state_->adopt(factors);
  if (!is_repopulated) return;
  state_->drop_hazards();
  state_->bring_on_due();
  state_->place();
}

std::vector<ActorEvent> ScriptedActors::step() {
  State& state = *state_;
  // The probe is a tick late, which is the instant that this step starts from.
  const Probe& probe = state.simulator.probe();
  const double step_s = state.simulator.settings().step_s;
  const int parts = static_cast<int>(std::ceil(step_s / longest_actor_step_s - 1e-9));
  std::vector<ActorEvent> events;
  for (OnStage& own : state.present) {
    if (!own.actor.is_still()) state.look_around(own, probe);
  }
  for (int part = 0; part < parts; ++part) {
    for (OnStage& own : state.present) state.give_cues(own, probe, state.time_s() + step_s * part / parts);
    const double time_s = to_microsecond(state.time_s() + step_s * (part + 1) / parts);
    for (OnStage& own : state.present) {
      if (own.actor.is_still()) continue;
      for (const motion::MotionEvent& event : own.actor.advance(step_s / parts)) {
        events.push_back({time_s, own.actor.script().name, event.instruction, event.name});
      }
    }
  }
  ++state.steps;
  for (auto& ahead = state.hazards_ahead; !ahead.empty() && ahead.front().route_m <= state.world.ego_route_m();
       ahead.pop_front())
    events.push_back({to_microsecond(state.time_s()), ahead.front().script->kind, "hazard", "reached"});
  state.check_progress(probe);
  state.clear_road(probe, events);
  state.take_off([&](OnStage& own) { return state.has_left(own); });
  if (std::exchange(state.ego_cuts, state.world.ego_cuts()) != state.world.ego_cuts()) state.drop_hazards();
  state.bring_on_due();
  state.place();
  return events;
}

void ScriptedActors::hold_poses(Moment& moment) {
  FrameScene& scene = moment.scene;
  scene.scripted.clear();
  scene.live_joints.clear();
  moment.actors.clear();
  moment.hazards.clear();
  state_->shown_ways.clear();
  for (const OnStage& own : state_->present) {
    std::vector<PoseRecord> records = own.actor.poses(scene);
    for (std::size_t object = 0; object < records.size(); ++object) {
      PoseRecord& record = scene.scripted.emplace_back(records[object]);
      record.id = split_id(own.ids[object]);
      record.materials_off |= state_->materials_off;
      record.next = record.now;
      moment.actors[own.ids[object] + moment.id_offset] = own.actor.script().name;
      if (!own.group.hazard.empty() && !own.actor.script().is_bystander)
        moment.hazards[own.ids[object] + moment.id_offset] = own.group.hazard;
    }
    std::ranges::copy(own.actor.way(), std::back_inserter(state_->shown_ways));
  }
}

void ScriptedActors::finish_poses(Moment& moment) {
  FrameScene& scene = moment.scene;
  for (const OnStage& own : state_->present) {
    auto held = std::ranges::find(scene.scripted, split_id(own.ids[0]), &PoseRecord::id);
    if (held == scene.scripted.end()) continue;
    for (const PoseRecord& later : own.actor.poses(scene)) {
      held->next = later.now;
      held->has_next = 1;
      ++held;
    }
  }
}

void ScriptedActors::clear_way(FrameScene& scene) {
  state_->clearing.apply(scene.chunks, state_->shown_ways, state_->stock.catalogue());
}

std::vector<std::pair<std::string, const motion::CoSimulator*>> ScriptedActors::performers() const {
  std::vector<std::pair<std::string, const motion::CoSimulator*>> all;
  all.reserve(state_->present.size());
  for (const OnStage& own : state_->present) {
    if (own.group.hazard.empty() || !own.actor.is_still())
      all.emplace_back(own.actor.script().name, &own.actor.performer);
  }
  return all;
}

}  // namespace everstreet
