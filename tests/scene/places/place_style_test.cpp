// The tables of places and regions.
#include "scene/places/place_style.hpp"

#include <gmock/gmock.h>

#include "scene/roads/street/junction_shape.hpp"

namespace everstreet {
namespace {

void expect_known(const Weights& weights, const std::vector<std::string_view>& names) {
  ASSERT_FALSE(weights.empty());
  for (const auto& [name, weight] : weights) EXPECT_THAT(names, testing::Contains(name));
}

TEST(PlaceStyles, NameOnlyWhatCanBeBuilt) {
  for (std::size_t index = 0; index < place_names.size() * region_names.size(); ++index) {
    const PlaceStyle& style = place_style({static_cast<Place>(index / 4), static_cast<WorldRegion>(index % 4)});
    expect_known(style.road.junctions, junction_names());
    expect_known(style.roadside.backdrops, {"wall", "shrubs", "bank"});
    expect_known(style.roadside.works, {"level", "cutting", "embankment", "underpass", "viaduct", "tunnel"});
    expect_known(style.roadside.barriers, {"none", "posts", "guard_rail", "noise_wall", "stone_wall", "hedge"});
  }
}

TEST(PlaceStyles, APlaceWinsOverARegionAndTheTwoTogetherOverEither) {
  EXPECT_TRUE(place_style({Place::downtown, WorldRegion::britain}).markings.has_kerb_lines);
  EXPECT_FALSE(place_style({Place::motorway, WorldRegion::britain}).markings.has_kerb_lines);
  EXPECT_EQ(place_style({Place::motorway, WorldRegion::europe}).markings.dashes_m.x, 6.0f);
  EXPECT_EQ(place_style({Place::motorway, WorldRegion::britain}).markings.dashes_m.x, 2.0f);
}

}  // namespace
}  // namespace everstreet
