// Walking speed against density, beside Weidmann's (1993) curve.
#include <gtest/gtest.h>

#include <cmath>

#include "sim/map/map_traffic.hpp"
#include "tests/box_world.hpp"

namespace everstreet {
namespace {

constexpr double ring_radius_m = 12.0;
constexpr float corridor_width_m = 3.0f;

/// A ring of walkway, far from the one lane that an ego needs.
RoadMap ring_corridor() {
  constexpr int parts = 4;
  RoadMap map{.carriageways = {{"road", 0, 1}}, .lanes = {{.name = "lane", .shape_m = {{500.0, 0.0}, {600.0, 0.0}}}}};
  for (int part = 0; part < parts; ++part) {
    MapWalkway& walkway = map.walkways.emplace_back(
        MapWalkway{.from_node = part, .to_node = (part + 1) % parts, .width_m = corridor_width_m});
    for (int step = 0; step <= 20; ++step)
      walkway.shape_m.push_back(ring_radius_m * dvec2(direction_of(math::tau * (part + step / 20.0f) / parts)));
  }
  return map;
}

/// Everyone goes one way round, with free speeds spread about Weidmann's.
double corridor_speed_mps(double per_m2) {
  constexpr int abreast = 5;
  const int count = static_cast<int>(per_m2 * math::tau * ring_radius_m * corridor_width_m);
  const auto network = make_map_network(std::make_shared<RoadMap>(ring_corridor()));
  const auto simulator =
      make_cpu_simulator(map_simulator_settings(*network, {.vehicles = 1, .pedestrians = count}, 0.1));
  std::vector<LaneId> ways;
  for (LaneId id = 0; id < std::ssize(network->patch.lanes); ++id) {
    const Lane& lane = network->patch.lanes[id];
    if (lane.use == LaneUse::foot && cross(vec2(lane.origin_m) + network->patch.points[lane.first_point].offset_m,
                                           network->patch.points[lane.first_point].direction) > 0.0f)
      ways.push_back(id);
  }
  Commands commands{.whole_map = &network->patch, .spawns_are_clear = true};
  Random random(1, "corridor");
  const int rows = (count + abreast - 1) / abreast;
  for (int walker = 0; walker < count; ++walker) {
    const int row = walker / abreast;
    const float place = static_cast<float>(ways.size()) * static_cast<float>(row) / static_cast<float>(rows);
    const LaneId way = ways[static_cast<std::size_t>(place)];
    const Traits traits{.key = random.key(),
                        .driver = {.desired_speed_mps = random.uniform(1.2f, 1.48f)},
                        .chassis = walker_chassis,
                        .left_m = 0.49f * static_cast<float>(walker % abreast - 2)};
    commands.pedestrians.push_back({traits, way, glm::fract(place) * network->patch.lanes[way].length_m});
  }
  simulator->submit(commands);
  double sum_mps = 0.0;
  int samples = 0;
  for (int step = 0; step < 600; ++step) {
    simulator->step();
    if (step < 200 || step % 10 != 0) continue;
    for (const AgentState& agent : simulator->download_agents()) {
      sum_mps += cross(glm::normalize(vec2(agent.center_m)), agent.velocity_mps);
      ++samples;
    }
  }
  return sum_mps / samples;
}

TEST(Corridor, SpeedFallsWithDensityAsWeidmannMeasured) {
  for (const double per_m2 : {0.25, 0.5, 1.0, 1.5, 2.0}) {
    const double expected_mps = 1.34 * (1.0 - std::exp(-1.913 * (1.0 / per_m2 - 1.0 / 5.4)));
    const double speed_mps = corridor_speed_mps(per_m2);
    RecordProperty("at_" + std::to_string(per_m2), std::to_string(speed_mps / expected_mps));
    EXPECT_NEAR(speed_mps, expected_mps, 0.2 * expected_mps) << per_m2 << " to the square metre";
  }
}

}  // namespace
}  // namespace everstreet
