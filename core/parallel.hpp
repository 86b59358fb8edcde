// Runs independent jobs on several cores.
#pragma once

#include <cstddef>
#include <functional>

namespace everstreet {

/// The cores that this process may use, which under a batch scheduler is fewer than the machine has.
int available_cores();

/// Calls `job(0)` to `job(count - 1)`, in any order. If jobs throw, the one with the lowest index is rethrown.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace everstreet
