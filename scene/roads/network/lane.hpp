// The lane graph that agents move on. Walkways, cycle lanes and ways through junctions are all lanes.
//
// Traffic is safe by construction. Lanes that are not gated never come within a vehicle's sweep of each other, so
// following is all that they need. A gated lane may be entered only by someone who has claimed it, and claims that
// conflict are never held at once. A track is a run of lanes with no choice in it, and the gated lanes that fan out
// from its end; vehicles are kept in order along their tracks.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/vectors.hpp"
#include "scene/roads/network/permits.hpp"
#include "scene/roads/network/signal.hpp"

namespace everstreet {

/// An index into the network's lanes.
using LaneId = int;
inline constexpr LaneId no_lane = -1;

using TrackId = int;
inline constexpr TrackId no_track = -1;

inline constexpr float open_road_mps = 100.0f;
inline constexpr float endless_m = 1e9f;

enum class LaneUse : std::uint8_t { motor, cycle, foot };

/// A lane's points are evenly spaced, so that finding one takes no search.
struct LanePoint {
  vec2 offset_m{};  ///< From the lane's origin.
  vec2 direction{};
  float speed_cap_mps = open_road_mps;  ///< What the bends allow, from here to the lane's end.
  float half_width_m = 0.0f;            ///< Of a walkway.
  float height_m = 0.0f;
  float bank = 0.0f;  ///< How much the ground rises in a metre to the left.
};

inline constexpr float lane_behind_step_m = 3.0f;

struct StopLine {
  float at_m = 0.0f;
  Signal signal;
  bool or_next = false;  ///< The next entry is another green of the same signal.
};

/// A gated lane that crosses or joins another.
struct Conflict {
  int lanes_on = 0;    ///< The other lane's id, less this one's.
  int precedence = 0;  ///< 1 if the other goes first, -1 if this one does, and 0 if the first to come does.
  /// The other's user is out of the way once their rear has come this far. By 2 * (ours is long) + (theirs is long).
  std::array<float, 4> clear_m{};
};

/// Where a driver may change to the lane on one side.
struct Sideways {
  LaneId lane = no_lane;
  float from_m = 0.0f;
  float to_m = 0.0f;
  float shift_m = 0.0f;  ///< About how much farther along the other lane the same place is.
};

/// A lane on which vehicles may start a trip.
struct Berth {
  LaneId lane = no_lane;
  float share_until = 0.0f;  ///< Of the length of all berths, that of this one and those before it.
  Permits permits = 0;       ///< Those who can get on from here.
};

/// How far the road reaches from a lane's middle, to the right and to the left. Parking strips do not count.
struct Breadth {
  std::uint8_t own_dm = 0;
  std::array<std::uint8_t, 2> with_dm{};   ///< Over the lanes that run the same way.
  std::array<std::uint8_t, 2> paved_dm{};  ///< And over an oncoming lane, where no median lies between.
};

/// The fields that every step reads come first.
struct Lane {
  dvec2 origin_m{};  ///< Within 40 m of one of its ends.
  float length_m = 0.0f;
  float speed_limit_mps = open_road_mps;
  float entry_mps = open_road_mps;  ///< What the limit and the bends allow at its start.
  int first_point = 0;
  int point_count = 0;          ///< 0 marks an unused entry.
  LaneId first_exit = no_lane;  ///< The exits' ids follow one another.
  TrackId track = no_track;
  float track_m = 0.0f;  ///< Where it starts along its track.
  int first_line = 0;
  std::uint8_t line_count = 0;
  std::uint8_t exit_count = 0;
  bool gated = false;
  bool ends_at_gate = false;     ///< Its exits are gated.
  bool gives_way = false;        ///< Drivers slow down and look before they claim it.
  bool track_has_sides = false;  ///< Drivers may change lane somewhere on its track.
  LaneUse use = LaneUse::motor;
  Permits permits = permit::all | permit::long_vehicle;
  /// In a bend, corners touch while this much of the lane is still between the bumpers. By whether the leader is long.
  std::array<float, 2> slack_m{};

