#include "scene/roads/geometry/region.hpp"

#include <algorithm>
#include <polyclipping/clipper.hpp>

#include "scene/roads/geometry/polyline.hpp"

namespace everstreet {
namespace {

namespace clipper = ClipperLib;

constexpr double units_per_m = 1000.0;
constexpr double arc_tolerance_m = 0.025;

clipper::Path path_of(const Polyline& line) {
  clipper::Path path;
  path.reserve(line.size());
  for (const dvec2 point_m : line) {
    path.emplace_back(std::llround(point_m.x * units_per_m), std::llround(point_m.y * units_per_m));
  }
  return path;
}

void add_outline(Region& region, const clipper::Path& path) {
  if (path.size() < 3) return;
  Polyline& outline = region.emplace_back();
  outline.reserve(path.size());
  for (const clipper::IntPoint& point : path) outline.push_back(dvec2(point.X, point.Y) / units_per_m);
}

Region combine(clipper::ClipType operation, const Region& a, const Region& b) {
  clipper::Clipper engine;
  for (const Polyline& outline : a) engine.AddPath(path_of(outline), clipper::ptSubject, true);
  for (const Polyline& outline : b) engine.AddPath(path_of(outline), clipper::ptClip, true);
  clipper::Paths paths;
  engine.Execute(operation, paths, clipper::pftPositive, clipper::pftPositive);
  Region region;
  for (const clipper::Path& path : paths) add_outline(region, path);
  return region;
}

}  // namespace

Region box_region(dvec2 low_m, dvec2 high_m) { return {{low_m, {high_m.x, low_m.y}, high_m, {low_m.x, high_m.y}}}; }

void add_stroke(Region& region, const Polyline& line, double half_width_m) {
  if (line.size() == 2) {
    const dvec2 left_m = half_width_m * leftward(line_start(line).direction);
    region.push_back({line[0] - left_m, line[1] - left_m, line[1] + left_m, line[0] + left_m});
    return;
  }
  clipper::ClipperOffset engine(2.0, arc_tolerance_m * units_per_m);
  engine.AddPath(path_of(line), clipper::jtRound, clipper::etOpenButt);
  clipper::Paths paths;
  engine.Execute(paths, half_width_m * units_per_m);
  for (const clipper::Path& path : paths) add_outline(region, path);
}

Region region_of_rings(const std::vector<Polyline>& rings) {
  clipper::Paths paths;
  for (const Polyline& ring : rings) paths.push_back(path_of(ring));
  clipper::SimplifyPolygons(paths, clipper::pftEvenOdd);
  Region region;
  for (const clipper::Path& path : paths) add_outline(region, path);
  return region;
}

Region region_sum(const Region& a, const Region& b) { return combine(clipper::ctUnion, a, b); }
Region region_without(const Region& a, const Region& b) { return combine(clipper::ctDifference, a, b); }
Region region_within(const Region& a, const Region& b) { return combine(clipper::ctIntersection, a, b); }

Region region_grown(const Region& region, double margin_m) {
  constexpr double least_detail_m = 0.004;
  clipper::ClipperOffset engine(2.0, arc_tolerance_m * units_per_m);
  for (const Polyline& outline : region) engine.AddPath(path_of(outline), clipper::jtRound, clipper::etClosedPolygon);
  clipper::Paths paths;
  engine.Execute(paths, margin_m * units_per_m);
  clipper::CleanPolygons(paths, least_detail_m * units_per_m);
  Region grown;
  for (const clipper::Path& path : paths) add_outline(grown, path);
  return grown;
}

double outline_area_m2(const Polyline& outline) {
  double twice_m2 = 0.0;
  for (std::size_t end = 2; end < outline.size(); ++end) {
    twice_m2 += wedge(outline[end - 1] - outline[0], outline[end] - outline[0]);
  }
  return 0.5 * twice_m2;
}

bool outline_holds(const Polyline& outline, dvec2 point_m) {
  bool inside = false;
  dvec2 from = outline.back();
  for (const dvec2 to : outline) {
    const bool spans = (from.y > point_m.y) != (to.y > point_m.y);
    if (spans && (wedge(to - from, point_m - from) > 0.0) == (to.y > from.y)) inside = !inside;
    from = to;
  }
  return inside;
}

bool region_holds(const Region& region, dvec2 point_m) {
  return std::ranges::count_if(region, [&](const Polyline& outline) { return outline_holds(outline, point_m); }) % 2 ==
         1;
}

std::vector<Region> region_pieces(const Region& region) {
  clipper::Clipper engine;
  for (const Polyline& outline : region) engine.AddPath(path_of(outline), clipper::ptSubject, true);
  clipper::PolyTree tree;
  engine.Execute(clipper::ctUnion, tree, clipper::pftPositive, clipper::pftPositive);
  std::vector<Region> pieces;
  for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
    if (node->IsHole() || node->Contour.size() < 3) continue;
    add_outline(pieces.emplace_back(), node->Contour);
    for (const clipper::PolyNode* hole : node->Childs) add_outline(pieces.back(), hole->Contour);
  }
  return pieces;
}

}  // namespace everstreet
