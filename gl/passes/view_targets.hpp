// The images that a view is drawn into. Views of one size take turns with the same ones.
#pragma once

#include <array>

#include "gl/resources.hpp"

namespace everstreet::gl {

struct ViewTargets {
  explicit ViewTargets(ivec2 view_size)
      : size(view_size),
        visibility(GL_RG32UI, size),
        depth(GL_DEPTH_COMPONENT32F, size),
        surfaces(GL_RGBA32UI, size),
        edges(GL_RGBA8, size),
        ambient_occlusion{Image(GL_R32UI, (size + 1) / 2), Image(GL_R32UI, (size + 1) / 2)},
        radiance{Image(GL_RGBA16F, size), Image(GL_RGBA16F, size)} {
    glNamedFramebufferTexture(framebuffer.name(), GL_COLOR_ATTACHMENT0, visibility.name(), 0);
    glNamedFramebufferTexture(framebuffer.name(), GL_DEPTH_ATTACHMENT, depth.name(), 0);
    glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_WIDTH, size.x);
    glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_HEIGHT, size.y);
  }

  ivec2 size;
  Image visibility;
  Image depth;
  Image surfaces;
  Image edges;
  std::array<Image, 2> ambient_occlusion;
  std::array<Image, 2> radiance;
  Object framebuffer = make_framebuffer();
  Object bare_framebuffer = make_framebuffer();  ///< Without attachments, for silhouettes.
};

}  // namespace everstreet::gl
