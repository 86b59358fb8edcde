// Someone who carries the sensors along the sidewalk beside the ego's route. The traffic sees a placed body.
#include "scene/roads/network/road_map.hpp"
#include "sim/mounts/carrier.hpp"
#include "sim/mounts/way_finding.hpp"

namespace everstreet {
namespace {

/// The share of the way to its aim that a value with that time constant goes in a step.
float easing(float step_s, float lag_s) { return step_s / (step_s + lag_s); }

class SensorWalker : public SensorCarrier {
 public:
  SensorWalker(const Catalogue& catalogue, Simulator& simulator, World& world)
      : catalogue_(catalogue), simulator_(simulator), world_(world) {
    start();
  }

  void step(float speed_mps) override {
    constexpr float thinks_every_s = 0.2f;
    constexpr float turning_s = 0.25f;
    if (world_.ego_cuts() != ego_cuts_) return start();
    const auto step_s = static_cast<float>(simulator_.settings().step_s);
    thought_s_ -= step_s;
    if (thought_s_ <= 0.0f) {
      thought_s_ = thinks_every_s;
      line_.follow(world_, state_.center_m);
      find_standing_things();
      const vec2 way_m(next_waypoint_m(state_.center_m, line_, solids(step_s)) - state_.center_m);
      way_ = way_m == vec2(0.0f) ? way_m : glm::normalize(way_m);
    }
    const dvec2 before_m = state_.center_m;
    state_.center_m += dvec2(step_s * glm::mix(state_.velocity_mps, speed_mps * way_, easing(step_s, turning_s)));
    step_out_of(solids(step_s));
    state_.velocity_mps = vec2(state_.center_m - before_m) / step_s;
    state_.accel_mps2 = (glm::length(state_.velocity_mps) - state_.speed_mps) / step_s;
    state_.speed_mps = glm::length(state_.velocity_mps);
    look_and_stand(step_s);
  }

  [[nodiscard]] const AgentState& state() const override { return state_; }

 private:
  void start() {
    ego_cuts_ = world_.ego_cuts();
    line_.restart(world_);
    state_ = {.id = simulator_.download_ego().id, .center_m = line_.points().front().position_m};
    state_.heading = world_.route_place(world_.ego_route_m()).value().direction;
    state_.ground.height_m = world_.ground_at(state_.center_m).height_m;
    line_.follow(world_, state_.center_m);
    find_standing_things();
    step_out_of(standing_);
    thought_s_ = 0.0f;
    look_and_stand(endless_m);
  }

  void find_standing_things() {
    standing_.clear();
    add_solids(standing_, state_, way_reach_m, world_.scenery_near(state_.center_m), catalogue_);
  }

  /// What moves comes first, so that it can never push the walker into what stands.
  [[nodiscard]] std::vector<Solid> solids(float step_s) const {
    constexpr float seen_m = 30.0f;
    const Probe& probe = simulator_.probe();
    const Surroundings& around = probe.around.back();
    std::vector<Solid> all;
    add_solids(all, state_, seen_m, std::span(probe.neighbours).first(probe.neighbour_count));
    add_solids(all, state_, seen_m, std::span(around.neighbours).first(around.count));
    const int slots = simulator_.settings().slots();
    std::erase_if(all, [&](const Solid& solid) { return static_cast<int>(solid.id / 4 % slots) == slots - 1; });
    for (Solid& solid : all) solid.center_m += dvec2(step_s * solid.velocity_mps);  // The probe is a tick late.
    all.insert(all.end(), standing_.begin(), standing_.end());
    return all;
  }

  void step_out_of(std::span<const Solid> solids) {
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
      for (const Solid& solid : solids) state_.center_m += dvec2(way_out_m(solid, state_.center_m, walker_radius_m));
    }
  }

  /// The head turns along the walking line, and not with every step aside.
  void look_and_stand(float step_s) {
    constexpr std::size_t looks_ahead = 6;
    constexpr float looking_s = 0.8f;
    constexpr float stepping_s = 0.15f;
    const std::deque<WalkingLine::Point>& points = line_.points();
    const vec2 ahead_m(points[std::min(looks_ahead, points.size() - 1)].position_m - points.front().position_m);
    if (ahead_m != vec2(0.0f))
      state_.heading = glm::normalize(glm::mix(state_.heading, glm::normalize(ahead_m), easing(step_s, looking_s)));
    const std::optional<RoutePlace> place = world_.route_place(points.front().route_m);
    if (!place) return;
    const float height_m =
        world_.ground_at(state_.center_m).height_m + place->rise_m + (place->in_junction ? 0.0f : kerb_height_m);
    state_.ground.height_m = glm::mix(state_.ground.height_m, height_m, easing(step_s, stepping_s));
    // The shadow keeps a little ahead, since it must reach a dead end for the ego to go on elsewhere.
    constexpr double lead_m = 4.0;
    constexpr float keeping_up_mps = 4.0f;
    Commands commands =
        lead_shadow(simulator_, world_.route_place(points.front().route_m + lead_m).value_or(*place), keeping_up_mps);
    commands.placements = {{.index = simulator_.settings().placed_bodies - 1,
                            .traits = {.chassis = walker_chassis},
                            .center_m = state_.center_m,
                            .heading = state_.heading,
                            .speed_mps = state_.speed_mps,
                            .drawn = false,
                            .ground = state_.ground}};
    simulator_.submit(commands);
  }

  const Catalogue& catalogue_;
  Simulator& simulator_;
  World& world_;

  AgentState state_;
  WalkingLine line_;
  std::vector<Solid> standing_;
  vec2 way_{};              ///< A direction, or 0 to wait.
  float thought_s_ = 0.0f;  ///< Until it looks for its way again.
  std::int64_t ego_cuts_ = 0;
};

}  // namespace

std::unique_ptr<SensorCarrier> make_walker(const Catalogue& catalogue, Simulator& simulator, World& world) {
  return std::make_unique<SensorWalker>(catalogue, simulator, world);
}

}  // namespace everstreet
