// Bay windows and oriels.
#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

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
  const std::vector<Opening>& bays = site.blueprint.front.storeys.back().openings;
  const float width_m = math::min(2.5f, bays[1].rect.middle() - bays[0].rect.middle());
  const Rect extent = Rect::around(top_window.middle(), width_m, storeys[0].rect.bottom, top_window.top + 0.42f);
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

}  // namespace

void add_projections(Site& site) {
  add_balconies(site);
  const std::vector<Storey>& storeys = site.blueprint.front.storeys;
  const auto is_oriel = [&](std::size_t level, std::size_t bay) {
    return bay < storeys[level].openings.size() && storeys[level].openings[bay].kind == OpeningKind::oriel;
  };
  for (std::size_t level = 0; level < storeys.size(); ++level) {
    for (std::size_t bay = 0; bay < storeys[level].openings.size(); ++bay) {
      if (is_oriel(level, bay) && (level == 0 || !is_oriel(level - 1, bay))) add_oriel(site, level, bay);
    }
  }
}

}  // namespace everstreet::buildings
