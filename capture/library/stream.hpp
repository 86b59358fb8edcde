// Everstreet as a library: labelled frames in memory. It is installed as <everstreet/stream.hpp>.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace everstreet {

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
  int threads = 0;  ///< 0 is every core.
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

/// It owns its images.
struct StreamFrame {
  int sequence = 0;
  std::int64_t index = 0;
  std::int64_t stage = 0;
  std::vector<int> labelled_so_far;  ///< The ids of the classes that a stage of this sequence has labelled.
  std::vector<StreamView> views;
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

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet
