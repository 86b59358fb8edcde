// Puts up signs and signals as the region has them, and so that they agree with the road's rules.
#pragma once

#include <map>

#include "scene/dressing/site.hpp"

namespace everstreet {

/// Returns the link that each head shows, by its index among the site's objects.
std::map<std::size_t, SignalLink> raise_signals(Site& site);

/// Those that the survey found a rule for, and the warnings where a tile of country road begins or ends a bend.
void raise_rule_signs(Site& site);

/// Puts up a sign that was drawn from the mix, facing the traffic beside a run. A speed limit takes the road's number.
void raise_roadside_sign(Site& site, std::uint32_t model, const KerbRun& run, const Station& foot, Random& random);

}  // namespace everstreet
