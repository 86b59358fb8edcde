#include "scene/roads/maps/frontage.hpp"

#include <algorithm>
#include <utility>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

constexpr float narrowed_walkway_m = 1.0f;
/// From the middle of that.
constexpr double to_wall_m = 0.7;
constexpr double to_lane_m = 1.2;

bool passes_near(const Region& footprint, dvec2 from_m, dvec2 to_m, double reach_m) {
  for (const Polyline& outline : footprint) {
    dvec2 last_m = outline.back();
    for (const dvec2 corner_m : outline) {
      if (segment_gap_m(from_m, to_m, std::exchange(last_m, corner_m), corner_m) < reach_m) return true;
    }
  }
  return false;
}

/// It depends on the point alone, so walkways that met still do.
dvec2 stepped_out(dvec2 point_m, const Frontage& frontage, const RoadClearance& roads) {
  constexpr double step_m = 0.1;
  const auto clearance_m = [&](dvec2 aside_m) { return roads.of(Polyline(2, point_m + aside_m)); };
  if (!frontage.is_near(Polyline(2, point_m), to_wall_m)) return point_m;
  const dvec2 nearer_m(clearance_m({-step_m, 0.0}) - clearance_m({step_m, 0.0}),
                       clearance_m({0.0, -step_m}) - clearance_m({0.0, step_m}));
  // It is far from any road, or midway between two.
  if (glm::length(nearer_m) < step_m) return point_m;
  const auto steps = static_cast<int>((clearance_m({}) - to_lane_m) / step_m);
  for (int step = 0; step < steps && frontage.is_near(Polyline(2, point_m), to_wall_m); ++step)
    point_m += step_m * glm::normalize(nearer_m);
  return point_m;
}

}  // namespace

Frontage::Frontage(const std::vector<Region>& footprints) : footprints_(&footprints) {
  for (int item = 0; item < std::ssize(footprints); ++item) {
    for (Polyline outline : footprints[item]) {
      outline.push_back(outline.front());
      index_.add(item, outline);
    }
  }
  index_.finish();
}

bool Frontage::is_near(const Polyline& line, double reach_m) const {
  // A point that is deeper in a building than this is too far from the road to be moved.
  constexpr double deepest_m = RoadClearance::most_m;
  for (std::size_t end = 1; end < line.size(); ++end) {
    for (const int item : index_.near(line[end - 1], line[end], std::max(reach_m, deepest_m))) {
      const Region& footprint = (*footprints_)[item];
      if (passes_near(footprint, line[end - 1], line[end], reach_m) || region_holds(footprint, line[end - 1]))
        return true;
    }
  }
  return false;
}

void Frontage::fit_walkways(RoadMap& map) const {
  constexpr double spacing_m = 1.5;
  if (footprints_->empty()) return;
  const RoadClearance roads(map);
  for (MapWalkway& walkway : map.walkways) {
    if (walkway.is_crossing || !is_near(walkway.shape_m, std::max(to_wall_m, 0.5 * walkway.width_m + 0.1))) continue;
    const Polyline& old_m = walkway.shape_m;
    Polyline shape_m{stepped_out(old_m.front(), *this, roads)};
    for (std::size_t end = 1; end < old_m.size(); ++end) {
      const int steps = 1 + static_cast<int>(glm::distance(old_m[end - 1], old_m[end]) / spacing_m);
      for (int step = 1; step <= steps; ++step) {
        const dvec2 point_m =
            stepped_out(glm::mix(old_m[end - 1], old_m[end], static_cast<double>(step) / steps), *this, roads);
        // Points crowd together round the outside of a bend, and must not turn back.
        const bool is_last = step == steps && end + 1 == old_m.size();
        if (is_last || glm::dot(point_m - shape_m.back(), old_m[end] - old_m[end - 1]) > 0.0)
          extend_line(shape_m, point_m);
      }
    }
    if (shape_m.size() >= 2) walkway.shape_m = simplified_line(shape_m, 0.1);
    walkway.width_m = std::min(walkway.width_m, narrowed_walkway_m);
  }
}

}  // namespace everstreet
