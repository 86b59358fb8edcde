// The small things that stand along the kerb.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/piece.hpp"
#include "scene/art/furniture/shrubbery.hpp"

namespace everstreet {
namespace {

/// A drum under a domed lid with a gap for litter, 0.52 m wide and 1.02 m high.
void add_slatted_bin(Workbench& bench, const PieceDesign& design) {
  if (bench.far()) return bench.lathe({{0.25f, 0}, {0.27f, 0.92f}, {0, 1.0f}}, 5);
  bench.spindle(
      {{0.24f, 0}, {0.24f, 0.07f}, {0.22f, 0.08f}, {0.24f, 0.7f}, {0.255f, 0.71f}, {0.255f, 0.75f}, {0.2f, 0.75f}}, 12);
  bench.spindle({{0, 0.88f}, {0.26f, 0.88f}, {0.26f, 0.88f}, {0.25f, 0.94f}, {0.15f, 1.0f}, {0, 1.02f}}, 12);
  bench.both_sides([&] { bench.box({-0.06f, 0.2f, 0.74f}, {0.06f, 0.24f, 0.89f}); });
  bench.paint(painted(design.trim));
  for (int slat = 0; bench.fine() && slat < 12; ++slat)
    bench.facing(30.0f * slat, [&] { bench.box({0.22f, -0.035f, 0.11f}, {0.252f, 0.035f, 0.67f}); });
  bench.paint(stock::hollow).lathe({{0.2f, 0.74f}, {0.2f, 0.89f}}, bench.sides(8));
}

Model litter_bin(const PieceDesign& design) {
  constexpr vec3 drawn_m(0.52f, 0.52f, 1.02f);
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, Surface::worn_metal)).place(design.from_drawing(drawn_m));
    if (design.form == "slatted") return add_slatted_bin(bench, design);
    if (design.form == "square") {
      bench.box({-0.25f, -0.25f, 0}, {0.25f, 0.25f, drawn_m.z});
      for (int side = 0; side < 4 && !bench.far(); ++side) {
        bench.facing(90.0f * side, [&] {
          bench.paint(stock::hollow).rectangle(0.25f + bench.layer_m(), {-0.17f, 0.78f}, {0.17f, 0.93f});
          bench.paint(painted(design.trim)).rectangle(0.25f + bench.layer_m(), {-0.25f, 0.66f}, {0.25f, 0.71f});
        });
      }
      return;
    }
    // An open basket, on the ground or hung on a post.
    const bool is_hung = design.form == "hung";
    const vec2 foot_m(is_hung ? 0.15f : 0.2f, is_hung ? 0.45f : 0.0f);
    const vec2 rim_m(foot_m.x + 0.06f, is_hung ? 0.98f : 0.82f);
    bench.spindle({{0, foot_m.y}, foot_m, foot_m, rim_m, rim_m + vec2(0.015f, 0.02f), rim_m - vec2(0.02f, 0)}, 12);
    bench.paint(stock::hollow).lathe({rim_m - vec2(0, 0.01f), {0, rim_m.y - 0.01f}}, bench.sides(12));
    if (is_hung) bench.paint(stock::galvanised).pipe({{-0.23f, 0, 0}, {-0.23f, 0, 1.15f}}, 0.035f);
  });
}

/// It is 0.72 m deep, 0.58 m wide and 1.03 m high.
void add_wheelie_bin(Workbench& bench, vec3 body, vec3 lid) {
  const auto ring = [](float half_m, float z_m) {
    std::vector<vec3> corners;
    // Each corner comes twice, for a sharp edge.
    for (const vec2 corner : {vec2(1.15f, -1), vec2(1.15f, 1), vec2(-1.15f, 1), vec2(-1.15f, -1)})
      corners.insert(corners.end(), 2, vec3(half_m * corner, z_m));
    return corners;
  };
  bench.paint(painted(body)).loft({ring(0.2f, 0), ring(0.265f, 0.97f)}, true);
  if (!bench.far()) bench.box({-0.32f, -0.28f, 0.9f}, {0.32f, 0.28f, 0.975f});
  bench.paint(painted(lid)).box({-0.33f, -0.29f, 0.98f}, {0.34f, 0.29f, 1.03f});
  if (bench.far()) return;
  bench.rod({-0.37f, -0.22f, 1.0f}, {-0.37f, 0.22f, 1.0f}, 0.016f, 4);
  bench.paint(stock::iron).both_sides([&] {
    bench.box({-0.38f, 0.2f, 0.97f}, {-0.3f, 0.23f, 1.02f});
    bench.within(moved({-0.24f, 0.22f, 0.1f}) * turned({1, 0, 0}, -90.0f), [&] {
      bench.lathe({{0, 0}, {0.1f, 0}, {0.1f, 0.05f}, {0, 0.05f}}, bench.fine() ? 8 : 4);
    });
  });
}

