// What every road is finished with: paint, ironwork and kerb stones.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/network/line.hpp"

namespace everstreet {

Material white_paint();
Material kerb_stone();
Material bare_soil();
Material bare_concrete(ClassId label);
/// Of a hedge, or of trees that are too far off to tell apart.
Material leafy_mass();

/// Makes a hedge uneven. The mesh lies at `place` in the world, so that two pieces of one hedge still meet.
void ruffle(Mesh& hedge, const LinePlace& place);

/// A level rectangle about a station.
void add_plate(MeshBuilder& ground, const Station& station, vec2 ahead_m, vec2 right_m, float height_m);
void add_manhole(MeshBuilder& ground, vec2 center_m);
/// A grate that begins at a station, with its middle `right_m` beside it.
void add_drain(MeshBuilder& ground, const Station& station, float right_m);

}  // namespace everstreet
