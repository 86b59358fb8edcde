// A scenario's scripted actors, as plain values.
#pragma once

#include <filesystem>

#include "scene/roads/network/route_place.hpp"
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
  std::optional<RoadLine> from;
  std::optional<RouteMark> next;
  double past_m = 0.0;
  int count = 1;
  double step_m = 0.0;
  double drift_m = 0.0;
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
  std::vector<std::string> styles;  ///< Those that `style` was drawn from, if it was.
  bool has_hazard_lights = false;
  bool is_bystander = false;

  /// With left and right exchanged in all that concerns the street. Hands stay as they are.
  [[nodiscard]] ActorScript mirrored() const;
  /// Its instructions and all their children, parents first.
  [[nodiscard]] std::vector<const motion::Instruction*> all_instructions() const;
};

/// An event that a condition awaits from outside its own actor.
struct Cue {
  enum class Kind : std::uint8_t { own, ego_within, ego_arrives, stage, actor };

  Kind kind = Kind::own;
  std::string name;  ///< Of the stage or the actor.
  std::string instruction;
  double amount = 0.0;  ///< The ego's distance in metres, or its time in seconds.

  /// Tells `ego:within(20)`, `ego:arrives(3)`, `stage.NAME:start` and `ACTOR.ID:event` from an actor's own `ID:event`.
  static Cue of(const motion::Condition& term);
};

/// The key `needs`.
struct HazardNeeds {
  std::vector<Place> places;  ///< Empty for any.
  double clear_before_m = 0.0;
  double clear_m = 0.0;
  double clear_s = 0.0;
  bool next_lane = false;
  bool way_round = false;
  bool signals = false;
};

struct Cast;

/// One way for a kind of hazard to happen, written for traffic that keeps right.
struct HazardScript {
  std::string kind;
  double weight = 1.0;
  HazardNeeds needs;
  std::shared_ptr<const Cast> cast;
};

struct Cast {
  /// With one draw of their drawn values, for what does not depend on those.
  std::vector<ActorScript> actors;
  /// An actor with its values drawn for one appearance.
  std::function<ActorScript(std::size_t index, std::uint64_t seed)> draw;
  /// A hash of every file that was read, by its path from the scenario's folder.
  std::map<std::string, std::string> input_hashes;
  std::vector<HazardScript> hazards;  ///< The scenario's own.

  /// Decides an actor's values and looks in one appearance of its group.
  [[nodiscard]] std::uint64_t key_of(std::size_t index, std::uint64_t group) const;
};

}  // namespace everstreet
