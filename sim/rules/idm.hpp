// How fast to go: the Intelligent Driver Model (Treiber, Hennecke and Helbing 2000) and its integration.
#pragma once

#include "core/math.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

/// What tyres give on a dry road.
inline constexpr float max_braking_mps2 = 8.0f;

/// On an open road. Bounded below, so that a lower desired speed is reached by ordinary braking.
EVERSTREET_HD inline float idm_free_acceleration(const Driver& driver, float speed_mps) {
  if (driver.desired_speed_mps <= 0.0f) return -driver.braking_mps2;
  const float haste = math::square(math::square(speed_mps / driver.desired_speed_mps));
  return math::max(-driver.braking_mps2, driver.accel_mps2 * (1.0f - haste));
}

/// What something ahead takes off that. `gap_m` is bumper to bumper.
EVERSTREET_HD inline float idm_braking(const Driver& driver, float speed_mps, float gap_m, float closing_mps) {
  const float braking_scale_mps2 = 2.0f * std::sqrt(driver.accel_mps2 * driver.braking_mps2);
  // Floored so that a leader pulling away never causes braking.
  const float dynamic_gap_m = math::max(0.0f, speed_mps * (driver.headway_s + closing_mps / braking_scale_mps2));
  return driver.accel_mps2 * math::square((driver.min_gap_m + dynamic_gap_m) / math::max(gap_m, 0.01f));
}

struct Progress {
  float distance_m;
  float speed_mps;
};

/// The ballistic update: constant acceleration through the step, ending at rest rather than going backwards.
EVERSTREET_HD inline Progress ballistic_step(float speed_mps, float accel_mps2, float step_s) {
  const float next_mps = speed_mps + accel_mps2 * step_s;
  if (next_mps < 0.0f) return {-0.5f * speed_mps * speed_mps / accel_mps2, 0.0f};
  return {0.5f * (speed_mps + next_mps) * step_s, next_mps};
}

}  // namespace everstreet
