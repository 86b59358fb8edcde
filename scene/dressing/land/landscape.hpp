// The hills, lakes and fields that a drive's seed lays out, wherever its road may go. Positions are along the
// street's main direction and to the left of it.
#pragma once

#include "core/random.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/types/locality.hpp"

namespace everstreet {

/// The sides of a field.
inline constexpr dvec2 field_m{120.0, 100.0};

struct Field {
  Material ground;
  bool is_wood = false;
  bool is_grazed = false;
  std::uint64_t key = 0;
};

struct Landscape {
  std::uint64_t seed = 0;
  float wood_share = 0.0f;
  Season season = Season::summer;

  /// From 0 to 1, with features of about one unit.
  [[nodiscard]] double noise(dvec2 at, int salt) const;
  /// It may lie under the water's level.
  [[nodiscard]] double height_m(dvec2 at_m) const;
  [[nodiscard]] Field field(ivec2 cell) const;
};

Material rough_grass();

/// Of a wooded hill on the horizon.
Material far_wood(Season season);

/// A tree or a bush that is too far off for leaves. `size_m` is its radius and its height.
void add_crown(MeshBuilder& builder, vec3 foot_m, vec2 size_m, bool is_conifer, Season season, Random& random);

}  // namespace everstreet
