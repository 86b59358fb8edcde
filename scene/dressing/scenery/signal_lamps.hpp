// Which lamp of a signal head shows an aspect.
#pragma once

#include "scene/roads/network/signal.hpp"
#include "scene/types/material.hpp"

namespace everstreet {

/// A tile's lamps are, for each of its links, those for traffic and then those for walkers.
inline constexpr int lamps_per_link = 2;
inline int lamp_place(int link, bool is_for_walkers) { return lamps_per_link * link + (is_for_walkers ? 1 : 0); }

/// Walkers have no amber, and may not set out during it.
inline std::uint32_t lamps_showing(Aspect aspect, bool is_for_walkers = false) {
  if (aspect == Aspect::green) return lamp_bit(Lamp::signal_green);
  return lamp_bit(aspect == Aspect::amber && !is_for_walkers ? Lamp::signal_amber : Lamp::signal_red);
}

}  // namespace everstreet
