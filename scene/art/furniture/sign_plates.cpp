#include "scene/art/furniture/sign_plates.hpp"

namespace everstreet {

float sign_layer_m(const Workbench& bench, int layer) { return 0.03f + layer * bench.layer_m(); }

Model make_sign(std::uint32_t rim_color, const SignPlate& plate, const std::function<void(Workbench&)>& face) {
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

SignPlate oblong_plate(vec2 half_m) {
  return [=](Workbench& bench, float x_m) { bench.rectangle(x_m, -half_m, half_m); };
}

SignPlate triangular_plate(float radius_m) {
  return [=](Workbench& bench, float x_m) {
    bench.patch(x_m, {{-0.866f * radius_m, -0.5f * radius_m}, {0.866f * radius_m, -0.5f * radius_m}, {0, radius_m}});
  };
}

SignPlate diamond_plate(float radius_m) {
  return [=](Workbench& bench, float x_m) {
    bench.patch(x_m, {{0, -radius_m}, {radius_m, 0}, {0, radius_m}, {-radius_m, 0}});
  };
}

void add_round_field(Workbench& bench, std::uint32_t color, float radius_m) {
  bench.paint(enamel(color)).disc({sign_layer_m(bench, 1), 0, 0}, radius_m, 24);
}

void add_arrow(Workbench& bench, vec2 from_m, vec2 to_m, float shaft_m) {
  const vec2 along = glm::normalize(to_m - from_m);
  const vec2 neck_m = to_m - 2.2f * shaft_m * along;
  const vec2 barb_m = 1.5f * shaft_m * left_of(along);
  bench.line(sign_layer_m(bench, 2), {from_m, neck_m}, shaft_m);
  bench.patch(sign_layer_m(bench, 2), {neck_m - barb_m, to_m, neck_m + barb_m});
}

void add_bend_symbol(Workbench& bench, float side, float size_m) {
  const vec2 scale_m(side * size_m, size_m);
  const vec2 knee_m = scale_m * vec2(-0.17f, -0.02f);
  bench.line(sign_layer_m(bench, 2), {scale_m * vec2(-0.17f, -0.5f), knee_m + vec2(0, 0.04f * size_m)}, 0.16f * size_m);
  add_arrow(bench, knee_m, scale_m * vec2(0.3f, 0.45f), 0.16f * size_m);
}

void add_roundabout_symbol(Workbench& bench, float side, float radius_m) {
  for (int arrow = 0; arrow < 3; ++arrow) {
    const auto at = [&](float turn_deg) {
      return radius_m * direction_of(side * math::radians(120.0f * arrow + turn_deg));
    };
    bench.line(sign_layer_m(bench, 2), {at(0.0f), at(42.0f)}, 0.25f * radius_m);
    add_arrow(bench, at(38.0f), at(102.0f), 0.25f * radius_m);
  }
}

void add_walker_symbol(Workbench& bench, float scale) {
  constexpr vec2 hip(0, -0.03f);
  constexpr vec2 shoulder(-0.01f, 0.08f);
  const float x_m = sign_layer_m(bench, 2);
  if (bench.far()) return;
  bench.within(scaled({1.0f, scale, scale}), [&] {
    bench.disc({x_m, -0.015f, 0.12f}, 0.024f, 8);
    bench.line(x_m, {hip, shoulder}, 0.045f);
    bench.line(x_m, {{-0.06f, -0.14f}, {-0.04f, -0.07f}, hip, {0.025f, -0.085f}, {0.07f, -0.135f}}, 0.025f);
    bench.line(x_m, {{-0.075f, 0.01f}, shoulder, {0.045f, 0.035f}, {0.055f, -0.01f}}, 0.018f);
  });
}

}  // namespace everstreet
