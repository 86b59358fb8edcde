// The flat lane graph that agents move on. Walkways, cycle lanes and junction movements are all lanes.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/vectors.hpp"
#include "scene/network/signal.hpp"

namespace everstreet {

/// An index into the network's lanes.
using LaneId = int;
inline constexpr LaneId no_lane = -1;

enum class LaneUse : std::uint8_t { motor, cycle, foot };

/// A lane's points are evenly spaced, so that finding one takes no search.
struct LanePoint {
  vec2 offset_m{};  ///< From the lane's origin.
  vec2 direction{};
  float speed_cap_mps = 0.0f;  ///< What the bends allow, from here to the lane's end.
};

/// How a lane passes through a junction.
struct Movement {
  Signal signal;
  float stop_line_m = 0.0f;
  float clear_m = 0.0f;  ///< A body whose rear has come this far is out of its rivals' way.
  int turn = 0;          ///< 1 left, -1 right.
  /// Bit i says that lane `first_rival + i` crosses or joins this one.
  LaneId first_rival = 0;
  std::uint32_t rivals = 0;
};

struct Lane {
  dvec2 origin_m{};        ///< Near the lane; for a movement, the middle of its junction.
  std::uint64_t name = 0;  ///< Unlike its index, never reused.
  float length_m = 0.0f;
  float height_m = 0.0f;
  int first_point = 0;
  int point_count = 0;  ///< 0 marks an unused entry.
  std::array<LaneId, 3> exits{};
  int exit_count = 0;  ///< 0 at an open end, where agents leave the world.
  LaneUse use = LaneUse::motor;
  bool on_route = false;  ///< Whether the ego takes it.
  Movement movement;
};

struct LaneRange {
  LaneId first = 0;
  int count = 0;

  [[nodiscard]] EVERSTREET_HD bool holds(LaneId lane) const { return lane >= first && lane < first + count; }
};

/// New contents for a run of the network's lanes and, unless only links changed, of its points.
struct NetworkPatch {
  LaneId first_lane = 0;
  std::vector<Lane> lanes;
  int first_point = 0;
  std::vector<LanePoint> points;
};

/// Keeps to the lane's ends.
template <class Points>
EVERSTREET_HD LanePoint point_on(const Lane& lane, const Points& points, float along_m) {
  const int spans = lane.point_count - 1;
  const float place = math::clamp(along_m / lane.length_m, 0.0f, 1.0f) * static_cast<float>(spans);
  const int span = math::min(static_cast<int>(place), spans - 1);
  const float share = place - static_cast<float>(span);
  const LanePoint from = points[lane.first_point + span];
  const LanePoint to = points[lane.first_point + span + 1];
  return {from.offset_m + share * (to.offset_m - from.offset_m),
          from.direction + share * (to.direction - from.direction),
          from.speed_cap_mps + share * (to.speed_cap_mps - from.speed_cap_mps)};
}

}  // namespace everstreet
