// Road signs in the shapes and colours of the Vienna Convention. The traffic does not read them.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

constexpr std::uint32_t sign_white = 0xe4e4e0;
constexpr std::uint32_t sign_red = 0xc0181c;
constexpr std::uint32_t sign_blue = 0x1450a8;
constexpr std::uint32_t sign_black = 0x161616;

/// The x of a layer of the face; 0 is the plate.
float sign_layer_m(const Workbench& bench, int layer) { return 0.03f + layer * bench.layer_m(); }

/// `plate` draws the sign's whole outline at an x. It must be the same from left and right, to serve as the back too.
Model make_sign(std::uint32_t rim_color, const std::function<void(Workbench&, float)>& plate,
                const std::function<void(Workbench&)>& face) {
  return make_furniture(
      [&](Workbench& bench) {
        bench.paint(enamel(rim_color));
        plate(bench, sign_layer_m(bench, 0));
        face(bench);
        bench.paint(stock::galvanised).facing(180.0f, [&] { plate(bench, 0.004f - sign_layer_m(bench, 0)); });
        if (bench.far()) return;
        for (const float z_m : {-0.12f, 0.12f})
          bench.shade(0.7f).box({-0.01f, -0.12f, z_m - 0.018f}, {0.025f, 0.12f, z_m + 0.018f});
      },
      false);
}

void round_plate(Workbench& bench, float x_m) { bench.disc({x_m, 0, 0}, 0.3f, 24); }
void square_plate(Workbench& bench, float x_m) { bench.rectangle(x_m, vec2(-0.3f), vec2(0.3f)); }

void add_round_field(Workbench& bench, std::uint32_t color, float radius_m) {
  bench.paint(enamel(color)).disc({sign_layer_m(bench, 1), 0, 0}, radius_m, 24);
}

void add_triangle(Workbench& bench, float x_m, float radius_m) {
  bench.patch(x_m, {{-0.866f * radius_m, -0.5f * radius_m}, {0.866f * radius_m, -0.5f * radius_m}, {0, radius_m}});
}

void add_diamond(Workbench& bench, float x_m, float radius_m) {
  bench.patch(x_m, {{0, -radius_m}, {radius_m, 0}, {0, radius_m}, {-radius_m, 0}});
}

Model speed_limit_sign(int variant) {
  return make_sign(sign_red, round_plate, [&](Workbench& bench) {
    add_round_field(bench, sign_white, 0.23f);
    bench.paint(enamel(sign_black)).label(variant == 0 ? "50" : "40", {sign_layer_m(bench, 2), 0, 0}, {0.33f, 0.23f});
  });
}

Model no_parking_sign(int variant) {
  return make_sign(sign_red, round_plate, [&](Workbench& bench) {
    add_round_field(bench, sign_blue, 0.23f);
    bench.paint(enamel(sign_red)).line(sign_layer_m(bench, 2), {{-0.18f, 0.18f}, {0.18f, -0.18f}}, 0.06f);
    if (variant == 1) bench.line(sign_layer_m(bench, 2), {vec2(-0.18f), vec2(0.18f)}, 0.06f);
  });
}

Model parking_sign(int /*variant*/) {
  return make_sign(sign_white, square_plate, [](Workbench& bench) {
    bench.paint(enamel(sign_blue)).rectangle(sign_layer_m(bench, 1), vec2(-0.28f), vec2(0.28f));
    bench.paint(enamel(sign_white)).label("P", {sign_layer_m(bench, 2), 0, 0}, {0.4f, 0.4f});
  });
}

Model pedestrians_sign(int /*variant*/) {
  const auto plate = [](Workbench& bench, float x_m) { add_triangle(bench, x_m, 0.44f); };
  return make_sign(sign_red, plate, [](Workbench& bench) {
    bench.paint(enamel(sign_white));
    add_triangle(bench, sign_layer_m(bench, 1), 0.32f);
    if (bench.far()) return;
    const float x_m = sign_layer_m(bench, 2);
    constexpr vec2 hip(0, -0.03f);
    constexpr vec2 shoulder(-0.01f, 0.08f);
    bench.paint(enamel(sign_black)).disc({x_m, -0.015f, 0.12f}, 0.024f, 8);
    bench.line(x_m, {hip, shoulder}, 0.045f);
    bench.line(x_m, {{-0.06f, -0.14f}, {-0.04f, -0.07f}, hip, {0.025f, -0.085f}, {0.07f, -0.135f}}, 0.025f);
    bench.line(x_m, {{-0.075f, 0.01f}, shoulder, {0.045f, 0.035f}, {0.055f, -0.01f}}, 0.018f);
  });
}

