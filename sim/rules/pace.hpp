// Gathers all that holds a driver back in one step.
#pragma once

#include "scene/roads/network/lane.hpp"
#include "sim/rules/idm.hpp"

namespace everstreet {

/// Something to follow.
struct Leader {
  float gap_m = endless_m;  ///< Bumper to bumper.
  float speed_mps = 0.0f;
  float slack_m = 0.0f;

  /// Of two that are equally near, the slower counts.
  [[nodiscard]] EVERSTREET_HD bool is_before(const Leader& other) const {
    return gap_m < other.gap_m || (gap_m == other.gap_m && speed_mps < other.speed_mps);
  }
};

class Pace {
 public:
  EVERSTREET_HD Pace(const Driver& driver, float speed_mps, float limit_mps) : driver_(driver), speed_mps_(speed_mps) {
    driver_.desired_speed_mps = math::min(driver.desired_speed_mps, driver.limit_share * limit_mps);
    free_mps2_ = idm_free_acceleration(driver_, speed_mps);
    accel_mps2_ = free_mps2_;
  }

  [[nodiscard]] EVERSTREET_HD const Driver& driver() const { return driver_; }
  [[nodiscard]] EVERSTREET_HD float accel_mps2() const { return math::max(accel_mps2_, -max_braking_mps2); }
  /// How far it may go if everyone ahead stops dead.
  [[nodiscard]] EVERSTREET_HD float room_m() const { return math::max(room_m_, 0.0f); }
  [[nodiscard]] EVERSTREET_HD const Leader& nearest() const { return nearest_; }

  /// What following would allow, whether or not it comes to that.
  [[nodiscard]] EVERSTREET_HD float behind_mps2(const Leader& leader) const {
    // The standstill gap has room for a metre of slack.
    const float gap_m = leader.gap_m - math::max(0.0f, leader.slack_m - 1.0f);
    return free_mps2_ - idm_braking(driver_, speed_mps_, gap_m, speed_mps_ - leader.speed_mps);
  }

  EVERSTREET_HD void keep_behind(const Leader& leader) {
    constexpr float least_gap_m = 0.3f;
    accel_mps2_ = math::min(accel_mps2_, behind_mps2(leader));
    room_m_ = math::min(room_m_, leader.gap_m - leader.slack_m - least_gap_m);
  }

  EVERSTREET_HD void follow(const Leader& leader) {
    keep_behind(leader);
    if (leader.gap_m < nearest_.gap_m) nearest_ = leader;
  }

  /// The same for leaders that come in any order.
  EVERSTREET_HD void follow_slowest(const Leader& leader) {
    keep_behind(leader);
    if (leader.is_before(nearest_)) nearest_ = {leader.gap_m, leader.speed_mps};
  }

  /// Follows as far as that takes no hard braking.
  EVERSTREET_HD void hang_back(const Leader& leader) {
    constexpr float firm_mps2 = 4.0f;
    accel_mps2_ = math::min(accel_mps2_, math::max(-firm_mps2, behind_mps2(leader)));
  }

  /// Unlike following, this leaves the speed alone until it is time to brake, and then brakes evenly.
  EVERSTREET_HD void stop_at(float distance_m, float braking_mps2) {
    constexpr float short_of_line_m = 0.6f;
    constexpr float easing_s = 0.6f;
    room_m_ = math::min(room_m_, distance_m - 0.1f);
    const float rest_m = distance_m - short_of_line_m;
    if (rest_m < 0.05f) {
      accel_mps2_ = math::min(accel_mps2_, -math::max(0.5f, 2.0f * speed_mps_ * speed_mps_));
      return;
    }
    const float allowed_mps = std::sqrt(2.0f * braking_mps2 * rest_m);
    const float share = speed_mps_ / allowed_mps;
    const float needed_mps2 = share >= 1.0f ? -braking_mps2 * share * share
                                            : (allowed_mps - speed_mps_) * (1.0f / easing_s) - braking_mps2 * share;
    accel_mps2_ = math::min(accel_mps2_, needed_mps2);
  }

  /// Comes down to a speed within about a second.
  EVERSTREET_HD void keep_under(float cap_mps) { accel_mps2_ = math::min(accel_mps2_, cap_mps - speed_mps_); }

 private:
  Driver driver_;
  float speed_mps_;
  float free_mps2_;
  float accel_mps2_;
  float room_m_ = endless_m;
  Leader nearest_;
};

}  // namespace everstreet
