// Shorthand for the tests of scenarios.
#pragma once

#include <gtest/gtest.h>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

inline Sequence first_sequence(std::string_view text, const ScenarioEdits& edits = {}) {
  const auto scenario = parse_scenario(text, "s.yaml", edits);
  return scenario->sequence(scenario->splits()[0].name, 0);
}

inline PlayedStage played_stage(std::string_view text, std::int64_t index = 0, const ScenarioEdits& edits = {}) {
  return first_sequence(text, edits).schedule->stage(index);
}

/// The message of the InputError that `load` throws.
template <class Load>
std::string complaint_of(Load load) {
  try {
    load();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

inline std::string complaint(std::string_view text, const ScenarioEdits& edits = {}) {
  return complaint_of([&] { parse_scenario(text, "s.yaml", edits); });
}

inline testing::AssertionResult mentions(const std::string& message, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (message.find(part) == message.npos)
      return testing::AssertionFailure() << "no \"" << part << "\" in: " << message;
  }
  return testing::AssertionSuccess();
}

}  // namespace everstreet
