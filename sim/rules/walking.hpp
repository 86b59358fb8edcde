// How people walk. Each tries a fan of directions and takes the one that gets farthest towards its goal (after
// Moussaid, Helbing and Theraulaz 2011), at the speed that the free distance allows. Nobody closes more than half of
// a gap in one step, so no two ever touch. The members of a party make the same choices, and keep pace with each other.
#pragma once

#include "sim/motion/crowd_play.hpp"
#include "sim/rules/claims.hpp"
#include "sim/rules/probing.hpp"
#include "sim/rules/walker_space.hpp"

namespace everstreet {

inline constexpr float walker_sight_m = 3.0f;
/// Once stuck for this long a walker also tries stepping back, and after three times as long goes back.
inline constexpr float stuck_after_s = 2.5f;

/// Whether a walker is near the end of its walkway, and free to go on to the next.
template <class State>
EVERSTREET_HD inline bool may_step_over(const State& state, const Walker& me, float within_m) {
  return me.next != no_lane && state.lanes[me.lane].length_m - me.along_m < within_m &&
         (me.has_claim != 0 || !state.lanes[me.next].gated);
}

inline constexpr float walker_aim_m = 1.8f;

/// Towards a point a little way ahead, on the walker's own side.
template <class State>
EVERSTREET_HD vec2 goal_direction(const State& state, const Walker& me) {
  const float rest_m = state.lanes[me.lane].length_m - me.along_m;
  const bool looks_over = may_step_over(state, me, walker_aim_m) && me.next != state.lanes[me.lane].opposite;
  const Lane& lane = state.lanes[looks_over ? me.next : me.lane];
  const LanePoint point = point_on(lane, state.points, looks_over ? walker_aim_m - rest_m : me.along_m + walker_aim_m);
  float half_width_m = point.half_width_m;
  if (!looks_over && me.next != no_lane && rest_m < 3.0f * walker_aim_m) {
    half_width_m = math::min(half_width_m, state.points[state.lanes[me.next].first_point].half_width_m);
  }
  // The narrower the way, the more strictly people keep to their side of it.
  const float room_m = half_width_m - me.radius_m - (me.half_length_m > 0.0f ? 0.0f : 0.02f);
  float aside_m = math::min(room_m, 0.32f + std::fabs(me.left_share) * math::max(0.0f, room_m - 0.32f));
  if (me.company != Company::alone) {
    const bool is_abreast = me.company == Company::inner && room_m > abreast_spacing_m - 0.1f;
    aside_m = room_m - (is_abreast ? abreast_spacing_m : 0.0f);
  }
  const vec2 goal_m = vec2(lane.origin_m - me.center_m) + point.offset_m +
                      (me.left_share < 0.0f ? -aside_m : aside_m) * left_of(point.direction);
  const float distance_m = glm::length(goal_m);
  return distance_m > 0.2f ? goal_m / distance_m : point.direction;
}

/// How far beyond a sidewalk's edge a walker may be. One who is held up steps over it, or a knot would never come
/// undone.
template <class State>
EVERSTREET_HD float leeway_m(const State& state, const Walker& me, const Footing& footing) {
  constexpr float most_m = 0.45f;
  constexpr float held_up_s = 0.5f;
  if (state.lanes[me.lane].gated) return 0.0f;
  return me.stuck_s > held_up_s ? most_m : math::clamp(glm::length(footing.aside_m) - footing.room_m, 0.0f, most_m);
}

template <class State>
EVERSTREET_HD vec2 best_direction(const State& state, const Walker& me, vec2 goal) {
  // Cosine and sine of 0, 12, 28, 50, 80 and 125 degrees, to the walker's own side first.
  constexpr int count = 11;
  constexpr std::array<float, 6> cosines{1.0f, 0.978f, 0.883f, 0.643f, 0.174f, -0.574f};
  constexpr std::array<float, 6> sines{0.0f, 0.208f, 0.469f, 0.766f, 0.985f, 0.819f};
  const vec2 own_side = me.left_share < 0.0f ? -left_of(goal) : left_of(goal);
  const auto direction = [&](int index) {
    return cosines[(index + 1) / 2] * goal + (index % 2 == 1 ? 1.0f : -1.0f) * sines[(index + 1) / 2] * own_side;
  };
  std::array<float, count> free_m{};
  for (float& distance_m : free_m) distance_m = walker_sight_m;
  bool is_alone = true;
  for_neighbours(state, me, walker_sight_m, [&](const Neighbour& other) {
    if (glm::dot(goal, other.apart_m) < -0.8f) return;
    is_alone = false;
    // Where there is room, people give each other more than their bodies need.
    const float margin_m = math::clamp(0.2f * (glm::length(other.apart_m) - 0.8f), 0.0f, 0.15f);
    const float leaving_m = 1.2f * math::max(0.0f, glm::dot(other.velocity_mps, goal));
    for (int index = 0; index < count; ++index) {
      free_m[index] = math::min(free_m[index], other.free_m(direction(index), margin_m) + leaving_m);
    }
  });
  if (is_alone) return goal;

  Footing footing = footing_on(state, me, me.lane, me.center_m, me.along_m);
  footing.room_m += leeway_m(state, me, footing);
  const vec2 left = left_of(point_on(state.lanes[me.lane], state.points, me.along_m).direction);
  const float left_m = glm::dot(left, footing.aside_m);
  const bool is_stuck = me.stuck_s > stuck_after_s;
  Random random(me.key, "shuffle", 0, state.tick / 8);
  vec2 best = goal;
  float most = -endless_m;
  for (int index = 0; index < (is_stuck ? count : count - 2); ++index) {
    const vec2 tried = direction(index);
    const float drift = glm::dot(left, tried);
    float reach_m = free_m[index];
    if (index > 0) {
      const float to_edge_m = math::max(0.0f, footing.room_m - (drift > 0.0f ? left_m : -left_m));
      reach_m = math::min(reach_m, (to_edge_m + 0.05f) / math::max(0.01f, std::fabs(drift) - 0.15f));
    }
    const float worth =
        is_stuck ? random.uniform(0.2f, 1.0f) : cosines[(index + 1) / 2] + (index % 2 == 1 ? 0.01f : 0.0f);
    const float score = reach_m * worth + 0.08f * glm::dot(tried, me.heading);
    if (score <= most) continue;
    most = score;
    best = tried;
  }
  return glm::normalize(best);
}

inline constexpr float longest_step_m = 0.7f;

/// Beyond this, nobody can be touched in one step.
EVERSTREET_HD inline float stepping_reach_m(const Walker& me) {
  return 2.0f * (longest_step_m + me.half_length_m) + Obstacle::max_radius_m + 0.15f;
}

/// How much of the gap to a neighbour a long walker uses up by turning to a heading.
EVERSTREET_HD inline float swept_m(const Walker& me, vec2 heading, const Neighbour& other) {
  if (me.half_length_m == 0.0f) return 0.0f;
  const float nearer = std::fabs(glm::dot(heading, other.apart_m)) - std::fabs(glm::dot(me.heading, other.apart_m));
  return me.half_length_m * math::max(0.0f, nearer) / math::max(glm::length(other.apart_m), 1e-6f);
}

template <class State>
EVERSTREET_HD bool has_room_to_turn(const State& state, const Walker& me, vec2 heading) {
  bool has_room = true;
  if (me.half_length_m == 0.0f) return has_room;
  for_neighbours(state, me, stepping_reach_m(me), [&](const Neighbour& other) {
    has_room &= swept_m(me, heading, other) <= 0.5f * math::max(0.0f, glm::length(other.apart_m) - other.touch_m);
  });
  return has_room;
}

/// The longest part of a step that stays on the walkway and closes no more than half of any gap.
template <class State>
EVERSTREET_HD vec2 safe_step_m(const State& state, const Walker& me, vec2 heading, vec2 direction, float speed_mps) {
  constexpr float headway_s = 0.27f;
  vec2 step_m = math::min(longest_step_m, speed_mps * state.dt_s()) * direction;
  const dvec2 there_m = me.center_m + dvec2(step_m);
  Footing footing = footing_on(state, me, me.lane, there_m, me.along_m);
  if (!footing.is_on()) footing.room_m += leeway_m(state, me, footing_on(state, me, me.lane, me.center_m, me.along_m));
  if (state.lanes[me.lane].gated && footing.along_m < me.farthest_m - 0.3f) return vec2(0.0f);
  const bool may_leave = me.next == no_lane && footing.along_m >= state.lanes[me.lane].length_m;
  if (!footing.is_on() && !may_leave &&
      !(may_step_over(state, me, walker_aim_m) && footing_on(state, me, me.next, there_m, 0.0f).is_on())) {
    const float most_m = glm::length(step_m);
    step_m -= (1.0f - 0.995f * footing.room_m / glm::length(footing.aside_m)) * footing.aside_m;
    step_m *= math::min(1.0f, most_m / math::max(glm::length(step_m), 1e-6f));
  }
  float length_m = glm::length(step_m);
  if (length_m < 1e-5f) return vec2(0.0f);
  direction = step_m / length_m;
  for_neighbours(state, me, stepping_reach_m(me), [&](const Neighbour& other) {
    length_m = math::min(length_m, other.free_m(direction, 0.0f) * state.dt_s() / headway_s);
    const float distance_m = glm::length(other.apart_m);
    const float closing = glm::dot(direction, other.apart_m);
    if (closing <= 0.0f) return;
    const float own_half_m = 0.5f * (distance_m - other.touch_m) - swept_m(me, heading, other);
    length_m = math::min(length_m, math::max(0.0f, own_half_m) * distance_m / closing);
  });
  return length_m * direction;
}

/// Asks for the crossing ahead, or gives it up if the signal has changed. Returns whether to stand still.
template <class State>
EVERSTREET_HD bool mind_kerb(const State& state, const Walker& me, int rank, Stride& stride) {
  constexpr float at_kerb_m = 3.5f;
  const float rest_m = state.lanes[me.lane].length_m - me.along_m;
  if (me.next == no_lane || !state.lanes[me.next].gated || rest_m > at_kerb_m) return false;
  int line = state.lanes[me.next].first_line;
  const bool is_green = state.lanes[me.next].line_count == 0 || read_signal(state, line, state.time_s()).is_green;
  const bool is_out = is_out_on_crossing(state, me);
  // One who cannot get to the crossing does not keep it from the traffic.
  const bool is_hemmed_in = me.stuck_s > stuck_after_s && !is_out;
  if (me.has_claim != 0 && (is_green || is_out) && !is_hemmed_in) return false;
  stride.drops_claim = me.has_claim != 0;
  stride.waits = true;
  if (is_green && !is_hemmed_in) {
    bid_for_lane(state, me.next, me.waited_s, state.first_walker() + rank);
    stride.claims = !is_crossed(state, me.next, 0);
  }
  // Each has their own distance from the kerb.
  return rest_m < 0.4f + 2.0f * me.half_length_m + 0.005f * static_cast<float>(me.party & 255U);
}

/// To the middle of the others of a walker's party who are in sight.
template <class State>
EVERSTREET_HD vec2 to_companions_m(const State& state, const Walker& me) {
  vec2 sum_m(0.0f);
  if (me.company == Company::alone) return sum_m;
  float count = 0.0f;
  for_neighbours(state, me, 2.0f * walker_sight_m, [&](const Neighbour& other) {
    if (!other.is_companion) return;
    sum_m += other.apart_m;
    count += 1.0f;
  });
  return sum_m / math::max(count, 1.0f);
}

/// A factor on its speed: it hurries to come abreast, and waits for those who are well behind.
EVERSTREET_HD inline float keeping_pace(float companions_ahead_m) {
  const float lead_m = companions_ahead_m > 0.0f ? companions_ahead_m : math::min(0.0f, companions_ahead_m + 1.1f);
  return 1.0f + math::clamp(0.4f * lead_m, -0.5f, 0.2f);
}

/// One step's turn towards a direction.
EVERSTREET_HD inline vec2 turned_towards(vec2 heading, vec2 wanted, float step_s, float turning_s) {
  if (glm::dot(wanted, heading) < 0.0f) wanted = (cross(heading, wanted) < 0.0f ? -1.0f : 1.0f) * left_of(heading);
  return glm::normalize(heading + step_s / (step_s + turning_s) * (wanted - heading));
}

/// For each walker's rank.
struct Look {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    constexpr float turning_s = 0.2f;
    constexpr float shuffling_mps = 0.3f;
    constexpr float accel_mps2 = 2.0f;
    constexpr float gives_up_s = 150.0f;
    const int index = state.walker_ranks.order[rank];
    const Walker& me = state.walkers[index];
    if (me.lane == no_lane) return;
    note_if_nearby(state, state.first_walker() + index, me.center_m);

