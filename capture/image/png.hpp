// PNG files in memory. Samples are tight rows from the top, in the machine's byte order.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "scene/types/image.hpp"

namespace everstreet {

/// One channel is grey and three are RGB; the span's size tells which. Equal samples give equal bytes on any machine.
std::string encode_png(int width, int height, std::span<const std::uint8_t> samples);
std::string encode_png(int width, int height, std::span<const std::uint16_t> samples);

/// Reads a grey or RGB file whose samples are of that type, std::uint8_t or std::uint16_t.
/// Throws RunError, which names the file, for any other and for a damaged one.
template <typename Sample>
Image<Sample> read_png(const std::filesystem::path& file);
/// The same from the file's bytes.
template <typename Sample>
Image<Sample> decode_png(std::string_view bytes, const std::filesystem::path& file);

/// As PNG and zlib compute it.
std::uint32_t crc32_of(std::string_view bytes);

}  // namespace everstreet
