#include "capture/image/png.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// Runs of every length, gradients and noise, by turns.
template <class Sample>
void expect_libspng_reads_random_pictures() {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed, "picture");
    const int width = random.chance(0.3f) ? random.integer(1, 9) : random.integer(1, 700);
    const int height = random.integer(1, seed % 10 == 0 ? 100 : 6);
    const std::size_t channels = random.chance(0.5f) ? 1 : 3;
    std::vector<Sample> samples(width * height * channels);
    for (std::size_t at = 0; at < samples.size();) {
      const int kind = random.integer(0, 3);
      for (const std::size_t end = std::min(samples.size(), at + random.integer(1, 900)); at < end; ++at) {
        samples[at] = kind == 0 || at < channels ? random.bits() : samples[at - channels] + (kind == 1 ? 3 : 0);
      }
    }
    const std::string file = encode_png(width, height, std::span<const Sample>(samples));
    ASSERT_EQ(decode_png<Sample>(file, "made.png").samples, samples) << seed;
  }
}

TEST(PngEncoder, KeepsEveryByte) { expect_libspng_reads_random_pictures<std::uint8_t>(); }

TEST(PngEncoder, KeepsEvery16BitSample) { expect_libspng_reads_random_pictures<std::uint16_t>(); }

TEST(PngEncoder, KeepsRowsThatAreUnlikeThoseItFitsItsCodesTo) {
  constexpr int side = 512;
  std::vector<std::uint8_t> samples(side * side);
  Random random(1, "rare rows");
  for (int at = 0; at < side * side; ++at) samples[at] = at / side % 16 == 0 ? random.bits() : random.bits() % 2;
  EXPECT_EQ(decode_png<std::uint8_t>(encode_png(side, side, samples), "made.png").samples, samples);
}

}  // namespace
}  // namespace everstreet
