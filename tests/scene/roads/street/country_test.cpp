// The endless street in open country, and the streets that each place draws.
#include <gtest/gtest.h>

#include <set>

#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

StreetShape usual_shape(Locality locality) {
  const RoadStyle& style = place_style(locality).road;
  return {style.tiles_to_curve, 0.45, style.crossing_share, 0.75, {.place = locality.place, .region = locality.region}};
}

TEST(Places, TheEuropeanHighStreetHasOneLevelCrossSection) {
  for (const Tile& tile : laid_out(4, usual_shape({}), 200)) {
    ASSERT_TRUE(!tile.on_route || tile.design->shape.to == street_section);
    ASSERT_TRUE(tile.relief.is_zero());
  }
}

TEST(Places, TheOthersVaryFromStreetToStreet) {
  for (const Place place : {Place::old_town, Place::downtown, Place::residential, Place::industrial}) {
    std::set<CrossSection> sections;
    for (const Tile& tile : laid_out(4, usual_shape({place}), 150)) sections.insert(tile.design->shape.to);
    EXPECT_GE(sections.size(), 3U) << place_names.at(static_cast<int>(place));
  }
}

TEST(OpenCountry, TheRoadKeepsToItsValleyAndItsGradesAndHasEveryKindOfWorks) {
  for (const auto& [place, steepest] : {std::pair(Place::country_road, 0.07), {Place::motorway, 0.04}}) {
    std::set<Works> works;
    int ramps = 0;
    const std::vector<Tile> tiles = laid_out(1, usual_shape({place, WorldRegion::japan}), 4000);
    for (std::size_t index = 1; index < tiles.size(); ++index) {
      const Tile& tile = tiles[index];
      ASSERT_TRUE(tile.land);
      ASSERT_GT(glm::dot(tile.start.direction, tile.land->axis), 0.8);
      ASSERT_LT(std::fabs(wedge(tile.land->axis, tile.start.position_m)), 600.0);
      const dvec2 seam_m = tile.start.at(0.0, 15.0);
      ASSERT_NEAR(tile.ground_at(seam_m).height_m, tiles[index - 1].ground_at(seam_m).height_m, 1e-4);
      ASSERT_LE(glm::length(tile.ground_at(seam_m).slope), steepest + 1e-6);
      ASSERT_GT(tile.ground_at(seam_m).height_m, water_level_m + 0.5);
      ASSERT_TRUE(tile.kind() != TileKind::crossing || tile.land->works < Works::underpass);
      works.insert(tile.land->works);
      ramps += tile.kind() == TileKind::crossing ? 1 : 0;
    }
    EXPECT_EQ(works.size(), place == Place::motorway ? 6U : 5U);
    EXPECT_EQ(ramps > 10, place == Place::motorway) << ramps;
  }
}

TEST(StreetLayout, ATownKeepsClearOfTheFarHills) {
  for (const StreetShape& shape : {StreetShape{}, StreetShape{200, 50, 0.3, 0.75, {.bend_radius_m = 500}}}) {
    TileDesigns designs;
    const dvec2 axis = StreetLayout(3, designs).main_direction();
    for (const Tile& tile : laid_out(3, shape, 3000)) {
      ASSERT_LT(std::fabs(wedge(axis, tile.start.position_m)), StreetLayout::valley_m - 100.0);
    }
  }
}

}  // namespace
}  // namespace everstreet
