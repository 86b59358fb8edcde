// What every road is finished with: paint, ironwork and kerb stones.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/roads/network/course.hpp"

namespace everstreet {

inline constexpr float paint_height_m = 0.004f;
inline constexpr float line_width_m = 0.13f;
/// Added to the `v` of a road's surface where no lane runs, so that it shows no tyre tracks.
inline constexpr float laneless_v_m = 2048.0f;

Material white_paint();
Material kerb_stone();

void add_manhole(MeshBuilder& ground, vec2 center_m);
/// A grate that begins `along_m` along a course, with its middle `right_m` beside it.
void add_drain(MeshBuilder& ground, const Course& course, float along_m, float right_m);

}  // namespace everstreet
