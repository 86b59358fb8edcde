#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

int count_class(const ViewCapture& view, ClassId class_id) {
  return static_cast<int>(std::ranges::count(view.semantic, static_cast<std::uint8_t>(class_id)));
}

dvec3 normal_at(const ViewCapture& view, int place) {
  return dvec3(view.normal[3 * place], view.normal[3 * place + 1], view.normal[3 * place + 2]) / 127.5 - 1.0;
}

dvec3 world_point(const View& camera, const ViewCapture& view, int place) {
  const Lens& lens = camera.lens;
  const int row = place / lens.width;
  const dvec3 ray{(place % lens.width - lens.cx) / lens.fx, (row - lens.cy) / lens.fy, 1.0};
  return camera.world_from_camera * dvec4(ray * (view.depth[place] / 256.0), 1.0);
}

void expect_box(const SeenObject& object, dvec3 low_m, dvec3 high_m) {
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_NEAR(object.center_m[axis], 0.5 * (low_m[axis] + high_m[axis]), 0.002) << "axis " << axis;
    EXPECT_NEAR(object.size_m[axis], high_m[axis] - low_m[axis], 0.002) << "axis " << axis;
  }
}

std::vector<PoseRecord> jumble(std::uint64_t seed, int count) {
  std::vector<PoseRecord> poses;
  for (int index = 0; index < count; ++index) {
    Random random(seed, "jumble", index);
    const auto prop = static_cast<Prop>(random.integer(car_block, half_card));
    const vec3 position_m{random.uniform(4.0f, 40.0f), random.uniform(-20.0f, 20.0f), 0.0f};
    const vec3 scale{random.uniform(0.5f, 1.5f), random.uniform(0.5f, 1.5f), random.uniform(0.5f, 1.5f)};
    PoseRecord& pose =
        poses.emplace_back(placed(prop, random.key() >> 11U, position_m, scale, random.uniform(-3.0f, 3.0f)));
    pose.clip = static_cast<uint>(ClipId::move);
    pose.now.pitch_rad = random.chance(0.5f) ? random.uniform(-0.2f, 0.2f) : 0.0f;
    pose.now.rolled_m = random.uniform(0.0f, 9.0f);
    pose.now.clip_phase = random.uniform();
    pose.now.clip_weight = random.uniform();
  }
  return poses;
}

TEST(Labels, AWallIsInExactlyOneOfTheTwoDepthImagesAndTheSkyInNeither) {
  Studio studio;
  studio.scene.chunks.clear();
  for (const auto& [distance_m, depth, far_depth] :
       {std::tuple(255.0f, 65280, 0), {256.25f, 0, 1025}, {3000.0f, 0, 12000}, {20000.0f, 0, 65535}}) {
    const Picture picture = studio.shoot({placed(wall_block, 1, {distance_m + 0.5f, 0, -9e4f}, {1, 9e4f, 9e4f})});
    const int below = 100 * 160 + 80;
    EXPECT_EQ(picture->depth[below], depth) << distance_m;
    EXPECT_EQ(picture->far_depth[below], far_depth) << distance_m;
    EXPECT_EQ(picture->depth[80] + picture->far_depth[80], 0) << distance_m;
  }
}

TEST(Labels, AWallSquareToTheCameraHasOneDepthAndOneNormal) {
  Studio studio;
  studio.scene.chunks.clear();
  const Picture picture = studio.shoot({placed(wall_block, 1, {10.5f, 0, -20}, {1, 60, 60})});
  EXPECT_EQ(std::ranges::count(picture->depth, 10 * 256), 160 * 120);
  EXPECT_EQ(count_class(picture.views[0], ClassId::building), 160 * 120);
  for (const int place : {0, 159, 160 * 120 - 1}) {
    EXPECT_LT(glm::distance(normal_at(picture.views[0], place), dvec3(0, 0, -1)), 0.01);
  }
}

