// The viewer's window: its layout, keys and mouse.
#pragma once

#include "app/view_command.hpp"

namespace everstreet::viewer {

ExitStatus run_viewer(const ViewArguments& arguments);

}  // namespace everstreet::viewer
