// Lets the ego be driven from outside, and gives it back to the built-in driver.
//
// A driven ego is a DrivenCar, which the traffic sees as a placed body. The ego's record stays on its lanes as a
// shadow that keeps abreast of the car (see rules/shadow.hpp). So the world goes on following the ego, the car has its
// right of way, and the built-in driver can always tell what it would do.
#pragma once

#include <optional>

#include "sim/agents/simulator.hpp"
#include "sim/driven/driven_car.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

class EgoControl {
 public:
  /// All that it is given must outlive it.
  EgoControl(const Catalogue& catalogue, Simulator& simulator, const World& world)
      : catalogue_(catalogue), simulator_(simulator), world_(world) {}

  /// For the steps of one frame, which the scenery must outlive. With no action the built-in driver drives.
  void begin_frame(std::optional<DriverAction> action, Scenery scenery, double frame_s);
  /// After each step of the world.
  void step();

  /// Null while the ego keeps to its lanes.
  [[nodiscard]] const DrivenCar* car() const { return car_ ? &*car_ : nullptr; }
  /// The ids of what the car has touched in this frame, sorted.
  [[nodiscard]] const std::vector<std::uint64_t>& touched() const { return touched_; }
  /// Whether the built-in driver has found no way back in this frame, so that the car was put on its lane.
  [[nodiscard]] bool has_jumped() const { return has_jumped_; }
  /// These two are of the present tick.
  [[nodiscard]] AgentState ego() const { return ego_beside(simulator_.download_ego()); }
  [[nodiscard]] Guidance guidance() const;

 private:
  [[nodiscard]] AgentState ego_beside(const AgentState& shadow) const;
  [[nodiscard]] DriverAction advice(const AgentState& ego, const AgentState& shadow, float held_s) const;
  [[nodiscard]] float ground_height_m(dvec2 point_m, const RoutePlace* place) const;
  void find_solids(const Probe& probe, float step_s);
  void show_car(bool is_aside);
  void give_back();

  const Catalogue& catalogue_;
  Simulator& simulator_;
  const World& world_;

  std::optional<DriverAction> action_;
  Scenery scenery_;
  float frame_s_ = 0.0f;
  std::optional<DrivenCar> car_;
  std::int64_t ego_cuts_ = 0;  ///< As the world counted them when the car was taken.
  float advised_accel_mps2_ = 0.0f;
  float stuck_s_ = 0.0f;
  bool has_jumped_ = false;
  std::vector<Solid> solids_;
  std::vector<std::uint64_t> touched_;
};

}  // namespace everstreet