TEST(Labels, TheRoadIsFlatFromEveryCameraAndOnlySkyAndFarGroundLackDepth) {
  RenderSettings settings = label_settings();
  settings.view_sizes = {{160, 120}, {131, 77}, {160, 120}};
  Studio studio(settings);
  studio.scene.views = {studio_view(), studio_view({131, 77, 90.0, 70.0, 50.3, 44.8}, {3, -2, 2}, {70, -10, 15}),
                        studio_view(studio_lens, {0, 0, 150}, {20, -90, 0})};
  const Picture picture = studio.shoot();
  for (std::size_t index = 0; index < picture.views.size(); ++index) {
    const ViewCapture& view = picture.views[index];
    const View& camera = studio.scene.views[index];
    EXPECT_GT(count_class(view, ClassId::road), 4000);
    EXPECT_EQ(count_class(view, ClassId::road) + count_class(view, ClassId::sky), view.width * view.height);
    for (int place = 0; place < view.width * view.height; ++place) {
      const bool is_sky = view.semantic[place] == static_cast<int>(ClassId::sky);
      ASSERT_FALSE(is_sky && view.depth[place] != 0);
      if (view.depth[place] == 0) continue;
      ASSERT_NEAR(world_point(camera, view, place).z, 0.0, 0.01) << index;
      ASSERT_LT(glm::distance(dmat3(camera.world_from_camera) * normal_at(view, place), dvec3(0, 0, 1)), 0.01);
    }
  }
  // The first row under the horizon is 300 m away, and the next 100 m.
  EXPECT_EQ(picture->depth[60 * 160], 0);
  EXPECT_EQ(picture->semantic[60 * 160], static_cast<int>(ClassId::road));
  EXPECT_NEAR(picture->depth[61 * 160] / 256.0, 100.0, 0.1);
}

TEST(Labels, MarkersReprojectWithTheIntrinsicsGiven) {
  const Lens lens{333, 201, 310.0, 270.0, 150.25, 111.6};
  RenderSettings settings = label_settings();
  settings.view_sizes = {{lens.width, lens.height}};
  Studio studio(settings);
  studio.scene.chunks.clear();
  studio.scene.views = {studio_view(lens, {0, 0, 0}, {0, 0, 21})};
  const std::vector<vec3> centers_m{{10, 0, 0}, {10, 2.9f, -0.4f}, {10, -3.3f, 0.7f}};
  std::vector<PoseRecord> markers;
  markers.reserve(centers_m.size());
  for (const vec3 center_m : centers_m) {
    markers.push_back(placed(wall_block, markers.size() + 1, center_m - vec3(0, 0, 0.7f), {0.001f, 1.4f, 1.4f}));
  }
  const Picture picture = studio.shoot(markers);
  ASSERT_EQ(picture->objects.size(), markers.size());
  for (const SeenObject& object : picture->objects) {
    dvec2 sum{};
    for (int place = 0; place < lens.width * lens.height; ++place) {
      if (picture->instance[place] == object.mask) sum += dvec2(ivec2(place % lens.width, place / lens.width));
    }
    const dvec3 seen = dvec3(centers_m[object.id - 1]) * dmat3(studio.scene.views[0].world_from_camera);
    EXPECT_NEAR(sum.x / object.pixels, lens.cx + lens.fx * seen.x / seen.z, 0.1);
    EXPECT_NEAR(sum.y / object.pixels, lens.cy + lens.fy * seen.y / seen.z, 0.1);
  }
}

void expect_list_matches_pixels(const ViewCapture& view, const View& camera) {
  const std::array classes{ClassId::car, ClassId::building, ClassId::fence,
                           ClassId::car, ClassId::person,   ClassId::tree};
  std::vector<Bounds> boxes(view.objects.size());
  std::vector<int> pixels(view.objects.size());
  for (int place = 0; place < view.width * view.height; ++place) {
    const auto class_id = static_cast<ClassId>(view.semantic[place]);
    const int mask = view.instance[place];
    ASSERT_EQ(mask == 0, class_id == ClassId::sky || class_id == ClassId::road || class_id == ClassId::fence);
    if (mask == 0) continue;
    ASSERT_LE(mask, std::ssize(view.objects));
    const SeenObject& object = view.objects[mask - 1];
    ASSERT_EQ(class_id, classes[object.model]);
    ASSERT_NEAR(glm::length(normal_at(view, place)), 1.0, 0.01);
    const vec3 inside_m =
        vec3(world_point(camera, view, place) - object.center_m) * attitude(object.yaw_rad, 0.0f, 0.0f);
    const vec3 beyond_m = glm::abs(inside_m) - 0.5f * object.size_m;
    ASSERT_LT(std::max({beyond_m.x, beyond_m.y, beyond_m.z}), 0.02f);
    boxes[mask - 1].hold(glm::ivec3(place % view.width, place / view.width, 0));
    ++pixels[mask - 1];
  }
  for (std::size_t index = 0; index < view.objects.size(); ++index) {
    const SeenObject& object = view.objects[index];
    const ivec2 first(boxes[index].low);
    const ivec2 size = ivec2(boxes[index].size()) + 1;
    EXPECT_EQ(object.mask, index + 1);
    EXPECT_EQ(object.pixels, pixels[index]);
    EXPECT_EQ(object.box, (PixelBox{first.x, first.y, size.x, size.y}));
    EXPECT_LE(object.visible_fraction, 1.0f);
  }
}

