#include "app/viewer/garage.hpp"

#include <btBulletDynamicsCommon.h>
#include <algorithm>
#include <cmath>

#include "sim/driven/driven_car.hpp"

namespace everstreet::viewer {
namespace {

constexpr float car_mass_kg = 1400.0f;
constexpr float hub_height_m = 0.68f;  // Of the centre of mass, with the springs settled.
constexpr double longest_physics_step_s = 1.0 / 120;

// Wheels' rays are of the default group. They and the bodies meet only the ground.
constexpr int ground_group = btBroadphaseProxy::StaticFilter;
constexpr int car_group = 1 << 6;

btVector3 to_bullet(vec2 point, float up) { return {point.x, point.y, up}; }
btTransform placed_at(vec2 point_m, float up_m, float yaw_rad) {
  return btTransform(btQuaternion({0, 0, 1}, yaw_rad), to_bullet(point_m, up_m));
}

/// Gives an acceleration. Critically damped, it lags hard braking by about 7 cm.
template <class Value>
struct Pid {
  Value sum{};

  Value answer(Value error, Value error_rate, float step_s) {
    sum += step_s * error;
    return 120.0f * error + 40.0f * sum + 22.0f * error_rate;
  }
};

class SprungCar {
 public:
  SprungCar(btDiscreteDynamicsWorld& world, const AgentState& agent, dvec2 origin_m)
      : goal(agent),
        world_(world),
        shape_({0.5f * agent.length_m, 0.45f * agent.width_m, 0.4f}),
        body_(car_mass_kg, nullptr, &shape_, inertia()),
        rays_(&world),
        wheels_({}, &body_, &rays_) {
    body_.setCenterOfMassTransform(placed_at(agent.center_m - origin_m, hub_height_m, yaw_of(agent.heading)));
    body_.setLinearVelocity(to_bullet(agent.velocity_mps, 0.0f));
    body_.setActivationState(DISABLE_DEACTIVATION);
    world.addRigidBody(&body_, car_group, ground_group);
    btRaycastVehicle::btVehicleTuning springs;
    springs.m_suspensionStiffness = 25.0f;
    springs.m_suspensionCompression = 3.0f;
    springs.m_suspensionDamping = 3.5f;
    springs.m_maxSuspensionForce = 20.0f * car_mass_kg;
    springs.m_frictionSlip = 0.0f;  // The tyres would fight the controller.
    wheels_.setCoordinateSystem(1, 2, 0);
    for (int wheel = 0; wheel < 4; ++wheel) {
      const vec2 hub_m =
          vec2(wheel < 2 ? 0.3f : -0.3f, wheel % 2 == 0 ? 0.4f : -0.4f) * vec2(agent.length_m, agent.width_m);
      wheels_.addWheel(to_bullet(hub_m, 0.0f), {0, 0, -1}, {0, -1, 0}, 0.45f, 0.33f, springs, wheel < 2)
          .m_rollInfluence = 0.6f;
    }
    world.addAction(&wheels_);
  }
  SprungCar(const SprungCar&) = delete;
  SprungCar& operator=(const SprungCar&) = delete;
  ~SprungCar() {
    world_.removeAction(&wheels_);
    world_.removeRigidBody(&body_);
  }

  /// For one small step, `share` of the way from `goal` to `next`, which is `span_s` later.
  void follow(const AgentState& next, dvec2 origin_m, float share, float span_s, float step_s) {
    const vec2 bow_m = 0.5f * span_s * share * (1.0f - share) * (goal.velocity_mps - next.velocity_mps);
    const vec2 wanted_m = vec2(glm::mix(goal.center_m, next.center_m, double{share}) - origin_m) + bow_m;
    const vec2 wanted_mps = glm::mix(goal.velocity_mps, next.velocity_mps, share);
    const float turn_rad = math::wrap_angle(yaw_of(next.heading) - yaw_of(goal.heading));
    const AgentState now = state(dvec2(0.0));
    push(place_control_.answer(wanted_m - vec2(now.center_m), wanted_mps - now.velocity_mps, step_s));
    const float error_rad = math::wrap_angle(yaw_of(goal.heading) + share * turn_rad - yaw_of(now.heading));
    const float spin = turn_control_.answer(error_rad, turn_rad / span_s - body_.getAngularVelocity().z(), step_s);
    body_.applyTorque({0, 0, spin * inertia().z()});
  }

