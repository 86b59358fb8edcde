// Things for scripted people to hold. They weigh nothing, so no street is dressed with them unasked.
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/people/people.hpp"

namespace everstreet {
namespace {

Model parcel_prop(int /*variant*/) {
  constexpr vec3 corner_m(0.15f, 0.17f, 0.26f);
  constexpr float tape_m = 0.025f;
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint({.albedo = srgb(0xa67c4e), .roughness = 0.9f}).box({-corner_m.x, -corner_m.y, 0}, corner_m);
        if (bench.far()) return;
        const float layer_m = bench.layer_m();
        bench.paint({.albedo = srgb(0x7d5530), .roughness = 0.3f})
            .box({-corner_m.x - layer_m, -tape_m, 0.7f * corner_m.z},
                 {corner_m.x + layer_m, tape_m, corner_m.z + layer_m});
        bench.paint(enamel(0xdedcd4)).rectangle(corner_m.x + layer_m, {0.04f, 0.05f}, {0.14f, 0.12f});
      },
      false);
}

Model tote_prop(int /*variant*/) {
  constexpr vec3 corner_m(0.16f, 0.05f, 0.3f);
  constexpr float grip_m = 0.42f;
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint({.surface = Surface::fabric, .palette = Palette::top}).box({-corner_m.x, -corner_m.y, 0}, corner_m);
        if (bench.far()) return;
        bench.both_sides([&] {
          const float y_m = corner_m.y - 0.005f;
          bench.pipe(
              {{-0.08f, y_m, corner_m.z}, {-0.04f, 0.01f, grip_m}, {0.04f, 0.01f, grip_m}, {0.08f, y_m, corner_m.z}},
              0.007f);
        });
      },
      false);
}

Model bottle_prop(int /*variant*/) {
  return make_furniture(
      [](Workbench& bench) {
        bench.paint({.albedo = srgb(0x2c6a3c), .roughness = 0.12f});
        if (bench.far()) return bench.box({-0.03f, -0.03f, 0}, {0.03f, 0.03f, 0.24f});
        bench.spindle({{0, 0}, {0.038f, 0}, {0.038f, 0.17f}, {0.014f, 0.23f}, {0.014f, 0.28f}, {0, 0.28f}}, 12);
      },
      false);
}

Model phone_prop(int /*variant*/) {
  return make_furniture(
      [](Workbench& bench) {
        bench.paint({.albedo = vec3(0.025f), .roughness = 0.25f}).box({-0.036f, -0.005f, 0}, {0.036f, 0.005f, 0.146f});
      },
      false);
}

}  // namespace

std::vector<Style> prop_styles() {
  return {{ClassId::clutter, "parcel", 0.0f, 1, parcel_prop},
          {ClassId::clutter, "tote", 0.0f, 1, tote_prop},
          {ClassId::clutter, "bottle", 0.0f, 1, bottle_prop},
          {ClassId::clutter, "phone", 0.0f, 1, phone_prop}};
}

}  // namespace everstreet
