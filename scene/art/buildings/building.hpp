// Builds a plan's model, with all of its LODs.
#pragma once

#include "scene/art/buildings/plan.hpp"
#include "scene/types/model.hpp"

namespace everstreet::buildings {

/// `seed` settles the details that the plan leaves open.
Model make_building(const Plan& plan, const Proportions& proportions, std::uint64_t seed);

}  // namespace everstreet::buildings
