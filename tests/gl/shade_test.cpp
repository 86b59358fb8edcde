// What the depth buffer alone would get wrong: the shade under vehicles, and the light between twigs.
#include <gtest/gtest.h>

#include "scene/art/kit/mesh_builder.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

int green_at(const Picture& picture, int column, int row) {
  return copied(picture->rgb).at(3 * (studio_lens.width * row + column) + 1);
}

TEST(Shade, TheGroundIsDarkFarBackUnderAVehicleWhicheverWayItFacesAndNotBesideIt) {
  Studio studio(color_settings(Quality::standard));
  studio.scene.appearance.weather.clouds = 1;
  studio.scene.views = {studio_view({160, 120, 300.0, 300.0, 79.5, 59.5}, {0, 0, 0.7})};
  // The ground 7.4 m ahead lies under the middle of the cart, whose body is lowered to 0.4 m.
  constexpr int row = 88;
  const Picture open = studio.shoot();
  for (const float yaw_rad : {0.0f, 0.6f, 1.6f, 3.0f}) {
    const Picture covered = studio.shoot({placed(cart, 1, {7.4f, 0, 0}, {1, 1, 0.4f}, yaw_rad)});
    EXPECT_LT(green_at(covered, 92, row), 0.3 * green_at(open, 92, row)) << yaw_rad;
    EXPECT_NEAR(green_at(covered, 155, 118), green_at(open, 155, 118), 2) << yaw_rad;
  }
  // The same shape, where only the depth buffer tells of it.
  const Picture slab = studio.shoot({placed(wall_block, 1, {7.4f, 0, 0.4f}, {4, 2, 0.4f})});
  EXPECT_GT(green_at(slab, 92, row), 0.5 * green_at(open, 92, row));
}

TEST(Shade, TheSkyShowsThroughTwigsAndNotThroughLeavesThatHaveTheSameLabels) {
  Studio studio(color_settings(Quality::standard));
  studio.scene.appearance.weather.clouds = 1;
  const auto shoot_strip = [&](Finish finish) {
    MeshBuilder builder;
    builder.paint({.albedo = vec3(0.02f), .finish = finish, .label = ClassId::tree});
    builder.face({{20, -0.4f, 0}, {20, 0.4f, 0}, {20, 0.4f, 12}, {20, -0.4f, 12}});
    studio.scene.chunks = {std::make_shared<Chunk>(Chunk{.ground = builder.finish()})};
    return studio.shoot();
  };
  const Picture leaves = shoot_strip(Finish::foliage);
  const Picture twigs = shoot_strip(Finish::twigs);
  EXPECT_TRUE(copied(twigs->semantic) == copied(leaves->semantic));
  EXPECT_TRUE(copied(twigs->depth) == copied(leaves->depth));
  EXPECT_GT(green_at(twigs, 80, 30), green_at(leaves, 80, 30) + 50);
  EXPECT_LT(green_at(twigs, 80, 30), green_at(twigs, 90, 30) - 10);
}

}  // namespace
}  // namespace everstreet::gl
