#include "gl/passes/view_targets.hpp"

#include "gl/passes/commands.hpp"

namespace everstreet::gl {
namespace {

Image radiance_image(ivec2 view_size, int divisor) {
  Image image(GL_RGBA16F, (view_size + divisor - 1) / divisor);
  image.set_filter(GL_LINEAR);
  return image;
}

}  // namespace

ViewTargets::ViewTargets(ivec2 view_size, bool is_rasterised)
    : size(view_size),
      visibility(Image::rectangle(GL_RG32UI, size)),
      depth(Image::rectangle(is_rasterised ? GL_DEPTH_COMPONENT32F : GL_R32F, size)),
      surfaces(Image::rectangle(GL_RGBA32UI, size)),
      edges(Image::rectangle(GL_RGBA8, size)),
      albedo(GL_RGBA8, size),
      ambient_occlusion{Image::rectangle(GL_R32UI, (size + 1) / 2), Image::rectangle(GL_R32UI, (size + 1) / 2)},
      radiance{radiance_image(size, 1), radiance_image(size, 1)},
      shrunk(radiance_image(size, 2)),
      smeared(radiance_image(size, 4)),
      glare(radiance_image(size, 4)),
      spare(radiance_image(size, 4)),
      haze(radiance_image(size, 8)),
      cell_lights(sizeof(uint) * words_per_cell * groups_for(size.x, cell_px) * groups_for(size.y, cell_px)),
      cell_light_texels(Image::over(cell_lights, GL_R32UI)) {
  if (!is_rasterised) return;
  glNamedFramebufferTexture(framebuffer.name(), GL_COLOR_ATTACHMENT0, visibility.name(), 0);
  glNamedFramebufferTexture(framebuffer.name(), GL_DEPTH_ATTACHMENT, depth.name(), 0);
  glNamedFramebufferTexture(picture_framebuffer.name(), GL_COLOR_ATTACHMENT0, radiance[1].name(), 0);
  glNamedFramebufferTexture(picture_framebuffer.name(), GL_DEPTH_ATTACHMENT, depth.name(), 0);
  glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_WIDTH, size.x);
  glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_HEIGHT, size.y);
}

void ViewTargets::bind() const {
  visibility.bind(unit_visibility);
  depth.bind(unit_depth);
  surfaces.bind(unit_surfaces);
  edges.bind(unit_edges);
  albedo.bind(unit_albedo);
  ambient_occlusion[1].bind(unit_ambient_occlusion);
  radiance[0].bind(unit_source);
  shrunk.bind(unit_shrunk);
  smeared.bind(unit_smeared);
  glare.bind(unit_glare);
  cell_light_texels.bind(unit_cell_lights);
  cell_lights.bind_storage(binding_cell_lights);
}

}  // namespace everstreet::gl
