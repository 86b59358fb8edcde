#include "app/viewer/live_scenario.hpp"

#include <fmt/core.h>

#include "capture/files/whole_file.hpp"
#include "scene/scenario/document/parse.hpp"

namespace everstreet::viewer {
namespace {

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
  std::error_code absent;
  return std::filesystem::is_regular_file(file, absent) ? std::filesystem::last_write_time(file, absent)
                                                        : std::filesystem::file_time_type();
}

}  // namespace

LiveScenario::LiveScenario(std::string file_or_name, ScenarioEdits edits)
    : file_(std::move(file_or_name)),
      edits_(std::move(edits)),
      text_(scenario_text(file_)),
      written_(time_written(file_)),
      scenario_(parse_scenario(text_, file_, edits_)) {}

void LiveScenario::change(const std::map<std::string, std::string>& values) {
  std::map<std::string, std::string> changes = values;
  changes.insert(changes_.begin(), changes_.end());
  ScenarioEdits edits = edits_;
  for (const auto& [path, value] : changes) edits.assignments.push_back(fmt::format("{}={}", path, value));
  scenario_ = parse_scenario(text_, file_, edits);
  changes_ = std::move(changes);
}

bool LiveScenario::reload_if_written() {
  const auto written = time_written(file_);
  // An editor may remove the file for a moment while it saves.
  if (written == std::filesystem::file_time_type() || std::exchange(written_, written) == written) return false;
  std::string text = scenario_text(file_);
  scenario_ = parse_scenario(text, file_, edits_);
  text_ = std::move(text);
  changes_.clear();
  return true;
}

std::filesystem::path LiveScenario::save() const {
  std::filesystem::path saved = unused_name(std::filesystem::path(file_).replace_extension(), "yaml");
  write_file(saved, to_yaml(parse_document(scenario_->resolved_json(), {})));
  return saved;
}

std::filesystem::path unused_name(const std::filesystem::path& stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = fmt::format("{}-{}.{}", stem.string(), number, extension);
    if (!std::filesystem::exists(name)) return name;
  }
}

}  // namespace everstreet::viewer
