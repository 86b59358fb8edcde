// Light, weather, materials and the sensor: each moves the colour image the right way, and none moves a label.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

using Pixels = std::vector<std::uint8_t>;

/// First column, first row, columns and rows.
constexpr PixelBox whole_image{0, 0, 160, 120};
constexpr PixelBox sky_area{0, 0, 160, 25};
constexpr PixelBox road_area{0, 85, 160, 35};
constexpr PixelBox red_car_area{25, 64, 16, 9};
constexpr PixelBox black_wall_area{70, 40, 20, 18};

double mean_of(const PixelBox& area, const std::function<double(int)>& value) {
  double sum = 0.0;
  for (int row = area[1]; row < area[1] + area[3]; ++row) {
    for (int column = area[0]; column < area[0] + area[2]; ++column) sum += value(3 * (160 * row + column));
  }
  return sum / (area[2] * area[3]);
}

double brightness(const Pixels& rgb, const PixelBox& area = whole_image) {
  return mean_of(area, [&](int at) { return rgb[at + 1]; });
}

double blueness(const Pixels& rgb, const PixelBox& area = whole_image) {
  return mean_of(area, [&](int at) { return rgb[at + 2] - rgb[at]; });
}

/// The mean square step from a pixel to the one before it.
double sharpness(const Pixels& rgb, const PixelBox& area = whole_image) {
  return mean_of(area, [&](int at) { return at % 480 == 0 ? 0 : math::square(rgb[at + 1] - rgb[at - 2]); });
}

double difference(const Pixels& a, const Pixels& b, const PixelBox& area = whole_image) {
  return std::sqrt(mean_of(area, [&](int at) { return math::square(a[at + 1] - b[at + 1]); }));
}

class Look : public testing::Test {
 protected:
  static void SetUpTestSuite() { shared() = std::make_unique<Studio>(color_settings()); }
  static void TearDownTestSuite() { shared().reset(); }
  static std::unique_ptr<Studio>& shared() {
    static std::unique_ptr<Studio> studio;
    return studio;
  }

  void SetUp() override {
    const Material road{
        .albedo = vec3(0.12f), .surface = Surface::asphalt, .finish = Finish::road, .label = ClassId::road};
    studio.scene = {.chunks = {std::make_shared<Chunk>(ground_chunk(road))}, .views = {studio_view()}};
  }

  /// The colour image, once the labels have been checked against those of a plain day.
  Pixels color(const Appearance& appearance) {
    const auto labels = [](const Picture& picture) {
      return std::tuple(copied(picture->semantic), copied(picture->instance), copied(picture->depth),
                        copied(picture->normal));
    };
    studio.scene.appearance = {};
    const auto plain = labels(studio.shoot(things));
    studio.scene.appearance = appearance;
    const Picture picture = studio.shoot(things);
    EXPECT_TRUE(labels(picture) == plain);
    return copied(picture->rgb);
  }

  /// The statistic must rise by at least a step from each value to the next.
  void expect_rising(std::initializer_list<double> values, const std::function<Appearance(double)>& appearance,
                     const std::function<double(const Pixels&)>& statistic, double step = 1.0) {
    std::optional<double> last;
    for (const double value : values) {
      const double found = statistic(color(appearance(value)));
      EXPECT_GT(found, last.value_or(-1e9) + step) << "at " << value;
      last = found;
    }
  }

  Studio& studio = *shared();
  std::vector<PoseRecord> things{placed(car_block, 1, {10, 4, 0}), placed(fence_block, 2, {20, 0, 0}, {1, 6, 6})};
};

constexpr Light midnight{.time_h = 0.0, .day_of_year = 355};
const auto all_of_it = [](const Pixels& rgb) { return brightness(rgb); };
const auto the_road = [](const Pixels& rgb) { return brightness(rgb, road_area); };

TEST_F(Look, MoreSunOrSkyIsBrighter) {
  expect_rising(
      {0, 0.3, 1, 3}, [](double x) { return Appearance{.light = {.sun_scale = x}}; }, the_road);
  expect_rising(
      {0, 0.3, 1, 3}, [](double x) { return Appearance{.light = {.sky_scale = x}}; }, all_of_it);
}