Model wheelie_bins(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    side_by_side(bench, design.count, design.size_m.y + 0.14f, [&](int bin) {
      const float askew_deg = design.random("askew", bin).uniform(-8.0f, 8.0f);
      bench.within(turned({0, 0, 1}, askew_deg) * design.from_drawing({0.72f, 0.58f, 1.03f}), [&] {
        add_wheelie_bin(bench, bin == 1 ? design.trim : design.color, bin == 2 ? design.color : design.trim);
      });
    });
  });
}

Model bollard(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color)).place(design.from_drawing({0.17f, 0.17f, 0.95f}));
    if (design.form == "cannon") {
      return bench.spindle({{0.095f, 0},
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
    if (design.form == "ball") {
      return bench.spindle({{0.04f, 0}, {0.04f, 0.84f}, {0.025f, 0.86f}, {0.055f, 0.9f}, {0.04f, 0.94f}, {0, 0.95f}},
                           10);
    }
    if (design.form == "stone")
      return bench.paint(stock::concrete).spindle({{0.18f, 0}, {0.16f, 0.56f}, {0.11f, 0.66f}, {0, 0.7f}}, 10);
    bench.spindle({{0.065f, 0}, {0.065f, 0.94f}, {0.065f, 0.94f}, {0, 0.95f}}, 10);
    if (!bench.far()) bench.paint(painted(design.trim)).lathe({{0.069f, 0.74f}, {0.069f, 0.84f}}, bench.sides(10));
  });
}

/// Slats on cast ends, or on two blocks. The sitter faces +x.
Model park_bench(const PieceDesign& design) {
  constexpr float half_m = 0.9f;
  constexpr float seat_m = 0.44f;
  constexpr float end_m = half_m - 0.12f;
  return make_furniture([&](Workbench& bench) {
    const auto slats = [&](int count, float depth_m) {
      const int boards = bench.far() ? 1 : count;
      for (int board = 0; board < boards; ++board) {
        bench.shade(1.0f - 0.1f * (board % 2))
            .box({depth_m * board / boards, -half_m, 0}, {depth_m * (board + 1) / boards - 0.02f, half_m, 0.035f});
      }
    };
    bench.paint(painted(design.color, Surface::wood)).place(design.from_drawing({0.62f, 2 * half_m, 0.88f}));
    bench.within(moved({-0.18f, 0, seat_m - 0.02f}), [&] { slats(design.count, 0.48f); });
    if (design.form == "block") {
      return bench.paint(stock::concrete).both_sides([&] {
        bench.box({-0.16f, end_m - 0.2f, 0}, {0.26f, end_m, seat_m - 0.02f});
      });
    }
    bench.within(moved({-0.18f, 0, seat_m + 0.09f}) * turned({0, 1, 0}, -104.0f),
                 [&] { slats(design.count - 1, 0.38f); });
    bench.shade(1.0f).paint(painted(design.trim)).both_sides([&] {
      bench.pipe({{-0.3f, end_m, 0}, {-0.21f, end_m, seat_m - 0.04f}, {-0.32f, end_m, 0.88f}}, 0.025f);
      if (!bench.far()) bench.pipe({{-0.21f, end_m, seat_m - 0.04f}, {0.25f, end_m, seat_m - 0.04f}}, 0.024f);
      if (bench.far() || design.form != "arms") return bench.pipe({{0.26f, end_m, 0}, {0.24f, end_m, seat_m}}, 0.03f);
      bench.pipe(
          {{0.29f, end_m, 0}, {0.24f, end_m, 0.3f}, {0.28f, end_m, 0.6f}, {0.2f, end_m, 0.66f}, {-0.26f, end_m, 0.64f}},
          0.024f);
    });
  });
}

Model hydrant(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, Surface::worn_metal)).place(design.from_drawing({0.4f, 0.4f, 0.79f}));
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
    bench.paint(painted(design.trim, Surface::worn_metal));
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

/// A pillar, or a box on a stand.
Model post_box(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    float front_m = 0.25f;
    bench.place(design.from_drawing({0.55f, 0.55f, 1.45f}));
    if (design.form == "pillar") {
      bench.paint(stock::iron).lathe({{0.27f, 0}, {0.255f, 0.25f}}, bench.sides(14));
      bench.paint(painted(design.color, Surface::worn_metal))
          .spindle({{0.245f, 0.24f}, {0.245f, 1.28f}, {0.29f, 1.31f}, {0.29f, 1.36f}, {0.18f, 1.45f}, {0, 1.48f}}, 14);
    } else {
      front_m = 0.185f;
      bench.paint(stock::galvanised).box({-0.06f, -0.1f, 0}, {0.06f, 0.1f, 0.68f});
      bench.paint(painted(design.color)).box({-0.18f, -0.26f, 0.68f}, {0.18f, 0.26f, 1.3f});
      if (!bench.far()) bench.box({-0.2f, -0.275f, 1.3f}, {0.22f, 0.275f, 1.33f});
    }
    if (bench.far()) return;
    bench.paint(stock::hollow).box({0.15f, -0.12f, 1.15f}, {front_m, 0.12f, 1.19f});
    bench.paint(enamel(0xdcdcd4)).box({0.15f, -0.07f, 0.8f}, {front_m, 0.07f, 0.98f});
    if (bench.fine()) bench.paint(stock::iron).label("POST", {front_m + 0.003f, 0, 0.93f}, {0.12f, 0.04f});
  });
}

