// A place on the ego's route, and the street across it.
#pragma once

#include "core/vectors.hpp"
#include "scene/types/locality.hpp"

namespace everstreet {

/// What can be found along the route.
enum class RouteMark : std::uint8_t { junction, side_street, crossing, parked_car };

/// The lines along a street that an actor can be put on, or steer to.
enum class RoadLine : std::uint8_t { lane, kerb_lane, next_lane, roadside, kerb };

struct RoutePlace {
  dvec2 position_m{};  ///< In the middle of a lane that the ego may take.
  vec2 direction{1.0f, 0.0f};
  float right_kerb_m = 0.0f;  ///< Both are positive distances.
  float left_kerb_m = 0.0f;
  /// To the middle of the nearest oncoming lane: negative where traffic keeps left, and 0 in a one-way street.
  float oncoming_left_m = 0.0f;
  bool in_junction = false;  ///< The kerbs are then only a guess.
  vec2 median_left_m{};      ///< From where to where a raised median lies.
  float rise_m = 0.0f;       ///< How far the road stands above the ground, on a bridge.
  vec2 lanes_left_m{};       ///< From where to where all the lanes lie, those for bicycles too.
  /// To the middles of two lanes that go the ego's way: the outermost, and one beside its own, or 0 if there is none.
  float kerb_lane_left_m = 0.0f;
  float next_lane_left_m = 0.0f;
  bool keeps_left = false;
  bool is_walled = false;  ///< On a bridge, or under one, or in a tunnel.
  Place place = Place::high_street;

  /// Where the middle of something is when it is on a line. At the `roadside` it just clears the lanes.
  [[nodiscard]] float line_left_m(RoadLine line, bool on_left, float width_m) const {
    switch (line) {
      case RoadLine::lane: break;
      case RoadLine::kerb_lane: return kerb_lane_left_m;
      case RoadLine::next_lane: return next_lane_left_m;
      case RoadLine::roadside: return on_left ? lanes_left_m.y + 0.5f * width_m : lanes_left_m.x - 0.5f * width_m;
      case RoadLine::kerb: return on_left ? left_kerb_m : -right_kerb_m;
    }
    return 0.0f;
  }
};

}  // namespace everstreet
