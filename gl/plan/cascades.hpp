// Where the sun's shadow maps lie. Their texels keep their size and their place in the world as a camera moves.
#pragma once

#include <array>

#include "gl/plan/layout.hpp"
#include "gl/plan/quality_settings.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// A cube of texels. Texels are counted from the world's origin along the sun's axes, whose last points at the sun.
struct Cascade {
  dmat3 axes{};
  double texel_m = 0.0;
  int size = 0;
  dvec3 first_texel{};       ///< Whole numbers.
  float lod_error_m = 0.0f;  ///< That a still caster may have. It does not depend on where the camera is.

  /// Where stored depth is 0. It stays there for many cubes' lengths, so that what was drawn before still fits.
  [[nodiscard]] double first_depth_texel() const;
  /// Onto the cube, for positions that are measured from `origin_m`.
  [[nodiscard]] mat4 clip_from_position(dvec3 origin_m) const;
  /// Smaller things cast no shadow in it.
  [[nodiscard]] float least_half_size_m() const { return static_cast<float>(1.5 * texel_m); }
};

using Cascades = std::array<Cascade, cascade_count>;

Cascades place_cascades(const View& view, vec3 sun_direction, const QualitySettings& quality);

}  // namespace everstreet::gl
