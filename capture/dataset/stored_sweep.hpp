// One lidar's sweep of a frame, read back from a dataset.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet {

struct StoredSweep {
  /// Throws RunError if a file is missing or damaged.
  StoredSweep(const Dataset& dataset, ViewAddress lidar);

  /// As a stream would have given it. It points into this one.
  [[nodiscard]] SweepCapture capture() const {
    return {points, labels, beams, {meta.objects.begin(), meta.objects.end()}};
  }

  ViewAddress address;
  Meta meta;  ///< Its view has the scanner, and a camera's axes; `world_from_lidar` gives its own.
  std::vector<vec4> points;
  std::vector<std::uint32_t> labels;
  std::vector<vec2> beams;
};

}  // namespace everstreet
