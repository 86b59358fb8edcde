// A long job as the user sees it: notes and progress on standard error, and Ctrl-C.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "capture/jobs/run_observer.hpp"

namespace everstreet {

/// Once one exists, SIGINT, SIGTERM and SIGHUP make check_for_stop throw RunError. Another signal a second or more
/// later ends the process at once.
class Console final : public RunObserver {
 public:
  Console();
  ~Console() override;

  void note(std::string_view message) override;
  /// A bar on a terminal; elsewhere, a plain line every ten seconds.
  void progress(std::int64_t done, std::int64_t total) override;
  void check_for_stop() override;

 private:
  using Clock = std::chrono::steady_clock;
  struct Reading {
    Clock::time_point time;
    std::int64_t done;
  };

  void clear_bar();

  bool is_terminal_;
  bool shows_bar_ = false;
  std::optional<std::int64_t> done_before_;
  std::optional<Reading> first_;  ///< The rate is counted from the first new frame, to leave start-up out.
  Clock::time_point last_shown_;
};

/// As in "120/400 frames, 5.1 frames/s, 0:55 left". A rate of 0 is not known yet.
std::string progress_text(std::int64_t done, std::int64_t total, double frames_per_s);

}  // namespace everstreet
