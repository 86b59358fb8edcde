// The shadows that are kept from frame to frame.
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "gl/driver/resources.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl::kept {
namespace {

constexpr double block_m = 25.0;

/// Houses, cutout trees and small things, on a ground of its own.
std::shared_ptr<const Chunk> block(int place, int version) {
  Random random(version, "block", place);
  Chunk chunk{.origin_m = {block_m * place, 0.0, 0.0}};
  for (int index = 0; index < 7; ++index) {
    const Prop prop = std::array{wall_block, half_card, two_lods}.at(index % 3);
    const vec3 at_m{random.uniform(0.0f, 25.0f), (index % 2 == 0 ? 1.0f : -1.0f) * random.uniform(4.0f, 30.0f), 0.0f};
    const vec3 size{random.uniform(0.5f, 5.0f), random.uniform(0.5f, 3.0f), random.uniform(0.5f, 12.0f)};
    PoseRecord& pose = chunk.objects.emplace_back(
        placed(prop, 2 + 2 * (10 * (place + 9) + index), at_m, size, random.uniform(-3.0f, 3.0f)));
    pose.now.slope = pose.next.slope = {random.uniform(-0.1f, 0.1f), 0.0f};
  }
  return std::make_shared<Chunk>(std::move(chunk));
}

Picture shoot_counting(Studio& studio, const FrameScene& scene, GLuint& triangles) {
  studio.scene = scene;
  studio.make_current();
  GLuint query = 0;
  GLuint count = 0;
  glGenQueries(1, &query);
  glBeginQuery(GL_PRIMITIVES_GENERATED, query);
  Picture picture = studio.shoot({placed(car_block, 1, {12, 3, 0})});
  glEndQuery(GL_PRIMITIVES_GENERATED);
  glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
  glDeleteQueries(1, &query);
  triangles += count;
  return picture;
}

TEST(StillShadows, ADriveDrawsFewerOfThemAndGivesThePixelsOfFramesDrawnAlone) {
  Studio driving(color_settings());
  Studio alone(color_settings());
  const std::shared_ptr<const Chunk> ground = alone.scene.chunks[0];
  std::array<GLuint, 2> triangles{};
  for (int drive = 0; drive < 3; ++drive) {
    Random random(5, "drive", drive);
    FrameScene scene = alone.scene;
    scene.appearance.light.time_h = random.uniform(6.0f, 18.0f);
    scene.chunks = {ground};
    for (int place = -3; place < 4; ++place) scene.chunks.push_back(block(place, drive));
    for (int frame = 0; frame < 40; ++frame) {
      const dvec3 eye_m(-60.0 + 2.1 * frame, random.uniform(-0.5f, 0.5f), 2.0);
      scene.origin_m = {16.0 * std::round(eye_m.x / 16.0), 0.0, 0.0};
      scene.views = {studio_view(studio_lens, eye_m, {3.0 * frame * (drive - 1), -10.0, 0.0})};
      if (frame % 9 == 8) scene.chunks.at(2 + frame / 9) = block(frame / 9 - 2, 100 + frame);
      if (frame == 30) scene.appearance.light.time_h += 0.01;

      // Under another sun nothing can be kept.
      alone.scene = scene;
      alone.scene.appearance.light.time_h = 12.345;
      alone.shoot();
      ASSERT_TRUE(shoot_counting(driving, scene, triangles[0]).bytes ==
                  shoot_counting(alone, scene, triangles[1]).bytes)
          << "drive " << drive << ", frame " << frame;
    }
  }
  EXPECT_LT(triangles[0], 0.85 * triangles[1]);
}

TEST(StillShadows, FallWhereTheSameThingsCastThemAsAgents) {
  Studio studio(color_settings(Quality::standard));
  studio.scene.appearance.light.time_h = 9.0;
  studio.scene.views = {studio_view(studio_lens, {-10, 0, 8}, {0, -25, 0})};
  const std::vector<std::uint8_t> bare = copied(studio.shoot()->rgb);
  // More than any fixed number of draws that a driver might stop at.
  Chunk posts;
  for (int index = 0; index < 60; ++index)
    posts.objects.push_back(
        placed(wall_block, 2 + 2 * index, {4 * (index / 6), 5 * (index % 6) - 12, 0}, {1, 1, 3}, 0.4f));
  const std::vector<std::uint8_t> moving = copied(studio.shoot(posts.objects)->rgb);
  studio.scene.chunks.push_back(std::make_shared<Chunk>(posts));
  const std::vector<std::uint8_t> still = copied(studio.shoot()->rgb);
  int changed = 0;
  int unlike = 0;
  for (std::size_t index = 0; index < bare.size(); ++index) {
    changed += std::abs(moving[index] - bare[index]) > 20 ? 1 : 0;
    unlike += std::abs(moving[index] - still[index]) > 20 ? 1 : 0;
  }
  EXPECT_GT(changed, 5000);
  EXPECT_LT(unlike, 30);
}

}  // namespace
}  // namespace everstreet::gl::kept
