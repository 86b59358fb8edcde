// Traffic on the roads that the `street` keys make, on the endless street and in the city.
#include <gmock/gmock.h>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "tests/ground_probe.hpp"
#include "tests/scene/roads/street/laid_out.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

Sequence road_sequence(const std::string& yaml) {
  return parse_scenario(yaml, "roads.yaml", {.seed = 3})->sequence("train", 0);
}

struct RoadRun {
  explicit RoadRun(const Sequence& sequence)
      : simulator(make_cpu_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator, {.before_step = [this](const World&) {
                if (is_watched)
                  marshal.watch(simulator->download_agents(), simulator->settings().step_s, [](auto&, auto&) {});
              }}) {}

  Catalogue catalogue = box_catalogue(long_envelope.length_m);
  std::unique_ptr<Simulator> simulator;
  Marshal marshal;
  bool is_watched = true;
  Drive drive;
};

TEST(AnyRoad, CarriesTrafficSafelyThroughItsTapers) {
  for (int seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    std::vector<PlayedStage> stages;
    for (int number = 0; number < 4; ++number) {
      PlayedStage& stage = stages.emplace_back(box_stage(std::to_string(number), 0, 7));
      RoadShape& road = stage.factors.street.road = any_road(Random(seed, "road", number));
      road.bend_radius_m = std::min(60.0, *road.bend_radius_m);
      stage.factors.objects[ClassId::car].count = {0, 2};
      stage.factors.objects[ClassId::bus].present = seed % 2 == 0;
      if (seed % 2 == 0) road.lane_width_m = std::max(3.0, *road.lane_width_m);
    }
    Sequence sequence = sequence_of(stages, seed, Boundary::drive);
    sequence.widest_road = {.lanes = 6, .lane_width_m = 6, .median_m = 12, .sidewalk_m = 12};
    RoadRun run(sequence);
    while (run.drive.advance()) ASSERT_LT(run.drive.moment().time_s, 900.0) << "the ego is stuck";
    EXPECT_EQ(run.marshal.overlaps + run.marshal.jumps + run.marshal.reused_ids, 0);
  }
}

TEST(AnyRoad, ACityTakesTheSameKeysAndItsTrafficIsSafeAndMoves) {
  for (const char* street :
       {"lanes: 3, median_m: 2, slope_percent: 8", "lanes: 1, one_way: true, lane_width_m: 3, sidewalk_m: 1",
        "one_way: true", "lanes: 2, lane_width_m: 2.5, sidewalk_m: 9"}) {
    SCOPED_TRACE(street);
    RoadRun run(road_sequence(std::string("{world: {kind: city, blocks: [3, 3]}, defaults: {seconds: 120, street: {") +
                              street + "}}}"));
    while (run.drive.advance()) {
    }
    EXPECT_EQ(run.marshal.overlaps + run.marshal.jumps + run.marshal.reused_ids, 0);
    EXPECT_GT(run.drive.world()->ego_route_m(), 200.0);
    EXPECT_GT(run.simulator->census().pedestrians, 100);
  }
}

class OnSlopes : public testing::TestWithParam<const char*> {};

