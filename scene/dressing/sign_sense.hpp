// Whether what a sign says is true of the road beside it.
#pragma once

#include "scene/dressing/site.hpp"

namespace everstreet {

/// What a sign by the kerb speaks of.
struct SignSetting {
  const CarriagewayRules* rules = nullptr;  ///< Of the nearest lane for cars. Null if there is none.
  int lane = -1;
  bool allows_parking = false;
  float slope = 0.0f;     ///< Along the road, either way.
  double to_end_m = 0.0;  ///< From the sign to the lane's end.
};

SignSetting setting_of(const Site& site, const KerbRun& run, const Station& foot);

/// For the built-in styles. Most warnings and all directions hold anywhere.
bool sign_holds(const Site& site, const SignSetting& setting, std::string_view style, bool points_left);

/// The variant of `speed_limit` whose number is nearest to the road's.
int speed_limit_variant(const Site& site, const SignSetting& setting);

}  // namespace everstreet
