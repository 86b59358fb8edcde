// Balconies, with what people keep on them, and fire escapes.
#include <array>

#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr float balcony_reach_m = max_projection_m - 0.1f;
constexpr float railing_m = 1.0f;

/// A flat strip that is seen from both sides.
void add_iron_strip(Site& site, vec3 from_m, vec3 to_m, vec3 across_m) {
  site.mesh.face({from_m - across_m, from_m + across_m, to_m + across_m, to_m - across_m});
  site.mesh.face({from_m + across_m, from_m - across_m, to_m - across_m, to_m + across_m});
}

/// Bars thicken as they thin out, so that a railing stays equally dark from one LOD to the next.
void add_railing_run(Site& site, vec3 from_m, vec3 to_m) {
  const vec3 up_m(0, 0, railing_m);
  site.mesh.rod(from_m + up_m, to_m + up_m, 0.028f, 3);
  if (site.fine()) add_iron_strip(site, from_m + 0.1f * up_m, to_m + 0.1f * up_m, 0.018f * up_m);
  const int bars = 1 + static_cast<int>(glm::distance(from_m, to_m) / (site.fine() ? 0.17f : 0.5f));
  // Turned half way, a bar shows to those who look along the street as well.
  const vec3 across_m = vec3(1, 1, 0) * (site.fine() ? 0.013f : 0.025f);
  for (int bar = 0; bar < bars; ++bar) {
    const vec3 foot_m = glm::mix(from_m, to_m, static_cast<float>(bar) / bars);
    add_iron_strip(site, foot_m, foot_m + up_m, across_m * vec3(bar % 2 == 0 ? 1 : -1, 1, 0));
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

/// Hung over the rail, or from a line above it.
void add_washing(Site& site, const Rect& floor, Random random) {
  constexpr std::array<std::uint32_t, 9> dyes{0xd4d4d0, 0xd4d4d0, 0xc8ccd4, 0x6c8cb4, 0xb4505c,
                                              0xd0b060, 0x3c4458, 0xc898a8, 0x78a088};
  const bool is_on_line = random.chance(0.5f);
  const float top_m = floor.top + (is_on_line ? 1.85f : railing_m + 0.04f);
  const float x_m = balcony_reach_m + (is_on_line ? -0.15f : 0.05f);
  for (float left_m = floor.left + random.uniform(0.1f, 0.4f); left_m < floor.right - 0.7f;) {
    const vec2 size_m{random.uniform(0.3f, 0.65f), random.uniform(0.4f, 0.85f)};
    site.paint({.albedo = srgb(random.pick(dyes)), .surface = Surface::fabric, .finish = Finish::foliage});
    const float sway_m = random.uniform(-0.02f, 0.04f);
    site.mesh.face({{x_m + sway_m, left_m, top_m - size_m.y},
                    {x_m, left_m + size_m.x, top_m - size_m.y},
                    {x_m, left_m + size_m.x, top_m},
                    {x_m, left_m, top_m}});
    left_m += size_m.x + random.uniform(0.03f, 0.2f);
  }
}

void furnish_balcony(Site& site, const Rect& floor, ivec2 room) {
  if (!site.in_relief()) return;
  const Wear& wear = site.blueprint.plan.wear;
  Random random = site.blueprint.random("balcony life", room);
  const float side = random.chance(0.5f) ? 1.0f : -1.0f;
  const float end_m = side * (0.5f * floor.width() - 0.45f);
  if (random.chance(wear.plants))
    add_pot_plant(site, {0.45f, floor.middle() + end_m, floor.top}, random.uniform(1.1f, 1.8f));
  if (random.chance(wear.dishes)) add_satellite_dish(site, {0.15f, floor.middle() - end_m, floor.top + 1.25f});
  if (random.chance(wear.washing)) return add_washing(site, floor, Random(random.key(), "washing"));
  if (!random.chance(wear.plants)) return;
  const Rect trough = Rect::around(floor.middle(), 0.9f, floor.top + railing_m - 0.1f, floor.top + railing_m + 0.06f);
  add_trough(site, trough, balcony_reach_m - 0.06f, random);
}

void add_iron_floor(Site& site, const Rect& slab) {
  site.paint(site.materials.stone, 0.88f).block(slab, balcony_reach_m);
  const int brackets = 2 + static_cast<int>(slab.width() / 3.0f);
  for (int bracket = 0; bracket < brackets && site.fine(); ++bracket) {
    const float y_m = glm::mix(slab.left + 0.2f, slab.right - 0.2f, bracket / (brackets - 1.0f));
    site.moulding(Rect::around(y_m, 0.15f, 0, slab.bottom), {{0, -0.4f}, {0.6f, 0}, {0, 0}});
  }
  add_railing(site, slab.widened(-0.04f), balcony_reach_m - 0.05f);
}

/// A slab behind a closed parapet, under a rail.
void add_panelled_floor(Site& site, const Rect& slab) {
  const Rect screen = slab.rows(slab.top + 0.04f, slab.top + railing_m - 0.08f);
  if (!site.in_relief()) return site.paint(site.materials.spandrel, 0.9f).block(screen, balcony_reach_m);
  site.paint(site.materials.stone, 0.88f).block(slab, balcony_reach_m);
  site.paint(site.materials.spandrel, 0.9f).block(screen.widened(-0.03f), balcony_reach_m - 0.02f);
  site.paint(site.materials.zinc).block(slab.rows(screen.top + 0.05f, screen.top + 0.09f), balcony_reach_m, 0.72f);
}

/// One floor across the whole of a storey.
void add_long_balcony(Site& site, const Storey& storey) {
  const bool is_gallery = site.blueprint.plan.feature == Feature::galleries;
  const Rect slab = storey.rect.widened(-0.2f).rows(storey.rect.bottom, storey.openings[0].rect.bottom);
  is_gallery ? add_panelled_floor(site, slab) : add_iron_floor(site, slab);
  const float pitch_m = slab.width() / storey.openings.size();
  for (int bay = 0; bay < std::ssize(storey.openings); ++bay) {
    const Rect own = slab.columns(slab.left + bay * pitch_m, slab.left + (bay + 1) * pitch_m);
    furnish_balcony(site, own, storey.openings[bay].room);
    if (!is_gallery || bay == 0 || bay % 2 != 0 || !site.in_relief()) continue;
    site.paint(site.materials.stone, 0.85f)
        .block(Rect::around(own.left, 0.08f, slab.top, storey.rect.top), balcony_reach_m - 0.06f);
  }
}

void add_fire_escape(Site& site) {
  const std::vector<Storey>& storeys = site.blueprint.front.storeys;
  for (std::size_t level = 1; level < storeys.size(); ++level) {
    const std::vector<Opening>& windows = storeys[level].openings;
    const std::size_t bay = (windows.size() - 1) / 2;
    const float floor_m = storeys[level].rect.bottom + 0.45f;
    const Rect landing{windows[bay].rect.left - 0.2f, windows[bay + 1].rect.right + 0.2f, floor_m - 0.07f, floor_m};
    site.paint(site.materials.iron).block(landing, balcony_reach_m);
    add_railing(site, landing, balcony_reach_m - 0.02f);
    if (level + 1 == storeys.size()) continue;
    const vec3 foot_m(0.25f, landing.left + 0.6f, floor_m);
    const vec3 head_m(0.25f, landing.right - 0.7f, floor_m + storeys[level].rect.height());
    const vec3 across_m(0.48f, 0, 0);
    site.mesh.rod(foot_m + across_m, head_m + across_m, site.in_relief() ? 0.05f : 0.09f, 3);
    if (site.in_relief()) site.mesh.rod(foot_m, head_m, 0.05f, 3);
    constexpr int treads = 12;
    for (int tread = 1; tread < treads && site.fine(); ++tread) {
      const vec3 at_m = glm::mix(foot_m, head_m, static_cast<float>(tread) / treads);
      add_iron_strip(site, at_m, at_m + across_m, {0, 0.09f, 0});
    }
  }
}

}  // namespace

void add_balconies(Site& site) {
  const Feature feature = site.blueprint.plan.feature;
  if (feature == Feature::fire_escape) return add_fire_escape(site);
  for (const Storey& storey : site.blueprint.front.storeys) {
    for (const Opening& opening : storey.openings) {
      if (opening.kind != OpeningKind::french_window) continue;
      if (feature == Feature::long_balconies || feature == Feature::galleries) {
        add_long_balcony(site, storey);
        break;
      }
      if (feature == Feature::juliets) {
        add_railing(site, opening.rect.widened(0.04f).below(0.0f), 0.1f);
        continue;
      }
      const Rect slab = opening.rect.widened(0.3f).below(0.16f);
      feature == Feature::iron_balconies ? add_iron_floor(site, slab) : add_panelled_floor(site, slab);
      furnish_balcony(site, slab, opening.room);
    }
  }
}

}  // namespace everstreet::buildings
