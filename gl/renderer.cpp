#include "gl/renderer.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gl/drawn_objects.hpp"
#include "gl/passes/view_painter.hpp"

namespace everstreet::gl {
namespace {

std::vector<PackedView> lay_out_views(const RenderSettings& settings) {
  GLint longest_side = 0;
  GLint64 largest_block = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest_block);
  std::vector<PackedView> views;
  for (const ivec2 size : settings.view_sizes) {
    EVERSTREET_ASSERT(size.x > 0 && size.y > 0);
    views.emplace_back(size, settings, views.empty() ? 0 : views.back().first_byte + views.back().bytes);
    if (std::max(size.x, size.y) > longest_side || std::cmp_greater(views.back().bytes, largest_block)) {
      throw RunError(
          fmt::format("a camera of {} x {} pixels is too large for this OpenGL driver, which allows {} pixels a "
                      "side and {} MiB of outputs",
                      size.x, size.y, longest_side, largest_block >> 20U));
    }
  }
  EVERSTREET_ASSERT(!views.empty());
  return views;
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

struct Renderer::State {
  State(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& render_settings)
      : settings(render_settings),
        views(lay_out_views(settings)),
        store(PackedCatalogue(catalogue, classes, settings.limits.posed_vertices), settings.limits,
              settings.pose_capacity),
        painter(store, look, settings),
        packed(views.back().first_byte + views.back().bytes) {
    packed.zero(0, packed.bytes());
  }

  void paint(const FrameScene& scene, std::size_t index) {
    const PackedView& place = views[index];
    const View& view = scene.views[index];
    EVERSTREET_ASSERT(ivec2(view.lens.width, view.lens.height) == place.size);
    packed.zero(place.first_byte, place.list_bytes);
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding_packed, packed.name(), static_cast<GLintptr>(place.first_byte),
                      static_cast<GLsizeiptr>(place.bytes));
    painter.paint(scene, view, place);
  }

  RenderSettings settings;
  std::vector<PackedView> views;
  SceneStore store;
  FrameLook look;
  ViewPainter painter;
  Buffer packed;
};

Renderer::Renderer(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& settings)
    : state_(std::make_unique<State>(catalogue, classes, settings)) {
  check_errors("setting up the renderer");
}

Renderer::~Renderer() = default;

unsigned Renderer::pose_buffer() const { return state_->store.agent_poses().name(); }

void Renderer::upload_poses(std::span<const PoseRecord> poses) {
  if (std::ssize(poses) > state_->settings.pose_capacity) {
    throw RunError(fmt::format("a frame has {} agents, more than the renderer's pose_capacity of {}", poses.size(),
                               state_->settings.pose_capacity));
  }
  const Buffer& buffer = state_->store.agent_poses();
  buffer.write(poses);
  buffer.zero(poses.size_bytes(), buffer.bytes() - poses.size_bytes());
}

void Renderer::draw(const FrameScene& scene) {
  State& state = *state_;
  EVERSTREET_ASSERT(scene.views.size() == state.views.size());
  state.store.update(scene);
  state.look.update(scene);
  state.store.bind();
  state.look.bind();
  set_raster_conventions();
  for (std::size_t index = 0; index < state.views.size(); ++index) state.paint(scene, index);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  check_errors("drawing a frame");
}

unsigned Renderer::packed_buffer() const { return state_->packed.name(); }

std::size_t Renderer::packed_bytes() const { return state_->packed.bytes(); }

std::vector<std::byte> Renderer::read_packed() const {
  std::vector<std::byte> bytes(packed_bytes());
  state_->packed.read_bytes(bytes.data(), bytes.size());
  return bytes;
}

std::vector<DrawnObject> Renderer::read_drawn(const FrameScene& scene, std::size_t view) {
  state_->paint(scene, view);
  return read_drawn_objects(state_->store, state_->painter.lists().read_commands());
}

std::vector<ViewCapture> Renderer::unpack(std::span<const std::byte> packed, dvec3 origin_m) const {
  std::vector<ViewCapture> captures;
  captures.reserve(state_->views.size());
  for (const PackedView& view : state_->views)
    captures.push_back(view.unpack(packed, origin_m, state_->settings.limits));
  return captures;
}

}  // namespace everstreet::gl
