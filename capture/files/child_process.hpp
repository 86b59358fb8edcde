// Runs another program, with no shell between: its arguments reach it exactly as given.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace everstreet {

/// We feed its standard input and gather its standard output, which must be short. It shares our standard error.
class ChildProcess {
 public:
  struct Result {
    int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
    std::string out;
  };

  /// The first word is looked up on the PATH. Throws RunError if it cannot be started.
  explicit ChildProcess(std::vector<std::string> words);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Asks a child that is still running to end, and waits for it.
  ~ChildProcess();

  /// Throws RunError if it has stopped reading.
  void write(std::string_view bytes);
  [[nodiscard]] bool is_running() const;
  /// Closes its input first.
  Result wait();

 private:
  std::string name_;
  int socket_ = -1;
  int id_ = 0;
};

/// Whether the PATH has a program of that name.
bool is_installed(const std::string& program);

}  // namespace everstreet
