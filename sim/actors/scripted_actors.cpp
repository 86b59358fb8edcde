#include "sim/actors/scripted_actors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <utility>

#include "core/error.hpp"
#include "sim/actors/actor.hpp"

namespace everstreet {
namespace {

/// An actor appears once the ego is this near, and one that recurs leaves this far behind.
constexpr double appearing_m = 200.0;
constexpr double leaving_m = 80.0;
/// Feet need finer steps than traffic does.
constexpr double longest_actor_step_s = 0.04;

/// An appearance that is still to come.
struct Booking {
  std::size_t actor = 0;
  double route_m = 0.0;
  std::uint64_t key = 0;  ///< Of the first of a series.
  std::int64_t count = 0;
};

struct OnStage {
  acting::Actor actor;
  std::size_t leader = 0;  ///< The actor of the cast that it came `with`, in the end, or itself.
  std::uint64_t group = 0;
  int body = 0;
  std::vector<std::uint64_t> ids;
  std::vector<std::pair<motion::Condition, Cue>> awaited;
};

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
  void bring_on(std::size_t index, double route_m, std::uint64_t group, std::size_t leader);
  [[nodiscard]] double clear_of_junctions_m(double route_m) const;
  void take_off(const std::function<bool(OnStage&)>& is_done);
  void look_around(OnStage& own, const Probe& probe);
  void give_cues(OnStage& own, const Probe& probe, double now_s);
  [[nodiscard]] const OnStage* partner(const OnStage& own, std::string_view name) const;
  void check_progress(const Probe& probe);
  void place();

  const Cast& cast;
  Stock stock;
  Simulator& simulator;
  const World& world;
  std::uint64_t seed;
  double start_s;
  motion::HistoryLimits history;

  std::optional<PlayedStage> stage;
  double stage_start_s = 0.0;
  std::uint32_t materials_off = 0;
  std::int64_t steps = 0;
  double held_up_s = 0.0;
  std::vector<Booking> bookings;
  std::list<OnStage> present;
  /// By placed body. The last is never placed, and only lends its ids to riders and props.
  std::vector<std::uint32_t> generations;
  std::vector<Placement> placements;
  std::vector<acting::Footprint> shown_ways;
  acting::Clearing clearing;

