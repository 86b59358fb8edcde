// Draws a frame's views and packs all their images and object lists into one buffer.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "gl/limits.hpp"
#include "scene/frame/drawn_object.hpp"
#include "scene/frame/frame_scene.hpp"
#include "scene/frame/view_capture.hpp"
#include "scene/models/catalogue.hpp"
#include "scene/scenario/outputs.hpp"

namespace everstreet::gl {

struct RenderSettings {
  Quality quality = Quality::standard;
  Outputs outputs{Output::rgb, Output::semantic, Output::instance, Output::depth};
  std::vector<ivec2> view_sizes{{960, 540}};  ///< Every frame has these views.
  int pose_capacity = 1024;
  Limits limits{};
  bool float_depth = false;  ///< Whether `depth` comes as ViewCapture::depth_m.
  /// For profiling: if set, the renderer waits for each pass to finish and then calls this with its name.
  std::function<void(std::string_view)> after_pass{};
};

/// Needs a current context throughout its life, and the catalogue to outlive it.
class Renderer {
 public:
  Renderer(const Catalogue& catalogue, const ClassTable& classes, const RenderSettings& settings);
  ~Renderer();

  /// The GL name of the buffer of `pose_capacity` records from which agents are drawn. It never changes.
  [[nodiscard]] unsigned pose_buffer() const;
  /// Fills that buffer from the host; the records beyond those given become empty.
  void upload_poses(std::span<const PoseRecord> poses);

  /// Queues the frame and waits for nothing. The result is in packed_buffer(), ready to be copied.
  void draw(const FrameScene& scene);

  [[nodiscard]] unsigned packed_buffer() const;
  [[nodiscard]] std::size_t packed_bytes() const;
  /// Waits for the frame and copies it. A stream of frames is better served by a ring of buffers.
  [[nodiscard]] std::vector<std::byte> read_packed() const;

  /// Reads a copy of the packed buffer, without calling OpenGL. Throws RunError if a buffer was full.
  [[nodiscard]] std::vector<ViewCapture> unpack(std::span<const std::byte> packed, dvec3 origin_m) const;

  /// What a view of the last frame drew. It draws that again, and waits for the device.
  [[nodiscard]] std::vector<DrawnObject> read_drawn(const FrameScene& scene, std::size_t view);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// How many OpenGL objects of all kinds the current context holds, as the driver tells it.
int count_objects();

}  // namespace everstreet::gl
