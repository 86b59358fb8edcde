// The ways into a home: front doors and garages.
#include <string>

#include "scene/art/buildings/parts.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr float porch_depth_m = 0.24f;

Material brass() { return {.albedo = srgb(0xb89a58), .roughness = 0.35f, .metallic = 1.0f}; }

/// Two raised panels below, and two above that may be glazed.
void add_door_panels(Site& site, const Rect& leaf, bool glazed) {
  for (const float side : {-1.0f, 1.0f}) {
    const Rect column = Rect::around(leaf.middle() + side * 0.21f * leaf.width(), 0.3f * leaf.width(), 0.0f, 0.0f);
    for (const bool upper : {false, true}) {
      const Rect panel = upper ? column.rows(leaf.bottom + 1.05f, leaf.top - 0.14f)
                               : column.rows(leaf.bottom + 0.2f, leaf.bottom + 0.8f);
      const bool glass = upper && glazed;
      site.paint(glass ? site.materials.dark_glass : site.materials.joinery, 0.5f).sheet(panel, 0.012f - porch_depth_m);
      if (!glass && site.fine()) site.paint(site.materials.joinery).sheet(panel.grown(-0.03f), 0.02f - porch_depth_m);
    }
  }
}

/// The handle, letter plate, house number and lamp.
void add_door_furniture(Site& site, const Rect& leaf, Random& random) {
  site.paint(brass()).sheet(Rect::around(leaf.middle(), 0.26f, leaf.bottom + 0.89f, leaf.bottom + 0.96f),
                            0.014f - porch_depth_m);
  site.block(Rect::around(leaf.right - 0.07f, 0.04f, leaf.bottom + 0.92f, leaf.bottom + 1.1f), 0.06f - porch_depth_m,
             -porch_depth_m);
  const float beside_m = leaf.middle() + (leaf.middle() > 0.0f ? -1.0f : 1.0f) * (0.5f * leaf.width() + 0.34f);
  site.paint({.albedo = srgb(0x23406e), .roughness = 0.3f}).sheet(Rect::around(beside_m, 0.18f, 1.72f, 1.86f), 0.065f);
  site.paint({.albedo = vec3(0.75f)});
  add_text(site.mesh, std::to_string(random.integer(2, 98)), {0.07f, beside_m, 1.79f}, {.height = 0.09f});
  const Rect lantern = Rect::around(beside_m, 0.12f, 2.1f, 2.3f);
  site.paint({.albedo = srgb(0xd8c8a0), .roughness = 0.3f, .lamp = Lamp::shop}).block(lantern, 0.15f);
  site.paint(site.materials.iron).block(lantern.widened(0.02f).above(0.04f), 0.17f);
}

void add_door_canopy(Site& site, const Rect& rect) {
  const Rect canopy = rect.widened(0.28f).above(0.36f);
  site.paint(site.materials.stone, 0.92f);
  if (!site.blueprint.period()) return site.block(canopy.rows(canopy.top - 0.2f, canopy.top - 0.08f), 0.75f);
  site.moulding(canopy, {{0, -0.22f}, {0.08f, -0.22f}, {0.12f, -0.12f}, {0.36f, -0.08f}, {0.36f, 0}, {0, 0.05f}});
  if (!site.fine()) return;
  for (const float side_m : {rect.left - 0.1f, rect.right + 0.1f}) {
    site.moulding(Rect::around(side_m, 0.12f, 0.0f, canopy.top - 0.1f),
                  {{0, -0.42f}, {0.1f, -0.38f}, {0.24f, 0}, {0, 0}});
  }
}

}  // namespace

void add_door(Site& site, const Opening& door, const Elevation& wall) {
  const Rect& rect = door.rect;
  const Rect leaf = rect.widened(-0.06f).rows(rect.bottom, rect.top - 0.4f);
  if (!site.in_relief()) {
    site.paint(site.materials.frame, 0.7f).sheet(rect, layer_m);
    return site.paint(site.materials.joinery, 0.8f).sheet(leaf, 2.0f * layer_m);
  }
  Random random = site.blueprint.random("front door");
  site.paint(site.blueprint.period() ? site.materials.stone : wall.base, 0.85f).lining(rect, 0.0f, -porch_depth_m);
  site.paint(site.materials.frame, 0.85f).sheet(rect.grown(lap_m), -porch_depth_m);
  site.paint(site.materials.joinery).sheet(leaf, 0.006f - porch_depth_m);
  site.paint(site.materials.dark_glass).sheet(leaf.rows(leaf.top + 0.07f, rect.top - 0.06f), 0.006f - porch_depth_m);
  add_door_panels(site, leaf, random.chance(0.55f));
  site.paint(site.materials.plinth).block(rect.widened(0.12f).rows(-foundation_m, rect.bottom), 0.24f);
  add_dressing(site, door, wall.side);
  if (random.chance(0.65f) && site.blueprint.plan.entrance != Entrance::shops) add_door_canopy(site, rect);
  if (site.fine()) add_door_furniture(site, leaf, random);
}

void add_garage(Site& site, const Opening& garage, const Elevation& wall) {
  Material sections = site.materials.frame;
  sections.surface = Surface::siding;
  site.paint(sections, 0.8f);
  if (!site.in_relief()) return site.sheet(garage.rect, layer_m);
  site.sheet(garage.rect.grown(lap_m), -0.15f);
  site.shade_corners({0.7f, 0.7f, 1.0f, 1.0f});
  deface(site, garage.rect.widened(-0.1f), -0.15f, {garage.room.x, 2}, 1.5f);
  site.paint(wall.base, mean_wall_shade).lining(garage.rect, 0.0f, -0.15f);
  site.paint(site.materials.iron).sheet(Rect::around(garage.rect.middle(), 0.16f, 0.75f, 0.8f), -0.14f);
}

}  // namespace everstreet::buildings
