#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/piece.hpp"

namespace everstreet {
namespace {

const Material warm_lens{.albedo = {0.75f, 0.66f, 0.48f}, .roughness = 0.3f, .lamp = Lamp::street};
const Material white_lens{.albedo = {0.74f, 0.75f, 0.72f}, .roughness = 0.3f, .lamp = Lamp::street};
constexpr vec3 sodium_light(1.0f, 0.68f, 0.34f);

Material column_steel(const PieceDesign& design) {
  Material steel = stock::galvanised;
  steel.albedo = design.color;
  return steel;
}

/// A taller lamp is brighter, so that the road under it has the same light.
LightSource road_light(vec3 position_m, vec3 color, float below_lux) {
  return {Lamp::street, position_m, {0, 0, -1}, color, below_lux * math::square(position_m.z), 78.0f};
}

LightSource lantern_light(vec3 seat_m) {
  return {Lamp::street, seat_m + vec3(0, 0, 0.25f), {0, 0, -1}, {1.0f, 0.78f, 0.5f}, 500.0f, 100.0f};
}

/// A tapering steel column with an arm, and a high-pressure sodium head.
Model cobra_lamp(const PieceDesign& design) {
  const vec3 head_m(design.size_m.x, 0, design.size_m.z);
  const float foot_m = 0.5f * design.size_m.y;
  const float bend_m = design.random("bend").uniform(0.3f, 0.55f) * head_m.x;
  const float head_length_m = design.random("head").uniform(0.36f, 0.52f);
  const vec3 neck_m = head_m - vec3(0.3f, 0, 0.02f);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(column_steel(design));
    if (!bench.far())
      bench.spindle({{1.3f * foot_m, 0}, {1.3f * foot_m, 1.1f}, {1.3f * foot_m, 1.1f}, {0.85f * foot_m, 1.25f}}, 10);
    std::vector<TubePoint> column{{{0, 0, 0}, foot_m}};
    if (design.form == "curved") {
      const int bends = bench.fine() ? 6 : (bench.far() ? 1 : 3);
      for (int bend = 0; bend <= bends; ++bend) {
        const float along = static_cast<float>(bend) / bends;
        const vec2 round = direction_of(math::radians(80.0f) * along);
        column.push_back({{bend_m * (1.0f - round.x), 0, head_m.z - 0.15f - bend_m * (1.0f - round.y)},
                          glm::mix(0.055f, 0.04f, along)});
      }
      column.push_back({neck_m, 0.035f});
    } else {
      const vec3 fork_m(0, 0, head_m.z - 0.5f * bend_m);
      column.push_back({fork_m + vec3(0, 0, 0.2f), 0.055f});
      bench.rod(fork_m, neck_m, 0.035f, bench.sides(6));
      if (design.form == "braced") bench.rod(fork_m - vec3(0, 0, bend_m), glm::mix(fork_m, neck_m, 0.8f), 0.022f, 3);
    }
    bench.tube(column, bench.sides(8));
    bench.within(moved(head_m) * turned({0, 1, 0}, -8.0f), [&] {
      bench.paint(enamel(0x9a9d9e)).ellipsoid({}, {head_length_m, 0.18f, 0.11f}, bench.sides(12));
      bench.paint(warm_lens).ellipsoid({0.12f, 0, -0.07f}, {0.55f * head_length_m, 0.14f, 0.11f}, bench.sides(10));
    });
    if (bench.fine())
      bench.paint(column_steel(design)).shade(0.6f).box({foot_m, -0.04f, 0.45f}, {1.35f * foot_m, 0.04f, 0.9f});
  });
  model.lights = {road_light(head_m + vec3(0.12f, 0, -0.22f), sodium_light, 39.5f)};
  return model;
}

/// A globe, or panes that widen to a pointed roof. It sits on the origin.
void add_lantern(Workbench& bench, const PieceDesign& design) {
  if (design.form == "globe")
    return bench.paint(warm_lens).ellipsoid({0, 0, 0.24f}, {0.23f, 0.23f, 0.27f},
                                            bench.fine()  ? 12
                                            : bench.far() ? 4
                                                          : 8);
  Random random = design.random("lantern");
  const vec2 eaves_m{random.uniform(0.24f, 0.33f), random.uniform(0.42f, 0.56f)};
  const float roof_m = random.uniform(0.14f, 0.28f);
  constexpr float foot_m = 0.15f;
  const int panes = design.form == "square" || bench.far() ? 4 : 6;
  bench.facing(180.0f / panes, [&] {
    bench.paint(warm_lens).lathe({{foot_m, 0}, eaves_m}, panes);
    bench.paint(painted(design.color))
        .lathe({eaves_m + vec2(0.04f, 0), {0.05f, eaves_m.y + roof_m}, {0, eaves_m.y + roof_m + 0.2f}}, panes);
    if (!bench.far()) bench.lathe({{0, eaves_m.y}, eaves_m + vec2(0.04f, 0)}, panes);
    if (!bench.far()) bench.lathe({{0, -0.04f}, {foot_m, 0}}, panes);
    for (int corner = 0; corner < panes && !bench.far(); ++corner) {
      bench.facing(360.0f * corner / panes, [&] { bench.rod({foot_m, 0, 0}, {eaves_m.x, 0, eaves_m.y}, 0.014f, 3); });
    }
  });
}

