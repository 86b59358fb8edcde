// The user's choice of where a run takes place.
#pragma once

#include <cstdint>
#include <optional>

namespace everstreet {

enum class Backend : std::uint8_t { automatic, cpu, cuda };

struct Hardware {
  Backend backend = Backend::automatic;
  std::optional<int> device;
  int threads = 0;  ///< 0 is every core.
};

}  // namespace everstreet
