// Generates a city: a grid of streets, bent a little and with some left out, in districts within a ring road.
#pragma once

#include "scene/roads/town/cross_section.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

struct CitySettings {
  ivec2 blocks{8, 8};          ///< From west to east, and from south to north.
  ivec2 block_m{90, 170};      ///< The least and the most from one street's middle to the next.
  ivec2 lanes{1, 3};           ///< The least and the most each way.
  float irregularity = 1.0f;   ///< 0 is a plain grid: whole, straight, level and of one place.
  float signal_share = 0.35f;  ///< Of the junctions where one street has one lane and neither has three.
  float signal_cycle_s = 60.0f;
  bool walkways = true;
  RoadShape road;  ///< Its `lanes` takes the place of those above. Without a `place` the city has districts.
};

/// A city with fewer blocks either way has no ring road.
inline constexpr int least_ringed_blocks = 4;

/// That of a European high street.
inline constexpr CrossSection city_section{.lane_m = 3.5f, .parking_m = parking_bay_m, .sidewalk_m = 4.4f};

/// The least `block_m` that leaves a bus room to wait between the junctions of such streets.
float least_block_m(const CrossSection& across, float irregularity);

/// Square blocks of 200 m, one lane each way, signals everywhere and nobody on foot.
inline CitySettings signalised_grid(int blocks) {
  return {.blocks = ivec2(blocks),
          .block_m = ivec2(200),
          .lanes = ivec2(1),
          .irregularity = 0.0f,
          .signal_share = 1.0f,
          .walkways = false};
}

/// A road is named after the junction that it leaves and its heading: "3_5n".
Town make_city(const CitySettings& settings, std::uint64_t seed);

}  // namespace everstreet
