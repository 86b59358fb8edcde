#include "app/viewer/garage.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"

namespace everstreet::viewer {
namespace {

class NearCars : public testing::Test {
 protected:
  /// One step, with the eye above the ego.
  void step(Pedals pedals = {}) {
    drive.advance();
    drive.film();
    agents = simulator->download_agents();
    garage.step(agents, agents[0].center_m, pedals, drive.moment().scene.chunks);
  }

  std::shared_ptr<const Scenario> scenario = parse_scenario(
      "{fps: 10, world: {kind: city, blocks: [2, 2], lanes: [1, 1]}, stages: [{name: a, seconds: 600, place: "
      "high_street}],"
      " traffic: {vehicles_per_lane_km: 15, pedestrians: 0, mix: {car: 1}}}",
      "s.yaml", {});
  Sequence sequence = scenario->sequence("train", 0);
  Catalogue catalogue = make_catalogue(*scenario);
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  Drive drive{sequence, catalogue, *simulator};
  Garage garage{drive.stock(), *simulator, [](dvec2 /*point_m*/) { return GroundPlane{}; }};
  std::vector<AgentState> agents;
};

TEST_F(NearCars, StayWithinHalfAMetreThroughJunctionsAndSwapUnseen) {
  float farthest_m = 0.0f;
  float largest_swap_m = 0.0f;
  float turned_rad = 0.0f;
  int swaps = 0;
  std::map<std::uint64_t, float> before_m;
  for (step(); drive.moment().time_s < 150.0;) {
    const vec2 heading = agents[0].heading;
    step();
    turned_rad += std::abs(math::wrap_angle(yaw_of(agents[0].heading) - yaw_of(heading)));
    std::map<std::uint64_t, float> now_m;
    for (const Nudge& nudge : garage.nudges()) {
      farthest_m = std::max(farthest_m, now_m[nudge.id] = glm::length(nudge.shift_m));
      if (!before_m.contains(nudge.id)) largest_swap_m = std::max(largest_swap_m, now_m[nudge.id]);
    }
    for (const auto& [id, shift_m] : before_m) {
      if (now_m.contains(id)) continue;
      largest_swap_m = std::max(largest_swap_m, shift_m);
      ++swaps;
    }
    before_m = now_m;
  }
  RecordProperty("farthest_mm", static_cast<int>(1e3f * farthest_m));
  EXPECT_GT(turned_rad, 1.5f);
  EXPECT_GT(swaps, 5);
  EXPECT_GT(farthest_m, 0.005f);
  EXPECT_LT(farthest_m, 0.5f);
  EXPECT_LT(largest_swap_m, 0.05f);
}

TEST_F(NearCars, AQueueFormsBehindACarThatTheUserHasStopped) {
  const auto is_under_way = [](const AgentState& agent) {
    return agent.id != 1 && agent.along_m > 30.0f && agent.speed_mps > 6.0f;
  };
  step();
  const auto taken = std::ranges::find_if(agents, is_under_way);
  ASSERT_NE(taken, agents.end());
  garage.take_over(*taken);
  while (garage.driven()->speed_mps > 0.5f) step({.throttle = -1.0f});
  for (const double end_s = drive.moment().time_s + 240.0; drive.moment().time_s < end_s;) step();

  const AgentState car = *garage.driven();
  std::vector<double> behind_m;
  for (const AgentState& agent : agents) {
    const vec2 offset_m(car.center_m - agent.center_m);
    const bool is_in_line =
        std::abs(glm::dot(offset_m, left_of(car.heading))) < 1.0f && glm::dot(agent.heading, car.heading) > 0.9f;
    const float back_m = glm::dot(offset_m, car.heading);
    if (agent.id != car.id && is_in_line && back_m > 0.0f && back_m < 25.0f && agent.speed_mps < 0.1f)
      behind_m.push_back(back_m - 0.5f * (agent.length_m + car.length_m));
  }
  EXPECT_LT(car.speed_mps, 0.05f);
  ASSERT_GE(behind_m.size(), 2U);
  EXPECT_GT(std::ranges::min(behind_m), 1.0);
  EXPECT_LT(std::ranges::min(behind_m), 4.0);
}

TEST_F(NearCars, TheUsersCarIsStoppedByWhatItHits) {
  step();
  const auto taken = std::ranges::min_element(agents.begin() + 1, agents.end(), {}, [&](const AgentState& agent) {
    return glm::distance(agent.center_m, agents[0].center_m);
  });
  const AgentState start = *taken;
  garage.take_over(start);
  float hardest_mps2 = 0.0f;
  for (int count = 0; count < 200; ++count) {
    const vec2 before_mps = garage.driven()->velocity_mps;
    step({.throttle = 1.0f, .steer = count < 20 ? -0.5f : 0.0f});
    hardest_mps2 =
        std::max(hardest_mps2, 10.0f * (glm::length(before_mps) - glm::length(garage.driven()->velocity_mps)));
  }
  EXPECT_GT(glm::distance(garage.driven()->center_m, start.center_m), 3.0);
  EXPECT_GT(hardest_mps2, 15.0f) << "no tyre brakes as hard as a collision";
}

}  // namespace
}  // namespace everstreet::viewer
