#include "scene/dressing/mapped/buildings/roof_faces.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

/// The part of a convex outline where a linear function is not negative (Sutherland and Hodgman).
template <class Function>
Polyline where_positive(const Polyline& outline, Function value_at) {
  Polyline kept;
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const dvec2 from_m = outline[corner];
    const dvec2 to_m = outline[(corner + 1) % outline.size()];
    const double from = value_at(from_m);
    const double to = value_at(to_m);
    if (from >= 0.0) kept.push_back(from_m);
    if ((from < 0.0) != (to < 0.0)) kept.push_back(glm::mix(from_m, to_m, from / (from - to)));
  }
  return kept;
}

/// A wall, and those before and after it round its outline.
struct Corners {
  std::size_t before;
  std::size_t after;
};

std::vector<Corners> corners_round(const Region& region) {
  std::vector<Corners> corners;
  for (const Polyline& outline : region) {
    const std::size_t first = corners.size();
    const std::size_t count = outline.size();
    for (std::size_t wall = 0; wall < count; ++wall)
      corners.push_back({first + (wall + count - 1) % count, first + (wall + 1) % count});
  }
  return corners;
}

std::vector<bool> choose_gables(const Massing& massing, const std::vector<Corners>& corners, double run_m) {
  const std::vector<OuterWall>& walls = massing.walls;
  std::vector<bool> is_gable(walls.size());
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const OuterWall& wall = walls[index];
    const auto [before, after] = corners[index];
    const dvec2 along = wall.middle().direction;
    const bool is_end =
        wedge(walls[before].middle().direction, along) > 0.9 && wedge(along, walls[after].middle().direction) > 0.9;
    const float beside_m = std::min(walls[before].length_m(), walls[after].length_m());
    const bool is_short = wall.length_m() < 2.2 * run_m && wall.length_m() <= beside_m + 0.01f;
    is_gable[index] =
        is_end && (is_short || (wall.hidden_m > 0.0f && beside_m > run_m)) && !is_gable[before] && !is_gable[after];
  }
  return is_gable;
}

}  // namespace

RoofFaces divide_roof(const Massing& massing, double run_m, bool has_gables) {
  const std::vector<OuterWall>& walls = massing.walls;
  const std::vector<Corners> corners = corners_round(massing.outline);
  const std::vector<bool> is_gable =
      has_gables ? choose_gables(massing, corners, run_m) : std::vector(walls.size(), false);
  // What each slope would cover alone: the strip behind its wall, between the lines that halve its corners.
  RoofFaces faces;
  Region strips;
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const OuterWall& wall = walls[index];
    if (is_gable[index]) {
      faces.gables.push_back(wall);
      continue;
    }
    const LinePlace eaves = wall.middle();
    const double half_m = 0.5 * wall.length_m() + 2.0 * run_m;
    Polyline strip{eaves.at(-half_m, 0.0), eaves.at(half_m, 0.0), eaves.at(half_m, run_m), eaves.at(-half_m, run_m)};
    for (const auto& [other, sign] : {std::pair(corners[index].before, 1.0), std::pair(corners[index].after, -1.0)}) {
      const dvec2 corner_m = sign > 0.0 ? wall.from_m : wall.to_m;
      const dvec2 beside = walls[other].middle().direction;
      const dvec2 inward = is_gable[other] ? leftward(beside) : sign * (eaves.direction + beside);
      strip = where_positive(strip, [&](dvec2 point_m) { return glm::dot(point_m - corner_m, inward); });
    }
    if (strip.size() < 3) continue;
    faces.slopes.push_back({eaves});
    strips.push_back(std::move(strip));
  }
  for (std::size_t index = 0; index < strips.size(); ++index) {
    const LinePlace& eaves = faces.slopes[index].eaves;
    const MapBox box = MapBox::around({strips[index]});
    Region lower;
    for (std::size_t other = 0; other < strips.size(); ++other) {
      if (other == index || !box.meets(MapBox::around({strips[other]}))) continue;
      Polyline part = where_positive(strips[other], [&](dvec2 point_m) {
        return eaves.own_m(point_m).y - faces.slopes[other].eaves.own_m(point_m).y - 1e-4;
      });
      if (part.size() >= 3) lower.push_back(std::move(part));
    }
    faces.slopes[index].region = region_without(region_within({strips[index]}, massing.outline), lower);
  }
  faces.top = region_grown(region_grown(region_without(massing.outline, strips), -0.02), 0.02);
  return faces;
}

}  // namespace everstreet
