// The camera model that the shaders use, in double precision.
#pragma once

#include "scene/types/factors.hpp"

#define PORTABLE inline

namespace everstreet {

/// As the shaders have it.
namespace rounded {
#include "scene/types/camera_model.h"
}  // namespace rounded

namespace exact {
using vec2 = dvec2;
using vec3 = dvec3;
#include "scene/types/camera_model.h"
}  // namespace exact

inline exact::CameraModel camera_model(const Lens& lens) {
  return {{lens.fx, lens.fy}, {lens.cx, lens.cy}, 1.0 / dvec2(lens.fx, lens.fy)};
}

inline dvec3 ray_through(const Lens& lens, double column, double row) {
  return ray_of_pixel(camera_model(lens), {column, row});
}
inline dvec2 pixel_of(const Lens& lens, dvec3 point) { return pixel_of_point(camera_model(lens), point); }

}  // namespace everstreet

#undef PORTABLE
