// The phases that describe agents to the host.
#pragma once

#include "scene/roads/network/bicycle.hpp"
#include "sim/rules/path.hpp"
#include "sim/rules/walker_space.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD dvec2 center_of(const State& state, int index) {
  if (index < state.first_walker()) return vehicle_center_m(state, index);
  return index < state.first_placed() ? state.walkers[index - state.first_walker()].center_m
                                      : state.placed[index - state.first_placed()].center_m;
}

/// The plane through a lane's ground at two places along it, as it is at `center_m`.
template <class State>
EVERSTREET_HD GroundPlane ground_between(const State& state, const Lane& lane, float rear_m, float front_m,
                                         dvec2 center_m) {
  const LanePoint front = point_on(lane, state.points, front_m);
  const float grade = (front.height_m - height_on(lane, state.points, rear_m)) / (front_m - rear_m);
  const vec2 slope = grade * front.direction + front.bank * left_of(front.direction);
  return {front.height_m + glm::dot(slope, vec2(center_m - lane.origin_m) - front.offset_m), slope};
}

/// A crossing is level but for its kerbs, which a walker steps over.
template <class State>
EVERSTREET_HD GroundPlane walker_ground(const State& state, const Walker& walker) {
  constexpr float stride_m = 0.6f;
  const Lane& lane = state.lanes[walker.lane];
  if (lane.gated || lane.length_m <= stride_m) return {point_on(lane, state.points, walker.along_m).height_m};
  const float rear_m = math::clamp(walker.along_m - 0.5f * stride_m, 0.0f, lane.length_m - stride_m);
  return ground_between(state, lane, rear_m, rear_m + stride_m, walker.center_m);
}

/// How far the front axle moves to the left in a metre along its lane.
template <class State>
EVERSTREET_HD float sideways_slope(const State& state, int index) {
  const Motion& motion = state.motions[index];
  if (motion.is_passing) return state.detours[index].slope();
  if (!motion.is_changing) return motion.is_ego ? state.focus[0].ego_weave.slope : 0.0f;
  const LaneChange& change = state.changes[index];
  return easing_slope(change.done_m / change.length_m) * (change.to_left_m - change.from_left_m) / change.length_m;
}

template <class State>
EVERSTREET_HD void describe_vehicle(const State& state, int index, AgentState& agent) {
  const Motion& motion = state.motions[index];
  const Stance& stance = state.stances[index];
  const PathPlace bumper = place_ahead(state, motion, motion.overhang_m);
  agent.lane = motion.lane;
  agent.along_m = motion.along_m;
  agent.bumper_lane = bumper.lane;
  agent.bumper_m = bumper.along_m;
  agent.heading = stance.heading;
  agent.speed_mps = motion.speed_mps;
  agent.accel_mps2 = stance.accel_mps2;
  agent.lane_offset_m = stance.left_m;
  vec2 rolling = path_point(state, {motion.lane, motion.along_m}, 0.0f).direction;
  rolling += sideways_slope(state, index) * left_of(rolling);
  agent.steer_rad = steering_rad(stance.heading, rolling);
  agent.velocity_mps = body_velocity(stance.heading, motion.speed_mps, agent.steer_rad,
                                     (0.5f * motion.length_m - motion.overhang_m) / stance.wheelbase_m);
  agent.pitch_rad = stance.tilt_rad.x;
  agent.roll_rad = stance.tilt_rad.y;
  agent.ground = ground_between(state, state.lanes[motion.lane], motion.along_m - stance.wheelbase_m, motion.along_m,
                                agent.center_m);
}

template <class State>
EVERSTREET_HD AgentState describe(const State& state, int index) {
  const Identity& identity = state.identities[index];
  if (identity.id == 0) return {};
  AgentState agent{.id = identity.id,
                   .model = identity.looks.model,
                   .rider_model = identity.looks.rider_model,
                   .appearance = identity.looks.appearance,
                   .kind = state.kind(index),
                   .center_m = center_of(state, index),
                   .length_m = identity.chassis.length_m,
                   .width_m = identity.chassis.width_m};
  if (agent.kind == AgentKind::vehicle) {
    describe_vehicle(state, index, agent);
    return agent;
  }
  if (agent.kind == AgentKind::pedestrian) {
    const Walker& walker = state.walkers[index - state.first_walker()];
    agent.lane = agent.bumper_lane = walker.lane;
    agent.along_m = agent.bumper_m = walker.along_m;
    if (walker.lane != no_lane && is_out_on_crossing(state, walker)) {
      agent.bumper_lane = walker.next;
      agent.bumper_m = 0.0f;
    }
    agent.heading = walker.heading;
    agent.speed_mps = walker.speed_mps;
    if (walker.lane != no_lane) agent.ground = walker_ground(state, walker);
  } else {
    agent.ground = state.placed[index - state.first_placed()].ground;
    agent.heading = state.placed[index - state.first_placed()].heading;
    agent.speed_mps = state.placed[index - state.first_placed()].speed_mps;
  }
  agent.velocity_mps = agent.speed_mps * agent.heading;
  return agent;
}

/// For each of a run of indices.
template <class States>
struct Describe {
  int first;
  States out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    out[index] = describe(state, first + index);
  }
};

/// Once.
template <class States>
struct DescribeEgo {
  States out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    out[0] = describe(state, state.focus[0].ego_index);
  }
};

}  // namespace everstreet
