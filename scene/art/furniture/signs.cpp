// Road signs in the shapes and colours of the Vienna Convention. The traffic does not read them.
#include <string>

#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/sign_plates.hpp"
#include "scene/art/furniture/speed_signs.hpp"

namespace everstreet {
namespace {

template <std::uint32_t Ink>
Model speed_limit_sign(int variant) {
  return make_sign(sign_red, round_plate, [&](Workbench& bench) {
    add_round_field(bench, sign_white, 0.23f);
    bench.paint(enamel(Ink))
        .label(std::to_string(roundel_speeds[variant]), {sign_layer_m(bench, 2), 0, 0}, {0.35f, 0.23f});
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
  return make_sign(sign_white, oblong_plate(vec2(0.3f)), [](Workbench& bench) {
    bench.paint(enamel(sign_blue)).rectangle(sign_layer_m(bench, 1), vec2(-0.28f), vec2(0.28f));
    bench.paint(enamel(sign_white)).label("P", {sign_layer_m(bench, 2), 0, 0}, {0.4f, 0.4f});
  });
}

Model pedestrians_sign(int /*variant*/) {
  return make_sign(sign_red, triangular_plate(0.44f), [](Workbench& bench) {
    triangular_plate(0.32f)(bench.paint(enamel(sign_white)), sign_layer_m(bench, 1));
    add_walker_symbol(bench.paint(enamel(sign_black)), 1.0f);
  });
}

Model priority_road_sign(int /*variant*/) {
  return make_sign(sign_white, diamond_plate(0.4f), [](Workbench& bench) {
    diamond_plate(0.265f)(bench.paint(enamel(sign_black)), sign_layer_m(bench, 1));
    diamond_plate(0.25f)(bench.paint(enamel(sign_yellow)), sign_layer_m(bench, 2));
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
  return make_sign(sign_white, oblong_plate(half_m), [&](Workbench& bench) {
    const std::array<std::array<std::string_view, 2>, 2> places{{{"CENTRE 2", "STATION 3"}, {"MUSEUM 1", "PARK 2"}}};
    bench.paint(enamel(variant == 0 ? sign_green : 0x5e3a22))
        .rectangle(sign_layer_m(bench, 1), 0.018f - half_m, half_m - 0.018f);
    bench.paint(enamel(sign_white)).label(places[variant][0], {sign_layer_m(bench, 2), 0, 0.1f}, {0.72f, 0.11f});
    bench.label(places[variant][1], {sign_layer_m(bench, 2), 0, -0.1f}, {0.72f, 0.11f});
  });
}

}  // namespace

std::vector<Style> sign_styles() {
  return {{ClassId::traffic_sign, "speed_limit", 3.0f, roundel_speeds.size(), speed_limit_sign<sign_black>},
          {ClassId::traffic_sign, "speed_limit_japan", 0.0f, roundel_speeds.size(), speed_limit_sign<sign_blue>},
          {ClassId::traffic_sign, "no_parking", 2.0f, 2, no_parking_sign},
          {ClassId::traffic_sign, "parking", 2.0f, 1, parking_sign},
          {ClassId::traffic_sign, "pedestrians", 2.0f, 1, pedestrians_sign},
          {ClassId::traffic_sign, "priority_road", 1.5f, 1, priority_road_sign},
          {ClassId::traffic_sign, "cycle_route", 1.0f, 1, cycle_route_sign},
          {ClassId::traffic_sign, "direction", 1.5f, 2, direction_sign}};
}

}  // namespace everstreet
