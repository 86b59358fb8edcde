#include "capture/export/cyclists.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// A tandem 2.6 m long, whose rider sits 0.4 m ahead of its middle and reaches 1.8 m up.
struct Tandem {
  StoredObject bicycle;
  StoredObject rider;

  Tandem(std::uint64_t id, dvec2 place_m, float yaw_rad)
      : bicycle{{.id = id,
                 .pixels = 9,
                 .center_m = {place_m, 0.5},
                 .size_m = {2.6f, 0.6f, 1},
                 .yaw_rad = yaw_rad,
                 .full_box = {10, 20, 26, 10}},
                ClassId::bicycle},
        rider{{.id = id + 2,
               .pixels = 9,
               .center_m = {place_m + 0.4 * dvec2(std::cos(yaw_rad), std::sin(yaw_rad)), 1.0},
               .size_m = {0.8f, 0.5f, 1.6f},
               .yaw_rad = yaw_rad,
               .full_box = {23, 12, 8, 16}},
              ClassId::rider} {}
};

StoredObject wholly_hidden(StoredObject object) {
  object.pixels = 0;
  object.visible_fraction = 0.0f;
  return object;
}

TEST(Cyclists, HaveTheSameBoxWhicheverPartIsHiddenOrUnlisted) {
  Random random(1, "cyclists");
  for (int round = 0; round < 50; ++round) {
    const Tandem before(1, {5, 5}, random.uniform(-3, 3));
    Cyclists cyclists;
    cyclists.learn_from({.objects = {before.bicycle, before.rider}});
    const dvec2 place_m(random.uniform(-500, 500), random.uniform(-500, 500));
    const auto [bicycle, rider] = Tandem(1, place_m, random.uniform(-3, 3));
    for (const Meta& meta : {Meta{.objects = {bicycle, rider}}, Meta{.objects = {rider}}, Meta{.objects = {bicycle}},
                             Meta{.objects = {rider}, .hidden_objects = {wholly_hidden(bicycle)}},
                             Meta{.objects = {bicycle}, .hidden_objects = {wholly_hidden(rider)}}}) {
      const std::vector<Cyclist> found = cyclists.in(meta);
      ASSERT_EQ(found.size(), 1U);
      const StoredObject& whole = found[0].whole;
      EXPECT_EQ(whole.id, rider.id);
      EXPECT_EQ(whole.class_id, ClassId::rider);
      EXPECT_LT(glm::distance(whole.body_size_m, vec3(2.6f, 0.6f, 1.8f)), 1e-3f);
      EXPECT_LT(glm::distance(whole.body_center_m, dvec3(place_m, 0.9)), 1e-3);
      const bool lists_both = meta.objects.size() + meta.hidden_objects.size() == 2;
      EXPECT_EQ(whole.full_box, (lists_both ? PixelBox{10, 12, 26, 18} : meta.objects[0].full_box));
    }
  }
}

TEST(Cyclists, AMotorcycleTakesInItsRiderAndIsNoCyclist) {
  Tandem pair(1, {5, 5}, 0.4f);
  pair.bicycle.class_id = ClassId::motorcycle;
  const Meta meta{.objects = {pair.bicycle, pair.rider}};
  const std::vector<Cyclist> found = Cyclists().in(meta);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].whole.class_id, ClassId::motorcycle);
  EXPECT_EQ(found[0].vehicle_id, pair.bicycle.id);
  EXPECT_NEAR(found[0].whole.body_size_m.z, 1.8f, 1e-3f);
}

TEST(Cyclists, ARiderWhoseBicycleIsNeverSeenGetsAUsualOneAndNotTheNeighbours) {
  const Tandem own(1, {0, 0}, 0);
  const Tandem beside(5, {0.4, 0.55}, 0);
  const Meta meta{.objects = {beside.bicycle, own.rider}};
  Cyclists cyclists;
  cyclists.learn_from(meta);
  const std::vector<Cyclist> found = cyclists.in(meta);
  ASSERT_EQ(found.size(), 1U);                             // A bicycle alone is no cyclist.
  EXPECT_NEAR(found[0].whole.body_size_m.x, 1.76f, 0.1f);  // The mean in KITTI's own labels.
  EXPECT_NEAR(found[0].whole.body_size_m.z, 1.8f, 0.1f);
  EXPECT_NEAR(found[0].whole.body_center_m.y, 0.0, 1e-3);
}

}  // namespace
}  // namespace everstreet
