// An image read from a file.
#pragma once

#include <cstddef>
#include <vector>

namespace everstreet {

/// Samples are tight rows from the top, in the machine's byte order. An image that is not there has none.
template <typename Sample>
struct Raster {
  int width = 0;
  int height = 0;
  int channels = 1;
  std::vector<Sample> samples;

  [[nodiscard]] Sample at(int column, int row, int channel = 0) const {
    return samples[(static_cast<std::size_t>(row) * width + column) * channels + channel];
  }
  [[nodiscard]] bool empty() const { return samples.empty(); }
};

/// The same image with `change` applied to every sample.
template <typename To, typename From, typename Change>
Raster<To> converted(const Raster<From>& from, Change change) {
  Raster<To> to{from.width, from.height, from.channels, std::vector<To>(from.samples.size())};
  for (std::size_t index = 0; index < to.samples.size(); ++index) to.samples[index] = change(from.samples[index]);
  return to;
}

}  // namespace everstreet
