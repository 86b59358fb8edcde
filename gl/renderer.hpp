// Draws frames' views and packs all their images and object lists into one buffer.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "gl/plan/render_settings.hpp"
#include "scene/art/catalogue/catalogue.hpp"
#include "scene/types/drawn_object.hpp"
#include "scene/types/frame_scene.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet::gl {

struct PackedView;
struct PreparedScene;
struct ShaderVariant;

/// That of a renderer with these settings. It needs a current context.
int frames_at_once(const RenderSettings& settings);

/// Needs a current context throughout its life, and the catalogue to outlive it.
class Renderer {
 public:
  Renderer(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& settings);
  ~Renderer();

  /// How many frames can be drawn together, and the most views in one dispatch.
  [[nodiscard]] int frames_at_once() const;
  [[nodiscard]] int views_at_once() const;

  /// The GL name of the buffer from which agents are drawn: `pose_capacity` records for each of those frames.
  /// It never changes.
  [[nodiscard]] unsigned pose_buffer() const;
  /// Fills a frame's part from the host. Only these records are drawn from then on, so do not also write to it
  /// directly.
  void upload_poses(std::span<const PoseRecord> poses, int frame = 0);

  /// Takes a frame as number `frame` of those to be drawn together; 0 starts again. Returns false if it cannot go with
  /// the ones before it. Throws LimitError.
  [[nodiscard]] bool add(const FrameScene& scene, const PreparedScene& prepared, int frame);
  /// Queues them and waits for nothing. They will lie one after another in packed_buffer(), ready to be copied.
  void draw_added();
  /// One frame by itself.
  void draw(const FrameScene& scene);

  [[nodiscard]] unsigned packed_buffer() const;
  [[nodiscard]] std::size_t frame_bytes() const;
  /// Waits for a frame and copies it. A stream of frames is better served by a ring of buffers.
  [[nodiscard]] std::vector<std::byte> read_packed(int frame = 0) const;
  /// The same for the first frame without its cameras' images, whose part of `packed` is left as it was.
  void read_lists(std::vector<std::byte>& packed) const;
  [[nodiscard]] const PackedView& layout(std::size_t view) const;

  /// Reads a copy of a frame's bytes, without calling OpenGL, and reuses the room in `captures`. Throws LimitError
  /// if a buffer was full.
  void unpack(std::span<const std::byte> packed, dvec3 origin_m, std::vector<ViewCapture>& captures) const;
  [[nodiscard]] std::vector<ViewCapture> unpack(std::span<const std::byte> packed, dvec3 origin_m) const;
  /// The same for its lidars.
  void unpack(std::span<const std::byte> packed, dvec3 origin_m, std::vector<SweepCapture>& sweeps) const;

  /// What a view of the first frame drew, and what it left out as hidden. It draws that again, and waits for the
  /// device.
  [[nodiscard]] std::vector<DrawnObject> read_drawn(std::size_t view);

  /// The shaders that have run so far.
  [[nodiscard]] const std::vector<ShaderVariant>& used_shaders() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet::gl