TEST_F(Look, AHigherSunIsBrighterWhetherByHourDateOrLatitude) {
  // Looking north, so that the sun's own glow stays out of the picture.
  studio.scene.views = {studio_view(studio_lens, {0, 0, camera_height_m}, {90, 0, 0})};
  const auto under = [](const Light& light) { return Appearance{.light = light, .sensor = {.exposure_ev100 = 13.0}}; };
  expect_rising(
      {0, 4.3, 6, 9, 12}, [&](double x) { return under({.time_h = x}); }, the_road);
  expect_rising(
      {1, 80, 172}, [&](double x) { return under({.day_of_year = static_cast<int>(x)}); }, the_road);
  expect_rising(
      {-60, 80, 25}, [&](double x) { return under({.latitude_deg = x}); }, the_road);
}

TEST_F(Look, CloudsTakeTheBlueFromTheSky) {
  expect_rising(
      {1, 0.6, 0.3, 0}, [](double x) { return Appearance{.weather = {.clouds = x}}; },
      [](const Pixels& rgb) { return blueness(rgb, sky_area); });
}

TEST_F(Look, FogRainAndSnowEachVeilABlackWall) {
  const auto wall = [](const Pixels& rgb) { return brightness(rgb, black_wall_area); };
  expect_rising(
      {20000, 2000, 200, 20}, [](double x) { return Appearance{.weather = {.visibility_m = x}}; }, wall);
  expect_rising(
      {0, 2, 20, 100}, [](double x) { return Appearance{.weather = {.rain_mm_h = x}}; }, wall, 0.3);
  expect_rising(
      {0, 0.5, 4, 20}, [](double x) { return Appearance{.weather = {.snow_mm_h = x}}; }, wall, 0.3);
}

TEST_F(Look, WaterDarkensTheRoadAndSnowWhitensIt) {
  studio.scene.views = {studio_view(studio_lens, {0, 0, 8}, {0, -50, 0})};
  expect_rising(
      {1, 0.3, 0}, [](double x) { return Appearance{.weather = {.clouds = 1, .wetness = x}}; }, the_road);
  expect_rising(
      {0, 0.3, 0.6, 1}, [](double x) { return Appearance{.weather = {.snow_cover = x}}; }, the_road);
}

TEST_F(Look, AWetRoadMirrorsWhatStandsOnIt) {
  things = {placed(red_signal, 1, {12, 0, 0}, {1, 4, 3})};
  things[0].lamps = lamp_bit(Lamp::signal_red);
  const auto redness = [](const Pixels& rgb) { return -blueness(rgb, {70, 76, 20, 12}); };
  EXPECT_GT(redness(color({.weather = {.wetness = 1}})), redness(color({})) + 30.0);
}

TEST_F(Look, LampsLightTheRoadAfterDarkOnly) {
  constexpr PixelBox pool{60, 74, 40, 14};
  const auto pool_with = [&](const std::vector<PoseRecord>& lamps, const Light& light) {
    things = lamps;
    return brightness(color({.light = light}), pool);
  };
  const double unlit = pool_with({}, midnight);
  const PoseRecord car = placed(lit_car, 1, {7, 7, 0}, vec3(1.0f), -math::pi / 2);
  EXPECT_GT(pool_with({placed(lamp_post, 1, {7, 3, 0})}, midnight), unlit + 40.0);
  EXPECT_GT(pool_with({car}, midnight), unlit + 20.0);
  EXPECT_EQ(pool_with({car}, {}), pool_with({}, {}));

  studio.scene.chunks.push_back(std::make_shared<Chunk>(Chunk{.objects = {car}}));
  EXPECT_EQ(pool_with({}, midnight), unlit) << "a parked car";
  studio.scene.carrier.emplace();
  EXPECT_GT(pool_with({}, midnight), unlit + 20.0) << "the camera's own car";
}

