// The host's work on a sequence's frames: simulation, scenery and sky. It can run ahead of the drawing, on a thread of
// its own.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "core/own_thread.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/store/prepared_scene.hpp"
#include "sim/drive.hpp"

namespace everstreet {

/// All that drawing a frame needs.
struct PreparedFrame {
  int place = 0;  ///< In the ring, and so among the shared poses.
  Moment moment;
  gl::PreparedScene scene;
  std::vector<PoseRecord> poses;  ///< Unless they are shared.
};

/// Frames wait in a ring. Each is handed out once it is ready, and keeps its place until it is released, so that it can
/// be drawn again. All calls come from one thread.
class FramePreparer {
 public:
  struct Order {
    Sequence sequence;
    cuda::BackendChoice backend;
    std::function<bool(const Moment&)> wanted;
    std::optional<std::int64_t> end_frame;
    DriveOptions options;
    int places = 1;
    cuda::SharedPoses* shared_poses = nullptr;  ///< With that many places. It must last until stop().
  };

  /// The catalogue must outlive it. Unless it runs ahead, a frame is prepared when it is asked for.
  FramePreparer(const Catalogue& catalogue, bool runs_ahead);
  ~FramePreparer();

  void start(Order order);
  void stop();

  /// The next frame that has not been handed out, once it is ready. Null after the last, or after a failure.
  PreparedFrame* peek();
  void hand_out();
  /// How many more can be handed out before one is released.
  [[nodiscard]] int places_left() const { return order_.places - static_cast<int>(handed_out_ - released_); }
  /// Whether those have brought so many new models that one should be released first.
  [[nodiscard]] bool has_handed_out_much() const { return bring_much(released_, handed_out_); }
  /// The first that is handed out and not released.
  PreparedFrame& oldest() { return ring_[released_ % ring_.size()]; }
  void release_oldest();
  /// Takes back all that are not released, to hand them out again.
  void rewind();
  /// Throws what ended the frames early, if anything did.
  void check_ending() const;

  // These three are for a preparer that does not run ahead.

  /// Makes the last frame's instant, filmed again, the next frame.
  void repeat();
  [[nodiscard]] Drive& drive() { return drive_.value(); }
  [[nodiscard]] Simulator& simulator() { return *simulator_; }

 private:
  [[nodiscard]] bool bring_much(std::int64_t first_frame, std::int64_t end_frame) const;
  void begin_drive();
  void run_ahead();
  /// Adds a frame to the ring, or ends the frames.
  void prepare_next();
  bool film_next();
  void store_filmed();

  const Catalogue& catalogue_;
  Order order_;
  std::vector<PreparedFrame> ring_;

  // Only the thread that prepares touches these.
  std::optional<int> simulator_device_;
  std::unique_ptr<Simulator> simulator_;
  std::optional<Drive> drive_;
  gl::ScenePreparer scenes_;
  std::size_t untrimmed_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::int64_t prepared_ = 0;
  std::int64_t handed_out_ = 0;
  std::int64_t released_ = 0;
  bool has_ended_ = true;
  std::exception_ptr failure_;
  std::atomic<bool> must_stop_ = false;
  std::future<void> running_;
  std::optional<OwnThread> thread_;
};

}  // namespace everstreet