Model utility_box(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  const Material paint = painted(design.color, Surface::worn_metal);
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
        for (int vent = 0; bench.fine() && vent < design.count; ++vent) {
          const float z_m = 0.24f + 0.04f * vent;
          bench.both_sides([&] { bench.line(x_m, {{0.08f, z_m}, {corner_m.y - 0.08f, z_m}}, 0.012f); });
        }
        if (design.count % 2 == 0)
          bench.paint(enamel(0xd8b418)).patch(x_m, {{0.1f, 0.64f}, {0.24f, 0.64f}, {0.17f, 0.76f}});
      });
    }
  });
}

Model bike_rack(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  const float round_m = design.form == "square" ? 0.05f : design.form == "hoop" ? 0.16f : 0.9f * corner_m.x;
  return make_furniture([&](Workbench& bench) {
    side_by_side(bench.paint(painted(design.color)), design.count, design.size_m.y, [&](int) {
      const auto at = [&](float side, float in, float down) {
        return vec3(side * (corner_m.x - in * round_m), 0, corner_m.z - down * round_m);
      };
      const vec3 foot_m(corner_m.x, 0, 0);
      if (bench.far()) return bench.pipe({-foot_m, at(-1, 0.3f, 0.1f), at(1, 0.3f, 0.1f), foot_m}, 0.03f);
      bench.pipe({-foot_m, at(-1, 0, 1), at(-1, 0.3f, 0.3f), at(-1, 1, 0), at(1, 1, 0), at(1, 0.3f, 0.3f), at(1, 0, 1),
                  foot_m},
                 0.026f);
    });
  });
}

Model planter(const PieceDesign& design) {
  const vec3 corner_m(0.5f * design.size_m.x, 0.5f * design.size_m[design.form == "trough" ? 1 : 0], design.size_m.z);
  const vec2 bed_m = vec2(corner_m) - 0.05f;
  const float bush_m = design.random("bush").uniform(0.3f, design.form == "trough" ? 0.6f : 1.0f);
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, design.form == "tub" ? Surface::wood : Surface::concrete));
    if (design.form == "pot") {
      bench.spindle({{0.65f * corner_m.x, 0}, {corner_m.x, corner_m.z}, {corner_m.x, corner_m.z}, {0, corner_m.z}}, 12);
    } else {
      bench.box({-corner_m.x, -corner_m.y, 0}, corner_m);
      const float soil_m = corner_m.z + bench.layer_m();
      bench.paint({.albedo = {0.06f, 0.04f, 0.03f}, .surface = Surface::soil});
      bench.face({{-bed_m, soil_m}, {bed_m.x, -bed_m.y, soil_m}, {bed_m, soil_m}, {-bed_m.x, bed_m.y, soil_m}});
    }
    const int sides = bench.sides(10);
    LoftRows core;
    for (const vec2 ring : {vec2(0.8f, 0), vec2(1.0f, 0.4f), vec2(0.7f, 0.82f), vec2(0, 1)}) {
      if (bench.far() && ring.y == 0.4f) continue;
      std::vector<vec3>& row = core.emplace_back();
      for (int side = 0; side <= sides; ++side) {
        const float bulge = Random(design.key, "planter", core.size(), side % sides).uniform(0.85f, 1.12f);
        row.emplace_back(bulge * ring.x * bed_m * direction_of(math::tau * (side % sides) / sides),
                         corner_m.z + bush_m * ring.y);
      }
    }
    add_shrubbery(bench, core, {-corner_m * vec3(1, 1, 0), corner_m + vec3(0, 0, bush_m + 0.05f)}, 400, design.trim);
  });
}

