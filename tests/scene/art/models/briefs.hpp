// Briefs that go through every variant, region, place and season.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

inline Brief nth_brief(const Style& style, int number) {
  Random random(name_key(style.name), "brief", number);
  return {random.key(),
          number % style.variants,
          {static_cast<Place>(random.integer(0, place_names.size() - 1)),
           static_cast<WorldRegion>(random.integer(0, region_names.size() - 1))},
          static_cast<Season>(random.integer(0, season_names.size() - 1))};
}

inline Model nth_design(const Style& style, int number) { return build_design(style, nth_brief(style, number)); }

}  // namespace everstreet