TEST(Labels, MasksClassesDepthAndTheListAgreeForStillAndMovingObjects) {
  Studio studio;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Chunk chunk = ground_chunk();
    chunk.origin_m = {2, 1, 0};
    chunk.objects = jumble(seed + 100, 25);
    studio.scene.chunks = {std::make_shared<Chunk>(chunk)};
    const std::vector<PoseRecord> agents = jumble(seed, 25);
    const Picture picture = studio.shoot(agents);
    expect_list_matches_pixels(picture.views[0], studio.scene.views[0]);

    std::map<bool, int> by_stillness;
    for (const SeenObject& object : picture->objects) {
      const auto has_id = [&](const PoseRecord& pose) {
        return joined_id(pose.id) == object.id && pose.model == object.model;
      };
      EXPECT_EQ(std::ranges::count_if(agents, has_id) + std::ranges::count_if(chunk.objects, has_id), 1);
      ++by_stillness[std::ranges::any_of(chunk.objects, has_id)];
    }
    EXPECT_EQ(by_stillness.size(), 2);
  }
}

TEST(Labels, OcclusionTellsWholeHalfHiddenAndTruncatedApart) {
  Studio studio;
  // The car's near face is 20 x 15 pixels, and its top is level with the camera.
  const PoseRecord car = placed(car_block, 7, {12, 0, 0});
  const Picture whole = studio.shoot({car});
  ASSERT_EQ(whole->objects.size(), 1);
  EXPECT_EQ(whole->objects[0].box, (PixelBox{70, 60, 20, 15}));
  EXPECT_EQ(whole->objects[0].full_box, whole->objects[0].box);
  EXPECT_EQ(whole->objects[0].visible_fraction, 1.0f);
  EXPECT_FALSE(whole->objects[0].truncated);

  const Picture half = studio.shoot({car, placed(wall_block, 8, {5, 2, 0}, {0.01f, 4, 4})});
  ASSERT_EQ(half->objects.size(), 2);
  EXPECT_EQ(half->objects[0].visible_fraction, 0.5f);
  EXPECT_EQ(half->objects[0].box, (PixelBox{80, 60, 10, 15}));
  EXPECT_EQ(half->objects[0].full_box, (PixelBox{70, 60, 20, 15}));
  EXPECT_FALSE(half->objects[1].has_occlusion);

  const Picture hidden =
      studio.shoot({car, placed(fence_block, 8, {5, 0, 0}, {0.01f, 4, 4}), placed(car_block, 9, {-9, 0, 0})});
  EXPECT_TRUE(hidden->objects.empty());
  ASSERT_EQ(hidden->hidden_objects.size(), 1);
  EXPECT_EQ(hidden->hidden_objects[0].id, 7);
  EXPECT_EQ(hidden->hidden_objects[0].visible_fraction, 0.0f);
  EXPECT_EQ(hidden->hidden_objects[0].full_box, (PixelBox{70, 60, 20, 15}));

  const Picture beside = studio.shoot({placed(car_block, 7, {1.5f, 2, 0})});
  ASSERT_EQ(beside->objects.size(), 1);
  EXPECT_TRUE(beside->objects[0].truncated);
  EXPECT_EQ(beside->objects[0].visible_fraction, 1.0f);
}

