// NumPy's .npy files in memory.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "scene/types/image.hpp"

namespace everstreet {

/// The shape is (height, width), and then the channels if there are several. `Sample` is float, std::uint8_t or
/// std::uint16_t.
template <typename Sample>
std::string encode_npy(int width, int height, std::span<const Sample> samples);

/// Reads what encode_npy writes for one channel of floats. Throws RunError, which names `file`, for anything else.
Image<float> decode_npy(std::string_view bytes, int width, int height, const std::filesystem::path& file);

}  // namespace everstreet
