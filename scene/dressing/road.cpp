// The carriageway of a tile.

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/ribbon.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {
namespace {

constexpr float under_kerb_m = cross_section::kerb_m + 0.1f;

/// A centre line, with the `u` at which it begins.
struct RoadLine {
  Course course;
  float first_u_m;
};

void add_patch(TileSite& site, const RoadLine& line, vec2 along_m, vec2 right_m, float height_m) {
  add_ribbon(site.ground, line.course, line.course.mesh_stops_m(along_m.x, along_m.y), level({right_m.x, height_m}),
             level({right_m.y, height_m}), line.first_u_m);
}

void paint_line(TileSite& site, const RoadLine& line, vec2 along_m, float right_m) {
  add_patch(site, line, along_m, right_m + 0.5f * vec2(-line_width_m, line_width_m), paint_height_m);
}

void paint_dashes(TileSite& site, const RoadLine& line, float right_m, float period_m, float dash_m) {
  const int dashes = static_cast<int>(std::round(line.course.length_m() / period_m));
  for (int dash = 0; dash < dashes; ++dash) {
    const float middle_m = line.course.length_m() * (dash + 0.5f) / dashes;
    paint_line(site, line, middle_m + 0.5f * vec2(-dash_m, dash_m), right_m);
  }
}

void paint_open_road(TileSite& site, const RoadLine& line) {
  const vec2 whole_m(0.0f, line.course.length_m());
  site.ground.paint(white_paint());
  if (site.tile.kind == TileKind::straight) {
    paint_dashes(site, line, 0.0f, 20.0f / 3, 3.0f);
  } else {
    paint_line(site, line, whole_m, 0.0f);
  }
  for (const float side : {-1.0f, 1.0f}) paint_dashes(site, line, side * cross_section::lane_edge_m, 2.0f, 1.0f);
}

/// `line` runs in from the arm's end.
void paint_arm(TileSite& site, const RoadLine& line) {
  constexpr float stripe_m = 0.5f;
  constexpr int stripes_a_side = 6;
  const float arm_m = site.tile.arm_m();
  const float stop_m = arm_m - crossing::stop_line_m;
  site.ground.paint(white_paint());
  paint_line(site, line, {0.0f, stop_m}, 0.0f);
  add_patch(site, line, {stop_m, stop_m + 0.4f}, {-0.5f * line_width_m, cross_section::kerb_m - 0.3f}, paint_height_m);
  for (int stripe = -stripes_a_side; stripe <= stripes_a_side; ++stripe) {
    add_patch(site, line, arm_m - vec2(crossing::zebra_to_m, crossing::zebra_from_m),
              stripe_m * (2.0f * stripe + vec2(-0.5f, 0.5f)), paint_height_m);
  }
}

/// The arm of a crossing that meets the through road, widening round both corners.
void add_stem(TileSite& site, const RoadLine& line) {
  constexpr int corner_facets = 12;
  const float mouth_m = site.tile.arm_m() - crossing::mouth_m;
  std::vector<float> stops_m{-seam_m};
  for (int facet = 0; facet <= corner_facets; ++facet) {
    stops_m.push_back(mouth_m + (crossing::kerb_radius_m - 0.1f) * math::sin(math::pi / 2 * facet / corner_facets));
  }
  stops_m.back() += seam_m;
  const auto kerb_edge = [&](float side) -> EdgeAt {
    return [=](float along_m) {
      const float into_m = std::max(0.0f, along_m - mouth_m);
      const float radius_m = crossing::kerb_radius_m - 0.1f;
      const float flare_m = radius_m - std::sqrt(std::max(0.0f, radius_m * radius_m - into_m * into_m));
      return RibbonEdge{side * (under_kerb_m + flare_m)};
    };
  };
  add_ribbon(site.ground, line.course, stops_m, kerb_edge(-1.0f), kerb_edge(1.0f), line.first_u_m);
}

void add_ironwork(TileSite& site, const RoadLine& line) {
  Random random = site.random("ironwork");
  const float length_m = line.course.length_m();
  if (random.chance(0.45f)) {
    const Station station = line.course.at(random.uniform(1.0f, length_m - 1.0f));
    const float side = random.chance(0.5f) ? 1.0f : -1.0f;
    add_manhole(site.ground, station.beside(side * random.uniform(0.9f, 2.9f)));
  }
  for (const float side : {-1.0f, 1.0f}) {
    if (random.chance(0.7f))
      add_drain(site.ground, line.course, random.uniform(1.0f, length_m - 2.0f),
                side * (cross_section::kerb_m - 0.25f));
  }
}

}  // namespace

void lay_road(TileSite& site) {
  const Tile& tile = site.tile;
  Random paving(site.order.seed, "road paving", tile.stretch);
  const Material surface = ground_material(ClassId::road, site.picker.style(ClassId::road, paving)->name);
  const float first_u_m = wrapped_u_m(tile.start_m);

  // At a crossing the road runs between the two arms that face each other, and the third is its stem.
  int from = 0;
  int to = 1;
  if (tile.kind == TileKind::crossing && tile.turn(0, 1) != 0) {
    from = tile.turn(0, 2) == 0 ? 0 : 2;
    to = 2 - from / 2;
  }
  const RoadLine through{tile.course(from, to, 0.0f), first_u_m};
  site.ground.paint(surface);
  add_patch(site, through, {-seam_m, through.course.length_m() + seam_m}, {-under_kerb_m, under_kerb_m}, 0.0f);
  if (tile.kind != TileKind::crossing) {
    paint_open_road(site, through);
    add_ironwork(site, through);
    return;
  }
  for (int arm = 0; arm < tile.arm_count(); ++arm) {
    const RoadLine inward{Course({tile.arm_m() * tile.arms[arm], -tile.arms[arm]}), first_u_m};
    site.ground.paint(surface);
    if (arm != from && arm != to) add_stem(site, inward);
    paint_arm(site, inward);
  }
}

}  // namespace everstreet
