#include "gl/passes/shading.hpp"

#include "gl/passes/blur.hpp"

namespace everstreet::gl {

Shading::Shading(const FrameLook& look, const DrawLists& lists, Programs& programs, const RenderSettings& settings)
    : look_(look),
      lists_(lists),
      programs_(programs),
      quality_(quality_settings(settings.quality)),
      finished_{settings.after_pass},
      shadow_maps_(Image::array(GL_DEPTH_COMPONENT32F, ivec2(quality_.shadow_size), cascade_count)),
      lamps_(settings.limits.lamps * sizeof(PackedLight)),
      lamp_texels_(Image::over(lamps_, GL_RGBA32F)) {
  for (int cascade = 0; cascade < std::ssize(shadow_framebuffers_); ++cascade) {
    shadow_framebuffers_[cascade] = make_framebuffer();
    glNamedFramebufferTextureLayer(shadow_framebuffers_[cascade].name(), GL_DEPTH_ATTACHMENT, shadow_maps_.name(), 0,
                                   cascade);
    glNamedFramebufferDrawBuffer(shadow_framebuffers_[cascade].name(), GL_NONE);
  }
  whole_sky_.set_filter(GL_LINEAR);
}

void Shading::bind() const {
  shadow_maps_.bind(unit_shadows);
  whole_sky_.bind(unit_whole_sky);
  lamp_texels_.bind(unit_lights);
  lamps_.bind_storage(binding_lights);
}

void Shading::gather_lamps() {
  if (!look_.has_lamps()) return;
  programs_.use("shading/gather_lamps.comp");
  glDispatchCompute(1, 1, 1);
  shader_barrier();
  finished_("lamps");
}

void Shading::prepare_sky() {
  whole_sky_.bind_output(0);
  programs_.use("shading/whole_sky.comp");
  dispatch_grid(whole_sky_.size());
  finished_("sky");
}

void Shading::draw_shadows() {
  if (!look_.has_sun()) return;
  // Casters between the sun and a cascade's cube are flattened onto it.
  glEnable(GL_DEPTH_CLAMP);
  glFrontFace(GL_CCW);  // Its rows, unlike a camera's, run upwards.
  for (uint cascade = 0; cascade < cascade_count; ++cascade) {
    begin_raster(shadow_framebuffers_[cascade], shadow_maps_.size());
    clear_depth(shadow_framebuffers_[cascade]);
    lists_.draw(pass_first_cascade + cascade, "DEPTH_ONLY");
  }
  glFrontFace(GL_CW);
  glDisable(GL_DEPTH_CLAMP);
  finished_("shadows");
}

void Shading::resolve_materials(const ViewTargets& targets, bool with_albedo) {
  targets.surfaces.bind_output(0);
  targets.edges.bind_output(1);
  targets.albedo.bind_output(2);
  for (const auto& [list, kind] : {std::pair{jobs_plain, ""}, {jobs_road, "ROAD"}, {jobs_window, "WINDOW"}}) {
    programs_.use("shading/material.comp",
                  {kind, look_.has_wet_ground() ? "WEATHER" : "", with_albedo ? "ALBEDO" : ""});
    lists_.dispatch_jobs(list);
  }
  shader_barrier();
  finished_("materials");
}

void Shading::find_ambient_occlusion(const ViewTargets& targets) {
  for (const bool blurs : {false, true}) {
    const Image& result = targets.ambient_occlusion[blurs ? 1 : 0];
    result.bind_output(0);
    programs_.use("shading/ambient_occlusion.comp", {blurs ? "BLUR" : ""});
    dispatch_grid(result.size());
    shader_barrier();
    result.bind(unit_ambient_occlusion);
  }
  finished_("ambient occlusion");
}

void Shading::light(const ViewTargets& targets) {
  if (quality_.ambient_occlusion) find_ambient_occlusion(targets);
  if (look_.has_lamps()) {
    programs_.use("shading/bin_lamps.comp");
    dispatch_grid((targets.size + int{cell_px} - 1) / int{cell_px});
    shader_barrier();
    finished_("lamps");
  }
  targets.radiance[0].bind_output(0);
  targets.edges.bind_output(1);
  programs_.use("shading/sky.comp");
  lists_.dispatch_jobs(jobs_sky);
  finished_("sky");
  programs_.use("shading/light.comp", {quality_.ambient_occlusion ? "AMBIENT_OCCLUSION" : "",
                                       look_.has_sun() ? "SUN" : "", look_.has_lamps() ? "LAMPS" : ""});
  lists_.dispatch_jobs(jobs_solid);
  shader_barrier();
  finished_("light");
  add_reflections(targets);
}

void Shading::add_reflections(const ViewTargets& targets) {
  const bool is_wet = look_.has_wet_ground();
  const bool traces = quality_.traces_mirrors || is_wet;
  const bool has_drops = look_.uniforms().rain > 0.0f;
  if (traces || has_drops || look_.has_lamps()) shrink(programs_, targets.radiance[0], targets.shrunk);
  if (is_wet || has_drops) {
    const auto height_px = static_cast<float>(targets.spare.size().y);
    blur(programs_, targets.shrunk, targets.spare, {.axis = {1, 0}, .sigma_px = 0.012f * height_px});
    blur(programs_, targets.spare, targets.smeared, {.axis = {0, 1}, .sigma_px = 0.05f * height_px, .core = 0.15f});
  }
  finished_("shrink");
  targets.radiance[0].bind_output(0, GL_READ_WRITE);
  programs_.use("shading/mirror.comp", {traces ? "TRACE" : "", is_wet ? "WET" : ""});
  lists_.dispatch_jobs(is_wet ? jobs_solid : jobs_glossy);
  shader_barrier();
  finished_("reflections");
}

}  // namespace everstreet::gl
