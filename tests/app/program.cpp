#include "tests/app/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "capture/files/whole_file.hpp"

namespace everstreet {

Program::Program(std::vector<std::string> arguments, long largest_file_bytes) {
  arguments.insert(arguments.begin(), EVERSTREET_PROGRAM);
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) argv[index] = arguments[index].data();
  const std::filesystem::path out = streams_ / "out";
  const std::filesystem::path err = streams_ / "err";
  child_ = ::fork();
  if (child_ < 0) throw std::runtime_error("cannot start a process");
  if (child_ > 0) return;

  ::dup2(::open(out.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDOUT_FILENO);
  ::dup2(::open(err.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
  std::signal(SIGINT, SIG_DFL);  // A shell ignores it in background jobs.
  const rlimit limit{static_cast<rlim_t>(largest_file_bytes), static_cast<rlim_t>(largest_file_bytes)};
  if (largest_file_bytes > 0) ::setrlimit(RLIMIT_FSIZE, &limit);
  ::execv(argv[0], argv.data());
  ::_exit(127);
}

Program::~Program() {
  if (child_ <= 0) return;
  signal(SIGKILL);
  ::waitpid(child_, nullptr, 0);
}

bool Program::is_running() const {
  siginfo_t info{};
  return ::waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

void Program::signal(int number) const {
  if (child_ > 0) ::kill(child_, number);
}

Outcome Program::wait() {
  int status = 0;
  ::waitpid(child_, &status, 0);
  child_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams_ / "out"),
          read_file(streams_ / "err")};
}

}  // namespace everstreet
