// What each quality level stands for.
#pragma once

#include "core/vectors.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet::gl {

struct QualitySettings {
  float lod_error_px;  ///< The detail that a LOD may leave out.
  int shadow_size;
  bool ambient_occlusion;
  bool traces_mirrors;  ///< Whether dry paint and glass mirror the picture itself. Water always does.
  int color_samples;
  bool may_halve = false;

  /// Whether colour is shaded for one pixel in four. A small picture has none to spare.
  [[nodiscard]] constexpr bool halves(ivec2 size) const { return may_halve && size.x >= 400 && size.y >= 400; }
};

constexpr QualitySettings quality_settings(Quality quality) {
  switch (quality) {
    case Quality::fast: return {2.5f, 512, false, false, 1, true};
    case Quality::high: return {0.6f, 2048, true, true, 5};
    default: return {1.0f, 1024, true, true, 1};
  }
}

}  // namespace everstreet::gl
