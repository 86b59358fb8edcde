#include "scene/dressing/mapped/buildings/shell.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

template <class HeightAt>
void cover(Site& site, const Region& region, HeightAt height_m) {
  for (const std::array<dvec2, 3>& corners : triangulate(region)) {
    const auto at = [&](int corner) { return vec3(corners.at(corner), height_m(corners.at(corner))); };
    site.mesh.face({at(0), at(1), at(2)});
  }
}

void cover_level(Site& site, const Region& region, float height_m) {
  cover(site, region, [&](dvec2 /*point_m*/) { return height_m; });
}

/// Runs a profile of (out from the wall, height) round every outline, from the bottom up and mitred at the corners.
void run_round(Site& site, const Region& region, std::initializer_list<vec2> profile_m, float height_m) {
  constexpr double longest_mitre = 1.5;
  const std::vector<vec2> points_m = profile_m;
  for (const Polyline& outline : region) {
    const std::size_t count = outline.size();
    const auto at = [&](std::size_t corner, vec2 point_m) {
      const dvec2 here_m = outline[corner % count];
      const dvec2 in = glm::normalize(here_m - outline[(corner + count - 1) % count]);
      const dvec2 out = glm::normalize(outline[(corner + 1) % count] - here_m);
      const dvec2 inward = leftward(in + out) / std::max(1.0 + glm::dot(in, out), 2.0 / math::square(longest_mitre));
      return vec3(here_m - double{point_m.x} * inward, height_m + point_m.y);
    };
    for (std::size_t corner = 0; corner < count; ++corner) {
      for (std::size_t point = 1; point < points_m.size(); ++point) {
        const vec2 low_m = points_m[point - 1];
        const vec2 high_m = points_m[point];
        site.mesh.face({at(corner, low_m), at(corner + 1, low_m), at(corner + 1, high_m), at(corner, high_m)});
      }
    }
  }
}

void add_courses(Site& site, const Massing& massing, const MappedDesign& design) {
  const Region& outline = massing.outline;
  const bool is_period = site.blueprint.period();
  if (design.use == BuildingUse::house && design.roof_run_m > 0.0f) {
    site.paint(site.materials.frame, 0.8f);
    return run_round(site, outline, {{0, -0.2f}, {0.3f, -0.2f}, {0.3f, 0}, {0, 0.02f}}, design.eaves_m);
  }
  site.paint(is_period ? site.materials.stone : site.materials.zinc, 0.8f);
  if (is_period) {
    run_round(site, outline, {{0, -0.6f}, {0.08f, -0.6f}, {0.14f, -0.24f}, {0.45f, -0.16f}, {0.45f, 0}, {0, 0.03f}},
              design.eaves_m);
  } else {
    run_round(site, outline, {{0, -0.14f}, {0.07f, -0.14f}, {0.07f, 0}, {0, 0}}, design.eaves_m);
  }
  const std::vector<float>& floors_m = design.floors_m;
  if (floors_m.size() < 4 || site.blueprint.plan.cladding() == Cladding::siding) return;
  site.paint(site.materials.stone, 0.85f);
  const std::initializer_list<vec2> string_m{{0, -0.02f}, {0.1f, 0.06f}, {0.1f, 0.18f}, {0, 0.22f}};
  run_round(site, outline, string_m, floors_m[1]);
  if (is_period && floors_m.size() > 5) run_round(site, outline, string_m, floors_m[floors_m.size() - 2]);
}

/// The wall under each edge of a face that lies over a gable wall.
template <class HeightAt>
void close_gables(Site& site, const RoofFaces& roof, const Region& face, float eaves_m, HeightAt height_m) {
  site.paint(site.materials.wall, mean_wall_shade - 0.1f);
  for (const Polyline& outline : face) {
    dvec2 last_m = outline.back();
    for (const dvec2 to_m : outline) {
      const dvec2 from_m = std::exchange(last_m, to_m);
      const auto lies_under = [&](const OuterWall& gable) {
        const auto is_on = [&](dvec2 point_m) {
          return nearest_on({gable.from_m, gable.to_m}, point_m).distance_m < 0.03;
        };
        return is_on(from_m) && is_on(to_m);
      };
      if (std::ranges::none_of(roof.gables, lies_under)) continue;
      const float foot_m = eaves_m - lap_m;
      site.mesh.face(
          {vec3(from_m, foot_m), vec3(to_m, foot_m), vec3(to_m, height_m(to_m)), vec3(from_m, height_m(from_m))});
    }
  }
}

