// Plans the way round what stands in a lane, and checks that it is free.
#pragma once

#include "sim/rules/off_track.hpp"

namespace everstreet {

/// Mirrors may reach this far into an oncoming lane. Nothing reaches over the road's edge, where cars may be parked.
inline constexpr float overreach_m = 0.25f;
inline constexpr float swerving_mps2 = 3.0f;

/// The speed at which moving over by `shift_m` within `length_m` feels firm. The easing curves most at its ends.
EVERSTREET_HD inline float swerving_mps(float shift_m, float length_m) {
  return length_m * std::sqrt(swerving_mps2 / (6.0f * math::max(0.1f, std::fabs(shift_m))));
}

/// Whether an occupant is an actor that has stood for long enough to be taken for an obstacle.
template <class State>
EVERSTREET_HD bool is_obstacle(const State& state, int index) {
  constexpr float first_glance_s = 1.0f;
  constexpr float pause_s = 5.0f;
  if (index < state.first_placed()) return false;
  const PlacedBody& body = state.placed[index - state.first_placed()];
  const float stood_s = static_cast<float>(state.tick - body.moved_tick) * state.dt_s();
  return body.may_be_passed && stood_s >= (body.moved_tick == body.came_tick ? first_glance_s : pause_s);
}

/// Obstacles that follow each other too closely for a driver to come back between them.
struct Obstruction {
  float until_m = 0.0f;       ///< From the front bumper to the far end of the last.
  float edge_m = -endless_m;  ///< How far they reach to the side of passing, from the driver's own line.
  /// The same for the road beside them, as in Breadth.
  float own_m = endless_m;
  float with_m = endless_m;
  float paved_m = endless_m;
  bool has_queue = false;  ///< Whether a vehicle is before them, or stands just beyond.
};

/// One driver's attempt at passing on one side.
struct Approach {
  int index;
  int side;  ///< 0 for the right.
  float home_left_m;
  float gap_m;   ///< To the first obstacle.
  float back_m;  ///< The length in which it would come back.

