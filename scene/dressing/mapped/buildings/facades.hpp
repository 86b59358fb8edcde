// The walls of a mapped building, from the same parts as a generated one's.
#pragma once

#include "scene/art/buildings/site.hpp"
#include "scene/dressing/mapped/buildings/design.hpp"
#include "scene/types/model.hpp"

namespace everstreet::buildings {

/// One wall, worked out in full. All LODs are built from it.
struct Facade {
  OuterWall wall;
  Rect rect;
  Elevation elevation;    ///< The part of `rect` that has storeys. What lies below that is blank.
  bool is_whole = false;  ///< Whether it runs from the ground to the eaves, in the open.
};

std::vector<Facade> lay_out_facades(const Massing& massing, const MappedDesign& design);

/// At the site's detail. `blueprint` is the site's own, which it points at this wall.
void add_facade(Site& site, Blueprint& blueprint, const Facade& facade);

/// After dark, a shop's window lights the sidewalk in front of it.
void add_shop_lights(const Facade& facade, std::vector<LightSource>& lights);

}  // namespace everstreet::buildings
