#include "core/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <set>

namespace everstreet {
namespace {

TEST(Random, GivesPhiloxKnownAnswerForAZeroKey) {
  Random random(name_key("any"), "any");
  for (const std::uint32_t word : {0x6627e8d5U, 0xe169c58dU, 0xbc57ac4cU, 0x9b00dbd8U}) EXPECT_EQ(random.bits(), word);
}

TEST(Random, EveryPartOfTheKeyMatters) {
  const std::uint64_t high = 1ULL << 33U;
  const std::set keys{Random(0, "a").key(),       Random(1, "a").key(),         Random(high, "a").key(),
                      Random(0, "b").key(),       Random(0, "a", 1).key(),      Random(0, "a", high).key(),
                      Random(0, "a", 0, 1).key(), Random(0, "a", 0, high).key()};
  EXPECT_EQ(keys.size(), 8U);
}

TEST(Random, WeightsSetFrequenciesAndZeroExcludes) {
  Random random(3, "weights");
  std::array<int, 4> counts{};
  for (int trial = 0; trial < 40000; ++trial) ++counts.at(random.weighted(std::array{0.0, 1.0, 3.0, 0.0}));
  EXPECT_EQ(counts[0] + counts[3], 0);
  EXPECT_NEAR(counts[1], 10000, 400);
  EXPECT_EQ(random.weighted(std::array{0.0, 0.0}), -1);
}

TEST(Random, NormalHasItsMeanAndSpread) {
  Random random(4, "normal");
  const int trials = 40000;
  double sum = 0.0;
  double squares = 0.0;
  for (int trial = 0; trial < trials; ++trial) {
    const double deviation = random.normal(5.0f, 2.0f) - 5.0;
    sum += deviation;
    squares += deviation * deviation;
  }
  EXPECT_NEAR(sum / trials, 0.0, 0.05);
  EXPECT_NEAR(squares / trials, 4.0, 0.12);
}

}  // namespace
}  // namespace everstreet
