#include "app/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "core/error.hpp"

namespace everstreet {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> stop_signal = 0;
std::atomic<std::int64_t> stop_time_ms = 0;

/// Some supervisors send every signal twice, to the process and to its group; that is not impatience.
void on_signal(int number) {
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t now_ms = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  if (stop_signal == 0) {
    stop_time_ms = now_ms;
    stop_signal = number;
  } else if (now_ms - stop_time_ms >= 1000) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

/// A closed or full standard error must not stop a run.
void print_error_stream(const std::string& text) { std::fputs(text.c_str(), stderr); }

bool can_show_bar() {
  const char* terminal = std::getenv("TERM");
  return ::isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string with_bar(const std::string& text, double share) {
  winsize size{};
  const int columns = ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  constexpr int text_columns = 54;
  const int width = std::clamp(columns - text_columns, 0, 40);
  const int filled = static_cast<int>(share * width);
  const std::string bar = width > 0 ? "[" + std::string(filled, '#') + std::string(width - filled, '.') + "] " : "";
  return (bar + text).substr(0, columns - 1);
}

}  // namespace

std::string progress_text(std::int64_t done, std::int64_t total, double frames_per_s) {
  std::string text = fmt::format("{}/{} frames", done, total);
  if (frames_per_s <= 0.0) return text;
  const std::int64_t left_s = std::llround(static_cast<double>(total - done) / frames_per_s);
  const std::string minutes =
      left_s < 3600 ? std::to_string(left_s / 60) : fmt::format("{}:{:02}", left_s / 3600, left_s / 60 % 60);
  return fmt::format("{}, {:.1f} frames/s, {}:{:02} left", text, frames_per_s, minutes, left_s % 60);
}

Console::Console() : is_terminal_(can_show_bar()) {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
}

Console::~Console() { clear_bar(); }

void Console::clear_bar() {
  if (shows_bar_) print_error_stream("\r\x1b[K");
  shows_bar_ = false;
}

void Console::note(std::string_view message) {
  clear_bar();
  print_error_stream(std::string(message) + "\n");
}

void Console::progress(std::int64_t done, std::int64_t total) {
  const Clock::time_point now = Clock::now();
  const bool is_first_call = !done_before_;
  if (is_first_call) done_before_ = done;
  if (!first_ && done > *done_before_) first_ = Reading{now, done};
  const auto interval = std::chrono::milliseconds(is_terminal_ ? 100 : 10'000);
  if (done >= total || (!is_first_call && now - last_shown_ < interval)) return;
  last_shown_ = now;

  const double seconds = first_ ? std::chrono::duration<double>(now - first_->time).count() : 0.0;
  const std::string text = progress_text(done, total, seconds > 0.0 ? (done - first_->done) / seconds : 0.0);
  print_error_stream(is_terminal_ ? "\r" + with_bar(text, static_cast<double>(done) / total) + "\x1b[K" : text + "\n");
  shows_bar_ = is_terminal_;
}

void Console::check_for_stop() {
  const int number = stop_signal;
  if (number == 0) return;
  throw RunError(number == SIGINT    ? "interrupted by Ctrl-C (SIGINT)"
                 : number == SIGTERM ? "interrupted by SIGTERM"
                                     : "interrupted by SIGHUP: the terminal was closed");
}

}  // namespace everstreet
