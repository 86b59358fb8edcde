// Flow, keypoints, float depth and albedo, against known geometry.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

RenderSettings motion_settings() {
  RenderSettings settings = label_settings();
  settings.outputs = {Output::semantic, Output::instance, Output::depth, Output::flow, Output::keypoints};
  settings.float_depth = true;
  return settings;
}

View moving_view(const View& now, const View& next) {
  return {now.lens, now.world_from_camera, NextView{next.lens, next.world_from_camera}};
}

PoseRecord lasting(PoseRecord pose) {
  pose.has_next = 1;
  pose.next = pose.now;
  return pose;
}

dvec2 flow_at(const ViewCapture& view, int place) {
  return (dvec2(view.flow[3 * place], view.flow[3 * place + 1]) - 32768.0) / 64.0;
}

dvec2 pixel_at(int place) { return ivec2(place % studio_lens.width, place / studio_lens.width); }

dvec3 point_at(const View& camera, const ViewCapture& view, int place) {
  const Lens& lens = camera.lens;
  const dvec2 ray = (pixel_at(place) - dvec2(lens.cx, lens.cy)) / dvec2(lens.fx, lens.fy);
  return camera.world_from_camera * dvec4(dvec3(ray, 1.0) * double{view.depth_m[place]}, 1.0);
}

dvec2 projected(const View& camera, dvec3 point_m) {
  const dvec3 seen_m = glm::inverse(camera.world_from_camera) * dvec4(point_m, 1.0);
  return dvec2(seen_m) / seen_m.z * dvec2(camera.lens.fx, camera.lens.fy) + dvec2(camera.lens.cx, camera.lens.cy);
}

/// Checks every pixel that is not sky against where `carry` takes its point, and counts those that it moves.
int expect_flow(const Picture& picture, const View& now, const View& next,
                const std::function<dvec3(dvec3, int)>& carry) {
  int moved = 0;
  double worst_px = 0.0;
  for (int place = 0; place < std::ssize(picture->depth_m); ++place) {
    if (picture->depth_m[place] == 0.0f) continue;
    const dvec3 point_m = point_at(now, picture.views[0], place);
    const dvec3 carried_m = carry(point_m, picture->instance[place]);
    const dvec2 error_px = glm::abs(pixel_at(place) + flow_at(picture.views[0], place) - projected(next, carried_m));
    worst_px = std::max({worst_px, error_px.x, error_px.y, picture->flow[3 * place + 2] == 1 ? 0.0 : 99.0});
    moved += carried_m != point_m ? 1 : 0;
  }
  EXPECT_LE(worst_px, 1.0 / 64.0);
  return moved;
}

class Motion : public testing::Test {
 protected:
  static void SetUpTestSuite() { shared() = std::make_unique<Studio>(motion_settings()); }
  static void TearDownTestSuite() { shared().reset(); }
  static std::unique_ptr<Studio>& shared() {
    static std::unique_ptr<Studio> studio;
    return studio;
  }
  void SetUp() override { studio.scene.views = {moving_view(studio_view(), studio_view())}; }

  Studio& studio = *shared();
};

TEST_F(Motion, ACameraThatMovesSidewaysOrUpShiftsAWallByFocalLengthOverDepth) {
  studio.scene.views = {moving_view(studio_view(), studio_view(studio_lens, {0, -0.5, camera_height_m + 0.2}))};
  const Picture picture = studio.shoot({lasting(placed(wall_block, 1, {10.5f, 0, 0}, {1, 60, 4}))});
  EXPECT_EQ(flow_at(picture.views[0], 60 * 160 + 7), dvec2(-5.0, 2.0));
  EXPECT_EQ(flow_at(picture.views[0], 0), dvec2(0.0)) << "the sky";
  EXPECT_EQ(picture->flow[2], 1);
}

TEST_F(Motion, StillThingsFollowTheCameraWhateverItDoes) {
  const View now = studio_view({160, 120, 110.0, 95.0, 70.2, 64.7}, {1, 2, 1.7}, {10, -4, 3});
  const View next = studio_view({160, 120, 120.0, 101.0, 75.0, 60.0}, {1.6, 2.2, 1.8}, {14, -2, 1});
  studio.scene.views = {moving_view(now, next)};
  const Picture picture = studio.shoot({lasting(placed(car_block, 1, {9, 2, 0}, vec3(1.0f), 0.4f))});
  expect_flow(picture, now, next, [](dvec3 point_m, int) { return point_m; });
}

TEST_F(Motion, ATurningCarCarriesItsSurfaceAndTheBackgroundStaysStill) {
  PoseRecord car = lasting(placed(car_block, 1, {9, 2, 0}, {1.2f, 0.8f, 1.0f}, 0.4f));
  car.next = {.position_m = {10.0f, 1.0f, 0.0f}, .yaw_rad = 0.7f};
  const auto carry = [](dvec3 point_m, int mask) {
    return mask == 0 ? point_m : dvec3(10, 1, 0) + attitude(0.3, 0.0, 0.0) * (point_m - dvec3(9, 2, 0));
  };
  EXPECT_GT(expect_flow(studio.shoot({car}), studio_view(), studio_view(), carry), 300);
}

TEST_F(Motion, AWheelThatStartsToRollTurnsAboutItsAxle) {
  PoseRecord pose = lasting(placed(cart, 1, {6, -2.5f, 0}, vec3(1.0f), math::pi / 2));
  pose.next.rolled_m = 0.1f;
  const auto carry = [](dvec3 point_m, int mask) {
    // The cart heads to the left, and the top of its wheel goes that way.
    const dvec3 axle_m(6, 0, 0.5);
    return mask == 0 || point_m.y < -0.4999 || point_m.z > 1.005 || point_m.x < 5.5
               ? point_m
               : axle_m + attitude(0.0, 0.0, -0.2) * (point_m - axle_m);
  };
  EXPECT_GT(expect_flow(studio.shoot({pose}), studio_view(), studio_view(), carry), 200);
}

