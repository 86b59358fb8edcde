// OpenEXR files in memory.
#pragma once

#include <span>
#include <string>

namespace everstreet {

/// From tight rows, as one channel of half floats named Y.
std::string encode_exr(int width, int height, std::span<const float> values);

}  // namespace everstreet