    Stride stride{.heading = me.heading};
    const bool stands = mind_kerb(state, me, rank, stride) || me.pause_in_s < 0.0f;
    const float step_s = state.dt_s();
    float speed_mps = math::max(0.0f, me.speed_mps - accel_mps2 * step_s);
    vec2 direction = me.heading;
    const vec2 companions_m = to_companions_m(state, me);
    const vec2 goal = stands ? me.heading : goal_direction(state, me);
    if (!stands) {
      const vec2 wanted = best_direction(state, me, goal);
      const float pace =
          keeping_pace(glm::dot(companions_m, me.heading)) * math::max(0.0f, glm::dot(wanted, me.heading));
      direction = stride.heading = turned_towards(me.heading, wanted, step_s, turning_s + me.half_length_m);
      speed_mps = math::min(me.desired_speed_mps * pace, me.speed_mps + accel_mps2 * step_s);
      if (me.half_length_m > 0.0f) speed_mps = math::max(speed_mps, 0.5f * shuffling_mps);
      if (!has_room_to_turn(state, me, stride.heading)) {
        stride.heading = me.heading;
        direction = wanted;
        speed_mps = math::max(speed_mps, shuffling_mps);
      }
    } else if (!stride.waits && speed_mps == 0.0f && me.half_length_m == 0.0f && glm::length(companions_m) > 0.1f) {
      stride.heading = turned_towards(me.heading, glm::normalize(companions_m), step_s, 2.0f * turning_s);  // To talk.
    }
    if (speed_mps > 0.0f) stride.step_m = safe_step_m(state, me, stride.heading, direction, speed_mps);
    stride.is_stuck = !stands && glm::dot(stride.step_m, goal) < 0.15f * step_s;

