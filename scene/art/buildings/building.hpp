// Builds a plan's model, with all of its LODs.
#pragma once

#include <functional>

#include "scene/art/buildings/parts.hpp"
#include "scene/types/model.hpp"

namespace everstreet::buildings {

using SiteRecipe = std::function<void(Site&)>;

/// What a family of buildings adds to a blueprint's walls.
struct Additions {
  SiteRecipe roof = add_roof;  ///< In the building's frame.
  SiteRecipe front{};          ///< These two are in the wall's frame.
  SiteRecipe flank{};
};

Model make_building(const Blueprint& blueprint, const Additions& additions = {});

/// For a building without rows of windows. The recipe runs at each level of detail, in the building's frame. The plan's
/// whole width and depth are solid up to `solid_m`.
Model make_building(const Blueprint& sketch, float solid_m, const SiteRecipe& recipe);

}  // namespace everstreet::buildings
