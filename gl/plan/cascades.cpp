#include "gl/plan/cascades.hpp"

#include <algorithm>

namespace everstreet::gl {
namespace {

/// The angle from the optical axis to the image's farthest corner.
double half_diagonal_rad(const Lens& lens) {
  if (!lens.is_plain()) return field_of(lens).widest_rad;
  const dvec2 corner{(std::max(lens.cx, lens.width - 1 - lens.cx) + 0.5) / lens.fx,
                     (std::max(lens.cy, lens.height - 1 - lens.cy) + 0.5) / lens.fy};
  return math::atan2(glm::length(corner), 1.0);
}

}  // namespace

double Cascade::first_depth_texel() const {
  const double step = double{shadow_depth_texels} - size;
  return step * std::floor(first_texel.z / step);
}

mat4 Cascade::clip_from_position(dvec3 origin_m) const {
  const double radius_m = 0.5 * size * texel_m;
  const dvec3 center_m = (first_texel + 0.5 * size) * texel_m - origin_m * axes;
  const dmat4 rows{dvec4(axes[0], -center_m.x) / radius_m, dvec4(axes[1], -center_m.y) / radius_m,
                   dvec4(axes[2], radius_m - center_m.z) / (2.0 * radius_m), dvec4(0, 0, 0, 1)};
  return mat4(glm::transpose(rows));
}

Cascades place_cascades(const View& view, vec3 sun_direction, const QualitySettings& quality) {
  constexpr std::array<double, cascade_count> reaches_m{17.0, 58.0, 230.0};
  constexpr double nearest_share = 0.3;  // Of its reach. The cascade before it serves what is nearer.
  const dvec3 camera_m(view.world_from_camera[3]);
  const dvec3 sun = glm::normalize(dvec3(sun_direction));
  const dvec3 across = glm::normalize(glm::cross(std::abs(sun.z) < 0.999 ? dvec3(0, 0, 1) : dvec3(0, 1, 0), sun));
  const dmat3 axes{across, glm::cross(sun, across), sun};
  // From high up nothing is near, so the cascades grow, in steps so that they stay still between them.
  double growth = 1.0;
  while (camera_m.z - view.ground.height_m > 10.0 * growth) growth *= 1.5;

  const double half_angle_rad = std::min(half_diagonal_rad(view.lens), 0.5 * math::pi_double);
  const double cosine = math::cos(half_angle_rad);
  const bool is_wide = half_angle_rad > math::pi_double / 4.0;
  const double error_share =
      std::min(quality.lod_error_px / std::max(view.lens.fx, view.lens.fy), double{most_lod_error_share});
  Cascades cascades;
  for (uint index = 0; index < cascade_count; ++index) {
    // The smallest sphere round the cone of sight, out to the cascade's reach.
    const double reach_m = growth * reaches_m[index];
    const double ahead_m = is_wide ? reach_m * cosine : reach_m / (2.0 * cosine);
    const double radius_m = is_wide ? reach_m * math::sin(half_angle_rad) : ahead_m;
    const dvec3 center_m = camera_m + ahead_m * dvec3(view.world_from_camera[2]);
    const double texel_m = 2.0 * radius_m / quality.shadow_size;
    cascades[index] = {axes, texel_m, quality.shadow_size,
                       glm::floor(center_m * axes / texel_m) - 0.5 * quality.shadow_size,
                       static_cast<float>(std::max(1.6 * texel_m, error_share * nearest_share * reach_m))};
  }
  return cascades;
}

}  // namespace everstreet::gl
