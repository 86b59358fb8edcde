// Runs the real `everstreet` program as a child process.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/scratch_folder.hpp"

namespace everstreet {

struct Outcome {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

class Program {
 public:
  /// `largest_file_bytes`, unless 0, makes longer writes fail.
  explicit Program(std::vector<std::string> arguments, long largest_file_bytes = 0);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] bool is_running() const;
  void signal(int number) const;
  Outcome wait();

 private:
  ScratchFolder streams_;
  pid_t child_ = 0;
};

inline Outcome run_program(std::vector<std::string> arguments) { return Program(std::move(arguments)).wait(); }

}  // namespace everstreet
