// A drive's scripted actors: it brings them on and takes them off, gives them their cues, and shows them to the
// traffic as placed bodies and to the renderer as live poses.
#pragma once

#include <memory>

#include "scene/art/catalogue/stock.hpp"
#include "sim/agents/simulator.hpp"
#include "sim/motion/co_simulator.hpp"
#include "sim/world/moment.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

class ScriptedActors {
 public:
  /// For a world that has just begun, `start_s` into its sequence. All that it is given must outlive it.
  ScriptedActors(const Cast& cast, const Stock& stock, Simulator& simulator, World& world, std::uint64_t seed,
                 double start_s, motion::HistoryLimits history);
  ~ScriptedActors();

  /// Takes off the last stage's own actors, and books this one's. `materials_off` is as in a pose record.
  void begin_stage(const PlayedStage& stage, std::uint32_t materials_off, bool is_repopulated);
  /// For a stage that goes on with other values. Here as there, a repopulated world gets new hazards.
  void change_factors(const Factors& factors, bool is_repopulated);

  /// After each step of the world. Returns what happened in it, in order of time.
  std::vector<ActorEvent> step();

  /// Adds the actors to a moment's scene as they are now.
  void hold_poses(Moment& moment);
  /// A frame later: gives those poses their `next`.
  void finish_poses(Moment& moment);
  /// Clears the actors' way in the scene's chunks.
  void clear_way(FrameScene& scene);

  /// Those who are present, by name, but for the parts of hazards that never move. Valid until the next step.
  [[nodiscard]] std::vector<std::pair<std::string, const motion::CoSimulator*>> performers() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet
