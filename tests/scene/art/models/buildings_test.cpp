#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "scene/art/buildings/building_styles.hpp"
#include "scene/art/buildings/families/families.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

template <class Check>
void for_each_building(Check check, const std::vector<Style>& styles = building_styles()) {
  for (const Style& style : styles) {
    for (int variant = 0; variant < style.variants; ++variant) {
      SCOPED_TRACE(testing::Message() << style.name << " " << variant);
      check(nth_design(style, variant));
    }
  }
}

/// Whether a ray meets the front of any triangle.
bool meets_a_front_face(const Mesh& mesh, vec3 origin_m, vec3 direction) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t index) {
      return mesh.vertices[mesh.indices[first + index]].position_m - origin_m;
    };
    const auto inside = [&](std::size_t from, std::size_t to) {
      return glm::dot(direction, glm::cross(corner(from), corner(to) - corner(from))) <= 0.0f;
    };
    if (inside(0, 1) && inside(1, 2) && inside(2, 0)) return true;
  }
  return false;
}

TEST(Buildings, FitTheLotsOfAStreet) {
  for_each_building([](const Model& model) {
    const vec3 size_m = model.footprint.size();
    EXPECT_LE(size_m.x, 10.5f);
    EXPECT_TRUE(size_m.y >= 7.0f && size_m.y <= 14.0f) << size_m.y;
    EXPECT_EQ(vec2(model.footprint.center()), vec2(0.0f));
    const Bounds whole = model.lods[0].mesh.bounds();
    EXPECT_FLOAT_EQ(whole.low.z, -0.2f);
    EXPECT_TRUE(whole.high.z >= 6.0f && whole.high.z <= 22.0f) << whole.high.z;
  });
}

void expect_clear_of_others(const Model& model) {
  vec3 worst_m(0.0f);  // Sideways, forwards below the headroom, and forwards above it.
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) {
      const vec3 beyond_m = glm::abs(vertex.position_m) - model.footprint.high;
      worst_m = glm::max(worst_m, {beyond_m.y, vertex.position_m.z < 2.6f ? beyond_m.x : 0.0f, beyond_m.x});
    }
  }
  EXPECT_LE(worst_m.x, 0.001f);
  EXPECT_LE(worst_m.y, 0.251f);
  EXPECT_LE(worst_m.z, 0.901f);
}

TEST(Buildings, KeepClearOfNeighboursAndOfPeopleOnTheSidewalk) {
  for_each_building(expect_clear_of_others);
  for_each_building(expect_clear_of_others, regional_building_styles());
}

TEST(Buildings, ShrinkFromEachLodToTheNext) {
  for_each_building([](const Model& model) {
    ASSERT_EQ(model.lods.size(), 4U);
    for (std::size_t level = 1; level < model.lods.size(); ++level) {
      EXPECT_LT(model.lods[level].mesh.triangle_count(), 0.7 * model.lods[level - 1].mesh.triangle_count());
      EXPECT_GT(model.lods[level].error_m, model.lods[level - 1].error_m);
    }
    EXPECT_LT(model.lods.back().mesh.triangle_count(), 100U);
  });
}

void expect_solid(const Model& model) {
  Random random(0, "sight lines");
  const vec3 inner_m = model.footprint.high - 0.5f;
  for (int ray = 0; ray < 120; ++ray) {
    const vec3 target_m = inner_m * vec3{random.uniform(-1.0f, 1.0f), random.uniform(-1.0f, 1.0f), random.uniform()};
    const vec3 eye_m{(10.0f + inner_m.x + inner_m.y) * direction_of(random.uniform(0.0f, math::tau)),
                     random.uniform(1.0f, 25.0f)};
    for (std::size_t level = 0; level < model.lods.size(); ++level) {
      EXPECT_TRUE(meets_a_front_face(model.lods[level].mesh, eye_m, target_m - eye_m))
          << "LOD " << level << ", ray " << ray;
    }
  }
}

TEST(Buildings, CannotBeSeenThroughAtAnyLod) { for_each_building(expect_solid); }

/// Cells that lie behind a footprint are not drawn, so one that has height must be a solid block.
TEST(RegionalBuildings, AreSolidAsHighAsTheirFootprints) {
  for_each_building(
      [](const Model& model) {
        if (model.footprint.high.z > 1.0f) expect_solid(model);
      },
      regional_building_styles());
}

TEST(RegionalBuildings, FitTheLotsOfTheirPlaces) {
  using namespace buildings;
  float deepest_m = 11.8f;
  const auto check = [&](const Model& model) {
    EXPECT_LE(model.footprint.high.x - model.lods[0].mesh.bounds().low.x, deepest_m);
    EXPECT_LE(model.footprint.size().y, 40.0f);
    EXPECT_EQ(vec2(model.footprint.center()), vec2(0.0f));
    EXPECT_NEAR(model.lods[0].mesh.bounds().low.z, -0.2f, 0.01f);
    EXPECT_LE(model.lods[0].mesh.bounds().high.z, 120.0f);
  };
  for (const auto family : {old_town_styles, british_styles, american_styles, japanese_styles, rural_styles})
    for_each_building(check, family());
  deepest_m = 21.0f;
  for (const auto family : {downtown_styles, industrial_styles}) for_each_building(check, family());
}

TEST(RegionalBuildings, CostNoMoreThanAnApartmentBlockAndLittleFromAfar) {
  for_each_building(
      [](const Model& model) {
        const bool is_tall = model.lods[0].mesh.bounds().high.z > 22.0f;
        EXPECT_LE(model.lods.front().mesh.triangle_count(), 6000U);
        EXPECT_LE(model.lods.back().mesh.triangle_count(), is_tall ? 500U : 150U);
      },
      regional_building_styles());
}

}  // namespace
}  // namespace everstreet
