// Which lamp of a signal head shows an aspect.
#pragma once

#include "scene/roads/network/signal.hpp"
#include "scene/types/material.hpp"

namespace everstreet {

inline std::uint32_t lamps_showing(Aspect aspect) {
  if (aspect == Aspect::green) return lamp_bit(Lamp::signal_green);
  return lamp_bit(aspect == Aspect::amber ? Lamp::signal_amber : Lamp::signal_red);
}

}  // namespace everstreet
