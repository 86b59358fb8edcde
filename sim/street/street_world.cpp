#include "sim/street/street_world.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "scene/dressing/scenery/far_land.hpp"
#include "scene/dressing/scenery/signal_lamps.hpp"

namespace everstreet {
namespace {

/// How much to delay a crossing's programme so that the ego's arm stays green, or is green sooner. The shift stays
/// within one green, so no amber or all-red is ever cut.
float favouring_delay_s(const LaidTile& laid, double time_s) {
  constexpr float held_green_s = 9.0f;
  constexpr float shortest_green_s = 2.0f;
  for (const Signal& signal : laid.signals) {
    const float green_left_s = signal.until_red_s(time_s) - signal.amber_s;
    if (green_left_s <= 0.0f) continue;
    if (&signal == laid.signals.data()) return std::max(0.0f, held_green_s - green_left_s);
    return signal.green_s - green_left_s >= shortest_green_s ? -green_left_s : 0.0f;
  }
  return 0.0f;
}

}  // namespace

SimulatorSettings street_simulator_settings(const Sequence& sequence) {
  return {.step_s = sequence.step_s(),
          .limits = sequence.limits,
          .network = {.lanes = tile_slots * tile_room.lanes,
                      .points = tile_slots * tile_room.points,
                      .tracks = tile_slots * tile_room.tracks,
                      .lines = tile_slots * tile_room.lines,
                      .conflicts = tile_slots * tile_room.conflicts,
                      .sides = tile_slots * tile_room.sides},
          .grid_side = 64};
}

StreetWorld::StreetWorld(const Sequence& sequence, std::uint64_t seed, Stock stock, Simulator& simulator,
                         StageAt stage_at, float ego_speed_mps)
    : seed_(seed),
      stock_(std::move(stock)),
      simulator_(&simulator),
      stage_at_(std::move(stage_at)),
      source_(sequence.street),
      ring_(seed, sequence.min_tiles, source_->designs(),
            sequence.boundary == Boundary::drive ? sequence.widest_road : stage_at_(0)->street.road),
      next_id_(ids_per_tile),
      ego_speed_mps_(ego_speed_mps) {
  simulator.reset();
  Commands traffic = move_ring();
  const auto start =
      std::ranges::find_if(ring_.tiles(), [&](const LaidTile& laid) { return ring_.number_of(laid.tile) == 0; });
  ego_position_m_ = start->tile.route_place(0.0).position_m;
  route_start_m_ = start->tile.start_m;
  const Spawn ego = ego_spawn(*start, ego_speed_mps, seed);
  ego_route_m_ = ego.along_m - ego.traits.chassis.front_axle_m;
  // The ego goes first and alone, so that it takes its slot and the others keep clear of it.
  simulator.submit({.patches = std::exchange(traffic.patches, {}), .vehicles = {ego}});
  simulator.submit(traffic);
}

void StreetWorld::repopulate() {
  Commands commands{.tick = simulator_->tick(), .remove_traffic = true};
  for (const LaidTile& laid : ring_.tiles()) fill(laid, commands);
  simulator_->submit(commands);
}

void StreetWorld::set_ego_speed(float speed_mps) {
  if (std::exchange(ego_speed_mps_, speed_mps) == speed_mps) return;
  simulator_->submit({.tick = simulator_->tick(), .ego_speed_mps = speed_mps});
}

void StreetWorld::step() {
  simulator_->step();
  const AgentState& ego = simulator_->probe().ego;
  EVERSTREET_ASSERT(ego.id != 0);
  ego_position_m_ = ego.center_m;
  if (ego.speed_mps > 0.5f) ego_moved_s_ = time_s();
  const LaidTile& laid = ring_.tile_of(ego.lane);
  const float axle_m = Chassis{}.front_axle_m;
  const dvec2 in_tile_m = laid.tile.start.own_m(ego.center_m + dvec2(axle_m * ego.heading));
  ego_route_m_ =
      laid.tile.start_m - route_start_m_ + nearest_on(laid.tile.design->route.center_m, in_tile_m).along_m - axle_m;
  const std::int64_t tile = ring_.number_of(laid.tile);
  if (std::exchange(ego_tile_, tile) != tile) simulator_->submit(move_ring());

  // About once a second.
  const double step_s = simulator_->settings().step_s;
  const auto interval = static_cast<std::int64_t>(std::ceil(1.0 / step_s));
  if (simulator_->tick() % interval != 0) return;
  upkeep_.tick = simulator_->tick();
  upkeep_.patches.clear();
  upkeep_.vehicles.clear();
  upkeep_.pedestrians.clear();
  feed_open_ends(static_cast<float>(interval * step_s), upkeep_);
  favour_ego(upkeep_);
  simulator_->submit(upkeep_);
  if (stock_.fleet().has_swollen()) dismiss_unused_designs();
}

void StreetWorld::dismiss_unused_designs() {
  std::vector<std::uint32_t> used;
  for (const AgentState& agent : simulator_->download_agents())
    used.insert(used.end(), {agent.model, agent.rider_model});
  stock_.fleet().dismiss_all_but(used);
}

double StreetWorld::time_s() const { return static_cast<double>(simulator_->tick()) * simulator_->settings().step_s; }

const LaidTile* StreetWorld::tile_at(double route_m) const {
  for (const LaidTile& laid : ring_.tiles()) {
    const double along_m = route_start_m_ + route_m - laid.tile.start_m;
    if (laid.tile.on_route && along_m >= 0.0 && along_m <= laid.tile.design->length_m) return &laid;
  }
  return nullptr;
}

std::optional<RoutePlace> StreetWorld::route_place(double route_m) const {
  const LaidTile* laid = tile_at(route_m);
  if (laid == nullptr) return std::nullopt;
  return laid->tile.route_place(route_start_m_ + route_m - laid->tile.start_m);
}

std::shared_ptr<const TileStage> StreetWorld::stage_at(double route_m) const {
  const LaidTile* laid = tile_at(route_m);
  return laid != nullptr ? dressings_.at(laid->tile.serial).stage : nullptr;
}

std::optional<LiveSideStreet> StreetWorld::side_street(double route_m) const {
  const LaidTile* laid = tile_at(route_m);
  if (laid == nullptr || laid->tile.design->route_movements.empty()) return std::nullopt;
  const TileDesign& design = *laid->tile.design;
  const std::optional<SideStreet> own = side_street_across(design.town, design.route_movements.front());
  if (!own) return std::nullopt;
  LiveSideStreet side{*own};
  for (dvec2& point_m : side.line_m) point_m = laid->tile.start.at(point_m);
  if (side.signal.program < 0) return side;
  side.is_red = [this, route_m, link = side.signal.link] {
    const LaidTile* still_laid = tile_at(route_m);
    return still_laid != nullptr && still_laid->signals.at(link).aspect(time_s()) == Aspect::red;
  };
  return side;
}

std::vector<dvec2> StreetWorld::marks_near(RouteMark mark, double route_m) {
  std::vector<dvec2> middles_m;
  const LaidTile* laid = tile_at(route_m);
  if (laid == nullptr) return middles_m;
  const Tile& tile = laid->tile;
  if (mark == RouteMark::parked_car) {
    dress_new_tiles();
    add_parked_cars(*dressings_.at(tile.serial).chunk, stock_.catalogue().models(), middles_m);
    return middles_m;
  }
  middles_m = crossings_near(tile.design->town, tile.start.own_m(route_place(route_m)->position_m));
  for (dvec2& middle_m : middles_m) middle_m = tile.start.at(middle_m);
  return middles_m;
}

std::vector<std::shared_ptr<const Chunk>> StreetWorld::scenery_near(dvec2 /*point_m*/) {
  dress_new_tiles();
  std::vector<std::shared_ptr<const Chunk>> chunks;
  for (const LaidTile& laid : ring_.tiles()) chunks.push_back(dressings_.at(laid.tile.serial).chunk);
  return chunks;
}

void StreetWorld::show(FrameScene& scene) {
  scene.chunks.clear();
  scene.signal_lamps.assign(tile_slots * signals_per_tile * lamps_per_link, 0);
  dress_new_tiles();
  for (const LaidTile& laid : ring_.tiles()) {
    scene.chunks.push_back(dressings_.at(laid.tile.serial).chunk);
    for (int link = 0; link < std::ssize(laid.signals); ++link) {
      for (const bool is_for_walkers : {false, true}) {
        scene.signal_lamps[lamp_place(laid.slot * signals_per_tile + link, is_for_walkers)] =
            lamps_showing(laid.signals[link].aspect(time_s()), is_for_walkers);
      }
    }
  }
  // Near things first, so that they hide far ones before those are rasterised.
  std::ranges::sort(scene.chunks, {}, [&](const std::shared_ptr<const Chunk>& chunk) {
    return std::tuple(glm::distance(chunk->origin_m, scene.origin_m), chunk->origin_m.x, chunk->origin_m.y);
  });
  show_far_land(scene);
}

void StreetWorld::show_far_land(FrameScene& scene) {
  constexpr double step_m = 400.0;
  constexpr double sight_m = 7000.0;
  for (const int end : {0, 1}) {
    const LaidTile& laid = end == 0 ? ring_.tiles().front() : ring_.tiles().back();
    if (!laid.tile.land) continue;
    // A tile's first id changes when it is filled again.
    const auto key = static_cast<std::int64_t>(dressings_.at(laid.tile.serial).first_id);
    FarChunk& beyond = beyond_.at(end);
    if (beyond.made_for != key)
      beyond = {key, std::make_shared<Chunk>(dress_beyond(laid.tile, end, source_of(laid).picker, seed_))};
    scene.chunks.push_back(beyond.chunk);
  }
  const LinePlace main{{}, ring_.main_direction()};
  const double along_m = step_m * std::round(main.own_m(ego_position_m_).x / step_m);
  const Picker picker = source_of(*std::ranges::find(ring_.tiles(), ego_tile_, [&](const LaidTile& laid) {
                          return ring_.number_of(laid.tile);
                        })).picker;
  const auto season = static_cast<std::int64_t>(picker.season());
  const auto key = static_cast<std::int64_t>(along_m) + (has_woods(picker) ? 1 : 0) + 2 * season;
  if (!hills_.chunk || hills_.made_for != key) {
    const dvec2 span_m(along_m - sight_m, along_m + sight_m);
    const std::array ridges{
        Ridge{{main.at(0.0, StreetLayout::valley_m), main.direction}, span_m},
        Ridge{{main.at(0.0, -StreetLayout::valley_m), -main.direction}, -dvec2(span_m.y, span_m.x)}};
    hills_ = {key, std::make_shared<Chunk>(dress_hills(ridges, dvec3(main.at(along_m, 0.0), 0.0), seed_, picker))};
  }
  scene.chunks.push_back(hills_.chunk);
  const dvec3 plain_m = plain_origin_m(dvec3(ego_position_m_, 0.0));
  if (!plain_.chunk || plain_.chunk->origin_m != plain_m || plain_.made_for != season)
    plain_ = {season, std::make_shared<Chunk>(dress_plain(plain_m, picker.season()))};
  scene.chunks.push_back(plain_.chunk);
}

void StreetWorld::dress_new_tiles() {
  std::vector<const LaidTile*> bare;
  for (const LaidTile& laid : ring_.tiles()) {
    if (!dressings_.at(laid.tile.serial).chunk) bare.push_back(&laid);
  }
  if (bare.empty()) return;
  parallel_for(bare.size(), [&](std::size_t index) {
    const LaidTile& laid = *bare[index];
    Dressing& dressing = dressings_.at(laid.tile.serial);
    const auto first_signal = static_cast<std::uint32_t>(laid.slot * signals_per_tile * lamps_per_link);
    const TileOrder order{seed_, dressing.first_id, first_signal, dressing.stage->materials_off};
    dressing.chunk = std::make_shared<Chunk>(source_->dress_tile(laid.tile, source_of(laid).picker, order));
  });
}

Commands StreetWorld::move_ring() {
  RingChange change = ring_.follow(ego_tile_, [&](std::int64_t tile) { return stage_at_(tile)->street; });
  Commands commands{
      .tick = simulator_->tick(), .retired = std::move(change.retired), .patches = std::move(change.patches)};
  const std::deque<LaidTile>& tiles = ring_.tiles();
  dressings_.erase(dressings_.begin(), dressings_.lower_bound(tiles.front().tile.serial));
  for (std::size_t index = tiles.size() - change.laid; index < tiles.size(); ++index) fill(tiles[index], commands);
  return commands;
}

void StreetWorld::fill(const LaidTile& laid, Commands& commands) {
  dressings_[laid.tile.serial] = {stage_at_(ring_.number_of(laid.tile)), next_id_, ego_tile_};
  next_id_ += ids_per_tile;
  populate_tile(source_of(laid), commands);
}

void StreetWorld::feed_open_ends(float interval_s, Commands& commands) const {
  double ring_m = 0.0;
  for (const LaidTile& laid : ring_.tiles()) ring_m += laid.tile.design->length_m;
  const auto mean_tile_m = static_cast<float>(ring_m / static_cast<double>(ring_.tiles().size()));
  for (const LaneId lane : ring_.open_starts()) {
    feed_lane(source_of(ring_.tile_of(lane)), lane, interval_s, mean_tile_m, commands);
  }
}

void StreetWorld::favour_ego(Commands& commands) {
  // Time enough for two other arms to have their shortest turns, and for a queue to move off.
  constexpr double notice_s = 30.0;
  constexpr double past_line_m = 5.0;
  // An ego that stands this long may be held up by someone who needs another arm's green.
  constexpr double patience_s = 20.0;
  if (time_s() - ego_moved_s_ > patience_s) return;
  for (const LaidTile& laid : ring_.tiles()) {
    if (laid.signals.empty()) continue;
    const double ahead_m = laid.tile.start_m + laid.tile.design->stop_line_m - route_start_m_ - ego_route_m_;
    if (ahead_m < -past_line_m || ahead_m > notice_s * ego_speed_mps_ || ego_speed_mps_ <= 0.0f) continue;
    const bool has_lights = source_of(laid).picker.is_present(ClassId::traffic_light);
    const double share = has_lights ? dressings_.at(laid.tile.serial).stage->street.green_share : 1.0;
    if (Random(seed_, "favours the ego", laid.tile.serial).uniform() >= share) continue;
    const float delay_s = favouring_delay_s(laid, time_s());
    if (delay_s != 0.0f) commands.patches.push_back(ring_.delay_signals(laid.slot, delay_s));
  }
}

TrafficSource StreetWorld::source_of(const LaidTile& laid) const {
  const Dressing& dressing = dressings_.at(laid.tile.serial);
  const TileStage& stage = *dressing.stage;
  return {laid, Picker(stock_.at(dressing.ego_tile, stage.season), stage.objects, stage.street.road.locality()), seed_,
          stage.materials_off, ego_speed_mps_};
}

}  // namespace everstreet
