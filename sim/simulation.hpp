// One world with its traffic and its scripted actors, from its start until a restart.
#pragma once

#include <functional>
#include <optional>

#include "sim/actors/scripted_actors.hpp"
#include "sim/driven/ego_control.hpp"
#include "sim/mounts/carrier.hpp"
#include "sim/stage_clock.hpp"

namespace everstreet {

/// What a simulator needs in order to carry a sequence.
SimulatorSettings simulator_settings(const Sequence& sequence);

/// The vehicles and people of a map. It is 0 for the street, which holds few.
int agent_count(const Sequence& sequence);

class Simulation {
 public:
  struct Setup {
    const Sequence& sequence;
    const Stock& stock;
    Simulator& simulator;
    const StageClock& clock;
    StreetWorld::StageAt stage_of_tile;
    std::uint64_t seed = 0;
    double start_s = 0.0;  ///< In the sequence.
    motion::HistoryLimits actor_history;
  };

  /// Makes the world for the clock's stage. All that it is given must outlive it.
  explicit Simulation(const Setup& setup);

  /// For a stage that goes on in the same world.
  void begin_stage();
  /// Returns what the actors' instructions raised.
  std::vector<ActorEvent> step();
  void set_ego_speed(float speed_mps);

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] ScriptedActors& actors() const { return *actors_; }
  [[nodiscard]] EgoControl& ego_control() { return ego_control_; }
  [[nodiscard]] const EgoControl& ego_control() const { return ego_control_; }
  /// Null if the sensors are on the ego's car.
  [[nodiscard]] const SensorCarrier* carrier() const { return carrier_.get(); }

 private:
  const StageClock& clock_;
  std::unique_ptr<World> world_;
  EgoControl ego_control_;
  std::unique_ptr<SensorCarrier> carrier_;
  float ego_speed_mps_ = 0.0f;
  std::unique_ptr<ScriptedActors> actors_;
};

}  // namespace everstreet
