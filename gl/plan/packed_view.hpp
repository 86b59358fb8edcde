// Where one view's object list and images lie in the packed buffer, and how they are read from a copy of it.
#pragma once

#include <cstddef>
#include <span>

#include "gl/plan/layout.hpp"
#include "gl/plan/render_settings.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet::gl {

struct PackedView {
  PackedView(ivec2 view_size, const RenderSettings& settings, std::size_t start_byte, bool is_lidars = false);

  /// `packed` is a whole frame. Throws LimitError if one of the view's buffers was full.
  void unpack(std::span<const std::byte> packed, dvec3 origin_m, const Limits& limits, ViewCapture& capture) const;
  void unpack(std::span<const std::byte> packed, dvec3 origin_m, const Limits& limits, SweepCapture& capture) const;

  [[nodiscard]] bool has(Output output) const { return word_of(output) != none; }
  [[nodiscard]] uint word_of(Output output) const { return words.at(static_cast<std::size_t>(output)); }

  ivec2 size;
  std::size_t first_byte;  ///< Within its frame.
  std::size_t list_bytes;  ///< The header, the objects and their keypoints.
  std::size_t bytes;
  /// By Output: words from the first byte, or `none`.
  std::array<uint, output_specs.size()> words{};
  bool float_depth;
  bool is_sweep;  ///< A sweep has no output. Its list ends with how many returns each beam has, and they follow.
};

}  // namespace everstreet::gl
