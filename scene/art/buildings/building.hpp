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

/// Runs a recipe at each level of detail, and keeps the levels that save triangles.
std::vector<Lod> build_levels(const Blueprint& blueprint, const SiteRecipe& recipe);
/// After dark, a shop's window lights the sidewalk in front of it.
std::vector<LightSource> shop_lights(const Blueprint& blueprint);

Model make_building(const Blueprint& blueprint, const Additions& additions = {});
/// `seed` settles the details that the plan leaves open.
Model make_building(const Plan& plan, const Proportions& proportions, std::uint64_t seed);

}  // namespace everstreet::buildings