/// A pay-and-display machine with a solar panel, or a coin meter on a post.
Model parking_meter(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    constexpr vec3 corner_m(0.15f, 0.2f, 1.55f);
    bench.paint(painted(design.color, Surface::worn_metal)).place(design.from_drawing(corner_m * vec3(2, 2, 1)));
    if (design.form == "coin") {
      bench.spindle({{0.035f, 0}, {0.035f, 1.0f}, {0.07f, 1.06f}, {0.08f, 1.22f}}, 8);
      return bench.paint(stock::stainless).ellipsoid({0, 0, 1.27f}, {0.08f, 0.11f, 0.13f}, bench.sides(8));
    }
    bench.box({-corner_m.x, -corner_m.y, 0}, corner_m);
    if (bench.far()) return;
    bench.rod({0, 0, 1.55f}, {0, 0, 1.66f}, 0.03f, 4);
    bench.paint(enamel(0x182440)).within(moved({0, 0, 1.66f}) * turned({0, 1, 0}, 20.0f), [&] {
      bench.box({-0.18f, -0.21f, 0}, {0.18f, 0.21f, 0.025f});
    });
    const float side_m = corner_m.y;
    const float back_m = corner_m.x;
    const float layer_m = bench.layer_m();
    for (const float yaw_deg : {-90.0f, 90.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint(enamel(0x1450a8)).rectangle(side_m + layer_m, {-0.12f, 1.24f}, {0.12f, 1.5f});
        bench.paint(enamel(0xe4e4e0)).label("P", {side_m + 2.0f * layer_m, 0, 1.37f}, vec2(0.18f));
      });
    }
    // It is used from the pavement.
    bench.facing(180.0f, [&] {
      bench.paint(stock::stainless).rectangle(back_m + layer_m, {-0.16f, 0.8f}, {0.16f, 1.48f});
      bench.paint(stock::hollow).rectangle(back_m + 2.0f * layer_m, {-0.1f, 1.3f}, {0.1f, 1.42f});
      bench.rectangle(back_m + 2.0f * layer_m, {-0.06f, 0.86f}, {0.06f, 0.92f});
    });
  });
}

/// A lit poster, facing +x.
void add_poster(Workbench& bench, float x_m, const PieceDesign& design) {
  constexpr std::array words{"TRAVEL", "FESTIVAL", "THEATRE", "FRESH", "MUSEUM", "SALE"};
  const auto ink = [](std::uint32_t color) {
    return Material{.albedo = enamel(color).albedo, .roughness = 0.2f, .lamp = Lamp::shop};
  };
  const float layer_m = bench.layer_m();
  bench.paint({.albedo = design.trim, .roughness = 0.2f, .lamp = Lamp::shop})
      .rectangle(x_m + layer_m, {-0.34f, 0.55f}, {0.34f, 2.0f});
  if (bench.far()) return;
  bench.paint(ink(0xe0b040)).disc({x_m + 2.0f * layer_m, 0.06f, 1.25f}, 0.24f, 16);
  bench.paint(ink(0x1c2c48))
      .patch(x_m + 3.0f * layer_m, {{-0.34f, 0.55f}, {0.34f, 0.55f}, {0.34f, 0.9f}, {-0.1f, 1.2f}, {-0.34f, 1.0f}});
  bench.paint(ink(0xe4e0d4))
      .label(design.random("poster").pick(words), {x_m + 2.0f * layer_m, 0, 1.78f}, {0.58f, 0.16f});
}

/// A narrow open shelter with a seat, a poster at one end and the stop's flag at the other.
Model bus_stop(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    constexpr float back_m = -0.42f;
    constexpr float end_m = 1.6f;
    constexpr float roof_m = 2.35f;
    const Material frame = painted(design.color);
    bench.place(design.from_drawing({0.94f, 3.9f, 3.0f}));
    const float ridge_m = design.form == "pitched" ? 0.36f : 0.11f;
    const float verge_m = end_m + 0.1f;
    bench.paint(frame).prism(std::array<vec3, 4>{{{0.47f, -verge_m, roof_m},
                                                  {-0.47f, -verge_m, roof_m},
                                                  {-0.47f + ridge_m, -verge_m, roof_m + ridge_m},
                                                  {0.47f - ridge_m, -verge_m, roof_m + ridge_m}}},
                             {0, 2 * verge_m, 0});
    bench.box({back_m, end_m - 0.06f, 0}, {0.4f, end_m + 0.06f, roof_m});
    for (const float y_m : {-end_m, 0.0f}) bench.pipe({{back_m, y_m, 0}, {back_m, y_m, roof_m}}, 0.045f);
    bench.within(moved({0, end_m, 0}), [&] {
      for (const float yaw_deg : {-90.0f, 90.0f}) bench.facing(yaw_deg, [&] { add_poster(bench, 0.06f, design); });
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
  return piece_styles(ClassId::clutter, "clutter",
                      {{"bin", litter_bin},
                       {"wheelie_bin", wheelie_bins},
                       {"bollard", bollard},
                       {"bench", park_bench},
                       {"hydrant", hydrant},
                       {"post_box", post_box},
                       {"utility_box", utility_box},
                       {"bike_rack", bike_rack},
                       {"planter", planter},
                       {"parking_meter", parking_meter},
                       {"bus_stop", bus_stop}});
}

}  // namespace everstreet
