// The one source of frames: it plays a sequence, draws it and reads it back.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "capture/stream/readback/readback_ring.hpp"
#include "cuda/shared_poses.hpp"
#include "gl/driver/devices.hpp"
#include "gl/plan/limits.hpp"
#include "scene/art/catalogue/catalogue.hpp"
#include "scene/scenario/sequence.hpp"
#include "scene/types/drawn_object.hpp"
#include "scene/types/sweep_capture.hpp"
#include "scene/types/view_capture.hpp"
#include "sim/agents/backend.hpp"
#include "sim/drive.hpp"
#include "sim/world/moment.hpp"

namespace everstreet {

namespace gl {
class Context;
class Renderer;
}  // namespace gl

struct Frame {
  Moment moment;
  std::vector<ViewCapture> views;    ///< One for each camera. Their objects' ids are final.
  std::vector<SweepCapture> sweeps;  ///< Likewise for each lidar. Their views follow the cameras' in the scene.
};

/// Frees a frame's slot, and lets go of its scenery, which a slot that stays free would otherwise keep.
struct FrameReturn {
  ReadbackRing::GiveBack give_back;
  FrameScene* scene = nullptr;

  void operator()(const Frame* /*frame*/) const {
    scene->chunks.clear();
    give_back();
  }
};

/// Holds one of a stream's slots, and the stream waits while all are held. It may move to any thread, and must be
/// dropped before its stream is.
using HeldFrame = std::unique_ptr<const Frame, FrameReturn>;

/// What a stream runs on, for the sequence that it was last ready for.
struct StreamInfo {
  std::string backend;     ///< "cpu" or "cuda".
  std::string device;      ///< What the simulation runs on.
  std::string renderer;    ///< The OpenGL driver.
  bool interop = false;    ///< Whether CUDA writes poses straight into the buffer that is drawn.
  int batch = 1;           ///< The most views in one dispatch.
  std::string simulation;  ///< The first two in words, with the reason if a GPU is unused.
};

/// Tells the user what `auto` chose.
inline std::string describe(const StreamInfo& info) {
  return "Simulating with " + info.simulation + "; drawing with " + info.renderer;
}

/// Where CUDA has devices, the one that it would simulate on also draws.
gl::ContextSettings context_settings(const Hardware& hardware, const gl::WindowContext* window = nullptr);

enum class ReadsBack : std::uint8_t {
  everything,
  lists,    ///< Objects and sweeps. Images stay on the device, for a ScreenPicture. It needs a stream of one slot.
  nothing,  ///< Frames come with no views, to time the drawing alone.
};

struct StreamSettings {
  Hardware hardware;
  int slots = 4;                                       ///< Frames in flight or held at once. Batches add to all but 1.
  bool allow_interop = true;                           ///< Off, poses are copied through the host.
  std::function<void(std::string_view)> after_pass{};  ///< As in gl::RenderSettings, and for the phases before drawing.
  ReadsBack reads_back = ReadsBack::everything;
  const gl::WindowContext* window = nullptr;  ///< As in gl::ContextSettings.
  /// Whether a thread of its own simulates the frames ahead of those being drawn, unless one thread is asked for.
  /// Filters and a drive's callbacks then run on it, so what they use must outlive the stream.
  bool runs_ahead = false;
  gl::Limits first_limits{};  ///< They grow when a frame needs more.
  // Tests put doubles in place of the drivers. An interop that is given here is used with any back end.
  std::function<std::unique_ptr<ReadbackDriver>()> make_readback = make_gl_readback;
  std::function<std::unique_ptr<cuda::Interop>()> make_interop{};
};

class FrameStream {
 public:
  /// Asked once for each frame, in order. A frame that is not wanted is stepped through and not drawn.
  using Filter = std::function<bool(const Moment&)>;

  /// Opens the devices. The catalogue and the classes must outlive the stream.
  FrameStream(const Catalogue& catalogue, const ClassTable& classes, const StreamSettings& settings);
  ~FrameStream();

  [[nodiscard]] const StreamInfo& info() const;

  /// Chooses where a sequence would be simulated, for info() to tell. play() does so too.
  void get_ready_for(const Sequence& sequence);

  /// Starts a sequence from its first frame, to stop before `end_frame`. Frames of the last one may still be held.
  void play(const Sequence& sequence, Filter wanted = {}, std::optional<std::int64_t> end_frame = {},
            DriveOptions options = {});

  /// The next wanted frame, or null once the sequence is over. An exception from the filter or the drive passes
  /// through, after the frames before it.
  HeldFrame next();

  /// Waits until all that has been queued is drawn.
  void finish();

  // For someone who watches. With one slot and no running ahead, the drive is never ahead of the frame that they were
  // given last.

  /// That frame's instant, filmed again. The frame must have been dropped.
  HeldFrame again();
  /// Goes on with another sequence's quality, outputs and picture sizes.
  void draw_like(const Sequence& sequence);
  /// Its geometry, for one camera.
  [[nodiscard]] std::vector<DrawnObject> read_drawn(std::size_t view);
  [[nodiscard]] const gl::Context& context() const;
  [[nodiscard]] const gl::Renderer& renderer() const;
  [[nodiscard]] Drive& drive();
  [[nodiscard]] Simulator& simulator();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// How many frames each played stage of a finite sequence has. Stages counted in tiles are simulated to find out.
std::vector<std::int64_t> stage_frame_counts(const Sequence& sequence, const Catalogue& catalogue);

}  // namespace everstreet