TEST_F(Motion, ALimbSwingsWhileItsBodyStands) {
  PoseRecord pose = placed(signaller, 1, {4, 0, 0});
  pose.clip = static_cast<uint>(ClipId::move);
  pose.now.clip_weight = 1.0f;
  pose.now.clip_phase = 0.5f;
  pose = lasting(pose);
  pose.next.clip_phase = 0.0f;
  const auto carry = [](dvec3 point_m, int mask) {
    const dvec3 shoulder_m(4, 0, 1.5);
    const bool is_arm = mask != 0 && point_m.x > 3.94;
    return is_arm ? shoulder_m + attitude(0.0, 0.0, -math::pi_double / 2) * (point_m - shoulder_m) : point_m;
  };
  EXPECT_GT(expect_flow(studio.shoot({pose}), studio_view(), studio_view(), carry), 30);
}

TEST_F(Motion, FlowIsNotValidForWhatVanishesPassesTheCameraOrIsCut) {
  constexpr int on_car = 65 * 160 + 80;
  constexpr int on_ground = 119 * 160;
  const auto validity = [&](const PoseRecord& car) {
    const Picture picture = studio.shoot({car});
    return std::array<int, 3>{picture->flow[3 * on_car + 2], picture->flow[3 * on_ground + 2], picture->flow[2]};
  };
  PoseRecord car = lasting(placed(car_block, 1, {9, 0, 0}));
  EXPECT_EQ(validity(car), (std::array{1, 1, 1}));
  EXPECT_EQ(validity(placed(car_block, 1, {9, 0, 0})), (std::array{0, 1, 1}));
  for (const vec3 next_m : {vec3(-9, 0, 0), vec3(9, 40, 0)}) {
    PoseRecord fast = car;
    fast.next.position_m = next_m;
    EXPECT_EQ(validity(fast), (std::array{0, 1, 1}));
  }
  studio.scene.views[0].next = NextView{studio_lens, studio_view().world_from_camera, true};
  EXPECT_EQ(validity(car), (std::array{0, 1, 1}));
  studio.scene.views = {studio_view()};
  EXPECT_EQ(validity(car), (std::array{0, 0, 0}));
}

TEST_F(Motion, FloatDepthReachesBeyondSixteenBits) {
  const Picture picture = studio.shoot({placed(wall_block, 1, {300.5f, 0, 0}, {1, 600, 100})});
  EXPECT_NEAR(picture->depth_m[50 * 160 + 3], 300.0f, 0.001f);
  EXPECT_EQ(picture->depth_m[0], 0.0f);
  EXPECT_TRUE(picture->depth.empty());
}

TEST_F(Motion, KeypointsArePosedProjectedAndHiddenByWhatIsNearer) {
  using enum KeypointVisibility;
  PoseRecord pose = placed(signaller, 1, {5, 0.5f, 0});
  pose.clip = static_cast<uint>(ClipId::move);
  pose.now.clip_weight = 1.0f;
  pose.now.clip_phase = 0.5f;
  const auto keypoints = [&](const std::vector<PoseRecord>& poses) {
    return studio.shoot(poses)->objects.at(0).keypoints;
  };
  const std::vector<Keypoint> open = keypoints({pose});
  ASSERT_EQ(open.size(), 17);
  EXPECT_LT(glm::distance(open[2].position_m, dvec3(5, 1.45, 1.5)), 1e-4);
  EXPECT_LT(glm::distance(open[2].pixel, vec2(79.5f - 29.0f, 59.5f)), 1e-3f);
  EXPECT_EQ((std::array{open[0].visibility, open[1].visibility, open[2].visibility}),
            (std::array{visible, hidden, visible}));

  const Picture screened = studio.shoot({pose, placed(wall_block, 2, {3, 1.0f, 0}, {0.1f, 0.6f, 3})});
  EXPECT_EQ(screened->objects.at(0).keypoints.at(0).visibility, visible);
  EXPECT_EQ(screened->objects.at(0).keypoints.at(2).visibility, hidden);
  EXPECT_TRUE(screened->objects.at(1).keypoints.empty());

  pose.now = {.position_m = {5, 0, 0}, .yaw_rad = math::pi};
  EXPECT_EQ(keypoints({pose}).at(1).visibility, visible);
  pose.now.position_m.x = 1.0f;
  EXPECT_EQ(keypoints({pose}).at(2).visibility, outside);
}

TEST(Albedo, IsTheSurfacesOwnColourInAnyLightAndWeather) {
  RenderSettings settings = label_settings();
  settings.outputs = {Output::albedo};
  Studio studio(settings);
  const auto albedo = [&] { return copied(studio.shoot({placed(car_block, 1, {9, 0, 0})})->albedo); };
  const std::vector<std::uint8_t> day = albedo();
  // sRGB has 203 for 0.6, 89 for 0.1 and 124 for 0.2.
  EXPECT_NEAR(day[3 * (65 * 160 + 80)], 203, 1);
  EXPECT_NEAR(day[3 * (65 * 160 + 80) + 1], 89, 1);
  EXPECT_NEAR(day.back(), 124, 1);
  EXPECT_EQ(day.front(), 0);
  studio.scene.appearance = {.light = {.time_h = 1.0}, .weather = {.wetness = 1.0, .snow_cover = 0.5}};
  EXPECT_EQ(albedo(), day);
}

}  // namespace
}  // namespace everstreet::gl
