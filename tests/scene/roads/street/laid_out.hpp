// Stretches of the endless street for tests.
#pragma once

#include <gtest/gtest.h>

#include "scene/roads/street/street_layout.hpp"

namespace everstreet {

inline std::vector<Tile> laid_out(std::uint64_t seed, const StreetShape& shape, std::size_t count) {
  TileDesigns designs;
  StreetLayout layout(seed, designs, shape.road);
  std::vector<Tile> tiles;
  while (tiles.size() < count) {
    for (Tile& tile : layout.extend(shape)) tiles.push_back(std::move(tile));
    EXPECT_LE(layout.remembered_areas(), 200U);
  }
  return tiles;
}

/// Any road that the keys allow, with their extremes as likely as the rest.
inline RoadShape any_road(Random random) {
  const auto between = [&](float low, float high) -> double {
    return random.chance(0.5f) ? random.uniform(low, high) : random.chance(0.6f) ? low : high;
  };
  return {.lanes = std::round(between(1, 6)),
          .lane_width_m = random.chance(0.2f) ? 3.0 : between(2.5f, 6),
          .one_way = random.chance(0.3f),
          .median_m = between(0, 12),
          .sidewalk_m = between(0, 12),
          .slope_percent = between(0, 20),
          .bend_radius_m = random.chance(0.5f) ? between(8, 40) : between(8, 500)};
}

}  // namespace everstreet
