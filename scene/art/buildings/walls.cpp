// Walls: the masonry between the openings, with the stains that rain and soot leave on it.
#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

/// The weathering of one storey. It is linear in height, so that it agrees wherever two pieces of wall meet.
class Weathering {
 public:
  Weathering(const Site& site, const Elevation& wall, const Storey& storey)
      : storey_(storey.rect),
        wall_(wall.rect),
        phase_(site.blueprint.random("wall stains").uniform(0.0f, 50.0f)),
        grime_(site.blueprint.plan.wear.grime) {}

  [[nodiscard]] float at(float y_m, float z_m) const {
    return glm::mix(at_floor(y_m, storey_.bottom), at_floor(y_m, storey_.top),
                    math::clamp((z_m - storey_.bottom) / storey_.height(), 0.0f, 1.0f));
  }

 private:
  [[nodiscard]] float at_floor(float y_m, float z_m) const {
    const auto wave = [](float turns) { return 4.0f * std::fabs(glm::fract(turns) - 0.5f) - 1.0f; };
    const float patch = 0.5f * (wave(phase_ + 0.23f * y_m + 0.07f * z_m) + wave(0.37f * y_m - 0.11f * z_m - phase_));
    if (z_m == wall_.bottom) return mean_wall_shade + grime_ * (0.14f * patch - 0.26f);
    if (z_m == wall_.top) return mean_wall_shade + grime_ * (0.18f * patch - 0.2f);
    return mean_wall_shade + 0.04f + 0.07f * grime_ * patch;
  }

  Rect storey_;
  Rect wall_;
  float phase_;
  float grime_;
};

/// `run_off` darkens the top left and top right corners.
void add_masonry(Site& site, const Elevation& wall, const Weathering& stains, const Rect& rect, vec2 run_off = {}) {
  Rect lapped = rect.grown(lap_m);
  lapped.left = math::max(lapped.left, wall.rect.left);
  lapped.right = math::min(lapped.right, wall.rect.right);
  lapped.bottom = math::max(lapped.bottom, wall.rect.bottom);
  run_off = glm::min(run_off * site.blueprint.plan.wear.grime, 0.75f);
  site.sheet(lapped, 0.0f);
  site.shade_corners({stains.at(rect.left, rect.bottom), stains.at(rect.right, rect.bottom),
                      stains.at(rect.right, rect.top) * (1.0f - run_off.y),
                      stains.at(rect.left, rect.top) * (1.0f - run_off.x)});
}

/// Rain runs off a sill, most of all at its ends.
void add_streaked_apron(Site& site, const Elevation& wall, const Weathering& stains, const Rect& apron, ivec2 room) {
  Random random = site.blueprint.random("sill streaks", room);
  const std::array<float, 6> across{0.0f, 0.05f, random.uniform(0.15f, 0.3f), random.uniform(0.7f, 0.85f), 0.95f, 1.0f};
  const std::array<float, 6> dirt{0.0f,
                                  random.uniform(0.3f, 0.65f),
                                  random.uniform(0.1f, 0.32f),
                                  random.uniform(0.1f, 0.32f),
                                  random.uniform(0.3f, 0.65f),
                                  0.0f};
  for (std::size_t strip = 1; strip < across.size(); ++strip) {
    const Rect rect =
        apron.columns(apron.left + across[strip - 1] * apron.width(), apron.left + across[strip] * apron.width());
    add_masonry(site, wall, stains, rect, {dirt[strip - 1], dirt[strip]});
  }
}

/// Under the eaves of a neglected building, rain from a leaking gutter streaks the wall.
void add_pier(Site& site, const Elevation& wall, const Weathering& stains, const Rect& pier, ivec2 room) {
  const float streak_m = site.fine() ? 0.3f : 0.6f;
  const bool leaks = site.blueprint.plan.wear.grime > 0.9f && pier.top == wall.rect.top;
  if (!leaks || wall.wall.finish == Finish::glass) return add_masonry(site, wall, stains, pier);
  Random random = site.blueprint.random("gutter streaks", room);
  const int strips = 1 + static_cast<int>(pier.width() / streak_m);
  vec2 dirt(0.0f);
  for (int strip = 0; strip < strips; ++strip) {
    dirt = {dirt.y, strip + 1 == strips ? 0.0f : 0.7f * math::square(random.uniform())};
    add_masonry(
        site, wall, stains,
        Rect::around(pier.left + (strip + 0.5f) * pier.width() / strips, pier.width() / strips, pier.bottom, pier.top),
        dirt);
  }
}

