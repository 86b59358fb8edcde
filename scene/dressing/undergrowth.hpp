// Shrubs, ivy, weeds and fallen leaves. All but the shrubs are cards in the ground's mesh, so they cast no shadow.
#pragma once

#include "scene/dressing/site.hpp"

namespace everstreet {

/// One of those that the table of shrubs plants in a `garden` or in the `wild`. Nothing if vegetation is absent.
std::optional<std::uint32_t> pick_shrub(const Site& site, std::string_view setting, Random& random);

/// A fence or a wall, between two distances along a line.
struct Trellis {
  const Line& line;
  vec2 span_m;
  float right_m;
  float half_thickness_m;
  float height_m;
};

/// Perhaps grows ivy over a part of it, and weeds at its foot.
void overgrow(Site& site, const Trellis& trellis, Random random);
/// Along a line and `right_m` beside it, as many as the place has.
void add_weeds(Site& site, const Line& line, vec2 span_m, float right_m, Random& random);
/// Tufts on the grass to the right of a line, in open country.
void roughen_verge(Site& site, const Line& line, Random& random);
/// Breaks the smooth outline of a hedge that was built on level ground.
void fringe_with_leaves(Site& site, const Mesh& hedge, Random random);
/// In autumn, on the sidewalk and the road round a tree that sheds them.
void drop_leaves(Site& site, std::uint32_t tree, const Station& trunk, Random random);

/// An upright card of rough grass. `size_m` is its width and height.
void add_tuft(MeshBuilder& ground, vec3 foot_m, vec2 size_m, ClassId label, Season season, Random& random);

}  // namespace everstreet