    // On a crossing, going back needs the whole of it, which has been held since the walker got stuck.
    const bool has_had_enough = me.stuck_s > 3.0f * stuck_after_s || me.waited_s > gives_up_s;
    const Lane& lane = state.lanes[me.lane];
    stride.turns_round =
        has_had_enough && (!lane.gated || (me.stuck_s > 2.0f * stuck_after_s && !is_crossed(state, lane.opposite, 0)));
    state.strides[rank] = stride;
  }
};

/// Any way on but back, if there is one. Nobody waits on one crossing for the next. Near the ego most people take a
/// crossing, since a camera would otherwise hardly ever see one pass in front of it. On a narrow sidewalk so many
/// would block the corners.
template <class State>
EVERSTREET_HD void choose_walkway(const State& state, Walker& me) {
  const Lane& lane = state.lanes[me.lane];
  constexpr double near_ego_m = 200.0;
  constexpr float roomy_half_width_m = 0.8f;
  const bool is_near_ego = glm::length(me.center_m - state.focus[0].ego_m) < near_ego_m;
  const bool is_roomy = state.points[lane.first_point].half_width_m > roomy_half_width_m;
  const int crossing_factor = is_near_ego && is_roomy ? 4 : 1;
  const auto appeal = [&](LaneId exit) {
    const Lane& way = state.lanes[exit];
    return exit == lane.opposite || (lane.gated && way.gated) ? 0 : way.appeal * (way.gated ? crossing_factor : 1);
  };
  int total = 0;
  for (LaneId exit = lane.first_exit; lane.leads_to(exit); ++exit) total += appeal(exit);
  me.next = lane.opposite;
  if (total == 0) return;
  int rest = Random(me.party, "walkway", me.turns).integer(0, total - 1);
  for (me.next = lane.first_exit; rest >= appeal(me.next); ++me.next) rest -= appeal(me.next);
}

