#include "scene/art/light/sun.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace everstreet {
namespace {

double degrees_from(const Light& light, double elevation_deg, double azimuth_deg) {
  const double up_rad = math::radians(elevation_deg);
  const double round_rad = math::radians(azimuth_deg);
  const dvec3 expected(std::cos(up_rad) * std::sin(round_rad), std::cos(up_rad) * std::cos(round_rad),
                       std::sin(up_rad));
  return glm::distance(sun_direction(light), expected) / math::radians(1.0);
}

// Reda and Andreas's worked example: Golden, Colorado, at 19:30:30 UTC on 17 October 2003.
TEST(Sun, IsWhereNrelsSolarPositionAlgorithmPutsIt) {
  const double time_h = 19.0 + 30.5 / 60.0 - 105.1786 / 15.0;
  EXPECT_LT(degrees_from({.time_h = time_h, .day_of_year = 290, .latitude_deg = 39.742476}, 90.0 - 50.11162, 194.34024),
            0.5);
}

// The sun is then 23.44 degrees from the equator, and clocks are within two minutes of it.
TEST(Sun, StandsAsTheSolsticesSayInBothHemispheres) {
  EXPECT_LT(degrees_from({.time_h = 12, .day_of_year = 172, .latitude_deg = 50}, 63.44, 180.0), 1.0);
  EXPECT_LT(degrees_from({.time_h = 12, .day_of_year = 355, .latitude_deg = 50}, 16.56, 180.0), 1.0);
  EXPECT_LT(degrees_from({.time_h = 12, .day_of_year = 172, .latitude_deg = -34}, 32.56, 0.0), 1.0);
  EXPECT_LT(degrees_from({.time_h = 0, .day_of_year = 172, .latitude_deg = 70}, 3.44, 0.0), 1.0);
  EXPECT_LT(degrees_from({.time_h = 6, .day_of_year = 172, .latitude_deg = 0}, 0.0, 66.56), 1.0);
}

}  // namespace
}  // namespace everstreet
