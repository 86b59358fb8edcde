// A view's projections: the camera's own and the sun's cascades.
#pragma once

#include "gl/plan/cascades.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// Fills in the camera. `offset_px` moves every sample from its pixel's centre.
void set_camera(ViewUniforms& uniforms, const View& view, dvec3 origin_m, vec2 offset_px,
                const QualitySettings& quality);

/// Fills in what optical flow needs of the next frame.
void set_next_camera(ViewUniforms& uniforms, const View& view);

/// Fills in the lamps of the vehicle that carries the camera.
void set_headlamps(ViewUniforms& uniforms, const View& view, const Carrier& carrier, float exposure);

/// Keys a sensor's noise by where it is and where it looks, so that no two cameras share theirs.
uint view_seed(const View& view, uint frame_seed);

void set_cascades(ViewUniforms& uniforms, const Cascades& cascades, dvec3 camera_m);

/// Makes each 2 x 2 of pixels one.
void halve_pixels(ViewUniforms& uniforms);

}  // namespace everstreet::gl
