// The options that several commands take, spelt and explained once.
#pragma once

#include "app/command.hpp"
#include "capture/files/json_text.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

/// The positional SCENARIO. Add .required() unless the command has a default.
Option scenario_option(std::string& file_or_name);
Option seed_option(ScenarioEdits& edits);
Option set_option(ScenarioEdits& edits);
Option stage_frames_option(ScenarioEdits& edits);

Option backend_option(Hardware& hardware);
Option device_option(Hardware& hardware);
Option threads_option(Hardware& hardware);

Option batch_option(Hardware& hardware);
Option json_option(bool& json);

/// Prints to standard output. Throws RunError if that is closed or full.
void print_text(std::string_view text);
/// Prints the one object that --json promises.
void print_json(const JsonObject& object);

}  // namespace everstreet
