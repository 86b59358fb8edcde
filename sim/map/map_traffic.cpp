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
    : order_(std::move(order)),
      simulator_(&simulator),
      turns_(network()),
      route_(plan_route(turns_, order_.ego_route, Random(order_.seed, "ego route"))) {
  // An ego whose route is given, or ends, waits at its start until the warm-up is over.
  waits_for_warm_up_ = !order_.ego_route.empty() || !route_.is_endless();
  ego_road_ = network().road_of(network().element_at(route_.start(), 0.0f));
  told_mps_ = wanted_mps();
  Spawn ego{{.driver = driver_like({.desired_speed_mps = told_mps_}, order_.traffic.driver), .follows_route = true},
            route_.start()};
  ego.traits.key = Random(order_.seed, "ego").key();
  ego.weave_m = ego_weave_m;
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
  fill(picker);
  while (time_s() < order_.traffic.warmup_s - 1e-9) step();
  route_start_m_ = ego_route_m_;
  is_warm_ = true;
  stood_s_ = 0.0;
  tell_ego_speed();
}

void MapTraffic::repopulate(const Picker& picker) {
  simulator_->submit({.tick = simulator_->tick(), .remove_traffic = true});
  fill(picker);
}

void MapTraffic::set_ego_speed(float speed_mps, bool by_road) {
  order_.ego_speed_mps = speed_mps;
  order_.ego_speed_by_road = by_road;
  tell_ego_speed();
}

float MapTraffic::wanted_mps() const {
  if (waits_for_warm_up_ && !is_warm_) return 0.0f;
  return order_.ego_speed_by_road ? order_.road_speeds_mps.at(ego_road_) : order_.ego_speed_mps;
}

void MapTraffic::tell_ego_speed() {
  if (std::exchange(told_mps_, wanted_mps()) == wanted_mps()) return;
  simulator_->submit({.tick = simulator_->tick(), .ego_speed_mps = told_mps_});
}

void MapTraffic::step() {
  simulator_->step();
  const AgentState ego = simulator_->probe().ego;
  EVERSTREET_ASSERT(ego.id != 0);
  note(ego);
  if (next_route_) {
    // The probe would tell of the cut a step late, when a frame might already have been filmed in the wrong place.
    if (const AgentState now = simulator_->download_ego(); now.id != ego.id) return cut_to_next_route(now);
  }
  if (is_warm_ && (next_route_ || is_near_dead_end(ego))) seek_restart();
}

void MapTraffic::note(const AgentState& ego) {
  ego_position_m_ = ego.center_m;
  ego_speed_mps_ = ego.speed_mps;
  ego_route_m_ = route_.follow(ego.lane, ego.along_m) - Chassis{}.front_axle_m;
  stood_s_ = ego.speed_mps < 1.0f && told_mps_ > 1.0f ? stood_s_ + simulator_->settings().step_s : 0.0;
  if (const int road = network().road_of(network().element_at(ego.lane, ego.along_m)); road >= 0) ego_road_ = road;
  tell_ego_speed();
}

/// True before the ego has to brake and the end fills its view, or once it stands in the queue for that end.
bool MapTraffic::is_near_dead_end(const AgentState& ego) const {
  constexpr float end_of_lane_m = 15.0f;
  constexpr float longest_queue_m = 150.0f;
  constexpr double patience_s = 3.0;
  const std::vector<Lane>& lanes = network().patch.lanes;
  const Lane& lane = lanes[ego.lane];
  if (lane.gated || told_mps_ <= 0.0f) return false;
  const Lane& end = lanes[lane.track_end];
  const float rest_m = end.track_m + end.length_m - lane.track_m - ego.along_m;
  // At the very end of a lane it is too late to change to one that goes on.
  const auto is_open = [&](const Exit& exit) { return exit.changes == 0 || rest_m > end_of_lane_m; };
  if (std::ranges::any_of(turns_.exits(lane.track), is_open)) return false;
  if (stood_s_ > patience_s && rest_m < longest_queue_m) return true;
  // However short a route is, most of it is driven.
  return rest_m < std::min<double>(40.0f + 0.3f * math::square(ego.speed_mps), 0.4 * route_.length_m());
}

/// Each second brings another route, in case there is no gap at the start of the last.
void MapTraffic::seek_restart() {
  const std::int64_t tick = simulator_->tick();
  if (next_route_ && tick % static_cast<std::int64_t>(std::ceil(1.0 / simulator_->settings().step_s)) != 0) return;
  next_route_ = plan_route(turns_, {}, Random(order_.seed, "ego route", 1, tick));
  simulator_->submit({.tick = tick, .ego_turns = next_route_->turns(), .ego_restart = next_route_->start()});
}

void MapTraffic::cut_to_next_route(const AgentState& ego) {
  // Farther than an actor is placed ahead of the ego, so that none of the old route is taken to be on the new one.
  constexpr double skipped_m = 1000.0;
  simulator_->submit({.tick = simulator_->tick(), .ego_restart = no_lane});
  route_start_m_ -= ego_route_m_ + skipped_m;
  route_ = *std::exchange(next_route_, std::nullopt);
  stood_s_ = 0.0;
  ++cuts_;
  note(ego);
}

std::optional<RouteSpot> MapTraffic::route_spot(double route_m) const {
  // Nothing is put where the ego arrives after a cut.
  constexpr double arrival_m = 15.0;
  if (cuts_ > 0 && route_start_m_ + route_m < arrival_m) return std::nullopt;
  return route_.spot(route_start_m_ + route_m);
}

double MapTraffic::time_s() const { return static_cast<double>(simulator_->tick()) * simulator_->settings().step_s; }

void MapTraffic::fill(const Picker& picker) {
  constexpr std::size_t most_at_once = 1U << 17U;
  // The ego's own length, what it has driven since the probe, and an easy stop.
  const float reach_m =
      6.0f + ego_speed_mps_ * (static_cast<float>(simulator_->settings().step_s) + ego_speed_mps_ / 4.0f);
  const Filling filling{network(),
                        order_.traffic,
                        picker,
                        Random(order_.seed, "filling", 0, simulator_->tick()).key(),
                        ego_position_m_,
                        reach_m,
                        order_.road_places};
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
