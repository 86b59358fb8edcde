#include "sim/driven/driven_car.hpp"

#include <algorithm>

#include "scene/roads/network/rectangle.hpp"
#include "sim/rules/move.hpp"

namespace everstreet {
namespace {

constexpr float steer_rate_rad_per_s = 1.2f;
/// Braking and cornering share it.
constexpr float grip_mps2 = 9.0f;
constexpr float top_speed_mps = 50.0f;
constexpr float top_reverse_mps = 5.0f;
/// At the top speed a car then moves by less than its own width, and so passes through nothing.
constexpr float longest_part_s = 0.02f;

Chassis chassis_like(const AgentState& vehicle) {
  const Chassis car;
  const float scale = vehicle.length_m / car.length_m;
  return {vehicle.length_m, vehicle.width_m, scale * car.front_axle_m, scale * car.wheelbase_m};
}

/// A car that rolls against its gear is braked first.
float speed_after(float speed_mps, DriverAction action, float step_s) {
  const float gear = action.reverses ? -1.0f : 1.0f;
  if (action.accel_mps2 > 0.0f && gear * speed_mps >= 0.0f) {
    const float gain_mps = std::min(action.accel_mps2, DrivenCar::most_accel_mps2) * step_s;
    return std::clamp(speed_mps + gear * gain_mps, -top_reverse_mps, top_speed_mps);
  }
  const float loss_mps = std::min(std::fabs(action.accel_mps2), DrivenCar::most_braking_mps2) * step_s;
  return speed_mps - std::clamp(speed_mps, -loss_mps, loss_mps);
}

/// The shortest move that takes a rectangle out of another; zero if they are apart.
vec2 way_out_m(const Rectangle& own, const Rectangle& other) {
  vec2 best_m{};
  float least_m = endless_m;
  for (const vec2 axis : {own.heading, left_of(own.heading), other.heading, left_of(other.heading)}) {
    const float apart_m = glm::dot(axis, own.center_m - other.center_m);
    const float depth_m = half_extent(axis, own.heading, own.half_size_m).x +
                          half_extent(axis, other.heading, other.half_size_m).x - std::fabs(apart_m);
    if (depth_m <= 0.0f) return vec2(0.0f);
    if (depth_m >= least_m) continue;
    least_m = depth_m;
    best_m = (apart_m < 0.0f ? -depth_m : depth_m) * axis;
  }
  return best_m;
}

}  // namespace

DrivenCar::DrivenCar(const AgentState& vehicle) : state_(vehicle), chassis_(chassis_like(vehicle)) {}

float DrivenCar::reach_m(float step_s) const {
  return chassis_.length_m + (std::fabs(state_.speed_mps) + most_accel_mps2 * step_s) * step_s;
}

void DrivenCar::step(DriverAction action, float step_s, std::span<const Solid> solids, const HeightAt& height_at) {
  const int parts = static_cast<int>(std::ceil(step_s / longest_part_s));
  const float part_s = step_s / static_cast<float>(parts);
  const float before_mps = state_.speed_mps;
  touched_.clear();
  for (int part = 1; part <= parts; ++part) {
    roll(action, part_s);
    for (const Solid& solid : solids) collide(solid, static_cast<float>(part) * part_s);
  }
  state_.accel_mps2 = (state_.speed_mps - before_mps) / step_s;
  std::ranges::sort(touched_);
  touched_.erase(std::ranges::unique(touched_).begin(), touched_.end());
  stand_on(height_at);
}

void DrivenCar::roll(DriverAction action, float step_s) {
  const float turn_rad = std::clamp(action.steer_rad, -most_steer_rad, most_steer_rad) - state_.steer_rad;
  state_.steer_rad += std::clamp(turn_rad, -steer_rate_rad_per_s * step_s, steer_rate_rad_per_s * step_s);
  const float next_mps = speed_after(state_.speed_mps, action, step_s);
  const float forward_mps2 = (next_mps - state_.speed_mps) / step_s;
  const float mean_mps = 0.5f * (state_.speed_mps + next_mps);

  // Beyond their grip the front tyres slip, and the car runs wide.
  const float spare_mps2 = std::sqrt(std::max(0.0f, math::square(grip_mps2) - math::square(forward_mps2)));
  const float most_sine = spare_mps2 * chassis_.wheelbase_m / std::max(math::square(mean_mps), 1.0f);
  const float sine = std::clamp(math::sin(state_.steer_rad), -most_sine, most_sine);
  const float leftward_mps2 = math::square(mean_mps) * sine / chassis_.wheelbase_m;

  // The front axle rolls along a chord, which lies half the step's turn from where its wheels point.
  const float rolling_rad = math::asin(sine);
  const vec2 own = direction_of(rolling_rad + 0.5f * mean_mps * step_s * sine / chassis_.wheelbase_m);
  const vec2 move_m = mean_mps * step_s * (own.x * state_.heading + own.y * left_of(state_.heading));
  const dvec2 axle_m = front_axle_m() + dvec2(move_m);
  if (mean_mps != 0.0f) {
    state_.heading = trailed_heading(state_.heading, chassis_.wheelbase_m, move_m);
    state_.center_m = axle_m - dvec2(chassis_.front_axle_m * state_.heading);
  }
  state_.speed_mps = next_mps;
  state_.velocity_mps =
      body_velocity(state_.heading, next_mps, rolling_rad, chassis_.front_axle_m / chassis_.wheelbase_m);
  const vec2 tilt_rad = swayed({state_.pitch_rad, state_.roll_rad}, chassis_.sway, forward_mps2, leftward_mps2, step_s);
  state_.pitch_rad = tilt_rad.x;
  state_.roll_rad = tilt_rad.y;
}

/// Nothing gives way to the car, and nothing bounces. It loses its speed towards the other, and glances off a side.
void DrivenCar::collide(const Solid& solid, float since_s) {
  constexpr float steepest_glance = 0.6f;  // As a sine.
  const Rectangle own{vec2(0.0f), state_.heading, 0.5f * vec2(chassis_.length_m, chassis_.width_m)};
  const vec2 out_m = way_out_m(
      own, {vec2(solid.center_m - state_.center_m) + since_s * solid.velocity_mps, solid.heading, solid.half_size_m});
  if (glm::dot(out_m, out_m) == 0.0f) return;
  touched_.push_back(solid.id);
  state_.center_m += dvec2(out_m);
  const vec2 normal = glm::normalize(out_m);
  const float facing = glm::dot(normal, state_.heading);
  const float closing_mps = glm::dot(normal, solid.velocity_mps) - facing * state_.speed_mps;
  if (closing_mps <= 0.0f) return;
  state_.speed_mps += closing_mps * facing;
  if (std::fabs(facing) < steepest_glance) state_.heading = glm::normalize(state_.heading - 0.2f * facing * normal);
  state_.velocity_mps = state_.speed_mps * state_.heading;
}

void DrivenCar::stand_on(const HeightAt& height_at) {
  const vec2 half_m(0.5f * chassis_.wheelbase_m, 0.4f * chassis_.width_m);
  const vec2 left = left_of(state_.heading);
  state_.ground = {};
  for (const vec2 corner : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
    const vec2 wheel_m = corner * half_m;
    const float share_m = 0.25f * height_at(state_.center_m + dvec2(wheel_m.x * state_.heading + wheel_m.y * left));
    state_.ground.height_m += share_m;
    state_.ground.slope += share_m * (state_.heading / wheel_m.x + left / wheel_m.y);
  }
}

Placement DrivenCar::placement(const SimulatorSettings& settings) const {
  return {.index = settings.placed_bodies - 1,
          .traits = {.chassis = chassis_, .looks = {.model = state_.model, .appearance = state_.appearance}},
          .center_m = state_.center_m,
          .heading = state_.heading,
          .speed_mps = std::max(0.0f, state_.speed_mps),
          .drawn = state_.model != no_model,
          .ground = state_.ground};
}

}  // namespace everstreet
