#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

const Material warm_lens{.albedo = {0.75f, 0.66f, 0.48f}, .roughness = 0.3f, .lamp = Lamp::street};
const Material white_lens{.albedo = {0.74f, 0.75f, 0.72f}, .roughness = 0.3f, .lamp = Lamp::street};

/// A tapering steel column that curves over into an arm, with a high-pressure sodium head.
Model cobra_lamp(int /*variant*/) {
  constexpr vec3 head_m(2.15f, 0, 8.0f);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(stock::galvanised);
    if (!bench.far()) bench.spindle({{0.115f, 0}, {0.115f, 1.1f}, {0.115f, 1.1f}, {0.08f, 1.25f}}, 10);
    std::vector<TubePoint> column{{{0, 0, 0}, 0.09f}};
    const int bends = bench.fine() ? 6 : (bench.far() ? 1 : 3);
    for (int bend = 0; bend <= bends; ++bend) {
      const float along = static_cast<float>(bend) / bends;
      const vec2 round = direction_of(math::radians(80.0f) * along);
      column.push_back({{1.15f * (1.0f - round.x), 0, 6.7f + 1.15f * round.y}, glm::mix(0.055f, 0.04f, along)});
    }
    column.push_back({head_m - vec3(0.3f, 0, 0.02f), 0.035f});
    bench.tube(column, bench.sides(8));
    bench.within(moved(head_m) * turned({0, 1, 0}, -8.0f), [&] {
      bench.paint(enamel(0x9a9d9e)).ellipsoid({}, {0.46f, 0.18f, 0.11f}, bench.sides(12));
      bench.paint(warm_lens).ellipsoid({0.12f, 0, -0.07f}, {0.25f, 0.14f, 0.11f}, bench.sides(10));
    });
    if (bench.fine()) bench.paint(stock::galvanised).shade(0.6f).box({0.09f, -0.04f, 0.45f}, {0.12f, 0.04f, 0.9f});
  });
  model.lights = {{Lamp::street, head_m + vec3(0.12f, 0, -0.22f), {0, 0, -1}, {1.0f, 0.68f, 0.34f}, 2400.0f, 78.0f}};
  return model;
}

/// A moulded cast-iron post under a four-sided lantern.
Model lantern_lamp(int variant) {
  constexpr float seat_m = 3.75f;
  const Material paint = variant == 0 ? stock::iron : enamel(0x1f3a2e);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(paint).spindle({{0.17f, 0},
                                {0.17f, 0.14f},
                                {0.12f, 0.2f},
                                {0.11f, 0.85f},
                                {0.135f, 0.9f},
                                {0.085f, 1.0f},
                                {0.06f, 1.25f},
                                {0.08f, 1.3f},
                                {0.055f, 1.36f},
                                {0.04f, 3.3f},
                                {0.07f, 3.36f},
                                {0.035f, 3.45f},
                                {0.04f, seat_m - 0.1f},
                                {0.12f, seat_m}},
                               10);
    if (!bench.far()) bench.rod({0, -0.3f, 3.25f}, {0, 0.3f, 3.25f}, 0.016f, 4);
    constexpr vec2 foot_m(0.11f, seat_m);
    constexpr vec2 eaves_m(0.22f, seat_m + 0.5f);
    const auto slope = [&](vec2 low, vec2 high) {
      bench.face({{low.x, -low.x, low.y}, {low.x, low.x, low.y}, {high.x, high.x, high.y}, {high.x, -high.x, high.y}});
    };
    for (const float yaw_deg : {0.0f, 90.0f, 180.0f, 270.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint(warm_lens);
        slope(foot_m, eaves_m);
        bench.paint(paint);
        slope(eaves_m + vec2(0.03f, 0), {0.04f, eaves_m.y + 0.22f});
        if (bench.far()) return;
        slope(eaves_m, eaves_m + vec2(0.03f, 0));
        bench.rod({foot_m.x, foot_m}, {eaves_m.x, eaves_m}, 0.014f, 3);
      });
    }
    bench.spindle(
        {{0.07f, eaves_m.y + 0.19f}, {0.08f, eaves_m.y + 0.27f}, {0.02f, eaves_m.y + 0.31f}, {0, eaves_m.y + 0.45f}},
        6);
  });
  model.lights = {{Lamp::street, {0, 0, seat_m + 0.25f}, {0, 0, -1}, {1.0f, 0.78f, 0.5f}, 500.0f, 100.0f}};
  return model;
}

