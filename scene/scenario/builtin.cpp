#include "scene/scenario/builtin.hpp"

#include <algorithm>
#include <span>

#include "core/embedded_file.hpp"

namespace everstreet {

std::span<const EmbeddedFile> scenario_files();

std::vector<BuiltinScenario> builtin_scenarios() {
  std::vector<BuiltinScenario> scenarios;
  for (const EmbeddedFile& file : scenario_files()) {
    const std::string_view name = file.path.substr(file.path.rfind('/') + 1);
    const std::string_view first_line = file.text.substr(0, file.text.find('\n'));
    scenarios.push_back({name.substr(0, name.rfind('.')), first_line.substr(first_line.find(' ') + 1), file.text});
  }
  std::ranges::sort(scenarios, {}, &BuiltinScenario::name);
  return scenarios;
}

}  // namespace everstreet
