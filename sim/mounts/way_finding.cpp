#include "sim/mounts/way_finding.hpp"

#include <algorithm>
#include <queue>

#include "sim/agents/traits.hpp"

namespace everstreet {
namespace {

constexpr float cell_m = 0.2f;
constexpr int half_side = static_cast<int>(way_reach_m / cell_m);
constexpr int side = 2 * half_side + 1;
constexpr int middle_cell = half_side * side + half_side;

/// In rising order of danger.
enum class Footing : std::uint8_t { free, tight, driven_over, blocked };

vec2 offset_of_m(int cell) { return cell_m * vec2(glm::ivec2(cell % side, cell / side) - half_side); }

void mark(std::vector<Footing>& cells, dvec2 walker_m, const Solid& solid, float radius_m, Footing footing) {
  const vec2 middle_m(solid.center_m - walker_m);
  const vec2 reach_m =
      glm::abs(solid.heading) * solid.half_size_m.x + glm::abs(left_of(solid.heading)) * solid.half_size_m.y + radius_m;
  const glm::ivec2 low = glm::max(glm::ivec2(glm::floor((middle_m - reach_m) / cell_m)) + half_side, 0);
  const glm::ivec2 high = glm::min(glm::ivec2(glm::floor((middle_m + reach_m) / cell_m)) + half_side + 1, side - 1);
  for (int row = low.y; row <= high.y; ++row) {
    for (int cell = row * side + low.x; cell <= row * side + high.x; ++cell) {
      if (way_out_m(solid, walker_m + dvec2(offset_of_m(cell)), radius_m) != vec2(0.0f))
        cells[cell] = std::max(cells[cell], footing);
    }
  }
}

std::vector<Footing> survey_footing(dvec2 walker_m, std::span<const Solid> solids) {
  constexpr float comfortable_m = 0.65f;
  constexpr float foreseen_s = 2.5f;
  constexpr float slowest_vehicle_mps = 2.2f;
  std::vector<Footing> cells(std::size_t{side} * side);
  for (const Solid& solid : solids) {
    mark(cells, walker_m, solid, walker_radius_m, Footing::blocked);
    const float speed_mps = glm::length(solid.velocity_mps);
    Solid swept = solid;
    swept.center_m += dvec2(0.5f * foreseen_s * solid.velocity_mps);
    swept.half_size_m.x += 0.5f * foreseen_s * speed_mps;
    const bool is_vehicle = speed_mps > slowest_vehicle_mps;
    mark(cells, walker_m, swept, is_vehicle ? walker_radius_m : comfortable_m,
         is_vehicle ? Footing::driven_over : Footing::tight);
  }
  return cells;
}

/// Dijkstra's search from the walker. Straying from the walking line costs, and so does passing close to things.
struct WaySearch {
  std::vector<float> costs_m = std::vector<float>(std::size_t{side} * side, endless_m);
  std::vector<int> previous = std::vector<int>(std::size_t{side} * side, middle_cell);

  WaySearch(const std::vector<Footing>& cells, std::span<const vec2> line_m) {
    constexpr float per_metre_astray = 0.4f;
    constexpr float for_tightness = 1.5f;
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
    open.emplace(costs_m[middle_cell] = 0.0f, middle_cell);
    while (!open.empty()) {
      const auto [cost_m, cell] = open.top();
      open.pop();
      const vec2 here_m = offset_of_m(cell);
      if (cost_m > costs_m[cell] || glm::length(here_m) > way_reach_m - 2.0f * cell_m) continue;
      float astray_m = endless_m;
      for (const vec2 point_m : line_m) astray_m = std::min(astray_m, glm::distance(point_m, here_m));
      const float rate = 1.0f + per_metre_astray * astray_m + (cells[cell] == Footing::free ? 0.0f : for_tightness);
      for (const int move : {1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side}) {
        const int next = cell + move;
        const float next_m = cost_m + rate * glm::distance(offset_of_m(next), here_m);
        if (cells[next] == Footing::blocked || next_m >= costs_m[next]) continue;
        previous[next] = cell;
        open.emplace(costs_m[next] = next_m, next);
      }
    }
  }
};

}  // namespace

vec2 way_out_m(const Solid& solid, dvec2 center_m, float radius_m) {
  const vec2 apart_m(center_m - solid.center_m);
  const vec2 own_m(glm::dot(solid.heading, apart_m), cross(solid.heading, apart_m));
  const vec2 beyond_m = glm::abs(own_m) - solid.half_size_m;
  const vec2 outside_m = glm::max(beyond_m, 0.0f);
  const float distance_m = glm::length(outside_m);
  if (distance_m >= radius_m) return {};
  vec2 out_m = beyond_m.x > beyond_m.y ? vec2(radius_m - beyond_m.x, 0.0f) : vec2(0.0f, radius_m - beyond_m.y);
  if (distance_m > 0.0f) out_m = outside_m * (radius_m / distance_m - 1.0f);
  return std::copysign(out_m.x, own_m.x) * solid.heading + std::copysign(out_m.y, own_m.y) * left_of(solid.heading);
}

dvec2 next_waypoint_m(dvec2 walker_m, const WalkingLine& line, std::span<const Solid> solids) {
  constexpr float per_metre_short = 8.0f;
  constexpr float stride_m = 0.7f;
  std::vector<vec2> line_m;
  for (const WalkingLine::Point& point : line.points()) {
    if (!line_m.empty() && glm::distance(point.position_m, walker_m) > way_reach_m - 1.0f) break;
    line_m.emplace_back(point.position_m - walker_m);
  }
  const std::vector<Footing> cells = survey_footing(walker_m, solids);
  const WaySearch search(cells, line_m);
  // The goal itself may be taken.
  const auto total_m = [&](int cell) {
    return search.costs_m[cell] + per_metre_short * glm::distance(offset_of_m(cell), line_m.back());
  };
  int cell = middle_cell;
  for (int other = 0; other < side * side; ++other) {
    if (search.costs_m[other] < endless_m && total_m(other) < total_m(cell)) cell = other;
  }
  while (glm::length(offset_of_m(cell)) > stride_m) cell = search.previous[cell];
  const bool waits = cells[cell] == Footing::driven_over && cells[middle_cell] != Footing::driven_over;
  return waits ? walker_m : walker_m + dvec2(offset_of_m(cell));
}

}  // namespace everstreet
