// What grows on a building, and is labelled with it: ivy, window boxes and pot plants.
#include <algorithm>
#include <array>

#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

Material leafy(vec3 color) { return {.albedo = color, .surface = Surface::hedge}; }

/// A flat patch, and from near by the single leaves that fray its rim and stand out from it.
void add_ivy_clump(Site& site, vec2 middle_m, float radius_m, float proud_m, Random random) {
  constexpr int corners = 5;
  constexpr float leaf_m = 0.09f;
  const float start_rad = random.uniform(0.0f, math::tau);
  const auto around = [&](float turns, float share) {
    return middle_m + share * radius_m * direction_of(start_rad + math::tau * turns);
  };
  std::array<vec3, corners> rim_m{};
  for (int corner = 0; corner < corners; ++corner)
    rim_m.at(corner) = {0.5f * proud_m, around(static_cast<float>(corner) / corners, site.fine() ? 0.75f : 0.9f)};
  site.mesh.face(rim_m);
  for (int leaf = 0; leaf < corners && site.fine(); ++leaf) {
    const vec2 at_m = around((leaf + 0.5f) / corners, random.uniform(0.55f, 1.0f - leaf_m / radius_m));
    const vec2 along_m = leaf_m * direction_of(random.uniform(0.0f, math::tau));
    site.mesh.face(
        {{0.6f * proud_m, at_m - along_m}, {proud_m, at_m - left_of(along_m)}, {0.8f * proud_m, at_m + along_m}});
  }
}

}  // namespace

void add_ivy(Site& site, const Elevation& wall, float most_proud_m) {
  constexpr float radius_m = 0.42f;
  constexpr int most_clumps = 110;
  const Wear& wear = site.blueprint.plan.wear;
  if (!wear.has_ivy || site.detail == Detail::distant) return;
  Random random = site.blueprint.random("ivy", {static_cast<int>(wall.side), 0});
  const Rect room = wall.rect.grown(-radius_m);
  const float root_m = random.chance(0.5f) ? room.left : room.right;
  const float height_m = math::min(room.top, random.uniform(3.0f, 6.0f));
  const float spread_m = math::min(room.width(), random.uniform(1.5f, 3.2f));
  const int clumps = math::min(most_clumps, static_cast<int>(8.0f * height_m * spread_m));
  for (int clump = 0; clump < (site.in_relief() ? clumps : clumps / 4); ++clump) {
    Random own(random.key(), "ivy clump");
    const float up = own.uniform();
    // It is widest a little below half way, and narrows to its tip.
    const float across_m = spread_m * (1.0f - 2.0f * math::square(up - 0.4f)) * own.uniform();
    const vec2 at_m(root_m - std::copysign(across_m, root_m), glm::mix(room.bottom, height_m, up));
    const auto covers = [&](const Opening& opening) {
      const Rect kept = opening.rect.grown(opening.kind == OpeningKind::shop ? 0.9f : 0.4f * radius_m);
      return at_m.x > kept.left && at_m.x < kept.right && at_m.y > kept.bottom && at_m.y < kept.top;
    };
    if (std::ranges::any_of(wall.storeys, [&](const Storey& one) { return std::ranges::any_of(one.openings, covers); }))
      continue;
    site.paint(leafy(wear.ivy), own.uniform(0.8f, 1.0f));
    const float proud_m = most_proud_m * own.uniform(0.6f, 1.0f);
    add_ivy_clump(site, at_m, radius_m, proud_m, own);
  }
}

void add_trough(Site& site, const Rect& trough, float x_m, Random random) {
  const Wear& wear = site.blueprint.plan.wear;
  site.paint({.albedo = srgb(0x6b4534)}).block(trough, x_m + 0.08f, x_m - 0.1f);
  site.paint(leafy(wear.leaves));
  site.mesh.ellipsoid({x_m, trough.middle(), trough.top + 0.05f}, {0.14f, 0.55f * trough.width(), 0.17f},
                      site.fine() ? 6 : 4);
  if (!site.fine()) return;
  site.paint({.albedo = wear.flowers});
  for (int flower = 0; flower < 10; ++flower) {
    const vec2 at{random.uniform(trough.left, trough.right), trough.top + random.uniform(-0.05f, 0.2f)};
    site.mesh.face(
        {{x_m + 0.15f, at.x - 0.05f, at.y}, {x_m + 0.11f, at.x + 0.05f, at.y}, {x_m + 0.12f, at.x, at.y + 0.09f}});
  }
}

void add_pot_plant(Site& site, vec3 foot_m, float height_m) {
  constexpr float pot_m = 0.35f;
  site.paint({.albedo = srgb(0x8a5438)}).mesh.rod(foot_m, foot_m + vec3(0, 0, pot_m), 0.15f, 4);
  const float half_m = 0.5f * (height_m - pot_m);
  site.paint(leafy(site.blueprint.plan.wear.leaves));
  site.mesh.ellipsoid(foot_m + vec3(0, 0, pot_m + half_m), {0.27f, 0.3f, half_m + 0.05f}, site.fine() ? 6 : 4);
}

}  // namespace everstreet::buildings
