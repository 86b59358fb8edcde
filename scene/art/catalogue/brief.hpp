// What a design is drawn for.
#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "core/vectors.hpp"
#include "scene/types/locality.hpp"

namespace everstreet {

struct Brief {
  std::uint64_t key = 0;  ///< Decides all that is drawn. Different keys give different shapes.
  /// Below its style's `variants`. It serves those whose variants mean something, such as a sign's number.
  int variant = 0;
  Locality locality{};
  Season season = Season::summer;
  /// The width of the lot that a building's main walls must fill, or 0 to leave it to the design.
  float lot_width_m = 0.0f;

  [[nodiscard]] Random random(Purpose purpose) const { return {key, purpose}; }
};

}  // namespace everstreet
