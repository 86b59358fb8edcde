// Trams of a single car, no longer than the longest vehicle that lanes are checked for.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

struct Tram {
  Coat coat;  ///< Its accent is the colour under the windows.
  float nose_m = 0.0f;
  float half_width_m = 0.0f;
  float taper_m = 0.0f;  ///< How much narrower each side is at the ends.
  float skirt_m = 0.0f;
  vec2 windows_m{};  ///< The heights of their lower and upper edges.
  float roof_m = 0.0f;
  float rake_m = 0.0f;
  float bay_m = 0.0f;
  bool is_old = false;  ///< With painted pillars, bare bogies, a raised roof and one lamp in the middle.
  std::string route;
};

Tram sample_tram(const Ranges& ranges);
Model build_tram(const Tram& tram);

}  // namespace everstreet
