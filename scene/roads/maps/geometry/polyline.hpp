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
/// A smooth way from one place to another, with at least two points.
Polyline curve_between(const LinePlace& from, const LinePlace& to);

}  // namespace everstreet
