// The scenarios that are built into the program.
#pragma once

#include <string_view>
#include <vector>

namespace everstreet {

struct BuiltinScenario {
  std::string_view name;
  std::string_view summary;  ///< The comment on its first line.
  std::string_view text;     ///< Commented YAML.
};

/// In order of name.
std::vector<BuiltinScenario> builtin_scenarios();
/// One for each built-in kind of hazard, named `hazards/KIND`, which holds its scripts.
std::vector<BuiltinScenario> hazard_scenarios();

}  // namespace everstreet
