#include "sim/street/traffic.hpp"

#include <algorithm>

#include "scene/dressing/line_room.hpp"
#include "scene/dressing/tramway.hpp"
#include "sim/agents/habits.hpp"
#include "sim/street/passers_by.hpp"

namespace everstreet {
namespace {

constexpr float fastest_car_mps = 38.0f;
constexpr float fastest_heavy_mps = 25.0f;
/// The model keeps well over its headway near the desired speed, which is where an open road's traffic is.
constexpr float fast_headway_share = 0.5f;

bool is_fast(const LaidTile& laid) { return place_style(laid.tile.design->shape.to.locality).roadside.is_open; }

/// Whether a lane runs the ego's way.
bool runs_with_route(const LaidTile& laid, const Lane& lane) {
  return glm::dot(dvec2(laid.point(lane, 0.0f).direction), laid.tile.start.direction) > 0.0;
}

/// Whether a lane begins at a ramp's side.
bool is_slip_road(const LaidTile& laid, const Lane& lane) {
  return laid.tile.design->shape.junction.is_ramp() && laid.tile.mouth(2).own_m(lane.origin_m).x > -1.0;
}

int lane_from_kerb(const LaidTile& laid, LaneId lane) {
  const TileDesign& design = *laid.tile.design;
  return design.lane_from_kerb(design.lanes.lanes[lane - laid.lanes().first]);
}

/// A tram keeps to the rails, which lie in the lane farthest from the kerb. On an open road other heavy vehicles keep
/// to the nearest.
bool keeps_to(const TrafficSource& source, const Habits& habits, LaneId lane) {
  if (habits.class_id == ClassId::train) {
    return has_rails(source.picker, source.seed) &&
           lane_from_kerb(source.laid, lane) + 1 == source.laid.tile.design->shape.to.lanes;
  }
  return habits.use != LaneUse::motor || is_nimble(habits) || !is_fast(source.laid) ||
         lane_from_kerb(source.laid, lane) == 0;
}

std::optional<Traits> draw_for_tile(const TrafficSource& source, const Habits& habits, Random& random) {
  std::optional<Traits> traits =
      habits.use == LaneUse::foot ? draw_passer_by(source, random) : draw_traits(source.picker, habits, random);
  if (!traits) return traits;
  traits->looks.materials_off |= source.materials_off;
  if (habits.use != LaneUse::motor) return traits;
  // Its pace is a share of each lane's, so that it suits whatever place it comes to.
  Driver& driver = traits->driver;
  const float eagerness = driver.desired_speed_mps / habits.slowest_mps - 1.0f;
  driver.limit_share = 1.0f + (is_fast(source.laid) ? 0.04f : 1.0f) * eagerness;
  driver.desired_speed_mps = is_nimble(habits) ? fastest_car_mps : fastest_heavy_mps;
  if (is_fast(source.laid)) driver.headway_s *= fast_headway_share;
  return traits;
}

/// As fast as it likes, if it could stop within `clear_m`. On an open road all in a lane go alike and far apart.
float entry_speed_mps(const LaidTile& laid, const Spawn& spawn, float clear_m) {
  constexpr float braking_mps2 = 3.0f;
  const Driver& driver = spawn.traits.driver;
  return std::min({driver.desired_speed_mps, driver.limit_share * laid.lane(spawn.lane).speed_limit_mps,
                   laid.point(laid.lane(spawn.lane), spawn.along_m).speed_cap_mps,
                   std::sqrt(2.0f * braking_mps2 * (is_fast(laid) ? endless_m : std::max(0.0f, clear_m)))});
}

float front_of(const Spawn& spawn) { return spawn.along_m + spawn.traits.chassis.overhang_m(); }

std::vector<Spawn>& list_for(LaneUse use, Commands& commands) {
  return use == LaneUse::foot ? commands.pedestrians : commands.vehicles;
}

bool fits_lane(const Traits& traits, const Lane& lane) {
  return allows(lane.permits, traits.needs & permit::long_vehicle) || lane.use != LaneUse::motor;
}

std::optional<Spot> take_rails(const TrafficSource& source, const Habits& tram, std::span<const LaneId> lanes,
                               std::vector<LineRoom>& rooms, Reach reach, Random& random) {
  std::vector<float> weights;
  weights.reserve(lanes.size());
  for (const LaneId id : lanes) weights.push_back(keeps_to(source, tram, id));
  const int room = random.weighted(weights);
  const std::optional<float> middle_m = room < 0 ? std::nullopt : rooms[room].take_any(reach, random);
  return middle_m ? std::optional(Spot{room, *middle_m}) : std::nullopt;
}

void populate_lanes(const TrafficSource& source, LaneUse use, Commands& commands) {
  const LaidTile& laid = source.laid;
  std::vector<LaneId> lanes;
  std::vector<LineRoom> rooms;
  for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
    if (laid.lane(id).use != use || !takes_newcomers(laid.lane(id))) continue;
    lanes.push_back(id);
    rooms.emplace_back(laid.lane(id).length_m);
  }

