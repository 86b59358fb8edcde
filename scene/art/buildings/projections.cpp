// What hangs out over the sidewalk from a front: balconies, bay windows, oriels and fire escapes.
#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr float balcony_reach_m = max_projection_m - 0.06f;
constexpr float railing_m = 1.0f;

/// Bars thicken as they thin out, so that a railing stays equally dark from one LOD to the next.
void add_railing_run(Site& site, vec3 from_m, vec3 to_m) {
  const vec3 up_m(0, 0, railing_m);
  site.mesh.rod(from_m + up_m, to_m + up_m, 0.028f, site.fine() ? 4 : 3);
  if (site.fine()) site.mesh.rod(from_m + 0.1f * up_m, to_m + 0.1f * up_m, 0.018f, 3);
  const int bars = 1 + static_cast<int>(glm::distance(from_m, to_m) / (site.fine() ? 0.15f : 0.45f));
  for (int bar = 0; bar < bars; ++bar) {
    const vec3 foot_m = glm::mix(from_m, to_m, static_cast<float>(bar) / bars);
    site.mesh.rod(foot_m, foot_m + up_m, site.fine() ? 0.014f : 0.03f, 3);
  }
}

/// Round the three open sides of a floor.
void add_railing(Site& site, const Rect& floor, float reach_m) {
  site.paint(site.materials.iron);
  if (!site.in_relief()) return site.sheet(floor.rows(floor.top + railing_m - 0.15f, floor.top + railing_m), reach_m);
  const std::array<vec3, 4> path{{{0, floor.left, floor.top},
                                  {reach_m, floor.left, floor.top},
                                  {reach_m, floor.right, floor.top},
                                  {0, floor.right, floor.top}}};
  for (std::size_t run = 0; run < 3; ++run) {
    if (run == 1 || site.fine() || reach_m > 0.3f) add_railing_run(site, path[run], path[run + 1]);
  }
}

void add_iron_balcony(Site& site, const Opening& window) {
  const Rect slab = window.rect.widened(0.35f).below(0.15f);
  site.paint(site.materials.stone, 0.88f).block(slab, balcony_reach_m);
  for (const float y_m : {slab.left + 0.2f, slab.right - 0.2f}) {
    if (site.fine())
      site.moulding(Rect::around(y_m, 0.15f, 0, slab.bottom), {{0, -0.4f}, {0.15f, -0.35f}, {0.6f, 0}, {0, 0}});
  }
  add_railing(site, slab.widened(-0.04f), balcony_reach_m - 0.05f);
}

void add_panel_balcony(Site& site, const Opening& window) {
  const Rect slab = window.rect.widened(0.3f).below(0.18f);
  const Rect screen = slab.rows(slab.top + 0.05f, slab.top + railing_m - 0.08f);
  const Material frosted{.albedo = srgb(0x78868a), .roughness = 0.2f, .finish = Finish::clear_coat};
  const Material painted{.albedo = vec3(0.8f), .roughness = 0.5f, .palette = Palette::trim};
  site.paint(site.materials.stone, 0.88f).block(slab, balcony_reach_m);
  site.paint(site.blueprint.random("balcony screens").chance(0.5f) ? frosted : painted);
  site.block(screen.widened(-0.03f), balcony_reach_m - 0.02f);
  if (!site.in_relief()) return;
  site.paint(site.materials.zinc).block(slab.rows(screen.top + 0.05f, screen.top + 0.09f), balcony_reach_m, 0.76f);
  if (!site.fine()) return;
  for (int post = 0; post < 4; ++post) {
    const float y_m = slab.left + 0.03f + post * (slab.width() - 0.06f) / 3.0f;
    site.block(Rect::around(y_m, 0.04f, slab.top, screen.top + 0.05f), balcony_reach_m + 0.01f, 0.78f);
  }
  Random random = site.blueprint.random("balcony plants", window.room);
  if (!random.chance(0.4f)) return;
  site.paint({.albedo = srgb(0x3c5028), .surface = Surface::hedge});
  site.mesh.ellipsoid({0.6f, slab.middle() + random.uniform(-0.5f, 0.5f), screen.top + 0.12f}, {0.22f, 0.45f, 0.24f},
                      7);
}

