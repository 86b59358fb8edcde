// The options of `view`, which both the main program and the viewer's own take.
#pragma once

#include "app/shared_options.hpp"

namespace everstreet {

struct ViewArguments {
  std::string scenario = "busy-street";
  std::string split;
  ScenarioEdits edits;
  Hardware hardware;
};

Command view_command(ExitStatus (*run)(const ViewArguments&));

}  // namespace everstreet