TEST(Labels, TheBoxFollowsClipsWheelsSteeringAndTilt) {
  Studio studio;
  const auto seen = [&](const PoseRecord& pose) { return studio.shoot({pose})->objects.at(0); };
  PoseRecord person = placed(signaller, 1, {10, 0, 0});
  person.clip = static_cast<uint>(ClipId::move);
  person.now.clip_phase = 0.5f;
  expect_box(seen(person), {9.9, -0.2, 0}, {10.1, 0.2, 2});
  person.now.clip_weight = 1.0f;
  expect_box(seen(person), {9.9, -0.2, 0}, {10.1, 1.0, 2});
  EXPECT_EQ(seen(person).box[0], 70);

  const double half_diagonal_m = std::sqrt(0.5);
  PoseRecord wagon = placed(cart, 2, {10, 0, 0});
  expect_box(seen(wagon), {8, -1, 0}, {13, 1, 2});
  wagon.now.rolled_m = 0.5f * math::pi / 4;
  expect_box(seen(wagon), {8, -1, 0.5 - half_diagonal_m}, {12.5 + half_diagonal_m, 1, 2});
  wagon.now.rolled_m = 0.0f;
  wagon.now.steer_rad = math::pi / 2;
  expect_box(seen(wagon), {8, -1, 0}, {12.6, 1, 2});

  // The body turns about the axles' height and the wheel stays down. Rolling to the right raises the left side.
  wagon.now.steer_rad = 0.0f;
  wagon.now.roll_rad = 0.1f;
  const double c = std::cos(0.1);
  const double s = std::sin(0.1);
  expect_box(seen(wagon), {8, -c - 1.5 * s, 0}, {13, c - 0.5 * s, 0.5 + 1.5 * c + s});
  wagon.now.roll_rad = 0.0f;
  wagon.now.pitch_rad = 0.1f;
  expect_box(seen(wagon), {10 - 2 * c - 1.5 * s, -1, 0}, {13, 1, 0.5 + 1.5 * c + 2 * s});
}

TEST(Labels, ALimbThatSwingsIntoViewIsNotCulled) {
  Studio studio;
  PoseRecord person = placed(signaller, 1, {5, -4.6f, 0});
  person.clip = static_cast<uint>(ClipId::move);
  person.now.clip_phase = 0.5f;
  EXPECT_TRUE(studio.shoot({person})->objects.empty());
  person.now.clip_weight = 1.0f;
  EXPECT_EQ(studio.shoot({person})->objects.size(), 1);
}

TEST(Labels, ACutoutHasHolesAndIsSeenFromBothSides) {
  Studio studio;
  for (const float yaw_rad : {0.0f, math::pi}) {
    const Picture picture = studio.shoot({placed(half_card, 1, {10, 0, 0}, vec3(1.0f), yaw_rad)});
    ASSERT_EQ(picture->objects.size(), 1);
    EXPECT_EQ(picture->objects[0].box, (PixelBox{70, 65, 20, 10}));
    EXPECT_NEAR(normal_at(picture.views[0], 70 * 160 + 80).z, -1.0, 0.01);
  }
}

TEST(Labels, ACoarserLodTakesOverOnceItsErrorIsAPixel) {
  Studio studio;
  EXPECT_EQ(studio.shoot({placed(two_lods, 1, {25.0f, 0, 0})})->objects.at(0).box[3], 8);
  EXPECT_EQ(studio.shoot({placed(two_lods, 1, {26.0f, 0, 0})})->objects.at(0).box[3], 4);
}

TEST(Labels, ASceneTenThousandKilometresOutHasTheSameLabels) {
  Studio studio;
  const auto shoot_at = [&](dvec3 origin_m) {
    Chunk chunk = ground_chunk();
    chunk.origin_m = origin_m + dvec3(2, 1, 0);
    chunk.objects = jumble(1, 25);
    studio.scene.chunks = {std::make_shared<Chunk>(chunk)};
    studio.scene.origin_m = origin_m;
    studio.scene.views = {studio_view(studio_lens, origin_m + dvec3(0.25, 0.5, 1.5), {5, -2, 1})};
    return studio.shoot(jumble(2, 25));
  };
  const dvec3 far_m{1e7, -1e7, 0};
  const Picture here = shoot_at({});
  const Picture there = shoot_at(far_m);
  EXPECT_TRUE(here.bytes == there.bytes);
  EXPECT_LT(glm::distance(there->objects.at(0).center_m - far_m, here->objects.at(0).center_m), 1e-6);
}

}  // namespace
}  // namespace everstreet::gl
