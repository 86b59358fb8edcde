#include "scene/roads/network/course.hpp"

#include <algorithm>

namespace everstreet {
namespace {

Station travel(Station from, float distance_m, float curvature_per_m) {
  if (curvature_per_m == 0.0f) return {from.position_m + distance_m * from.direction, from.direction};
  const vec2 turn = direction_of(distance_m * curvature_per_m);
  const vec2 left = left_of(from.direction);
  return {from.position_m + (turn.y * from.direction + (1.0f - turn.x) * left) / curvature_per_m,
          turn.x * from.direction + turn.y * left};
}

}  // namespace

Course& Course::then(float length_m, float curvature_per_m) {
  if (length_m <= 0.0f) return *this;
  pieces_.push_back({length_m, curvature_per_m});
  length_m_ += length_m;
  return *this;
}

bool Course::is_straight() const {
  return std::ranges::all_of(pieces_, [](const Piece& piece) { return piece.curvature_per_m == 0.0f; });
}

Station Course::at(float along_m) const {
  Station station = start_;
  for (const Piece& piece : pieces_) {
    if (along_m <= 0.0f) break;
    const float distance_m = std::min(along_m, piece.length_m);
    station = travel(station, distance_m, piece.curvature_per_m);
    along_m -= distance_m;
  }
  return travel(station, along_m, 0.0f);
}

float Course::curvature_per_m(float along_m) const {
  for (const Piece& piece : pieces_) {
    if (along_m <= piece.length_m) return piece.curvature_per_m;
    along_m -= piece.length_m;
  }
  return 0.0f;
}

std::vector<float> Course::mesh_stops_m(float from_m, float to_m) const {
  constexpr float facet_rad = math::pi / 32.0f;
  constexpr float least_gap_m = 0.02f;
  std::vector<float> stops{from_m};
  float piece_start_m = 0.0f;
  for (const Piece& piece : pieces_) {
    const int facets =
        std::max(1, static_cast<int>(std::round(std::fabs(piece.curvature_per_m) * piece.length_m / facet_rad)));
    for (int facet = 1; facet <= facets; ++facet) {
      const float stop_m = piece_start_m + piece.length_m * facet / facets;
      if (stop_m > from_m + least_gap_m && stop_m < to_m - least_gap_m) stops.push_back(stop_m);
    }
    piece_start_m += piece.length_m;
  }
  stops.push_back(to_m);
  return stops;
}

}  // namespace everstreet
