// The camera and lens models that the shaders use, in double precision.
#pragma once

#include "scene/types/lens.hpp"

#define PORTABLE inline

namespace everstreet {

/// As the shaders have it.
namespace rounded {
#include "scene/types/camera_model.h"
}  // namespace rounded

namespace exact {
using real = double;
using vec2 = dvec2;
using vec3 = dvec3;
using vec4 = dvec4;
using math::min, math::max, std::abs;
inline real angle_of(real y, real x) { return math::atan2(y, x); }
inline real sine(real angle_rad) { return math::sin(angle_rad); }
inline real cosine(real angle_rad) { return math::cos(angle_rad); }
#include "scene/types/camera_model.h"
#include "scene/types/lens_model.h"
}  // namespace exact

exact::LensModel lens_model(const Lens& lens);

}  // namespace everstreet

#undef PORTABLE
