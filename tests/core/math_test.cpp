#include "core/math.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/vectors.hpp"

namespace everstreet {
namespace {

TEST(Math, AgreesWithTheCLibrary) {
  Random random(1, "maths test");
  for (int trial = 0; trial < 20000; ++trial) {
    const double x = random.uniform(-300.0f, 300.0f);
    const double y = random.uniform(-1.0f, 1.0f);
    ASSERT_NEAR(math::sin(x), std::sin(x), 1e-12);
    ASSERT_NEAR(math::cos(x), std::cos(x), 1e-12);
    ASSERT_NEAR(math::atan2(x, 200 * y), std::atan2(x, 200 * y), 1e-12);
    ASSERT_NEAR(math::asin(y), std::asin(y), 1e-12);
    ASSERT_NEAR(math::exp(x) / std::exp(x), 1.0, 1e-12);
    ASSERT_NEAR(math::log(std::exp(x)), x, 1e-12);
    ASSERT_NEAR(math::pow(std::fabs(x), y) / std::pow(std::fabs(x), y), 1.0, 1e-12);
  }
}

TEST(Math, AttitudeYawsLeftPitchesUpAndRollsRight) {
  const float quarter = math::pi / 2;
  EXPECT_NEAR((attitude(quarter, 0.0f, 0.0f) * vec3(1, 0, 0)).y, 1.0f, 1e-6f);
  EXPECT_NEAR((attitude(0.0f, quarter, 0.0f) * vec3(1, 0, 0)).z, 1.0f, 1e-6f);
  EXPECT_NEAR((attitude(0.0f, 0.0f, quarter) * vec3(0, 0, 1)).y, -1.0f, 1e-6f);
}

}  // namespace
}  // namespace everstreet
