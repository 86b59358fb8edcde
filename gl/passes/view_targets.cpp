#include "gl/passes/view_targets.hpp"

#include "gl/passes/commands.hpp"

namespace everstreet::gl {

ViewTargets::ViewTargets(ivec2 view_size, int layer_count, bool is_rasterised)
    : size(view_size),
      layers(layer_count),
      visibility(image(GL_RG32UI)),
      depth(image(is_rasterised ? GL_DEPTH_COMPONENT32F : GL_R32F)),
      farthest(image(GL_R32F, tile_px)),
      lit(image(GL_RG32UI)),
      gloss(image(GL_RG32UI)),
      albedo(image(GL_R32UI)),
      ambient_occlusion{image(GL_R32UI, 2), image(GL_R32UI, 2)},
      picture(image(GL_RGBA16F)),
      half_blurred(image(GL_RGBA16F)),
      shrunk(image(GL_RGBA16F, 2)),
      smeared(image(GL_RGBA16F, 4)),
      glare(image(GL_RGBA16F, 4)),
      spare(image(GL_RGBA16F, 4)),
      haze(image(GL_RGBA16F, 8)),
      cell_lights(sizeof(uint) * words_per_cell * groups_for(size.x, cell_px) * groups_for(size.y, cell_px) * layers),
      cell_light_texels(DeviceImage::over(cell_lights, GL_R32UI)) {
  for (int layer = 0; layer < layers; ++layer) {
    if (is_rasterised) framebuffers.push_back(make_framebuffer(&visibility, &depth, layer));
    picture_framebuffers.push_back(make_framebuffer(&picture, is_rasterised ? &depth : nullptr, layer));
  }
  glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_WIDTH, size.x);
  glNamedFramebufferParameteri(bare_framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_HEIGHT, size.y);
}

void ViewTargets::bind() const {
  visibility.bind(unit_visibility);
  depth.bind(unit_depth);
  farthest.bind(unit_farthest);
  lit.bind(unit_lit);
  gloss.bind(unit_gloss);
  albedo.bind(unit_albedo);
  ambient_occlusion[1].bind(unit_ambient_occlusion);
  picture.bind(unit_source);
  picture.bind(unit_filtered_source);
  shrunk.bind(unit_shrunk);
  smeared.bind(unit_smeared);
  glare.bind(unit_glare);
  cell_light_texels.bind(unit_cell_lights);
  cell_lights.bind_storage(binding_cell_lights);
}

}  // namespace everstreet::gl
