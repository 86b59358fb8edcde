#include "capture/export/outlines.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// By the even-odd rule, with the edges included.
bool outline_covers(const TracedOutline& outline, ivec2 pixel) {
  bool is_inside = false;
  for (std::size_t index = 0; index < outline.corners.size(); ++index) {
    const ivec2 from = outline.corners[index] - pixel;
    const ivec2 to = outline.corners[(index + 1) % outline.corners.size()] - pixel;
    const int area = from.x * to.y - from.y * to.x;
    if (area == 0 && from.x * to.x + from.y * to.y <= 0) return true;
    if ((from.y > 0) != (to.y > 0) && (area > 0) == (to.y > 0)) is_inside = !is_inside;
  }
  return is_inside;
}

std::vector<std::uint16_t> painted_with(const std::vector<TracedOutline>& outlines, int width, int height) {
  std::vector<std::uint16_t> values(static_cast<std::size_t>(width) * height, 999);
  for (const TracedOutline& outline : outlines) {
    for (int place = 0; place < width * height; ++place) {
      if (outline_covers(outline, {place % width, place / width})) values[place] = outline.value;
    }
  }
  return values;
}

/// Of the values 0 to 3.
Image<std::uint16_t> random_regions(int seed) {
  Random random(seed, "regions");
  Image<std::uint16_t> regions{random.integer(1, 16), random.integer(1, 16)};
  const float noise = random.uniform();
  for (int place = 0; place < regions.width * regions.height; ++place)
    regions.samples.push_back(random.chance(noise) ? random.integer(0, 3) : seed % 4);
  return regions;
}

TEST(Outlines, PaintAnyImageOfOneObjectAgainExactly) {
  for (int seed = 0; seed < 300; ++seed) {
    const Image<std::uint16_t> regions = random_regions(seed);
    const std::vector<TracedOutline> outlines = trace_outlines(regions, [](std::uint16_t value) { return value == 3; });
    ASSERT_EQ(painted_with(outlines, regions.width, regions.height), regions.samples) << seed;
    for (const TracedOutline& outline : outlines) ASSERT_GE(outline.corners.size(), 3U) << seed;
  }
}

TEST(Outlines, GiveEachObjectOneThatCoversAllOfItAndLeaveTheRestExact) {
  for (int seed = 0; seed < 300; ++seed) {
    const Image<std::uint16_t> regions = random_regions(seed);
    const std::vector<TracedOutline> outlines = trace_outlines(regions, [](std::uint16_t value) { return value > 0; });
    const std::vector<std::uint16_t> painted = painted_with(outlines, regions.width, regions.height);
    for (int place = 0; place < std::ssize(painted); ++place) {
      const std::uint16_t value = regions.samples[place];
      ASSERT_EQ(painted[place] == 0, value == 0) << seed;
      if (value == 0) continue;
      ASSERT_EQ(std::ranges::count(outlines, value, &TracedOutline::value), 1) << seed;
      ASSERT_TRUE(outline_covers(*std::ranges::find(outlines, value, &TracedOutline::value),
                                 {place % regions.width, place / regions.width}));
    }
  }
}

TEST(Outlines, AnObjectThatAnotherCutsInTwoIsPaintedFirst) {
  for (const std::uint16_t far : {1, 2}) {
    const std::uint16_t near = 3 - far;
    const Image<std::uint16_t> regions{3, 3, 1, {0, near, 0, far, near, far, 0, near, 0}};
    const std::vector<TracedOutline> outlines = trace_outlines(regions, [](std::uint16_t value) { return value > 0; });
    EXPECT_EQ(painted_with(outlines, 3, 3), regions.samples);
  }
}

}  // namespace
}  // namespace everstreet
