// Builds a plan's model, with all of its LODs.
#pragma once

#include "scene/models/buildings/plan.hpp"
#include "scene/models/model.hpp"

namespace everstreet::buildings {

/// `seed` settles the details that the plan leaves open.
Model make_building(const Plan& plan, const Proportions& proportions, std::uint64_t seed);

}  // namespace everstreet::buildings
