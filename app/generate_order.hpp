// What `generate` is asked for, which `submit` and `--device all` pass on to other processes.
#pragma once

#include <string>
#include <vector>

#include "app/command.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

struct GenerateOrder {
  std::string scenario;
  ScenarioEdits edits;
  std::string out;
  Hardware hardware;
  std::string devices;  ///< As given: "all", or numbers with commas between.
  bool json = false;

  /// They write into this order.
  std::vector<Option> options();

  /// A command line with absolute paths that asks this program for the same, but for `json`.
  [[nodiscard]] std::vector<std::string> words() const;

  /// Empty where the choice is left to the program.
  [[nodiscard]] std::vector<int> device_numbers() const;
};

}  // namespace everstreet
