// The designs of signs, signal heads and their posts.
#include "scene/art/signs/signs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "scene/art/signs/drawing.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

/// About 1,000 designs in all, and every style in every region.
template <class Check>
void for_each_signage_design(const std::vector<Style>& styles, Check check) {
  for (const Style& style : styles) {
    for (int number = 0; number <= 1000 / std::ssize(styles); ++number) {
      Brief brief = nth_brief(style, number);
      brief.locality.region = static_cast<WorldRegion>(number % region_names.size());
      SCOPED_TRACE(std::string(style.name) + " " + std::to_string(number));
      const Model model = build_design(style, brief);
      ASSERT_GE(model.lods.size(), 2U);
      EXPECT_LE(model.lods.back().mesh.triangle_count(), 80U);
      check(style, brief, model);
    }
  }
}

Bounds lit_bounds(const Mesh& mesh, Lamp lamp) {
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) {
    if (mesh.materials[vertex.material].lamp == lamp) bounds.hold(vertex.position_m);
  }
  return bounds;
}

TEST(Signs, KeepClearOfHeadsAndOfTheRoadAndAreAllDifferent) {
  std::set<std::uint64_t> designs;
  for_each_signage_design(sign_styles(), [&](const Style& style, const Brief& /*brief*/, const Model& model) {
    const bool is_overhead = style.name == "lane_direction";
    EXPECT_GT(model.bounds.low.z, is_overhead ? -1.25f : -0.45f);
    EXPECT_LT(std::max(model.bounds.high.y, -model.bounds.low.y), is_overhead ? 1.75f : 0.5f);
    EXPECT_LE(model.lods.front().mesh.triangle_count(), 1600U);
    EXPECT_TRUE(designs.insert(model.design).second);
  });
}

TEST(Signs, TheFirstVariantOfOneWithASidePointsLeft) {
  for (const int variant : {0, 1}) {
    const Ranges ranges("signs", "turn_only", {.variant = variant});
    const Silhouette arrow = draw({"ink white;" + ranges.word("face")}, ranges).front().figure;
    // The shaft's foot is the lowest part, and lies away from the head.
    const vec2 foot = std::ranges::min(arrow.front(), {}, &vec2::y);
    EXPECT_EQ(foot.x > 0.0f, variant == 0);
  }
}

TEST(SignalHeads, HaveRedAboveOrToTheRightOfGreen) {
  for_each_signage_design(signal_head_styles(), [](const Style& style, const Brief& brief, const Model& model) {
    const bool lies_down =
        style.name == "horizontal" || (style.name == "arrow" && brief.locality.region == WorldRegion::japan);
    const int axis = lies_down ? 1 : 2;
    for (const Lod& lod : model.lods) {
      const Bounds red = lit_bounds(lod.mesh, Lamp::signal_red);
      const Bounds amber = lit_bounds(lod.mesh, Lamp::signal_amber);
      const Bounds green = lit_bounds(lod.mesh, Lamp::signal_green);
      EXPECT_GT(lod.mesh.bounds().low.z, -0.65f);
      EXPECT_GT(green.size().z, style.name == "walker" || style.name == "arrow" ? 0.12f : 0.18f);
      if (style.name == "walker") {
        EXPECT_LT(amber.size().z, 0.0f);
        EXPECT_NEAR(red.center().z - green.center().z, 0.3f, 0.1f);
        continue;
      }
      EXPECT_NEAR(red.center()[axis] - amber.center()[axis], 0.3f, 0.1f);
      EXPECT_NEAR(amber.center()[axis] - green.center()[axis], 0.3f, 0.1f);
    }
  });
}

TEST(Posts, CarryTheirLoadsAbovePeopleAndTrafficAndReachToTheRoadsSide) {
  for_each_signage_design(post_styles(), [](const Style& style, const Brief& brief, const Model& model) {
    ASSERT_EQ(model.mounts_m.empty(), style.name == "marker_post");
    // How far the load reaches below its mount. People need 2.1 m, and vehicles 4.5 m.
    const float reach_m = style.name == "sign_post" ? 0.45f : style.name == "crossing_post" ? 0.35f : 0.65f;
    for (const vec3 mount_m : model.mounts_m) {
      EXPECT_GT(mount_m.z - reach_m, std::fabs(mount_m.y) > 0.5f ? 4.5f : 2.1f);
      EXPECT_LT(mount_m.z, model.bounds.high.z);
    }
    if (!style.name.ends_with("mast")) return;
    EXPECT_EQ(model.mounts_m.back().y, (brief.variant < 4 ? -1.0f : 1.0f) * mast_arms_m.at(brief.variant % 4));
  });
}

}  // namespace
}  // namespace everstreet
