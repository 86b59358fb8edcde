#include "capture/image/npy.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdint>
#include <cstring>

#include "core/error.hpp"

namespace everstreet {
namespace {

static_assert(std::endian::native == std::endian::little);

/// Version 1.0, padded so that the samples start at a multiple of 64 bytes.
std::string npy_header(std::string_view type, int width, int height, std::size_t channels) {
  constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
  std::string text = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}{}), }}", type, height,
                                 width, channels > 1 ? fmt::format(", {}", channels) : "");
  text.append(63 - (magic.size() + 2 + text.size()) % 64, ' ') += '\n';
  return std::string(magic) + static_cast<char>(text.size()) + static_cast<char>(text.size() >> 8U) + text;
}

}  // namespace

template <typename Sample>
std::string encode_npy(int width, int height, std::span<const Sample> samples) {
  const std::size_t pixels = static_cast<std::size_t>(width) * height;
  EVERSTREET_ASSERT(!samples.empty() && samples.size() % pixels == 0);
  const std::string_view type = sizeof(Sample) == 1 ? "|u1" : sizeof(Sample) == 2 ? "<u2" : "<f4";
  return npy_header(type, width, height, samples.size() / pixels)
      .append(reinterpret_cast<const char*>(samples.data()), samples.size_bytes());
}

template std::string encode_npy(int, int, std::span<const std::uint8_t>);
template std::string encode_npy(int, int, std::span<const std::uint16_t>);
template std::string encode_npy(int, int, std::span<const float>);

Image<float> decode_npy(std::string_view bytes, int width, int height, const std::filesystem::path& file) {
  const std::string header = npy_header("<f4", width, height, 1);
  const std::size_t pixels = static_cast<std::size_t>(width) * height;
  if (!bytes.starts_with(header) || bytes.size() != header.size() + pixels * sizeof(float)) {
    throw RunError(fmt::format("{} is not a whole array of {} x {} floats", file.string(), width, height));
  }
  Image<float> raster{width, height, 1, std::vector<float>(pixels)};
  std::memcpy(raster.samples.data(), &bytes[header.size()], pixels * sizeof(float));
  return raster;
}

}  // namespace everstreet
