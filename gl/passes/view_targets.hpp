// The images that a view is drawn into. Views of one size take turns with the same ones.
#pragma once

#include <array>

#include "gl/layout.hpp"
#include "gl/resources.hpp"

namespace everstreet::gl {

struct ViewTargets {
  /// Those that are not rasterised into get their visibility and depth from a compute shader.
  ViewTargets(ivec2 view_size, bool is_rasterised);

  /// Software OpenGL builds a shader anew whenever the kind of texture in a unit changes, so all are bound at once.
  void bind() const;

  ivec2 size;
  Image visibility;
  Image depth;
  Image surfaces;
  Image edges;
  Image albedo;
  std::array<Image, 2> ambient_occlusion;
  std::array<Image, 2> radiance;  ///< As lit, and with smooth edges.
  Image shrunk;                   ///< Half the size.
  Image smeared;                  ///< This and the next two are a quarter of the size.
  Image glare;
  Image spare;
  Image haze;  ///< An eighth of the size.
  Buffer cell_lights;
  Image cell_light_texels;
  Object framebuffer = make_framebuffer();
  Object bare_framebuffer = make_framebuffer();     ///< Without attachments, for silhouettes.
  Object picture_framebuffer = make_framebuffer();  ///< The smoothed radiance and the depth, for what falls.
};

}  // namespace everstreet::gl
