// The `everstreet-view` program, which `everstreet view` becomes.
#include "app/command_line.hpp"
#include "app/viewer/viewer.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(
      everstreet::run_command_line({everstreet::view_command(everstreet::viewer::run_viewer)}, argc, argv));
}
