#include "scene/art/builtin_styles.hpp"

#include "scene/art/animals/animals.hpp"
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/people/people.hpp"
#include "scene/art/roadworks/roadworks.hpp"
#include "scene/art/signs/signs.hpp"
#include "scene/art/trees/trees.hpp"
#include "scene/art/vehicles/vehicles.hpp"

namespace everstreet {

const std::vector<Style>& builtin_styles() {
  static const std::vector<Style> styles = [] {
    const std::vector<std::vector<Style>> families{
        ground_styles(), building_styles(), tree_styles(),      furniture_styles(), vehicle_styles(),
        person_styles(), bicycle_styles(),  rider_styles(),     prop_styles(),      shrub_styles(),
        animal_styles(), signage_styles(),  roadworks_styles(), debris_styles(),
    };
    std::vector<Style> all;
    for (const std::vector<Style>& family : families) all.insert(all.end(), family.begin(), family.end());
    return all;
  }();
  return styles;
}

}  // namespace everstreet
