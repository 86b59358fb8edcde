// What the season, and the absence of vegetation, do to a street's ground.
#include <gtest/gtest.h>

#include <algorithm>

#include "scene/art/make_catalogue.hpp"
#include "scene/dressing/scenery/street_source.hpp"
#include "tests/box_world.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

class Undergrowth : public testing::Test {
 protected:
  std::vector<Chunk> street_in(Season season) {
    population[ClassId::building].present = false;
    population[ClassId::tree].count = {2, 2};
    population[ClassId::fence].count = {2, 2};
    const Picker picker(Stock(catalogue).at(0, season), population);
    std::vector<Chunk> chunks;
    for (const Tile& tile : laid_out(4, {1000, 0, 0}, 16))
      chunks.push_back(source.dress_tile(tile, picker, {.seed = 2}));
    return chunks;
  }

  /// The vertices of the cutout cards that have a label.
  static std::vector<Vertex> cards_of(const std::vector<Chunk>& chunks, ClassId label) {
    std::vector<Vertex> found;
    for (const Chunk& chunk : chunks) {
      std::ranges::copy_if(chunk.ground.vertices, std::back_inserter(found), [&](const Vertex& vertex) {
        const Material& material = chunk.ground.materials[vertex.material];
        return material.cutout && material.label == label;
      });
    }
    return found;
  }

  StreetSource source;
  Catalogue catalogue = make_catalogue({});
  Population population = box_population();
};

TEST_F(Undergrowth, LeavesLieOnTheRoadAndTheSidewalkOnlyInAutumn) {
  const std::vector<Chunk> autumn = street_in(Season::autumn);
  const std::vector<Chunk> summer = street_in(Season::summer);
  for (const ClassId label : {ClassId::road, ClassId::sidewalk}) {
    EXPECT_TRUE(cards_of(summer, label).empty());
    EXPECT_GT(cards_of(autumn, label).size(), 100U);
    for (const Vertex& vertex : cards_of(autumn, label))
      ASSERT_NEAR(vertex.position_m.z, label == ClassId::road ? 0.0f : kerb_height_m, 0.02f);
  }
}

TEST_F(Undergrowth, GrassIsLessGreenInWinter) {
  const auto greenness = [&](Season season) {
    const std::vector<Material> materials = street_in(season)[0].ground.materials;
    const vec3 albedo =
        materials.at(std::ranges::find(materials, Surface::grass, &Material::surface) - materials.begin()).albedo;
    return albedo.g / albedo.r;
  };
  EXPECT_LT(greenness(Season::winter), 0.8f * greenness(Season::summer));
}

TEST_F(Undergrowth, NoIvyOrWeedGrowsWhereVegetationIsAbsent) {
  EXPECT_FALSE(cards_of(street_in(Season::summer), ClassId::vegetation).empty());
  population[ClassId::vegetation].present = false;
  EXPECT_TRUE(cards_of(street_in(Season::summer), ClassId::vegetation).empty());
}

}  // namespace
}  // namespace everstreet
