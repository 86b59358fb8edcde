// Times the frame stream: drawing alone, with read-back, and to disk.
#pragma once

#include <filesystem>
#include <future>

#include "capture/stream/frame_stream.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

struct FrameBenchPlan {
  Hardware hardware;
  int frames = 20;  ///< From the start of the first sequence, after one that is not timed.
  int repeats = 3;
  std::optional<std::filesystem::path>
      folder;  ///< If set, read-back and writing are timed too, in a folder inside this.
};

/// Rates are frames a second, simulation included, and the medians of the repeats.
struct FrameBenchResult {
  StreamInfo stream;
  int frames = 0;
  double alone_per_s = 0.0;
  std::optional<double> ring_per_s;
  std::optional<double> blocking_per_s;
  std::optional<double> copied_per_s;  ///< Through the ring with interop off, where there is interop.
  std::optional<double> disk_per_s;
  std::vector<PhaseTime> passes;  ///< For one frame, waiting for each.
};

double median_of(std::vector<double> values);

/// Takes every frame, but lets none after the first be prepared until the clock has been started.
FrameStream::Filter waiting_after_first(std::promise<void>& started);

FrameBenchResult bench_frames(const Scenario& scenario, const FrameBenchPlan& plan);

}  // namespace everstreet
