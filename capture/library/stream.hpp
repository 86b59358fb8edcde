// Everstreet as a library: labelled frames in memory, and a car to drive. It is installed as <everstreet/stream.hpp>.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace everstreet {

namespace motion {
struct OwnMotions;
}

/// Those that the commands also have mean the same.
struct StreamOptions {
  std::string scenario = "demo";  ///< A file, or the name of a built-in one.
  std::string scenario_text;      ///< YAML or JSON to use in place of that file's.
  std::string split;              ///< Empty for the first.
  std::optional<std::uint64_t> seed;
  std::vector<std::string> set;  ///< Each is "a.b=value".
  std::optional<std::int64_t> stage_frames;
  bool is_endless = false;  ///< After the split's sequences come further ones, each a new drive.
  int shard_index = 0;      ///< Of every `shard_count` frames, only this one is drawn.
  int shard_count = 1;
  std::string backend = "auto";
  std::optional<int> device;
  int threads = 0;                                        ///< 0 is every core.
  std::shared_ptr<const motion::OwnMotions> own_motions;  ///< For the Python package.
};

/// What one camera saw. Images are tight rows from the top, with the samples that a dataset stores; one that is not
/// among the scenario's `outputs` is empty.
struct StreamView {
  std::string camera;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;
  std::vector<std::uint8_t> semantic;
  std::vector<std::uint16_t> instance;
  std::vector<float> depth_m;
  std::vector<std::uint8_t> normal;
  std::vector<std::uint16_t> flow;
  std::vector<std::uint8_t> albedo;
  std::string meta_json;  ///< As a dataset's `meta`, with no checksums.
};

/// What one lidar found, as a dataset stores it.
struct StreamSweep {
  std::string lidar;
  std::vector<float> points;          ///< For each return: x, y, z and intensity.
  std::vector<std::uint32_t> labels;  ///< Its class, and its object's mask in the high 16 bits.
  std::vector<float> beams;           ///< Its ring, and its seconds from the frame's instant.
  std::string meta_json;
};

/// It owns its images.
struct StreamFrame {
  int sequence = 0;
  std::int64_t index = 0;
  std::int64_t stage = 0;
  std::vector<int> labelled_so_far;  ///< The ids of the classes that a stage of this sequence has labelled.
  std::vector<StreamView> views;
  std::vector<std::string> styles_labelled_so_far;  ///< The same for single styles, as class/style.
  std::vector<StreamSweep> sweeps;
};

/// It draws on a thread of its own, a frame ahead, from when the first is asked for. Use it from one thread at a time.
/// Failures are thrown as std::runtime_error, with the commands' messages.
class Stream {
 public:
  /// Loads and checks the scenario.
  explicit Stream(const StreamOptions& options);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  /// As a dataset's classes.json.
  [[nodiscard]] std::string classes_json() const;
  /// How many frames it gives in all, or nothing if it has no end. Stages in tiles are simulated to find out.
  [[nodiscard]] std::optional<std::int64_t> frame_count() const;

  /// Whether next() would return at once, after waiting no longer than this.
  bool wait_for(std::chrono::milliseconds time);
  /// Nothing after the last.
  std::optional<StreamFrame> next();

  /// Goes on from a frame; a negative index counts from the end. Those before it in its sequence are simulated, not
  /// drawn. If there is no such frame, next() throws std::out_of_range.
  void seek(std::int64_t index);
  /// seek(), and then next().
  StreamFrame operator[](std::int64_t index);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// What a driver does for the time of one frame. The car does as much of it as it can.
struct DriveAction {
  static constexpr double most_steer_rad = 0.6;
  static constexpr double most_accel_mps2 = 4.0;
  static constexpr double most_braking_mps2 = 8.0;

  double steer_rad = 0.0;   ///< Of the front wheels; positive to the left.
  double accel_mps2 = 0.0;  ///< Negative brakes, down to a halt.
  bool reverse = false;     ///< Whether accelerating takes the car backwards.
};

/// How the ego stands to its route.
struct DriveStatus {
  DriveAction advice;              ///< What the built-in driver would do next.
  double speed_mps = 0.0;          ///< Negative in reverse.
  double route_m = 0.0;            ///< How far along the route it is.
  double lane_offset_m = 0.0;      ///< To the left of the middle of the built-in driver's lane.
  double heading_error_rad = 0.0;  ///< To the left of the route's direction.
  bool off_road = false;
  bool turned_back = false;
  std::vector<std::array<double, 2>> route_ahead_m;  ///< A point every 5 m, forward and to the left of its centre.
};

/// All that has been done to a drive, from which it can be made again.
struct DriveCheckpoint {
  struct Step {
    std::vector<std::string> set;  ///< What was set since the step before.
    std::optional<DriveAction> action;
  };

  int sequence = 0;
  std::vector<Step> steps;
  std::vector<std::string> set;  ///< Since the last step.
};

/// One drive, which stands at its frame 0 and goes on only when it is told to. Its last stage lasts as long as needed.
/// Use it from one thread at a time. Failures are thrown as for a Stream, and bad input leaves it as it was.
class ClosedLoop {
 public:
  /// It has no use for `is_endless` and shards, and refuses the output `flow`.
  explicit ClosedLoop(const StreamOptions& options, int sequence = 0);
  ClosedLoop(const ClosedLoop&) = delete;
  ClosedLoop& operator=(const ClosedLoop&) = delete;
  ~ClosedLoop();

  [[nodiscard]] std::string classes_json() const;

  /// Goes one frame on, in which the action shows. With none, the built-in driver drives.
  StreamFrame step(std::optional<DriveAction> action = std::nullopt);
  /// Changes keys of every stage, from the next frame on. Each is "a.b=value".
  void set(const std::vector<std::string>& assignments);

  /// These three are of the present instant.
  StreamFrame frame();
  /// With the first camera at a pose, given row by row, and the others round it as on the car.
  StreamFrame look(const std::array<double, 16>& world_from_camera);
  [[nodiscard]] DriveStatus status() const;

  [[nodiscard]] DriveCheckpoint save() const;
  /// Simulates a checkpoint's steps again, without drawing them. One with no steps starts its sequence.
  void restore(const DriveCheckpoint& checkpoint);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet
