#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "gl/driver/resources.hpp"
#include "gl/store/range_pool.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

using testing::ElementsAre, testing::HasSubstr, testing::ThrowsMessage;

/// A row of slabs, four vertices each.
std::shared_ptr<const Chunk> slab_chunk(int slabs, double y_m) {
  MeshBuilder builder;
  builder.paint({.albedo = vec3(0.002f * static_cast<float>(slabs % 300)), .label = ClassId::sidewalk});
  for (int slab = 0; slab < slabs; ++slab) {
    const float x_m = 0.1f * static_cast<float>(slab);
    builder.face({{x_m, 0, 0.1f}, {x_m + 0.08f, 0, 0.1f}, {x_m + 0.08f, 1, 0.1f}, {x_m, 1, 0.1f}});
  }
  return std::make_shared<Chunk>(
      Chunk{.origin_m = {2, y_m, 0}, .ground = builder.finish(), .objects = {placed(signaller, slabs, {5, 0, 0})}});
}

TEST(RangePool, RangesNeverOverlapAndComeBack) {
  RangePool pool({10, 100});
  std::vector<Range> held;
  Random random(1, "ranges");
  for (int turn = 0; turn < 2000; ++turn) {
    if (const std::optional<Range> range = pool.take(random.integer(1, 30))) {
      ASSERT_TRUE(range->first >= 10 && range->first + range->count <= 110);
      for (const Range other : held) {
        ASSERT_TRUE(range->first >= other.first + other.count || other.first >= range->first + range->count);
      }
      held.push_back(*range);
    } else {
      std::swap(held[random.integer(0, static_cast<int>(held.size()) - 1)], held.back());
      pool.give_back(held.back());
      held.pop_back();
    }
  }
  for (const Range range : held) pool.give_back(range);
  EXPECT_TRUE(pool.take(100));
}

TEST(Renderer, AFrameIsTheSameWhateverCameBeforeAndObjectCountsStayLevel) {
  Studio studio(color_settings(Quality::standard));
  FrameScene scene = studio.scene;
  scene.chunks.push_back(slab_chunk(200, -2));
  const std::vector<PoseRecord> agents{placed(car_block, 1, {9, 2, 0}), placed(half_card, 2, {6, -1, 0})};
  studio.scene = scene;
  const Picture first = studio.shoot(agents);
  const int objects = count_objects();
  EXPECT_GT(objects, 20);

  // The chunks nearly fill the pool, so it is also broken up and rebuilt along the way.
  studio.scene.chunks = {slab_chunk(10, 0), slab_chunk(10, 0), slab_chunk(10, 0)};
  for (int frame = 0; frame < 40; ++frame) {
    Random random(0, "other frames", frame);
    studio.scene.chunks[frame % 3] = slab_chunk(random.integer(200, 335), frame % 7 - 3);
    studio.scene.time_s = frame;
    studio.scene.appearance.light.time_h = random.uniform(8.0f, 16.0f);
    studio.scene.views = {studio_view(studio_lens, {0, 0, 2}, {random.uniform(-40.0f, 40.0f), 0, 0})};
    studio.shoot({placed(cart, 5, {7, 0, 0}), placed(signaller, 6, {5, 1, 0}), placed(wall_block, 7, {4, -2, 0})});
  }
  studio.scene = scene;
  EXPECT_TRUE(studio.shoot(agents).bytes == first.bytes);
  EXPECT_EQ(count_objects(), objects);
}

TEST(Renderer, EachOfSeveralViewsIsWhatItWouldBeAlone) {
  const std::vector<PoseRecord> agents{placed(car_block, 1, {9, 2, 0}), placed(signaller, 2, {6, -1, 0})};
  RenderSettings settings = color_settings();
  settings.view_sizes.insert(settings.view_sizes.begin(), {{31, 17}, {160, 120}});
  Studio rig(settings);
  rig.scene.views = {studio_view({31, 17, 20, 20, 15, 8}), studio_view(studio_lens, {20, 0, 3}, {180, -5, 0}),
                     studio_view()};
  const Picture together = rig.shoot(agents);
  const Picture alone = Studio(color_settings()).shoot(agents);
  EXPECT_EQ(copied(together.views[2].rgb), copied(alone->rgb));
  EXPECT_EQ(copied(together.views[2].instance), copied(alone->instance));
  EXPECT_NE(copied(together.views[1].depth), copied(alone->depth));
}

