// The `everstreet` program.
#include <csignal>

#include "app/command_line.hpp"

int main(int argc, char** argv) {
  // Passing a limit on file size then fails like a full disk, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(everstreet::run_command_line(everstreet::all_commands(), argc, argv));
}
