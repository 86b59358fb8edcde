// Finds who is ahead and behind, from the order along the tracks.
#pragma once

#include "sim/rules/marks.hpp"
#include "sim/rules/pace.hpp"
#include "sim/rules/path.hpp"

namespace everstreet {

/// The slack behind, and ahead of, a vehicle that stands at an angle while it changes lane.
inline constexpr float changing_slack_m = 0.8f;

/// One driver's view of the road in one step.
struct Outlook {
  const Motion& me;
  int rank;
  Pace pace;
  /// To the front of the nearest who has no claim. While that is short of the gate, it is their turn and not ours.
  float unclaimed_m = endless_m;
  bool has_leader = false;  ///< One who hides everything beyond.
  Intent intent{};
  /// What would stop the ego dead, since its brakes have a limit: the nearest vehicle, and a gate that is not its own.
  Leader solid{};
  float barrier_m = endless_m;
  float obstacle_m = endless_m;     ///< To a placed body that stands in the way.
  float must_change_m = endless_m;  ///< To where it would have to wait for a change of lane.

  EVERSTREET_HD void follow(const Leader& leader, float length_m, LaneId claim) {
    pace.follow(leader);
    if (claim == no_lane) unclaimed_m = math::min(unclaimed_m, leader.gap_m + length_m);
    if (me.is_ego) note_solid(leader);
  }

  /// For what is not on the track.
  EVERSTREET_HD void avoid(const Leader& leader) {
    pace.follow_slowest(leader);
    unclaimed_m = math::min(unclaimed_m, leader.gap_m);
  }

  EVERSTREET_HD void note_solid(const Leader& leader) {
    if (leader.is_before(solid)) solid = leader;
  }

