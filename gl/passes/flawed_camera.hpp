// The passes from the picture's radiance to the colour image, for any camera but a clean one.
#pragma once

#include <vector>

#include "gl/passes/commands.hpp"
#include "gl/passes/frame_look.hpp"
#include "gl/passes/sensor_uniforms.hpp"
#include "gl/passes/view_targets.hpp"

namespace everstreet::gl {

class FlawedCamera {
 public:
  FlawedCamera(const Effects& effects, Dispatcher& dispatcher, PassReport finished);

  /// Writes the colour image into the packed buffer. The sensors' uniforms and the shrunk picture must be bound.
  void develop(const ViewTargets& targets);

 private:
  /// Made when a size first needs them, so that a clean camera has none.
  struct Images {
    Images(ivec2 view_size, int layers);

    ivec2 size;
    DeviceImage motion;   ///< This and the next four have a texel for each 2 x 2 pixels.
    DeviceImage swept;    ///< The motion of the nearest thing that passes.
    DeviceImage exposed;  ///< A word each of Y, Cb and Cr.
    DeviceImage luma;
    DeviceImage chroma;
    DeviceImage veil;   ///< The light that glass and lens add, and the share that they let through.
    DeviceImage flare;  ///< The picture, widely blurred.
    DeviceImage half_blurred;
  };

  const Images& images_for(const ViewTargets& targets);
  void run(const DeviceImage& result, ivec2 grid);
  void find_motion(const ViewTargets& targets, const Images& images);
  void find_veil(const Images& images);
  void expose(const ViewTargets& targets, const Images& images);
  void code(const Images& images);

  const Effects& effects_;
  Dispatcher& dispatcher_;
  PassReport finished_;
  std::vector<Images> images_;
};

}  // namespace everstreet::gl
