// The built-in motions as scripts know them: their keys and events. sim/motion/ has the units that perform them.
#pragma once

#include "scene/scenario/keys.hpp"
#include "scene/scenario/script/instruction.hpp"

namespace everstreet::motion {

inline constexpr std::array<std::string_view, 6> walk_style_names{"plain", "stroll",   "hurry",
                                                                  "weary", "cautious", "march"};

/// In the order of RoadLine.
inline constexpr std::array<std::string_view, 5> road_line_names{"lane", "kerb_lane", "next_lane", "roadside", "kerb"};

/// Whether a motion ends without being told to.
struct Ending {
  bool by_default = false;
  std::vector<std::string> keys;  ///< Setting any of them turns that round.
  std::string other_motion;       ///< One of the same actor that ends it.
};

struct MotionInfo {
  std::string name;
  std::string help;
  std::vector<Key> keys;            ///< Beside those of every instruction.
  std::vector<std::string> events;  ///< Beside `start`, `end` and `abort`.
  Ending ending;
  bool is_for_people = true;
};

const std::vector<MotionInfo>& builtin_motions();

/// Null for an unknown name.
const MotionInfo* find_motion(std::string_view name);

/// For a checked instruction, whose motion is built in or else one of the OwnMotions.
const MotionInfo& motion_info(std::string_view name);

/// The keys that every instruction has.
Key instruction_keys();

/// The scenario's key `actors`.
Key actor_keys();

/// Checks a list of instructions, each against its own motion's keys, and fills in their defaults.
void check_instructions(YamlNode& list, const Key& key, const std::string& path);

}  // namespace everstreet::motion