void add_pierced_storey(Site& site, const Elevation& wall, const Storey& storey) {
  const Weathering stains(site, wall, storey);
  float reached_m = storey.rect.left;
  for (const Opening& opening : storey.openings) {
    if (opening.kind == OpeningKind::oriel) continue;
    const Rect& hole = opening.rect;
    add_pier(site, wall, stains, storey.rect.columns(reached_m, hole.left), opening.room);
    add_masonry(site, wall, stains, hole.rows(hole.top, storey.rect.top));
    const Rect apron = hole.rows(storey.rect.bottom, hole.bottom);
    if (site.fine() && opening.kind == OpeningKind::window && wall.wall.finish != Finish::glass) {
      add_streaked_apron(site, wall, stains, apron, opening.room);
    } else {
      add_masonry(site, wall, stains, apron, vec2(opening.kind == OpeningKind::window ? 0.16f : 0.0f));
    }
    reached_m = hole.right;
  }
  add_pier(site, wall, stains, storey.rect.columns(reached_m, storey.rect.right), {});
}

void add_flat_wall(Site& site, const Elevation& wall) {
  const float split_m = wall.base == wall.wall ? wall.rect.bottom : wall.storeys[0].rect.top;
  site.paint(wall.wall, mean_wall_shade).sheet(wall.rect.rows(split_m, wall.rect.top), 0.0f);
  if (split_m > wall.rect.bottom) {
    site.paint(wall.base, mean_wall_shade).sheet(wall.rect.rows(wall.rect.bottom, split_m), 0.0f);
  }
}

/// Costs triangles by the row and the column, not by the window.
void add_window_bands(Site& site, const Elevation& wall) {
  constexpr float frame_m = 0.09f;
  constexpr float narrowest_pier_m = 0.3f;
  Rect windows = wall.rect.rows(wall.rect.top, wall.rect.bottom);
  for (const Storey& storey : wall.storeys) {
    const Opening& first = storey.openings.front();
    const Opening& last = storey.openings.back();
    const Rect band = last.rect.columns(first.rect.left, last.rect.right).grown(-frame_m);
    if (first.kind == OpeningKind::shop || last.kind == OpeningKind::shop) {
      site.paint(site.materials.dark_glass).sheet(band.rows(0.4f, 3.0f), layer_m);
      continue;
    }
    site.pane(band, layer_m, first.room, static_cast<int>(storey.openings.size()));
    windows = windows.rows(math::min(windows.bottom, band.bottom), band.top);
  }
  if (windows.height() < 0.0f) return;
  const std::vector<Opening>& bays = wall.storeys.back().openings;
  for (std::size_t bay = 1; bay < bays.size(); ++bay) {
    const Rect pier = windows.columns(bays[bay - 1].rect.right, bays[bay].rect.left).widened(frame_m);
    if (pier.width() > narrowest_pier_m) site.paint(wall.wall, mean_wall_shade).sheet(pier, 2.0f * layer_m);
  }
}

void fill_opening(Site& site, const Opening& opening, const Elevation& wall) {
  switch (opening.kind) {
    case OpeningKind::window:
    case OpeningKind::french_window: return add_window(site, opening, wall);
    case OpeningKind::door: return add_door(site, opening, wall);
    case OpeningKind::garage: return add_garage(site, opening, wall);
    case OpeningKind::shop: return add_shop(site, opening);
    case OpeningKind::lobby: return add_lobby(site, opening);
    case OpeningKind::oriel: return;
  }
}

}  // namespace

void add_wall(Site& site, const Elevation& wall) {
  if (!site.in_relief()) add_flat_wall(site, wall);
  if (site.detail == Detail::distant) return add_window_bands(site, wall);
  for (const Storey& storey : wall.storeys) {
    if (site.in_relief()) {
      site.paint(&storey == wall.storeys.data() ? wall.base : wall.wall);
      add_pierced_storey(site, wall, storey);
    }
    for (const Opening& opening : storey.openings) fill_opening(site, opening, wall);
  }
}

}  // namespace everstreet::buildings
