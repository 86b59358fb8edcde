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
  Image visibility;
  Image depth;
  Image farthest;  ///< The depth of each tile.
  Image lit;
  Image gloss;
  Image albedo;
  std::array<Image, 2> ambient_occlusion;
  Image picture;  ///< As lit, with smooth edges.
  Image half_blurred;
  Image shrunk;   ///< Half the size.
  Image smeared;  ///< This and the next two are a quarter of the size.
  Image glare;
  Image spare;
  Image haze;  ///< An eighth of the size.
  Buffer cell_lights;
  Image cell_light_texels;
  std::vector<Object> framebuffers;
  std::vector<Object> picture_framebuffers;                         ///< The picture and the depth, for what falls.
  Object bare_framebuffer = make_framebuffer(nullptr, nullptr, 0);  ///< For silhouettes.

 private:
  [[nodiscard]] Image image(GLenum format, int divisor = 1) const {
    return Image::array(format, (size + divisor - 1) / divisor, layers);
  }
};

}  // namespace everstreet::gl