TEST_P(OnSlopes, WheelsAndFeetAreWithinThreeCentimetresOfTheGroundThatIsDrawn) {
  RoadRun run(road_sequence(std::string("{fps: 0.25, ") + GetParam() + "}"));
  run.is_watched = false;
  std::map<bool, int> on_a_slope;
  while (run.drive.advance()) {
    run.drive.film();
    const FrameScene& scene = run.drive.moment().scene;
    const auto expect_grounded = [&](const PoseRecord& record, dvec3 origin_m) {
      if (record.model >= first_own_model) return;
      const Model& model = run.catalogue.models()[record.model];
      const bool walks = model.class_id == ClassId::person;
      const dvec3 place_m = origin_m + dvec3(record.now.position_m);
      const vec3 in_view_m(glm::inverse(scene.views[0].world_from_camera) * dvec4(place_m, 1.0));
      if (!(walks || has_trait(model.class_id, class_trait::vehicle)) || in_view_m.z > 90 ||
          in_view_m.z < std::fabs(in_view_m.x))
        return;
      const mat3 axes =
          rotation<float>({0, 0, 1}, record.now.yaw_rad) * lean_on(record.now.slope, record.stays_upright != 0);
      const vec2 reach_m = walks ? vec2(0.3f, 0.1f) : vec2(0.25f, 0.35f) * vec2(model.bounds.size());
      for (const vec2 corner : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
        const dvec3 contact_m = place_m + dvec3(axes * vec3(corner * reach_m, 0.0f));
        float ground_m = -1e9f;
        for (const auto& chunk : scene.chunks) {
          if (glm::distance(dvec2(chunk->origin_m), dvec2(contact_m)) > 100.0) continue;
          ground_m = std::max(ground_m, top_ground(*chunk, contact_m).value_or(GroundHit{{}, -1e9f}).height_m);
        }
        // One who crosses a road has a foot on either side of the kerb.
        const bool is_level = glm::length(record.now.slope) < 0.002f;
        ASSERT_NEAR(contact_m.z, ground_m, walks && is_level ? kerb_height_m + 0.01 : 0.03) << model.style;
      }
      on_a_slope[walks] += glm::length(record.now.slope) > 0.05f ? 1 : 0;
    };
    for (const PoseRecord& record : run.simulator->download_poses()) expect_grounded(record, scene.origin_m);
    for (const auto& chunk : scene.chunks) {
      for (const PoseRecord& record : chunk->objects) expect_grounded(record, chunk->origin_m);
    }
    ASSERT_FALSE(HasFailure());
  }
  EXPECT_GT(std::min(on_a_slope[true], on_a_slope[false]), 10);
}

INSTANTIATE_TEST_SUITE_P(
    Worlds, OnSlopes,
    testing::Values("defaults: {frames: 25, street: {slope_percent: 8}, objects: {bus: {count: [0, 1]}}}",
                    "defaults: {frames: 25, street: {slope_percent: 20, lanes: 2, tiles_to_curve: 9}}",
                    "world: {kind: city, blocks: [3, 3]}, defaults: {frames: 20, street: {slope_percent: 12}}"));

TEST(AnotherRoad, IsThereOnTheFirstFrameOfItsStageWithNewIds) {
  const std::string stages = "stages: [{frames: 5}, {frames: 5, street: {lanes: 4}}, {frames: 5, street: {lanes: 4}}]";
  for (const std::string& yaml : {stages, stages + "\nboundary: restart\nworld: {kind: city, blocks: [2, 2]}"}) {
    RoadRun run(road_sequence(yaml));
    run.is_watched = false;
    std::set<std::uint64_t> ego_ids;
    while (run.drive.advance()) {
      run.drive.film();
      const RoutePlace place = run.drive.world()->route_place(run.drive.world()->ego_route_m()).value();
      EXPECT_EQ(place.left_kerb_m + place.right_kerb_m > 30.0f, run.drive.moment().stage > 0);
      ego_ids.insert(run.drive.moment().ego.id);
    }
    EXPECT_EQ(ego_ids.size(), yaml == stages ? 2U : 3U);
  }
}

TEST(AnotherRoad, ThatCannotBeBuiltIsRefusedWithItsCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"{world: {kind: city, lanes: 2}, defaults: {street: {lanes: 2}}}", "together with world.lanes"},
      {"{world: {kind: city}, stages: [{}, {street: {median_m: 1}}]}", "only with `boundary: restart`"},
      {"{world: {kind: city}, repeat: 2, defaults: {street: {lanes: {choice: [1, 2]}}}}",
       "only with `boundary: restart`"},
      {"{world: {kind: city}, defaults: {street: {lanes: 6, lane_width_m: 6}}}", "make its least value 126"},
      {"{world: {kind: city}, defaults: {street: {bend_radius_m: 50}}}", "has no effect where world.kind is city"},
      {"{defaults: {street: {lane_width_m: 2.8}, objects: {bus: {count: 1}}}}", "need lanes of 3 m"}};
  for (const auto& refused : cases) {
    EXPECT_THAT([&] { road_sequence(refused.first); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(refused.second)));
  }
}

}  // namespace
}  // namespace everstreet
