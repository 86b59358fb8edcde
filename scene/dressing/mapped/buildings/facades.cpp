#include "scene/dressing/mapped/buildings/facades.hpp"

#include <algorithm>
#include <array>

#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr float end_pier_m = 0.35f;
constexpr float doorway_m = 2.58f;
/// A fascia needs this much wall.
constexpr float lowest_shop_m = 4.15f;
/// Tells the rooms behind one wall from those behind the next.
constexpr int rooms_per_wall = 23;

mat4 frame_of(const OuterWall& wall) {
  const LinePlace middle = wall.middle();
  const vec2 along(middle.direction);
  return affine(mat3(vec3(along.y, -along.x, 0), vec3(along, 0), vec3(0, 0, 1)), vec3(middle.position_m, 0.0f));
}

/// Lays out one wall.
class FacadeDrafter {
 public:
  FacadeDrafter(const MappedDesign& design, const OuterWall& wall, int number)
      : design_(design),
        plan_(design.blueprint.plan),
        wall_(wall),
        first_room_(rooms_per_wall * (number % 40)),
        span_m_(wall.length_m() - 2.0f * end_pier_m),
        bays_(std::max(span_m_ > 1.0f ? 1 : 0, static_cast<int>(span_m_ / design.bay_m + 0.4f))) {}

  /// For the storeys from `first` up to before `end`.
  [[nodiscard]] Facade draft(std::size_t first, std::size_t end) const {
    const std::vector<float>& floors_m = design_.floors_m;
    const bool is_topmost = end + 1 == floors_m.size();
    Facade facade{wall_, Rect::around(0.0f, wall_.length_m(), first == 0 ? -foundation_m : floors_m[first],
                                      is_topmost ? design_.eaves_m : floors_m[end])};
    while (first < end && floors_m[first] < wall_.hidden_m) ++first;
    if (first == end || bays_ == 0) return facade;
    const Material& masonry = design_.blueprint.materials.wall;
    facade.is_whole = first == 0 && is_topmost;
    Elevation& elevation = facade.elevation;
    elevation = {wall_.is_front && !wall_.is_at_kerb ? Side::front : Side::flank,
                 facade.rect.rows(first == 0 ? facade.rect.bottom : floors_m[first], facade.rect.top), masonry,
                 first == 0 ? plan_.fabric.base.material : masonry};
    for (std::size_t level = first; level < end; ++level) {
      Storey& storey = elevation.storeys.emplace_back(Storey{facade.rect.rows(floors_m[level], floors_m[level + 1])});
      add_windows(storey, static_cast<int>(level - first));
      if (level == 0 && !wall_.is_at_kerb) open_ground_storey(storey);
    }
    if (elevation.side == Side::front && facade.is_whole) add_features(elevation.storeys);
    elevation.storeys.front().rect.bottom = elevation.rect.bottom;
    elevation.storeys.back().rect.top = elevation.rect.top;
    return facade;
  }

 private:
  [[nodiscard]] float pitch_m() const { return span_m_ / bays_; }
  [[nodiscard]] float middle_m(float bay) const { return (bay + 0.5f) * pitch_m() - 0.5f * span_m_; }

  void add_windows(Storey& storey, int level) const {
    constexpr float narrowest_pier_m = 0.07f;
    constexpr float lowest_window_m = 0.6f;
    const float sill_m = storey.rect.bottom + plan_.proportions.sill_m + (storey.rect.bottom == 0.0f ? 0.25f : 0.0f);
    const float top_m = std::min(storey.rect.top - plan_.proportions.head_m, sill_m + design_.tallest_window_m);
    if (top_m - sill_m < lowest_window_m) return;
    const float width_m = plan_.cladding() == Cladding::glass
                              ? pitch_m() - narrowest_pier_m
                              : std::min(plan_.window_m, std::max(0.8f, plan_.window_m * pitch_m() / design_.bay_m));
    for (int bay = 0; bay < bays_; ++bay)
      storey.openings.push_back(
          {OpeningKind::window, Rect::around(middle_m(bay), width_m, sill_m, top_m), {first_room_ + bay, level}});
  }

