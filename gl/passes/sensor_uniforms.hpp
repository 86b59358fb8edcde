// A view's shutter, glass, sensor and bonnet, as the shaders read them.
#pragma once

#include "gl/plan/layout.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

#include "shaders/camera/sensor_layout.h"

static_assert(sizeof(SensorUniforms) % 16 == 0);

SensorUniforms sensor_uniforms(const View& view, const CameraFlaws& flaws, const LookUniforms& look);

}  // namespace everstreet::gl