  [[nodiscard]] EVERSTREET_HD float leftwards() const { return side == 0 ? -1.0f : 1.0f; }
};

/// Looks at the ground from the driver's own line out to `aside_m`.
template <class State>
EVERSTREET_HD Obstruction survey_obstruction(const State& state, const Approach& approach, float aside_m) {
  constexpr float margin_m = 0.3f;
  constexpr float longest_m = 1000.0f;
  constexpr float crawling_mps = 1.0f;
  const Motion& me = state.motions[approach.index];
  const float half_width_m = 0.5f * state.identities[approach.index].chassis.width_m;
  const float leftwards = approach.leftwards();
  const float home_m = leftwards * approach.home_left_m;
  const float between_m = 2.0f * approach.back_m + me.length_m;
  Obstruction found{.until_m = approach.gap_m};
  float queue_m = endless_m;
  WayAhead way(state, me, approach.home_left_m + 0.5f * leftwards * aside_m, half_width_m + 0.5f * aside_m);
  while (way.advance(state) && way.stretch().start_m < math::min(found.until_m + between_m, longest_m)) {
    const WayPiece& piece = way.stretch();
    const float reach_m = found.until_m + between_m;
    for_occupants_of(
        state, GridLayer::on_track, piece.origin_m, piece.ground(margin_m), piece.height_m, [&](const Occupant& other) {
          const vec2 center_m(other.center_m - piece.origin_m);
          const vec2 extent_m = half_extent(piece.direction, other.heading, other.half_size_m);
          const float ahead_m = piece.start_m + glm::dot(piece.direction, center_m);
          const float out_m = leftwards * cross(piece.direction, center_m) + 0.5f * aside_m;
          if (other.index < state.first_walker()) {
            const bool is_in_lane = !other.is_notice && !state.motions[other.index].is_passing && ahead_m > 0.0f &&
                                    std::fabs(out_m) < half_width_m && glm::dot(other.heading, piece.direction) > 0.0f;
            if (is_in_lane && (ahead_m < approach.gap_m || other.speed_mps < crawling_mps))
              queue_m = math::min(queue_m, ahead_m);
          } else if (is_obstacle(state, other.index) && ahead_m - extent_m.x < reach_m) {
            const Breadth& breadth = state.lanes[piece.lane].breadth;
            found.until_m = math::max(found.until_m, ahead_m + extent_m.x);
            found.edge_m = math::max(found.edge_m, out_m + extent_m.y);
            found.own_m = math::min(found.own_m, 0.1f * breadth.own_dm - home_m);
            found.with_m = math::min(found.with_m, 0.1f * breadth.with_dm[approach.side] - home_m);
            found.paved_m = math::min(found.paved_m, 0.1f * breadth.paved_dm[approach.side] - home_m);
          }
        });
  }
  found.has_queue = queue_m < found.until_m + approach.back_m + 2.0f * me.length_m;
  return found;
}

/// How far to move over. One who needs much of the next lane takes the middle of it.
EVERSTREET_HD inline float shift_past_m(const Obstruction& obstruction, const Lane& lane, float half_width_m) {
  constexpr float clearance_m = 0.6f;
  const float needed_m = obstruction.edge_m + clearance_m + half_width_m;
  const float lane_m = 0.2f * lane.breadth.own_dm;
  const float next_lane_m = obstruction.own_m + 0.5f * lane_m;
  const float wanted_m = needed_m > 0.5f * lane_m ? math::max(needed_m, next_lane_m) : needed_m;
  // The oncoming lane is taken only if the others will not do.
  const float with_m = math::min(obstruction.with_m + overreach_m, obstruction.paved_m) - half_width_m;
  const bool keeps_to_own_side = with_m >= needed_m - 0.5f * clearance_m;
  return math::min(wanted_m, keeps_to_own_side ? with_m : obstruction.paved_m - half_width_m);
}

/// Best first.
enum class WayRound : std::uint8_t { free, busy, queued, impossible };

struct DetourPlan {
  Detour detour;
  WayRound verdict = WayRound::impossible;
};

/// Where the front axle may start back, for an obstruction that ends `until_m` ahead of the bumper.
EVERSTREET_HD inline float turning_back_m(const Motion& me, float until_m, float back_m) {
  return until_m + me.length_m - 0.15f * back_m;
}

/// The shape of a detour on one side, whoever may be in the way of it.
template <class State>
EVERSTREET_HD DetourPlan shape_detour(const State& state, const Approach& approach) {
  constexpr float least_clearance_m = 0.2f;
  constexpr float shortest_out_m = 10.0f;
  constexpr float out_s = 3.5f;
  // With this much road for each metre sideways, the wheels turn by less than 35 degrees.
  constexpr float steepest = 1.7f;
  const Motion& me = state.motions[approach.index];
  const Lane& lane = state.lanes[me.lane];
  const float half_width_m = 0.5f * state.identities[approach.index].chassis.width_m;
  Obstruction obstruction = survey_obstruction(state, approach, 0.0f);
  if (obstruction.has_queue) return {.verdict = WayRound::queued};
  if (obstruction.own_m == endless_m) return {};
  float aside_m = shift_past_m(obstruction, lane, half_width_m);
  if (aside_m <= 0.0f) return {};
  // More may stand on the ground that it would move onto.
  obstruction = survey_obstruction(state, approach, aside_m);
  aside_m = shift_past_m(obstruction, lane, half_width_m);
  if (aside_m < obstruction.edge_m + least_clearance_m + half_width_m) return {};
  const float out_m =
      math::max(1.0f + steepest * aside_m,
                math::min(approach.gap_m, math::max(shortest_out_m + me.length_m, out_s * me.speed_mps)));
  if (me.speed_mps > 1.1f * swerving_mps(aside_m, out_m)) return {};
  return {{.shift_m = approach.leftwards() * aside_m,
           .out_m = out_m,
           .back_from_m = math::max(out_m, turning_back_m(me, obstruction.until_m, approach.back_m)),
           .back_m = approach.back_m,
           .meets_oncoming = aside_m + half_width_m > obstruction.with_m + overreach_m + 0.01f ? 1U : 0U},
          WayRound::free};
}

/// What one occupant of a detour's ground means for it.
template <class State>
EVERSTREET_HD WayRound judge_occupant(const State& state, const Outlook& outlook, const WayPiece& piece,
                                      const Occupant& other) {
  constexpr float least_gap_m = 1.5f;
  constexpr float getting_on_mps = 2.0f;
  if (is_obstacle(state, other.index)) return WayRound::impossible;
  const float facing = glm::dot(other.heading, piece.direction);
  const Rectangle outline = other.outline_from(piece.origin_m);
  if (other.index < state.first_walker()) {
    const Motion& motion = state.motions[other.index];
    if (other.is_notice && !motion.is_passing) return WayRound::free;
    if (other.is_notice && state.detours[other.index].meets_oncoming != 0 && facing > 0.0f) return WayRound::free;
    if (motion.track == outlook.me.track && motion.front_m < outlook.me.front_m) return WayRound::free;
  }
  const Leader leader{piece.start_m + glm::dot(piece.direction, outline.center_m) - other.half_size_m.x,
                      facing * other.speed_mps};
  const bool can_follow = leader.gap_m > least_gap_m && leader.speed_mps > getting_on_mps &&
                          outlook.pace.behind_mps2(leader) > -outlook.pace.driver().braking_mps2;
  return can_follow ? WayRound::free : WayRound::busy;
}

/// Whether anyone who comes the other way has passed the notice already.
template <class State>
EVERSTREET_HD bool is_anyone_oncoming(const State& state, int index, const Detour& detour, float home_left_m) {
  const Motion& me = state.motions[index];
  const float notice_m = oncoming_notice_m(me, detour) - me.overhang_m;
  WayAhead way(state, me, home_left_m + detour.shift_m, 0.5f * state.identities[index].chassis.width_m);
  bool is_found = false;
  while (!is_found && way.advance(state) && way.stretch().start_m < notice_m) {
    WayPiece piece = way.stretch();
    piece.length_m = math::min(piece.length_m, notice_m - piece.start_m);
    for_occupants_of(state, GridLayer::on_track, piece.origin_m, piece.ground(oncoming_margin_m + overreach_m),
                     piece.height_m, [&](const Occupant& other) {
                       is_found |= other.index < state.first_walker() && !other.is_notice &&
                                   glm::dot(other.heading, piece.direction) < 0.0f;
                     });
  }
  return is_found;
}

/// Whether the road is wide enough for all the rest of a detour, and nobody is on it. Those who are still coming
/// speak for themselves (see objects_to).
template <class State>
EVERSTREET_HD WayRound judge_detour(const State& state, const Outlook& outlook, int index, const Detour& detour) {
  constexpr float margin_m = 0.15f;
  // At a junction, someone may turn in and meet the driver head on.
  constexpr float dares_junction_after_s = 15.0f;
  constexpr float strays_after_s = 2.0f;
  const Motion& me = outlook.me;
  const int side = detour.shift_m > 0.0f ? 1 : 0;
  const float leftwards = side == 0 ? -1.0f : 1.0f;
  const float home_m = state.stances[index].left_m - detour.aside_m(detour.done_m);
  const float end_m = detour.rest_m() + me.length_m;
  if (end_m > outlook.must_change_m) return WayRound::impossible;
  WayRound verdict = WayRound::free;
  const auto judge = [&](const WayPiece& piece) {
    for_occupants_of(state, GridLayer::on_track, piece.origin_m, piece.ground(margin_m), piece.height_m,
                     [&](const Occupant& other) {
                       if (other.index != index && !state.is_shadow_of(me, other.index))
                         verdict = math::max(verdict, judge_occupant(state, outlook, piece, other));
                     });
  };
  WayAhead way(state, index, detour);
  while (way.stretch().start_m < end_m && verdict != WayRound::impossible) {
    if (!way.advance(state)) return WayRound::impossible;
    const WayPiece& piece = way.stretch();
    const Lane& lane = state.lanes[piece.lane];
    const float aside_m = detour.aside_m(detour.done_m + piece.start_m);
    const float room_m = 0.1f * (detour.meets_oncoming != 0 ? lane.breadth.paved_dm : lane.breadth.with_dm)[side];
    // One who is in a junction already has the use of it, but takes a turn wide only if that is the way on.
    const bool is_ours = lane.gated && (piece.lane == me.claim || piece.lane == me.lane);
    const bool leaves_lane = leftwards * aside_m > overreach_m;
    const bool may_stray = is_ours && (me.is_passing || held_s(state, index) > strays_after_s);
    if (!may_stray && leaves_lane &&
        leftwards * (home_m + aside_m) + piece.half_width_m > room_m + overreach_m + margin_m)
      return WayRound::impossible;
    if (!is_ours && lane.gated && leaves_lane && detour.meets_oncoming != 0 &&
        held_s(state, index) < dares_junction_after_s)
      return WayRound::impossible;
    judge(piece);
  }
  if (detour.meets_oncoming != 0 && verdict == WayRound::free && is_anyone_oncoming(state, index, detour, home_m))
    return WayRound::busy;
  if (me.is_passing) return verdict;
  // Whoever is alongside has passed the notice, and does not object.
  const PathPoint bumper = path_point(state, place_ahead(state, me, me.overhang_m), home_m + detour.shift_m);
  judge({0.0f, bumper.position_m, bumper.direction, 1.0f, me.length_m, way.stretch().half_width_m, bumper.height_m});
  return verdict;
}

/// The better of the two sides. `gap_m` is to the obstacle.
template <class State>
EVERSTREET_HD DetourPlan plan_detour(const State& state, const Outlook& outlook, int index, float gap_m) {
  constexpr float back_s = 3.0f;
  constexpr float shortest_back_m = 7.0f;
  const Motion& me = outlook.me;
  // A short way back is slow, but finds room before a junction.
  const float back_m = math::max(shortest_back_m + me.length_m, back_s * me.speed_mps);
  const auto cost_m = [&](const DetourPlan& plan) {
    constexpr float oncoming_m = 10.0f;
    constexpr float waiting_m = 2.0f;
    if (plan.verdict > WayRound::busy) return endless_m;
    return std::fabs(plan.detour.shift_m) + (plan.detour.meets_oncoming != 0 ? oncoming_m : 0.0f) +
           (plan.verdict == WayRound::busy ? waiting_m : 0.0f);
  };
  DetourPlan best;
  for (int side = 0; side < side_count; ++side) {
    DetourPlan plan = shape_detour(state, Approach{index, side, state.stances[index].left_m, gap_m, back_m});
    if (plan.verdict == WayRound::queued) return plan;
    if (plan.verdict == WayRound::free) plan.verdict = judge_detour(state, outlook, index, plan.detour);
    // It holds to the side that it has asked for, since that is where others make room.
    const bool is_asked_for = me.is_asking && plan.detour.shift_m * state.detours[index].shift_m > 0.0f;
    if (is_asked_for && plan.verdict <= WayRound::busy) return plan;
    if (cost_m(plan) < cost_m(best)) best = plan;
  }
  return best;
}

/// For one who is alongside, and sees another obstacle where it meant to come back.
template <class State>
EVERSTREET_HD DetourPlan lengthen_detour(const State& state, const Outlook& outlook, int index) {
  const Motion& me = outlook.me;
  Detour detour = state.detours[index];
  if (detour.done_m >= detour.back_from_m) return {};
  const float home_m = state.stances[index].left_m - detour.aside_m(detour.done_m);
  const float known_m = detour.back_from_m - detour.done_m - turning_back_m(me, 0.0f, detour.back_m);
  const Approach approach{index, detour.shift_m > 0.0f ? 1 : 0, home_m, known_m, detour.back_m};
  const float until_m = survey_obstruction(state, approach, std::fabs(detour.shift_m)).until_m;
  if (until_m < known_m + 1.0f) return {};
  detour.back_from_m += until_m - known_m;
  return {detour, judge_detour(state, outlook, index, detour)};
}

}  // namespace everstreet