Model priority_road_sign(int /*variant*/) {
  const auto plate = [](Workbench& bench, float x_m) { add_diamond(bench, x_m, 0.4f); };
  return make_sign(sign_white, plate, [](Workbench& bench) {
    bench.paint(enamel(sign_black));
    add_diamond(bench, sign_layer_m(bench, 1), 0.265f);
    bench.paint(enamel(0xe8b410));
    add_diamond(bench, sign_layer_m(bench, 2), 0.25f);
  });
}

Model cycle_route_sign(int /*variant*/) {
  return make_sign(sign_white, round_plate, [](Workbench& bench) {
    add_round_field(bench, sign_blue, 0.285f);
    if (bench.far()) return;
    constexpr vec2 front_hub(-0.125f, -0.05f);
    constexpr vec2 rear_hub(0.125f, -0.05f);
    constexpr vec2 crank(0.02f, -0.05f);
    constexpr vec2 saddle(0.06f, 0.08f);
    constexpr vec2 stem(-0.08f, 0.08f);
    for (const vec2 hub : {front_hub, rear_hub}) {
      bench.paint(enamel(sign_white)).disc({sign_layer_m(bench, 2), hub}, 0.085f, 12);
      bench.paint(enamel(sign_blue)).disc({sign_layer_m(bench, 3), hub}, 0.065f, 12);
    }
    const float x_m = sign_layer_m(bench, 4);
    bench.paint(enamel(sign_white)).line(x_m, {crank, rear_hub, saddle, stem, crank, {0.068f, 0.11f}}, 0.016f);
    bench.line(x_m, {front_hub, {-0.065f, 0.13f}, {-0.02f, 0.135f}}, 0.016f);
    bench.line(x_m, {{0.03f, 0.115f}, {0.105f, 0.115f}}, 0.018f);
  });
}

Model direction_sign(int variant) {
  constexpr vec2 half_m(0.42f, 0.24f);
  const auto plate = [&](Workbench& bench, float x_m) { bench.rectangle(x_m, -half_m, half_m); };
  return make_sign(sign_white, plate, [&](Workbench& bench) {
    const std::array<std::array<std::string_view, 2>, 2> places{{{"CENTRE 2", "STATION 3"}, {"MUSEUM 1", "PARK 2"}}};
    bench.paint(enamel(variant == 0 ? 0x17603a : 0x5e3a22))
        .rectangle(sign_layer_m(bench, 1), 0.018f - half_m, half_m - 0.018f);
    bench.paint(enamel(sign_white)).label(places[variant][0], {sign_layer_m(bench, 2), 0, 0.1f}, {0.72f, 0.11f});
    bench.label(places[variant][1], {sign_layer_m(bench, 2), 0, -0.1f}, {0.72f, 0.11f});
  });
}

}  // namespace

std::vector<Style> sign_styles() {
  return {{ClassId::traffic_sign, "speed_limit", 3.0f, 2, speed_limit_sign},
          {ClassId::traffic_sign, "no_parking", 2.0f, 2, no_parking_sign},
          {ClassId::traffic_sign, "parking", 2.0f, 1, parking_sign},
          {ClassId::traffic_sign, "pedestrians", 2.0f, 1, pedestrians_sign},
          {ClassId::traffic_sign, "priority_road", 1.5f, 1, priority_road_sign},
          {ClassId::traffic_sign, "cycle_route", 1.0f, 1, cycle_route_sign},
          {ClassId::traffic_sign, "direction", 1.5f, 2, direction_sign}};
}

}  // namespace everstreet
