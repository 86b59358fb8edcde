// JPEG files in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "scene/types/image.hpp"

namespace everstreet {

/// From tight RGB rows, at quality 95 and with colour at full resolution.
std::string encode_jpeg(int width, int height, std::span<const std::uint8_t> rgb);

/// Throws RunError, which names `file`, if the bytes are damaged.
Image<std::uint8_t> decode_jpeg(std::string_view bytes, const std::filesystem::path& file);

}  // namespace everstreet
