// Things for scripted people to hold. They weigh nothing, so no street is dressed with them unasked.
#include "scene/art/furniture/piece.hpp"
#include "scene/art/people/people.hpp"

namespace everstreet {
namespace {

Model parcel_prop(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  constexpr float tape_m = 0.025f;
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint({.albedo = design.color, .roughness = 0.9f}).box({-corner_m.x, -corner_m.y, 0}, corner_m);
        if (bench.far()) return;
        const float layer_m = bench.layer_m();
        bench.paint({.albedo = srgb(0x7d5530), .roughness = 0.3f})
            .box({-corner_m.x - layer_m, -tape_m, 0.7f * corner_m.z},
                 {corner_m.x + layer_m, tape_m, corner_m.z + layer_m});
        bench.paint(enamel(0xdedcd4)).rectangle(corner_m.x + layer_m, {0.04f, 0.05f}, {0.14f, 0.12f});
      },
      false);
}

Model tote_prop(const PieceDesign& design) {
  constexpr float handle_m = 0.12f;
  const float grip_m = design.size_m.z;
  const vec3 corner_m = design.corner_m() - vec3(0, 0, handle_m);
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

Model bottle_prop(const PieceDesign& design) {
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint({.albedo = design.color, .roughness = 0.12f}).place(design.from_drawing({0.076f, 0.076f, 0.28f}));
        if (bench.far()) return bench.box({-0.03f, -0.03f, 0}, {0.03f, 0.03f, 0.24f});
        bench.spindle({{0, 0}, {0.038f, 0}, {0.038f, 0.17f}, {0.014f, 0.23f}, {0.014f, 0.28f}, {0, 0.28f}}, 12);
      },
      false);
}

Model phone_prop(const PieceDesign& design) {
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint({.albedo = design.color, .roughness = 0.25f})
            .box(design.corner_m() * vec3(-1, -1, 0), design.corner_m());
      },
      false);
}

}  // namespace

std::vector<Style> prop_styles() {
  std::vector<Style> styles =
      piece_styles(ClassId::clutter, "clutter",
                   {{"parcel", parcel_prop}, {"tote", tote_prop}, {"bottle", bottle_prop}, {"phone", phone_prop}});
  std::ranges::move(escort_styles(), std::back_inserter(styles));
  return styles;
}

}  // namespace everstreet
