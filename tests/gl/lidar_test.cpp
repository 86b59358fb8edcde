// A lidar's returns, against beams that are worked out here and cast at moving boxes in double precision.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "tests/gl/boxes.hpp"

namespace everstreet::gl::lidars {
namespace {

constexpr Scanner small_scanner{
    .beams = 24, .steps = 360, .lowest_deg = -25, .highest_deg = 21, .range_m = 40, .noise_m = 0};

class LidarStudio {
 public:
  LidarStudio() : studio_(settings()) { scene.views.push_back(studio_view(small_scanner.lens())); }

  const SweepCapture& sweep(const Scanner& scanner, const std::vector<PoseRecord>& poses = {}) {
    scene.views[1].scanner = scanner;
    picture_ = studio_.shoot(poses);
    return picture_.sweeps.at(0);
  }

 private:
  static RenderSettings settings() {
    RenderSettings settings = label_settings();
    settings.view_sizes.emplace_back(small_scanner.steps, small_scanner.beams);
    settings.lidar_count = 1;
    return settings;
  }

  Studio studio_;
  Picture picture_;

 public:
  FrameScene& scene = studio_.scene;
};

TEST(Lidar, EachReturnIsWhatItsBeamMetFromWhereTheLidarWasAsItFired) {
  LidarStudio studio;
  std::vector<PoseRecord> poses = blocks_all_round();
  for (PoseRecord& pose : poses)
    pose.velocity_mps = pose.model == car_block ? vec3(-15, 0.3f * pose.id.x - 9, 0) : vec3(0);
  const dvec3 velocity_mps(20, 3, 0);
  studio.scene.views[1].velocity_mps = velocity_mps;
  for (const double spin_hz : {0.0, 10.0}) {
    Scanner scanner = small_scanner;
    scanner.spin_hz = spin_hz;
    const SweepCapture& sweep = studio.sweep(scanner, poses);
    std::map<std::uint64_t, int> counts;
    std::size_t index = 0;
    for (int ray = 0; ray < 24 * 360; ++ray) {
      const int ring = 23 - ray / 360;
      const double left_rad = math::radians(179.5 - ray % 360);
      const double up_rad = math::radians(-25.0 + 2 * ring);
      const double time_s = spin_hz > 0.0 ? (ray % 360 - 179.5) / 3600.0 : 0.0;
      const dvec3 way(std::cos(up_rad) * std::cos(left_rad), std::cos(up_rad) * std::sin(left_rad), std::sin(up_rad));
      const dvec3 from_m = dvec3(0, 0, camera_height_m) + velocity_mps * time_s;
      double range_m = way.z < 0.0 ? -from_m.z / way.z : 1e9;
      const PoseRecord* met = nullptr;
      for (const PoseRecord& pose : poses) {
        const double entry_m = entry_into(pose, from_m - dvec3(pose.velocity_mps) * time_s, way).value_or(1e9);
        if (entry_m < range_m) met = &pose;
        range_m = std::min(range_m, entry_m);
      }
      if (range_m > 40.0) continue;
      ASSERT_LT(index, sweep.points.size());
      ASSERT_LT(glm::distance(dvec3(sweep.points[index]), way * range_m), 0.002) << spin_hz << " Hz, ray " << ray;
      ASSERT_EQ(sweep.beams[index].x, ring);
      ASSERT_NEAR(sweep.beams[index].y, time_s, 1e-7);
      const std::uint32_t label = sweep.labels[index++];
      const ClassId expected = !met ? ClassId::road : met->model == car_block ? ClassId::car : ClassId::building;
      ASSERT_EQ(label & 0xffffU, static_cast<std::uint32_t>(expected));
      ASSERT_EQ(met ? sweep.objects.at((label >> 16U) - 1).id : label >> 16U, met ? met->id.x : 0U);
      if (met) ++counts[met->id.x];
    }
    EXPECT_EQ(index, sweep.points.size());
    EXPECT_EQ(sweep.objects.size(), counts.size());
    EXPECT_GT(counts.size(), 20U);
    for (const SeenObject& object : sweep.objects) EXPECT_EQ(object.pixels, counts[object.id]);
  }
}

TEST(Lidar, RangesScatterByTheNoiseAndIntensityFollowsAlbedoAndAngle) {
  LidarStudio studio;
  Scanner scanner = small_scanner;
  scanner.noise_m = 0.05;
  const SweepCapture& sweep = studio.sweep(scanner);
  double sum_m = 0.0;
  double squares_m2 = 0.0;
  for (const vec4 point : sweep.points) {
    const double error_m = glm::length(vec3(point)) * (1.0 + camera_height_m / point.z);
    sum_m += error_m;
    squares_m2 += error_m * error_m;
  }
  ASSERT_EQ(sweep.points.size(), 12U * 360);  // The beam at -3 degrees meets the ground 29 m away, and the next at 86.
  EXPECT_NEAR(sum_m / (12 * 360), 0.0, 0.003);
  EXPECT_NEAR(std::sqrt(squares_m2 / (12 * 360)), 0.05, 0.003);
  const float steep = sweep.points.back().w;
  EXPECT_LT(sweep.points.front().w, 0.7f * steep);
  studio.scene.chunks = {std::make_shared<Chunk>(ground_chunk({.albedo = vec3(0.8f), .label = ClassId::road}))};
  EXPECT_GT(studio.sweep(scanner).points.back().w, 2.0f * steep);
}

TEST(Lidar, FogRainAndSnowShortenItsRangeAndAddNearReturnsOfNoClassAndDarknessChangesNothing) {
  LidarStudio studio;
  const auto measure = [&](const Appearance& appearance) {
    studio.scene.appearance = appearance;
    const SweepCapture& sweep = studio.sweep(small_scanner, {placed(wall_block, 1, {30, 0, 0}, {1, 80, 30})});
    std::pair<float, int> reach_and_strays;
    for (std::size_t index = 0; index < sweep.points.size(); ++index) {
      const float range_m = glm::length(vec3(sweep.points[index]));
      reach_and_strays = {std::max(reach_and_strays.first, range_m),
                          reach_and_strays.second + (sweep.labels[index] == 0)};
      if (sweep.labels[index] == 0) {
        EXPECT_LE(range_m, 20.0f);
      }
    }
    return reach_and_strays;
  };
  const auto clear = measure({});
  EXPECT_GT(clear.first, 39.5f);
  EXPECT_EQ(clear.second, 0);
  EXPECT_EQ(measure({.light = {.time_h = 0.0}}), clear);
  for (const auto& [slight, heavy] : {std::pair<Weather, Weather>{{.visibility_m = 600}, {.visibility_m = 80}},
                                      {{.rain_mm_h = 4}, {.rain_mm_h = 30}},
                                      {{.snow_mm_h = 0.5}, {.snow_mm_h = 4}}}) {
    const auto little = measure({.weather = slight});
    const auto much = measure({.weather = heavy});
    EXPECT_TRUE(much.first < little.first && little.first < clear.first);
    EXPECT_TRUE(much.second > little.second && little.second > 0);
  }
}

}  // namespace
}  // namespace everstreet::gl::lidars