EVERSTREET_HD inline void step_onto(Walker& me, LaneId lane, float along_m) {
  me.lane = lane;
  me.next = no_lane;
  me.along_m = along_m;
  me.farthest_m = along_m;
  me.waited_s = 0.0f;
  me.has_claim = 0;
  ++me.turns;
}

/// Now and then people stop for a while, where they are in nobody's way.
template <class State>
EVERSTREET_HD void time_pauses(const State& state, Walker& me, float room_m) {
  constexpr float clear_of_ends_m = 6.0f;
  const bool was_pausing = me.pause_in_s < 0.0f;
  me.pause_in_s += was_pausing ? state.dt_s() : -state.dt_s();
  if (was_pausing == (me.pause_in_s < 0.0f)) return;
  const Lane& lane = state.lanes[me.lane];
  const bool may_pause = !was_pausing && !lane.gated && room_m > 0.7f && me.speed_mps > 0.8f * me.desired_speed_mps &&
                         math::min(me.along_m, lane.length_m - me.along_m) > clear_of_ends_m;
  Random random(me.party, "pause", 0, state.tick);
  me.pause_in_s = may_pause ? -random.uniform(3.0f, 10.0f) : random.uniform(30.0f, 200.0f);
}

/// For each walker's rank.
struct Walk {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    const int index = state.walker_ranks.order[rank];
    Walker& me = state.walkers[index];
    if (me.lane == no_lane) return;
    const Stride& stride = state.strides[rank];
    const float step_s = state.dt_s();
    const float distance_m = glm::length(stride.step_m);
    me.center_m += dvec2(stride.step_m);
    me.heading = stride.heading;
    me.speed_mps = distance_m / step_s;
    me.rolled_m += stepped_m(distance_m, me.speed_mps);
    me.stuck_s = math::max(0.0f, me.stuck_s + (stride.is_stuck ? step_s : -step_s));
    me.waited_s += stride.waits ? step_s : 0.0f;
    if (stride.drops_claim) me.has_claim = 0;
    if (stride.claims && has_won_lane(state, me.next)) me.has_claim = 1;

