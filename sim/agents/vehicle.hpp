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
  std::uint8_t is_away : 4 = 0;     ///< Off the map, and waiting for a place to start again.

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

/// What a driver does in a step besides driving. Those that others may want too take effect only if the bid wins.
enum class Act : std::uint8_t { none, claim, drop_claim, choose_again, change_lane, start_anew };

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
};

}  // namespace everstreet
