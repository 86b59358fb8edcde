// Things that are too large for the kerb, and stand in yards, squares and fields.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/piece.hpp"

namespace everstreet {
namespace {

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

Model containers(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.place(design.from_drawing({2.44f, 6.06f, 2.59f}));
    add_container(
        bench, {.albedo = vec3(0.85f), .roughness = 0.55f, .surface = Surface::worn_metal, .palette = Palette::livery});
    if (design.count < 2) return;
    bench.within(moved({0, 0, 2.59f}), [&] {
      add_container(bench, {.albedo = design.color, .roughness = 0.55f, .surface = Surface::worn_metal});
    });
  });
}

/// The sitter faces -y.
void add_cafe_chair(Workbench& bench) {
  constexpr float half_m = 0.2f;
  constexpr float seat_m = 0.45f;
  if (bench.far()) return bench.within(moved({0, 0.1f, 0}), [&] { bench.lathe({{half_m, 0}, {half_m, 0.8f}}, 4); });
  bench.box({-half_m, -half_m, seat_m - 0.03f}, {half_m, half_m, seat_m});
  bench.box({-half_m, half_m, seat_m + 0.15f}, {half_m, half_m + 0.025f, 0.86f});
  for (const float x_m : {-half_m, half_m}) {
    bench.rod({x_m, -half_m, 0}, {x_m, -half_m, seat_m}, 0.014f, 3);
    bench.rod({x_m, half_m + 0.05f, 0}, {x_m, half_m, 0.86f}, 0.014f, 3);
  }
}

Model cafe_table(const PieceDesign& design) {
  const float parasol_m = 0.5f * design.size_m.y;
  const float hem_m = design.size_m.z - 0.4f;
  const bool has_parasol = design.form != "bare";
  const float table_m = design.random("table").uniform(0.3f, 0.4f);
  return make_furniture([&](Workbench& bench) {
    if (has_parasol) {
      bench.paint({.albedo = design.color, .surface = Surface::fabric, .finish = Finish::foliage});
      bench.lathe({{parasol_m, hem_m}, {parasol_m, hem_m + 0.12f}, {parasol_m, hem_m + 0.12f}, {0, design.size_m.z}},
                  design.form == "square" || bench.far() ? 4 : 8);
    }
    bench.paint(stock::stainless).rod({0, 0, 0}, {0, 0, has_parasol ? hem_m + 0.35f : 0.7f}, 0.022f, bench.sides(6));
    bench.paint(enamel(0xc4c0b8))
        .spindle({{0, 0.7f}, {table_m, 0.71f}, {table_m, 0.74f}, {table_m, 0.74f}, {0, 0.74f}}, 12);
    bench.paint(painted(design.trim));
    for (int chair = 0; chair < design.count; ++chair) {
      const float yaw_deg = 360.0f * chair / design.count + design.random("chair", chair).uniform(-8.0f, 8.0f);
      bench.within(turned({0, 0, 1}, yaw_deg) * moved({0, table_m + 0.22f, 0}), [&] { add_cafe_chair(bench); });
    }
  });
}

/// A roll that lies on its side, or a stack of two blocks.
Model hay_bale(const PieceDesign& design) {
  const float half_m = 0.5f * design.size_m.y;
  const float radius_m = 0.5f * design.size_m.z;
  const Material hay{.albedo = design.color, .roughness = 1.0f, .surface = Surface::grass};
  return make_furniture([&](Workbench& bench) {
    bench.paint(design.form == "wrapped" ? painted(design.trim) : hay);
    if (design.form == "block") {
      if (!bench.far()) bench.box({-0.95f, -half_m, 0}, {0.85f, half_m, radius_m});
      return bench.box({-0.85f, 0.05f - half_m, bench.far() ? 0.0f : radius_m}, {0.95f, half_m, 2 * radius_m});
    }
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
  return piece_styles(ClassId::clutter, "clutter",
                      {{"container", containers}, {"cafe_table", cafe_table}, {"hay_bale", hay_bale}});
}

}  // namespace everstreet