/// A moulded cast-iron post under a lantern.
Model lantern_lamp(const PieceDesign& design) {
  constexpr vec3 drawn_m(0.34f, 0.34f, 3.75f);
  const vec3 seat_m(0, 0, design.size_m.z);
  const bool has_ladder_bar = design.random("ladder bar").chance(0.5f);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color)).within(design.from_drawing(drawn_m), [&] {
      bench.spindle({{0.17f, 0},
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
                     {0.04f, drawn_m.z - 0.1f},
                     {0.12f, drawn_m.z}},
                    10);
      if (has_ladder_bar && !bench.far()) bench.rod({0, -0.3f, 3.25f}, {0, 0.3f, 3.25f}, 0.016f, 4);
    });
    bench.within(moved(seat_m), [&] { add_lantern(bench, design); });
  });
  model.lights = {lantern_light(seat_m)};
  return model;
}

/// A slim column with a flat LED head: on an arm, or as a saucer on its top.
Model modern_lamp(const PieceDesign& design) {
  const float height_m = design.size_m.z;
  const float foot_m = 0.5f * design.size_m.y;
  const bool is_saucer = design.form == "saucer";
  const bool is_square = design.form == "square";
  const float reach_m = (is_square ? 0.5f : 1.0f) * design.size_m.x;
  const float tilt_deg = is_square ? 0.0f : design.random("tilt").uniform(0.0f, 7.0f);
  Model model = make_furniture([&](Workbench& bench) {
    const float top_m = height_m + (is_saucer ? 0.0f : 0.12f);
    bench.paint(painted(design.color))
        .lathe({{foot_m, 0}, {is_square ? foot_m : 0.05f, top_m}, {0, top_m}}, is_square ? 4 : bench.sides(12));
    if (bench.fine()) bench.box({-0.14f, -0.14f, 0}, {0.14f, 0.14f, 0.025f});
    if (is_saucer) {
      bench.lathe({{0.36f, height_m}, {0.34f, height_m + 0.05f}, {0, height_m + 0.14f}}, bench.sides(12));
      return bench.paint(white_lens).lathe({{0.05f, height_m - 0.12f}, {0.36f, height_m}}, bench.sides(12));
    }
    bench.within(moved({0, 0, height_m}) * turned({0, 1, 0}, -tilt_deg), [&] {
      bench.rod({0, 0, 0}, {reach_m, 0, 0}, 0.035f, bench.sides(6));
      const std::array<vec3, 4> section{{{reach_m - 0.1f, -0.15f, -0.04f},
                                         {reach_m - 0.05f, -0.15f, 0.06f},
                                         {reach_m + 0.65f, -0.15f, 0.0f},
                                         {reach_m + 0.65f, -0.15f, -0.04f}}};
      bench.prism(section, {0, 0.3f, 0});
      bench.paint(white_lens).box({reach_m + 0.1f, -0.12f, -0.065f}, {reach_m + 0.6f, 0.12f, -0.03f});
    });
  });
  const vec3 light_m = is_saucer ? vec3(0, 0, height_m - 0.15f) : vec3(reach_m + 0.35f, 0, height_m);
  model.lights = {road_light(light_m, {1.0f, 0.93f, 0.82f}, 36.5f)};
  return model;
}

/// A tall column for a median, with an arm over each carriageway.
Model motorway_lamp(const PieceDesign& design) {
  const vec3 head_m(design.size_m.x, 0, design.size_m.z);
  const vec3 fork_m(0, 0, head_m.z - design.random("fork").uniform(0.2f, 1.2f));
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(column_steel(design)).lathe({{0.5f * design.size_m.y, 0}, {0.065f, fork_m.z}}, bench.sides(10));
    for (const float yaw_deg : {0.0f, 180.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint(column_steel(design)).rod(fork_m, head_m, 0.05f, bench.sides(6));
        bench.paint(enamel(0x9a9d9e)).ellipsoid(head_m, {0.5f, 0.2f, 0.11f}, bench.far() ? 4 : 8);
        bench.paint(warm_lens).ellipsoid(head_m + vec3(0.1f, 0, -0.07f), {0.28f, 0.15f, 0.1f}, bench.sides(10));
      });
    }
  });
  for (const float side : {1.0f, -1.0f})
    model.lights.push_back(road_light({side * (head_m.x + 0.1f), 0, head_m.z - 0.2f}, sodium_light, 36.0f));
  return model;
}

/// A lantern on a braced bracket. The origin is on the ground at the wall, and a conduit runs up from there, which
/// also carries it where the row of houses has a gap.
Model wall_lantern(const PieceDesign& design) {
  const vec3 seat_m(design.size_m.x, 0, design.size_m.z);
  const float conduit_m = 0.5f * design.size_m.y;
  Model model = make_furniture([&](Workbench& bench) {
    const vec3 root_m(conduit_m, 0, seat_m.z - 0.05f);
    bench.paint(painted(design.color)).rod({conduit_m, 0, 0}, root_m, conduit_m, bench.sides(6));
    bench.rod(root_m, seat_m - vec3(0, 0, 0.05f), 0.025f, bench.sides(6));
    bench.pipe({root_m - vec3(0, 0, 0.65f), {0.3f * seat_m.x, 0, seat_m.z - 0.3f}, {0.8f * seat_m.x, 0, root_m.z}},
               0.018f);
    bench.within(moved(seat_m), [&] { add_lantern(bench, design); });
  });
  model.lights = {lantern_light(seat_m)};
  return model;
}

}  // namespace

std::vector<Style> streetlamp_styles() {
  return piece_styles(ClassId::streetlamp, "streetlamps",
                      {{"cobra", cobra_lamp},
                       {"lantern", lantern_lamp},
                       {"modern", modern_lamp},
                       {"motorway", motorway_lamp},
                       {"wall_lantern", wall_lantern}});
}

}  // namespace everstreet
