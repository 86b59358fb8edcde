#include "sim/street/traffic.hpp"

#include <algorithm>

#include "scene/dressing/line_room.hpp"
#include "sim/agents/habits.hpp"

namespace everstreet {
namespace {

std::optional<Traits> draw_for_tile(const TrafficSource& source, const Habits& habits, Random& random) {
  std::optional<Traits> traits = draw_traits(source.picker, habits, random);
  if (traits) traits->looks.materials_off = source.materials_off;
  return traits;
}

/// As fast as it likes, if it could stop within `clear_m`.
float entry_speed_mps(const LaidTile& laid, const Spawn& spawn, float clear_m) {
  constexpr float braking_mps2 = 3.0f;
  return std::min({spawn.traits.driver.desired_speed_mps,
                   laid.point(laid.lane(spawn.lane), spawn.along_m).speed_cap_mps,
                   std::sqrt(2.0f * braking_mps2 * std::max(0.0f, clear_m))});
}

float front_of(const Spawn& spawn) { return spawn.along_m + spawn.traits.chassis.overhang_m(); }

std::vector<Spawn>& list_for(LaneUse use, Commands& commands) {
  return use == LaneUse::foot ? commands.pedestrians : commands.vehicles;
}

/// The short ones lie just before or after a junction.
bool takes_newcomers(const Lane& lane) {
  return !lane.gated && !lane.ends_at_gate && lane.length_m > 0.75f * straight_tile_m;
}

bool fits_lane(const Traits& traits, const Lane& lane) {
  return allows(lane.permits, traits.needs & permit::long_vehicle) || lane.use != LaneUse::motor;
}

void populate_lanes(const TrafficSource& source, LaneUse use, Commands& commands) {
  const LaidTile& laid = source.laid;
  std::vector<LaneId> lanes;
  std::vector<LineRoom> rooms;
  for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
    if (laid.lane(id).use != use || !takes_newcomers(laid.lane(id))) continue;
    if (laid.lane(id).opposite > id) continue;  // A walkway's two directions are one strip of ground.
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
      const Reach reach{0.5f * (traits->chassis.length_m + (use == LaneUse::foot ? 1.1f : traits->driver.min_gap_m))};
      if (const std::optional<Spot> spot = take_any(rooms, reach, random)) {
        const Lane& lane = laid.lane(lanes[spot->room]);
        const bool goes_against = lane.opposite != no_lane && random.chance(0.5f);
        spawns.push_back(
            {*traits, goes_against ? lane.opposite : lanes[spot->room],
             goes_against ? lane.length_m - spot->middle_m : spot->middle_m + traits->chassis.front_axle_m});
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

Spawn at_lane_start(const LaidTile& laid, LaneId lane, const Traits& traits) {
  Spawn spawn{traits, lane, 0.5f * traits.chassis.length_m + traits.chassis.front_axle_m};
  spawn.speed_mps = entry_speed_mps(laid, spawn, laid.lane(lane).length_m - front_of(spawn));
  return spawn;
}

}  // namespace

void populate_tile(const TrafficSource& source, Commands& commands) {
  for (const LaneUse use : {LaneUse::motor, LaneUse::cycle, LaneUse::foot}) populate_lanes(source, use, commands);
}

void feed_lane(const TrafficSource& source, LaneId lane, float interval_s, float mean_tile_m, Commands& commands) {
  const Lane& fed = source.laid.lane(lane);
  if (!takes_newcomers(fed)) return;
  // Flow is density times speed. The last chance is that of nobody coming.
  std::array<float, all_habits.size() + 1> chances{};
  float total = 0.0f;
  for (std::size_t index = 0; index < all_habits.size(); ++index) {
    const Habits& habits = all_habits[index];
    if (habits.use != fed.use) continue;
    const CrossSection& across = source.laid.tile.design->shape.to;
    const int lanes_a_tile =
        fed.use == LaneUse::foot ? 4 : (across.one_way ? 1 : 2) * (fed.use == LaneUse::motor ? across.lanes : 1);
    const float density_per_m = source.picker.mean_count(habits.class_id) / (lanes_a_tile * mean_tile_m);
    chances[index] = density_per_m * 0.5f * (habits.slowest_mps + habits.fastest_mps) * interval_s;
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

Spawn ego_spawn(const LaidTile& laid, float speed_mps) {
  const auto lane = std::ranges::find_if(laid.network.lanes, &Lane::on_route) - laid.network.lanes.begin();
  return at_lane_start(laid, laid.lanes().first + static_cast<int>(lane),
                       {.driver = {.desired_speed_mps = speed_mps}, .follows_route = true});
}

}  // namespace everstreet
