#include "capture/files/child_process.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "capture/files/whole_file.hpp"

namespace everstreet {

ChildProcess::ChildProcess(std::vector<std::string> words) : name_(words.at(0)) {
  // A socket, because writing to a pipe whose reader has gone would raise SIGPIPE in our user's process.
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw file_error("run", name_, errno);
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) argv[index] = words[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error = ::posix_spawnp(&id_, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  socket_ = ends[0];
  if (error == 0) return;
  ::close(socket_);
  throw file_error("run", name_, error);
}

ChildProcess::~ChildProcess() {
  if (id_ != 0) {
    ::kill(id_, SIGTERM);
    wait();
  }
  ::close(socket_);
}

void ChildProcess::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) throw RunError(name_ + " stopped before it had read its input");
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
}

bool ChildProcess::is_running() const {
  siginfo_t info{};
  return id_ != 0 && ::waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

ChildProcess::Result ChildProcess::wait() {
  EVERSTREET_ASSERT(id_ != 0);
  ::shutdown(socket_, SHUT_WR);
  Result result;
  std::array<char, 4096> block{};
  for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
    count = ::read(socket_, block.data(), block.size());
    if (count > 0) result.out.append(block.data(), count);
  }
  int status = 0;
  while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

bool is_installed(const std::string& program) {
  const char* path = std::getenv("PATH");
  std::string_view folders = path != nullptr ? path : "/bin:/usr/bin";
  while (!folders.empty()) {
    const std::size_t colon = std::min(folders.find(':'), folders.size());
    if (::access((std::filesystem::path(folders.substr(0, colon)) / program).c_str(), X_OK) == 0) return true;
    folders.remove_prefix(std::min(colon + 1, folders.size()));
  }
  return false;
}

}  // namespace everstreet
