#include "scene/art/trees/trees.hpp"

#include <gtest/gtest.h>
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

std::vector<Style> street_trees() {
  std::vector<Style> styles = tree_styles();
  styles.resize(styles.size() - woodland_tree_styles().size());
  return styles;
}

template <class Check>
void for_each_tree(Check check, const std::vector<Style>& styles = street_trees()) {
  for (const Style& style : styles) {
    for (int variant = 0; variant < style.variants; ++variant) {
      SCOPED_TRACE(std::string(style.name) + " " + std::to_string(variant));
      check(nth_design(style, variant));
    }
  }
}

TEST(Trees, LeaveRoomForPeopleAndHouseFronts) {
  for_each_tree([](const Model& model) {
    for (const Lod& lod : model.lods) {
      for (const Vertex& vertex : lod.mesh.vertices) {
        const float reach_m = glm::length(vec2(vertex.position_m));
        const float height_m = vertex.position_m.z;
        ASSERT_LE(reach_m, height_m < 0.6f ? 0.25f : height_m < 2.89f ? 0.4f : 3.21f) << "at " << height_m << " m";
        ASSERT_NEAR(glm::length(vertex.normal), 1.0f, 1e-3f);
      }
    }
  });
}

TEST(Trees, KeepTheirSizeAsTheyLoseTriangles) {
  for_each_tree([](const Model& model) {
    const std::array<std::size_t, 4> budgets{2600, 750, 170, 24};
    ASSERT_EQ(model.lods.size(), budgets.size());
    const Bounds finest = model.lods[0].mesh.bounds();
    EXPECT_TRUE(finest.high.z >= 6 && finest.high.z <= 12) << finest.high.z;
    for (std::size_t level = 0; level < budgets.size(); ++level) {
      const Mesh& mesh = model.lods[level].mesh;
      EXPECT_LE(mesh.triangle_count(), budgets[level]);
      EXPECT_LE(mesh.bounds().low.z, 0.0f);
      for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(mesh.bounds().size()[axis] / finest.size()[axis], 1.0f, 0.25f);
    }
  });
}

TEST(WoodlandTrees, HaveClearTrunksAndCostNextToNothingFromAfar) {
  for (const Style& style : woodland_tree_styles()) {
    const float clear_m = style.name == "oak" ? 4.49f : 2.89f;
    for_each_tree(
        [&](const Model& model) {
          EXPECT_LE(model.lods.front().mesh.triangle_count(), 3200U);
          EXPECT_LE(model.lods.back().mesh.triangle_count(), 20U);
          const vec3 size_m = model.lods[0].mesh.bounds().size();
          for (const Lod& lod : model.lods) {
            for (int axis = 0; axis < 3; ++axis)
              EXPECT_NEAR(lod.mesh.bounds().size()[axis] / size_m[axis], 1.0f, 0.25f);
            for (const Vertex& vertex : lod.mesh.vertices) {
              ASSERT_TRUE(vertex.position_m.z > clear_m || glm::length(vec2(vertex.position_m)) < 0.7f);
            }
          }
        },
        {style});
  }
}

TEST(Shrubs, AreLeafyDownToTheGround) {
  for_each_tree(
      [](const Model& model) {
        const Mesh& mesh = model.lods[0].mesh;
        Bounds leaves;
        for (const Vertex& vertex : mesh.vertices) {
          if (mesh.materials[vertex.material].cutout) leaves.hold(vertex.position_m);
        }
        EXPECT_LT(leaves.low.z, 0.1f);
        EXPECT_TRUE(leaves.high.z >= 1.5f && leaves.high.z <= 3.0f) << leaves.high.z;
        EXPECT_LE(model.lods.back().mesh.triangle_count(), 20U);
      },
      shrub_styles());
}

TEST(Trees, LeavesFillMuchOfTheirCardsAndAreNotCutAtTheEdge) {
  for (const Style& style : tree_styles()) {
    for (const Lod& lod : nth_design(style, 0).lods) {
      const Texture& picture = *lod.mesh.materials.back().texture;
      int solid = 0;
      int cut = 0;
      for (int row = 0; row < picture.height; ++row) {
        for (int column = 0; column < picture.width; ++column) {
          if (picture.rgba[4 * (row * picture.width + column) + 3] == 0) continue;
          ++solid;
          cut += row == 0 || column == 0 || row == picture.height - 1 || column == picture.width - 1;
        }
      }
      EXPECT_GT(solid, picture.width * picture.height / 3) << style.name;
      EXPECT_LT(cut, 20) << style.name;
    }
  }
}

}  // namespace
}  // namespace everstreet
