// What the model of a vehicle tells the shader that draws seats and people behind its panes.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/vectors.hpp"

namespace everstreet {

/// A vehicle's pane has Finish::window, and its `uv` says where it lies in the cabin.
struct Cabin {
  vec3 head_m{};  ///< The driver's.
  int rows = 2;   ///< Of seats. With none behind the driver's, 0 puts a bulkhead there and 1 a window.

  static constexpr float row_m = 0.85f;

  /// `uv` is the place ahead of the driver's head and above it. So many metres of `u` more stand for each row, and of
  /// `v` for each step that the driver sits to the left.
  static constexpr float row_code_m = 32.0f;
  static constexpr float step_code_m = 8.0f;
  static constexpr float step_m = 0.05f;

  [[nodiscard]] vec2 uv_at(vec3 position_m) const {
    return {position_m.x - head_m.x + row_code_m * static_cast<float>(rows),
            position_m.z - head_m.z + step_code_m * std::round(head_m.y / step_m)};
  }
};

/// In a pose record's `materials_off`: nobody sits in this vehicle. One that is scenery is empty in any case.
inline constexpr std::uint32_t occupants_off = 16;

}  // namespace everstreet
