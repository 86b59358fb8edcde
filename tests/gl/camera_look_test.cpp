// A camera's flaws, each against its own arithmetic, and the bonnet.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "tests/gl/studio.hpp"

namespace everstreet::gl::flawed {
namespace {

struct Photo {
  std::vector<std::uint8_t> rgb;

  [[nodiscard]] double at(int column, int row, int channel = 1) const {
    return rgb.at(3 * (160 * row + column) + channel);
  }
};

double mean_over(const PixelBox& area, const std::function<double(int, int)>& value) {
  double sum = 0.0;
  for (int row = area[1]; row < area[1] + area[3]; ++row) {
    for (int column = area[0]; column < area[0] + area[2]; ++column) sum += value(column, row);
  }
  return sum / (area[2] * area[3]);
}

double level(const Photo& photo, const PixelBox& area, int channel = 1) {
  return mean_over(area, [&](int column, int row) { return photo.at(column, row, channel); });
}

double apart(const Photo& a, const Photo& b, const PixelBox& area = {0, 0, 160, 120}, int channel = 1) {
  return std::sqrt(mean_over(area, [&](int column, int row) {
    return math::square(a.at(column, row, channel) - b.at(column, row, channel));
  }));
}

/// A black post, from column 70 to 89 and through every row, 10 m away before a grey wall at 40 m.
class CameraFlaw : public testing::Test {
 protected:
  static void SetUpTestSuite() { shared() = std::make_unique<Studio>(color_settings()); }
  static void TearDownTestSuite() { shared().reset(); }
  static std::unique_ptr<Studio>& shared() {
    static std::unique_ptr<Studio> studio;
    return studio;
  }

  void SetUp() override {
    studio.scene = {.appearance = {.weather = {.clouds = 1.0, .visibility_m = 1e6}, .materials = {.normals = false}},
                    .chunks = {std::make_shared<Chunk>(ground_chunk())},
                    .views = {studio_view(studio_lens, {0, 0, 40})}};
  }

  Photo take(const CameraFlaws& flaws = {}) {
    studio.scene.appearance.sensor.flaws = flaws;
    return {copied(studio.shoot(things)->rgb)};
  }

  /// Where a row first passes a share of the way from the wall's level to the post's, coming in from one side.
  static double crossing(const Photo& photo, int row, double share, int inward = 1, int channel = 1) {
    int column = inward > 0 ? 45 : 114;
    const double bar = std::lerp(photo.at(column, row, channel), photo.at(80, row, channel), share);
    while (photo.at(column + inward, row, channel) > bar) column += inward;
    const double outer = photo.at(column, row, channel);
    return column + inward * (outer - bar) / (outer - photo.at(column + inward, row, channel));
  }

  /// The pixels that lie between the wall's level and the post's.
  static double smear_px(const Photo& photo, int inward = 1) {
    return std::abs(crossing(photo, 60, 0.95, inward) - crossing(photo, 60, 0.03, inward));
  }