TEST(Renderer, HalvedShadingKeepsTheLabelsAndTheEdgesOfAPicture) {
  const auto shoot = [](int height) {
    RenderSettings settings = color_settings(Quality::fast);
    settings.view_sizes = {{401, height}};
    Studio studio(settings);
    studio.scene.views = {studio_view({401, height, 300, 300, 200.3, 199.6})};
    return studio.shoot({placed(car_block, 1, {9, 2, 0}), placed(fence_block, 2, {6, -1, 0})});
  };
  const Picture whole = shoot(399);
  const Picture halved = shoot(401);
  EXPECT_TRUE(std::ranges::equal(whole->semantic, halved->semantic.samples.first(whole->semantic.size())));
  // Only an outline's own pixels may mix the colours of its two sides, and one more at each of the blocks' corners.
  int bleeding = 0;
  for (int at = 402; at < 401 * 398 - 1; ++at) {
    const auto is_alike = [&](int step) { return whole->semantic[at + step] == whole->semantic[at]; };
    if (std::ranges::all_of(std::array{-1, 1, -401, 401}, is_alike))
      bleeding += std::abs(whole->rgb[3 * at + 1] - halved->rgb[3 * at + 1]) > 24 ? 1 : 0;
  }
  EXPECT_LE(bleeding, 12);
  EXPECT_FALSE(std::ranges::equal(whole->rgb, halved->rgb.samples.first(whole->rgb.size())));
}

TEST(Renderer, LeavesNoObjectBehind) {
  const Context context;
  const Catalogue catalogue;
  {
    Renderer renderer(catalogue, ClassTable(), label_settings());
    renderer.draw({.views = {studio_view()}});
    EXPECT_GT(count_objects(), 20);
  }
  EXPECT_EQ(count_objects(), 0);
}

TEST(Renderer, TellsApartMoreThan65535Objects) {
  RenderSettings settings = label_settings();
  settings.outputs = {Output::semantic, Output::instance};
  settings.limits.still_objects = 70'000;
  Studio studio(settings);
  studio.scene.chunks.push_back(
      std::make_shared<Chunk>(Chunk{.objects = std::vector(70'000, placed(wall_block, 2, {-10, 0, 0}))}));
  const Picture picture = studio.shoot({placed(car_block, 7, {10, 0, 0})});
  ASSERT_EQ(picture->objects.size(), 1U);
  EXPECT_EQ(picture->objects[0].id, 7U);
  EXPECT_EQ(picture->objects[0].pixels, std::ranges::count(picture->semantic, static_cast<int>(ClassId::car)));
}

TEST(Limits, GrowByDoublingUpToWhatAFrameCanHold) {
  Limits limits;
  const auto grow = [&] { limits = LimitError(limits, &Limits::seen_objects).grown(); };
  for (const int expected : {8192, 16384, 32768, 65535}) {
    grow();
    EXPECT_EQ(limits.seen_objects, expected);
  }
  EXPECT_THAT(grow, ThrowsMessage<RunError>(HasSubstr("place fewer objects")));
}

TEST(Renderer, AFullBufferNamesItsLimitAndSpoilsNoLaterFrame) {
  RenderSettings settings = label_settings();
  settings.limits.posed_vertices = 100;
  settings.limits.seen_objects = 4;
  settings.limits.silhouette_images = 1;
  Studio studio(settings);
  const auto row_of = [](Prop prop, int count, float x_m) {
    std::vector<PoseRecord> poses(count);
    for (int index = 0; index < count; ++index) poses[index] = placed(prop, index + 1, {x_m, 1.5f * index - 2.0f, 0});
    return poses;
  };
  const auto expect_limit = [&](const std::vector<PoseRecord>& agents, const char* name) {
    EXPECT_THAT([&] { studio.shoot(agents); }, ThrowsMessage<RunError>(HasSubstr(name)));
  };
  expect_limit(row_of(signaller, 3, 10), "100 vertices of people");
  expect_limit(row_of(wall_block, 5, 10), "4 objects in one view");
  expect_limit(row_of(car_block, 3, 1), "1 images' worth");
  expect_limit(row_of(wall_block, 65, 10), "pose_capacity of 64");
  studio.scene.chunks = {slab_chunk(1100, 0)};
  expect_limit({}, "4096 vertices of scenery");
  studio.scene.chunks.assign(9, slab_chunk(1, 0));
  expect_limit({}, "8 pieces of scenery");
  studio.scene.chunks = {std::make_shared<Chunk>(Chunk{.objects = row_of(wall_block, 80, 10)})};
  expect_limit({}, "64 standing objects");

  studio.scene.chunks.clear();
  EXPECT_EQ(studio.shoot(row_of(wall_block, 4, 10))->objects.size(), 4);
}

}  // namespace
}  // namespace everstreet::gl
