// What the machine has, and what this process has used of it.
#pragma once

#include <string>

namespace everstreet {

std::string processor_name();

/// Whether NVIDIA's kernel driver is loaded and within this process's reach.
bool has_nvidia_driver();

/// These three are of the run so far.
double peak_memory_mb();
double process_cpu_s();
double thread_cpu_s();

}  // namespace everstreet
