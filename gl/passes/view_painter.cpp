#include "gl/passes/view_painter.hpp"

#include <algorithm>

#include "gl/passes/view_uniforms.hpp"

namespace everstreet::gl {
namespace {

/// A rotated grid round the centre, from which labels come.
constexpr std::array<std::array<float, 2>, 5> sample_offsets_px{
    {{0.0f, 0.0f}, {-0.2f, -0.4f}, {0.4f, -0.2f}, {0.2f, 0.4f}, {-0.4f, 0.2f}}};

}  // namespace

ViewPainter::ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings,
                         const Batch& batch)
    : look_(look),
      quality_(quality_settings(settings.quality)),
      limits_(settings.limits),
      batch_views_at_most_(batch.views),
      with_occlusion_(settings.outputs.contains(Output::occlusion)),
      finished_{settings.after_pass},
      dispatcher_(batch.is_wide),
      lists_(store, settings, dispatcher_, batch.views),
      shadow_maps_(lists_, dispatcher_, quality_.shadow_size, batch.views),
      shading_(look.effects(), lists_, dispatcher_, settings, batch.views),
      developing_(look.effects(), dispatcher_, settings) {
  for (const ivec2 size : settings.view_sizes) {
    if (std::ranges::count(targets_, size, &ViewTargets::size) > 0) continue;
    const int layers =
        std::min(batch.views, batch.frames * static_cast<int>(std::ranges::count(settings.view_sizes, size)));
    targets_.emplace_back(size, layers, true);
    if (quality_.halves(size)) half_targets_.emplace_back((size + 1) / 2, layers, false);
  }
  glSamplerParameteri(linear_sampler_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(linear_sampler_.name(), axis, GL_CLAMP_TO_EDGE);
}

const ViewTargets& ViewPainter::cast_targets(ivec2 size) {
  if (!caster_) caster_.emplace(lists_.store(), dispatcher_, limits_, batch_views_at_most_);
  const auto found = std::ranges::find(cast_targets_, size, &ViewTargets::size);
  if (found != cast_targets_.end()) return *found;
  return cast_targets_.emplace_back(size, std::ranges::find(targets_, size, &ViewTargets::size)->layers, false);
}

void ViewPainter::paint(std::span<const BatchView> batch_views, const Buffer& packed, DrawnLists drawn) {
  const PackedView& layout = *batch_views[0].packed;
  dispatcher_.set_lens(!batch_views[0].view.lens.is_plain());
  const ViewTargets& targets = dispatcher_.has_lens() ? cast_targets(layout.size)
                                                      : *std::ranges::find(targets_, layout.size, &ViewTargets::size);
  const bool with_color = layout.has(Output::rgb);
  const bool with_albedo = layout.has(Output::albedo);
  batch_views_ = batch_views;
  drawn_ = drawn;
  dispatcher_.set_views(batch_views.size());
  bind(targets, packed);
  for (int index = 0; const BatchView& own : batch_views)
    developing_.describe(index++, own.view, look_.flaws(own.frame), look_.uniforms(own.frame));
  set_uniforms(0);
  finished_("upload");
  lists_.build(std::span(uniforms_).first(batch_views.size()));
  finished_("cull and pose");
  draw_visibility(targets, pass_camera);
  lists_.build_rest(targets, drawn == DrawnLists::unhidden);
  finished_("cull and pose");
  // With no compute pass between them, one raster pass's vertices overlap the last one's pixels.
  draw_visibility(targets, pass_small);
  if (with_color && look_.effects().has_sun) draw_shadows();
  if (layout.is_sweep) return take_sweep(targets);
  developing_.mark_bonnet(targets);
  survey(targets, true);
  if (with_occlusion_) measure_silhouettes(targets);
  if (with_color) shading_.gather_lamps();
  pack_labels(layout);
  const bool halves = quality_.halves(layout.size);
  const bool lights_all = with_color && !halves;
  if (with_albedo && !lights_all) {
    shading_.find_albedo(targets);
    pack_albedo(layout);
  }
  if (with_color) {
    shading_.prepare_sky();
    halves ? shade_halved(targets) : shade_whole(targets, layout);
    developing_.develop(targets, halves);
  }
  // For the read-back, and for the next batch's uploads.
  dispatcher_.settle();
}

void ViewPainter::bind(const ViewTargets& targets, const Buffer& packed) const {
  lists_.bind();
  targets.bind();
  shadow_maps_.bind();
  shading_.bind();
  for (const uint unit : {unit_filtered_source, unit_shrunk, unit_smeared, unit_glare})
    glBindSampler(unit, linear_sampler_.name());
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, view_block_.name());
  glBindBufferBase(GL_UNIFORM_BUFFER, 1, look_block_.name());
  view_block_.bind_storage(binding_view);
  look_block_.bind_storage(binding_look);

  std::array<LookUniforms, max_batch> looks{};
  for (std::size_t index = 0; index < batch_views_.size(); ++index) {
    looks.at(index) = look_.uniforms(batch_views_[index].frame);
    packed.zero(batch_views_[index].first_byte, batch_views_[index].packed->list_bytes);
  }
  look_block_.write(std::span(looks).first(batch_views_.size()));
  const std::size_t first = batch_views_.front().first_byte;
  const std::size_t end = batch_views_.back().first_byte + batch_views_.back().packed->bytes;
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding_packed, packed.name(), static_cast<GLintptr>(first),
                    static_cast<GLsizeiptr>(end - first));
}

