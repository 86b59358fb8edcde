#include "gl/passes/view_uniforms.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/random.hpp"
#include "gl/store/packed_models.hpp"

namespace everstreet::gl {
namespace {

constexpr double near_plane_m = 0.05;

CameraModel shader_camera(dvec2 focal_px, dvec2 center_px) { return {focal_px, center_px, 1.0 / focal_px}; }

/// For culling only: the rows of a frustum that holds all that a lens sees, or of one that holds everything.
dmat4 rows_round(const LensField& field, const dmat3& axes) {
  if (!field.has_sides) return {dvec4(0.0), dvec4(0.0), dvec4(0.0), dvec4(0, 0, 0, 1)};
  const dvec2 middle = 0.5 * (field.low + field.high);
  const dvec2 scale = 2.0 / (field.high - field.low);
  return {dvec4(scale.x * (axes[0] - middle.x * axes[2]), 0.0), dvec4(scale.y * (axes[1] - middle.y * axes[2]), 0.0),
          dvec4(0.0), dvec4(axes[2], 0.0)};
}

}  // namespace

void set_camera(ViewUniforms& uniforms, const View& view, dvec3 origin_m, vec2 offset_px,
                const QualitySettings& quality) {
  const Lens& lens = view.lens;
  const dmat3 axes(view.world_from_camera);
  const dvec3 camera_m(view.world_from_camera[3]);
  const dvec2 center_px = dvec2(lens.cx, lens.cy) - dvec2(offset_px);
  const dvec2 size(lens.width, lens.height);

  // Rows run down the framebuffer as they do in the image, and depth is the near plane's distance over a point's.
  const dvec2 shift = 2.0 * (center_px + 0.5) / size - 1.0;
  dmat4 rows{dvec4(2.0 * lens.fx / size.x * axes[0] + shift.x * axes[2], 0.0),
             dvec4(2.0 * lens.fy / size.y * axes[1] + shift.y * axes[2], 0.0), dvec4(0, 0, 0, near_plane_m),
             dvec4(axes[2], 0.0)};
  if (!lens.is_plain()) rows = rows_round(field_of(lens), axes);
  uniforms.pixel_rad = static_cast<float>(1.0 / std::max(lens.fx, lens.fy));
  for (const uint pass : {pass_camera, pass_small, pass_silhouettes}) {
    uniforms.clip_from_position[pass] = mat4(glm::transpose(rows));
    uniforms.pass_detail[pass] = {0.0f, quality.lod_error_px * uniforms.pixel_rad, -1.0f, 0.0f};
  }
  uniforms.camera_m = camera_m - origin_m;
  uniforms.near_m = near_plane_m;
  uniforms.camera = shader_camera({lens.fx, lens.fy}, center_px);
  uniforms.camera_right = axes[0];
  uniforms.camera_down = axes[1];
  uniforms.camera_forward = axes[2];
  uniforms.wrapped_camera_m = dvec3(glm::mod(dvec2(camera_m), double{pattern_period_m}), camera_m.z);
  uniforms.ground = vec4(-view.ground.slope, 1.0f, camera_m.z - view.ground.height_m);
  uniforms.size = {lens.width, lens.height};
  uniforms.pixel_uv = 1.0f / vec2(uniforms.size);
}

void halve_pixels(ViewUniforms& uniforms) {
  uniforms.camera = shader_camera(0.5f * uniforms.camera.focal_px, 0.5f * (uniforms.camera.center_px - 0.5f));
  uniforms.pixel_rad *= 2.0f;
  uniforms.size = (uniforms.size + 1) / 2;
  uniforms.pixel_uv = 1.0f / vec2(uniforms.size);
}

void set_next_camera(ViewUniforms& uniforms, const View& view) {
  uniforms.lasting_flags = !view.next ? none : view.next->is_repopulated ? model_is_ground : 0;
  if (!view.next) return;
  const Lens& lens = view.next->lens;
  const dmat3 axes(view.next->world_from_camera);
  const dvec3 shift_m(view.next->world_from_camera[3] - view.world_from_camera[3]);
  const auto row = [&](dvec3 direction) { return dvec4(direction, -glm::dot(direction, shift_m)); };
  uniforms.next_camera = shader_camera({lens.fx, lens.fy}, {lens.cx, lens.cy});
  uniforms.next_camera_from_position =
      mat4(glm::transpose(dmat4{row(axes[0]), row(axes[1]), row(axes[2]), dvec4(0.0)}));
}

void set_headlamps(ViewUniforms& uniforms, const View& view, const Carrier& carrier, float exposure) {
  for (const int side : {0, 1}) {
    const dvec4 lamp_m = carrier.world_from_ego * dvec4(2.1, side == 0 ? 0.65 : -0.65, 0.68, 1.0);
    uniforms.ego_lights[side] =
        packed_light({.lamp = Lamp::head,
                      .position_m = lamp_m - view.world_from_camera[3],
                      .direction = carrier.world_from_ego * glm::normalize(dvec4(1, 0, -0.1, 0)),
                      .color = vec3(1.0f, 0.95f, 0.85f) * exposure / math::pi,
                      .intensity_cd = 6000.0f,
                      .half_angle_deg = 44.0f});
  }
}

uint view_seed(const View& view, uint frame_seed) {
  const dmat4& pose = view.world_from_camera;
  const auto bits = [](dvec4 vector) {
    return std::bit_cast<std::uint64_t>(glm::dot(vector, dvec4(1.0, 1.7, 2.9, 0.0)));
  };
  return Random(bits(pose[3]) + frame_seed, "sensor", bits(pose[2])).bits();
}

void set_cascades(ViewUniforms& uniforms, const Cascades& cascades, dvec3 camera_m) {
  for (int index = 0; const Cascade& cascade : cascades) {
    const uint pass = pass_first_cascade + index;
    const auto texel_m = static_cast<float>(cascade.texel_m);
    uniforms.clip_from_position[pass] = cascade.clip_from_position(camera_m);
    uniforms.pass_detail[pass] = {cascade.lod_error_m, uniforms.pass_detail[pass_camera].y, cascade.least_half_size_m(),
                                  texel_m};
    uniforms.shadow_depths[index++] =
        static_cast<float>(cascade.first_texel.z - cascade.first_depth_texel()) / shadow_depth_texels;
    uniforms.shadow_depths.w = static_cast<float>(cascade.size) / shadow_depth_texels;
    uniforms.pass_mask |= 1U << pass;
  }
}

}  // namespace everstreet::gl
