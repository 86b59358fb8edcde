// A car that is driven from outside: a kinematic bicycle within the grip of its tyres, which solid things stop.
#pragma once

#include <functional>

#include "sim/agents/simulator.hpp"
#include "sim/driven/guidance.hpp"
#include "sim/driven/solids.hpp"

namespace everstreet {

class DrivenCar {
 public:
  static constexpr float most_steer_rad = 0.6f;
  static constexpr float most_accel_mps2 = 4.0f;
  static constexpr float most_braking_mps2 = 8.0f;

  using HeightAt = std::function<float(dvec2 point_m)>;

  /// It goes on from how a vehicle of the traffic moves.
  explicit DrivenCar(const AgentState& vehicle);

  /// The solids are as they are when the step starts.
  void step(DriverAction action, float step_s, std::span<const Solid> solids, const HeightAt& height_at);

  /// Its speed is negative in reverse.
  [[nodiscard]] const AgentState& state() const { return state_; }
  [[nodiscard]] const Chassis& chassis() const { return chassis_; }
  [[nodiscard]] dvec2 front_axle_m() const { return state_.center_m + dvec2(chassis_.front_axle_m * state_.heading); }
  /// What it can touch in a step lies this near to its centre.
  [[nodiscard]] float reach_m(float step_s) const;
  /// The ids of what it has touched in the last step, ascending.
  [[nodiscard]] const std::vector<std::uint64_t>& touched() const { return touched_; }

  /// How the traffic is to see it: as the last placed body.
  [[nodiscard]] Placement placement(const SimulatorSettings& settings) const;

 private:
  void roll(DriverAction action, float step_s);
  void collide(const Solid& solid, float since_s);
  void stand_on(const HeightAt& height_at);

  AgentState state_;
  Chassis chassis_;
  std::vector<std::uint64_t> touched_;
};

}  // namespace everstreet