  const std::uint64_t tile_key = Random(source.seed, "tile traffic", laid.tile.serial, commands.tick).key();
  std::vector<Spawn> spawns;
  for (const Habits& habits : all_habits) {
    if (habits.use != use) continue;
    Random random(tile_key, "class", static_cast<int>(habits.class_id));
    for (int left = source.picker.count(habits.class_id, random); left > 0; --left) {
      const std::optional<Traits> traits = draw_for_tile(source, habits, random);
      if (!traits || lanes.empty()) break;
      if (!fits_lane(*traits, laid.lane(lanes[0]))) continue;
      const Reach reach{0.5f * (traits->chassis.length_m + traits->driver.min_gap_m)};
      const std::optional<Spot> spot = habits.class_id == ClassId::train
                                           ? take_rails(source, habits, lanes, rooms, reach, random)
                                           : take_any(rooms, reach, random);
      if (spot) {
        spawns.push_back({*traits, lanes[spot->room], spot->middle_m + traits->chassis.front_axle_m});
      }
    }
  }

  for (Spawn& spawn : spawns) {
    float obstacle_m = laid.lane(spawn.lane).length_m;
    for (const Spawn& other : spawns) {
      if (other.lane != spawn.lane || other.along_m <= spawn.along_m) continue;
      obstacle_m = std::min(obstacle_m, front_of(other) - other.traits.chassis.length_m);
    }
    spawn.speed_mps = entry_speed_mps(laid, spawn, obstacle_m - front_of(spawn));
    list_for(use, commands).push_back(spawn);
  }
}

/// A lane takes one vehicle on every third tile at most. The ego's end of the street moves on as fast as the ego does,
/// so a lane that runs its way gets only the vehicles that it will overtake.
void populate_fast_lanes(const TrafficSource& source, Commands& commands) {
  constexpr int spacing_tiles = 3;
  const LaidTile& laid = source.laid;
  std::vector<LaneId> lanes;
  for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
    const Lane& lane = laid.lane(id);
    const auto turn = laid.tile.route_index + lane_from_kerb(laid, id) + (runs_with_route(laid, lane) ? 0 : 1);
    if (lane.use == LaneUse::motor && takes_newcomers(lane) && turn % spacing_tiles == 0) lanes.push_back(id);
  }
  Random random(source.seed, "fast traffic", laid.tile.serial, commands.tick);
  for (const Habits& habits : all_habits) {
    for (int left = habits.use == LaneUse::motor ? source.picker.count(habits.class_id, random) : 0; left > 0; --left) {
      std::vector<float> weights;
      weights.reserve(lanes.size());
      for (const LaneId id : lanes) weights.push_back(keeps_to(source, habits, id));
      const int chosen = random.weighted(weights);
      const std::optional<Traits> traits = draw_for_tile(source, habits, random);
      if (chosen < 0 || !traits) break;
      const LaneId id = lanes[chosen];
      const Lane& lane = laid.lane(id);
      lanes.erase(lanes.begin() + chosen);
      const bool joins_front = commands.tick > 0 && !commands.remove_traffic && runs_with_route(laid, lane);
      const bool is_overtaken = random.uniform() * source.ego_speed_mps > lane.speed_limit_mps;
      if (!fits_lane(*traits, lane) || (joins_front && !is_overtaken)) continue;
      const float room_m = lane.length_m - traits->chassis.length_m;
      Spawn spawn{*traits, id, traits->chassis.length_m + random.uniform() * room_m - traits->chassis.overhang_m()};
      spawn.speed_mps = entry_speed_mps(laid, spawn, endless_m);
      commands.vehicles.push_back(spawn);
    }
  }
}

