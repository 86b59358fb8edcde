#include "scene/art/people/people.hpp"

#include <gtest/gtest.h>

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace {

const Clip& moving(const Model& model) { return model.clips[static_cast<int>(ClipId::move)]; }

Bounds posed_bounds(const Mesh& mesh, const Clip& clip, int frame) {
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) bounds.hold(skinned_position(clip, frame, vertex));
  return bounds;
}

/// The posed vertices that belong mostly to a joint.
Bounds part_bounds(const Model& model, const Clip& clip, int frame, Joint joint) {
  Bounds bounds;
  for (const Vertex& vertex : model.lods[0].mesh.vertices) {
    if (vertex.joints[vertex.second_weight > 0.5f ? 1 : 0] == static_cast<int>(joint)) {
      bounds.hold(skinned_position(clip, frame, vertex));
    }
  }
  return bounds;
}

float distance_to(const Bounds& bounds, vec3 point) {
  return glm::distance(point, glm::clamp(point, bounds.low, bounds.high));
}

TEST(People, AreAsTallAsTheirAgeSuggestsAndKeepToTheirTriangleBudgets) {
  const Catalogue catalogue(person_styles());
  for (const Model& model : catalogue.models()) {
    const bool child = model.style == "girl" || model.style == "boy";
    EXPECT_GT(model.bounds.high.z, child ? 1.1f : 1.5f) << model.style;
    EXPECT_LT(model.bounds.high.z, child ? 1.55f : 1.95f) << model.style;
    constexpr std::array<std::size_t, 4> budgets{3600, 1100, 300, 70};
    ASSERT_EQ(model.lods.size(), budgets.size());
    for (std::size_t lod = 0; lod < budgets.size(); ++lod) {
      EXPECT_LE(model.lods[lod].mesh.triangle_count(), budgets[lod]) << model.style;
      EXPECT_NEAR(model.lods[lod].mesh.bounds().high.z, model.bounds.high.z, 0.06f) << model.style;
    }
  }
}

TEST(People, AlwaysTouchTheGroundAndStayWithinTheSpaceOfAWalker) {
  const Catalogue catalogue(person_styles());
  for (const Model& model : catalogue.models()) {
    for (const Clip& clip : model.clips) {
      for (int frame = 0; frame < clip.frame_count; ++frame) {
        const Bounds bounds = posed_bounds(model.lods[0].mesh, clip, frame);
        ASSERT_NEAR(bounds.low.z, 0.0f, 0.005f) << model.style << " frame " << frame;
        ASSERT_LT(std::max(bounds.high.x, -bounds.low.x), 0.6f) << model.style;
        ASSERT_LT(std::max(bounds.high.y, -bounds.low.y), 0.36f) << model.style;
      }
    }
  }
}

TEST(People, SlideAPlantedFootLessThanTwoCentimetresAStep) {
  const Catalogue catalogue(person_styles());
  for (const Model& model : catalogue.models()) {
    const Clip& clip = moving(model);
    const vec3 advance_m(clip.cycle_m / clip.frame_count, 0.0f, 0.0f);
    int planted_frames = 0;
    for (const Vertex& vertex : model.lods[0].mesh.vertices) {
      if (vertex.position_m.z > 0.001f) continue;
      float slide_m = 0.0f;
      for (int frame = 0; frame < clip.frame_count; ++frame) {
        const vec3 from_m = skinned_position(clip, frame, vertex);
        const vec3 to_m = skinned_position(clip, (frame + 1) % clip.frame_count, vertex) + advance_m;
        if (std::max(from_m.z, to_m.z) > 0.003f) continue;
        slide_m += glm::distance(from_m, to_m);
        ++planted_frames;
      }
      ASSERT_LT(slide_m, 0.02f) << model.style;
    }
    EXPECT_GT(planted_frames, clip.frame_count);
  }
}

TEST(Riders, HoldTheGripsAndTreadThePedalsOfEveryBicycleAsItRolls) {
  const Catalogue bicycles(bicycle_styles());
  const Catalogue riders(rider_styles());
  for (const Model& bicycle : bicycles.models()) {
    EXPECT_LE(bicycle.bounds.size().y, 0.62f);
    // The pedals are the widest parts of the chainset, and the grips the widest above the wheels.
    vec3 left_pedal_m(0.0f);
    vec3 left_grip_m(0.0f);
    for (const Vertex& vertex : bicycle.lods[0].mesh.vertices) {
      if (vertex.joints[0] == bicycle.wheels.size() && vertex.position_m.y > left_pedal_m.y)
        left_pedal_m = vertex.position_m;
      if (vertex.position_m.z > 0.97f && vertex.position_m.x < 0.45f && vertex.position_m.y > left_grip_m.y)
        left_grip_m = vertex.position_m;
    }
    const Wheel& chainset = bicycle.wheels.back();
    for (const Model& rider : riders.models()) {
      if (is_motorcyclist(rider.style)) continue;
      const Clip& clip = moving(rider);
      for (int frame = 0; frame < clip.frame_count; frame += 3) {
        const float rolled_m = clip.cycle_m * frame / clip.frame_count;
        const vec3 pedal_m = chainset.center_m + rotation<float>({0, 1, 0}, rolled_m / chainset.radius_m) *
                                                     (left_pedal_m - chainset.center_m);
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::left_toe), pedal_m), 0.04f) << frame;
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::left_wrist), left_grip_m), 0.02f) << frame;
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::pelvis), cycling::saddle_m), 0.02f) << frame;
      }
    }
  }
}

TEST(Riders, PutAFootOnTheGroundOnlyWhenStopped) {
  const Catalogue riders(rider_styles());
  for (const Model& rider : riders.models()) {
    const Clip& stopped = rider.clips[static_cast<int>(ClipId::stand)];
    for (int frame = 0; frame < stopped.frame_count; ++frame) {
      ASSERT_NEAR(posed_bounds(rider.lods[0].mesh, stopped, frame).low.z, 0.0f, 0.005f);
      ASSERT_GT(posed_bounds(rider.lods[0].mesh, moving(rider), frame).low.z, 0.05f);
    }
  }
}

}  // namespace
}  // namespace everstreet
