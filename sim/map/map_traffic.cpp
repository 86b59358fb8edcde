#include "sim/map/map_traffic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "core/error.hpp"
#include "sim/map/first_places.hpp"

namespace everstreet {

SimulatorSettings map_simulator_settings(const MapNetwork& network, const TrafficSettings& traffic, double step_s) {
  // What plainly cannot fit is refused before memory is taken for it.
  constexpr double least_vehicle_m = 2.5;
  constexpr double least_walker_m = 0.02;
  const NetworkPatch& patch = network.patch;
  const int vehicles = vehicle_count(network, traffic);
  const int pedestrians = pedestrian_count(network, traffic);
  double road_m = 0.0;
  double walkway_m = 0.0;
  for (const Lane& lane : patch.lanes)
    (lane.use == LaneUse::foot ? walkway_m : road_m) += lane.gated ? 0.0f : lane.length_m;
  if (vehicles > 1 && vehicles * least_vehicle_m > road_m) {
    throw InputError(
        fmt::format("traffic: {} vehicles do not fit on this map's {:.1f} km of lanes; lower "
                    "traffic.vehicles or traffic.vehicles_per_lane_km, or use a larger map",
                    vehicles, road_m / 1000.0));
  }
  if (pedestrians * least_walker_m > walkway_m) {
    throw InputError(
        fmt::format("traffic: {} pedestrians do not fit on this map's {:.1f} km of walkways; lower "
                    "traffic.pedestrians",
                    pedestrians, walkway_m / 2000.0));
  }
  const int obstacles = pedestrians > 0 ? static_cast<int>(network.obstacles.size()) : 0;
  const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
  return {.step_s = step_s,
          .limits = {vehicles, pedestrians},
          .network = {count(patch.lanes), count(patch.points), network.tracks, count(patch.lines),
                      count(patch.conflicts), count(patch.sides), count(patch.berths)},
          .obstacles = obstacles,
          .grid_side = 4 << std::bit_width(static_cast<unsigned>(pedestrians + obstacles)) / 2,
          .keeps_left = network.keeps_left};
}

MapTraffic::MapTraffic(MapTrafficOrder order, const Picker& picker, Simulator& simulator)
    : order_(std::move(order)), simulator_(&simulator), route_(network(), order_.ego_route, order_.seed) {
  // An ego with a route of its own waits at its start until the warm-up is over.
  const float warm_mps = order_.ego_route.empty() ? order_.ego_speed_mps : 0.0f;
  Spawn ego{{.driver = driver_like({.desired_speed_mps = warm_mps}, order_.traffic.driver), .follows_route = true},
            route_.start()};
  const Chassis& chassis = ego.traits.chassis;
  ego.along_m = 1.0f + chassis.length_m - chassis.overhang_m();
  ego_route_m_ = ego.along_m - chassis.front_axle_m;
  ego_position_m_ = route_.spot(ego_route_m_).value().position_m;

  Commands commands{.whole_map = &network().patch, .ego_turns = route_.turns(), .vehicles = {ego}};
  for (int index = 0; index < simulator.settings().obstacles; ++index) {
    const MapObstacle& obstacle = network().obstacles[index];
    commands.obstacles.push_back({obstacle.center_m, std::clamp(obstacle.radius_m, 0.01f, Obstacle::max_radius_m)});
  }
  simulator.reset();
  simulator.submit(commands);
  fill(picker, 0.0f);
  while (time_s() < order_.traffic.warmup_s - 1e-9) step();
  simulator.submit({.tick = simulator.tick(), .ego_speed_mps = order_.ego_speed_mps});
  route_start_m_ = ego_route_m_;
}

void MapTraffic::repopulate(const Picker& picker) {
  simulator_->submit({.tick = simulator_->tick(), .remove_traffic = true});
  fill(picker, simulator_->tick() > 0 ? simulator_->probe().ego.speed_mps : 0.0f);
}

void MapTraffic::set_ego_speed(float speed_mps) {
  if (std::exchange(order_.ego_speed_mps, speed_mps) == speed_mps) return;
  simulator_->submit({.tick = simulator_->tick(), .ego_speed_mps = speed_mps});
}

void MapTraffic::step() {
  simulator_->step();
  const AgentState& ego = simulator_->probe().ego;
  EVERSTREET_ASSERT(ego.id != 0);
  ego_position_m_ = ego.center_m;
  ego_route_m_ = route_.follow(ego.lane, ego.along_m) - Chassis{}.front_axle_m;
}

double MapTraffic::time_s() const { return static_cast<double>(simulator_->tick()) * simulator_->settings().step_s; }

void MapTraffic::fill(const Picker& picker, float ego_speed_mps) {
  constexpr std::size_t most_at_once = 1U << 17U;
  // The ego's own length, what it has driven since the probe, and an easy stop.
  const float reach_m =
      6.0f + ego_speed_mps * (static_cast<float>(simulator_->settings().step_s) + ego_speed_mps / 4.0f);
  const Filling filling{network(),       order_.traffic,
                        picker,          Random(order_.seed, "filling", 0, simulator_->tick()).key(),
                        ego_position_m_, reach_m};
  Commands commands{.tick = simulator_->tick(), .pedestrians = place_walkers(filling), .spawns_are_clear = true};
  place_vehicles(filling, [&](const Spawn& spawn) {
    commands.vehicles.push_back(spawn);
    if (commands.vehicles.size() < most_at_once) return;
    simulator_->submit(commands);
    commands.vehicles.clear();
    commands.pedestrians.clear();
  });
  simulator_->submit(commands);
}

}  // namespace everstreet
