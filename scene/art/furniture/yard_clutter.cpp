// Things that are too large for the kerb, and stand in yards, squares and fields.
#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

struct ContainerDesign {
  int stacked;
  std::uint32_t upper_color;  ///< The lowest takes a livery.
};

ContainerDesign sample_container(Random& random) {
  return {random.integer(1, 2), one_of(random, {0x7a3424U, 0x8c9094U, 0x2a4470U})};
}

/// A twenty-foot box with its length along y.
void add_container(Workbench& bench, Material steel) {
  constexpr vec3 half_m(1.22f, 3.03f, 2.59f);
  constexpr float frame_m = 0.14f;
  constexpr float ribs_per_board = 0.55f;
  const Material frame = steel;
  steel.surface = Surface::siding;
  bench.paint(frame).shade(0.8f).box({-half_m.x, -half_m.y, 0}, half_m);
  bench.shade(1.0f);
  for (int wall = 0; wall < 4; ++wall) {
    const float x_m = half_m[wall % 2] + bench.layer_m();
    const float y_m = half_m[1 - wall % 2] - frame_m;
    bench.facing(90.0f * wall, [&] {
      // The boards of the siding surface, on their side, are the ribs.
      bench.paint(steel).panel({{{x_m, y_m, frame_m},
                                 {x_m, y_m, half_m.z - frame_m},
                                 {x_m, -y_m, half_m.z - frame_m},
                                 {x_m, -y_m, frame_m}}},
                               {0, 0}, ribs_per_board * vec2(half_m.z, 2.0f * y_m));
      if (wall % 2 == 0)
        return bench.paint(enamel(0xc8c8c4)).label("CARGO", {x_m + bench.layer_m(), 1.5f, 1.9f}, {2.2f, 0.5f});
      bench.paint(stock::galvanised);
      for (int bar = 0; bar < 4 && !bench.far(); ++bar)
        bench.rod({x_m, 0.5f * bar - 0.75f, 0.1f}, {x_m, 0.5f * bar - 0.75f, 2.5f}, 0.025f, 3);
    });
  }
}

Model build_container(const ContainerDesign& design) {
  return make_furniture([&](Workbench& bench) {
    add_container(
        bench, {.albedo = vec3(0.85f), .roughness = 0.55f, .surface = Surface::worn_metal, .palette = Palette::livery});
    if (design.stacked < 2) return;
    bench.within(moved({0, 0, 2.59f}), [&] {
      add_container(bench, {.albedo = srgb(design.upper_color), .roughness = 0.55f, .surface = Surface::worn_metal});
    });
  });
}

struct CafeTableDesign {
  std::uint32_t canvas;
  std::uint32_t chairs;
};

CafeTableDesign sample_cafe_table(Random& random) {
  return {one_of(random, {0xd8d0b8U, 0x9c2820U, 0xd8d0b8U, 0x2c5038U}), one_of(random, {0x8a6438U, 0x2c2c2cU})};
}

/// The sitter faces -y.
void add_cafe_chair(Workbench& bench) {
  constexpr float half_m = 0.2f;
  constexpr float seat_m = 0.45f;
  if (bench.far()) return bench.box({-half_m, -half_m, 0.3f}, {half_m, half_m, 0.7f});
  bench.box({-half_m, -half_m, seat_m - 0.03f}, {half_m, half_m, seat_m});
  bench.box({-half_m, half_m, seat_m + 0.15f}, {half_m, half_m + 0.025f, 0.86f});
  for (const float x_m : {-half_m, half_m}) {
    bench.rod({x_m, -half_m, 0}, {x_m, -half_m, seat_m}, 0.014f, 3);
    bench.rod({x_m, half_m + 0.05f, 0}, {x_m, half_m, 0.86f}, 0.014f, 3);
  }
}

Model build_cafe_table(const CafeTableDesign& design) {
  constexpr float parasol_m = 0.95f;
  constexpr float hem_m = 2.1f;
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = srgb(design.canvas), .surface = Surface::fabric, .finish = Finish::foliage});
    bench.lathe({{parasol_m, hem_m}, {parasol_m, hem_m + 0.12f}, {parasol_m, hem_m + 0.12f}, {0, hem_m + 0.5f}},
                bench.far() ? 6 : 8);
    bench.paint(stock::stainless).rod({0, 0, 0}, {0, 0, hem_m + 0.45f}, 0.022f, bench.sides(6));
    bench.paint(enamel(0xc4c0b8)).spindle({{0, 0.7f}, {0.36f, 0.71f}, {0.36f, 0.74f}, {0.36f, 0.74f}, {0, 0.74f}}, 12);
    bench.paint(enamel(design.chairs)).both_sides([&] {
      bench.within(moved({0, 0.58f, 0}), [&] { add_cafe_chair(bench); });
    });
  });
}

struct HayBaleDesign {
  float radius_m;
  std::uint32_t color;
};

HayBaleDesign sample_hay_bale(Random& random) {
  return {random.uniform(0.68f, 0.85f), one_of(random, {0xb89c58U, 0xa08c50U})};
}

/// A roll, lying on its side.
Model build_hay_bale(const HayBaleDesign& design) {
  constexpr float half_m = 0.6f;
  const float radius_m = design.radius_m;
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = srgb(design.color), .roughness = 1.0f, .surface = Surface::grass});
    bench.within(moved({0, 0, radius_m - 0.01f}) * turned({1, 0, 0}, 90.0f), [&] {
      bench.spindle({{0, -half_m},
                     {radius_m - 0.08f, -half_m},
                     {radius_m, 0.08f - half_m},
                     {radius_m, half_m - 0.08f},
                     {radius_m - 0.08f, half_m},
                     {0, half_m}},
                    24);
    });
  });
}

}  // namespace

std::vector<Style> yard_clutter_styles() {
  return {sampled_style<"container", sample_container, build_container>(ClassId::clutter, 3),
          sampled_style<"cafe_table", sample_cafe_table, build_cafe_table>(ClassId::clutter, 3),
          sampled_style<"hay_bale", sample_hay_bale, build_hay_bale>(ClassId::clutter, 2)};
}

}  // namespace everstreet
