#include "scene/art/materials/surfaces/surfaces.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace everstreet {
namespace {

constexpr int side = surface_map_size;

void for_each_surface(void (*check)(const SurfaceMaps&)) {
  constexpr int surfaces = static_cast<int>(Surface::count);
  for (int number = 0; number < 3 * surfaces; ++number) {
    SCOPED_TRACE(testing::Message() << "surface " << number % surfaces << ", seed " << number / surfaces);
    const SurfaceMaps maps = make_surface_maps(static_cast<Surface>(number % surfaces), number / surfaces);
    ASSERT_EQ(maps.color.size(), std::size_t{4} * side * side);
    ASSERT_EQ(maps.relief.size(), maps.color.size());
    check(maps);
  }
}

double block_mean(const std::vector<std::uint8_t>& map, int channel, ivec2 corner, int size) {
  double sum = 0.0;
  for (int y = corner.y; y < corner.y + size; ++y) {
    for (int x = corner.x; x < corner.x + size; ++x) sum += map[4 * (y * side + x) + channel];
  }
  return sum / (size * size);
}

/// For each column (or row), how much its green differs from that of the one before, wrapping round.
std::vector<int> steps_between_lines(const std::vector<std::uint8_t>& map, bool columns) {
  const auto green = [&](int line, int along) {
    return map[4 * (columns ? along * side + line : line * side + along) + 1];
  };
  std::vector<int> steps(side);
  for (int line = 0; line < side; ++line) {
    for (int along = 0; along < side; ++along) {
      steps[line] += std::abs(green(line, along) - green((line + side - 1) % side, along));
    }
  }
  return steps;
}

TEST(Surfaces, LeaveAMaterialsMeanColourRoughnessAndNormalAsTheyAre) {
  for_each_surface([](const SurfaceMaps& maps) {
    for (int channel = 0; channel < 4; ++channel) EXPECT_NEAR(block_mean(maps.color, channel, {0, 0}, side), 128, 2);
    for (int channel = 0; channel < 2; ++channel) EXPECT_NEAR(block_mean(maps.relief, channel, {0, 0}, side), 128, 10);
  });
}

TEST(Surfaces, ChangeNoMoreAcrossTheirSeamsThanWithin) {
  for_each_surface([](const SurfaceMaps& maps) {
    for (const bool columns : {true, false}) {
      const std::vector<int> steps = steps_between_lines(maps.color, columns);
      EXPECT_LE(steps[0], 1.25 * *std::max_element(steps.begin() + 1, steps.end())) << "columns: " << columns;
    }
  });
}

TEST(Surfaces, HaveNoBlotchLargeEnoughToShowTheRepeat) {
  for_each_surface([](const SurfaceMaps& maps) {
    constexpr int half = side / 2;
    for (const ivec2 corner : {ivec2(0, 0), ivec2(half, 0), ivec2(0, half), ivec2(half, half)}) {
      EXPECT_NEAR(block_mean(maps.color, 1, corner, half), 128, 8);
    }
  });
}

TEST(Surfaces, DifferBetweenSeedsAndRepeatWithinOne) {
  for (int number = 1; number < static_cast<int>(Surface::count); ++number) {
    const auto surface = static_cast<Surface>(number);
    const std::vector<std::uint8_t> color = make_surface_maps(surface, 1).color;
    EXPECT_TRUE(color == make_surface_maps(surface, 1).color) << number;
    EXPECT_FALSE(color == make_surface_maps(surface, 2).color) << number;
  }
}

TEST(Surfaces, BrickCoursesAreFrom65To83MillimetresHighByTheSeed) {
  std::set<int> counts;
  for (int seed = 0; seed < 8; ++seed) {
    const SurfaceMaps maps = make_surface_maps(Surface::brick, seed);
    const auto is_bed_joint = [&maps](int row) {
      int height = 0;
      for (int x = 0; x < side; ++x) height += maps.relief[4 * (row % side * side + x) + 2];
      return height < 115 * side;
    };
    int courses = 0;
    for (int row = 0; row < side; ++row) courses += is_bed_joint(row) && !is_bed_joint(row + 1);
    EXPECT_NEAR(surface_period_m(Surface::brick) / courses, 0.074, 0.009);
    counts.insert(courses);
  }
  EXPECT_GE(counts.size(), 3U);
}

}  // namespace
}  // namespace everstreet
