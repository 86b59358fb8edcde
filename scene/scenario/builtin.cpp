#include "scene/scenario/builtin.hpp"

#include <algorithm>
#include <span>

#include "core/embedded_file.hpp"

namespace everstreet {

std::span<const EmbeddedFile> scenario_files();
std::span<const EmbeddedFile> hazard_files();

namespace {

/// Each is named by what follows `folder` in its path.
std::vector<BuiltinScenario> scenarios_among(std::span<const EmbeddedFile> files, std::string_view folder) {
  std::vector<BuiltinScenario> scenarios;
  for (const EmbeddedFile& file : files) {
    const std::string_view name = file.path.substr(file.path.rfind(folder) + folder.size());
    const std::string_view first_line = file.text.substr(0, file.text.find('\n'));
    scenarios.push_back({name.substr(0, name.rfind('.')), first_line.substr(first_line.find(' ') + 1), file.text});
  }
  std::ranges::sort(scenarios, {}, &BuiltinScenario::name);
  return scenarios;
}

}  // namespace

std::vector<BuiltinScenario> builtin_scenarios() { return scenarios_among(scenario_files(), "/"); }
std::vector<BuiltinScenario> hazard_scenarios() { return scenarios_among(hazard_files(), "assets/"); }

}  // namespace everstreet
