// What a frame can hold, and how finely it is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

namespace everstreet {

enum class Output : std::uint8_t { rgb, semantic, instance, depth, normal, occlusion, flow, albedo, keypoints };
inline constexpr std::array<std::string_view, 9> output_names{"rgb",       "semantic", "instance", "depth",    "normal",
                                                              "occlusion", "flow",     "albedo",   "keypoints"};
using Outputs = std::set<Output>;

/// What is stored as something other than PNG.
struct Encoding {
  bool jpeg_rgb = false;
  bool float_depth = false;
};

enum class Quality : std::uint8_t { fast, standard, high };
inline constexpr std::array<std::string_view, 3> quality_names{"fast", "standard", "high"};

constexpr std::string_view name_of(Output output) { return output_names[static_cast<std::size_t>(output)]; }

}  // namespace everstreet
