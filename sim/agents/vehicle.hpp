// What the simulation keeps of a vehicle, in one struct for each column. None has padding, so each can be hashed.
#pragma once

#include "scene/roads/network/lane.hpp"

namespace everstreet {

/// All that following and junctions read, in one cache line.
struct Motion {
  TrackId track = no_track;  ///< The one that its rear is on.
  float front_m = 0.0f;      ///< Where its front bumper is along that track, or would be if the track went on.
  float speed_mps = 0.0f;
  float length_m = 0.0f;
  float slack_m = 0.0f;         ///< The least gap behind it at which corners do not touch.
  LaneId claim = no_lane;       ///< The gated lane that it may enter, or that its front axle is on.
  LaneId tail_claim = no_lane;  ///< The one that its front axle has left and its rear has not.

  LaneId lane = no_lane;  ///< Of the front axle; none in an empty record.
  float along_m = 0.0f;
  float overhang_m = 0.0f;
  LaneId choice = no_lane;  ///< The exit that it takes from this track, as things stand.
  LaneId wish = no_lane;    ///< The exit that it would rather take, perhaps from another lane.
  float waited_s = 0.0f;    ///< At the head of its queue, and not for a signal.
  float trip_m = 0.0f;      ///< Still to go.
  std::uint32_t key = 0;
  std::uint16_t turns = 0;  ///< How many gated lanes it has left behind.
  Permits needs = 0;
  std::uint8_t is_ego : 1 = 0;
  std::uint8_t follows_route : 1 = 0;
  std::uint8_t is_changing : 1 = 0;
  std::uint8_t is_in_line : 1 = 0;  ///< It points along a straight lane, so its heading cannot change.
  std::uint8_t is_away : 1 = 0;     ///< Off the map, and waiting for a place to start again.
  std::uint8_t is_held : 1 = 0;     ///< Something off its track is in its way, and its Detour's clocks are running.
  std::uint8_t is_asking : 1 = 0;   ///< It has planned a Detour, and waits for a gap.
  std::uint8_t is_passing : 1 = 0;  ///< It is on its Detour.

  [[nodiscard]] EVERSTREET_HD float rear_m() const { return front_m - length_m; }
  [[nodiscard]] EVERSTREET_HD int size() const { return allows(needs, permit::long_vehicle) ? 1 : 0; }
};
static_assert(sizeof(Motion) == 64);

/// How its body stands.
struct Stance {
  vec2 heading{};
  vec2 tilt_rad{};      ///< Pitch and roll.
  float left_m = 0.0f;  ///< Of the front axle, from the middle of its lane.
  float rolled_m = 0.0f;
  float accel_mps2 = 0.0f;
  float wheelbase_m = 0.0f;
  float sway = 0.0f;
};

/// A vehicle belongs to its new lane from the moment that it starts to change, and is an obstacle on the old one
/// until it has wholly left it.
struct LaneChange {
  TrackId old_track = no_track;
  float old_shift_m = 0.0f;  ///< How much farther along the old track it is.
  float from_left_m = 0.0f;
  float to_left_m = 0.0f;
  float length_m = 0.0f;
  float done_m = 0.0f;
};

/// From 0 to 1, with level ends.
EVERSTREET_HD inline float eased(float share) {
  share = math::clamp(share, 0.0f, 1.0f);
  return share * share * (3.0f - 2.0f * share);
}

EVERSTREET_HD inline float easing_slope(float share) { return math::max(0.0f, 6.0f * share * (1.0f - share)); }

/// The way round an obstacle: out to one side, alongside it, and back. The vehicle stays on its track, and distances
/// are those of its front axle along that.
struct Detour {
  float shift_m = 0.0f;  ///< To the left.
  float out_m = 1.0f;
  float back_from_m = 0.0f;
  float back_m = 1.0f;
  float done_m = 0.0f;
  std::uint32_t meets_oncoming = 0;
  float waited_s = 0.0f;  ///< At a standstill, since it was first held up.
  float stuck_s = 0.0f;   ///< The same with nobody in front, since it last got on.

  [[nodiscard]] EVERSTREET_HD float rest_m() const { return back_from_m + back_m - done_m; }
  [[nodiscard]] EVERSTREET_HD float aside_m(float at_m) const {
    return shift_m * (eased(at_m / out_m) - eased((at_m - back_from_m) / back_m));
  }
  [[nodiscard]] EVERSTREET_HD float slope() const {
    return shift_m * (easing_slope(done_m / out_m) / out_m - easing_slope((done_m - back_from_m) / back_m) / back_m);
  }
};

/// The ego's drift within its lane (see weave.hpp).
struct Weave {
  float reach_m = 0.0f;
  std::uint32_t key = 0;
  std::uint32_t legs = 0;
  float share = 1.0f;  ///< Of the present leg.
  float from_m = 0.0f;
  float to_m = 0.0f;
  float slope = 0.0f;
};

/// What a driver does in a step besides driving. Those that others may want too take effect only if the bid wins.
enum class Act : std::uint8_t { none, claim, drop_claim, choose_again, change_lane, start_anew };

/// What a driver does about something that is off its track. From `asks` on, a Detour goes with it.
enum class Passing : std::uint8_t { none, queues, is_stuck, gives_up, asks, starts, lengthens };

/// What sensing hands to moving.
struct Intent {
  float accel_mps2 = 0.0f;
  float room_m = 0.0f;  ///< It goes no farther, whatever braking that takes.
  LaneId target = no_lane;
  float target_m = 0.0f;  ///< The length of a lane change, or where on the target to start anew.
  LaneId lane = 0;        ///< Copies of its own, for prefetching while its Motion is being changed.
  LaneId held = 0;
  Act act = Act::none;
  std::int8_t asks_side = -1;  ///< Where it stands and needs to be let in.
  bool waits = false;
  std::uint8_t start_mps = 0;  ///< The speed at which to start anew.
  Passing passing = Passing::none;
};

}  // namespace everstreet
