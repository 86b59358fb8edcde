// Puts up signs and signals as the region has them, and so that they agree with the road's rules.
#pragma once

#include <map>

#include "scene/dressing/site.hpp"

namespace everstreet {

/// Returns what each head shows, by its index among the site's objects.
std::map<std::size_t, SignalFace> raise_signals(Site& site);

/// Those that the survey found a rule for, and the warnings where a tile of country road begins or ends a bend.
void raise_rule_signs(Site& site);

/// Puts up a sign from the mix, facing the traffic beside a run. A speed limit takes the road's number,
/// and a sign that would be untrue there gives way to another.
void raise_roadside_sign(Site& site, const KerbRun& run, const Station& foot, Random& random);

/// Whether the scenario lists no styles for the class, or lists this one.
bool is_allowed(const Picker& picker, ClassId class_id, std::string_view style);

}  // namespace everstreet
