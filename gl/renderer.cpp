#include "gl/renderer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "gl/drawn_objects.hpp"
#include "gl/passes/view_painter.hpp"

namespace everstreet::gl {
namespace {

std::vector<PackedView> lay_out_views(const RenderSettings& settings) {
  const std::size_t largest_block = DriverTraits::query().largest_block_bytes;
  GLint longest_side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
  std::vector<PackedView> views;
  for (const ivec2 size : settings.view_sizes) {
    EVERSTREET_ASSERT(size.x > 0 && size.y > 0);
    views.emplace_back(size, settings, views.empty() ? 0 : views.back().first_byte + views.back().bytes,
                       std::ssize(views) + settings.lidar_count >= std::ssize(settings.view_sizes));
    if (std::max(size.x, size.y) > longest_side || views.back().bytes > largest_block) {
      throw RunError(
          fmt::format("a camera of {} x {} pixels is too large for this OpenGL driver, which allows {} pixels a "
                      "side and {} MiB of outputs",
                      size.x, size.y, longest_side, largest_block >> 20U));
    }
  }
  EVERSTREET_ASSERT(!views.empty());
  return views;
}

bool is_like(const PackedView& one, const PackedView& other) {
  return one.size == other.size && one.is_sweep == other.is_sweep;
}

/// Depth is reversed. Rows run downwards, which turns front faces clockwise.
void set_raster_conventions() {
  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  glFrontFace(GL_CW);
  glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
}

}  // namespace

int frames_at_once(const RenderSettings& settings) {
  const PackedView last = lay_out_views(settings).back();
  return choose_batch(settings, last.first_byte + last.bytes, DriverTraits::query()).frames;
}

struct Renderer::State {
  State(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& render_settings)
      : settings(render_settings),
        views(lay_out_views(settings)),
        frame_bytes(views.back().first_byte + views.back().bytes),
        batch(choose_batch(settings, frame_bytes, DriverTraits::query())),
        store(PackedModels(catalogue.models(), classes, settings.limits.posed_vertices * batch.views), settings.limits,
              settings.pose_capacity, batch),
        look(batch.frames),
        painter(store, look, settings, batch),
        packed(frame_bytes * batch.frames) {
    packed.zero(0, packed.bytes());
    batch_views.reserve(views.size() * batch.frames);
    alike.reserve(batch.views);
  }

  /// Paints every view that has the size of this sensor, is of its sort, and has a plain lens or another.
  void paint_like(const PackedView& camera, bool is_plain) {
    const DrawnLists drawn = settings.culls_hidden ? DrawnLists::unhidden : DrawnLists::all;
    alike.clear();
    for (const BatchView& batch_view : batch_views) {
      if (!is_like(*batch_view.packed, camera) || batch_view.view.lens.is_plain() != is_plain) continue;
      alike.push_back(batch_view);
      if (std::ssize(alike) < batch.views) continue;
      painter.paint(alike, packed, drawn);
      alike.clear();
    }
    if (!alike.empty()) painter.paint(alike, packed, drawn);
  }

