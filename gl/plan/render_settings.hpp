// What a renderer draws, and how.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "gl/plan/limits.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet::gl {

struct RenderSettings {
  Quality quality = Quality::standard;
  Outputs outputs{Output::rgb, Output::semantic, Output::instance, Output::depth};
  std::vector<ivec2> view_sizes{{960, 540}};  ///< Every frame has these views.
  int pose_capacity = 1024;
  Limits limits{};
  bool float_depth = false;     ///< Whether `depth` comes as ViewCapture::depth_m.
  int batch = 0;                ///< The most views in one dispatch; 0 for as many as suit the device.
  bool batches_frames = false;  ///< Whether they may be of several frames.
  bool culls_hidden = true;     ///< It changes no pixel.
  int lidar_count = 0;          ///< The last of the views are these sweeps, of steps by beams.
  /// For profiling: if set, the renderer waits for each pass to finish and then calls this with its name.
  std::function<void(std::string_view)> after_pass{};
};

}  // namespace everstreet::gl
