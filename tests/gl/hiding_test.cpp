// Culling what is hidden.
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "gl/driver/resources.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

/// Walls near by, and small things and the casters of long shadows between and behind them.
std::vector<PoseRecord> yard(Random& random) {
  std::vector<PoseRecord> poses;
  for (int index = 0; index < 64; ++index) {
    const bool is_wall = index < 5;
    const float ahead_m = is_wall ? random.uniform(8.0f, 25.0f) : random.uniform(25.0f, 120.0f);
    const vec3 size_m = is_wall ? vec3(1.0f, random.uniform(3.0f, 12.0f), random.uniform(2.0f, 12.0f))
                                : vec3(1.0f, 1.5f, index % 4 == 0 ? 9.0f : 1.5f);
    poses.push_back(placed(wall_block, index + 1, {ahead_m, ahead_m * random.uniform(-0.8f, 0.8f), 0.0f}, size_m,
                           random.uniform(-1.0f, 1.0f)));
  }
  return poses;
}

TEST(Hiding, DrawsFewerTrianglesAndChangesNoPixel) {
  RenderSettings settings = color_settings(Quality::standard);
  Studio culling(settings);
  settings.culls_hidden = false;
  Studio plain(settings);
  std::array<GLuint, 2> triangles{};
  for (int turn = 0; turn < 30; ++turn) {
    Random random(3, "yard", turn);
    const std::vector<PoseRecord> poses = yard(random);
    FrameScene scene = plain.scene;
    scene.appearance.light.time_h = random.uniform(6.0f, 18.0f);
    scene.views = {
        studio_view(studio_lens, {0, 0, random.uniform(1.0f, 6.0f)},
                    {random.uniform(-20.0f, 20.0f), random.uniform(-10.0f, 10.0f), random.uniform(-30.0f, 30.0f)})};
    const auto shoot = [&](Studio& studio, GLuint& total) {
      studio.scene = scene;
      studio.make_current();
      GLuint query = 0;
      GLuint count = 0;
      glGenQueries(1, &query);
      glBeginQuery(GL_PRIMITIVES_GENERATED, query);
      Picture picture = studio.shoot(poses);
      glEndQuery(GL_PRIMITIVES_GENERATED);
      glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
      glDeleteQueries(1, &query);
      total += count;
      return picture;
    };
    ASSERT_TRUE(shoot(culling, triangles[0]).bytes == shoot(plain, triangles[1]).bytes) << turn;
  }
  EXPECT_LT(triangles[0], 0.9 * triangles[1]);
}

}  // namespace
}  // namespace everstreet::gl
