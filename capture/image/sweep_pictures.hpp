// Makes a lidar's sweep fit to look at. Points have their classes' colours, and the weather's are white.
#pragma once

#include "capture/image/rgb_image.hpp"
#include "scene/types/frame_scene.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet {

/// From above, with the lidar in the middle and facing right. The width spans `across_m`.
RgbImage sweep_from_above(const SweepCapture& sweep, const ClassTable& classes, ivec2 size, double across_m = 100.0);

/// Puts the points of a frame's lidar where one of its cameras sees them, even behind things.
void add_sweep_marks(std::vector<Mark>& marks, const View& camera, const SweepCapture& sweep, const View& lidar,
                     dvec3 velocity_mps, const ClassTable& classes);

}  // namespace everstreet
