// The appearance of the frames that are drawn together, as the shaders read it.
#pragma once

#include <memory>
#include <vector>

#include "gl/driver/resources.hpp"
#include "gl/plan/layout.hpp"
#include "scene/art/light/atmosphere.hpp"
#include "scene/art/light/daylight.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// All of an appearance that decides which passes run, and how. Frames that differ in it cannot share a dispatch.
struct Effects {
  bool has_sun = false;  ///< Whether it is bright enough beside the sky to cast shadows.
  bool has_lamps = false;
  bool has_wet_ground = false;
  bool has_noise = false;
  bool has_flaws = false;  ///< Whether the camera is anything but clean.
  bool has_shutter = false;
  bool has_jpeg = false;
  bool has_bonnet = false;  ///< In any view.
  float rain_mm_h = 0.0f;
  float snow_mm_h = 0.0f;
  float blur_px = 0.0f;
  float glare = 0.0f;  ///< The strength of the lamps' glare in the lens, and of their glow in fog.
  float haze = 0.0f;

  bool operator==(const Effects&) const = default;
};

class FrameLook {
 public:
  explicit FrameLook(int frames);

  /// Returns false if a frame after the first has other effects.
  bool update(const FrameScene& scene, const std::shared_ptr<const Daylight>& daylight, int frame);
  void bind() const { sky_maps_.bind(unit_sky); }

  [[nodiscard]] const LookUniforms& uniforms(int frame) const { return frames_[frame].uniforms; }
  [[nodiscard]] const CameraFlaws& flaws(int frame) const { return frames_[frame].flaws; }
  [[nodiscard]] const Effects& effects() const { return effects_; }

 private:
  struct Layer {
    LookUniforms uniforms{};
    CameraFlaws flaws;
    std::shared_ptr<const Daylight> daylight;  ///< Whose sky it holds.
  };

  void upload_sky(const Daylight& day, float exposure, int frame);

  Effects effects_;
  std::vector<Layer> frames_;
  std::vector<vec3> exposed_sky_;
  DeviceImage sky_maps_;
};

}  // namespace everstreet::gl
