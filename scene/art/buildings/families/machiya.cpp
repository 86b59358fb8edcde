// The timber town houses of old Japan.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

struct MachiyaDesign {
  Plan plan;  ///< Its trim is the timber.
  vec3 curtain;
  bool has_lantern;
};

MachiyaDesign sample_machiya(const Ranges& ranges) {
  MachiyaDesign design{sample_plan(ranges), ranges.color("curtain_color"), ranges.chance("lantern")};
  Fabric& fabric = design.plan.fabric;
  fabric.frame = fabric.joinery = fabric.trim.material;
  fabric.base.material.albedo = fabric.trim.material.albedo;
  return design;
}

/// Koshi: upright slats in a frame. They widen as they thin out, so that as much stays covered.
void add_lattice(Site& site, const Rect& rect) {
  constexpr float proud_m = 0.1f;
  const int slats = static_cast<int>(rect.width() / (site.fine() ? 0.11f : site.in_relief() ? 0.2f : 0.4f));
  const float pitch_m = rect.width() / slats;
  site.paint(site.materials.stone);
  for (int slat = 0; slat < slats; ++slat) {
    site.sheet(Rect::around(rect.left + (slat + 0.5f) * pitch_m, 0.55f * pitch_m, rect.bottom, rect.top), proud_m);
  }
  if (!site.in_relief()) return;
  for (const Rect& bar : {rect.above(0.09f), rect.below(0.09f), rect.columns(rect.left - 0.08f, rect.left),
                          rect.columns(rect.right, rect.right + 0.08f)}) {
    site.block(bar, proud_m + 0.02f);
  }
}

/// A split curtain over the door, and a paper lantern beside it.
void add_noren(Site& site, const MachiyaDesign& design, const Rect& door) {
  const Rect cloth = door.widened(0.25f).rows(1.6f, 2.55f);
  site.paint({.albedo = design.curtain, .surface = Surface::fabric});
  for (int flap = 0; flap < 3; ++flap) {
    site.sheet(Rect::around(cloth.left + (flap + 0.5f) * cloth.width() / 3, cloth.width() / 3 - 0.03f, cloth.bottom,
                            cloth.top),
               0.14f);
  }
  if (!design.has_lantern) return;
  site.paint({.albedo = srgb(0xc02c1c), .roughness = 0.7f, .lamp = Lamp::shop});
  site.mesh.ellipsoid({0.08f, door.middle() - std::copysign(0.5f * cloth.width() + 0.2f, door.middle()), 2.15f},
                      {0.17f, 0.19f, 0.33f}, site.fine() ? 10 : 6);
}

Model build_machiya(const MachiyaDesign& design) {
  Blueprint blueprint = draw_up(design.plan);
  for (Opening& opening : blueprint.front.storeys[0].openings)
    opening.rect.bottom = math::min(opening.rect.bottom, 0.55f);
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, {RoofForm::eaves_to_street, design.plan.slope, 0.85f, side_inset_m});
    add_ridge_tiles(site, blueprint.front.rect.right, ridge_m);
  };
  const auto front = [&](Site& site) {
    const Rect& wall = blueprint.front.rect;
    add_lean_to(site, wall.rows(headroom_m + 0.1f, headroom_m + 0.6f), max_projection_m - 0.02f);
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.stone).mesh.both_sides([&] {
      site.block(wall.columns(wall.left, wall.left + 0.18f), 0.06f);
    });
    for (const Storey& storey : blueprint.front.storeys) {
      for (const Opening& opening : storey.openings) {
        opening.kind == OpeningKind::door ? add_noren(site, design, opening.rect) : add_lattice(site, opening.rect);
      }
    }
  };
  return make_building(blueprint, {.roof = roof, .front = front});
}

}  // namespace

Model make_machiya(const Ranges& ranges) { return build_machiya(sample_machiya(ranges)); }

}  // namespace everstreet::buildings
