#include "scene/art/buildings/families/families.hpp"

namespace everstreet {

std::vector<Style> regional_building_styles() {
  using namespace buildings;
  std::vector<Style> all;
  for (const auto family : {old_town_styles, british_styles, american_styles, japanese_styles, rural_styles,
                            downtown_styles, industrial_styles}) {
    for (const Style& style : family()) all.push_back(style);
  }
  return all;
}

}  // namespace everstreet