void add_box(Site& site, const LinePlace& place, vec2 half_m, float foot_m, float top_m) {
  const vec2 along(place.direction);
  site.mesh.within(affine(mat3(vec3(along, 0), vec3(left_of(along), 0), vec3(0, 0, 1)), vec3(place.position_m, 0.0f)),
                   [&] { site.mesh.box(vec3(-half_m, foot_m), vec3(half_m, top_m)); });
}

/// Chimneys on a sloping roof and plant on a flat one, in a row behind each long wall.
void add_roof_clutter(Site& site, const Massing& massing, const MappedDesign& design) {
  constexpr float spacing_m = 15.0f;
  const bool is_flat = design.roof_run_m == 0.0f;
  if (design.use >= BuildingUse::worship && (design.use != BuildingUse::hall || !is_flat)) return;
  Random random = site.blueprint.random("roof clutter");
  const float top_m = design.eaves_m + design.roof_rise_m + roof_clutter_m;
  const double behind_m = is_flat ? 5.0 : 0.8 * design.roof_run_m;
  site.paint(is_flat ? site.materials.zinc : site.materials.chimney, 0.8f);
  for (const OuterWall& wall : massing.walls) {
    const int count = static_cast<int>(wall.length_m() / spacing_m + random.uniform(0.0f, 0.8f));
    for (int item = 0; item < count; ++item) {
      const double along_m = wall.length_m() * ((item + random.uniform(0.35f, 0.65f)) / count - 0.5);
      const vec2 half_m = is_flat ? vec2{random.uniform(0.8f, 2.4f), random.uniform(0.6f, 1.2f)}
                                  : vec2(0.3f, random.uniform(0.4f, 0.8f));
      const LinePlace place{wall.middle().at(along_m, behind_m), wall.middle().direction};
      const auto is_inside = [&](dvec2 side) {
        return region_holds(massing.outline, place.at(side * dvec2(half_m + 0.5f)));
      };
      if (std::ranges::all_of(std::array<dvec2, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, is_inside))
        add_box(site, place, half_m, design.eaves_m, top_m - random.uniform(0.0f, 0.3f));
    }
  }
}

void add_mapped_roof(Site& site, const Massing& massing, const MappedDesign& design, const RoofFaces& roof) {
  // Under a sloping roof too, where it shows through any crack between two faces.
  const Material felt{.albedo = srgb(0x5c5c5a), .surface = Surface::asphalt};
  site.paint(design.roof_run_m > 0.0f ? site.materials.tiles : felt, 0.9f);
  cover_level(site, massing.outline, design.eaves_m);
  cover_level(site, roof.top, design.eaves_m + design.roof_rise_m);
  close_gables(site, roof, roof.top, design.eaves_m,
               [&](dvec2 /*point_m*/) { return design.eaves_m + design.roof_rise_m; });
  for (const RoofSlope& slope : roof.slopes) {
    const auto height_m = [&](dvec2 point_m) {
      return design.eaves_m + design.roof_rise_m * static_cast<float>(slope.eaves.own_m(point_m).y) / design.roof_run_m;
    };
    site.paint(site.materials.tiles, 0.9f);
    cover(site, slope.region, height_m);
    close_gables(site, roof, slope.region, design.eaves_m, height_m);
  }
}

void add_soffit(Site& site, const Massing& massing) {
  site.paint(site.materials.stone, 0.7f);
  for (const auto& [a_m, b_m, c_m] : triangulate(massing.outline))
    site.mesh.face({vec3(c_m, massing.soffit_m), vec3(b_m, massing.soffit_m), vec3(a_m, massing.soffit_m)});
}

}  // namespace

void add_shell(Site& site, const Massing& massing, const MappedDesign& design, const RoofFaces& roof) {
  add_mapped_roof(site, massing, design, roof);
  if (massing.soffit_m > 0.0f) add_soffit(site, massing);
  if (massing.drop_m > 0.0f) {
    site.paint(site.materials.plinth, 0.9f);
    run_round(site, massing.outline_on_ground(), {{0, -massing.drop_m}, {0, lap_m}}, -foundation_m);
  }
  if (site.detail == Detail::distant) return;
  add_courses(site, massing, design);
  add_roof_clutter(site, massing, design);
}

}  // namespace everstreet::buildings
