// What the families share: a plan with its facings, and the steps from that to a model.
#pragma once

#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/facings.hpp"

namespace everstreet::buildings {

/// The walls and roof of a building with rows of windows.
struct Shell {
  Plan plan;
  Proportions proportions;
  Facing wall;
  Facing roof;
  std::uint64_t seed = 0;
};

Blueprint draw_up(const Shell& shell);
/// Builds a shell's blueprint, which the family may have altered.
Model erect(const Shell& shell, const Blueprint& blueprint, const Additions& additions = {});

/// For a building without rows of windows. The recipe runs at each level of detail, in the building's frame, and
/// `sketch` gives it materials and numbers. The footprint is `size_m`, up to the eaves.
Model erect_freely(const Blueprint& sketch, vec3 size_m, const SiteRecipe& recipe,
                   std::initializer_list<Facing> facings);

/// Runs `parts(rect, side)` in the frame of each wall of a box.
template <class Parts>
void for_each_wall(Site& site, vec2 size_m, float bottom_m, float top_m, Parts parts) {
  constexpr std::array sides{Side::front, Side::flank, Side::back, Side::flank};
  for (int wall = 0; wall < 4; ++wall) {
    site.facing(90.0f * wall, 0.5f * size_m[wall % 2],
                [&] { parts(Rect::around(0.0f, size_m[1 - wall % 2], bottom_m, top_m), sides[wall]); });
  }
}

/// Gives the lowest storey of every wall another material.
void face_ground_storey(Blueprint& blueprint, const Material& material);

/// A flat board between two points of a wall.
void add_strut(Site& site, vec2 from_m, vec2 to_m, float width_m, float x_m);

/// A level face, upwards, over a box that stands round the origin.
void add_lid(Site& site, vec2 size_m, float z_m);

}  // namespace everstreet::buildings