/// A slim cone with a flat LED head.
Model modern_lamp(int /*variant*/) {
  constexpr float height_m = 6.6f;
  constexpr float reach_m = 1.0f;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(enamel(0x4a4e52))
        .lathe({{0.085f, 0}, {0.05f, height_m + 0.12f}, {0, height_m + 0.12f}}, bench.sides(12));
    if (bench.fine()) bench.box({-0.14f, -0.14f, 0}, {0.14f, 0.14f, 0.025f});
    bench.within(moved({0, 0, height_m}) * turned({0, 1, 0}, -7.0f), [&] {
      bench.rod({0, 0, 0}, {reach_m, 0, 0}, 0.035f, bench.sides(6));
      const std::array<vec3, 4> section{{{reach_m - 0.1f, -0.15f, -0.04f},
                                         {reach_m - 0.05f, -0.15f, 0.06f},
                                         {reach_m + 0.65f, -0.15f, 0.0f},
                                         {reach_m + 0.65f, -0.15f, -0.04f}}};
      bench.prism(section, {0, 0.3f, 0});
      bench.paint(white_lens).box({reach_m + 0.1f, -0.12f, -0.065f}, {reach_m + 0.6f, 0.12f, -0.03f});
    });
  });
  model.lights = {{Lamp::street, {reach_m + 0.35f, 0, height_m}, {0, 0, -1}, {1.0f, 0.93f, 0.82f}, 1600.0f, 78.0f}};
  return model;
}

/// A tall column for a median, with an arm over each carriageway.
Model motorway_lamp(int /*variant*/) {
  constexpr vec3 head_m(2.3f, 0, 12.0f);
  Model model = make_furniture([&](Workbench& bench) {
    constexpr vec3 fork_m(0, 0, head_m.z - 0.45f);
    bench.paint(stock::galvanised).lathe({{0.14f, 0}, {0.065f, fork_m.z}}, bench.sides(10));
    for (const float yaw_deg : {0.0f, 180.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint(stock::galvanised).rod(fork_m, head_m, 0.05f, bench.sides(6));
        bench.paint(enamel(0x9a9d9e)).ellipsoid(head_m, {0.5f, 0.2f, 0.11f}, bench.far() ? 4 : 8);
        bench.paint(warm_lens).ellipsoid(head_m + vec3(0.1f, 0, -0.07f), {0.28f, 0.15f, 0.1f}, bench.sides(10));
      });
    }
  });
  for (const float side : {1.0f, -1.0f}) {
    model.lights.push_back({Lamp::street,
                            {side * (head_m.x + 0.1f), 0, head_m.z - 0.2f},
                            {0, 0, -1},
                            {1.0f, 0.68f, 0.34f},
                            5000.0f,
                            78.0f});
  }
  return model;
}

/// A lantern on a braced bracket. The origin is on the ground at the wall.
Model wall_lantern(int /*variant*/) {
  constexpr vec3 seat_m(0.75f, 0, 3.85f);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(stock::iron).rod({0, 0, seat_m.z - 0.05f}, seat_m - vec3(0, 0, 0.05f), 0.025f, bench.sides(6));
    bench.pipe({{0, 0, seat_m.z - 0.7f}, {0.2f, 0, seat_m.z - 0.3f}, {0.6f, 0, seat_m.z - 0.05f}}, 0.018f);
    bench.within(moved(seat_m) * turned({0, 0, 1}, 45.0f), [&] {
      bench.paint(warm_lens).lathe({{0, 0}, {0.14f, 0}, {0.28f, 0.45f}}, 4);
      bench.paint(stock::iron).lathe({{0.32f, 0.45f}, {0.06f, 0.66f}, {0, 0.8f}}, 4);
      for (int corner = 0; corner < 4 && !bench.far(); ++corner) {
        bench.facing(90.0f * corner, [&] { bench.rod({0.14f, 0, -0.05f}, {0.28f, 0, 0.45f}, 0.014f, 3); });
      }
    });
  });
  model.lights = {{Lamp::street, seat_m + vec3(0, 0, 0.22f), {0, 0, -1}, {1.0f, 0.78f, 0.5f}, 500.0f, 100.0f}};
  return model;
}

}  // namespace

std::vector<Style> streetlamp_styles() {
  return {{ClassId::streetlamp, "cobra", 4.0f, 1, cobra_lamp},
          {ClassId::streetlamp, "lantern", 3.0f, 2, lantern_lamp},
          {ClassId::streetlamp, "modern", 3.0f, 1, modern_lamp},
          {ClassId::streetlamp, "motorway", 0.0f, 1, motorway_lamp},
          {ClassId::streetlamp, "wall_lantern", 0.0f, 1, wall_lantern}};
}

}  // namespace everstreet
