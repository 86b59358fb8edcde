#include "gl/passes/view_painter.hpp"

#include <algorithm>

#include "gl/passes/view_uniforms.hpp"

namespace everstreet::gl {
namespace {

/// The centre, from which labels come, and a rotated grid round it.
constexpr std::array<std::array<float, 2>, 5> sample_offsets_px{
    {{0.0f, 0.0f}, {-0.2f, -0.4f}, {0.4f, -0.2f}, {0.2f, 0.4f}, {-0.4f, 0.2f}}};

void begin_raster(const Object& framebuffer, ivec2 size) {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.name());
  glViewport(0, 0, size.x, size.y);
}

void clear_depth(const Object& framebuffer) {
  constexpr float farthest = 0.0f;
  glClearNamedFramebufferfv(framebuffer.name(), GL_DEPTH, 0, &farthest);
}

/// For the shaders that include packing.glsl.
void dispatch_quads(ivec2 size) {
  constexpr int pixels_per_group = 4 * 64;
  const int groups = (size.x * size.y + pixels_per_group - 1) / pixels_per_group;
  glDispatchCompute(jobs_per_row, (groups + jobs_per_row - 1) / jobs_per_row, 1);
}

}  // namespace

ViewPainter::ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings)
    : look_(look),
      quality_(quality_settings(settings.quality)),
      with_occlusion_(settings.outputs.contains(Output::occlusion)),
      after_pass_(settings.after_pass),
      lists_(store, settings, programs_),
      shadow_maps_(Image::array(GL_DEPTH_COMPONENT16, ivec2(quality_.shadow_size), cascade_count)) {
  for (const ivec2 size : settings.view_sizes) {
    if (std::ranges::count(targets_, size, &ViewTargets::size) == 0) targets_.emplace_back(size);
  }
  shadow_maps_.set_filter(GL_LINEAR);
  glTextureParameteri(shadow_maps_.name(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTextureParameteri(shadow_maps_.name(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
  for (int cascade = 0; cascade < std::ssize(shadow_framebuffers_); ++cascade) {
    shadow_framebuffers_[cascade] = make_framebuffer();
    glNamedFramebufferTextureLayer(shadow_framebuffers_[cascade].name(), GL_DEPTH_ATTACHMENT, shadow_maps_.name(), 0,
                                   cascade);
    glNamedFramebufferDrawBuffer(shadow_framebuffers_[cascade].name(), GL_NONE);
  }
}

void ViewPainter::paint(const View& view, dvec3 origin_m, const PackedView& packed) {
  const ViewTargets& targets = *std::ranges::find(targets_, packed.size, &ViewTargets::size);
  finished("upload");
  lists_.bind();
  set_uniforms(view, origin_m, packed, 0);
  lists_.build();
  finished("cull and pose");
  draw_visibility(targets, true);
  finished("survey");
  if (with_occlusion_) measure_silhouettes(targets);
  pack_labels(packed);
  finished("labels");
  if (packed.rgb_word == none) return;

  if (look_.has_sun()) draw_shadows();
  finished("shadows");
  for (int sample = 0; sample < quality_.color_samples; ++sample) {
    if (sample > 0) {
      set_uniforms(view, origin_m, packed, sample);
      lists_.clear_tile_jobs();
      draw_visibility(targets, false);
    }
    resolve_materials(targets);
    finished("materials");
    if (quality_.ambient_occlusion) find_ambient_occlusion(targets);
    finished("ambient occlusion");
    light(targets);
    finished("light");
    smooth_edges(targets);
    finished("edges");
  }
  develop(targets);
  finished("develop");
}

void ViewPainter::finished(std::string_view pass) const {
  if (!after_pass_) return;
  glFinish();
  after_pass_(pass);
}

void ViewPainter::set_uniforms(const View& view, dvec3 origin_m, const PackedView& packed, int sample) {
  ViewUniforms uniforms{.pass_mask = 1U << pass_camera,
                        .rgb_word = packed.rgb_word,
                        .semantic_word = packed.semantic_word,
                        .instance_word = packed.instance_word,
                        .depth_word = packed.depth_word,
                        .normal_word = packed.normal_word,
                        .sample_index = static_cast<uint>(sample),
                        .sample_weight = 1.0f / static_cast<float>(sample + 1)};
  set_camera(uniforms, view, origin_m, {sample_offsets_px[sample][0], sample_offsets_px[sample][1]}, quality_);
  if (packed.rgb_word != none && look_.has_sun())
    set_cascades(uniforms, view, look_.uniforms().sun_direction, quality_);
  lists_.describe(uniforms);
  uniforms_.write_bytes(&uniforms, sizeof(uniforms));
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
}

void ViewPainter::draw_shadows() {
  // Casters between the sun and a cascade's cube are flattened onto it.
  glEnable(GL_DEPTH_CLAMP);
  for (uint cascade = 0; cascade < cascade_count; ++cascade) {
    begin_raster(shadow_framebuffers_[cascade], shadow_maps_.size());
    clear_depth(shadow_framebuffers_[cascade]);
    lists_.draw(pass_first_cascade + cascade, "DEPTH_ONLY", false);
  }
  glDisable(GL_DEPTH_CLAMP);
}

void ViewPainter::draw_visibility(const ViewTargets& targets, bool with_tally) {
  begin_raster(targets.framebuffer, targets.size);
  const std::array<uint, 4> sky{none, static_cast<uint>(ClassId::sky) << 16U | 0xffffU};
  glClearNamedFramebufferuiv(targets.framebuffer.name(), GL_COLOR, 0, sky.data());
  clear_depth(targets.framebuffer);
  lists_.draw(pass_camera, "", true);
  finished("visibility");

  targets.visibility.bind(unit_visibility);
  targets.depth.bind(unit_depth);
  programs_.use("labels/survey.comp", {with_tally ? "TALLY" : ""});
  dispatch_grid((targets.size + int{tile_px} - 1) / int{tile_px});
  shader_barrier();
}

void ViewPainter::measure_silhouettes(const ViewTargets& targets) {
  begin_raster(targets.bare_framebuffer, targets.size);
  lists_.draw(pass_silhouettes, "SILHOUETTE", true);
  shader_barrier();
  programs_.use("labels/silhouettes.comp");
  lists_.dispatch_jobs(jobs_silhouette);
  shader_barrier();
}

void ViewPainter::pack_labels(const PackedView& packed) {
  programs_.use("labels/list_objects.comp");
  glDispatchCompute(1, 1, 1);
  shader_barrier();
  programs_.use("labels/pack_labels.comp", {packed.normal_word != none ? "NORMALS" : ""});
  dispatch_quads(packed.size);
  shader_barrier();
}

void ViewPainter::resolve_materials(const ViewTargets& targets) {
  targets.surfaces.bind_output(0);
  targets.edges.bind_output(1);
  programs_.use("shading/material.comp");
  lists_.dispatch_jobs(jobs_solid);
  shader_barrier();
  targets.surfaces.bind(unit_surfaces);
}

void ViewPainter::find_ambient_occlusion(const ViewTargets& targets) {
  for (const bool blur : {false, true}) {
    const Image& result = targets.ambient_occlusion[blur ? 1 : 0];
    result.bind_output(0);
    programs_.use("shading/ambient_occlusion.comp", {blur ? "BLUR" : ""});
    dispatch_grid(result.size());
    shader_barrier();
    result.bind(unit_ambient_occlusion);
  }
}

void ViewPainter::light(const ViewTargets& targets) {
  shadow_maps_.bind(unit_shadows);
  targets.radiance[0].bind_output(0);
  programs_.use("shading/sky.comp");
  lists_.dispatch_jobs(jobs_sky);
  programs_.use("shading/light.comp", {quality_.ambient_occlusion ? "AMBIENT_OCCLUSION" : ""});
  lists_.dispatch_jobs(jobs_solid);
  shader_barrier();
}

void ViewPainter::smooth_edges(const ViewTargets& targets) {
  targets.edges.bind(unit_edges);
  targets.radiance[0].bind(unit_source);
  targets.radiance[1].bind_output(0, GL_READ_WRITE);
  programs_.use("camera/smooth_edges.comp", {quality_.color_samples > 1 ? "ACCUMULATE" : ""});
  dispatch_grid(targets.size);
  shader_barrier();
}

void ViewPainter::develop(const ViewTargets& targets) {
  targets.radiance[1].bind(unit_source);
  programs_.use("camera/develop.comp");
  dispatch_quads(targets.size);
  shader_barrier();
}

}  // namespace everstreet::gl
