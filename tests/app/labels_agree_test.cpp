// Checks a real run's labels against each other and against known geometry, from the written files alone.
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/matrix.hpp>

#include "capture/dataset/dataset.hpp"
#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

// The second camera is odd in every way that one can be.
constexpr std::string_view two_cameras = R"(
fps: 2
quality: fast
outputs: [semantic, instance, depth, normal]
cameras:
  - {name: front, width: 240, height: 136}
  - {name: odd, width: 201, height: 151, intrinsics: [140, 120, 90.25, 80.5], position_m: [0, 0.6, 2],
     rotation_deg: [-15, -6, 4]}
stages: [{frames: 3, objects: {car: {count: [2, 2], parked: [2, 3]}, person: {count: [4, 6]}}}]
)";

struct WrittenView {
  Meta meta;
  Image<std::uint8_t> semantic;
  Image<std::uint16_t> instance;
  Image<std::uint16_t> depth;
  Image<std::uint8_t> normal;

  WrittenView(const Dataset& dataset, const ViewAddress& view)
      : meta(dataset.meta(view)),
        semantic(dataset.image<std::uint8_t>(view, Output::semantic)),
        instance(dataset.image<std::uint16_t>(view, Output::instance)),
        depth(dataset.image<std::uint16_t>(view, Output::depth)),
        normal(dataset.image<std::uint8_t>(view, Output::normal)) {}

  /// Calls `visit(column, row)` for the pixels that have a depth.
  template <typename Visit>
  void for_each_point(Visit visit) const {
    for (int pixel = 0; pixel < std::ssize(depth.samples); ++pixel) {
      if (depth.samples[pixel] != 0) visit(pixel % depth.width, pixel / depth.width);
    }
  }

  [[nodiscard]] ClassId class_at(int column, int row) const { return static_cast<ClassId>(semantic.at(column, row)); }

  [[nodiscard]] dvec3 point_m(int column, int row) const {
    const Lens& lens = meta.view.lens;
    const dvec3 ray((column - lens.cx) / lens.fx, (row - lens.cy) / lens.fy, 1.0);
    return meta.view.world_from_camera * dvec4(ray * (depth.at(column, row) / 256.0), 1.0);
  }

  [[nodiscard]] dvec3 world_normal(int column, int row) const {
    const dvec3 stored(normal.at(column, row, 0), normal.at(column, row, 1), normal.at(column, row, 2));
    return dmat3(meta.view.world_from_camera) * (stored / 127.5 - 1.0);
  }

  [[nodiscard]] const StoredObject* object_at(int column, int row) const {
    const auto found = std::ranges::find(meta.objects, instance.at(column, row), &StoredObject::mask);
    return found == meta.objects.end() ? nullptr : &*found;
  }
};

void expect_list_matches_masks(const WrittenView& view, const std::vector<ClassInfo>& classes) {
  std::map<int, std::pair<Bounds, int>> masks;
  for (int row = 0; row < view.instance.height; ++row) {
    for (int column = 0; column < view.instance.width; ++column) {
      const ClassId class_id = view.class_at(column, row);
      const StoredObject* object = view.object_at(column, row);
      ASSERT_NE(class_id, ClassId::unlabelled);
      ASSERT_EQ(object != nullptr, classes.at(static_cast<int>(class_id)).has_instances);
      ASSERT_EQ(object != nullptr, view.instance.at(column, row) != 0);
      ASSERT_TRUE(class_id != ClassId::sky || view.depth.at(column, row) == 0);
      if (object == nullptr) continue;
      ASSERT_EQ(object->class_id, class_id);
      masks[object->mask].first.hold(vec3(column, row, 0));
      ++masks[object->mask].second;
    }
  }
  ASSERT_EQ(masks.size(), view.meta.objects.size());
  for (const StoredObject& object : view.meta.objects) {
    const auto& [bounds, pixels] = masks[object.mask];
    const ivec2 first(bounds.low);
    const ivec2 extent(bounds.size() + 1.0f);
    EXPECT_EQ(object.pixels, pixels);
    EXPECT_EQ(object.box, (PixelBox{first.x, first.y, extent.x, extent.y}));
  }
}

