// The one type of image, whether it has been read back from the renderer or from a file.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace everstreet {

/// Samples are tight rows from the top, in the machine's byte order. An image that is not there has none.
template <typename Sample, typename Samples = std::vector<Sample>>
struct Image {
  using value_type = Sample;

  int width = 0;
  int height = 0;
  int channels = 1;
  Samples samples;

  [[nodiscard]] Sample at(int column, int row, int channel = 0) const {
    return samples[(static_cast<std::size_t>(row) * width + column) * channels + channel];
  }

  // It is also a range of its samples.
  [[nodiscard]] bool empty() const { return samples.empty(); }
  [[nodiscard]] std::size_t size() const { return samples.size(); }
  [[nodiscard]] const Sample* begin() const { return samples.data(); }
  [[nodiscard]] const Sample* end() const { return samples.data() + samples.size(); }
  const Sample& operator[](std::size_t index) const { return samples[index]; }
};

template <typename Sample>
using OwnedImage = Image<Sample>;
/// Its samples lie in someone else's memory.
template <typename Sample>
using BorrowedImage = Image<Sample, std::span<const Sample>>;

template <typename Sample>
BorrowedImage<Sample> borrowed(const Image<Sample>& image) {
  return {image.width, image.height, image.channels, image.samples};
}

/// The same image with `change` applied to every sample.
template <typename To, typename From, typename Change>
Image<To> converted(const Image<From>& from, Change change) {
  Image<To> to{from.width, from.height, from.channels, std::vector<To>(from.samples.size())};
  for (std::size_t index = 0; index < to.samples.size(); ++index) to.samples[index] = change(from.samples[index]);
  return to;
}

}  // namespace everstreet
