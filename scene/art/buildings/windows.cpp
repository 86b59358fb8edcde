// Windows: frames, glazing bars, sills, dressings, and what people hang beside them.
#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr float window_frame_m = 0.075f;
constexpr float surround_m = 0.15f;

struct Division {
  int lights = 1;        ///< Side by side, parted by mullions.
  float transom = 0.0f;  ///< Its height as a share of the window's, or 0 for none.
  ivec2 panes{1, 1};     ///< Parted by thin bars.
};

Division divide(Glazing glazing, const Rect& rect) {
  const int wide_lights = 1 + static_cast<int>(rect.width() / 1.25f);
  const int narrow_lights = rect.width() < 0.85f ? 1 : math::max(2, static_cast<int>(rect.width() / 0.55f));
  switch (glazing) {
    case Glazing::plain: return {wide_lights};
    case Glazing::sash: return {wide_lights, 0.5f};
    case Glazing::georgian: return {1, 0.5f, {rect.width() < 0.85f ? 2 : 3, 4}};
    case Glazing::casement: return {narrow_lights, 0.0f, {1, 3}};
    case Glazing::cross: return {narrow_lights, 0.7f};
    case Glazing::industrial: break;
  }
  return {2, 0.75f, {4, 4}};
}

bool has_brick_arches(const Blueprint& blueprint) {
  return blueprint.plan.dressing == Dressing::arch && blueprint.plan.cladding() == Cladding::brick &&
         blueprint.random("brick arches").chance(0.6f);
}

void add_arch(Site& site, const Rect& rect, float proud_m) {
  constexpr float thickness_m = 0.27f;
  constexpr float rise_m = 0.16f;
  const int steps = site.fine() ? 6 : 3;
  const auto rim = [&](int step, float outwards_m, float x_m) {
    const float across = 2.0f * step / steps - 1.0f;
    return vec3(x_m, rect.middle() + across * (0.5f * rect.width() + 0.35f * outwards_m),
                rect.top - rise_m * across * across + outwards_m);
  };
  for (int step = 0; step < steps; ++step) {
    const vec3 from = rim(step, 0.0f, proud_m);
    const vec3 to = rim(step + 1, 0.0f, proud_m);
    // The surface lies on its side, so that bricks stand on end.
    const std::array<vec3, 4> voussoirs{to, rim(step + 1, thickness_m, proud_m), rim(step, thickness_m, proud_m), from};
    site.mesh.panel(voussoirs, {0.0f, -to.y}, {thickness_m, -from.y});
    const float back_m = -site.blueprint.reveal_m;
    if (site.fine()) site.mesh.face({to, from, rim(step, 0.0f, back_m), rim(step + 1, 0.0f, back_m)});
  }
  site.paint(site.materials.stone, 0.9f);
  if (site.fine()) site.block(Rect::around(rect.middle(), 0.17f, rect.top - 0.03f, rect.top + 0.33f), 0.055f);
}

void add_hood(Site& site, const Rect& rect, bool pediment) {
  const Rect frieze = rect.grown(surround_m).above(0.1f);
  const Rect shelf = frieze.widened(0.09f).above(0.09f);
  if (!site.fine()) {
    site.block(shelf.rows(frieze.bottom + 0.04f, shelf.top), 0.15f);
  } else {
    site.moulding(shelf, {{0, -0.19f}, {0.05f, -0.19f}, {0.07f, -0.1f}, {0.17f, -0.07f}, {0.17f, 0}, {0, 0.02f}});
  }
  if (!pediment) return;
  const std::array<vec3, 3> gable{
      {{0, shelf.left, shelf.top}, {0, shelf.right, shelf.top}, {0, shelf.middle(), shelf.top + 0.3f}}};
  site.mesh.prism(gable, {0.12f, 0, 0});
}

void add_shutters(Site& site, const Opening& window) {
  Material slats = site.materials.joinery;
  slats.albedo *= 1.25f;
  slats.roughness = 0.65f;
  slats.surface = Surface::siding;
  const Rect& rect = window.rect;
  const float leaf_m = 0.44f * rect.width();
  const bool is_closed = site.blueprint.random("closed shutters", window.room).chance(0.15f);
  const float in_m = is_closed ? 0.5f * rect.width() : 0.0f;
  for (const Rect& leaf : {rect.columns(rect.left - (is_closed ? 0.0f : leaf_m), rect.left + in_m),
                           rect.columns(rect.right - in_m, rect.right + (is_closed ? 0.0f : leaf_m))}) {
    // The boards of the siding surface, at a third of their size, are louvres.
    site.paint(slats).picture(leaf, 0.05f, {0.0f, 0.0f}, {leaf_m, 2.2f * leaf.height()});
    if (!site.fine()) continue;
    site.paint(site.materials.joinery).border(leaf, 0.055f, 0.058f);
  }
}

