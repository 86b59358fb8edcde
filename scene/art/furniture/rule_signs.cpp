// Signs that state a rule or warn of the road ahead, as the Vienna Convention and Japan have them.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/sign_plates.hpp"

namespace everstreet {
namespace {

Model give_way_sign(int /*variant*/) {
  return make_sign(sign_red, triangular_plate(-0.44f), [](Workbench& bench) {
    triangular_plate(-0.31f)(bench.paint(enamel(sign_white)), sign_layer_m(bench, 1));
  });
}

void add_octagon(Workbench& bench, float x_m, float half_m) {
  const float flat_m = 0.414f * half_m;
  bench.patch(x_m, {{-flat_m, -half_m},
                    {flat_m, -half_m},
                    {half_m, -flat_m},
                    {half_m, flat_m},
                    {flat_m, half_m},
                    {-flat_m, half_m},
                    {-half_m, flat_m},
                    {-half_m, -flat_m}});
}

Model stop_sign(int /*variant*/) {
  const auto plate = [](Workbench& bench, float x_m) { add_octagon(bench, x_m, 0.38f); };
  return make_sign(sign_white, plate, [](Workbench& bench) {
    add_octagon(bench.paint(enamel(sign_red)), sign_layer_m(bench, 1), 0.355f);
    bench.paint(enamel(sign_white)).label("STOP", {sign_layer_m(bench, 2), 0, 0}, {0.6f, 0.25f});
  });
}

Model japanese_stop_sign(int /*variant*/) {
  return make_sign(sign_white, triangular_plate(-0.44f), [](Workbench& bench) {
    triangular_plate(-0.41f)(bench.paint(enamel(sign_red)), sign_layer_m(bench, 1));
    bench.paint(enamel(sign_white)).label("止まれ", {sign_layer_m(bench, 2), 0, 0.09f}, {0.46f, 0.16f});
  });
}

Model roundabout_sign(int variant) {
  return make_sign(sign_white, round_plate, [&](Workbench& bench) {
    add_round_field(bench, sign_blue, 0.285f);
    add_roundabout_symbol(bench.paint(enamel(sign_white)), side_of_variant(variant), 0.18f);
  });
}

Model keep_side_sign(int variant) {
  const vec2 tip_m(0.16f * side_of_variant(variant), -0.16f);
  return make_sign(sign_white, round_plate, [&](Workbench& bench) {
    add_round_field(bench, sign_blue, 0.285f);
    add_arrow(bench.paint(enamel(sign_white)), -tip_m, tip_m, 0.08f);
  });
}

Model one_way_sign(int /*variant*/) {
  constexpr vec2 half_m(0.24f, 0.34f);
  return make_sign(sign_white, oblong_plate(half_m), [&](Workbench& bench) {
    oblong_plate(half_m - 0.02f)(bench.paint(enamel(sign_blue)), sign_layer_m(bench, 1));
    add_arrow(bench.paint(enamel(sign_white)), {0, -0.27f}, {0, 0.27f}, 0.1f);
  });
}

Model bend_sign(int variant) {
  return make_sign(sign_red, triangular_plate(0.44f), [&](Workbench& bench) {
    triangular_plate(0.32f)(bench.paint(enamel(sign_white)), sign_layer_m(bench, 1));
    add_bend_symbol(bench.paint(enamel(sign_black)), side_of_variant(variant), 0.26f);
  });
}

}  // namespace

std::vector<Style> rule_sign_styles() {
  return {{ClassId::traffic_sign, "give_way", 0.0f, 1, give_way_sign},
          {ClassId::traffic_sign, "stop", 0.0f, 1, stop_sign},
          {ClassId::traffic_sign, "stop_japan", 0.0f, 1, japanese_stop_sign},
          {ClassId::traffic_sign, "roundabout", 0.0f, 2, roundabout_sign},
          {ClassId::traffic_sign, "keep_side", 0.0f, 2, keep_side_sign},
          {ClassId::traffic_sign, "one_way", 0.0f, 1, one_way_sign},
          {ClassId::traffic_sign, "bend", 0.0f, 2, bend_sign}};
}

}  // namespace everstreet
