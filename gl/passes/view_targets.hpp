// The images that views are drawn into, with a layer for each view of a batch. Batches of one size take turns with
// them.
#pragma once

#include <array>
#include <vector>

#include "gl/driver/resources.hpp"
#include "gl/plan/layout.hpp"

namespace everstreet::gl {

struct ViewTargets {
  /// Those that are not rasterised into get their visibility and depth from a compute shader.
  ViewTargets(ivec2 view_size, int layer_count, bool is_rasterised);

  /// Software OpenGL builds a shader anew whenever the kind of texture in a unit changes, so all are bound at once.
  void bind() const;

  ivec2 size;
  int layers;
  DeviceImage visibility;
  DeviceImage depth;
  DeviceImage farthest;  ///< The depth of each tile.
  DeviceImage lit;
  DeviceImage gloss;
  DeviceImage albedo;
  std::array<DeviceImage, 2> ambient_occlusion;
  DeviceImage picture;  ///< As lit, with smooth edges.
  DeviceImage half_blurred;
  DeviceImage shrunk;   ///< Half the size.
  DeviceImage smeared;  ///< This and the next two are a quarter of the size.
  DeviceImage glare;
  DeviceImage spare;
  DeviceImage haze;  ///< An eighth of the size.
  Buffer cell_lights;
  DeviceImage cell_light_texels;
  std::vector<Object> framebuffers;
  std::vector<Object> picture_framebuffers;                         ///< The picture and the depth, for what falls.
  Object bare_framebuffer = make_framebuffer(nullptr, nullptr, 0);  ///< For silhouettes.

 private:
  [[nodiscard]] DeviceImage image(GLenum format, int divisor = 1) const {
    return DeviceImage::array(format, (size + divisor - 1) / divisor, layers);
  }
};

}  // namespace everstreet::gl