  /// Shops two or three bays wide, and now and then the door to the floors above.
  void open_shop_row(Storey& storey, Random& random) const {
    constexpr float pier_m = 0.45f;
    storey.openings.clear();
    for (int bay = 0; bay < bays_;) {
      const ivec2 room(first_room_ + bay, 0);
      if (bay > 0 && bay + 2 < bays_ && storey.openings.back().kind == OpeningKind::shop && random.chance(0.3f)) {
        storey.openings.push_back({OpeningKind::door, Rect::around(middle_m(bay++), 1.4f, 0.15f, doorway_m), room});
        continue;
      }
      const int taken = bays_ - bay <= 3 ? bays_ - bay : std::min(random.integer(2, 3), bays_ - bay - 2);
      const Rect rect =
          Rect::around(middle_m(bay + 0.5f * (taken - 1)), taken * pitch_m() - 2.0f * pier_m, 0.04f, shop_head_m);
      storey.openings.push_back({OpeningKind::shop, rect, room});
      bay += taken;
    }
  }

  void open_ground_storey(Storey& storey) const {
    constexpr int bays_per_door = 7;
    Random random = design_.blueprint.random("ground storey", {first_room_, 0});
    const bool is_tall = storey.rect.top >= lowest_shop_m;
    if (plan_.entrance == Entrance::shops && wall_.is_front && is_tall && span_m_ > 3.4f)
      return open_shop_row(storey, random);
    const bool has_door = design_.use == BuildingUse::house || design_.use == BuildingUse::shed
                              ? wall_.is_by_road && span_m_ > 2.8f
                              : bays_ >= 3;
    if (!has_door || storey.rect.top < doorway_m) return;
    if (storey.openings.empty()) storey.openings.push_back({.rect = Rect::around(0.0f, 1.0f, 0.0f, 1.0f)});
    const int count = static_cast<int>(storey.openings.size());
    const int doors = 1 + count / (bays_per_door + 2);
    const bool is_lobby = plan_.entrance == Entrance::lobby && wall_.is_front && is_tall;
    for (Opening& window : storey.openings) {
      if (is_lobby) window.rect = window.rect.rows(0.7f, shop_head_m);
    }
    for (int door = 0; door < doors; ++door) {
      Opening& way_in = storey.openings[count == 2 ? 0 : (2 * door + 1) * count / (2 * doors)];
      const float y_m = way_in.rect.middle();
      if (is_lobby) {
        way_in = {OpeningKind::lobby, Rect::around(y_m, pitch_m() - 0.3f, 0.04f, shop_head_m), way_in.room};
      } else if (plan_.entrance == Entrance::garage) {
        way_in = {OpeningKind::garage,
                  Rect::around(y_m, std::min(is_tall ? 3.6f : 2.4f, pitch_m() - 0.2f), 0.02f, is_tall ? 3.6f : 2.2f),
                  way_in.room};
      } else {
        way_in = {OpeningKind::door,
                  Rect::around(y_m, design_.use == BuildingUse::house ? 1.0f : 1.5f, 0.15f, doorway_m), way_in.room};
      }
    }
  }

  /// They lie alike to both sides of the middle.
  void add_features(std::vector<Storey>& storeys) const {
    const auto has_all_bays = [&](const Storey& storey) { return std::ssize(storey.openings) == bays_; };
    if (bays_ < 3 || pitch_m() < 2.6f || !std::all_of(storeys.begin() + 1, storeys.end(), has_all_bays)) return;
    for (std::size_t level = 1; level < storeys.size(); ++level) {
      for (int bay = 0; bay < bays_; ++bay) {
        Opening& opening = storeys[level].openings[bay];
        const int from_edge = std::min(bay, bays_ - 1 - bay);
        const bool is_marked = from_edge % 5 == 1 && 2 * from_edge + 2 != bays_;
        const bool has_balcony =
            (plan_.feature == Feature::juliets && level == 1 && from_edge % 2 == 1) ||
            (plan_.feature == Feature::iron_balconies && is_marked && level + 1 < storeys.size()) ||
            (plan_.feature == Feature::long_balconies && level % 3 == 2) || plan_.feature == Feature::galleries ||
            (plan_.feature == Feature::panel_balconies && from_edge % 3 == 1);
        if (plan_.feature == Feature::oriel && is_marked) opening.kind = OpeningKind::oriel;
        if (has_balcony)
          opening = {OpeningKind::french_window,
                     opening.rect.rows(storeys[level].rect.bottom + 0.18f, opening.rect.top), opening.room};
      }
    }
  }

