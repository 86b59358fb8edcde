// Finds the camera that makes a rectified pair with another.
#pragma once

#include "capture/dataset/dataset.hpp"

namespace everstreet {

struct RightCamera {
  std::string name;
  double baseline_m = 0.0;
};

/// The first of the frame's cameras that has the plain lens and the axes of `left`, and stands straight to its right.
std::optional<RightCamera> find_right_camera(const Dataset& dataset, ViewAddress address, const View& left);

}  // namespace everstreet
