// The near level of detail for vehicles: rigid bodies on springs, which PID control holds on their simulated poses.
// The user may take one, which becomes a DrivenCar. No dataset depends on any of this.
#pragma once

#include <functional>

#include "app/viewer/exchange.hpp"
#include "scene/art/catalogue/stock.hpp"

namespace everstreet::viewer {

class Garage {
 public:
  /// A vehicle gets a body within this distance of the eye, and loses it a little beyond.
  static constexpr double near_m = 30.0;

  /// Both must outlive it.
  using GroundAt = std::function<GroundPlane(dvec2 point_m)>;

  /// The sprung bodies move as if on level ground, and are drawn on the real one.
  Garage(const Stock& stock, Simulator& simulator, GroundAt ground_at);
  ~Garage();

  /// Brings the bodies to the simulator's present tick, whose agents these are, and nudges their poses to match. The
  /// driven car is placed in the traffic, and collides with the agents and with what stands in the chunks.
  void step(std::span<const AgentState> agents, dvec2 eye_m, Pedals pedals,
            std::span<const std::shared_ptr<const Chunk>> chunks);

  [[nodiscard]] bool can_drive(const AgentState& agent) const;
  /// The vehicle leaves the traffic, and a placed body that looks the same stands in for it.
  void take_over(const AgentState& vehicle);
  /// Removes that body.
  void give_up();

  /// With its placed body's id, once that has been seen.
  [[nodiscard]] std::optional<AgentState> driven() const;
  [[nodiscard]] const std::vector<Nudge>& nudges() const;

 private:
  struct Physics;
  std::unique_ptr<Physics> physics_;
};

}  // namespace everstreet::viewer
