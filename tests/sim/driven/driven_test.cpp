#include <gtest/gtest.h>

#include <algorithm>

#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "tests/box_world.hpp"

namespace everstreet {
namespace {

constexpr float tenth_s = 0.1f;

DrivenCar car_at(float speed_mps) {
  return DrivenCar({.id = 1, .heading = {1, 0}, .speed_mps = speed_mps, .length_m = 4.5f, .width_m = 1.8f});
}

void roll_for(DrivenCar& car, DriverAction action, int steps, std::span<const Solid> solids = {}) {
  for (int step = 0; step < steps; ++step) car.step(action, tenth_s, solids, [](dvec2 /*point_m*/) { return 0.0f; });
}

TEST(DrivenCar, BrakesNoHarderThanItsTyresAllowAndDives) {
  DrivenCar car = car_at(20.0f);
  roll_for(car, {.accel_mps2 = -1000.0f}, 20);
  EXPECT_NEAR(car.state().speed_mps, 4.0f, 1e-3f);
  EXPECT_LT(car.state().pitch_rad, -0.01f);
  roll_for(car, {.accel_mps2 = -1000.0f}, 20);
  EXPECT_EQ(car.state().speed_mps, 0.0f);
  EXPECT_NEAR(car.state().center_m.x, 20.0 * 20.0 / (2 * 8.0), 0.01);
}

TEST(DrivenCar, TurnsOnTheCircleOfABicycle) {
  DrivenCar car = car_at(3.0f);
  roll_for(car, {.steer_rad = 0.3f}, 10);
  const double radius_m = 2.7 / std::tan(0.3);
  const auto middle_m = [&] {
    const AgentState& now = car.state();
    return now.center_m - 1.35 * dvec2(now.heading) + radius_m * dvec2(left_of(now.heading));
  };
  const dvec2 first_m = middle_m();
  roll_for(car, {.steer_rad = 0.3f}, 100);
  EXPECT_LT(glm::distance(middle_m(), first_m), 0.02);
  EXPECT_GT(car.state().roll_rad, 0.005f);
}

TEST(DrivenCar, RunsWideAtSpeed) {
  DrivenCar car = car_at(30.0f);
  roll_for(car, {.steer_rad = 5.0f}, 10);
  EXPECT_NEAR(30.0f * yaw_of(car.state().heading), 9.0f, 0.5f);
}

TEST(DrivenCar, IsStoppedByAThinWallAndCanBackAway) {
  const std::array wall{Solid{.id = 42, .center_m = {30, 0}, .heading = {0, 1}, .half_size_m = {10.0f, 0.05f}}};
  DrivenCar car = car_at(45.0f);
  roll_for(car, {.accel_mps2 = 4.0f}, 20, wall);
  EXPECT_NEAR(car.state().center_m.x, 30 - 0.05 - 2.25, 0.01);
  EXPECT_EQ(car.touched(), std::vector<std::uint64_t>{42});
  roll_for(car, {.accel_mps2 = 1.0f, .reverses = true}, 20, wall);
  EXPECT_NEAR(car.state().center_m.x, 30 - 0.05 - 2.25 - 2.0, 0.02);
  EXPECT_TRUE(car.touched().empty());
}

/// A closed loop without pictures.
struct Loop {
  Loop(const std::string& yaml, bool has_real_models = false)
      : scenario(parse_scenario(yaml, "loop.yaml")),
        catalogue(has_real_models ? make_catalogue(*scenario) : box_catalogue(10.0f)) {
    step();
  }

  const Moment& step(std::optional<DriverAction> action = {}) {
    drive.steer(action);
    drive.advance();
    drive.film();
    collisions += std::ssize(drive.moment().ego.collisions);
    return drive.moment();
  }

