// A frame's appearance, as the shaders read it.
#pragma once

#include "gl/layout.hpp"
#include "gl/resources.hpp"
#include "scene/frame/frame_scene.hpp"
#include "scene/light/atmosphere.hpp"
#include "scene/light/daylight.hpp"

namespace everstreet::gl {

class FrameLook {
 public:
  FrameLook();

  void update(const FrameScene& scene);
  void bind() const;

  [[nodiscard]] const LookUniforms& uniforms() const { return uniforms_; }
  /// Whether the sun is bright enough beside the sky to cast shadows.
  [[nodiscard]] bool has_sun() const { return luminance(uniforms_.sun_light) > 0.0f; }
  [[nodiscard]] bool has_lamps() const { return uniforms_.darkness > 0.0f; }
  [[nodiscard]] bool has_wet_ground() const { return uniforms_.wetness > 0.0f || uniforms_.snow_cover > 0.0f; }
  [[nodiscard]] const Weather& weather() const { return appearance_.weather; }
  [[nodiscard]] float blur_px() const { return static_cast<float>(appearance_.sensor.blur_px); }

 private:
  void upload_sky(std::vector<vec3> sky_map, float exposure) const;

  Appearance appearance_;
  std::optional<Daylight> day_;  ///< Of that appearance.
  LookUniforms uniforms_{};
  Buffer buffer_{sizeof(LookUniforms)};
  Image sky_map_{GL_RGBA16F, {sky_map_columns, sky_map_rows}};
};

}  // namespace everstreet::gl
