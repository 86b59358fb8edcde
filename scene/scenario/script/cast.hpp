// A scenario's scripted actors, as plain values.
#pragma once

#include <filesystem>

#include "scene/scenario/script/instruction.hpp"
#include "scene/scenario/script/own_motions.hpp"
#include "scene/types/classes.hpp"

namespace everstreet {

enum class Facing : std::uint8_t { automatic, along, against, road, away };

/// The key `at`.
struct ActorPlace {
  double ahead_m = 0.0;
  bool on_left = false;
  std::optional<double> lateral_m;
  Facing facing = Facing::automatic;
  double yaw_deg = 0.0;
  std::string stage;
  std::optional<double> every_m;
  double probability = 1.0;
  std::string with;
};

struct PropScript {
  std::string name;
  ClassId class_id = ClassId::clutter;
  std::string style;
  vec3 position_m{};
  std::string held;
};

struct ActorScript {
  std::string name;
  ClassId class_id = ClassId::person;
  std::string style;  ///< Empty if it is to be drawn.
  bool is_person = true;
  ActorPlace at;
  double speed_mps = 0.0;
  std::vector<PropScript> props;
  std::map<std::string, double> priorities;
  std::shared_ptr<const motion::OwnMotions> own_motions;  ///< Null if all its motions are built in.
  std::vector<motion::Instruction> instructions;

  /// Its instructions and all their children, parents first.
  [[nodiscard]] std::vector<const motion::Instruction*> all_instructions() const;
};

/// An event that a condition awaits from outside its own actor.
struct Cue {
  enum class Kind : std::uint8_t { own, ego_within, stage, actor };

  Kind kind = Kind::own;
  std::string name;  ///< Of the stage or the actor.
  std::string instruction;
  double distance_m = 0.0;

  /// Tells `ego:within(20)`, `stage.NAME:start` and `ACTOR.ID:event` from an actor's own `ID:event`.
  static Cue of(const motion::Condition& term);
};

struct Cast {
  /// With one draw of their drawn values, for what does not depend on those.
  std::vector<ActorScript> actors;
  /// An actor with its values drawn for one appearance.
  std::function<ActorScript(std::size_t index, std::uint64_t seed)> draw;
  /// A hash of every file that was read, by its path from the scenario's folder.
  std::map<std::string, std::string> input_hashes;
};

}  // namespace everstreet