void add_window_cooler(Site& site, const Rect& rect) {
  const Rect unit = Rect::around(rect.middle(), 0.62f, rect.bottom, rect.bottom + 0.4f);
  site.paint(painted(0xb4b2a8)).block(unit, 0.22f, -site.blueprint.reveal_m);
  site.paint(site.materials.zinc, 0.5f).sheet(unit.grown(-0.05f), 0.228f);
}

/// The outdoor half of an air conditioner, under a window.
void add_heat_pump(Site& site, const Rect& window, float aside_m) {
  const Rect box = Rect::around(window.middle() + aside_m, 0.78f, window.bottom - 0.68f, window.bottom - 0.14f);
  site.paint(painted(0xc4c0b2)).block(box, 0.24f);
  site.paint(site.materials.zinc, 0.55f).sheet(box.grown(-0.06f).columns(box.left + 0.06f, box.left + 0.5f), 0.246f);
}

/// A roller blind outside the glass, let down by as much as each room likes.
void add_blind(Site& site, const Opening& window, float x_m) {
  Random random = site.blueprint.random("blind", window.room);
  if (!random.chance(site.blueprint.plan.wear.blinds)) return;
  const Rect& rect = window.rect;
  const Rect blind = rect.rows(rect.top - rect.height() * math::min(1.0f, random.uniform(0.15f, 1.1f)), rect.top);
  const std::uint32_t color =
      site.blueprint.random("blinds").pick(std::array{0xc4c0b4U, 0xa8a8a4U, 0x7c6450U, 0xb8ac90U});
  // The boards of the siding surface, at a third of their size, are slats.
  site.paint({.albedo = srgb(color), .roughness = 0.6f, .surface = Surface::siding})
      .picture(blind, x_m, {0.0f, 0.0f}, {blind.width(), 3.0f * blind.height()});
}

void add_grille(Site& site, const Rect& rect) {
  const int bars = static_cast<int>(rect.width() / 0.16f);
  site.paint(site.materials.iron);
  for (int bar = 1; bar < bars; ++bar)
    site.sheet(Rect::around(rect.left + bar * rect.width() / bars, 0.03f, rect.bottom, rect.top), -0.01f);
  site.sheet(rect.rows(rect.bottom + 0.3f, rect.bottom + 0.34f), -0.005f);
}

/// The signs that someone lives behind a front window.
void add_belongings(Site& site, const Opening& window) {
  const Wear& wear = site.blueprint.plan.wear;
  if (window.kind != OpeningKind::window) return;
  const Rect& rect = window.rect;
  if (wear.has_grilles && window.room.y == 0) return site.fine() ? add_grille(site, rect) : void();
  Random random = site.blueprint.random("window belongings", window.room);
  if (random.chance(wear.window_boxes))
    return add_trough(site, rect.widened(-0.08f).rows(rect.bottom, rect.bottom + 0.16f), 0.08f, random);
  if (random.chance(wear.window_coolers) && window.room.y > 0) return add_window_cooler(site, rect);
  if (random.chance(wear.heat_pumps)) add_heat_pump(site, rect, 0.2f * rect.width() * random.uniform(-1.0f, 1.0f));
}

void add_flat_window(Site& site, const Opening& window, Side side) {
  const Dressing dressing = site.blueprint.plan.dressing;
  const Rect& rect = window.rect;
  if ((side == Side::front || !site.blueprint.plan.has_party_walls) && dressing != Dressing::bare &&
      !has_brick_arches(site.blueprint)) {
    const Rect stonework =
        dressing >= Dressing::surround ? rect.grown(surround_m) : rect.rows(rect.bottom - 0.09f, rect.top + 0.2f);
    site.paint(site.materials.stone, 0.9f).sheet(stonework, layer_m);
  } else {
    site.paint(site.materials.frame, 0.7f).sheet(rect.rows(rect.bottom - 0.07f, rect.top), layer_m);
  }
  site.pane(rect.grown(-window_frame_m), 2.0f * layer_m, window.room);
}

}  // namespace

void add_glazing(Site& site, const Rect& rect, float x_m, ivec2 room) {
  const Rect glass = rect.grown(-window_frame_m);
  const float glass_m = site.fine() ? x_m - 0.03f : x_m + 0.008f;
  site.pane(glass.grown(lap_m), glass_m, room);
  site.paint(site.materials.frame, site.blueprint.random("frame paint", room).uniform(0.75f, 1.0f));
  if (!site.fine()) site.sheet(rect.grown(lap_m), x_m);
  if (!site.in_relief()) return;
  if (site.fine()) {
    site.border(rect.grown(lap_m), window_frame_m + lap_m, x_m);
    site.lining(glass, x_m, glass_m);
  }

  const Division division = divide(site.blueprint.plan.glazing, rect);
  const float bar_m = site.fine() ? x_m : x_m + 0.016f;
  const auto upright = [&glass](int index, int count, float width_m) {
    return Rect::around(glass.left + index * glass.width() / count, width_m, glass.bottom, glass.top);
  };
  const auto rail = [&glass](float share, float width_m) {
    const float middle_m = glass.bottom + share * glass.height();
    return glass.rows(middle_m - 0.5f * width_m, middle_m + 0.5f * width_m);
  };
  for (int light = 1; light < division.lights; ++light)
    site.block(upright(light, division.lights, 0.075f), bar_m, glass_m);
  if (division.transom > 0.0f) site.block(rail(division.transom, 0.06f), bar_m + 0.004f, glass_m);
  if (!site.fine()) return;
  for (int pane = 1; pane < division.panes.x; ++pane)
    site.sheet(upright(pane, division.panes.x, 0.026f), glass_m + 0.012f);
  for (int pane = 1; pane < division.panes.y; ++pane) {
    site.sheet(rail(static_cast<float>(pane) / division.panes.y, 0.026f), glass_m + 0.012f);
  }
}

void add_dressing(Site& site, const Opening& opening, Side side) {
  const Rect& rect = opening.rect;
  const Dressing dressing = site.blueprint.plan.dressing;
  site.paint(site.materials.stone, site.blueprint.random("dressing stone", opening.room).uniform(0.82f, 1.0f));
  if (dressing == Dressing::bare) return;
  if (has_brick_arches(site.blueprint)) site.paint(site.materials.rubbed_brick);
  if (dressing == Dressing::arch) return add_arch(site, rect.widened(-2.0f * lap_m), 0.02f);
  if (dressing == Dressing::lintel) return site.block(rect.widened(0.12f).above(0.22f), 0.03f);
  if (!site.fine()) {
    site.border(rect.grown(surround_m), surround_m, 0.02f);
  } else {
    site.block(rect.columns(rect.left - surround_m, rect.left), 0.045f);
    site.block(rect.columns(rect.right, rect.right + surround_m), 0.045f);
    site.block(rect.widened(surround_m).above(surround_m), 0.045f);
  }
  const bool piano_nobile = opening.room.y == 1 && site.blueprint.plan.storeys > 2;
  if (dressing == Dressing::hood && side == Side::front && opening.room.y > 0) add_hood(site, rect, piano_nobile);
}

void add_window(Site& site, const Opening& window, const Elevation& wall) {
  const Blueprint& blueprint = site.blueprint;
  const bool front = wall.side == Side::front;
  if (front && blueprint.plan.feature == Feature::shutters) add_shutters(site, window);
  const bool has_panel = !blueprint.period() && window.kind == OpeningKind::window && window.room.y > 0;
  if (has_panel && wall.wall.finish != Finish::glass && site.materials.spandrel != wall.wall) {
    const float storey_m = window.rect.bottom - blueprint.plan.proportions.sill_m;
    site.paint(site.materials.spandrel, 0.85f)
        .sheet(window.rect.rows(storey_m + 0.08f, window.rect.bottom - 0.05f), layer_m);
  }
  if (!site.in_relief()) return add_flat_window(site, window, wall.side);

  const Rect& rect = window.rect;
  const bool framed = blueprint.plan.dressing >= Dressing::surround || blueprint.plan.cladding() == Cladding::glass;
  const Material& masonry = window.room.y == 0 ? wall.base : wall.wall;
  site.paint(framed ? site.materials.stone : masonry, mean_wall_shade).lining(rect, 0.0f, -blueprint.reveal_m);
  add_glazing(site, rect, -blueprint.reveal_m, window.room);
  if (blueprint.plan.feature != Feature::shutters) add_blind(site, window, 0.03f - blueprint.reveal_m);
  if (front || !blueprint.plan.has_party_walls) add_dressing(site, window, wall.side);
  if (blueprint.plan.cladding() == Cladding::glass) return;

  const bool period = blueprint.period();
  const Rect sill = rect.widened(framed ? surround_m + 0.03f : period ? 0.07f : 0.0f).below(period ? 0.09f : 0.05f);
  site.paint(site.materials.stone, 0.9f).block(sill, front ? 0.09f : 0.05f);
  if (front) add_belongings(site, window);
}

}  // namespace everstreet::buildings