  [[nodiscard]] double time_s() const { return start_s + static_cast<double>(steps) * simulator.settings().step_s; }
  [[nodiscard]] std::uint64_t key_of(std::size_t index, std::uint64_t group) const {
    return Random(group, "actor", name_key(cast.actors[index].name)).key();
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
    booking.route_m = world.ego_route_m() + cast.draw(index, key_of(index, group_of(booking))).at.ahead_m;
    bookings.push_back(booking);
  }
}

void ScriptedActors::State::bring_on_due() {
  constexpr double visible_at_once = 4.0;
  std::erase_if(bookings, [&](Booking& booking) {
    for (;;) {
      const std::optional<double> spacing_m = cast.actors[booking.actor].at.every_m;
      if (booking.route_m >
          world.ego_route_m() + std::min(appearing_m, visible_at_once * spacing_m.value_or(appearing_m)))
        return false;
      const std::uint64_t group = group_of(booking);
      if (spacing_m) booking.route_m = clear_of_junctions_m(booking.route_m);
      bring_on(booking.actor, booking.route_m, group, booking.actor);
      if (!spacing_m) return true;
      booking.route_m += cast.draw(booking.actor, key_of(booking.actor, group)).at.every_m.value();
      ++booking.count;
    }
  });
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

void ScriptedActors::State::bring_on(std::size_t index, double route_m, std::uint64_t group, std::size_t leader) {
  const std::uint64_t key = key_of(index, group);
  ActorScript script = cast.draw(index, key);
  if (index != leader) route_m += script.at.ahead_m;
  if (!Random(key, "actor's chance").chance(script.at.probability) || !world.route_place(route_m)) return;

  const int lender = static_cast<int>(generations.size()) - 1;
  int body = 0;
  while (std::ranges::count(present, body, &OnStage::body) > 0) ++body;
  if (body == lender) {
    throw RunError(fmt::format("with '{}', more than {} actors would be present at once; use fewer, or raise `every_m`",
                               script.name, lender));
  }
  const Factors& factors = stage->factors;
  const Picker picker(stock.at(world.ego_tile(), factors.season), factors.objects, factors.street.road.locality());
  OnStage& own = present.emplace_back(
      OnStage{acting::Actor(std::move(script), picker, world, route_m, key, history), leader, group, body});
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
  for (std::size_t other = index + 1; other < cast.actors.size(); ++other) {
    if (cast.actors[other].at.with == cast.actors[index].name) bring_on(other, route_m, group, leader);
  }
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
    return other.group == own.group
               ? 0.0
               : 1.0 + glm::distance(other.actor.stance().position_m, own.actor.stance().position_m);
  };
  const OnStage* best = nullptr;
  for (const OnStage& other : present) {
    if (other.actor.script().name == name && (!best || remoteness(other) < remoteness(*best))) best = &other;
  }
  return best;
}

void ScriptedActors::State::give_cues(OnStage& own, const Probe& probe, double now_s) {
  std::erase_if(own.awaited, [&](const std::pair<motion::Condition, Cue>& awaited) {
    const auto& [term, cue] = awaited;
    std::optional<double> age_s;
    if (cue.kind == Cue::Kind::ego_within) {
      if (glm::distance(probe.ego.center_m, dvec2(own.actor.stance().position_m)) <= cue.distance_m) age_s = 0.0;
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
  constexpr float crawling_mps = 0.1f;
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

void ScriptedActors::State::place() {
  for (const OnStage& own : present) placements.push_back(own.actor.placement(own.body));
  if (placements.empty()) return;
  Commands commands;
  commands.tick = simulator.tick();
  commands.placements = std::exchange(placements, {});
  simulator.submit(commands);
}

ScriptedActors::ScriptedActors(const Cast& cast, const Stock& stock, Simulator& simulator, const World& world,
                               std::uint64_t seed, double start_s, motion::HistoryLimits history)
    : state_(std::make_unique<State>(cast, stock, simulator, world, seed, start_s, history)) {
  state_->generations.resize(simulator.settings().placed_bodies);
}

ScriptedActors::~ScriptedActors() = default;

void ScriptedActors::begin_stage(const PlayedStage& stage, std::uint32_t materials_off) {
  State& state = *state_;
  const auto is_of_a_stage = [&](std::size_t actor) { return !state.cast.actors[actor].at.stage.empty(); };
  state.take_off([&](const OnStage& own) { return is_of_a_stage(own.leader); });
  std::erase_if(state.bookings, [&](const Booking& booking) { return is_of_a_stage(booking.actor); });
  if (!state.stage) state.book("", 0);
  state.stage = stage;
  state.stage_start_s = state.time_s();
  state.materials_off = materials_off;
  state.book(stage.name, stage.key);
  state.bring_on_due();
  state.place();
}

std::vector<ActorEvent> ScriptedActors::step() {
  State& state = *state_;
  // The probe is a tick late, which is the instant that this step starts from.
  const Probe& probe = state.simulator.probe();
  const double step_s = state.simulator.settings().step_s;
  const int parts = static_cast<int>(std::ceil(step_s / longest_actor_step_s - 1e-9));
  std::vector<ActorEvent> events;
  for (OnStage& own : state.present) state.look_around(own, probe);
  for (int part = 0; part < parts; ++part) {
    for (OnStage& own : state.present) state.give_cues(own, probe, state.time_s() + step_s * part / parts);
    // To the microsecond, so that 0.3 is not written as 0.30000000000000004.
    const double time_s = std::round((state.time_s() + step_s * (part + 1) / parts) * 1e6) / 1e6;
    for (OnStage& own : state.present) {
      for (const motion::MotionEvent& event : own.actor.advance(step_s / parts)) {
        events.push_back({time_s, own.actor.script().name, event.instruction, event.name});
      }
    }
  }
  ++state.steps;
  state.check_progress(probe);
  state.take_off([&](OnStage& own) {
    const bool recurs = state.cast.actors[own.leader].at.every_m.has_value();
    if (!own.actor.outlook.follow(own.actor.stance().position_m)) return true;
    return recurs && own.actor.outlook.here().along_m < state.world.ego_route_m() - leaving_m;
  });
  state.bring_on_due();
  state.place();
  return events;
}

void ScriptedActors::hold_poses(Moment& moment) {
  FrameScene& scene = moment.scene;
  scene.scripted.clear();
  scene.live_joints.clear();
  moment.actors.clear();
  state_->shown_ways.clear();
  for (const OnStage& own : state_->present) {
    std::vector<PoseRecord> records = own.actor.poses(scene);
    for (std::size_t object = 0; object < records.size(); ++object) {
      PoseRecord& record = scene.scripted.emplace_back(records[object]);
      record.id = split_id(own.ids[object]);
      record.materials_off |= state_->materials_off;
      record.next = record.now;
      moment.actors[own.ids[object] + moment.id_offset] = own.actor.script().name;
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
  for (const OnStage& own : state_->present) all.emplace_back(own.actor.script().name, &own.actor.performer);
  return all;
}

}  // namespace everstreet
