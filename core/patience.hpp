// A wait for a device that cannot last for ever.
#pragma once

#include <chrono>
#include <string>

#include "core/error.hpp"

namespace everstreet {

/// Far longer than any step or batch of frames takes.
inline constexpr std::chrono::seconds device_patience(120);

/// Asks `is_done` until it says so. The time is counted in spells of at most a second, so that a job which is suspended
/// and resumed does not give up. Throws RunError.
template <class IsDone>
void wait_for_device(const char* what, IsDone is_done, std::chrono::steady_clock::duration patience = device_patience) {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point before = Clock::now(); !is_done();) {
    const Clock::time_point now = Clock::now();
    patience -= std::min<Clock::duration>(now - before, std::chrono::seconds(1));
    before = now;
    if (patience < Clock::duration::zero()) {
      throw RunError(std::string("the device has not finished ") + what +
                     " and seems to hang; nvidia-smi and the kernel's log may say why");
    }
  }
}

}  // namespace everstreet
