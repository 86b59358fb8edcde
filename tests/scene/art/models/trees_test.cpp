#include "scene/art/trees/trees.hpp"

#include <gtest/gtest.h>

#include <set>

#include "scene/art/trees/leaves.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

template <class Check>
void for_each_plant(const std::vector<Style>& styles, int designs, Check check) {
  for (int number = 0; number < designs && !testing::Test::HasFailure(); ++number) {
    const Style& style = styles[number % styles.size()];
    SCOPED_TRACE(std::string(style.name) + " " + std::to_string(number));
    check(style, nth_design(style, number));
  }
}

Mesh tree_in(std::string_view name, Season season) {
  const std::vector<Style> styles = tree_styles();
  return build_design(*std::ranges::find(styles, name, &Style::name), {.key = 5, .season = season}).lods[0].mesh;
}

/// Of the cards of a mesh: the area that stops light, their whole area, and their colour before any palette, times
/// that.
struct Canopy {
  float area_m2 = 0.0f;
  float card_area_m2 = 0.0f;
  vec3 color{};
};

float solid_share(const Texture& picture) {
  int solid = 0;
  for (std::size_t alpha = 3; alpha < picture.rgba.size(); alpha += 4) solid += picture.rgba[alpha] > 127;
  return static_cast<float>(solid) / static_cast<float>(picture.width * picture.height);
}

Canopy canopy_of(const Mesh& mesh) {
  std::vector<float> areas_m2(mesh.materials.size());
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](int index) { return mesh.vertices[mesh.indices[first + index]].position_m; };
    areas_m2[mesh.vertices[mesh.indices[first]].material] +=
        0.5f * glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
  }
  Canopy canopy;
  for (std::size_t index = 0; index < areas_m2.size(); ++index) {
    const Material& material = mesh.materials[index];
    if (!material.cutout) continue;
    canopy.card_area_m2 += areas_m2[index];
    canopy.area_m2 +=
        areas_m2[index] * solid_share(*material.texture) * (material.finish == Finish::twigs ? 0.5f : 1.0f);
    canopy.color += areas_m2[index] * material.albedo;
  }
  return canopy;
}

void expect_same_size_at_every_level(const Model& model) {
  const vec3 finest_m = model.lods[0].mesh.bounds().size();
  for (const Lod& lod : model.lods) {
    EXPECT_LE(lod.mesh.bounds().low.z, 0.0f);
    for (int axis = 0; axis < 3; ++axis)
      EXPECT_NEAR(lod.mesh.bounds().size()[axis] / finest_m[axis], 1.0f, 0.25f) << lod.error_m << " axis " << axis;
  }
}

TEST(Trees, LeaveRoomForPeopleAndHouseFrontsAndKeepTheirSizeAsTheyLoseTriangles) {
  for_each_plant(tree_styles(), 1000, [](const Style& style, const Model& model) {
    const bool is_of_sidewalk = style.weight > 0.0f;
    const float clear_m = style.name == "oak" || style.name == "beech" ? 4.49f : 2.89f;
    for (const Lod& lod : model.lods) {
      for (const Vertex& vertex : lod.mesh.vertices) {
        const float height_m = vertex.position_m.z;
        const float most_m = is_of_sidewalk ? (height_m < 0.6f      ? 0.25f
                                               : height_m < clear_m ? 0.4f
                                                                    : 3.21f)
                                            : (height_m < clear_m ? 0.7f : 7.01f);
        if (glm::length(vec2(vertex.position_m)) > most_m) FAIL() << "too wide at " << height_m << " m";
      }
    }
    expect_same_size_at_every_level(model);
    EXPECT_LE(model.lods.front().mesh.triangle_count(), is_of_sidewalk ? 2600U : 3200U);
    EXPECT_LE(model.lods.back().mesh.triangle_count(), 20U);
    if (!is_of_sidewalk) return;
    EXPECT_LE(model.lods[1].mesh.triangle_count(), 750U);
    EXPECT_LE(model.lods[2].mesh.triangle_count(), 200U);
    EXPECT_TRUE(model.bounds.high.z >= 5.5f && model.bounds.high.z <= 12.1f) << model.bounds.high.z;
  });
}