void ViewPainter::shade_whole(const ViewTargets& targets, const PackedView& layout) {
  for (int sample = 0; sample < quality_.color_samples; ++sample) {
    if (sample > 0) {
      set_uniforms(sample);
      lists_.clear_tile_jobs();
      for (const uint pass : {pass_camera, pass_small}) draw_visibility(targets, pass);
      developing_.mark_bonnet(targets);
      survey(targets, false);
    }
    const bool with_albedo = layout.has(Output::albedo) && sample == 0;
    shading_.light(targets, with_albedo);
    if (with_albedo) pack_albedo(layout);
    developing_.add_sample(targets);
  }
  developing_.find_glare(targets);
}

void ViewPainter::shade_halved(const ViewTargets& targets) {
  // Whole sizes that differ by a pixel have the same half, and each has targets of its own.
  const ViewTargets& half =
      half_targets_[std::count_if(targets_.begin(), std::ranges::find(targets_, targets.size, &ViewTargets::size),
                                  [&](const ViewTargets& other) { return quality_.halves(other.size); })];
  half.visibility.bind_output(0);
  half.depth.bind_output(1);
  dispatcher_.use("shading/halve.comp");
  dispatcher_.run_grid(half.size);

  half.bind();
  set_uniforms(0, true);
  lists_.clear_tile_jobs();
  survey(half, false);
  shading_.light(half, false);
  developing_.find_glare(half);
  developing_.enlarge(half, targets);
  if (dispatcher_.has_lens()) targets.depth.bind(unit_depth);
  set_uniforms(0);
}

ViewUniforms ViewPainter::uniforms_of(const BatchView& batch_view, int sample) const {
  const LookUniforms& look = look_.uniforms(batch_view.frame);
  const PackedView& packed = *batch_view.packed;
  const auto first_word = static_cast<uint>((batch_view.first_byte - batch_views_[0].first_byte) / 4);
  const auto word = [&](uint offset) { return offset == none ? none : first_word + offset; };
  ViewUniforms uniforms{.pass_mask = 1U << pass_camera,
                        .seed = view_seed(batch_view.view, look.seed),
                        .sample_index = static_cast<uint>(sample),
                        .sample_weight = 1.0f / static_cast<float>(sample + 1),
                        .header_word = first_word,
                        .frame = static_cast<uint>(batch_view.frame)};
  for (uint output = 0; output < packed.words.size(); ++output) {
    uniforms.output_words[output / 4][output % 4] = word(packed.words.at(output));
  }
  const View& view = batch_view.view;
  set_camera(uniforms, view, batch_view.origin_m, {sample_offsets_px[sample][0], sample_offsets_px[sample][1]},
             quality_);
  set_next_camera(uniforms, view);
  if (batch_view.carrier) set_headlamps(uniforms, view, *batch_view.carrier, look.exposure);
  if (packed.has(Output::rgb) && look_.effects().has_sun)
    set_cascades(uniforms, cascades_of(batch_view), view.world_from_camera[3]);
  uniforms.lists_still_casters = drawn_ == DrawnLists::all_and_still_casters ? 1 : 0;
  lists_.describe(uniforms);
  return uniforms;
}

Cascades ViewPainter::cascades_of(const BatchView& batch_view) const {
  return place_cascades(batch_view.view, look_.uniforms(batch_view.frame).sun_direction, quality_);
}

