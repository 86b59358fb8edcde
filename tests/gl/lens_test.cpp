// Lenses that are not plain, against rays that are worked out here and cast at boxes in double precision.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <optional>

#include "gl/plan/limits.hpp"
#include "tests/gl/boxes.hpp"

namespace everstreet::gl::lenses {
namespace {

std::vector<Lens> test_lenses() {
  return {shaped({160, 120, 110, 100, 83.25, 55.5}, LensKind::pinhole, {-0.28, 0.09, 0.004, -0.006, -0.008}),
          shaped({160, 120, 90, 90, 79.5, 59.5}, LensKind::pinhole, {0.3, 0.1, 0, 0, 0}),
          shaped({160, 120, 36, 34, 78, 61.3}, LensKind::fisheye, {0.05, -0.01, 0.002, -0.0003}),
          lens_spanning({160, 120}, LensKind::fisheye, 100.0),
          lens_spanning({160, 120}, LensKind::equirectangular, 0.0)};
}

/// The equations of OpenCV's manual.
dvec2 projected(const Lens& lens, dvec3 point) {
  const auto [k1, k2, third, fourth, k3] = lens.distortion;
  dvec2 place(std::atan2(point.x, point.z), std::asin(point.y / glm::length(point)));
  if (lens.kind == LensKind::fisheye) {
    const double t = std::acos(point.z / glm::length(point));
    place = glm::normalize(dvec2(point)) *
            (t + k1 * std::pow(t, 3) + k2 * std::pow(t, 5) + third * std::pow(t, 7) + fourth * std::pow(t, 9));
  } else if (lens.kind == LensKind::pinhole) {
    const double x = point.x / point.z;
    const double y = point.y / point.z;
    const double s = x * x + y * y;
    place = dvec2(x, y) * (1 + k1 * s + k2 * s * s + k3 * s * s * s) +
            dvec2(2 * third * x * y + fourth * (s + 2 * x * x), third * (s + 2 * y * y) + 2 * fourth * x * y);
  }
  return place * dvec2(lens.fx, lens.fy) + dvec2(lens.cx, lens.cy);
}

RenderSettings exact_settings() {
  RenderSettings settings = label_settings();
  settings.float_depth = true;
  settings.outputs.insert({Output::flow, Output::keypoints});
  return settings;
}

TEST(Lenses, EachPixelsRayProjectsBackOntoIt) {
  for (const Lens& lens : test_lenses()) {
    for (int place = 0; place < 160 * 120; place += 7) {
      const dvec2 pixel(place % 160, std::floor(place / 160.0));
      if (inside_circle_px(lens, pixel) < 0.0) continue;
      const dvec3 ray = ray_through(lens, pixel.x, pixel.y);
      ASSERT_LT(glm::distance(projected(lens, ray), pixel), 1e-4);
      ASSERT_NEAR(lens.kind == LensKind::pinhole ? ray.z : glm::length(ray), 1.0, 1e-9);
    }
  }
}

TEST(Lenses, EveryPixelHasWhatItsOwnRayMeetsAndEveryObjectItsWholeSilhouette) {
  Studio studio(exact_settings());
  const std::vector<PoseRecord> poses = blocks_all_round();
  for (const Lens& lens : test_lenses()) {
    const View view = studio.scene.views[0] = studio_view(lens, {0, 0, camera_height_m}, {20, -10, 15});
    const Picture picture = studio.shoot(poses);
    const dvec3 eye_m(view.world_from_camera[3]);
    std::vector<int> silhouettes(100);
    int wrong = 0;
    for (int place = 0; place < 160 * 120; ++place) {
      const dvec2 pixel(place % 160, std::floor(place / 160.0));
      ClassId expected = ClassId::unlabelled;
      double depth_m = 0.0;
      if (inside_circle_px(lens, pixel) >= 0.0) {
        const dvec3 ray = dmat3(view.world_from_camera) * ray_through(lens, pixel.x, pixel.y);
        const double ground_m = -eye_m.z / ray.z;
        const bool meets_ground = ground_m > 0.0 && ground_m * std::max(std::abs(ray.x), std::abs(ray.y)) < 400.0;
        expected = meets_ground ? ClassId::road : ClassId::sky;
        depth_m = meets_ground ? ground_m : 0.0;
        for (const PoseRecord& pose : poses) {
          const std::optional<double> entry_m = entry_into(pose, eye_m, ray);
          silhouettes[pose.id.x] += entry_m ? 1 : 0;
          if (!entry_m || (depth_m > 0.0 && *entry_m > depth_m)) continue;
          expected = pose.model == car_block ? ClassId::car : ClassId::building;
          depth_m = *entry_m;
        }
      }
      const bool is_right = picture->semantic[place] == static_cast<int>(expected) &&
                            std::abs(picture->depth_m[place] - depth_m) <= 1e-3 * depth_m;
      wrong += is_right ? 0 : 1;
    }
    EXPECT_LE(wrong, 1) << lens.fx;  // A ray may graze an edge.
    int measured = 0;
    for (const SeenObject& object : picture->objects) {
      if (!object.has_occlusion) continue;
      ++measured;
      EXPECT_NEAR(object.pixels / object.visible_fraction, silhouettes[object.id], 1.01) << object.id;
    }
    EXPECT_GE(measured, 4);
  }
}

TEST(Lenses, FlowLeadsToWhereTheNextCameraSeesThePointAndAPanoramasGoesTheShortWayRound) {
  Studio studio(exact_settings());
  for (const Lens& lens : test_lenses()) {
    View& view = studio.scene.views[0] = studio_view(lens);
    view.next = NextView{lens, studio_view(lens, {0.3, 0.1, camera_height_m}, {9, 1, 0}).world_from_camera};
    const Picture picture = studio.shoot();
    const dmat4 carry = glm::inverse(view.next->world_from_camera) * view.world_from_camera;
    int valid = 0;
    for (int place = 0; place < 160 * 120; ++place) {
      const dvec2 pixel(place % 160, std::floor(place / 160.0));
      if (picture->semantic[place] == 0) {
        ASSERT_EQ(picture->flow[3 * place + 2], 0);
      }
      if (picture->flow[3 * place + 2] == 0) continue;
      ++valid;
      const double depth_m = picture->depth_m[place];
      const dvec3 ray = ray_through(lens, pixel.x, pixel.y);
      dvec2 expected = projected(lens, carry * (depth_m > 0.0 ? dvec4(ray * depth_m, 1) : dvec4(ray, 0))) - pixel;
      if (lens.kind == LensKind::equirectangular) expected.x = std::remainder(expected.x, 160.0);
      const dvec2 found = (dvec2(picture->flow[3 * place], picture->flow[3 * place + 1]) - 32768.0) / 64.0;
      ASSERT_LT(glm::distance(found, expected), 0.02) << lens.fx << " " << place;
    }
    EXPECT_GT(valid, 12000);
  }
}

TEST(Lenses, AFisheyeSeesKeypointsBehindItsOwnPlaneAndNoneBeyondItsCircle) {
  Studio studio(exact_settings());
  const Lens lens = shaped({160, 120, 36, 34, 78, 61.3}, LensKind::fisheye, {0.05, -0.01}, 210.0);
  const View view = studio.scene.views[0] = studio_view(lens);
  // The first stands 98 degrees off the axis. The second's head is at 106, and only its shoulder within the 105.
  PoseRecord facing = placed(signaller, 1, {-0.42f, 3, 0});
  facing.now.yaw_rad = math::radians(-90.0f);
  const Picture picture = studio.shoot({facing, placed(signaller, 2, {-0.43f, -1.45f, 0})});
  ASSERT_EQ(picture->objects.size(), 2U);
  const Keypoint& head = picture->objects[0].keypoints[0];
  EXPECT_EQ(head.visibility, KeypointVisibility::visible);
  EXPECT_LT(
      glm::distance(dvec2(head.pixel), projected(lens, glm::inverse(view.world_from_camera) * dvec4(-0.42, 3, 1.8, 1))),
      0.005);
  EXPECT_FALSE(picture->objects[0].truncated);
  EXPECT_EQ(picture->objects[1].keypoints[0].visibility, KeypointVisibility::outside);
  EXPECT_TRUE(picture->objects[1].truncated);
}

TEST(Lenses, ACutoutHasItsHolesAndIsSeenFromBothSides) {
  Studio studio(exact_settings());
  studio.scene.chunks.clear();
  studio.scene.views[0] = studio_view(lens_spanning({160, 120}, LensKind::equirectangular, 0.0), {0, 0, 1});
  const Picture picture = studio.shoot({placed(half_card, 1, {2, 0, 0}), placed(half_card, 2, {-2, 0, 0})});
  for (const int column : {0, 80}) {
    EXPECT_EQ(picture->semantic[65 * 160 + column], static_cast<int>(ClassId::tree));
    EXPECT_EQ(picture->semantic[54 * 160 + column], static_cast<int>(ClassId::sky));
  }
}

TEST(Lenses, AViewThatOutgrowsItsQueuesSaysSo) {
  RenderSettings settings = exact_settings();
  settings.limits.cast_entries = 1 << 10;
  Studio studio(settings);
  studio.scene.views[0] = studio_view(test_lenses()[2]);
  EXPECT_THROW(studio.shoot(blocks_all_round()), LimitError);
}

}  // namespace
}  // namespace everstreet::gl::lenses