  [[nodiscard]] AgentState state(dvec2 origin_m) const {
    const btTransform& pose = body_.getCenterOfMassTransform();
    const btMatrix3x3& axes = pose.getBasis();
    AgentState now = goal;
    now.center_m = origin_m + dvec2(pose.getOrigin().x(), pose.getOrigin().y());
    now.heading = direction_of(yaw_of({axes[0][0], axes[1][0]}));
    now.velocity_mps = {body_.getLinearVelocity().x(), body_.getLinearVelocity().y()};
    now.speed_mps = std::max(0.0f, glm::dot(now.velocity_mps, now.heading));
    now.pitch_rad = std::asin(std::clamp(axes[2][0], -1.0f, 1.0f));
    now.roll_rad = std::atan2(axes[2][1], axes[2][2]);
    return now;
  }

  AgentState goal;
  float weight = 0.0f;  ///< How much of its own pose shows. It fades in and out, so that no swap is seen.

 private:
  [[nodiscard]] btVector3 inertia() const {
    btVector3 moments;
    shape_.calculateLocalInertia(car_mass_kg, moments);
    return moments;
  }

  /// From near the road, so that the body pitches and rolls.
  void push(vec2 accel_mps2) {
    constexpr float most_mps2 = 14.0f;
    accel_mps2 *= std::min(1.0f, most_mps2 / (glm::length(accel_mps2) + 1e-6f));
    body_.applyForce(to_bullet(car_mass_kg * accel_mps2, 0.0f), {0, 0, -0.4f});
  }

  btDiscreteDynamicsWorld& world_;
  btBoxShape shape_;
  btRigidBody body_;
  btDefaultVehicleRaycaster rays_;
  btRaycastVehicle wheels_;
  Pid<vec2> place_control_;
  Pid<float> turn_control_;
};

/// Pulling back brakes, and then reverses. With no pedal the car rolls to a halt.
DriverAction action_of(Pedals pedals, float speed_mps) {
  constexpr float rolling_mps2 = 1.0f;
  constexpr float lock_loss_per_m2ps2 = 0.015f;
  const float steer_rad =
      pedals.steer * DrivenCar::most_steer_rad / (1.0f + lock_loss_per_m2ps2 * speed_mps * speed_mps);
  if (pedals.throttle == 0.0f) return {steer_rad, -rolling_mps2};
  return {steer_rad, std::abs(pedals.throttle) * DrivenCar::most_braking_mps2, pedals.throttle < 0.0f};
}

}  // namespace

struct Garage::Physics {
  Physics(const Stock& models, Simulator& traffic, GroundAt real_ground)
      : stock(models), simulator(traffic), ground_at(std::move(real_ground)) {
    world.setGravity({0, 0, -9.81f});
    world.addRigidBody(&ground, ground_group, btBroadphaseProxy::AllFilter);
  }
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics() { world.removeRigidBody(&ground); }

  [[nodiscard]] bool is_motor_vehicle(const AgentState& agent) const {
    if (agent.kind != AgentKind::vehicle || agent.model == no_model) return false;
    const ClassId class_id = stock[agent.model].class_id;
    return class_id != ClassId::bicycle && class_id != ClassId::motorcycle && class_id != ClassId::train;
  }

  /// Bullet counts in floats.
  void keep_origin_near(dvec2 eye_m) {
    if (glm::distance(eye_m, origin_m) < 500.0) return;
    const btVector3 shift_m = to_bullet(std::exchange(origin_m, eye_m) - eye_m, 0.0f);
    for (int index = 0; index < world.getNumCollisionObjects(); ++index) {
      btCollisionObject& object = *world.getCollisionObjectArray()[index];
      if (&object != &ground) object.getWorldTransform().getOrigin() += shift_m;
    }
  }

  /// The agents have taken the step already.
  void drive(std::span<const AgentState> agents, Pedals pedals, Scenery scenery, float step_s) {
    const int slots = simulator.settings().slots();
    for (const AgentState& agent : agents) {
      if (static_cast<int>(agent.id / 4 % slots) == slots - 1) driven_id = agent.id;
    }
    std::vector<Solid> solids;
    add_solids(solids, driven->state(), driven->reach_m(step_s), agents);
    std::erase_if(solids, [&](const Solid& solid) { return solid.id == driven_id; });
    for (Solid& solid : solids) solid.center_m -= dvec2(step_s * solid.velocity_mps);
    add_solids(solids, driven->state(), driven->reach_m(step_s), scenery, stock.catalogue());
    driven->step(action_of(pedals, driven->state().speed_mps), step_s, solids,
                 [this](dvec2 point_m) { return ground_at(point_m).height_m; });
  }