    const Footing footing = footing_on(state, me, me.lane, me.center_m, me.along_m);
    me.along_m = footing.along_m;
    me.farthest_m = math::max(me.farthest_m, me.along_m);
    time_pauses(state, me, footing.room_m);
    const Lane& left = state.lanes[me.lane];
    if (stride.turns_round) {
      step_onto(me, left.opposite, left.length_m - me.along_m);
      me.stuck_s = 0.0f;
    } else if (may_step_over(state, me, walker_aim_m)) {
      const Footing beyond =
          footing_on(state, me, me.next, me.center_m, me.next == left.opposite ? walker_aim_m : 0.0f);
      if (beyond.is_on()) step_onto(me, me.next, beyond.along_m);
    }

    const Lane& lane = state.lanes[me.lane];
    if (me.next == no_lane && lane.exit_count > 0) choose_walkway(state, me);
    if (me.has_claim != 0) mark_user(state, me.next, 0, -1.0f);
    if (lane.gated) mark_user(state, me.lane, 0, me.farthest_m - 0.3f - me.half_length_m);
    if (lane.gated && me.stuck_s > stuck_after_s)
      mark_user(state, lane.opposite, 0, lane.length_m - me.along_m - 1.0f - me.half_length_m);
    if (me.next == no_lane && me.along_m >= lane.length_m) {
      me = {};
      state.identities[state.first_walker() + index].id = 0;
    }
    state.walker_ranks.keys[rank] = key_of(state, me);
  }
};

}  // namespace everstreet
