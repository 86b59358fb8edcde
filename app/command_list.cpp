// The list of commands. Each is defined in the file of its name under commands/.
#include "app/command.hpp"

namespace everstreet {

Command generate_command();
Command preview_command();
Command scenarios_command();
Command models_command();
Command verify_command();
Command export_command();
Command simulate_command();
Command snapshot_command();
Command viewer_command();
Command bench_command();
Command submit_command();
Command doctor_command();

std::vector<Command> all_commands() {
  return {
      generate_command(), preview_command(),  scenarios_command(), models_command(), verify_command(), export_command(),
      simulate_command(), snapshot_command(), viewer_command(),    bench_command(),  submit_command(), doctor_command(),
  };
}

}  // namespace everstreet
