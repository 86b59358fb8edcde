// North America's worded signs, and the yellow diamonds that it shares with Japan.
#include <string>

#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/sign_plates.hpp"
#include "scene/art/furniture/speed_signs.hpp"

namespace everstreet {
namespace {

/// Black on white, within a thin black line.
Model make_worded_sign(vec2 half_m, const std::function<void(Workbench&)>& legend) {
  return make_sign(sign_black, oblong_plate(half_m), [&](Workbench& bench) {
    oblong_plate(half_m - 0.015f)(bench.paint(enamel(sign_white)), sign_layer_m(bench, 1));
    legend(bench.paint(enamel(sign_black)));
  });
}

Model make_diamond_sign(const std::function<void(Workbench&)>& symbol) {
  return make_sign(sign_black, diamond_plate(0.44f), [&](Workbench& bench) {
    diamond_plate(0.42f)(bench.paint(enamel(sign_yellow)), sign_layer_m(bench, 1));
    symbol(bench.paint(enamel(sign_black)));
  });
}

void add_line_of_text(Workbench& bench, std::string_view text, float z_m, vec2 size_m) {
  bench.label(text, {sign_layer_m(bench, 2), 0, z_m}, size_m);
}

Model worded_speed_sign(int variant) {
  return make_worded_sign({0.305f, 0.38f}, [&](Workbench& bench) {
    add_line_of_text(bench, "SPEED", 0.26f, {0.5f, 0.11f});
    add_line_of_text(bench, "LIMIT", 0.1f, {0.5f, 0.11f});
    add_line_of_text(bench, std::to_string(worded_speeds[variant]), -0.17f, {0.48f, 0.28f});
  });
}

Model worded_no_parking_sign(int /*variant*/) {
  return make_worded_sign({0.19f, 0.27f}, [](Workbench& bench) {
    add_line_of_text(bench.paint(enamel(sign_red)), "NO", 0.15f, {0.3f, 0.12f});
    add_line_of_text(bench, "PARKING", 0.0f, {0.32f, 0.08f});
    add_line_of_text(bench, "ANY TIME", -0.14f, {0.32f, 0.07f});
  });
}

Model worded_one_way_sign(int /*variant*/) {
  return make_worded_sign({0.24f, 0.34f}, [](Workbench& bench) {
    add_line_of_text(bench, "ONE", 0.23f, {0.4f, 0.12f});
    add_line_of_text(bench, "WAY", 0.07f, {0.4f, 0.12f});
    add_arrow(bench, {0, -0.29f}, {0, -0.03f}, 0.07f);
  });
}

Model worded_keep_side_sign(int variant) {
  const float side = side_of_variant(variant);
  return make_worded_sign({0.28f, 0.36f}, [&](Workbench& bench) {
    add_line_of_text(bench, "KEEP", 0.24f, {0.46f, 0.12f});
    add_arrow(bench, {-0.16f * side, -0.09f}, {0.16f * side, 0.11f}, 0.06f);
    add_line_of_text(bench, side > 0.0f ? "RIGHT" : "LEFT", -0.24f, {0.46f, 0.12f});
  });
}

Model street_name_sign(int variant) {
  constexpr vec2 half_m(0.45f, 0.14f);
  return make_sign(sign_white, oblong_plate(half_m), [&](Workbench& bench) {
    oblong_plate(half_m - 0.012f)(bench.paint(enamel(sign_green)), sign_layer_m(bench, 1));
    add_line_of_text(bench.paint(enamel(sign_white)), variant == 0 ? "MAPLE AVE" : "5TH ST", 0.0f, {0.8f, 0.15f});
  });
}

Model bend_diamond(int variant) {
  return make_diamond_sign([&](Workbench& bench) { add_bend_symbol(bench, side_of_variant(variant), 0.46f); });
}

Model roundabout_diamond(int variant) {
  return make_diamond_sign([&](Workbench& bench) { add_roundabout_symbol(bench, side_of_variant(variant), 0.18f); });
}

Model pedestrians_diamond(int /*variant*/) {
  return make_diamond_sign([](Workbench& bench) { add_walker_symbol(bench, 1.7f); });
}

}  // namespace

std::vector<Style> american_sign_styles() {
  return {{ClassId::traffic_sign, "speed_limit_worded", 0.0f, worded_speeds.size(), worded_speed_sign},
          {ClassId::traffic_sign, "no_parking_worded", 0.0f, 1, worded_no_parking_sign},
          {ClassId::traffic_sign, "one_way_worded", 0.0f, 1, worded_one_way_sign},
          {ClassId::traffic_sign, "keep_side_worded", 0.0f, 2, worded_keep_side_sign},
          {ClassId::traffic_sign, "street_name", 0.0f, 2, street_name_sign},
          {ClassId::traffic_sign, "bend_diamond", 0.0f, 2, bend_diamond},
          {ClassId::traffic_sign, "roundabout_diamond", 0.0f, 2, roundabout_diamond},
          {ClassId::traffic_sign, "pedestrians_diamond", 0.0f, 1, pedestrians_diamond}};
}

}  // namespace everstreet
