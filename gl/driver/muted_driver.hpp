// Leaves the driver's work out of a frame, so that the host's own can be timed.
#pragma once

#include <functional>
#include <vector>

namespace everstreet::gl {

/// While it lives, the commands that draw, bind, upload and copy do nothing, in every context of the process. What is
/// read back is what the slots held before.
class MutedDriver {
 public:
  MutedDriver();
  MutedDriver(const MutedDriver&) = delete;
  MutedDriver& operator=(const MutedDriver&) = delete;
  ~MutedDriver();

 private:
  std::vector<std::function<void()>> restorers_;
};

}  // namespace everstreet::gl
