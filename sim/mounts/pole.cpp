// A pole at the corner of the first junction on the ego's route.
#include "scene/roads/network/road_map.hpp"
#include "sim/mounts/carrier.hpp"

namespace everstreet {
namespace {

/// A place of the route some metres before a side street's kerb, and how far ahead that street is.
struct Corner {
  RoutePlace place;
  float street_ahead_m = 20.0f;
};

/// On the endless street a junction begins with its tile, which may be long before the corner.
Corner corner_before(const SideStreet& side, const RoutePlace& entry) {
  constexpr float rounding_m = 5.0f;
  Corner corner{entry, std::max(side.across.left_kerb_m, side.across.right_kerb_m) + rounding_m};
  const float ahead_m =
      glm::dot(entry.direction, vec2(place_on(side.line_m, side.stop_m).position_m - entry.position_m));
  corner.place.position_m += dvec2(std::max(ahead_m - corner.street_ahead_m, 0.0f) * entry.direction);
  return corner;
}

/// Takes the shadow along the route to the first corner, or for a kilometre if there is none.
Corner go_to_corner(Simulator& simulator, World& world) {
  constexpr double farthest_m = 1000.0;
  constexpr double longest_s = 120.0;
  constexpr double lead_m = 3.0;
  const double step_s = simulator.settings().step_s;
  // The shadow goes at most twice as fast as it is told, and so a metre in each step.
  const auto step_towards = [&](const RoutePlace& place) {
    simulator.submit(lead_shadow(simulator, place, static_cast<float>(0.5 / step_s)));
    world.step();
  };
  RoutePlace place = world.route_place(world.ego_route_m()).value();
  for (int step = 0; step * step_s < longest_s; ++step) {
    place = world.route_place(world.ego_route_m()).value_or(place);
    const RoutePlace ahead = world.route_place(world.ego_route_m() + lead_m).value_or(place);
    const bool is_open = !place.in_junction && !place.is_walled;
    if (const auto side =
            is_open && ahead.in_junction ? world.side_street(world.ego_route_m() + lead_m) : std::nullopt) {
      const Corner corner = corner_before(*side, place);
      for (auto metres = static_cast<int>(glm::distance(corner.place.position_m, place.position_m)); metres > 0;
           --metres)
        step_towards(world.route_place(world.ego_route_m() + lead_m).value_or(place));
      return corner;
    }
    if (is_open && world.ego_route_m() > farthest_m) break;
    step_towards(ahead);
  }
  return {place};
}

class Pole : public SensorCarrier {
 public:
  Pole(Simulator& simulator, World& world) {
    constexpr float set_back_m = 0.3f;
    const auto [place, street_ahead_m] = go_to_corner(simulator, world);
    simulator.submit(lead_shadow(simulator, place, 0.0f));
    const vec2 middle_m =
        street_ahead_m * place.direction + 0.5f * (place.left_kerb_m - place.right_kerb_m) * left_of(place.direction);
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
