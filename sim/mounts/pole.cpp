// A pole at the corner of the first junction on the ego's route.
#include "scene/roads/network/road_map.hpp"
#include "sim/mounts/carrier.hpp"

namespace everstreet {
namespace {

/// Takes the shadow along the route until a side street is just ahead, and returns where it then is.
RoutePlace go_to_junction(Simulator& simulator, World& world) {
  constexpr double farthest_m = 1000.0;
  constexpr double longest_s = 120.0;
  constexpr double corner_m = 4.0;
  constexpr double stride_m = 1.0;
  const double step_s = simulator.settings().step_s;
  RoutePlace place = world.route_place(world.ego_route_m()).value();
  for (int step = 0; step * step_s < longest_s; ++step) {
    place = world.route_place(world.ego_route_m()).value_or(place);
    const std::optional<RoutePlace> ahead = world.route_place(world.ego_route_m() + corner_m);
    const bool is_corner = ahead && ahead->in_junction && world.side_street(world.ego_route_m() + corner_m);
    if (!place.in_junction && !place.is_walled && (is_corner || world.ego_route_m() > farthest_m)) break;
    // The shadow goes at most twice as fast as it is told.
    simulator.submit(lead_shadow(simulator, ahead.value_or(place), static_cast<float>(0.5 * stride_m / step_s)));
    world.step();
  }
  return place;
}

class Pole : public SensorCarrier {
 public:
  Pole(Simulator& simulator, World& world) {
    constexpr float set_back_m = 0.3f;
    constexpr float middle_ahead_m = 14.0f;
    const RoutePlace place = go_to_junction(simulator, world);
    simulator.submit(lead_shadow(simulator, place, 0.0f));
    const vec2 middle_m =
        middle_ahead_m * place.direction + 0.5f * (place.left_kerb_m - place.right_kerb_m) * left_of(place.direction);
    state_.id = simulator.download_ego().id;
    state_.center_m = beside_kerb_m(place, set_back_m);
    state_.heading = glm::normalize(middle_m + vec2(place.position_m - state_.center_m));
    state_.ground.height_m = world.ground_at(state_.center_m).height_m + place.rise_m + kerb_height_m;
  }

  void step(float /*speed_mps*/) override {}
  [[nodiscard]] const AgentState& state() const override { return state_; }

 private:
  AgentState state_;
};

}  // namespace

std::unique_ptr<SensorCarrier> make_pole(Simulator& simulator, World& world) {
  return std::make_unique<Pole>(simulator, world);
}

}  // namespace everstreet
