// Street furniture: the sizes that the street counts on, and meshes that draw cleanly.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "scene/art/furniture/furniture.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

template <class Check>
void for_each_variant(const std::vector<Style>& styles, Check check) {
  ASSERT_FALSE(styles.empty());
  for (const Style& style : styles) {
    for (int variant = 0; variant < style.variants; ++variant) {
      SCOPED_TRACE(std::string(style.name) + " " + std::to_string(variant));
      check(style, nth_design(style, variant));
    }
  }
}

/// A thousand designs of the styles together, in every region, place and season.
template <class Check>
void for_many_designs(const std::vector<Style>& styles, Check check) {
  for (int number = 0; number < 1000 && !testing::Test::HasFailure(); ++number) {
    const Style& style = styles[number % styles.size()];
    SCOPED_TRACE(std::string(style.name) + " " + std::to_string(number));
    check(style, nth_design(style, number));
  }
}

template <class Chosen>
Bounds bounds_where(const Mesh& mesh, Chosen chosen) {
  Bounds bounds;
  for (const std::uint32_t index : mesh.indices) {
    if (chosen(mesh.vertices[index])) bounds.hold(mesh.vertices[index].position_m);
  }
  return bounds;
}

/// Inside out, with a negative size, if the mesh has no such lamp.
TEST(Furniture, KeepsItsSizeWithDistanceAndStaysWithinTheTriangleBudget) {
  for_each_variant(furniture_styles(), [](const Style& style, const Model& model) {
    ASSERT_GE(model.lods.size(), 2U);
    const vec3 size_m = model.lods[0].mesh.bounds().size();
    for (std::size_t lod = 1; lod < model.lods.size(); ++lod) {
      const Lod& coarser = model.lods[lod];
      // Each end may move by the stated error.
      EXPECT_NEAR(coarser.mesh.bounds().size().z, size_m.z, 2.0f * coarser.error_m);
      EXPECT_NEAR(coarser.mesh.bounds().size().x, size_m.x, 2.0f * coarser.error_m);
    }
    EXPECT_LE(model.lods.front().mesh.triangle_count(), 7000U);
    EXPECT_LE(model.lods.back().mesh.triangle_count(), style.name == "pylon" ? 300U : 80U);
  });
}

TEST(Furniture, LampsFencesAndClutterKeepTheirHeightAndAreCheapFromAfar) {
  for (const auto styles :
       {streetlamp_styles, fence_styles, clutter_styles, local_clutter_styles, yard_clutter_styles}) {
    for_many_designs(styles(), [](const Style&, const Model& model) {
      for (const Lod& lod : model.lods)
        EXPECT_NEAR(lod.mesh.bounds().size().z, model.lods[0].mesh.bounds().size().z, 2.0f * lod.error_m);
      EXPECT_LE(model.lods.back().mesh.triangle_count(), 80U);
    });
  }
}

TEST(Furniture, ClutterStandsWithinTheStripAlongTheKerb) {
  const auto check = [](const Style&, const Model& model) {
    for (const Lod& lod : model.lods) {
      const Bounds bounds = lod.mesh.bounds();
      EXPECT_LE(std::max(bounds.high.x, -bounds.low.x), 0.475f);
      EXPECT_LE(std::max(bounds.high.y, -bounds.low.y), 2.0f);
      EXPECT_NEAR(bounds.low.z, 0.0f, 0.02f);
    }
  };
  for_many_designs(clutter_styles(), check);
  for_many_designs(local_clutter_styles(), check);
}

TEST(Furniture, FenceSectionsAreTwoMetresLongAndThin) {
  for_many_designs(fence_styles(), [](const Style&, const Model& model) {
    for (const Lod& lod : model.lods) {
      const Bounds bounds = lod.mesh.bounds();
      EXPECT_FLOAT_EQ(bounds.low.y, -1.0f);
      EXPECT_FLOAT_EQ(bounds.high.y, 1.0f);
      EXPECT_LE(bounds.size().x, 0.6f);
    }
  });
}

TEST(Furniture, StreetlampsShineFromTheirLenses) {
  for_many_designs(streetlamp_styles(), [](const Style& style, const Model& model) {
    ASSERT_EQ(model.lights.size(), style.name == "motorway" ? 2U : 1U);
    for (const Lod& lod : model.lods) {
      for (const LightSource& light : model.lights) {
        const Bounds lens = bounds_where(lod.mesh, [&](const Vertex& vertex) {
          return lod.mesh.materials[vertex.material].lamp == Lamp::street &&
                 vertex.position_m.x * light.position_m.x >= 0.0f;
        });
        EXPECT_LT(glm::distance(lens.center(), light.position_m), 0.2f);
      }
    }
  });
}

TEST(Furniture, WiresHangClearOfLorriesFromTheSameMountsOnEveryPole) {
  for_many_designs(overhead_line_styles(), [](const Style& style, const Model& model) {
    EXPECT_GE(model.mounts_m.size(), 3U);
    EXPECT_TRUE(style.name == "pylon" || model.mounts_m == nth_design(style, 0).mounts_m);
    for (const vec3 mount_m : model.mounts_m) {
      EXPECT_GT(mount_m.z, 5.5f);
      const Bounds near = bounds_where(
          model.lods[0].mesh, [&](const Vertex& vertex) { return glm::distance(vertex.position_m, mount_m) < 0.35f; });
      EXPECT_GE(near.size().x, 0.0f) << "nothing carries the wire at " << mount_m.z << " m";
    }
  });
}

}  // namespace
}  // namespace everstreet
