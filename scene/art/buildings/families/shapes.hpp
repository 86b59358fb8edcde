// Plain shapes that several families are made of.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// Runs `parts(rect, side)` in the frame of each wall of a box.
template <class Parts>
void for_each_wall(Site& site, vec2 size_m, float bottom_m, float top_m, Parts parts) {
  constexpr std::array sides{Side::front, Side::flank, Side::back, Side::flank};
  for (int wall = 0; wall < 4; ++wall) {
    site.facing(90.0f * wall, 0.5f * size_m[wall % 2],
                [&] { parts(Rect::around(0.0f, size_m[1 - wall % 2], bottom_m, top_m), sides[wall]); });
  }
}

/// A flat board between two points of a wall.
void add_strut(Site& site, vec2 from_m, vec2 to_m, float width_m, float x_m);

/// A level face, upwards, over a box that stands round the origin.
void add_lid(Site& site, vec2 size_m, float z_m);

}  // namespace everstreet::buildings
