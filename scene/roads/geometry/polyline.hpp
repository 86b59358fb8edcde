// Measures, cuts and shifts lines of straight segments, in a map's coordinates.
#pragma once

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

inline dvec2 leftward(dvec2 direction) { return {-direction.y, direction.x}; }
/// Positive where `b` points to the left of `a`.
inline double wedge(dvec2 a, dvec2 b) { return a.x * b.y - a.y * b.x; }

struct LinePlace {
  dvec2 position_m{};
  dvec2 direction{1.0, 0.0};

  [[nodiscard]] dvec2 at(double ahead_m, double left_m) const {
    return position_m + ahead_m * direction + left_m * leftward(direction);
  }
  /// Takes a point or a direction from this place's own axes, forward and left, to those that it is given in.
  [[nodiscard]] dvec2 at(dvec2 own_m) const { return at(own_m.x, own_m.y); }
  [[nodiscard]] dvec2 turned(dvec2 own) const { return own.x * direction + own.y * leftward(direction); }
  /// The inverse of at().
  [[nodiscard]] dvec2 own_m(dvec2 point_m) const {
    return {glm::dot(point_m - position_m, direction), wedge(direction, point_m - position_m)};
  }
};

double line_length_m(const Polyline& line);
/// Goes on straight beyond both ends.
LinePlace place_on(const Polyline& line, double along_m);
LinePlace line_start(const Polyline& line);
LinePlace line_end(const Polyline& line);

struct Nearest {
  double along_m = 0.0;
  double distance_m = 0.0;
};
Nearest nearest_on(const Polyline& line, dvec2 point_m);
/// Between the segments ab and cd; 0 if they cross.
double segment_gap_m(dvec2 a, dvec2 b, dvec2 c, dvec2 d);

/// Adds a point, unless it nearly repeats the last.
void extend_line(Polyline& line, dvec2 point_m);
/// `to_m` must be more than `from_m`. Goes on straight beyond both ends.
Polyline line_part(const Polyline& line, double from_m, double to_m);
/// How far and which way a corner moves when the segments that meet there each move a metre to their left.
dvec2 mitre(dvec2 direction_in, dvec2 direction_out);
Polyline shifted_line(const Polyline& line, double left_m);
/// Leaves out the points that it can while staying within `tolerance_m` (Douglas and Peucker).
Polyline simplified_line(const Polyline& line, double tolerance_m);
/// Goes on from a line's end, which is at `head`, and moves the head along. A positive curvature bends to the left.
/// The new points are no more than `spacing_m` apart.
void extend_by_arc(Polyline& line, LinePlace& head, double length_m, double curvature_per_m, double spacing_m);

/// A smooth way from one place to another, with at least two points.
Polyline curve_between(const LinePlace& from, const LinePlace& to);

}  // namespace everstreet
