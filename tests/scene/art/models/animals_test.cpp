// The animals' sizes and gaits.
#include "scene/art/animals/animals.hpp"

#include <gtest/gtest.h>

#include <span>

#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

vec3 posed_on_animal(const Clip& clip, int frame, const Vertex& vertex) {
  const std::size_t first = (frame % clip.frame_count) * (clip.skinning.size() / clip.frame_count);
  const vec4 point(vertex.position_m, 1.0f);
  return glm::mix(clip.skinning[first + vertex.joints[0]] * point, clip.skinning[first + vertex.joints[1]] * point,
                  vertex.second_weight);
}

TEST(Animals, StandOnTheGroundAndAreLongerThanWide) {
  for (const Style& style : animal_styles()) {
    for (int number = 0; number < 100; ++number) {
      const Bounds box = nth_design(style, number).bounds;
      ASSERT_NEAR(box.low.z, 0.0f, 0.005f) << style.name << number;
      ASSERT_GT(box.size().x, 1.5f * box.size().y) << style.name << number;
      ASSERT_LT(box.size().x, style.weight > 0.0f ? 1.7f : 3.3f) << style.name << number;
      ASSERT_LT(box.high.z, style.weight > 0.0f ? 1.0f : 2.6f) << style.name << number;
    }
  }
}

TEST(Animals, InEveryGaitAFootThatIsDownStaysWhereItIs) {
  constexpr float touching_m = 1e-4f;
  for (const Style& style : animal_styles()) {
    const Model model = nth_design(style, 0);
    ASSERT_EQ(model.clips.size(), 4U);
    for (const Clip& clip : std::span(model.clips).subspan(1)) {
      int soles = 0;
      int planted = 0;
      for (const Vertex& vertex : model.lods[0].mesh.vertices) {
        if (vertex.position_m.z > touching_m) continue;
        for (int frame = 0; frame < clip.frame_count; ++frame, ++soles) {
          const vec3 now_m = posed_on_animal(clip, frame, vertex);
          const vec3 next_m = posed_on_animal(clip, frame + 1, vertex);
          EXPECT_GT(now_m.z, -0.02f) << style.name;
          if (std::fabs(now_m.z) > touching_m || std::fabs(next_m.z) > touching_m) continue;
          EXPECT_NEAR(now_m.x - next_m.x, clip.cycle_m / clip.frame_count, 0.01f) << style.name;
          ++planted;
        }
      }
      EXPECT_GT(planted, soles / 6) << style.name;
    }
  }
}

}  // namespace
}  // namespace everstreet
