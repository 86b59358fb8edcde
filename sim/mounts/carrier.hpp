// What carries the sensors when no car does.
//
// The ego's record goes on as a shadow that is absent from the traffic (see rules/shadow.hpp). It keeps abreast of the
// carrier, so that the world is still laid round the sensors.
#pragma once

#include <memory>

#include "scene/art/catalogue/catalogue.hpp"
#include "sim/agents/simulator.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

class SensorCarrier {
 public:
  virtual ~SensorCarrier() = default;

  /// After each step of the world.
  virtual void step(float speed_mps) = 0;
  /// At the present tick.
  [[nodiscard]] virtual const AgentState& state() const = 0;
};

/// For a new world, which it may step on until it has found its place. All that they are given must outlive them.
std::unique_ptr<SensorCarrier> make_pole(Simulator& simulator, World& world);
std::unique_ptr<SensorCarrier> make_walker(const Catalogue& catalogue, Simulator& simulator, World& world);

/// Sends the absent shadow towards a place of the route in the next step.
inline Commands lead_shadow(const Simulator& simulator, const RoutePlace& place, float speed_mps) {
  return {.tick = simulator.tick(), .driven_ego = DrivenEgo{place.position_m, speed_mps, true, true, true}};
}

/// So far beyond the kerb on the side that traffic keeps to.
inline dvec2 beside_kerb_m(const RoutePlace& place, float beyond_m) {
  const float left_m = place.keeps_left ? place.left_kerb_m + beyond_m : -place.right_kerb_m - beyond_m;
  return place.position_m + dvec2(left_m * left_of(place.direction));
}

}  // namespace everstreet
