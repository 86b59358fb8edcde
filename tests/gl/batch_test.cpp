#include "gl/plan/batch.hpp"

#include <gtest/gtest.h>

#include "gl/store/prepared_scene.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

constexpr DriverTraits large_gpu{false, std::size_t{1} << 31U};
constexpr DriverTraits software{true, std::size_t{1} << 27U};

std::pair<int, int> views_and_frames(std::vector<ivec2> sizes, const DriverTraits& driver, int asked = 0) {
  const Batch batch =
      choose_batch({.view_sizes = std::move(sizes), .batch = asked, .batches_frames = true}, 1U << 20U, driver);
  EXPECT_EQ(batch.is_wide, !driver.is_software || batch.views > 1);
  return {batch.views, batch.frames};
}

TEST(Batch, AGpuGetsAboutTwoMillionPixelsAndSoftwareOneView) {
  EXPECT_EQ(views_and_frames({{128, 128}}, large_gpu), std::pair(16, 16));
  EXPECT_EQ(views_and_frames({{960, 540}}, large_gpu), std::pair(4, 4));
  EXPECT_EQ(views_and_frames({{3840, 2160}}, large_gpu), std::pair(1, 1));
  EXPECT_EQ(views_and_frames(std::vector(6, ivec2(128)), large_gpu), std::pair(12, 2));
  EXPECT_EQ(views_and_frames(std::vector(6, ivec2(960, 540)), large_gpu), std::pair(4, 1));
  EXPECT_EQ(views_and_frames({{128, 128}}, software), std::pair(1, 1));
}

TEST(Batch, IsNoLargerThanTheDriversBuffersAllow) {
  // A view's posed vertices take 16 MiB of the 128.
  EXPECT_EQ(views_and_frames({{128, 128}}, software, 16), std::pair(8, 8));
}

TEST(Batch, TakesAFrameOnlyWhileItsEffectsMatchAndItsGroundFits) {
  const Context context;
  const Catalogue catalogue;
  RenderSettings settings = label_settings();
  settings.batch = 3;
  settings.batches_frames = true;
  settings.limits.chunk_vertices = 8;
  Renderer renderer(catalogue, ClassTable(), settings);
  const auto scene_of = [](const Appearance& appearance) {
    return FrameScene{
        .appearance = appearance, .chunks = {std::make_shared<Chunk>(ground_chunk())}, .views = {studio_view()}};
  };
  ScenePreparer preparer;
  const auto add = [&](const FrameScene& scene, int frame) {
    PreparedScene prepared;
    preparer.prepare(scene, prepared);
    return renderer.add(scene, prepared, frame);
  };
  const FrameScene noon = scene_of({});
  ASSERT_TRUE(add(noon, 0));
  EXPECT_FALSE(add(scene_of({.light = {.time_h = 0.0}}), 1));
  ASSERT_TRUE(add(scene_of({.light = {.time_h = 10.0}}), 1));
  EXPECT_FALSE(add(scene_of({}), 2));
  ASSERT_TRUE(add(noon, 2));
  EXPECT_FALSE(add(noon, 3));
  renderer.draw_added();
  const std::vector<std::byte> last = renderer.read_packed(2);
  EXPECT_EQ(renderer.unpack(last, {})[0].semantic.samples.back(), static_cast<int>(ClassId::road));
  EXPECT_TRUE(renderer.read_packed(0) == last);
  EXPECT_TRUE(renderer.read_packed(1) == last);
}

}  // namespace
}  // namespace everstreet::gl
