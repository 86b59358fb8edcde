// The user's choice of where a run takes place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/error.hpp"

namespace everstreet {

enum class Backend : std::uint8_t { automatic, cpu, cuda };

/// Throws InputError.
inline Backend backend_named(const std::string& name) {
  if (name == "auto") return Backend::automatic;
  if (name == "cpu") return Backend::cpu;
  if (name == "cuda") return Backend::cuda;
  throw InputError("expected one of the back ends auto, cpu, cuda, not '" + name + "'");
}

struct Hardware {
  Backend backend = Backend::automatic;
  std::optional<int> device;
  int threads = 0;  ///< 0 is every core.
  int batch = 0;    ///< The most views that one dispatch draws; 0 for as many as suit the device.
};

}  // namespace everstreet
