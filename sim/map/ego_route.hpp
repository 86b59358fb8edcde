// The way that the ego takes through a map, planned beforehand so that things can be placed along it.
#pragma once

#include <optional>
#include <span>

#include "core/random.hpp"
#include "sim/agents/commands.hpp"
#include "sim/map/turn_graph.hpp"

namespace everstreet {

struct RouteSpot {
  dvec2 position_m{};
  vec2 direction{};
  MapElement element = 0;  ///< A lane or a movement.
  float height_m = 0.0f;
};

class EgoRoute {
 public:
  /// Along the roads given, if any, and then at random: round the core for ever if that can be reached, and otherwise
  /// to a dead end. Throws InputError if a car cannot drive those roads, or has nowhere to start.
  EgoRoute(const TurnGraph& graph, std::span<const int> roads, Random& random);

  [[nodiscard]] LaneId start() const { return stretches_[0].lane; }
  [[nodiscard]] const EgoTurns& turns() const { return turns_; }
  [[nodiscard]] bool is_endless() const { return again_from_ >= 0; }
  /// Of an endless one, to the end of its first lap.
  [[nodiscard]] double length_m() const { return length_m_; }

  /// Empty before its start, and beyond its end if it has one. Where the ego must change lane, this is right to within
  /// the width of the road.
  [[nodiscard]] std::optional<RouteSpot> spot(double route_m) const;

  /// Takes note of where the ego is now, and returns how far along the route that is.
  double follow(LaneId lane, float along_m);

 private:
  struct Stretch {
    LaneId lane;
    LaneId last_lane;  ///< Beside it, if the ego leaves from another.
    double start_m;
  };

  void lay_out(LaneId start);

  const MapNetwork* network_;
  EgoTurns turns_;
  std::vector<Stretch> stretches_;
  double length_m_ = 0.0;
  int again_from_ = -1;  ///< The stretch that comes after the last.
  int present_ = 0;
  double laps_m_ = 0.0;
  double progress_m_ = 0.0;
};

/// Where every route ends, long ones are the likeliest.
EgoRoute plan_route(const TurnGraph& graph, std::span<const int> roads, Random random);

}  // namespace everstreet
