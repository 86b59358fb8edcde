#include "sim/mounts/walking_line.hpp"

#include "scene/places/place_style.hpp"
#include "sim/mounts/carrier.hpp"

namespace everstreet {
namespace {

constexpr double spacing_m = 1.0;

/// Clear of the furniture along the kerb, or on the edge of a road that has no sidewalk.
dvec2 footway_m(const RoutePlace& place) {
  return beside_kerb_m(place, place_style({place.place}).roadside.is_open ? -0.2f : 1.7f);
}

}  // namespace

void WalkingLine::restart(const World& world) {
  const double route_m = world.ego_route_m();
  points_ = {{footway_m(world.route_place(route_m).value()), route_m}};
}

void WalkingLine::follow(const World& world, dvec2 walker_m) {
  constexpr std::size_t kept_ahead = 12;
  constexpr std::size_t searched = 6;
  while (points_.size() < kept_ahead && extend(world)) {
  }
  const auto near_end = points_.begin() + static_cast<std::ptrdiff_t>(std::min(searched, points_.size()));
  points_.erase(points_.begin(), std::ranges::min_element(points_.begin(), near_end, {}, [&](const Point& point) {
                  return glm::distance(point.position_m, walker_m);
                }));
}

void WalkingLine::go_straight_to(Point end) {
  const Point start = points_.back();
  const int parts =
      std::max(1, static_cast<int>(std::round(glm::distance(start.position_m, end.position_m) / spacing_m)));
  for (int part = 1; part <= parts; ++part) {
    const double share = static_cast<double>(part) / parts;
    points_.push_back({glm::mix(start.position_m, end.position_m, share), glm::mix(start.route_m, end.route_m, share)});
  }
}

bool WalkingLine::extend(const World& world) {
  // A longer way through is round an island.
  constexpr double widest_crossroads_m = 45.0;
  constexpr float right_angle_within = 0.5f;
  const Point last = points_.back();
  double route_m = last.route_m + spacing_m;
  const std::optional<RoutePlace> next = world.route_place(route_m);
  if (!next) return false;
  // A turn at a junction is walked round its corners, and not across its middle.
  const std::optional<RoutePlace> entry = world.route_place(last.route_m);
  std::optional<RoutePlace> exit = next;
  while (exit && exit->in_junction && route_m < last.route_m + widest_crossroads_m) {
    route_m += spacing_m;
    exit = world.route_place(route_m);
  }
  const bool turns = entry && !entry->in_junction && next->in_junction && exit && !exit->in_junction &&
                     std::fabs(glm::dot(entry->direction, exit->direction)) < right_angle_within;
  if (!turns) {
    go_straight_to({footway_m(*next), last.route_m + spacing_m});
    return true;
  }
  const dvec2 exit_m = footway_m(*exit);
  const float ahead_m =
      cross(vec2(exit_m - last.position_m), exit->direction) / cross(entry->direction, exit->direction);
  go_straight_to({last.position_m + dvec2(ahead_m * entry->direction), 0.5 * (last.route_m + route_m)});
  go_straight_to({exit_m, route_m});
  return true;
}

}  // namespace everstreet
