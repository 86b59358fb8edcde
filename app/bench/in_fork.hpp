// Runs a job in a process of its own, where a driver starts afresh and peak memory is the job's alone.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace everstreet {

/// Returns the job's texts, or throws its error. This process must have started no thread and opened no device.
std::vector<std::string> run_in_fork(const std::function<std::vector<std::string>()>& job);

}  // namespace everstreet
