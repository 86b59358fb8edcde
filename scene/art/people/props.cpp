// Things for scripted people to hold. They weigh nothing, so no street is dressed with them unasked.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/people/people.hpp"

namespace everstreet {
namespace {

Model parcel_prop() {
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

Model tote_prop() {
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

Model bottle_prop() {
  return make_furniture(
      [](Workbench& bench) {
        bench.paint({.albedo = srgb(0x2c6a3c), .roughness = 0.12f});
        if (bench.far()) return bench.box({-0.03f, -0.03f, 0}, {0.03f, 0.03f, 0.24f});
        bench.spindle({{0, 0}, {0.038f, 0}, {0.038f, 0.17f}, {0.014f, 0.23f}, {0.014f, 0.28f}, {0, 0.28f}}, 12);
      },
      false);
}

Model phone_prop() {
  return make_furniture(
      [](Workbench& bench) {
        bench.paint({.albedo = vec3(0.025f), .roughness = 0.25f}).box({-0.036f, -0.005f, 0}, {0.036f, 0.005f, 0.146f});
      },
      false);
}

Style prop_style(std::string_view name, Model (*drawing)()) {
  const auto sample = [](const Ranges& ranges) { return ranges.number("size"); };
  return family(ClassId::clutter, "props", name, sample, [=](float size) {
    Model model = drawing();
    for (Lod& lod : model.lods) {
      for (Vertex& vertex : lod.mesh.vertices) vertex.position_m *= size;
    }
    return model;
  });
}

}  // namespace

std::vector<Style> prop_styles() {
  std::vector<Style> styles{prop_style("parcel", parcel_prop), prop_style("tote", tote_prop),
                            prop_style("bottle", bottle_prop), prop_style("phone", phone_prop)};
  std::ranges::move(escort_styles(), std::back_inserter(styles));
  return styles;
}

}  // namespace everstreet
