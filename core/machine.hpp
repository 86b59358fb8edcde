// What a benchmark says of where it ran.
#pragma once

#include <string>

namespace everstreet {

std::string processor_name();

/// Of this process so far.
double peak_memory_mb();

}  // namespace everstreet