  void swap_bodies(std::span<const AgentState> agents, dvec2 eye_m, float step_s) {
    constexpr float fade_s = 0.5f;
    for (auto& [id, car] : followers) {
      const bool stays = glm::distance(car.goal.center_m, eye_m) < 1.15 * near_m;
      car.weight = std::min(1.0f, car.weight + (stays ? step_s : -step_s) / fade_s);
    }
    std::erase_if(followers, [](const auto& entry) { return entry.second.weight <= 0.0f; });
    for (const AgentState& agent : agents) {
      if (std::ssize(followers) + 1 == Nudge::most || !is_motor_vehicle(agent) ||
          glm::distance(agent.center_m, eye_m) > near_m)
        continue;
      followers.try_emplace(agent.id, world, agent, origin_m);
    }
  }

  void place_driven(bool present) {
    Placement placement = driven->placement(simulator.settings());
    placement.present = present;
    simulator.submit({.tick = simulator.tick(), .placements = {placement}});
  }

  Stock stock;
  Simulator& simulator;
  GroundAt ground_at;
  btDefaultCollisionConfiguration collisions;
  btCollisionDispatcher dispatcher{&collisions};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &collisions};
  btStaticPlaneShape plane{{0, 0, 1}, 0};
  btRigidBody ground{0.0f, nullptr, &plane};
  dvec2 origin_m{};
  std::map<std::uint64_t, SprungCar> followers;
  std::optional<DrivenCar> driven;
  std::uint64_t driven_id = 0;
  std::vector<Nudge> nudges;
};

Garage::Garage(const Stock& stock, Simulator& simulator, GroundAt ground_at)
    : physics_(std::make_unique<Physics>(stock, simulator, std::move(ground_at))) {}
Garage::~Garage() = default;

void Garage::step(std::span<const AgentState> agents, dvec2 eye_m, Pedals pedals,
                  std::span<const std::shared_ptr<const Chunk>> chunks) {
  Physics& physics = *physics_;
  physics.keep_origin_near(eye_m);
  std::map<std::uint64_t, const AgentState*> present;
  for (const AgentState& agent : agents) {
    if (physics.followers.contains(agent.id)) present[agent.id] = &agent;
  }
  std::erase_if(physics.followers, [&](const auto& entry) { return !present.contains(entry.first); });

  const auto span_s = static_cast<float>(physics.simulator.settings().step_s);
  const auto parts = static_cast<float>(std::ceil(span_s / longest_physics_step_s));
  for (int part = 0; part < static_cast<int>(parts); ++part) {
    for (auto& [id, car] : physics.followers)
      car.follow(*present[id], physics.origin_m, part / parts, span_s, span_s / parts);
    physics.world.stepSimulation(span_s / parts, 0);
  }
  for (auto& [id, car] : physics.followers) car.goal = *present[id];
  physics.swap_bodies(agents, eye_m, span_s);

  physics.nudges.clear();
  for (const auto& [id, car] : physics.followers) {
    const AgentState own = car.state(physics.origin_m);
    const AgentState& goal = car.goal;
    const vec3 turn_rad(math::wrap_angle(yaw_of(own.heading) - yaw_of(goal.heading)), own.pitch_rad - goal.pitch_rad,
                        own.roll_rad - goal.roll_rad);
    physics.nudges.push_back({id, car.weight * vec2(own.center_m - goal.center_m), car.weight * turn_rad});
  }
  if (physics.driven) physics.drive(agents, pedals, chunks, span_s);
  if (const std::optional<AgentState> car = driven()) {
    physics.place_driven(true);
    physics.nudges.push_back({car->id, {}, {0.0f, car->pitch_rad, car->roll_rad}, car->steer_rad});
  }
  physics.simulator.set_nudges(physics.nudges);
}

bool Garage::can_drive(const AgentState& agent) const { return physics_->is_motor_vehicle(agent); }

void Garage::take_over(const AgentState& vehicle) {
  give_up();
  Physics& physics = *physics_;
  physics.followers.erase(vehicle.id);
  physics.driven.emplace(vehicle);
  physics.driven_id = vehicle.id;
  physics.place_driven(true);
}

void Garage::give_up() {
  if (physics_->driven) physics_->place_driven(false);
  physics_->driven.reset();
}

std::optional<AgentState> Garage::driven() const {
  if (!physics_->driven) return std::nullopt;
  AgentState car = physics_->driven->state();
  car.id = physics_->driven_id;
  return car;
}

const std::vector<Nudge>& Garage::nudges() const { return physics_->nudges; }

}  // namespace everstreet::viewer
