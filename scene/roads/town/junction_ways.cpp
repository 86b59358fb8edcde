#include "scene/roads/town/junction_ways.hpp"

#include <algorithm>

namespace everstreet {
namespace {

constexpr double turning_spacing_m = 0.5;
constexpr double full_turn_rad = 2 * math::pi_double;

/// A piece that is too short to have a direction is skipped.
void drive_on(Polyline& line, LinePlace& head, double length_m, double curvature_per_m) {
  Polyline piece;
  extend_by_arc(piece, head, length_m, curvature_per_m, curvature_per_m == 0.0 ? 1e3 : turning_spacing_m);
  for (const dvec2 point_m : piece) extend_line(line, point_m);
}

void end_at(Polyline& line, dvec2 point_m) {
  extend_line(line, point_m);
  line.back() = point_m;
}

/// The arc between a straight and the ring, which it touches from outside.
struct Swing {
  double straight_m;
  double radius_m;
  double angle_rad;

  /// `center_m` is the ring's middle, ahead of the straight's start and to its left.
  Swing(dvec2 center_m, double ring_m, double wanted_m) {
    const double widest_m = (glm::dot(center_m, center_m) - ring_m * ring_m) / (2 * (ring_m - center_m.y));
    radius_m = std::min(wanted_m, widest_m);
    const double ahead_m = std::sqrt(math::square(ring_m + radius_m) - math::square(center_m.y + radius_m));
    straight_m = std::max(0.0, center_m.x - ahead_m);
    angle_rad = math::atan2(ahead_m, center_m.y + radius_m);
  }
};

/// It begins and ends half way along a side, so that the lines beside it close too.
Polyline closed_circle(dvec2 center_m, double radius_m) {
  constexpr int sides = 48;
  Polyline circle_m(1);
  for (int corner = 0; corner < sides; ++corner) {
    const double angle_rad = full_turn_rad * (corner + 0.5) / sides;
    circle_m.push_back(center_m + radius_m * dvec2(math::cos(angle_rad), math::sin(angle_rad)));
  }
  circle_m.front() = 0.5 * (circle_m[1] + circle_m.back());
  circle_m.push_back(circle_m.front());
  return circle_m;
}

}  // namespace

double turn_rad(dvec2 direction_in, dvec2 direction_out) {
  return math::atan2(wedge(direction_in, direction_out), glm::dot(direction_in, direction_out));
}

int turn_between(dvec2 direction_in, dvec2 direction_out) {
  if (glm::dot(direction_in, direction_out) > 0.8) return 0;
  return wedge(direction_in, direction_out) > 0.0 ? 1 : -1;
}

Polyline round_corner(const LinePlace& from, const LinePlace& to, double radius_m) {
  const dvec2 chord_m = to.position_m - from.position_m;
  const double sine = wedge(from.direction, to.direction);
  if (std::fabs(sine) < 0.01 && std::fabs(wedge(from.direction, chord_m)) < 0.01)
    return {from.position_m, to.position_m};
  if (turn_between(from.direction, to.direction) == 0) return curve_between(from, to);
  const dvec2 legs_m = dvec2(wedge(chord_m, to.direction), wedge(from.direction, chord_m)) / sine;
  if (legs_m.x <= 0.0 || legs_m.y <= 0.0) return curve_between(from, to);
  const double half_turn_tangent = std::fabs(sine) / (1.0 + glm::dot(from.direction, to.direction));
  radius_m = std::min(radius_m, std::min(legs_m.x, legs_m.y) / half_turn_tangent);
  Polyline line_m{from.position_m};
  LinePlace head = from;
  drive_on(line_m, head, legs_m.x - radius_m * half_turn_tangent, 0.0);
  drive_on(line_m, head, radius_m * std::fabs(turn_rad(from.direction, to.direction)),
           std::copysign(1.0 / radius_m, sine));
  end_at(line_m, to.position_m);
  return line_m;
}

double turning_kerb_radius_m(double gap_m, bool takes_long) {
  // Half the vehicle's width, and how far its tail cuts a corner.
  const double needed_m = takes_long ? 3.0 : 2.0;
  return corner_radius_m + 5.0 * std::max(0.0, needed_m - gap_m);
}

Roundabout Roundabout::fitting(const CrossSection& across, double kerb_m, double least_island_m, double kerb_radius_m) {
  constexpr double gutter_width_m = 0.4;
  // A long vehicle sweeps more of a tight ring.
  const double lane_m = across.lane_m < least_long_lane_m ? 4.6 : least_island_m < 9.0 ? 6.5 : 5.5;
  const double ring_m = across.lanes * lane_m + across.cycle_m + gutter_width_m;
  // Some of the ring's kerb is left between the flares of two arms at right angles.
  const double outer_m = std::max(least_island_m + ring_m, 1.45 * (kerb_m + kerb_radius_m) - kerb_radius_m);
  return {.island_m = outer_m - ring_m,
          .outer_m = outer_m,
          .lane_m = lane_m,
          .lanes = across.lanes,
          .kerb_radius_m = kerb_radius_m};
}

double Roundabout::flare_m(double kerb_m) const {
  return std::sqrt(math::square(outer_m + kerb_radius_m) - math::square(kerb_m + kerb_radius_m));
}

Polyline Roundabout::way(const LinePlace& from, const LinePlace& to, double ring_m, double swing_radius_m) const {
  const Swing in(from.own_m(center_m), ring_m, swing_radius_m);
  const Swing out(dvec2(-1, 1) * to.own_m(center_m), ring_m, swing_radius_m);
  const double round_rad = turn_rad(from.direction, to.direction) + in.angle_rad + out.angle_rad;
  if (round_rad <= 0.0) return round_corner(from, to, swing_radius_m);
  Polyline line_m{from.position_m};
  LinePlace head = from;
  drive_on(line_m, head, in.straight_m, 0.0);
  drive_on(line_m, head, in.radius_m * in.angle_rad, -1.0 / in.radius_m);
  drive_on(line_m, head, ring_m * round_rad, 1.0 / ring_m);
  drive_on(line_m, head, out.radius_m * out.angle_rad, -1.0 / out.radius_m);
  end_at(line_m, to.position_m);
  return line_m;
}

bool Roundabout::passes(dvec2 from, dvec2 to, dvec2 third) {
  return third != from && third != to && turn_rad(-from, third) < turn_rad(-from, to);
}

void Roundabout::add_to(Town& town, Place place) const {
  Profile profile{.strips = std::vector(lanes, Strip{StripKind::lane, 1}), .sections = {{0.0, {}}}};
  for (int edge = 0; edge <= lanes; ++edge) profile.sections[0].edges_m.push_back(static_cast<float>(edge * lane_m));
  const Polyline circle_m = closed_circle(center_m, island_m);
  town.add_road({.center_m = circle_m, .profile = std::make_shared<Profile>(std::move(profile)), .place = place});
  town.islands.emplace_back(circle_m.begin() + 1, circle_m.end() - 1);
}

}  // namespace everstreet
