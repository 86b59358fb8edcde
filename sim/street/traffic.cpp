#include "sim/street/traffic.hpp"

#include <algorithm>

#include "scene/dressing/strip.hpp"

namespace everstreet {
namespace {

/// How the agents of one class get about.
struct Habits {
  ClassId class_id;
  LaneUse use;
  float slowest_mps;
  float fastest_mps;
  Driver driver;
  float sway;
  float wander_m;  ///< How far one may keep from the middle of its lane.
};

constexpr Driver heavy_driver{.headway_s = 1.5f, .min_gap_m = 2.5f, .accel_mps2 = 1.0f, .braking_mps2 = 1.7f};
constexpr Driver cyclist{.headway_s = 1.0f, .min_gap_m = 1.0f, .accel_mps2 = 1.0f, .braking_mps2 = 1.5f};
constexpr Driver walker{.headway_s = 0.5f, .min_gap_m = 0.3f, .accel_mps2 = 1.5f, .braking_mps2 = 2.0f};

/// The longest first, while there is room for them.
constexpr std::array all_habits{
    Habits{ClassId::bus, LaneUse::motor, 8.0f, 10.0f, heavy_driver, 0.5f, 0.0f},
    Habits{ClassId::truck, LaneUse::motor, 8.0f, 10.5f, heavy_driver, 0.6f, 0.0f},
    Habits{ClassId::car, LaneUse::motor, 8.0f, 12.0f, Driver{}, 1.0f, 0.15f},
    Habits{ClassId::bicycle, LaneUse::cycle, 3.5f, 6.0f, cyclist, 0.0f, 0.0f},
    Habits{ClassId::person, LaneUse::foot, 1.15f, 1.5f, walker, 0.0f, 0.2f},
};

Chassis chassis_of(const Model& model, const Habits& habits) {
  // A walker covers the ground of a full stride, and turns nearly on the spot.
  constexpr Chassis on_foot{
      .length_m = 1.1f, .width_m = 0.7f, .front_axle_m = 0.25f, .wheelbase_m = 0.5f, .sway = 0.0f};
  // Any longer, and a vehicle would sweep into the other lane on a bend.
  constexpr float longest_wheelbase_m = 5.3f;
  constexpr float longest_overhang_m = 2.3f;
  if (habits.use == LaneUse::foot) return on_foot;

  const vec3 reach_m = glm::max(-model.bounds.low, model.bounds.high);
  float front_m = 0.6f * reach_m.x;
  float rear_m = -front_m;
  if (model.wheels.size() > 1) {
    const auto [rear, front] =
        std::ranges::minmax(model.wheels, {}, [](const Wheel& wheel) { return wheel.center_m.x; });
    front_m = front.center_m.x;
    rear_m = rear.center_m.x;
  }
  front_m = std::max(front_m, reach_m.x - longest_overhang_m);
  return {2 * reach_m.x, 2 * reach_m.y, front_m, std::clamp(front_m - rear_m, 0.5f, longest_wheelbase_m), habits.sway};
}

std::optional<Traits> draw_traits(const TrafficSource& source, const Habits& habits, Random& random) {
  constexpr float stride_s = 1.1f;
  const std::optional<std::uint32_t> index = source.picker.model(habits.class_id, random);
  if (!index) return std::nullopt;
  const Model& model = source.picker[*index];
  Traits traits{.key = random.key(),
                .driver = habits.driver,
                .chassis = chassis_of(model, habits),
                .looks = {.model = *index, .appearance = random.bits(), .materials_off = source.materials_off},
                .left_m = random.uniform(-habits.wander_m, habits.wander_m)};
  traits.driver.desired_speed_mps = random.uniform(habits.slowest_mps, habits.fastest_mps);
  traits.driver.headway_s *= random.uniform(0.85f, 1.25f);
  if (habits.class_id == ClassId::bicycle) {
    traits.looks.rider_model = source.picker.model(ClassId::rider, random).value_or(no_model);
  }
  const Model& mover = traits.looks.rider_model == no_model ? model : source.picker[traits.looks.rider_model];
  if (!mover.clips.empty()) {
    traits.looks.cycle_m = mover.clips[static_cast<int>(ClipId::move)].cycle_m;
    if (habits.use == LaneUse::foot) {
      traits.driver.desired_speed_mps = random.uniform(0.92f, 1.08f) * traits.looks.cycle_m / stride_s;
    }
  }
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

bool takes_newcomers(const Lane& lane) { return !lane.movement.signal.exists(); }

void populate_lanes(const TrafficSource& source, LaneUse use, Commands& commands) {
  const LaidTile& laid = source.laid;
  std::vector<LaneId> lanes;
  std::vector<Strip> strips;
  for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
    if (laid.lane(id).use != use || !takes_newcomers(laid.lane(id))) continue;
    lanes.push_back(id);
    strips.emplace_back(laid.lane(id).length_m);
  }

  const std::uint64_t tile_key = Random(source.seed, "tile traffic", laid.tile.serial, commands.tick).key();
  std::vector<Spawn> spawns;
  for (const Habits& habits : all_habits) {
    if (habits.use != use) continue;
    Random random(tile_key, "class", static_cast<int>(habits.class_id));
    for (int left = source.picker.count(habits.class_id, random); left > 0; --left) {
      const std::optional<Traits> traits = draw_traits(source, habits, random);
      if (!traits) break;
      const Reach reach{0.5f * (traits->chassis.length_m + traits->driver.min_gap_m)};
      if (const std::optional<Spot> spot = take_any(strips, reach, random)) {
        spawns.push_back({*traits, lanes[spot->strip], spot->middle_m + traits->chassis.front_axle_m});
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

void feed_lane(const TrafficSource& source, LaneId lane, float interval_s, Commands& commands) {
  const Lane& fed = source.laid.lane(lane);
  if (!takes_newcomers(fed)) return;
  // Flow is density times speed. The last chance is that of nobody coming.
  std::array<float, all_habits.size() + 1> chances{};
  float total = 0.0f;
  for (std::size_t index = 0; index < all_habits.size(); ++index) {
    const Habits& habits = all_habits[index];
    if (habits.use != fed.use) continue;
    const float lanes_a_tile = fed.use == LaneUse::foot ? 4.0f : 2.0f;
    const float density_per_m = source.picker.mean_count(habits.class_id) / (lanes_a_tile * straight_tile_m);
    chances[index] = density_per_m * 0.5f * (habits.slowest_mps + habits.fastest_mps) * interval_s;
    total += chances[index];
  }
  chances.back() = std::max(0.0f, 1.0f - total);

  Random random(source.seed, "inflow", fed.name, commands.tick);
  const auto chosen = static_cast<std::size_t>(random.weighted(chances));
  if (chosen == all_habits.size()) return;
  if (const std::optional<Traits> traits = draw_traits(source, all_habits[chosen], random)) {
    list_for(fed.use, commands).push_back(at_lane_start(source.laid, lane, *traits));
  }
}

Spawn ego_spawn(const LaidTile& laid, float speed_mps) {
  const auto lane = std::ranges::find_if(laid.network.lanes, &Lane::on_route) - laid.network.lanes.begin();
  return at_lane_start(laid, laid.lanes().first + static_cast<int>(lane),
                       {.driver = {.desired_speed_mps = speed_mps}, .follows_route = true});
}

}  // namespace everstreet