  static constexpr PixelBox wall_area{8, 40, 48, 40};
  Studio& studio = *shared();
  std::vector<PoseRecord> things{placed(fence_block, 1, {10.05f, 0, 0}, {0.1f, 2, 80}),
                                 placed(wall_block, 3, {40.5f, 0, 0}, {1, 200, 100})};
};

TEST_F(CameraFlaw, AnOpenShutterChangesNothingThatStandsStill) {
  const Photo clean = take();
  const Photo open = take({.shutter_ms = 100.0, .readout_ms = 100.0});
  for (std::size_t index = 0; index < clean.rgb.size(); ++index) ASSERT_NEAR(open.rgb[index], clean.rgb[index], 2);
}

TEST_F(CameraFlaw, AThingSmearsOnBothSidesByItsWayInTheShuttersTime) {
  // 20 m/s for 60 ms is 1.2 m, which is 12 px at 10 m.
  things[0].velocity_mps.y = 20.0f;
  const Photo photo = take({.shutter_ms = 60.0});
  for (const int inward : {1, -1}) {
    EXPECT_NEAR(smear_px(photo, inward), 12.0, 2.0);
    EXPECT_NEAR(crossing(photo, 60, 0.03, inward), 79.5 - inward * (10.0 + 6.0), 1.5);
  }
}

TEST_F(CameraFlaw, TheCamerasOwnMotionSmearsAllButWhatKeepsPace) {
  View& view = studio.scene.views[0];
  view.spin_rad_per_s.z = 2.0f;
  EXPECT_NEAR(smear_px(take({.shutter_ms = 60.0})), 12.0, 2.0);
  view.spin_rad_per_s = {};
  view.velocity_mps.y = 20.0f;
  EXPECT_NEAR(smear_px(take({.shutter_ms = 60.0})), 12.0, 2.0);
  view.velocity_mps.y = things[0].velocity_mps.y = 80.0f;
  EXPECT_NEAR(smear_px(take({.shutter_ms = 60.0})), smear_px(take()), 0.5);
}

TEST_F(CameraFlaw, ARollingShutterShearsAboutTheMiddleRow) {
  // It moves right by 12 px while the 120 rows are read. Motion is known for cells of 2 px, so an edge may be 1 px out.
  things[0].velocity_mps.y = -20.0f;
  const Photo photo = take({.readout_ms = 60.0});
  for (const int row : {5, 30, 60, 91, 114}) {
    for (const int inward : {1, -1})
      EXPECT_NEAR(crossing(photo, row, 0.5, inward), 79.5 - 10.0 * inward + 0.1 * (row - 59.5), 1.0) << row;
  }
}

TEST_F(CameraFlaw, RedLiesOutsideBlueAndOnlyAwayFromTheMiddle) {
  const auto fringe = [&](const Photo& photo, int column) { return photo.at(column, 60, 0) - photo.at(column, 60, 2); };
  things[0].now.position_m.y = -6.0f;  // From column 130 to 149.
  const Photo plain = take({.vignette = 1e-6});
  const Photo photo = take({.aberration_px = 3.0});
  EXPECT_GT(fringe(photo, 130), fringe(plain, 130) + 15.0);
  EXPECT_LT(fringe(photo, 149), fringe(plain, 149) - 15.0);
  EXPECT_LT(apart(photo, plain, wall_area, 0), 1.0);
}

TEST_F(CameraFlaw, AVignetteOfAHalfAndACastOfAStopEachEqualAStopOfExposure) {
  things.erase(things.begin());
  studio.scene.appearance.sensor.exposure_ev100 = 13.0;
  const Photo darker = take();
  studio.scene.appearance.sensor.exposure_ev100 = 12.0;
  const Photo plain = take();
  ASSERT_GT(level(plain, wall_area), level(darker, wall_area) + 25.0);
  const Photo shaded = take({.vignette = 0.5});
  EXPECT_NEAR(shaded.at(0, 0), darker.at(0, 0), 3.0);
  EXPECT_NEAR(shaded.at(80, 60), plain.at(80, 60), 1.0);
  const Photo cast = take({.gain_ev = -1.0, .cast_red_ev = 1.0});
  EXPECT_NEAR(level(cast, wall_area, 0), level(plain, wall_area, 0), 1.0);
  EXPECT_NEAR(level(cast, wall_area, 2), level(darker, wall_area, 2), 1.0);
}

TEST_F(CameraFlaw, ShotNoiseGrowsWithTheLightAndReadNoiseDoesNot) {
  // As a share of the signal, by the levels that a known gain adds.
  const auto share_at = [&](double ev100, const CameraFlaws& flaws) {
    studio.scene.appearance.sensor.exposure_ev100 = ev100;
    const Photo plain = take({.vignette = 1e-6});
    const double per_share =
        (level(take({.gain_ev = 0.2}), wall_area) - level(take({.gain_ev = -0.2}), wall_area)) / (0.4 * std::log(2.0));
    return apart(take(flaws), plain, wall_area) / per_share;
  };
  EXPECT_NEAR(share_at(13.0, {.shot_noise = 0.1}) / share_at(11.0, {.shot_noise = 0.1}), 2.0, 0.25);
  EXPECT_NEAR(share_at(13.0, {.read_noise = 0.25}) / share_at(11.0, {.read_noise = 0.25}), 4.0, 0.5);
}

TEST_F(CameraFlaw, NoiseComesThroughAMosaic) {
  const Photo plain = take({.vignette = 1e-6});
  const Photo noisy = take({.shot_noise = 0.15});
  const auto red_variance = [&](int shift) {
    return mean_over({4, 20, 24, 20}, [&](int x, int y) {
      return math::square(noisy.at(2 * x + shift, 2 * y + shift, 0) - plain.at(2 * x + shift, 2 * y + shift, 0));
    });
  };
  // Under a blue filter, red is the mean of four photosites.
  EXPECT_NEAR(red_variance(0) / red_variance(1), 4.0, 0.9);
}

TEST_F(CameraFlaw, ToneClipsCrushesAndLosesColour) {
  const CameraFlaws bright{.gain_ev = 3.0};
  EXPECT_LT(level(take(bright), wall_area), 250.0);
  EXPECT_EQ(level(take({.gain_ev = 3.0, .clipping = 1.0}), wall_area), 255.0);
  EXPECT_GT(take({.gain_ev = -3.0}).at(30, 60), 15.0);
  EXPECT_EQ(take({.gain_ev = -3.0, .contrast = 2.0}).at(30, 60), 0.0);
  const Photo grey = take({.cast_red_ev = 1.0, .saturation = 0.0});
  EXPECT_EQ(grey.at(30, 60, 0), grey.at(30, 60, 2));
}

TEST_F(CameraFlaw, SharpeningDrawsAHaloAndSofteningWidensAnEdge) {
  const Photo plain = take();
  const Photo sharp = take({.sharpening = 1.0});
  // The binomial kernel has 5/16 of its weight beyond an edge.
  EXPECT_NEAR(sharp.at(69, 60) - plain.at(69, 60), (plain.at(69, 60) - plain.at(70, 60)) * 5.0 / 16.0, 4.0);
  EXPECT_NEAR(sharp.at(60, 60), plain.at(60, 60), 2.0);
  EXPECT_GT(smear_px(take({.softness_px = 0.7})), smear_px(plain) + 0.7);
}

TEST_F(CameraFlaw, JpegLeavesEachBlocksCosinesOnTheStandardsSteps) {
  const Photo photo = take({.shot_noise = 0.4, .saturation = 0.0, .jpeg_quality = 50.0});
  // Frequencies across and down, and their steps in table K.1.
  for (const auto& [u, v, step] : {std::array{0, 0, 16}, {1, 0, 11}, {0, 1, 12}, {3, 1, 19}, {2, 3, 22}, {5, 0, 40}}) {
    int above_zero = 0;
    for (int block = 0; block < 90; ++block) {
      const int left = 8 * (block % 6);
      const int top = 8 * (block / 6);
      const auto term = [&, across = u, down = v](int x, int y) {
        const auto wave = [](int frequency, int place) {
          return std::cos((2 * place + 1) * frequency * math::pi_double / 16.0) *
                 (frequency == 0 ? std::sqrt(0.5) : 1.0);
        };
        return 16.0 * (photo.at(left + x, top + y) - 128.0) * wave(across, x) * wave(down, y);
      };
      const double coefficient = mean_over({0, 0, 8, 8}, term);
      EXPECT_NEAR(coefficient, step * std::round(coefficient / step), 2.0) << u << ", " << v;
      above_zero += std::abs(coefficient) > 2.0 ? 1 : 0;
    }
    EXPECT_GT(above_zero, 3) << u << ", " << v;
  }
}

TEST_F(CameraFlaw, FlareAndTheWindscreenLightenWhatIsBlack) {
  const PixelBox post_area{72, 20, 16, 100};
  const double plain = level(take(), post_area);
  EXPECT_GT(level(take({.flare = 1.0}), post_area), plain + 2.0);
  EXPECT_GT(level(take({.reflections = 1.0}), post_area), plain + 10.0);
  EXPECT_GT(level(take({.dirt = 1.0}), post_area), plain + 2.0);
}

TEST_F(CameraFlaw, TheSunFlaresOnlyWhileItIsSeen) {
  studio.scene.appearance = {.light = {.time_h = 6.0}, .weather = {.clouds = 0.0}};
  things.pop_back();
  const auto lift = [&] { return level(take({.flare = 1.0}), {76, 100, 8, 20}) - level(take(), {76, 100, 8, 20}); };
  const double with_sun = lift();
  things.push_back(placed(fence_block, 3, {12, 0, 40}, {1, 200, 100}));
  EXPECT_GT(with_sun, lift() + 20.0);
}

TEST_F(CameraFlaw, WipersCrossThePictureAndComeToRest) {
  const Photo plain = take();
  studio.scene.time_s = 0.35;
  EXPECT_GT(apart(take({.wipers = 1.0}), plain), 15.0);
  studio.scene.time_s = 1.28;
  EXPECT_LT(apart(take({.wipers = 1.0}), plain), 1.5);
}

TEST(Bonnet, IsClassZeroInEveryLabelAndHidesWhatIsBehindIt) {
  RenderSettings settings = label_settings();
  settings.outputs.insert(Output::keypoints);
  Studio studio(settings);
  // The first is cut off at the knees, and the second, a quarter the size, is wholly hidden.
  const std::vector things{placed(signaller, 1, {2.6f, 0, 0}), placed(signaller, 3, {2.1f, 0.4f, 0}, vec3(0.22f))};
  const Picture bare = studio.shoot(things);
  studio.scene.views[0].bonnet_from_camera = studio.scene.views[0].world_from_camera;
  const Picture picture = studio.shoot(things);

  int covered = 0;
  for (std::size_t index = 0; index < picture->semantic.samples.size(); ++index) {
    const bool is_bonnet = picture->semantic[index] == 0;
    covered += is_bonnet ? 1 : 0;
    ASSERT_EQ(picture->depth[index], is_bonnet ? 0 : bare->depth[index]);
    ASSERT_EQ(picture->instance[index] != 0, !is_bonnet && bare->instance[index] != 0);
  }
  EXPECT_NEAR(covered / (160.0 * 120.0), 0.12, 0.03);
  ASSERT_EQ(bare->objects.size(), 2U);
  ASSERT_EQ(picture->objects.size(), 1U);
  ASSERT_EQ(picture->hidden_objects.size(), 1U);
  const SeenObject& seen = picture->objects[0];
  EXPECT_EQ(seen.pixels, std::ranges::count(picture->instance, seen.mask));
  EXPECT_LT(seen.visible_fraction, 0.9f);
  EXPECT_LT(seen.box[3], bare->objects[0].box[3]);
  EXPECT_EQ(bare->objects[1].keypoints[0].visibility, KeypointVisibility::visible);
  EXPECT_EQ(picture->hidden_objects[0].keypoints[0].visibility, KeypointVisibility::hidden);
}

}  // namespace
}  // namespace everstreet::gl::flawed
