#include "capture/image/png.hpp"

#include <fmt/core.h>
#include <isa-l/crc.h>
#include <spng.h>

#include <algorithm>
#include <memory>

#include "capture/files/whole_file.hpp"
#include "capture/image/run_deflate.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

constexpr std::uint8_t up_filter = 2;
constexpr std::uint32_t largest_side_px = 32768;

void append_big_endian(std::string& bytes, std::uint32_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

/// `append_data` adds the chunk's data to the file.
template <class AppendData>
void append_chunk(std::string& png, std::string_view type, AppendData append_data) {
  const std::size_t start = png.size();
  png.append(4, '\0').append(type);
  append_data();
  std::string length;
  append_big_endian(length, png.size() - start - 8);
  png.replace(start, 4, length);
  append_big_endian(png, crc32_of(std::string_view(png).substr(start + 4)));
}

/// A row as its filter byte and its big-endian bytes less those of the row above.
template <typename Sample>
void filter_row(const Sample* __restrict here, const Sample* __restrict above, std::size_t count,
                std::uint8_t* __restrict out) {
  *out++ = up_filter;
  for (std::size_t index = 0; index < count; ++index) {
    if constexpr (sizeof(Sample) == 2) out[2 * index] = (here[index] >> 8) - (above[index] >> 8);
    out[sizeof(Sample) * (index + 1) - 1] = here[index] - above[index];
  }
}

template <typename Sample>
std::string encode_samples(int width, int height, std::span<const Sample> samples) {
  const std::size_t pixels = static_cast<std::size_t>(width) * height;
  EVERSTREET_ASSERT(width > 0 && height > 0 && (samples.size() == pixels || samples.size() == 3 * pixels));
  std::string header;
  append_big_endian(header, width);
  append_big_endian(header, height);
  header += static_cast<char>(8 * sizeof(Sample));
  header += static_cast<char>(samples.size() == pixels ? SPNG_COLOR_TYPE_GRAYSCALE : SPNG_COLOR_TYPE_TRUECOLOR);
  header.append(3, '\0');  // Deflate, the standard filters, not interlaced.

  const std::size_t row_samples = samples.size() / height;
  const std::vector<Sample> zeros(row_samples);
  const auto filtered = [&](int row, std::span<std::uint8_t> bytes) {
    const Sample* here = &samples[row * row_samples];
    filter_row(here, row == 0 ? zeros.data() : here - row_samples, row_samples, bytes.data());
  };
  std::string png = "\x89PNG\r\n\x1a\n";
  png.reserve(samples.size_bytes() * 5 / 8);
  append_chunk(png, "IHDR", [&] { png += header; });
  append_chunk(png, "IDAT", [&] {
    append_deflated(png, height, 1 + row_samples * sizeof(Sample), samples.size_bytes() / pixels, filtered);
  });
  append_chunk(png, "IEND", [] {});
  return png;
}

}  // namespace

std::string encode_png(int width, int height, std::span<const std::uint8_t> samples) {
  return encode_samples(width, height, samples);
}

std::string encode_png(int width, int height, std::span<const std::uint16_t> samples) {
  return encode_samples(width, height, samples);
}

template <typename Sample>
Image<Sample> decode_png(std::string_view bytes, const std::filesystem::path& file) {
  const auto check = [&](int status) {
    if (status != 0) throw RunError(fmt::format("{} is a damaged PNG: {}", file.string(), spng_strerror(status)));
  };
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  check(spng_set_image_limits(context.get(), largest_side_px, largest_side_px));
  check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  spng_ihdr header{};
  check(spng_get_ihdr(context.get(), &header));
  const bool is_grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE;
  if (header.bit_depth != 8 * sizeof(Sample) || (!is_grey && header.color_type != SPNG_COLOR_TYPE_TRUECOLOR)) {
    throw RunError(fmt::format("{} is not a {}-bit grey or RGB PNG", file.string(), 8 * sizeof(Sample)));
  }
  Image<Sample> raster{static_cast<int>(header.width), static_cast<int>(header.height), is_grey ? 1 : 3, {}};
  raster.samples.resize(static_cast<std::size_t>(header.width) * header.height * raster.channels);
  const std::size_t size = raster.samples.size() * sizeof(Sample);
  check(spng_decode_image(context.get(), raster.samples.data(), size, SPNG_FMT_PNG, 0));
  check(spng_decode_chunks(context.get()));  // The last checksum, and the end of the file.
  return raster;
}

template <typename Sample>
Image<Sample> read_png(const std::filesystem::path& file) {
  return decode_png<Sample>(read_file(file), file);
}

std::uint32_t crc32_of(std::string_view bytes) {
  return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

template Image<std::uint8_t> decode_png(std::string_view, const std::filesystem::path&);
template Image<std::uint16_t> decode_png(std::string_view, const std::filesystem::path&);
template Image<std::uint8_t> read_png(const std::filesystem::path&);
template Image<std::uint16_t> read_png(const std::filesystem::path&);

}  // namespace everstreet
