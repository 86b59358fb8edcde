// The half-timbered houses of a European or British old town.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/shapes.hpp"

namespace everstreet::buildings {
namespace {

struct HalfTimberedDesign {
  Plan plan;     ///< Its trim is the timber.
  bool crosses;  ///< Under the windows, in place of plain studs.
};

HalfTimberedDesign sample_half_timbered(const Ranges& ranges) {
  return {sample_plan(ranges), ranges.chance("crosses")};
}

constexpr float timber_m = 0.17f;

/// Posts beside each window, a rail under the sills, and braces in the panels between.
void frame_storey(Site& site, const Storey& storey, bool crosses) {
  const Rect& rect = storey.rect;
  const float sill_m = storey.openings[0].rect.bottom;
  site.sheet(rect.rows(sill_m - timber_m, sill_m), layer_m);
  float reached_m = rect.left;
  const auto frame_pier = [&](float end_m) {
    const Rect pier = rect.columns(reached_m, end_m);
    site.sheet(pier.columns(pier.left, pier.left + timber_m), layer_m);
    site.sheet(pier.columns(pier.right - timber_m, pier.right), layer_m);
    const Rect panel = pier.widened(-timber_m);
    if (panel.width() < 0.35f) return;
    const bool leans_right = panel.middle() < 0.0f;
    add_strut(site, {leans_right ? panel.left : panel.right, panel.bottom},
              {leans_right ? panel.right : panel.left, panel.top}, 0.8f * timber_m, layer_m);
  };
  for (const Opening& window : storey.openings) {
    frame_pier(window.rect.left);
    reached_m = window.rect.right;
    const Rect apron = window.rect.rows(rect.bottom, sill_m - 0.5f * timber_m);
    if (!crosses) site.sheet(Rect::around(apron.middle(), timber_m, apron.bottom, apron.top), layer_m);
    if (!crosses) continue;
    add_strut(site, {apron.left, apron.bottom}, {apron.right, apron.top}, 0.6f * timber_m, layer_m);
    add_strut(site, {apron.right, apron.bottom}, {apron.left, apron.top}, 0.6f * timber_m, layer_m);
  }
  frame_pier(rect.right);
}

void frame_wall(Site& site, const Elevation& wall, bool crosses) {
  const float jetty_m = wall.side == Side::front ? 0.22f : 0.04f;
  site.paint(site.materials.stone, 0.9f);
  for (const Storey& storey : std::span(wall.storeys).subspan(1)) {
    site.block(storey.rect.rows(storey.rect.bottom - 0.16f, storey.rect.bottom + 0.14f), jetty_m);
    if (site.detail != Detail::distant) frame_storey(site, storey, crosses);
  }
  site.block(wall.rect.rows(wall.rect.top - 0.2f, wall.rect.top), jetty_m);
}

/// A collar over the attic window, with a king post above it and raking struts below.
void frame_gable(Site& site) {
  constexpr float collar_m = 1.75f;
  constexpr float post_m = 0.6f;
  const Rect& wall = site.blueprint.front.rect;
  const float slope = site.blueprint.plan.slope;
  const float top_m = wall.top + collar_m;
  site.sheet(Rect::around(0.0f, wall.width() - 2.0f * collar_m / slope, top_m - timber_m, top_m), layer_m);
  site.sheet(Rect::around(0.0f, timber_m, top_m, wall.top + slope * wall.right), layer_m);
  site.mesh.both_sides([&] {
    site.sheet(Rect::around(post_m, timber_m, wall.top, top_m), layer_m);
    add_strut(site, {0.6f * wall.right, wall.top}, {post_m, top_m}, timber_m, layer_m);
  });
}

Model build_half_timbered(const HalfTimberedDesign& design) {
  const Blueprint blueprint = draw_up(design.plan);
  const auto front = [&](Site& site) {
    frame_wall(site, blueprint.front, design.crosses);
    if (design.plan.roof == Roof::gabled && site.detail != Detail::distant) frame_gable(site);
  };
  const auto flank = [&](Site& site) { frame_wall(site, blueprint.flank, false); };
  return make_building(blueprint, {.front = front, .flank = flank});
}

}  // namespace

Model make_half_timbered(const Ranges& ranges) { return build_half_timbered(sample_half_timbered(ranges)); }

}  // namespace everstreet::buildings