/// One of an oriel's three faces, from `from_m` to `to_m` in plan.
void add_oriel_face(Site& site, std::span<const Storey> storeys, std::size_t bay, vec2 from_m, vec2 to_m,
                    const Rect& extent) {
  const Elevation& front = site.blueprint.front;
  const float width_m = glm::distance(from_m, to_m);
  Elevation face{Side::flank, Rect::around(0.0f, width_m, extent.bottom, extent.top), front.wall,
                 storeys[0].rect.bottom < 0.0f ? front.base : front.wall};
  for (const Storey& storey : storeys) {
    const Opening& behind = storey.openings[bay];
    const Rect glass = Rect::around(0.0f, width_m - 0.36f, behind.rect.bottom, behind.rect.top);
    face.storeys.push_back({face.rect.rows(storey.rect.bottom, math::min(storey.rect.top, extent.top)),
                            {{OpeningKind::window, glass, behind.room}}});
  }
  const vec2 along = (to_m - from_m) / width_m;
  const mat3 axes(vec3(along.y, -along.x, 0), vec3(along, 0), vec3(0, 0, 1));
  site.mesh.within(affine(axes, vec3(0.5f * (from_m + to_m), 0)), [&] {
    add_wall(site, face);
    site.paint(site.materials.stone, 0.88f);
    if (site.in_relief()) site.block(face.rect.widened(0.03f).rows(extent.top - 0.16f, extent.top), 0.08f);
    if (site.in_relief()) site.block(face.rect.widened(0.02f).rows(extent.bottom, extent.bottom + 0.14f), 0.05f);
  });
}

/// It rises from a storey for as long as the windows of its bay are marked as an oriel's.
void add_oriel(Site& site, std::size_t level, std::size_t bay) {
  constexpr float reach_m = 0.68f;
  constexpr float corbel_m = 0.35f;
  std::span<const Storey> storeys = std::span(site.blueprint.front.storeys).subspan(level);
  while (storeys.back().openings[bay].kind != OpeningKind::oriel) storeys = storeys.first(storeys.size() - 1);
  const Rect& top_window = storeys.back().openings[bay].rect;
  const Rect extent = Rect::around(top_window.middle(), 2.5f, storeys[0].rect.bottom, top_window.top + 0.42f);
  const std::array<vec2, 4> plan{
      {{0, extent.left}, {reach_m, extent.left + 0.55f}, {reach_m, extent.right - 0.55f}, {0, extent.right}}};
  const vec3 foot_m(0, extent.middle(), extent.bottom - (level > 0 ? corbel_m : 0.0f));
  const vec3 peak_m(0, extent.middle(), extent.top + 0.35f);
  for (std::size_t face = 0; face < 3; ++face) {
    add_oriel_face(site, storeys, bay, plan[face], plan[face + 1], extent);
    site.paint(site.materials.stone, 0.75f)
        .mesh.face({foot_m, vec3(plan[face + 1], extent.bottom), vec3(plan[face], extent.bottom)});
    site.paint(site.materials.zinc).mesh.face({vec3(plan[face], extent.top), vec3(plan[face + 1], extent.top), peak_m});
  }
}

void add_fire_escape(Site& site) {
  const std::vector<Storey>& storeys = site.blueprint.front.storeys;
  for (std::size_t level = 1; level < storeys.size(); ++level) {
    const std::vector<Opening>& windows = storeys[level].openings;
    const float floor_m = storeys[level].rect.bottom + 0.45f;
    const Rect landing{windows[1].rect.left - 0.25f, windows[2].rect.right + 0.25f, floor_m - 0.07f, floor_m};
    site.paint(site.materials.iron).block(landing, balcony_reach_m);
    add_railing(site, landing, balcony_reach_m - 0.02f);
    if (level + 1 == storeys.size() || !site.in_relief()) continue;
    const vec3 foot_m(0.25f, landing.left + 0.6f, floor_m);
    const vec3 head_m(0.25f, landing.right - 0.7f, floor_m + storeys[level].rect.height());
    const vec3 across_m(0.48f, 0, 0);
    site.mesh.rod(foot_m, head_m, 0.05f, 3);
    site.mesh.rod(foot_m + across_m, head_m + across_m, 0.05f, 3);
    constexpr int treads = 12;
    for (int tread = 1; tread < treads && site.fine(); ++tread) {
      const vec3 at_m = glm::mix(foot_m, head_m, static_cast<float>(tread) / treads);
      site.mesh.rod(at_m, at_m + across_m, 0.05f, 3);
    }
  }
}

}  // namespace

void add_projections(Site& site) {
  const Feature feature = site.blueprint.plan.feature;
  if (feature == Feature::fire_escape) add_fire_escape(site);
  const std::vector<Storey>& storeys = site.blueprint.front.storeys;
  const auto is_oriel = [&](std::size_t level, std::size_t bay) {
    return bay < storeys[level].openings.size() && storeys[level].openings[bay].kind == OpeningKind::oriel;
  };
  for (std::size_t level = 0; level < storeys.size(); ++level) {
    for (std::size_t bay = 0; bay < storeys[level].openings.size(); ++bay) {
      const Opening& opening = storeys[level].openings[bay];
      if (is_oriel(level, bay) && (level == 0 || !is_oriel(level - 1, bay))) add_oriel(site, level, bay);
      if (opening.kind != OpeningKind::french_window) continue;
      if (feature == Feature::iron_balconies) add_iron_balcony(site, opening);
      if (feature == Feature::panel_balconies) add_panel_balcony(site, opening);
      if (feature == Feature::juliets) add_railing(site, opening.rect.widened(0.04f).below(0.0f), 0.1f);
    }
  }
}

}  // namespace everstreet::buildings