Spawn at_lane_start(const LaidTile& laid, LaneId lane, const Traits& traits) {
  Spawn spawn{traits, lane, 0.5f * traits.chassis.length_m + traits.chassis.front_axle_m};
  spawn.speed_mps = entry_speed_mps(laid, spawn, laid.lane(lane).length_m - front_of(spawn));
  return spawn;
}

}  // namespace

bool takes_newcomers(const Lane& lane) {
  return !lane.gated && !lane.ends_at_gate && lane.length_m > 0.75f * straight_tile_m;
}

void populate_tile(const TrafficSource& source, Commands& commands) {
  is_fast(source.laid) ? populate_fast_lanes(source, commands) : populate_lanes(source, LaneUse::motor, commands);
  populate_lanes(source, LaneUse::cycle, commands);
  populate_walkways(source, commands);
}

void feed_lane(const TrafficSource& source, LaneId lane, float interval_s, float mean_tile_m, Commands& commands) {
  const Lane& fed = source.laid.lane(lane);
  if (!takes_newcomers(fed)) return;
  // Flow is density times speed. The last chance is that of nobody coming.
  std::array<float, all_habits.size() + 1> chances{};
  float total = 0.0f;
  for (std::size_t index = 0; index < all_habits.size(); ++index) {
    const Habits& habits = all_habits[index];
    if (habits.use != fed.use || source.picker.mean_count(habits.class_id) == 0.0f || !keeps_to(source, habits, lane))
      continue;
    const CrossSection& across = source.laid.tile.design->shape.to;
    const int lanes_a_tile =
        fed.use == LaneUse::foot
            ? 4
            : (across.one_way ? 1 : 2) *
                  (fed.use == LaneUse::motor && habits.class_id != ClassId::train ? across.lanes : 1);
    const float density_per_m = source.picker.mean_count(habits.class_id) / (lanes_a_tile * mean_tile_m);
    float speed_mps = 0.5f * (habits.slowest_mps + habits.fastest_mps);
    if (fed.use == LaneUse::motor) speed_mps *= fed.speed_limit_mps / habits.slowest_mps;
    if (fed.use == LaneUse::motor && is_fast(source.laid)) {
      speed_mps = fed.speed_limit_mps;
      if (runs_with_route(source.laid, fed) && !is_slip_road(source.laid, fed))
        speed_mps = std::max(0.0f, speed_mps - source.ego_speed_mps);
    }
    chances[index] = density_per_m * speed_mps * interval_s;
    total += chances[index];
  }
  chances.back() = std::max(0.0f, 1.0f - total);

  Random random(source.seed, "inflow", source.laid.name_of(lane), commands.tick);
  const auto chosen = static_cast<std::size_t>(random.weighted(chances));
  if (chosen == all_habits.size()) return;
  const std::optional<Traits> traits = draw_for_tile(source, all_habits[chosen], random);
  if (traits && fits_lane(*traits, fed)) {
    list_for(fed.use, commands).push_back(at_lane_start(source.laid, lane, *traits));
  }
}

Spawn ego_spawn(const LaidTile& laid, float speed_mps, std::uint64_t seed) {
  const dvec2 start_m = laid.tile.route_place(0.0).position_m;
  const auto apart_m = [&](const Lane& lane) {
    return glm::distance(lane.origin_m + dvec2(laid.point(lane, 0.0f).offset_m), start_m);
  };
  const auto lane = std::ranges::min_element(laid.network.lanes, {}, apart_m) - laid.network.lanes.begin();
  Driver driver{.desired_speed_mps = speed_mps, .limit_share = open_road_mps};
  if (is_fast(laid)) driver.headway_s *= fast_headway_share;
  const Traits traits{.key = Random(seed, "ego").key(), .driver = driver, .follows_route = true};
  Spawn spawn = at_lane_start(laid, laid.lanes().first + static_cast<int>(lane), traits);
  spawn.weave_m = ego_weave_m;
  return spawn;
}

}  // namespace everstreet
