#include "app/bench/in_fork.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ranges>

#include "app/command.hpp"
#include "capture/files/whole_file.hpp"

namespace everstreet {
namespace {

[[noreturn]] void answer(int pipe, const std::function<std::vector<std::string>()>& job) {
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  ExitStatus status = ExitStatus::success;
  std::string text;
  try {
    text = fmt::format("{}", fmt::join(job(), std::string_view("\0", 1)));
  } catch (const std::exception& error) {
    status = dynamic_cast<const InputError*>(&error) != nullptr ? ExitStatus::bad_input : ExitStatus::failure;
    text = error.what();
  }
  const bool is_written = ::write(pipe, text.data(), text.size()) == std::ssize(text);
  ::_exit(static_cast<int>(is_written ? status : ExitStatus::failure));
}

}  // namespace

std::vector<std::string> run_in_fork(const std::function<std::vector<std::string>()>& job) {
  std::array<int, 2> ends{};
  const pid_t child = ::pipe(ends.data()) == 0 ? ::fork() : -1;
  if (child < 0) throw file_error("start", "a benchmark's process", errno);
  if (child == 0) answer(ends[1], job);
  ::close(ends[1]);
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = ::read(ends[0], block.data(), block.size())) > 0;) text.append(block.data(), count);
  ::close(ends[0]);
  int status = 0;
  ::waitpid(child, &status, 0);
  if (!WIFEXITED(status))
    throw RunError(fmt::format("the benchmark was ended by signal {}; was memory short?", WTERMSIG(status)));
  if (WEXITSTATUS(status) == static_cast<int>(ExitStatus::bad_input)) throw InputError(text);
  if (WEXITSTATUS(status) != 0) throw RunError(text);
  std::vector<std::string> texts;
  for (const auto part : std::views::split(text, '\0')) texts.emplace_back(part.begin(), part.end());
  return texts;
}

}  // namespace everstreet
