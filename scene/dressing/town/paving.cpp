// The ground of a town's cell.

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/town/cell_dresser.hpp"

namespace everstreet {
namespace {

Material drawn_paving(const Site& site, ClassId class_id, std::uint64_t key) {
  Random random(site.order.seed, "town paving", key, static_cast<std::uint64_t>(class_id));
  return ground_material(class_id, site.picker.style(class_id, random)->name);
}

/// The junctions and most streets are paved alike.
Material usual_road(const Site& site) { return drawn_paving(site, ClassId::road, 0); }

/// Each lane has a surface of its own, so that it wears where the wheels run.
void pave_lane(const Town& town, int index, const Site& site, CellCanvas& canvas) {
  const MapLane& lane = town.map.lanes[index];
  const RoadSides& sides = town.sides[lane.road];
  const int street = 1 + std::max(lane.road, sides.opposite);
  const bool differs = sides.opposite >= 0 && line_length_m(lane.shape_m) > 40.0 &&
                       Random(site.order.seed, "repaved", street).chance(0.4f);
  canvas.ground().paint(differs ? drawn_paving(site, ClassId::road, street) : usual_road(site));
  // Lanes that overlap lie at different heights.
  const float height_m = 0.0008f + 0.0002f * static_cast<float>(index % 7);
  const float half_m = 0.5f * lane.width_m + 0.05f;  // Old files leave 0.1 m between lanes.
  const auto edge = [&](float right_m, float v_shift_m) { return RibbonEdge{right_m, height_m, v_shift_m + right_m}; };
  const double first_u_m = 37.3 * index;
  canvas.sweep(lane.shape_m, edge(-half_m, cross_section::lane_center_m), edge(half_m, cross_section::lane_center_m),
               {}, first_u_m);
  if (!differs || town.map.roads[lane.road].first_lane != index) return;
  const float from_m = town.map.keeps_left ? -half_m - sides.shoulder_m : half_m;
  canvas.sweep(lane.shape_m, edge(from_m, laneless_v_m), edge(from_m + sides.shoulder_m, laneless_v_m), {}, first_u_m);
}

/// Slabs are laid square to the longest kerb beside them.
dvec2 slab_axis(const Polyline& outline) {
  dvec2 longest_m(1e-6, 0.0);
  dvec2 from_m = outline.back();
  for (const dvec2 to_m : outline) {
    // A side along an axis is most likely the cell's border, and otherwise gives what is left if none is taken.
    const dvec2 side_m = to_m - from_m;
    if (side_m.x != 0.0 && side_m.y != 0.0 && glm::length(side_m) > std::max(3.0, glm::length(longest_m)))
      longest_m = side_m;
    from_m = to_m;
  }
  while (longest_m.x < std::fabs(longest_m.y)) longest_m = leftward(longest_m);
  return glm::normalize(longest_m);
}

}  // namespace

void pave_cell(const Town& town, const CellPlan& plan, const Site& site, CellCanvas canvas) {
  using cross_section::kerb_height_m;
  // The sidewalk runs on under the fronts, and the land under the sidewalk.
  constexpr double under_fronts_m = 0.45;
  constexpr float land_height_m = kerb_height_m - 0.004f;
  constexpr int district_cells = 4;
  const Region square = canvas.square();
  canvas.ground().paint(usual_road(site));
  canvas.fill(region_within(plan.carriageway, square), 0.0f, {1.0, 0.0}, laneless_v_m);
  for (const int lane : plan.parts.lanes) pave_lane(town, lane, site, canvas);

  Region sidewalks = region_grown(plan.paved, under_fronts_m);
  for (const int index : plan.parts.walkways) {
    const MapWalkway& walkway = town.map.walkways[index];
    add_stroke(sidewalks, line_part(walkway.shape_m, -0.8, line_length_m(walkway.shape_m) + 0.8),
               0.5 * walkway.width_m + 0.2);
  }
  const ivec2 district(glm::floor(dvec2(plan.cell.column, plan.cell.row) / double{district_cells}));
  canvas.ground().paint(drawn_paving(site, ClassId::sidewalk, TownCell{district.x, district.y}.key()));
  for (const Region& piece : region_pieces(region_without(region_within(sidewalks, square), plan.carriageway))) {
    canvas.fill(piece, kerb_height_m, slab_axis(piece[0]));
  }
  canvas.ground().paint(drawn_paving(site, ClassId::terrain, 0));
  canvas.fill(region_without(square, plan.paved), land_height_m);
}

void edge_cell(const Town& town, const CellPlan& plan, const Site& site, CellCanvas canvas) {
  constexpr float top_m = cross_section::kerb_height_m + 0.003f;
  constexpr RibbonEdge foot{-0.03f, -0.01f, -top_m, 0.45f};
  constexpr RibbonEdge lip{-0.02f, top_m - 0.02f, 0.0f, 0.85f};
  constexpr RibbonEdge chamfer{0.0f, top_m, 0.03f};
  for (Polyline kerb : plan.carriageway) {
    kerb.push_back(kerb.front());
    kerb = simplified_line(kerb, 0.002);
    canvas.ground().paint(kerb_stone());
    canvas.sweep(kerb, foot, lip);
    canvas.sweep(kerb, lip, chamfer);
    canvas.sweep(kerb, chamfer, {0.17f, top_m, 0.2f});
    canvas.ground().paint(usual_road(site));
    canvas.sweep(kerb, {-0.3f, 0.0026f, laneless_v_m, 0.92f}, {0.05f, 0.0026f, laneless_v_m + 0.35f, 0.55f});
  }
  for (std::uint64_t number = 0; const KerbRun& run : plan.runs) {
    Random random(site.order.seed, "town drains", plan.cell.key(), number++);
    if (run.behind_kerb_m > 0.0f || !random.chance(static_cast<float>(run.plot.length_m()) / 30.0f)) continue;
    const Course kerb({canvas.local_m(run.plot.line.at(run.plot.along_m.x, 0.0)), run.plot.line.direction});
    add_drain(canvas.ground(), kerb, random.uniform(0.5f, static_cast<float>(run.plot.length_m()) - 1.0f), -0.28f);
  }
  for (const int index : plan.parts.lanes) {
    constexpr double spacing_m = 30.0;
    const MapLane& lane = town.map.lanes[index];
    Random random(site.order.seed, "town manholes", index);
    for (int left = static_cast<int>(line_length_m(lane.shape_m) / spacing_m); left > 0; --left) {
      const dvec2 stray_m{random.uniform(2.0f, 25.0f), random.uniform(-0.3f, 0.3f) * lane.width_m};
      if (!random.chance(0.35f)) continue;
      const dvec2 center_m = place_on(lane.shape_m, spacing_m * left - stray_m.x).at(0.0, stray_m.y);
      if (plan.cell.holds(center_m)) add_manhole(canvas.ground(), canvas.local_m(center_m));
    }
  }
}

}  // namespace everstreet
