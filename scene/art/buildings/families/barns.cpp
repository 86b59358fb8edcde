// Barns, of boards on a footing, with or without a silo.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/shapes.hpp"
#include "scene/art/buildings/families/silo.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

constexpr float silo_gap_m = 0.6f;

struct BarnDesign {
  Plan plan;  ///< Its base is the footing.
  SlopedRoof roof;
  float eaves_m;
  float footing_m;
  float silo_radius_m;  ///< 0 for none.
  float silo_m;
};

BarnDesign sample_barn(const Ranges& ranges) {
  constexpr float narrowest_m = 8.0f;
  const SlopedRoof roof = sample_sloped_roof(ranges);
  const float radius_m = ranges.number("silo_radius_m");
  const float eaves_m = 2.0f * roof.side_reach_m();
  const float silo_m = 2.0f * radius_m + silo_gap_m;
  const bool has_silo = ranges.chance("silo") && sample_frontage_m(ranges) - eaves_m - silo_m > narrowest_m;
  return {sample_outline(ranges, eaves_m + (has_silo ? silo_m : 0.0f)),
          roof,
          ranges.number("eaves_m"),
          ranges.number("footing_m"),
          has_silo ? radius_m : 0.0f,
          ranges.number("silo_m")};
}

/// Two leaves, each framed and cross-braced.
void add_barn_doors(Site& site, const Rect& doors) {
  constexpr float batten_m = 0.16f;
  site.paint(site.materials.wall, 0.55f).sheet(doors, 2.0f * layer_m);
  if (site.detail == Detail::distant) return;
  site.paint(site.materials.frame);
  for (const Rect& leaf : {doors.columns(doors.left, doors.middle()), doors.columns(doors.middle(), doors.right)}) {
    site.border(leaf, batten_m, 4.0f * layer_m);
    const Rect panel = leaf.grown(-0.5f * batten_m);
    add_strut(site, {panel.left, panel.bottom}, {panel.right, panel.top}, batten_m, 3.0f * layer_m);
    add_strut(site, {panel.right, panel.bottom}, {panel.left, panel.top}, batten_m, 3.0f * layer_m);
  }
}

void add_barn_wall(Site& site, const BarnDesign& design, const Rect& wall, Side side) {
  site.paint(design.plan.fabric.base.material, 0.8f).sheet(wall.rows(wall.bottom, design.footing_m), 0.0f);
  site.paint(site.materials.wall).sheet(wall.rows(design.footing_m, wall.top), 0.0f);
  site.shade_corners({0.7f, 0.85f, 1.0f, 0.9f});
  if (side == Side::front) add_barn_doors(site, Rect::around(0.0f, 3.8f, 0.0f, wall.top - 0.7f));
  if (side == Side::front && design.roof.form == RoofForm::gambrel) {
    add_barn_doors(site, Rect::around(0.0f, 2.0f, wall.top + 0.6f, wall.top + 2.4f));
  }
  if (site.detail == Detail::distant) return;
  site.mesh.both_sides([&] {
    const Rect window = Rect::around(0.68f * wall.right, 0.9f, 2.4f, 3.2f);
    site.paint(site.materials.frame).sheet(window, layer_m);
    site.sheet(wall.columns(wall.right - 0.2f, wall.right).rows(design.footing_m, wall.top), layer_m);
    site.paint(site.materials.dark_glass).sheet(window.grown(-0.1f), 2.0f * layer_m);
  });
}

Model build_barn(const BarnDesign& design) {
  const vec3 size_m(design.plan.depth_m, design.plan.width_m, design.eaves_m);
  return make_building(sketch(design.plan), size_m.z, [&](Site& site) {
    add_sloped_roof(site, design.roof, size_m, site.materials.wall);
    for_each_wall(site, size_m, -foundation_m, size_m.z,
                  [&](const Rect& wall, Side side) { add_barn_wall(site, design, wall, side); });
    if (design.silo_radius_m == 0.0f) return;
    site.paint(site.materials.plinth);
    add_silo(site, {-1.0f, 0.5f * size_m.y + design.silo_radius_m + silo_gap_m}, design.silo_radius_m, design.silo_m);
  });
}

}  // namespace

Model make_barn(const Ranges& ranges) { return build_barn(sample_barn(ranges)); }

}  // namespace everstreet::buildings
