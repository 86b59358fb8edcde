#include "core/random.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/shrubbery.hpp"

namespace everstreet {
namespace {

constexpr float section_half_m = 1.0f;

/// The y of one of `count` uprights, spaced so that sections tile.
float upright_m(int index, int count) { return section_half_m * ((2.0f * index + 1.0f) / count - 1.0f); }

/// Half a post at each end: neighbouring sections make a whole one.
void add_end_posts(Workbench& bench, float from_x_m, float to_x_m, float height_m) {
  bench.both_sides([&] {
    bench.box({from_x_m, section_half_m - 0.5f * (to_x_m - from_x_m), 0}, {to_x_m, section_half_m, height_m});
  });
}

/// A strip along the whole section: a bar close up, and two faces further away.
void add_rail(Workbench& bench, float half_thickness_m, float low_m, float high_m) {
  constexpr float end_m = section_half_m - 0.004f;
  if (!bench.far()) return bench.box({-half_thickness_m, -end_m, low_m}, {half_thickness_m, end_m, high_m});
  for (const float yaw_deg : {0.0f, 180.0f}) {
    bench.facing(yaw_deg, [&] {
      bench.rectangle(half_thickness_m, {-section_half_m, low_m}, {section_half_m, high_m});
    });
  }
}

Model picket_fence(int variant) {
  const Material wood{.albedo = variant == 0 ? vec3(0.7f, 0.69f, 0.65f) : vec3(0.22f, 0.15f, 0.09f),
                      .surface = Surface::wood};
  return make_furniture([&](Workbench& bench) {
    bench.paint(wood).shade(0.8f);
    if (!bench.far()) add_end_posts(bench, -0.06f, 0.02f, 1.0f);
    for (const float z_m : {0.22f, 0.68f}) add_rail(bench, 0.015f, z_m, z_m + 0.07f);
    const int count = bench.far() ? 5 : 14;
    const float half_m = 0.6f * section_half_m / count;
    for (int picket = 0; picket < count; ++picket) {
      bench.shade(Random(0, "picket", picket).uniform(0.85f, 1.0f));
      const float y_m = upright_m(picket, count);
      if (bench.fine()) {
        const std::array<vec3, 5> board{{{0.021f, y_m - half_m, 0.05f},
                                         {0.021f, y_m + half_m, 0.05f},
                                         {0.021f, y_m + half_m, 0.92f},
                                         {0.021f, y_m, 0.98f},
                                         {0.021f, y_m - half_m, 0.92f}}};
        bench.prism(board, {0.02f, 0, 0});
        continue;
      }
      bench.rectangle(0.04f, {y_m - half_m, 0}, {y_m + half_m, 0.95f});
      bench.facing(180.0f, [&] { bench.rectangle(-0.03f, {-y_m - half_m, 0}, {-y_m + half_m, 0.95f}); });
    }
  });
}

/// Spear-headed iron bars on a stone plinth.
Model iron_railing(int /*variant*/) {
  return make_furniture([](Workbench& bench) {
    constexpr float plinth_m = 0.22f;
    bench.paint(stock::concrete).box({-0.11f, -section_half_m, 0}, {0.11f, section_half_m, plinth_m});
    bench.paint(stock::iron);
    if (!bench.far()) add_end_posts(bench, -0.025f, 0.025f, 1.3f);
    add_rail(bench, 0.018f, 1.08f, 1.11f);
    if (!bench.far()) add_rail(bench, 0.018f, 0.32f, 0.35f);
    const int count = bench.far() ? 4 : 15;
    for (int bar = 0; bar < count; ++bar) {
      bench.within(moved({0, upright_m(bar, count), 0}), [&] {
        if (bench.fine()) return bench.lathe({{0.012f, plinth_m}, {0.012f, 1.17f}, {0.024f, 1.19f}, {0, 1.28f}}, 4);
        bench.lathe({{bench.far() ? 0.06f : 0.022f, plinth_m}, {0, 1.3f}}, 3);
      });
    }
  });
}

Model low_wall(int variant) {
  const Material bricks{.albedo = {0.25f, 0.09f, 0.055f}, .roughness = 0.9f, .surface = Surface::brick};
  const Material stone{.albedo = {0.34f, 0.31f, 0.25f}, .roughness = 0.9f, .surface = Surface::ashlar};
  return make_furniture([&](Workbench& bench) {
    constexpr float height_m = 0.68f;
    bench.paint(variant == 0 ? bricks : stone)
        .box({-0.14f, -section_half_m, 0}, {0.14f, section_half_m, height_m + (bench.far() ? 0.08f : 0.0f)});
    const int stones = bench.fine() ? 3 : (bench.far() ? 0 : 1);
    for (int cope = 0; cope < stones; ++cope) {
      const float half_m = section_half_m / stones - 0.004f;
      bench.paint(stock::concrete).shade(1.0f - 0.07f * cope);
      bench.box({-0.18f, upright_m(cope, stones) - half_m, height_m},
                {0.18f, upright_m(cope, stones) + half_m, height_m + 0.08f});
    }
  });
}

Model clipped_hedge(int variant) {
  const float height_m = variant == 0 ? 1.05f : 1.45f;
  return make_furniture([&](Workbench& bench) {
    const std::vector<vec2> section =
        bench.far() ? std::vector<vec2>{{-0.23f, 0}, {-0.21f, 1}, {0.21f, 1}, {0.23f, 0}}
                    : std::vector<vec2>{{-0.17f, 0}, {-0.24f, 0.3f}, {-0.24f, 0.62f}, {-0.22f, 0.92f}, {-0.12f, 1},
                                        {0.12f, 1},  {0.22f, 0.92f}, {0.24f, 0.62f},  {0.24f, 0.3f},   {0.17f, 0}};
    const int spans = bench.fine() ? 6 : (bench.far() ? 1 : 2);
    LoftRows core;
    for (int span = 0; span <= spans; ++span) {
      std::vector<vec3>& row = core.emplace_back();
      for (const vec2 point : section) {
        // The two ends draw the same numbers, so that sections meet.
        Random random(variant, "hedge", row.size(), span % spans);
        const vec2 bulge{random.uniform(0.85f, 1.1f), random.uniform(0.965f, 1.035f)};
        row.emplace_back(point.x * bulge.x, section_half_m * (2.0f * span / spans - 1.0f),
                         point.y * bulge.y * height_m);
      }
    }
    add_shrubbery(bench, core, {{-0.3f, -section_half_m, 0}, {0.3f, section_half_m, 2}}, 700);
    bench.paint(Material(bench.mesh().materials.front())).face(core.back());
    bench.face(std::vector<vec3>(core.front().rbegin(), core.front().rend()));
  });
}

}  // namespace

std::vector<Style> fence_styles() {
  return {{ClassId::fence, "picket", 2.0f, 2, picket_fence},
          {ClassId::fence, "railing", 3.0f, 1, iron_railing},
          {ClassId::fence, "low_wall", 3.0f, 2, low_wall},
          {ClassId::fence, "hedge", 4.0f, 2, clipped_hedge}};
}

}  // namespace everstreet
