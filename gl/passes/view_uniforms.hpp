// A view's projections: the camera's own and the sun's cascades.
#pragma once

#include "gl/layout.hpp"
#include "gl/passes/quality_settings.hpp"
#include "scene/frame/frame_scene.hpp"

namespace everstreet::gl {

/// Fills in the camera. `offset_px` moves every sample from its pixel's centre.
void set_camera(ViewUniforms& uniforms, const View& view, dvec3 origin_m, vec2 offset_px,
                const QualitySettings& quality);

/// Fills in the cascades. Their texels keep their size and their place in the world as the camera moves and turns.
void set_cascades(ViewUniforms& uniforms, const View& view, vec3 sun_direction, const QualitySettings& quality);

}  // namespace everstreet::gl
