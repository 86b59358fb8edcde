// `view`: becomes the viewer, which is a program of its own so that this one needs no windowing library.
#include <fmt/core.h>
#include <unistd.h>
#include <cstdlib>
#include <fstream>

#include "app/view_command.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

ExitStatus start_viewer(const ViewArguments& arguments) {
  load_scenario(arguments.scenario, arguments.edits);
  const auto is_set = [](const char* name) { return std::getenv(name) != nullptr && *std::getenv(name) != '\0'; };
  if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
    throw RunError(
        "there is no display to open a window on; `everstreet preview SCENARIO --out FILE.png` draws a scenario "
        "without one");
  }
  std::vector<std::string> words;
  std::ifstream command_line("/proc/self/cmdline");
  for (std::string word; std::getline(command_line, word, '\0');) words.push_back(word);
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) argv[index] = words[index].data();
  const std::filesystem::path viewer =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("everstreet-view");
  execv(viewer.c_str(), argv.data());
  throw RunError(fmt::format(
      "{} is missing; in a checkout of the source, `scripts/run view` builds it and what it needs", viewer.string()));
}

}  // namespace

Command viewer_command() { return view_command(start_viewer); }

}  // namespace everstreet