TEST_F(Look, SomeWindowsAreLitAtNight) {
  things = {placed(windows, 1, {8, 0, 0}, vec3(1.0f), math::pi)};
  const Pixels night = color({.light = midnight});
  const double lit_share = mean_of({10, 10, 140, 60}, [&](int at) { return night[at] > 70 ? 1.0 : 0.0; });
  EXPECT_GT(lit_share, 0.15);
  EXPECT_LT(lit_share, 0.65);
}

TEST_F(Look, EachMaterialSwitchTakesAwayItsOwnPart) {
  const Pixels all_on = color({});
  EXPECT_LT(blueness(all_on, red_car_area), -30.0);
  EXPECT_GT(blueness(color({.materials = {.albedo = false}}), red_car_area), -5.0);
  // A metal shows only what it mirrors, so paint of the same colour is brighter in the sun.
  things[0].now.position_m = {10, 5, 0};
  const Light on_the_car{.time_h = 15.0};
  EXPECT_GT(brightness(color({.light = on_the_car, .materials = {.metallic = false}}), {10, 64, 16, 9}),
            brightness(color({.light = on_the_car}), {10, 64, 16, 9}) + 5.0);

  // Against a low sun, the road's relief and its sheen both show.
  const Light ahead{.time_h = 6.5};
  studio.scene.views = {studio_view(studio_lens, {0, -9, 0.3}, {15, -10, 0})};
  const auto grey = [&](bool normals, bool roughness) {
    return color({.light = ahead, .materials = {false, normals, roughness}});
  };
  EXPECT_GT(sharpness(grey(true, false), road_area), 2.0 * sharpness(grey(false, false), road_area) + 1.0);
  EXPECT_GT(brightness(grey(false, true), {60, 48, 40, 12}), brightness(grey(false, false), {60, 48, 40, 12}) + 2.0);
}

TEST_F(Look, TheSensorsKnobsActAsOnACamera) {
  expect_rising(
      {16, 14, 12}, [](double x) { return Appearance{.sensor = {.exposure_ev100 = x}}; }, all_of_it, 20.0);
  expect_rising(
      {10000, 6500, 3000}, [](double x) { return Appearance{.sensor = {.white_balance_k = x}}; },
      [](const Pixels& rgb) { return blueness(rgb); }, 10.0);
  expect_rising(
      {8, 2, 0.7, 0.3, 0}, [](double x) { return Appearance{.sensor = {.blur_px = x}}; },
      [](const Pixels& rgb) { return sharpness(rgb); });
}

TEST_F(Look, NoiseHasItsStatedDeviationAtMidGreyAndChangesWithEveryFrame) {
  const Pixels clean = color({});
  ASSERT_NEAR(brightness(clean, road_area), 128.0, 25.0);
  const Pixels noisy = color({.sensor = {.noise = 0.05}});
  EXPECT_NEAR(difference(noisy, clean, road_area), 0.05 * 255.0, 1.0);
  studio.scene.time_s = 0.2;
  EXPECT_GT(difference(color({.sensor = {.noise = 0.05}}), noisy, road_area), 0.05 * 255.0);
}

TEST_F(Look, ContrastFallsToFivePercentAtTheVisibility) {
  for (const float visibility_m : {30.0f, 150.0f}) {
    // Noise lets a mean resolve less than one step, and exposure tells what 5% less light comes out as.
    const auto black_wall_at = [&](float distance_m, double light_share) {
      things = {placed(fence_block, 1, {distance_m + 0.5f, 0, 0}, {1, distance_m, distance_m})};
      const Sensor sensor{.exposure_ev100 = 13.5 - std::log2(light_share), .noise = 0.01};
      return brightness(color({.weather = {.clouds = 1, .visibility_m = visibility_m}, .sensor = sensor}),
                        black_wall_area);
    };
    const double five_percent_darker = black_wall_at(5.0f * visibility_m, 0.95);
    EXPECT_LT(black_wall_at(0.9f * visibility_m, 1.0), five_percent_darker);
    EXPECT_GT(black_wall_at(1.1f * visibility_m, 1.0), five_percent_darker);
  }
}

}  // namespace
}  // namespace everstreet::gl
