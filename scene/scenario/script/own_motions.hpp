// Motions that the program which runs a scenario brings, such as units written in Python.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace everstreet::motion {

class CoSimulator;

/// The parameter that holds all the keys of an instruction for such a motion, as JSON. No motion of ours has it.
inline constexpr std::string_view own_keys = "(keys)";

struct OwnMotions {
  std::vector<std::string> names;
  /// Gives a person a new unit for one of them. Any thread may call it.
  std::function<void(CoSimulator& person, const std::string& name)> add_unit;
};

}  // namespace everstreet::motion