  // Of a gated lane:
  TrackId exit_track = no_track;  ///< Where a claim books room; none if there is always room.
  float parted_m = 0.0f;          ///< A rear that has come this far is out of the way of the gate's other lanes.
  int first_conflict = 0;
  std::uint16_t conflict_count = 0;
  std::uint8_t appeal = 1;  ///< How likely it is to be chosen, beside the others.
  std::int8_t turn = 0;     ///< 1 left, -1 right.
  int toward = 0;           ///< The same for all that lead to one road.

  // Of the others:
  float room_m = endless_m;    ///< How long a queue its track holds.
  LaneId track_end = no_lane;  ///< The lane of its track that ends at the gate or at a dead end.
  int first_side = -1;         ///< The right Sideways, followed by the left.

  LaneId opposite = no_lane;  ///< A walkway's other direction.
  bool on_route = false;      ///< Whether the ego takes it, where it has no list of turns.
  bool ends_blind = false;    ///< On the street, whose other lanes without an exit are yet to be continued.
  Breadth breadth;
  /// The ground one and two steps before its start, where the rear wheels are of a vehicle that has just come onto it.
  std::array<float, 2> height_behind_m{};

  [[nodiscard]] EVERSTREET_HD bool leads_to(LaneId lane) const {
    return lane >= first_exit && lane < first_exit + exit_count;
  }
};

struct LaneRange {
  LaneId first = 0;
  int count = 0;

  [[nodiscard]] EVERSTREET_HD bool holds(LaneId lane) const { return lane >= first && lane < first + count; }
};

/// New contents for a run of each of the network's arrays. The berths are always given whole, or not at all.
struct NetworkPatch {
  LaneId first_lane = 0;
  std::vector<Lane> lanes;
  int first_point = 0;
  std::vector<LanePoint> points;
  int first_line = 0;
  std::vector<StopLine> lines;
  int first_conflict = 0;
  std::vector<Conflict> conflicts;
  int first_side = 0;
  std::vector<Sideways> sides;
  std::vector<Berth> berths;
};

/// The lengths of a network's arrays.
struct NetworkSize {
  int lanes = 0;
  int points = 0;
  int tracks = 0;
  int lines = 0;
  int conflicts = 0;
  int sides = 0;
  int berths = 0;

  bool operator==(const NetworkSize&) const = default;
};

/// Keeps to the lane's ends.
template <class Points>
EVERSTREET_HD inline LanePoint point_on(const Lane& lane, const Points& points, float along_m) {
  const int spans = lane.point_count - 1;
  const float place = math::clamp(along_m / lane.length_m, 0.0f, 1.0f) * static_cast<float>(spans);
  const int span = math::min(static_cast<int>(place), spans - 1);
  const float share = place - static_cast<float>(span);
  const LanePoint& from = points[lane.first_point + span];
  const LanePoint& to = points[lane.first_point + span + 1];
  return {from.offset_m + share * (to.offset_m - from.offset_m),
          from.direction + share * (to.direction - from.direction),
          from.speed_cap_mps + share * (to.speed_cap_mps - from.speed_cap_mps),
          from.half_width_m + share * (to.half_width_m - from.half_width_m),
          from.height_m + share * (to.height_m - from.height_m),
          from.bank + share * (to.bank - from.bank)};
}

/// It goes on for two steps before the lane's start.
template <class Points>
EVERSTREET_HD inline float height_on(const Lane& lane, const Points& points, float along_m) {
  const float own_m = point_on(lane, points, along_m).height_m;
  const float steps = -along_m / lane_behind_step_m;
  if (steps <= 0.0f) return own_m;
  const float near_m = lane.height_behind_m[0];
  return steps < 1.0f ? own_m + steps * (near_m - own_m) : near_m + (steps - 1.0f) * (lane.height_behind_m[1] - near_m);
}

/// How far along the lane a point is abreast, found from a guess that is near. It keeps to the lane's ends.
template <class Points>
EVERSTREET_HD inline float abreast_m(const Lane& lane, const Points& points, vec2 offset_m, float guess_m) {
  for (int round = 0; round < 2; ++round) {
    const LanePoint point = point_on(lane, points, guess_m);
    guess_m = math::clamp(guess_m + glm::dot(offset_m - point.offset_m, point.direction), 0.0f, lane.length_m);
  }
  return guess_m;
}

}  // namespace everstreet
