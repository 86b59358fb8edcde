// Which streets have tram rails. The dresser and the traffic must agree on it.
#pragma once

#include "scene/dressing/picker.hpp"

namespace everstreet {

/// Some of a place's streets have them, and so does one whose stage asks for trams. All of a drive's are street 0.
inline bool has_rails(const Picker& picker, std::uint64_t seed, std::uint64_t street = 0) {
  return Random(seed, "tram line", street).chance(place_style(picker.locality()).markings.tram_share) ||
         (picker.mean_count(ClassId::train) > 0.0f && !picker.has_usual_count(ClassId::train));
}

}  // namespace everstreet
