// The kinds of failure: bad input, a run that cannot go on, and a broken invariant.
#pragma once

#include <stdexcept>
#include <string_view>

namespace everstreet {

/// The user gave something wrong. The message names where, what and the fix. Commands exit with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The machine or a limit stopped the run: a full disk, no driver, a full buffer. Commands exit with 1.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws std::logic_error, so that a library user's process survives our mistake.
[[noreturn]] void fail_invariant(const char* condition, const char* file, int line);

/// Tells the user, on standard error, of something that does not stop the run.
void warn(std::string_view message);

}  // namespace everstreet

/// Checked in every build.
#define EVERSTREET_ASSERT(condition) \
  ((condition) ? static_cast<void>(0) : ::everstreet::fail_invariant(#condition, __FILE__, __LINE__))