/// The road is the plane z = 0, and an object's points lie in its 3D box.
void expect_points_lie_where_they_should(const WrittenView& view) {
  int road = 0;
  int level_road = 0;
  double farthest_outside_m = 0.0;
  view.for_each_point([&](int column, int row) {
    const dvec3 point_m = view.point_m(column, row);
    const dvec3 normal = view.world_normal(column, row);
    ASSERT_NEAR(glm::length(normal), 1.0, 0.01);
    if (view.class_at(column, row) == ClassId::road) {
      ++road;
      level_road += std::abs(point_m.z) < 0.01 && normal.z > 0.99 ? 1 : 0;
    }
    if (const StoredObject* object = view.object_at(column, row)) {
      const dvec3 in_box_m = rotation<double>({0, 0, -1}, object->yaw_rad) * (point_m - object->center_m);
      const dvec3 outside_m = glm::abs(in_box_m) - 0.5 * dvec3(object->size_m);
      farthest_outside_m = std::max({farthest_outside_m, outside_m.x, outside_m.y, outside_m.z});
    }
  });
  EXPECT_GT(road, 3000);
  EXPECT_GT(level_road, 0.99 * road);
  EXPECT_LT(farthest_outside_m, 0.05);
}

/// Of the points of objects in one view that land on a surface at their own depth in the other, the share that find
/// their own id there, and how many land so.
std::pair<double, int> share_with_the_same_id(const WrittenView& from, const WrittenView& to) {
  const dmat4 camera_from_world = glm::inverse(to.meta.view.world_from_camera);
  const Lens& lens = to.meta.view.lens;
  int landed = 0;
  int same = 0;
  from.for_each_point([&](int column, int row) {
    const StoredObject* object = from.object_at(column, row);
    const dvec3 point(camera_from_world * dvec4(from.point_m(column, row), 1.0));
    if (object == nullptr || point.z < 0.5) return;
    const ivec2 pixel(glm::round(dvec2(lens.fx * point.x / point.z + lens.cx, lens.fy * point.y / point.z + lens.cy)));
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= lens.width || pixel.y >= lens.height) return;
    if (std::abs(to.depth.at(pixel.x, pixel.y) / 256.0 - point.z) > 0.01 * point.z) return;
    const StoredObject* found = to.object_at(pixel.x, pixel.y);
    ++landed;
    same += found != nullptr && found->id == object->id ? 1 : 0;
  });
  return {static_cast<double>(same) / landed, landed};
}

TEST(WrittenLabels, MasksListsDepthNormalsAndPosesAgreeInTwoCameras) {
  const ScratchFolder folder;
  write_file(folder / "rig.yaml", two_cameras);
  const Outcome outcome = run_program({"generate", folder / "rig.yaml", "--out", folder / "out"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Dataset dataset(folder / "out");
  for (int frame = 1; frame < 3; ++frame) {
    const WrittenView before(dataset, {"train", 0, "front", frame - 1});
    const WrittenView front(dataset, {"train", 0, "front", frame});
    const WrittenView odd(dataset, {"train", 0, "odd", frame});
    for (const WrittenView* view : {&front, &odd}) {
      expect_list_matches_masks(*view, dataset.classes());
      expect_points_lie_where_they_should(*view);
    }
    for (const WrittenView* other : {&odd, &before}) {
      const auto [share, landed] = share_with_the_same_id(front, *other);
      EXPECT_GT(share, 0.97);
      EXPECT_GT(landed, 2000);
    }
    EXPECT_EQ(odd.meta.view.lens.cx, 90.25);
    const dmat4 ego_from_odd = glm::inverse(odd.meta.ego.world_from_ego) * odd.meta.view.world_from_camera;
    EXPECT_LT(glm::distance(dvec3(ego_from_odd[3]), dvec3(0, 0.6, 2)), 1e-6);
    EXPECT_LT(ego_from_odd[2].y, -0.2);  // It looks to the right,
    EXPECT_LT(ego_from_odd[2].z, -0.1);  // and down.
    EXPECT_NEAR(glm::determinant(odd.meta.view.world_from_camera), 1.0, 1e-6);
  }
}

}  // namespace
}  // namespace everstreet
