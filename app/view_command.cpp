#include "app/view_command.hpp"

namespace everstreet {

Command view_command(ExitStatus (*run)(const ViewArguments&)) {
  const auto arguments = std::make_shared<ViewArguments>();
  return {"view",
          "Fly through a scenario in a window, and tune it (by default busy-street)",
          {scenario_option(arguments->scenario),
           text_option("--split", "NAME", arguments->split, "Which split to show (default: the first)"),
           seed_option(arguments->edits), set_option(arguments->edits), backend_option(arguments->hardware),
           device_option(arguments->hardware), threads_option(arguments->hardware)},
          [arguments, run] { return run(*arguments); }};
}

}  // namespace everstreet
