#include "gl/passes/view_painter.hpp"

#include <algorithm>

#include "gl/passes/view_uniforms.hpp"

namespace everstreet::gl {
namespace {

/// A rotated grid round the centre, from which labels come.
constexpr std::array<std::array<float, 2>, 5> sample_offsets_px{
    {{0.0f, 0.0f}, {-0.2f, -0.4f}, {0.4f, -0.2f}, {0.2f, 0.4f}, {-0.4f, 0.2f}}};

}  // namespace

ViewPainter::ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings)
    : look_(look),
      quality_(quality_settings(settings.quality)),
      with_occlusion_(settings.outputs.contains(Output::occlusion)),
      finished_{settings.after_pass},
      lists_(store, settings, programs_),
      shading_(look, lists_, programs_, settings),
      developing_(look, programs_, settings) {
  for (const ivec2 size : settings.view_sizes) {
    if (std::ranges::count(targets_, size, &ViewTargets::size) > 0) continue;
    targets_.emplace_back(size, true);
    if (quality_.halves(size)) half_targets_.emplace_back((size + 1) / 2, false);
  }
}

void ViewPainter::paint(const FrameScene& scene, const View& view, const PackedView& packed) {
  const ViewTargets& targets = *std::ranges::find(targets_, packed.size, &ViewTargets::size);
  const bool with_color = packed.rgb_word != none;
  const bool with_albedo = packed.albedo_word != none;
  lists_.bind();
  targets.bind();
  shading_.bind();
  set_uniforms(scene, view, packed, 0);
  finished_("upload");
  lists_.build();
  finished_("cull and pose");
  // With no compute pass between them, one raster pass's vertices overlap the last one's pixels.
  if (with_color) shading_.draw_shadows();
  draw_visibility(targets);
  survey(targets, true);
  if (with_occlusion_) measure_silhouettes(targets);
  if (with_color) shading_.gather_lamps();
  pack_labels(packed);
  const bool halves = quality_.halves(packed.size);
  if ((with_color && !halves) || with_albedo) shading_.resolve_materials(targets, with_albedo);
  if (with_albedo) pack_albedo(packed);
  if (!with_color) return;

  shading_.prepare_sky();
  halves ? shade_halved(scene, view, packed, targets) : shade_whole(scene, view, packed, targets);
  developing_.develop(targets);
}

void ViewPainter::shade_whole(const FrameScene& scene, const View& view, const PackedView& packed,
                              const ViewTargets& targets) {
  for (int sample = 0; sample < quality_.color_samples; ++sample) {
    if (sample > 0) {
      set_uniforms(scene, view, packed, sample);
      lists_.clear_tile_jobs();
      draw_visibility(targets);
      survey(targets, false);
      shading_.resolve_materials(targets, packed.albedo_word != none);
    }
    shading_.light(targets);
    developing_.add_sample(targets);
  }
  developing_.find_glare(targets);
}

void ViewPainter::shade_halved(const FrameScene& scene, const View& view, const PackedView& packed,
                               const ViewTargets& targets) {
  const ViewTargets& half = *std::ranges::find(half_targets_, (packed.size + 1) / 2, &ViewTargets::size);
  half.visibility.bind_output(0);
  half.depth.bind_output(1);
  programs_.use("shading/halve.comp");
  dispatch_grid(half.size);
  shader_barrier();

  half.bind();
  set_uniforms(scene, view, packed, 0, true);
  lists_.clear_tile_jobs();
  survey(half, false);
  shading_.resolve_materials(half, false);
  shading_.light(half);
  developing_.find_glare(half);
  developing_.enlarge(half, targets);
  set_uniforms(scene, view, packed, 0);
}

void ViewPainter::set_uniforms(const FrameScene& scene, const View& view, const PackedView& packed, int sample,
                               bool is_halved) {
  ViewUniforms uniforms{.pass_mask = 1U << pass_camera,
                        .rgb_word = packed.rgb_word,
                        .semantic_word = packed.semantic_word,
                        .instance_word = packed.instance_word,
                        .depth_word = packed.depth_word,
                        .normal_word = packed.normal_word,
                        .flow_word = packed.flow_word,
                        .albedo_word = packed.albedo_word,
                        .keypoint_word = packed.keypoint_word,
                        .seed = view_seed(view, look_.uniforms().seed),
                        .sample_index = static_cast<uint>(sample),
                        .sample_weight = 1.0f / static_cast<float>(sample + 1)};
  set_camera(uniforms, view, scene.origin_m, {sample_offsets_px[sample][0], sample_offsets_px[sample][1]}, quality_);
  set_next_camera(uniforms, view);
  if (scene.carrier) set_headlamps(uniforms, view, *scene.carrier, look_.uniforms().exposure);
  if (packed.rgb_word != none && look_.has_sun())
    set_cascades(uniforms, view, look_.uniforms().sun_direction, quality_);
  if (is_halved) halve_pixels(uniforms);
  lists_.describe(uniforms);
  uniforms_.write_bytes(&uniforms, sizeof(uniforms));
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
}

void ViewPainter::draw_visibility(const ViewTargets& targets) {
  begin_raster(targets.framebuffer, targets.size);
  const std::array<uint, 4> sky{none, static_cast<uint>(ClassId::sky) << 16U | 0xffffU};
  glClearNamedFramebufferuiv(targets.framebuffer.name(), GL_COLOR, 0, sky.data());
  clear_depth(targets.framebuffer);
  lists_.draw(pass_camera, "");
  finished_("visibility");
}

void ViewPainter::survey(const ViewTargets& targets, bool with_tally) {
  programs_.use("labels/survey.comp", {with_tally ? "TALLY" : ""});
  dispatch_grid((targets.size + int{tile_px} - 1) / int{tile_px});
  shader_barrier();
  finished_("survey");
}

void ViewPainter::measure_silhouettes(const ViewTargets& targets) {
  begin_raster(targets.bare_framebuffer, targets.size);
  lists_.draw(pass_silhouettes, "SILHOUETTE");
  shader_barrier();
  programs_.use("labels/silhouettes.comp");
  lists_.dispatch_jobs(jobs_silhouette);
  shader_barrier();
  finished_("silhouettes");
}

void ViewPainter::pack_labels(const PackedView& packed) {
  programs_.use("labels/list_objects.comp");
  glDispatchCompute(1, 1, 1);
  shader_barrier();
  const bool float_depth = packed.float_depth && packed.depth_word != none;
  programs_.use("labels/pack_labels.comp",
                {packed.normal_word != none ? "NORMALS" : "", float_depth ? "FLOAT_DEPTH" : ""});
  dispatch_quads(packed.size);
  if (packed.flow_word != none) {
    programs_.use("labels/pack_flow.comp");
    dispatch_quads(packed.size);
  }
  if (packed.keypoint_word != none) {
    constexpr int objects_at_once = 64;
    programs_.use("labels/keypoints.comp");
    glDispatchCompute(objects_at_once, 1, 1);
  }
  shader_barrier();
  finished_("labels");
}

void ViewPainter::pack_albedo(const PackedView& packed) {
  programs_.use("labels/pack_albedo.comp");
  dispatch_quads(packed.size);
  shader_barrier();
  finished_("labels");
}

}  // namespace everstreet::gl