  const MappedDesign& design_;
  const Plan& plan_;
  const OuterWall& wall_;
  int first_room_;
  float span_m_;
  int bays_;
};

void add_base_course(Site& site, const Elevation& wall) {
  const Rect course = wall.rect.rows(-foundation_m, site.blueprint.period() ? 0.7f : 0.35f);
  float reached_m = course.left;
  site.paint(site.materials.plinth, 0.9f);
  for (const Opening& opening : wall.storeys[0].openings) {
    if (opening.rect.bottom >= course.top) continue;
    site.block(course.columns(reached_m, opening.rect.left), 0.05f);
    reached_m = opening.rect.right;
  }
  site.block(course.columns(reached_m, course.right), 0.05f);
}

/// At the ends of a long wall. They stand on a pier that no opening takes.
void add_downpipes(Site& site, const Rect& wall) {
  if (wall.width() < 7.0f || site.blueprint.plan.cladding() == Cladding::glass) return;
  site.paint(site.materials.zinc, 0.8f);
  for (const float y_m : {wall.left + 0.2f, wall.right - 0.2f})
    site.mesh.rod({0.11f, y_m, wall.bottom}, {0.11f, y_m, wall.top - 0.4f}, 0.06f, site.fine() ? 6 : 4);
}

}  // namespace

std::vector<Facade> lay_out_facades(const Massing& massing, const MappedDesign& design) {
  std::vector<Facade> facades;
  const auto add = [&](const std::vector<OuterWall>& walls, std::size_t first, std::size_t end) {
    for (const OuterWall& wall : walls)
      facades.push_back(FacadeDrafter(design, wall, static_cast<int>(facades.size())).draft(first, end));
  };
  add(massing.walls, massing.soffit_m > 0.0f ? 1 : 0, design.floors_m.size() - 1);
  add(massing.lower_walls, 0, 1);
  return facades;
}

void add_facade(Site& site, Blueprint& blueprint, const Facade& facade) {
  Elevation& elevation = blueprint.front = facade.elevation;
  // Bands of windows are drawn for the storeys that have some, and are no door.
  if (site.detail == Detail::distant)
    std::erase_if(elevation.storeys, [](const Storey& storey) {
      return storey.openings.empty() || storey.openings.back().kind == OpeningKind::garage;
    });
  if (site.detail == Detail::distant && elevation.storeys.size() < facade.elevation.storeys.size())
    elevation.base = elevation.wall;
  site.mesh.within(frame_of(facade.wall), [&] {
    const float blank_m = elevation.storeys.empty() ? facade.rect.top : elevation.rect.bottom;
    if (blank_m > facade.rect.bottom)
      site.paint(site.materials.wall, mean_wall_shade).sheet(facade.rect.rows(facade.rect.bottom, blank_m), 0.0f);
    if (elevation.storeys.empty()) return;
    add_wall(site, elevation);
    if (site.detail != Detail::distant) add_projections(site);
    if (!site.in_relief() || elevation.rect.bottom > 0.0f) return;
    add_base_course(site, elevation);
    if (facade.is_whole) add_downpipes(site, facade.rect);
    const bool is_in_use = facade.wall.is_by_road && elevation.side == Side::front && facade.rect.top > doorway_m;
    if (facade.is_whole && is_in_use) add_wall_fittings(site, elevation);
  });
}

void add_shop_lights(const Facade& facade, std::vector<LightSource>& lights) {
  if (facade.elevation.storeys.empty()) return;
  const mat4 frame = frame_of(facade.wall);
  for (const Opening& opening : facade.elevation.storeys[0].openings) {
    if (opening.kind != OpeningKind::shop && opening.kind != OpeningKind::lobby) continue;
    lights.push_back({.lamp = Lamp::shop,
                      .position_m = frame * vec4(0.3f, opening.rect.middle(), headroom_m - 0.1f, 1.0f),
                      .direction = frame * vec4(0.6f, 0.0f, -0.8f, 0.0f),
                      .color = {1.0f, 0.85f, 0.65f},
                      .intensity_cd = 40.0f * opening.rect.width()});
  }
}

}  // namespace everstreet::buildings
