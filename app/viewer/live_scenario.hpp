// A scenario that is being tuned: its file, and the changes made in the window. It always holds one that loads.
#pragma once

#include <filesystem>
#include <map>

#include "scene/scenario/scenario.hpp"

namespace everstreet::viewer {

class LiveScenario {
 public:
  LiveScenario(std::string file_or_name, ScenarioEdits edits);

  [[nodiscard]] const std::shared_ptr<const Scenario>& get() const { return scenario_; }

  /// By dotted path, as for --set. Throws InputError, and changes nothing, if the result does not load.
  void change(const std::map<std::string, std::string>& values);

  /// Whether the file has been written since it was last read. It then replaces the changes, or throws InputError once.
  bool reload_if_written();

  /// Writes it whole to a new file beside its own, and returns that.
  [[nodiscard]] std::filesystem::path save() const;

 private:
  std::filesystem::path file_;
  ScenarioEdits edits_;
  std::string text_;
  std::filesystem::file_time_type written_;
  std::map<std::string, std::string> changes_;
  std::shared_ptr<const Scenario> scenario_;
};

/// STEM-1.EXTENSION, or the first such that does not exist.
std::filesystem::path unused_name(const std::filesystem::path& stem, std::string_view extension);

}  // namespace everstreet::viewer
