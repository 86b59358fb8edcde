// Turns a command line into a call of one command, and whatever happens into an exit status.
#pragma once

#include "app/command.hpp"

namespace everstreet {

ExitStatus run_command_line(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace everstreet
