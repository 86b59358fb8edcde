// JPEG files in memory.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace everstreet {

/// From tight RGB rows, at quality 95 and with colour at full resolution.
std::string encode_jpeg(int width, int height, std::span<const std::uint8_t> rgb);

}  // namespace everstreet
