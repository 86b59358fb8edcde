#include "scene/roads/town/paved_ground.hpp"

#include <algorithm>
#include <utility>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/town/levels.hpp"

namespace everstreet {

float movement_width_m(const RoadMap& map, const MapMovement& movement) {
  return std::min(map.lanes[movement.from_lane].width_m, map.lanes[movement.to_lane].width_m);
}

void add_band(Region& region, const Road& road, int left_edge, int right_edge) {
  const auto edge = [&](int index) {
    return line_beside(road.center_m, [&](double along_m) { return road.profile->edge_m(index, along_m); });
  };
  const Polyline left_m = edge(left_edge);
  Polyline& outline = region.emplace_back(edge(right_edge));
  outline.insert(outline.end(), left_m.rbegin(), left_m.rend());
}

void add_paved_road(Region& region, const Town& town, const Road& road) {
  const Profile& profile = *road.profile;
  const auto [left, right] = profile.kerbs();
  if (!road.is_surveyed) return add_band(region, road, left, right);
  for (int strip = left; strip < right; ++strip) {
    if (profile.strips[strip].way == 0) continue;
    // Surveyed lanes do not quite meet, so each reaches a little over the next.
    const float from_m = strip - 1 == left ? profile.edge_m(left, 0.0) : profile.edge_m(strip, 0.0) - gutter_m;
    const float to_m = strip + 2 == right ? profile.edge_m(right, 0.0) : profile.edge_m(strip + 1, 0.0) + gutter_m;
    const Guide guide = guide_of(town, road, strip);
    add_stroke(region, shifted_line(guide.line_m, guide.place_m - 0.5 * (from_m + to_m)), 0.5 * (to_m - from_m));
  }
}

void add_paved_movement(Region& region, const Town& town, int movement) {
  const MapMovement& paved = town.map.movements[movement];
  // A vehicle's tail cuts the corner.
  const double sweep_m = std::abs(paved.turn) == 1 ? 0.5 : 0.0;
  if (!paved.shape_m.empty())
    add_stroke(region, paved.shape_m, 0.5 * movement_width_m(town.map, paved) + gutter_m + sweep_m);
}

RoadClearance::RoadClearance(const RoadMap& map) {
  for (const MapLane& lane : map.lanes) add_low_parts(lane.shape_m, lane.heights, lane.width_m, map.relief);
  for (const MapMovement& movement : map.movements) {
    add_low_parts(movement.shape_m, movement.heights, movement_width_m(map, movement), map.relief);
  }
  index_.finish();
}

void RoadClearance::add(const Polyline& line, double width_m) {
  for (std::size_t end = 1; end < line.size(); ++end) {
    index_.add(static_cast<int>(stretches_.size()), std::span(line).subspan(end - 1, 2));
    stretches_.push_back({line[end - 1], line[end], 0.5 * width_m});
  }
}

void RoadClearance::add_low_parts(const Polyline& line, const Heights& heights, double width_m, const Relief& relief) {
  if (highest_rise_m(line, heights, relief) < least_headroom_m) return add(line, width_m);
  Polyline low;
  for (const LevelPlace& level : level_places(line, heights)) {
    if (level.height_m - relief.height_m(level.place.position_m) < least_headroom_m) {
      extend_line(low, level.place.position_m);
    } else {
      add(std::exchange(low, {}), width_m);
    }
  }
  add(low, width_m);
}

double RoadClearance::of(const Polyline& line) const {
  constexpr double widest_half_m = 6.0;
  double least_m = most_m;
  for (std::size_t end = 1; end < line.size(); ++end) {
    for (const int item : index_.near(line[end - 1], line[end], least_m + widest_half_m)) {
      const Stretch& road = stretches_[item];
      least_m = std::min(least_m, segment_gap_m(line[end - 1], line[end], road.from_m, road.to_m) - road.half_width_m);
    }
  }
  return least_m;
}

}  // namespace everstreet