  std::shared_ptr<const Scenario> scenario;
  Catalogue catalogue;
  Sequence sequence = scenario->sequence("train", 0);
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  Drive drive{sequence, catalogue, *simulator, {.outlast_stages = true, .closes_loop = true}};
  std::int64_t collisions = 0;
};

const std::string small_city = "{world: {kind: city, blocks: [3, 3]}, traffic: {pedestrians: 100, warmup_s: 10}}";
const std::string open_street =
    "{defaults: {street: {tiles_to_curve: 60, lanes: 2},"
    " objects: {car: {count: 0, parked: 0}, person: {count: 0}}}}";

class DrivenEgoIn : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Worlds, DrivenEgoIn,
                         testing::Values("{seed: 3}", "{defaults: {place: country_road, region: britain}}",
                                         "{defaults: {place: motorway}}", small_city));

TEST_P(DrivenEgoIn, TheAdviceDrivesAlongTheRouteAndTouchesNothing) {
  Loop loop(GetParam(), true);
  float farthest_m = 0.0f;
  int frames_off_road = 0;
  for (int frame = 0; frame < 600; ++frame) {
    const Guidance guidance = loop.drive.guidance();
    farthest_m = std::max(farthest_m, std::abs(guidance.lane_offset_m));
    frames_off_road += guidance.is_off_road || guidance.has_turned_back ? 1 : 0;
    loop.step(guidance.advice);
  }
  EXPECT_GT(loop.drive.guidance().route_m, 250.0);
  // Half a lane, for a change of lane.
  EXPECT_LT(farthest_m, 4.0f);
  EXPECT_EQ(frames_off_road, 0);
  EXPECT_EQ(loop.collisions, 0);
}

TEST_P(DrivenEgoIn, WildDrivingBreaksNothingAndTheBuiltInDriverGoesOn) {
  Loop loop(GetParam());
  Random random(1, "wild driver");
  for (int spell = 0; spell < 6; ++spell) {
    const float lock_rad = random.uniform(-0.1f, 0.1f);
    for (int frame = 0; frame < 150; ++frame) {
      const float steer_rad = loop.drive.guidance().advice.steer_rad;
      loop.step(DriverAction{spell % 2 == 0 ? steer_rad : lock_rad, 2.0f});
    }
    for (int frame = 0; frame < 100; ++frame) loop.step();
  }
  const double before_m = loop.drive.guidance().route_m;
  for (int frame = 0; frame < 600; ++frame) loop.step();
  EXPECT_GT(loop.drive.guidance().route_m, before_m + 100.0);
  EXPECT_FALSE(loop.drive.guidance().is_off_road);
}

TEST(DrivenEgo, TheBuiltInDriverSteersBackWithoutAJump) {
  Loop loop(open_street);
  for (int frame = 0; frame < 12; ++frame) loop.step(DriverAction{frame < 6 ? 0.07f : -0.07f, 0.0f});
  EXPECT_GT(loop.drive.moment().ego.lane_offset_m, 1.5f);
  for (int frame = 0; frame < 60; ++frame) {
    const EgoState before = loop.drive.moment().ego;
    const Moment& now = loop.step();
    const dvec3 moved_m(now.ego.world_from_ego[3] - before.world_from_ego[3]);
    EXPECT_LT(glm::distance(vec3(moved_m), 0.1f * (before.velocity_mps + now.ego.velocity_mps)), 0.1f);
    EXPECT_FALSE(now.is_cut);
  }
  EXPECT_LT(std::abs(loop.drive.moment().ego.lane_offset_m), 0.4f);
}

TEST(DrivenEgo, LeavingTheRoadAndTurningBackAreNoticed) {
  Loop loop(open_street);
  while (!loop.drive.guidance().is_off_road) ASSERT_LT(loop.step(DriverAction{-0.1f, 0.0f}).frame, 20);
  // Half a lane, a cycle lane and a parking strip.
  EXPECT_LT(loop.drive.guidance().lane_offset_m, -3.5f);

  Loop other(open_street);
  while (other.drive.guidance().speed_mps > 2.0f) other.step(DriverAction{0.0f, -4.0f});
  while (!other.drive.guidance().has_turned_back) ASSERT_LT(other.step(DriverAction{0.6f, 0.0f}).frame, 80);
  EXPECT_TRUE(other.step().is_cut) << "the built-in driver does not turn round";
}

TEST(DrivenEgo, TrafficDoesNotRunIntoACarThatStands) {
  Loop loop("{defaults: {street: {tiles_to_curve: 60}, objects: {car: {count: 1, parked: 0}}}}");
  int followers = 0;
  for (int frame = 0; frame < 300; ++frame) {
    const dmat4& ego = loop.step(DriverAction{0.0f, -2.0f}).ego.world_from_ego;
    followers += std::ranges::count_if(loop.simulator->download_agents(), [&](const AgentState& agent) {
      const vec2 apart_m(agent.center_m - dvec2(ego[3]));
      const float ahead_m = glm::dot(vec2(ego[0]), apart_m);
      return ahead_m < -4.5f && ahead_m > -20.0f && std::abs(cross(vec2(ego[0]), apart_m)) < 1.0f;
    });
  }
  EXPECT_GT(followers, 0);
  EXPECT_EQ(loop.collisions, 0);
}

TEST(DrivenEgo, RunningIntoTheCarAheadIsRecorded) {
  Loop loop("{defaults: {street: {tiles_to_curve: 60}, objects: {car: {count: 1, parked: 0}}}}");
  while (loop.collisions == 0)
    ASSERT_LT(loop.step(DriverAction{loop.drive.guidance().advice.steer_rad, 4.0f}).frame, 200);
  const std::vector<AgentState> agents = loop.simulator->download_agents();
  const auto other = std::ranges::find(agents, loop.drive.moment().ego.collisions[0], &AgentState::id);
  ASSERT_NE(other, agents.end());
  EXPECT_NEAR(glm::distance(other->center_m, dvec2(loop.drive.moment().ego.world_from_ego[3])),
              0.5 * (4.5 + other->length_m), 0.5);
}

}  // namespace
}  // namespace everstreet
