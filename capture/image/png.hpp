// PNG files in memory. Samples are tight rows from the top, in the machine's byte order.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace everstreet {

/// One channel is grey and three are RGB; the span's size tells which. Equal samples give equal bytes on any machine.
std::string encode_png(int width, int height, std::span<const std::uint8_t> samples);
std::string encode_png(int width, int height, std::span<const std::uint16_t> samples);

template <typename Sample>
struct Raster {
  int width = 0;
  int height = 0;
  int channels = 1;
  std::vector<Sample> samples;

  [[nodiscard]] Sample at(int column, int row, int channel = 0) const {
    return samples[(static_cast<std::size_t>(row) * width + column) * channels + channel];
  }
};

/// Reads a grey or RGB file whose samples are of that type, std::uint8_t or std::uint16_t.
/// Throws RunError, which names the file, for any other and for a damaged one.
template <typename Sample>
Raster<Sample> read_png(const std::filesystem::path& file);

}  // namespace everstreet
