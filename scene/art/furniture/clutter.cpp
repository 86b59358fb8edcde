// The small things that stand along the kerb.
#include "core/random.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/shrubbery.hpp"

namespace everstreet {
namespace {

Material weathered(std::uint32_t color) {
  return {.albedo = enamel(color).albedo, .roughness = 0.55f, .surface = Surface::worn_metal};
}

/// A drum under a domed lid with a gap for litter.
Model litter_bin(int variant) {
  const Material paint = enamel(variant == 0 ? 0x24402f : 0x3c4044);
  return make_furniture([&](Workbench& bench) {
    if (bench.far()) return bench.paint(paint).lathe({{0.25f, 0}, {0.27f, 0.92f}, {0, 1.0f}}, 5);
    bench.paint(paint).spindle(
        {{0.24f, 0}, {0.24f, 0.07f}, {0.22f, 0.08f}, {0.24f, 0.7f}, {0.255f, 0.71f}, {0.255f, 0.75f}, {0.2f, 0.75f}},
        12);
    bench.spindle({{0, 0.88f}, {0.26f, 0.88f}, {0.26f, 0.88f}, {0.25f, 0.94f}, {0.15f, 1.0f}, {0, 1.02f}}, 12);
    bench.both_sides([&] { bench.box({-0.06f, 0.2f, 0.74f}, {0.06f, 0.24f, 0.89f}); });
    for (int slat = 0; bench.fine() && slat < 12; ++slat) {
      bench.facing(30.0f * slat, [&] {
        bench.paint(variant == 0 ? paint : stock::stainless).box({0.22f, -0.035f, 0.11f}, {0.252f, 0.035f, 0.67f});
      });
    }
    bench.paint(stock::hollow).lathe({{0.2f, 0.74f}, {0.2f, 0.89f}}, bench.sides(8));
  });
}

Model wheelie_bin(int variant) {
  constexpr std::array<std::uint32_t, 2> lid_colors{0x1f4f94, 0xc9a21c};
  return make_furniture([&](Workbench& bench) {
    const auto ring = [](float half_m, float z_m) {
      std::vector<vec3> corners;
      // Each corner comes twice, for a sharp edge.
      for (const vec2 corner : {vec2(1.15f, -1), vec2(1.15f, 1), vec2(-1.15f, 1), vec2(-1.15f, -1)})
        corners.insert(corners.end(), 2, vec3(half_m * corner, z_m));
      return corners;
    };
    bench.paint(enamel(variant == 0 ? 0x33373a : 0x2a4a34)).loft({ring(0.2f, 0), ring(0.265f, 0.97f)}, true);
    if (!bench.far()) bench.box({-0.32f, -0.28f, 0.9f}, {0.32f, 0.28f, 0.975f});
    bench.paint(enamel(lid_colors[variant])).box({-0.33f, -0.29f, 0.98f}, {0.34f, 0.29f, 1.03f});
    if (bench.far()) return;
    bench.rod({-0.37f, -0.22f, 1.0f}, {-0.37f, 0.22f, 1.0f}, 0.016f, 4);
    bench.paint(stock::iron).both_sides([&] {
      bench.box({-0.38f, 0.2f, 0.97f}, {-0.3f, 0.23f, 1.02f});
      bench.within(moved({-0.24f, 0.22f, 0.1f}) * turned({1, 0, 0}, -90.0f), [&] {
        bench.lathe({{0, 0}, {0.1f, 0}, {0.1f, 0.05f}, {0, 0.05f}}, bench.fine() ? 8 : 4);
      });
    });
  });
}

Model bollard(int variant) {
  return make_furniture([&](Workbench& bench) {
    if (variant == 0) {
      return bench.paint(stock::iron)
          .spindle({{0.095f, 0},
                    {0.095f, 0.16f},
                    {0.07f, 0.2f},
                    {0.055f, 0.74f},
                    {0.075f, 0.77f},
                    {0.04f, 0.81f},
                    {0.065f, 0.87f},
                    {0.045f, 0.93f},
                    {0, 0.95f}},
                   10);
    }
    bench.paint(stock::stainless).spindle({{0.06f, 0}, {0.06f, 0.9f}, {0.06f, 0.9f}, {0, 0.91f}}, 10);
    if (!bench.far()) bench.paint(enamel(0xb82020)).lathe({{0.064f, 0.74f}, {0.064f, 0.81f}}, bench.sides(10));
  });
}

/// Slats on cast ends. The sitter faces +x.
Model park_bench(int variant) {
  return make_furniture([&](Workbench& bench) {
    constexpr float half_m = 0.9f;
    constexpr float seat_m = 0.44f;
    const auto slats = [&](int count, float depth_m) {
      const int boards = bench.far() ? 1 : count;
      for (int board = 0; board < boards; ++board) {
        bench.shade(1.0f - 0.1f * (board % 2))
            .box({depth_m * board / boards, -half_m, 0}, {depth_m * (board + 1) / boards - 0.02f, half_m, 0.035f});
      }
    };
    bench.paint(variant == 0 ? stock::timber : enamel(0x2a4c38));
    bench.within(moved({-0.18f, 0, seat_m - 0.02f}), [&] { slats(4, 0.48f); });
    bench.within(moved({-0.18f, 0, seat_m + 0.09f}) * turned({0, 1, 0}, -104.0f), [&] { slats(3, 0.38f); });
    bench.shade(1.0f).paint(stock::iron).both_sides([&] {
      constexpr float y_m = half_m - 0.12f;
      bench.pipe({{-0.3f, y_m, 0}, {-0.21f, y_m, seat_m - 0.04f}, {-0.32f, y_m, 0.88f}}, 0.025f);
      if (bench.far()) return bench.pipe({{0.26f, y_m, 0}, {0.24f, y_m, seat_m}}, 0.03f);
      bench.pipe({{0.29f, y_m, 0}, {0.24f, y_m, 0.3f}, {0.28f, y_m, 0.6f}, {0.2f, y_m, 0.66f}, {-0.26f, y_m, 0.64f}},
                 0.024f);
      bench.pipe({{-0.21f, y_m, seat_m - 0.04f}, {0.25f, y_m, seat_m - 0.04f}}, 0.024f);
    });
  });
}

Model hydrant(int variant) {
  return make_furniture([&](Workbench& bench) {
    bench.paint(weathered(variant == 0 ? 0x981e1a : 0xc09618));
    bench.spindle({{0.14f, 0},
                   {0.14f, 0.05f},
                   {0.095f, 0.06f},
                   {0.095f, 0.56f},
                   {0.135f, 0.57f},
                   {0.135f, 0.6f},
                   {0.105f, 0.61f},
                   {0.085f, 0.69f},
                   {0.03f, 0.74f},
                   {0.025f, 0.79f},
                   {0, 0.79f}},
                  10);
    if (bench.far()) return;
    for (const float yaw_deg : {-90.0f, 0.0f, 90.0f}) {
      const float bore_m = yaw_deg == 0.0f ? 0.065f : 0.045f;
      bench.within(turned({0, 0, 1}, yaw_deg) * moved({0, 0, 0.44f}) * turned({0, 1, 0}, 90.0f), [&] {
        bench.spindle({{bore_m, 0.06f},
                       {bore_m, 0.13f},
                       {bore_m + 0.01f, 0.13f},
                       {bore_m + 0.01f, 0.16f},
                       {0.018f, 0.165f},
                       {0, 0.2f}},
                      8);
      });
    }
  });
}

/// A red pillar, or a yellow box on a stand.
Model post_box(int variant) {
  return make_furniture([&](Workbench& bench) {
    float front_m = 0.25f;
    if (variant == 0) {
      bench.paint(stock::iron).lathe({{0.27f, 0}, {0.255f, 0.25f}}, bench.sides(14));
      bench.paint(weathered(0xa0191b))
          .spindle({{0.245f, 0.24f}, {0.245f, 1.28f}, {0.29f, 1.31f}, {0.29f, 1.36f}, {0.18f, 1.45f}, {0, 1.48f}}, 14);
    } else {
      front_m = 0.185f;
      bench.paint(stock::galvanised).box({-0.06f, -0.1f, 0}, {0.06f, 0.1f, 0.68f});
      bench.paint(enamel(0xdcae14)).box({-0.18f, -0.26f, 0.68f}, {0.18f, 0.26f, 1.3f});
      if (!bench.far()) bench.box({-0.2f, -0.275f, 1.3f}, {0.22f, 0.275f, 1.33f});
    }
    if (bench.far()) return;
    bench.paint(stock::hollow).box({0.15f, -0.12f, 1.15f}, {front_m, 0.12f, 1.19f});
    bench.paint(enamel(0xdcdcd4)).box({0.15f, -0.07f, 0.8f}, {front_m, 0.07f, 0.98f});
    if (bench.fine()) bench.paint(stock::iron).label("POST", {front_m + 0.003f, 0, 0.93f}, {0.12f, 0.04f});
  });
}

Model utility_box(int variant) {
  const vec3 corner_m = variant == 0 ? vec3(0.19f, 0.6f, 1.25f) : vec3(0.16f, 0.38f, 1.0f);
  const Material paint = weathered(variant == 0 ? 0x9c9f98 : 0x3a5240);
  return make_furniture([&](Workbench& bench) {
    bench.paint(paint).box({-corner_m.x, -corner_m.y, 0}, corner_m);
    if (bench.far()) return;
    const vec3 eaves_m = corner_m + vec3(0.02f, 0.02f, 0.04f);
    bench.box({-eaves_m.x, -eaves_m.y, corner_m.z}, eaves_m);
    bench.paint(stock::concrete).box({-eaves_m.x, -eaves_m.y, 0}, {eaves_m.x, eaves_m.y, 0.12f});
    for (const float yaw_deg : {0.0f, 180.0f}) {
      bench.facing(yaw_deg, [&] {
        const float x_m = corner_m.x + bench.layer_m();
        bench.paint(stock::hollow).line(x_m, {{0, 0.14f}, {0, corner_m.z - 0.02f}}, 0.012f);
        for (int vent = 0; bench.fine() && vent < 4; ++vent) {
          const float z_m = 0.24f + 0.04f * vent;
          bench.both_sides([&] { bench.line(x_m, {{0.08f, z_m}, {corner_m.y - 0.08f, z_m}}, 0.012f); });
        }
        bench.paint(enamel(0xd8b418)).patch(x_m, {{0.14f, 0.74f}, {0.28f, 0.74f}, {0.21f, 0.86f}});
      });
    }
  });
}

Model bike_rack(int /*variant*/) {
  return make_furniture([](Workbench& bench) {
    bench.paint(stock::stainless);
    for (const float y_m : {-0.85f, 0.0f, 0.85f}) {
      if (bench.far()) {
        bench.pipe({{-0.36f, y_m, 0}, {-0.34f, y_m, 0.78f}, {0.34f, y_m, 0.78f}, {0.36f, y_m, 0}}, 0.03f);
        continue;
      }
      bench.pipe({{-0.36f, y_m, 0},
                  {-0.36f, y_m, 0.64f},
                  {-0.32f, y_m, 0.76f},
                  {-0.2f, y_m, 0.8f},
                  {0.2f, y_m, 0.8f},
                  {0.32f, y_m, 0.76f},
                  {0.36f, y_m, 0.64f},
                  {0.36f, y_m, 0}},
                 0.026f);
    }
  });
}

Model planter(int variant) {
  return make_furniture([&](Workbench& bench) {
    const vec3 corner_m = variant == 0 ? vec3(0.36f, 0.8f, 0.5f) : vec3(0.38f, 0.38f, 0.6f);
    bench.paint(variant == 0 ? stock::concrete : stock::timber).box({-corner_m.x, -corner_m.y, 0}, corner_m);
    const vec2 bed_m = vec2(corner_m) - 0.05f;
    const float soil_m = corner_m.z + bench.layer_m();
    bench.paint({.albedo = {0.06f, 0.04f, 0.03f}, .surface = Surface::soil});
    bench.face({{-bed_m, soil_m}, {bed_m.x, -bed_m.y, soil_m}, {bed_m, soil_m}, {-bed_m.x, bed_m.y, soil_m}});
    const int sides = bench.sides(10);
    const float bush_m = variant == 0 ? 0.42f : 0.75f;
    LoftRows core;
    for (const vec2 ring : {vec2(0.8f, 0), vec2(1.0f, 0.4f), vec2(0.7f, 0.82f), vec2(0, 1)}) {
      if (bench.far() && ring.y == 0.4f) continue;
      std::vector<vec3>& row = core.emplace_back();
      for (int side = 0; side <= sides; ++side) {
        const float bulge = Random(variant, "planter", core.size(), side % sides).uniform(0.85f, 1.12f);
        row.emplace_back(bulge * ring.x * bed_m * direction_of(math::tau * (side % sides) / sides),
                         corner_m.z + bush_m * ring.y);
      }
    }
    add_shrubbery(bench, core, {{-0.47f, -1, 0}, {0.47f, 1, 2}}, 400);
  });
}

/// A pay-and-display machine with a solar panel.
Model parking_meter(int /*variant*/) {
  return make_furniture([](Workbench& bench) {
    const vec3 corner_m(0.15f, 0.2f, 1.55f);
    bench.paint(weathered(0x565c62)).box({-corner_m.x, -corner_m.y, 0}, corner_m);
    if (bench.far()) return;
    bench.rod({0, 0, 1.55f}, {0, 0, 1.68f}, 0.03f, 4);
    bench.paint(enamel(0x182440)).within(moved({0, 0, 1.68f}) * turned({0, 1, 0}, 20.0f), [&] {
      bench.box({-0.18f, -0.21f, 0}, {0.18f, 0.21f, 0.025f});
    });
    const float layer_m = bench.layer_m();
    for (const float yaw_deg : {-90.0f, 90.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint(enamel(0x1450a8)).rectangle(corner_m.y + layer_m, {-0.12f, 1.24f}, {0.12f, 1.5f});
        bench.paint(enamel(0xe4e4e0)).label("P", {corner_m.y + 2.0f * layer_m, 0, 1.37f}, vec2(0.18f));
      });
    }
    // It is used from the pavement.
    bench.facing(180.0f, [&] {
      bench.paint(stock::stainless).rectangle(corner_m.x + layer_m, {-0.16f, 0.8f}, {0.16f, 1.48f});
      bench.paint(stock::hollow).rectangle(corner_m.x + 2.0f * layer_m, {-0.1f, 1.3f}, {0.1f, 1.42f});
      bench.rectangle(corner_m.x + 2.0f * layer_m, {-0.06f, 0.86f}, {0.06f, 0.92f});
    });
  });
}

/// A lit poster, facing +x.
void add_poster(Workbench& bench, float x_m, int variant) {
  const auto ink = [](std::uint32_t color) {
    return Material{.albedo = enamel(color).albedo, .roughness = 0.2f, .lamp = Lamp::shop};
  };
  const float layer_m = bench.layer_m();
  bench.paint(ink(variant == 0 ? 0x2a7c9c : 0xb8402c)).rectangle(x_m + layer_m, {-0.34f, 0.55f}, {0.34f, 2.0f});
  if (bench.far()) return;
  bench.paint(ink(0xe0b040)).disc({x_m + 2.0f * layer_m, 0.06f, 1.25f}, 0.24f, 16);
  bench.paint(ink(0x1c2c48))
      .patch(x_m + 3.0f * layer_m, {{-0.34f, 0.55f}, {0.34f, 0.55f}, {0.34f, 0.9f}, {-0.1f, 1.2f}, {-0.34f, 1.0f}});
  bench.paint(ink(0xe4e0d4))
      .label(variant == 0 ? "TRAVEL" : "FESTIVAL", {x_m + 2.0f * layer_m, 0, 1.78f}, {0.58f, 0.16f});
}

/// A narrow open shelter with a seat, a poster at one end and the stop's flag at the other.
Model bus_stop(int variant) {
  return make_furniture([&](Workbench& bench) {
    constexpr float back_m = -0.42f;
    constexpr float end_m = 1.6f;
    constexpr float roof_m = 2.35f;
    const Material frame = enamel(0x3a3f44);
    bench.paint(frame).box({-0.47f, -end_m - 0.1f, roof_m}, {0.47f, end_m + 0.1f, roof_m + 0.11f});
    bench.box({back_m, end_m - 0.06f, 0}, {0.4f, end_m + 0.06f, roof_m});
    for (const float y_m : {-end_m, 0.0f}) bench.pipe({{back_m, y_m, 0}, {back_m, y_m, roof_m}}, 0.045f);
    bench.within(moved({0, end_m, 0}), [&] {
      for (const float yaw_deg : {-90.0f, 90.0f}) bench.facing(yaw_deg, [&] { add_poster(bench, 0.06f, variant); });
    });
    constexpr vec3 flag_m(0.25f, -1.9f, 2.75f);
    bench.paint(stock::galvanised).pipe({{0.02f, flag_m.y, 0}, {0.02f, flag_m.y, flag_m.z + 0.25f}}, 0.03f);
    bench.paint(enamel(0xdcb414)).box(flag_m - vec3(0.21f, 0.01f, 0.23f), flag_m + vec3(0.21f, 0.01f, 0.23f));
    if (bench.far()) return;
    bench.within(moved(flag_m), [&] {
      for (const float yaw_deg : {-90.0f, 90.0f}) {
        bench.paint(enamel(0x17402a)).facing(yaw_deg, [&] { bench.label("BUS", {0.016f, 0, 0}, {0.34f, 0.18f}); });
      }
    });
    bench.paint(stock::timber).box({back_m + 0.05f, -1.2f, 0.45f}, {back_m + 0.38f, 1.0f, 0.5f});
    bench.paint(frame);
    for (const float z_m : {0.42f, 0.95f, 2.05f}) bench.pipe({{back_m, -end_m, z_m}, {back_m, end_m, z_m}}, 0.025f);
    for (const float y_m : {-1.0f, 0.8f}) bench.pipe({{back_m + 0.2f, y_m, 0}, {back_m + 0.2f, y_m, 0.45f}}, 0.025f);
    bench.box({back_m - 0.03f, -1.3f, 0.95f}, {back_m + 0.03f, -0.6f, 2.05f});
    bench.paint(enamel(0xd8d8d0)).rectangle(back_m + 0.036f, {-1.25f, 1.05f}, {-0.65f, 1.95f});
  });
}

}  // namespace

std::vector<Style> clutter_styles() {
  return {{ClassId::clutter, "bin", 5.0f, 2, litter_bin},
          {ClassId::clutter, "wheelie_bin", 1.5f, 2, wheelie_bin},
          {ClassId::clutter, "bollard", 4.0f, 2, bollard},
          {ClassId::clutter, "bench", 3.0f, 2, park_bench},
          {ClassId::clutter, "hydrant", 2.0f, 2, hydrant},
          {ClassId::clutter, "post_box", 1.0f, 2, post_box},
          {ClassId::clutter, "utility_box", 2.0f, 2, utility_box},
          {ClassId::clutter, "bike_rack", 2.0f, 1, bike_rack},
          {ClassId::clutter, "planter", 2.5f, 2, planter},
          {ClassId::clutter, "parking_meter", 1.5f, 1, parking_meter},
          {ClassId::clutter, "bus_stop", 0.8f, 2, bus_stop}};
}

}  // namespace everstreet
