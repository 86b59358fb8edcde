#include "sim/simulation.hpp"

#include "scene/scenario/script/cast.hpp"
#include "sim/map/map_world.hpp"

namespace everstreet {
namespace {

std::unique_ptr<World> make_world(const Simulation::Setup& setup) {
  const Factors& factors = setup.clock.stage().factors;
  if (!setup.sequence.map) {
    return std::make_unique<StreetWorld>(setup.sequence, setup.seed, setup.stock, setup.simulator, setup.stage_of_tile,
                                         static_cast<float>(factors.ego_speed_mps));
  }
  Sequence sequence = setup.sequence;
  if (sequence.map_with) {
    sequence.map = sequence.map_with(factors.street.road);
    setup.simulator.resize(simulator_settings(sequence));
  }
  return std::make_unique<MapWorld>(sequence, setup.seed, factors, setup.stock, setup.simulator);
}

/// A body that is not placed costs no time, so there is room for many actors that recur, and for long roadworks.
/// Hazards may be switched on at any time.
int room_for_actors(const Sequence& sequence) {
  constexpr int spare = 1024;
  constexpr int appearances_of_each = 16;
  return spare + (sequence.cast ? appearances_of_each * static_cast<int>(sequence.cast->actors.size()) : 0);
}

}  // namespace

SimulatorSettings simulator_settings(const Sequence& sequence) {
  constexpr int most_drawn = 32768;
  SimulatorSettings settings =
      sequence.map ? map_simulator_settings(*sequence.map->network(), sequence.traffic, sequence.step_s())
                   : street_simulator_settings(sequence);
  settings.placed_bodies += room_for_actors(sequence);
  const int with_riders = settings.slots() + settings.limits.vehicles + settings.limits.pedestrians;
  const int wanted = std::max(most_drawn, sequence.limits.drawn_agents);
  // A later stage's city may hold more.
  settings.limits.drawn_agents = sequence.map_with ? wanted : std::min(with_riders, wanted);
  return settings;
}

int agent_count(const Sequence& sequence) {
  if (!sequence.map) return 0;
  const Limits limits = simulator_settings(sequence).limits;
  return limits.vehicles + limits.pedestrians;
}

Simulation::Simulation(const Setup& setup)
    : clock_(setup.clock), world_(make_world(setup)), ego_control_(setup.stock.catalogue(), setup.simulator, *world_) {
  for (auto left = std::llround(clock_.stage().lead_in_s / setup.sequence.step_s()); left > 0; --left) world_->step();
  if (setup.sequence.mount == Mount::pole) carrier_ = make_pole(setup.simulator, *world_);
  if (setup.sequence.mount == Mount::walker) carrier_ = make_walker(setup.stock.catalogue(), setup.simulator, *world_);
  static const Cast nobody;
  actors_ = std::make_unique<ScriptedActors>(setup.sequence.cast ? *setup.sequence.cast : nobody, setup.stock,
                                             setup.simulator, *world_, setup.seed, setup.start_s, setup.actor_history);
  actors_->begin_stage(clock_.stage(), clock_.materials_off(), true);
}

void Simulation::begin_stage() {
  if (clock_.is_repopulated()) world_->repopulate();
  actors_->begin_stage(clock_.stage(), clock_.materials_off(), clock_.is_repopulated());
}

std::vector<ActorEvent> Simulation::step() {
  world_->step();
  carrier_ ? carrier_->step(ego_speed_mps_) : ego_control_.step();
  return actors_->step();
}

void Simulation::set_ego_speed(float speed_mps) {
  ego_speed_mps_ = speed_mps;
  world_->set_ego_speed(speed_mps);
}

}  // namespace everstreet