void ViewPainter::set_uniforms(int sample, bool is_halved) {
  for (std::size_t index = 0; index < batch_views_.size(); ++index) {
    uniforms_.at(index) = uniforms_of(batch_views_[index], sample);
    if (is_halved) halve_pixels(uniforms_.at(index));
  }
  view_block_.write(std::span(uniforms_).first(batch_views_.size()));
  if (!dispatcher_.has_lens()) return;
  for (std::size_t index = 0; index < batch_views_.size(); ++index) {
    const BatchView& one = batch_views_[index];
    caster_->set_view(index, one.view, one.weather);
  }
  caster_->aim(std::span(uniforms_).first(batch_views_.size()), cast_targets(batch_views_[0].packed->size).layers);
}

void ViewPainter::draw_visibility(const ViewTargets& targets, uint pass) {
  if (dispatcher_.has_lens()) {
    caster_->cast(targets, pass);
    return finished_("visibility");
  }
  const std::array<uint, 4> sky{none, static_cast<uint>(ClassId::sky) << instance_bits | no_instance};
  for (uint view = 0; view < dispatcher_.views(); ++view) {
    const Object& framebuffer = targets.framebuffers[view];
    begin_raster(framebuffer, targets.size);
    if (pass == pass_camera) {
      glClearNamedFramebufferuiv(framebuffer.name(), GL_COLOR, 0, sky.data());
      clear_depth(framebuffer);
    }
    lists_.draw(view, pass, "", uniforms_.at(view).clip_from_position[pass]);
  }
  finished_("visibility");
}

void ViewPainter::draw_shadows() {
  std::array<ShadowedView, max_batch> views;
  for (std::size_t index = 0; const BatchView& own : batch_views_) {
    views.at(index) = {own.sensor, own.view.world_from_camera[3], cascades_of(own), &uniforms_.at(index)};
    ++index;
  }
  shadow_maps_.draw(std::span(views).first(batch_views_.size()));
  finished_("shadows");
}

void ViewPainter::survey(const ViewTargets& targets, bool with_tally) {
  dispatcher_.use("labels/survey.comp", {with_tally ? "TALLY" : ""});
  dispatcher_.run_grid((targets.size + int{tile_px} - 1) / int{tile_px});
  if (with_tally) {
    dispatcher_.use("labels/posed_boxes.comp");
    lists_.dispatch_jobs(jobs_box);
  }
  finished_("survey");
}

void ViewPainter::measure_silhouettes(const ViewTargets& targets) {
  if (dispatcher_.has_lens()) {
    caster_->cast(targets, pass_silhouettes);
  } else {
    begin_raster(targets.bare_framebuffer, targets.size);
    for (uint view = 0; view < dispatcher_.views(); ++view)
      lists_.draw(view, pass_silhouettes, "SILHOUETTE", uniforms_.at(view).clip_from_position[pass_silhouettes]);
  }
  dispatcher_.use("labels/silhouettes.comp");
  lists_.dispatch_jobs(jobs_silhouette);
  finished_("silhouettes");
}

void ViewPainter::pack_labels(const PackedView& packed) {
  dispatcher_.use("labels/list_objects.comp");
  dispatcher_.run(1);
  const bool float_depth = packed.float_depth && packed.has(Output::depth);
  dispatcher_.use("labels/pack_labels.comp",
                  {packed.has(Output::normal) ? "NORMALS" : "", float_depth ? "FLOAT_DEPTH" : ""});
  dispatcher_.run_quads(packed.size);
  if (packed.has(Output::flow)) {
    dispatcher_.use("labels/pack_flow.comp");
    dispatcher_.run_quads(packed.size);
  }
  if (packed.has(Output::keypoints)) {
    constexpr int objects_at_once = 64;
    dispatcher_.use("labels/keypoints.comp");
    dispatcher_.run(objects_at_once);
  }
  finished_("labels");
}

void ViewPainter::take_sweep(const ViewTargets& targets) {
  survey(targets, false);
  shading_.find_albedo(targets);
  caster_->find_returns(targets);
  lists_.clear_tile_jobs();
  survey(targets, true);
  dispatcher_.use("labels/list_objects.comp");
  dispatcher_.run(1);
  caster_->pack_returns(targets);
  finished_("labels");
  dispatcher_.settle();
}

void ViewPainter::pack_albedo(const PackedView& packed) {
  dispatcher_.use("labels/pack_albedo.comp");
  dispatcher_.run_quads(packed.size);
  finished_("labels");
}

}  // namespace everstreet::gl
