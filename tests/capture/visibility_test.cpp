#include "capture/export/visibility.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace everstreet {
namespace {

/// It looks along z, and 10 m away it sees from -5 to 5 m.
const View square_view{{100, 100, 100, 100, 49.5, 49.5}};

TEST(Visibility, SmallCutFoggedAndCoveredObjectsAreNotCropped) {
  // A flat 2 m square 10 m along the optical axis covers columns and rows 40 to 59.
  const StoredObject square{{.mask = 1, .box = {40, 40, 20, 20}, .center_m = {0, 0, 10}, .size_m = {2, 2, 0}}};
  const StoredObject nearer{{.mask = 2, .center_m = {0, 0, 5}}};
  const Meta meta{.view = square_view, .objects = {square, nearer}};
  Image<std::uint16_t> instance{100, 100, 1, std::vector<std::uint16_t>(100 * 100)};
  const ObjectFilter filter{.min_size_px = 20, .min_visible = 0.7, .min_transmittance = 0.2};
  const auto reason_after = [&](const auto& change) {
    StoredObject object = square;
    change(object);
    return reason_not_to_crop(object, meta, instance, filter);
  };
  EXPECT_EQ(reason_after([](StoredObject& object) { object.box = {40, 40, 19, 19}; }), "size");
  EXPECT_EQ(reason_after([](StoredObject& object) { object.box[0] = 80; }), "edge");
  EXPECT_EQ(reason_after([](StoredObject& object) { object.transmittance = 0.1f; }), "fog");

  std::fill_n(instance.samples.begin(), 45 * 100, 2);
  EXPECT_EQ(reason_not_to_crop(square, meta, instance, filter), "");  // A quarter is covered.
  std::fill_n(instance.samples.begin(), 48 * 100, 2);
  EXPECT_EQ(reason_not_to_crop(square, meta, instance, filter), "occlusion");
  EXPECT_EQ(reason_after([](StoredObject& object) { object.has_occlusion = true; }), "");  // What was measured wins.
}

TEST(Visibility, TheImagesBorderCutsOffItsShare) {
  const auto share_at = [](dvec3 center_m, vec3 size_m = {2, 2, 0}) {
    return share_in_image({{.center_m = center_m, .size_m = size_m, .truncated = true}}, square_view);
  };
  EXPECT_NEAR(share_at({4.5, 0, 10}), 0.75, 0.01);
  EXPECT_NEAR(share_at({0, -5.8, 10}), 0.1, 0.01);
  EXPECT_NEAR(share_at({-5, 5, 10}), 0.25, 0.01);
  EXPECT_NEAR(share_at({2, 0, 3}, {0, 0, 10}), 0.4, 0.01);  // From 2 m behind to 8 m ahead, and in view from 4 m.
}

}  // namespace
}  // namespace everstreet