TEST(Trees, KeepTheirBranchesThroughTheYear) {
  const auto wood_of = [](const Mesh& mesh) {
    std::vector<vec3> points_m;
    for (const Vertex& vertex : mesh.vertices) {
      if (mesh.materials[vertex.material].cutout) break;
      points_m.push_back(vertex.position_m);
    }
    return points_m;
  };
  for (const Style& style : tree_styles()) {
    const std::vector<vec3> summer_m = wood_of(tree_in(style.name, Season::summer));
    EXPECT_GT(summer_m.size(), 30U);
    for (const Season season : {Season::autumn, Season::winter, Season::spring})
      EXPECT_TRUE(wood_of(tree_in(style.name, season)) == summer_m) << style.name;
  }
}

TEST(Trees, AreBareInWinterUnlessEvergreenAndDrawAtMostHalfAsMuchCardAgainAsInSummer) {
  const std::set<std::string_view> evergreens{"eucalyptus", "pine", "stone_pine", "spruce", "date_palm", "fan_palm"};
  for (const Style& style : tree_styles()) {
    const Canopy summer = canopy_of(tree_in(style.name, Season::summer));
    const Canopy winter = canopy_of(tree_in(style.name, Season::winter));
    const bool is_evergreen = evergreens.contains(style.name);
    // A bare crown still stops about a third as much light as one in leaf.
    EXPECT_NEAR(winter.area_m2 / summer.area_m2, is_evergreen ? 1.0f : 0.33f, 0.15f) << style.name;
    EXPECT_LE(winter.card_area_m2, 1.5f * summer.card_area_m2) << style.name;
  }
}

TEST(Trees, TurnInAutumnAndCherriesBlossomInSpring) {
  const auto redness = [](Season season) {
    const vec3 color = canopy_of(tree_in("birch", season)).color;
    return color.r / color.g;
  };
  EXPECT_GT(redness(Season::autumn), 1.3f * redness(Season::summer));
  const Material petals = tree_in("cherry", Season::spring).materials.back();
  EXPECT_TRUE(petals.cutout && petals.palette == Palette::none && petals.albedo.b > 0.5f);
}

TEST(Shrubs, AreLeafyDownToTheGround) {
  for_each_plant(shrub_styles(), 1000, [](const Style&, const Model& model) {
    const Mesh& mesh = model.lods[0].mesh;
    Bounds leaves;
    for (const Vertex& vertex : mesh.vertices) {
      if (mesh.materials[vertex.material].cutout) leaves.hold(vertex.position_m);
    }
    EXPECT_LT(leaves.low.z, 0.3f);
    EXPECT_TRUE(leaves.high.z >= 0.8f && leaves.high.z <= 6.0f) << leaves.high.z;
    EXPECT_LE(model.lods.back().mesh.triangle_count(), 20U);
  });
}

TEST(Trees, LeavesFillMuchOfTheirCardsAndAreNotCutAtTheEdge) {
  for (int shape = 0; shape <= static_cast<int>(trees::LeafShape::blossom); ++shape) {
    for (const bool near : {true, false}) {
      const Texture& picture = *trees::leaf_material({static_cast<trees::LeafShape>(shape), vec3(1)}, near).texture;
      int cut = 0;
      for (int along = 0; along < picture.width; ++along) {
        for (const int edge : {0, picture.width - 1}) {
          cut += picture.rgba[4 * (edge * picture.width + along) + 3] > 0;
          cut += picture.rgba[4 * (along * picture.width + edge) + 3] > 0;
        }
      }
      EXPECT_GT(solid_share(picture), 1.0f / 3) << trees::leaf_shape_names.at(shape);
      EXPECT_LT(cut, 20) << trees::leaf_shape_names.at(shape);
    }
  }
}

}  // namespace
}  // namespace everstreet