  EVERSTREET_HD void stop_at_barrier(float distance_m, float braking_mps2) {
    pace.stop_at(distance_m, braking_mps2);
    barrier_m = distance_m;
  }
};

/// The gated lane that a vehicle has been let onto from the track that its rear is on.
EVERSTREET_HD inline LaneId passage_of(const Motion& motion) {
  return motion.tail_claim != no_lane ? motion.tail_claim : motion.claim;
}

template <class State>
EVERSTREET_HD inline bool has_parted(const State& state, const Motion& motion) {
  const LaneId passage = passage_of(motion);
  // With its front on the next track already, a vehicle may hold a lane that leaves from there.
  if (passage == no_lane || state.lanes[passage].track != motion.track) return false;
  return motion.rear_m() > state.lanes[passage].track_m + state.lanes[passage].parted_m;
}

/// Follows those on a track from `rank` on, with our front at `front_m` along it. One who leaves by another way than
/// `our_passage` counts only until the two have parted, and hides nobody. Returns whether the search is over.
template <class State>
EVERSTREET_HD inline bool follow_on_track(const State& state, Outlook& outlook, TrackId track, int rank, float front_m,
                                          LaneId our_passage, float slack_m = 0.0f) {
  for (; state.vehicle_ranks.is_in(rank, track); ++rank) {
    const Motion& other = state.motions[state.vehicle_ranks.order[rank]];
    const LaneId passage = passage_of(other);
    const bool is_on_our_way = passage == no_lane || passage == our_passage;
    if (is_on_our_way || !(has_parted(state, other) || (track == outlook.me.track && has_parted(state, outlook.me)))) {
      outlook.follow({other.rear_m() - front_m, other.speed_mps, other.slack_m + slack_m}, other.length_m, passage);
    }
    if (is_on_our_way) return true;
  }
  return false;
}

template <class State>
EVERSTREET_HD inline void follow_leaver(const State& state, Outlook& outlook, TrackId track, float front_m) {
  const Leaver& leaver = state.marks.leavers[track];
  const float gap_m = leaver.front_m - leaver.length_m - front_m;
  if (leaver.tick != state.tick || gap_m < -1.0f) return;
  outlook.follow({gap_m, leaver.speed_mps, changing_slack_m}, leaver.length_m, leaver.claim);
}

/// Follows the last on a track that we have yet to join.
template <class State>
EVERSTREET_HD inline void follow_into(const State& state, Outlook& outlook, const Lane& lane, float front_m) {
  const int first = state.vehicle_ranks.first[lane.track];
  outlook.has_leader = follow_on_track(state, outlook, lane.track, first, front_m, outlook.me.choice);
  if (lane.track_has_sides) follow_leaver(state, outlook, lane.track, front_m);
}

/// The first rank on a track, or after it, whose front is beyond `front_m`.
template <class State>
EVERSTREET_HD int rank_beyond(const State& state, TrackId track, float front_m) {
  const auto& ranks = state.vehicle_ranks;
  int rank = ranks.first[track];
  while (ranks.is_in(rank, track) && state.motions[ranks.order[rank]].front_m <= front_m) ++rank;
  return rank;
}

/// Follows those on the tracks that the vehicle is on.
template <class State>
EVERSTREET_HD inline void find_leaders(const State& state, Outlook& outlook) {
  const Motion& me = outlook.me;
  const Lane& lane = state.lanes[me.lane];
  const LaneId passage = me.tail_claim != no_lane ? me.tail_claim : me.choice;
  const float slack_m = me.is_changing ? changing_slack_m : 0.0f;
  const bool is_shadow = me.is_ego && state.driven_ego.is_driven;
  const int next = is_shadow ? rank_beyond(state, me.track, me.front_m) : outlook.rank + 1;
  outlook.has_leader = follow_on_track(state, outlook, me.track, next, me.front_m, passage, slack_m);
  if (me.track != lane.track && !outlook.has_leader) {
    follow_into(state, outlook, lane, lane.track_m + me.along_m + me.overhang_m);
  }
}

/// The length of queue that a vehicle takes up.
EVERSTREET_HD inline float queue_share_m(const Motion& motion, const Driver& driver) {
  return motion.length_m + math::max(driver.min_gap_m, 1.3f) + 0.3f;
}

/// Whether a track could hold one more, behind all who are on it or on their way, if none of them ever left.
template <class State>
EVERSTREET_HD inline bool has_room(const State& state, const Lane& lane, float share_m, bool at_start = false) {
  const auto& ranks = state.vehicle_ranks;
  float used_m = marked_m(read_mark(state.marks.booked[lane.track], state.tick));
  if (lane.track_has_sides && state.marks.leavers[lane.track].tick == state.tick) {
    used_m += 2.0f * state.marks.leavers[lane.track].length_m;
  }
  int rank = ranks.first[lane.track];
  if (ranks.is_in(rank, lane.track)) {
    const Motion& last = state.motions[ranks.order[rank]];
    if (math::min(last.rear_m(), lane.room_m) >= used_m + share_m + 1.0f) return true;
    // A queue that is moving off at its head may stand at its tail for a long time yet.
    if (at_start && last.speed_mps < 1.5f) return false;
  }
  for (; ranks.is_in(rank, lane.track); ++rank) {
    const Motion& other = state.motions[ranks.order[rank]];
    const bool is_leaving = other.tail_claim != no_lane || (other.claim == other.lane && other.speed_mps > 1.0f);
    if (!is_leaving) used_m += queue_share_m(other, state.drivers[ranks.order[rank]]);
  }
  return used_m == 0.0f || used_m + share_m + 0.5f <= lane.room_m;
}

/// The neighbours of a place at which a vehicle would join a track from the side.
struct Gap {
  Leader ahead;
  bool is_open = false;
  float follower_loss_mps2 = 0.0f;  ///< How much harder the one behind would have to brake.
};

/// It is open if nobody touches and the one behind need not brake harder than `braking_mps2`.
template <class State>
EVERSTREET_HD Gap find_gap(const State& state, const Motion& me, const Lane& lane, float front_m, float speed_mps,
                           float braking_mps2) {
  constexpr float least_gap_m = 1.5f;
  const auto& ranks = state.vehicle_ranks;
  const float rear_m = front_m - me.length_m;
  const float slack_m = lane.slack_m[me.size()];
  Gap gap{.is_open = rear_m >= 1.0f};
  const auto put_behind = [&](const Driver& driver, float gap_m, float their_mps) {
    const float loss_mps2 = idm_braking(driver, their_mps, gap_m, their_mps - speed_mps);
    gap.is_open &= gap_m >= least_gap_m + slack_m && loss_mps2 <= braking_mps2;
    gap.follower_loss_mps2 = math::max(gap.follower_loss_mps2, loss_mps2);
  };
  const auto put_ahead = [&](const Leader& leader) {
    gap.is_open &= leader.gap_m >= least_gap_m + leader.slack_m;
    if (leader.gap_m < gap.ahead.gap_m) gap.ahead = leader;
  };

  const int beyond = rank_beyond(state, lane.track, front_m);
  if (ranks.is_in(beyond, lane.track)) {
    const Motion& other = state.motions[ranks.order[beyond]];
    put_ahead({other.rear_m() - front_m, other.speed_mps, other.slack_m});
  }
  if (beyond > 0 && ranks.is_in(beyond - 1, lane.track)) {
    const Motion& other = state.motions[ranks.order[beyond - 1]];
    gap.is_open &= other.claim == no_lane;
    put_behind(state.drivers[ranks.order[beyond - 1]], rear_m - other.front_m, other.speed_mps);
  }
  // Someone on the way in may already reach a long vehicle's length along the track, at full speed.
  if (read_mark(state.marks.booked[lane.track], state.tick) != 0) {
    put_behind(Driver{}, rear_m - 13.0f, math::min(lane.speed_limit_mps, 14.0f));
  }
  const Leaver& leaver = state.marks.leavers[lane.track];
  if (leaver.tick == state.tick && leaver.front_m > front_m) {
    put_ahead({leaver.front_m - leaver.length_m - front_m, leaver.speed_mps, changing_slack_m});
  } else if (leaver.tick == state.tick) {
    put_behind(Driver{}, rear_m - leaver.front_m, leaver.speed_mps);
  }
  return gap;
}

/// Of those who would join or leave a track sideways in one step, the highest rank may. Anyone let through a gate
/// towards it outbids them all.
template <class State>
EVERSTREET_HD void bid_for_track(const State& state, TrackId track, int rank) {
  mark_most(state.marks.track_bids, track, state.tick, rank + 1);
}

template <class State>
EVERSTREET_HD bool has_won_track(const State& state, TrackId track, int rank) {
  return read_mark(state.marks.track_bids[track], state.tick) == static_cast<std::uint64_t>(rank) + 1;
}

}  // namespace everstreet
