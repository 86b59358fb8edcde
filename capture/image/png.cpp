#include "capture/image/png.hpp"

#include <fmt/core.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <spng.h>

#include <algorithm>
#include <memory>

#include "capture/files/whole_file.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

constexpr std::uint8_t up_filter = 2;
constexpr std::uint32_t largest_side_px = 32768;

void append_big_endian(std::string& bytes, std::uint32_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

void append_chunk(std::string& png, std::string_view type, std::string_view data) {
  append_big_endian(png, data.size());
  const std::size_t start = png.size();
  png.append(type).append(data);
  append_big_endian(png, crc32_of(std::string_view(png).substr(start)));
}

/// Each row as its filter byte and its big-endian bytes less those of the row above.
template <typename Sample>
std::vector<std::uint8_t> filter_rows(std::span<const Sample> samples, std::size_t rows) {
  const std::size_t row_samples = samples.size() / rows;
  const std::size_t row_bytes = 1 + row_samples * sizeof(Sample);
  const std::vector<Sample> zeros(row_samples);
  std::vector<std::uint8_t> filtered(rows * row_bytes);
  for (std::size_t row = 0; row < rows; ++row) {
    const Sample* here = &samples[row * row_samples];
    const Sample* above = row == 0 ? zeros.data() : here - row_samples;
    std::uint8_t* out = &filtered[row * row_bytes];
    *out++ = up_filter;
    for (std::size_t index = 0; index < row_samples; ++index) {
      if constexpr (sizeof(Sample) == 2) out[2 * index] = (here[index] >> 8) - (above[index] >> 8);
      out[sizeof(Sample) * (index + 1) - 1] = here[index] - above[index];
    }
  }
  return filtered;
}

/// Level 1, because ISA-L's higher levels give different bytes on different processors.
std::string deflate(std::vector<std::uint8_t>& bytes) {
  std::vector<std::uint8_t> scratch(ISAL_DEF_LVL1_DEFAULT);
  std::string packed(bytes.size() + bytes.size() / 256 + 1024, '\0');
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_init(stream.get());
  stream->level = 1;
  stream->level_buf = scratch.data();
  stream->level_buf_size = scratch.size();
  stream->gzip_flag = IGZIP_ZLIB;
  stream->next_in = bytes.data();
  stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
  stream->avail_out = packed.size();
  // At a stream's first byte, ISA-L's main loop hashes the stream's own address. Four bytes are too few for that
  // loop, and enough for the stream to count as begun.
  const std::size_t first_count = std::min<std::size_t>(4, bytes.size());
  stream->avail_in = first_count;
  stream->flush = SYNC_FLUSH;
  const int first_status = isal_deflate(stream.get());
  stream->avail_in += bytes.size() - first_count;
  stream->flush = NO_FLUSH;
  stream->end_of_stream = 1;
  const int status = isal_deflate(stream.get());
  EVERSTREET_ASSERT(first_status == COMP_OK && status == COMP_OK && stream->internal_state.state == ZSTATE_END);
  packed.resize(stream->total_out);
  return packed;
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

  std::vector<std::uint8_t> filtered = filter_rows(samples, height);
  std::string png = "\x89PNG\r\n\x1a\n";
  append_chunk(png, "IHDR", header);
  append_chunk(png, "IDAT", deflate(filtered));
  append_chunk(png, "IEND", "");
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
Raster<Sample> decode_png(std::string_view bytes, const std::filesystem::path& file) {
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
  Raster<Sample> raster{static_cast<int>(header.width), static_cast<int>(header.height), is_grey ? 1 : 3, {}};
  raster.samples.resize(static_cast<std::size_t>(header.width) * header.height * raster.channels);
  const std::size_t size = raster.samples.size() * sizeof(Sample);
  check(spng_decode_image(context.get(), raster.samples.data(), size, SPNG_FMT_PNG, 0));
  check(spng_decode_chunks(context.get()));  // The last checksum, and the end of the file.
  return raster;
}

template <typename Sample>
Raster<Sample> read_png(const std::filesystem::path& file) {
  return decode_png<Sample>(read_file(file), file);
}

std::uint32_t crc32_of(std::string_view bytes) {
  return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

template Raster<std::uint8_t> decode_png(std::string_view, const std::filesystem::path&);
template Raster<std::uint16_t> decode_png(std::string_view, const std::filesystem::path&);
template Raster<std::uint8_t> read_png(const std::filesystem::path&);
template Raster<std::uint16_t> read_png(const std::filesystem::path&);

}  // namespace everstreet