  RenderSettings settings;
  std::vector<PackedView> views;
  std::size_t frame_bytes;
  Batch batch;
  SceneStore store;
  FrameLook look;
  ViewPainter painter;
  Buffer packed;
  std::vector<BatchView> batch_views;  ///< Of the frames that have been added.
  std::vector<BatchView> alike;
  ScenePreparer preparer;  ///< For frames that are drawn by themselves.
};

Renderer::Renderer(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& settings)
    : state_(std::make_unique<State>(catalogue, classes, settings)) {
  check_errors("setting up the renderer");
}

Renderer::~Renderer() = default;

int Renderer::frames_at_once() const { return state_->batch.frames; }

int Renderer::views_at_once() const { return state_->batch.views; }

unsigned Renderer::pose_buffer() const { return state_->store.agent_poses().name(); }

void Renderer::upload_poses(std::span<const PoseRecord> poses, int frame) {
  if (std::ssize(poses) > state_->settings.pose_capacity) {
    throw RunError(fmt::format("a frame has {} agents, more than the renderer's pose_capacity of {}", poses.size(),
                               state_->settings.pose_capacity));
  }
  state_->store.upload_agents(poses, frame);
}

bool Renderer::add(const FrameScene& scene, const PreparedScene& prepared, int frame) {
  State& state = *state_;
  if (frame == 0) state.batch_views.clear();
  EVERSTREET_ASSERT(scene.views.size() == state.views.size() && state.batch_views.size() == frame * state.views.size());
  if (frame >= state.batch.frames || !state.look.update(scene, prepared.daylight, frame) ||
      !state.store.update(scene, prepared, frame))
    return false;
  for (std::size_t index = 0; index < state.views.size(); ++index) {
    const View& view = scene.views[index];
    const PackedView& place = state.views[index];
    EVERSTREET_ASSERT(ivec2(view.lens.width, view.lens.height) == place.size);
    state.batch_views.push_back({view, static_cast<int>(index), frame, scene.origin_m, scene.carrier, &place,
                                 frame * state.frame_bytes + place.first_byte, scene.appearance.weather});
  }
  return true;
}

void Renderer::draw_added() {
  State& state = *state_;
  state.store.bind();
  state.look.bind();
  set_raster_conventions();
  for (const PackedView& camera : state.views) {
    const auto is_alike = [&](const PackedView& other) { return is_like(other, camera); };
    if (&camera != &*std::ranges::find_if(state.views, is_alike)) continue;
    for (const bool is_plain : {true, false}) state.paint_like(camera, is_plain);
  }
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  check_errors("drawing a frame");
}

void Renderer::draw(const FrameScene& scene) {
  PreparedScene prepared;
  state_->preparer.prepare(scene, prepared);
  const bool is_added = add(scene, prepared, 0);
  EVERSTREET_ASSERT(is_added);
  draw_added();
}

unsigned Renderer::packed_buffer() const { return state_->packed.name(); }

std::size_t Renderer::frame_bytes() const { return state_->frame_bytes; }

std::vector<std::byte> Renderer::read_packed(int frame) const {
  std::vector<std::byte> bytes(frame_bytes());
  state_->packed.read_bytes(bytes.data(), bytes.size(), frame * frame_bytes());
  return bytes;
}

void Renderer::read_lists(std::vector<std::byte>& packed) const {
  packed.resize(frame_bytes());
  for (const PackedView& view : state_->views)
    state_->packed.read_bytes(&packed[view.first_byte], view.is_sweep ? view.bytes : view.list_bytes, view.first_byte);
}

const PackedView& Renderer::layout(std::size_t view) const { return state_->views.at(view); }

std::vector<DrawnObject> Renderer::read_drawn(std::size_t view) {
  state_->painter.paint({&state_->batch_views.at(view), 1}, state_->packed, DrawnLists::all_and_still_casters);
  return read_drawn_objects(state_->store, state_->painter.lists().read_commands());
}

const std::vector<ShaderVariant>& Renderer::used_shaders() const { return state_->painter.used_shaders(); }

void Renderer::unpack(std::span<const std::byte> packed, dvec3 origin_m, std::vector<ViewCapture>& captures) const {
  captures.resize(state_->views.size() - state_->settings.lidar_count);
  for (std::size_t index = 0; index < captures.size(); ++index)
    state_->views[index].unpack(packed, origin_m, state_->settings.limits, captures[index]);
}

void Renderer::unpack(std::span<const std::byte> packed, dvec3 origin_m, std::vector<SweepCapture>& sweeps) const {
  sweeps.resize(state_->settings.lidar_count);
  const std::span<const PackedView> lidars = std::span(state_->views).last(sweeps.size());
  for (std::size_t index = 0; index < sweeps.size(); ++index)
    lidars[index].unpack(packed, origin_m, state_->settings.limits, sweeps[index]);
}

std::vector<ViewCapture> Renderer::unpack(std::span<const std::byte> packed, dvec3 origin_m) const {
  std::vector<ViewCapture> captures;
  unpack(packed, origin_m, captures);
  return captures;
}

}  // namespace everstreet::gl
