// The phase in which each agent goes along its path. It reads no other agent.
#pragma once

#include "sim/rules/bicycle.hpp"
#include "sim/rules/idm.hpp"
#include "sim/rules/path.hpp"

namespace everstreet {

/// The sprung body's pitch and roll lag behind the accelerations that cause them.
EVERSTREET_HD inline vec2 swayed(vec2 tilt_rad, float sway, float forward_mps2, float leftward_mps2, float step_s) {
  constexpr float pitch_rad_per_mps2 = 0.004f;
  constexpr float roll_rad_per_mps2 = 0.008f;
  constexpr float lag_s = 0.25f;
  const vec2 settled_rad = sway * vec2(pitch_rad_per_mps2 * forward_mps2, roll_rad_per_mps2 * leftward_mps2);
  const vec2 next_rad = tilt_rad + (settled_rad - tilt_rad) * (step_s / (step_s + lag_s));
  // Left to decay, these would reach the slow subnormal numbers.
  return {std::fabs(next_rad.x) < 1e-7f ? 0.0f : next_rad.x, std::fabs(next_rad.y) < 1e-7f ? 0.0f : next_rad.y};
}

/// For each vehicle and pedestrian slot. An agent that passes an open end leaves the world.
struct Move {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int slot) const {
    const auto& agents = state.agents;
    if (agents.id[slot] == 0) return;
    const Traits& traits = agents.traits[slot];
    const Chassis& chassis = traits.chassis;
    const auto step_s = static_cast<float>(state.step_s);

    const Progress progress = ballistic_step(agents.speed_mps[slot], agents.accel_mps2[slot], step_s);
    const PathPlace from = place_of(state, slot);
    const PathPlace to = ahead(state, traits, from, progress.distance_m);
    if (to.lane == no_lane) {
      agents.id[slot] = 0;
      return;
    }

    const PathPoint front = path_point(state, traits, to.lane, to.along_m);
    const vec2 front_move_m(front.position_m - path_point(state, traits, from.lane, from.along_m).position_m);
    const vec2 heading = trailed_heading(agents.heading[slot], chassis.wheelbase_m, front_move_m);
    const float forward_mps2 = (progress.speed_mps - agents.speed_mps[slot]) / step_s;
    const float leftward_mps2 = progress.speed_mps * cross(agents.heading[slot], heading) / step_s;

    agents.lane[slot] = to.lane;
    agents.along_m[slot] = to.along_m;
    agents.hops[slot] = to.hops;
    agents.center_m[slot] = front.position_m - dvec2(chassis.front_axle_m * heading);
    agents.heading[slot] = heading;
    agents.speed_mps[slot] = progress.speed_mps;
    agents.steer_rad[slot] = steering_rad(heading, front.direction);
    agents.tilt_rad[slot] = swayed(agents.tilt_rad[slot], chassis.sway, forward_mps2, leftward_mps2, step_s);
    agents.rolled_m[slot] += progress.distance_m;
  }
};

}  // namespace everstreet
