// Poles, and three-aspect signal heads.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/signal_masts.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

constexpr float signal_height_m = 2.9f;

Model sign_post(int /*variant*/) {
  constexpr float radius_m = 0.035f;
  constexpr float sign_m = 2.55f;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(stock::galvanised).lathe({{radius_m, 0}, {radius_m, sign_m + 0.28f}}, bench.sides(8));
    if (!bench.far()) bench.paint(stock::iron).lathe({{radius_m, sign_m + 0.28f}, {0, sign_m + 0.3f}}, bench.sides(8));
  });
  model.mounts_m = {{radius_m, 0, sign_m}};
  return model;
}

/// A white post with a black band, which carries a reflector to each direction of traffic.
Model marker_post(int /*variant*/) {
  constexpr vec2 half_m(0.05f, 0.06f);
  return make_furniture([&](Workbench& bench) {
    bench.paint(enamel(0xe0e0dc)).box({-half_m, 0}, {half_m, 1.0f});
    bench.paint(stock::iron).box({-half_m - bench.layer_m(), 0.6f}, {half_m + bench.layer_m(), 0.85f});
    for (int side = 0; side < 4 && !bench.far(); ++side) {
      bench.paint(enamel(0xe0dcc8)).facing(90.0f * side, [&] {
        bench.rectangle(half_m[side % 2] + 2 * bench.layer_m(), {-0.02f, 0.64f}, {0.02f, 0.81f});
      });
    }
  });
}

/// The box with which people on foot ask to cross.
void add_push_button(Workbench& bench, float pole_radius_m) {
  if (bench.far()) return;
  bench.paint(enamel(0xd9a514)).box({-0.05f, pole_radius_m + 0.07f, 1.0f}, {0.05f, pole_radius_m - 0.02f, 1.2f});
}

Model signal_post(int /*variant*/) {
  constexpr float radius_m = 0.057f;
  Model model = make_furniture([&](Workbench& bench) {
    constexpr float top_m = signal_height_m + 0.5f;
    bench.paint(stock::galvanised)
        .spindle({{0.08f, 0}, {0.08f, 0.85f}, {radius_m, 0.95f}, {radius_m, top_m}, {0, top_m + 0.02f}}, 10);
    add_push_button(bench, radius_m);
  });
  model.mounts_m = {{radius_m, 0, signal_height_m}};
  return model;
}

/// To a driver who faces the heads, a mast stands on the right where `Side` is 1, so that its arm reaches along -y.
template <int Side>
Model signal_mast(int /*variant*/) {
  constexpr vec3 tip_m(0, -5.5f * Side, 5.6f);
  constexpr float tip_radius_m = 0.05f;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(stock::galvanised);
    if (!bench.far()) bench.spindle({{0.2f, 0}, {0.2f, 0.05f}, {0.14f, 0.06f}, {0.14f, 0.9f}, {0.11f, 1.0f}}, 10);
    std::vector<TubePoint> mast{{{0, 0, 0}, 0.12f}};
    const int bends = bench.fine() ? 6 : 2;
    for (int bend = 0; bend <= bends; ++bend) {
      const float along = static_cast<float>(bend) / bends;
      const vec2 round = direction_of(math::radians(86.0f) * along);
      mast.push_back({{0, 1.3f * Side * (round.x - 1.0f), 4.05f + 1.3f * round.y}, glm::mix(0.1f, 0.08f, along)});
    }
    mast.push_back({tip_m - vec3(0, 0.15f * Side, 0), tip_radius_m});
    mast.push_back({tip_m - vec3(0, 0.16f * Side, 0), 0.0f});
    bench.tube(mast, bench.sides(10));
    add_push_button(bench, 0.11f);
  });
  model.mounts_m = {{0.1f, 0, signal_height_m}, tip_m + vec3(tip_radius_m, 0, 0)};
  return model;
}

/// A straight arm on an upright. North America's has a head on the pole, and a second on the arm where that is long.
/// Japan's is stayed from above, and has only the head at its tip.
template <int Side, bool IsStayed>
Model straight_mast(int variant) {
  constexpr float arm_height_m = 5.7f;
  constexpr float arm_radius_m = 0.06f;
  const float arm_m = mast_arms_m[variant];
  const vec3 tip_m(0, -Side * arm_m, arm_height_m);
  const float top_m = arm_height_m + (IsStayed ? 1.6f : 0.4f);
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(IsStayed ? stock::concrete : stock::galvanised)
        .lathe({{0.16f, 0}, {0.11f, top_m}, {0, top_m + 0.05f}}, bench.sides(10));
    const std::array<TubePoint, 2> arm{
        {{{0, 0, arm_height_m - (IsStayed ? 0.0f : 0.35f)}, IsStayed ? arm_radius_m : 0.11f}, {tip_m, arm_radius_m}}};
    bench.paint(stock::galvanised).tube(arm, bench.sides(8));
    if (IsStayed) bench.rod({0, 0, top_m - 0.2f}, tip_m * vec3(1, 0.75f, 1), 0.022f, 3);
    // The board that names the cross street.
    const vec2 board_m(-Side * (0.2f * arm_m + 0.5f), arm_height_m - (IsStayed ? 0.0f : 0.25f));
    bench.paint(stock::galvanised).box({0.1f, board_m - vec2(0.7f, 0.21f)}, {0.13f, board_m + vec2(0.7f, 0.21f)});
    bench.paint(enamel(IsStayed ? 0xdcdcd8 : 0x17603a))
        .rectangle(0.13f + bench.layer_m(), board_m - vec2(0.68f, 0.19f), board_m + vec2(0.68f, 0.19f));
    bench.paint(enamel(IsStayed ? 0x1450a8 : 0xdcdcd8))
        .label(IsStayed ? "中川本" : "MAIN ST", {0.13f + 2 * bench.layer_m(), board_m}, {1.2f, 0.25f});
    add_push_button(bench, 0.15f);
  });
  if (!IsStayed) model.mounts_m.emplace_back(0.14f, 0.0f, signal_height_m);
  if (!IsStayed && arm_m > 6.0f) model.mounts_m.emplace_back(0.09f, Side * (3.0f - arm_m), arm_height_m - 0.1f);
  model.mounts_m.push_back(tip_m + vec3(arm_radius_m, 0, 0));
  return model;
}

constexpr float aspect_pitch_m = 0.33f;
constexpr float lens_radius_m = 0.12f;
constexpr float head_front_m = 0.24f;

/// A hood over a lens, open below; black inside.
void add_visor(Workbench& bench, const Material& outside, float z_m) {
  const int spans = bench.fine() ? 8 : 4;
  LoftRows rows(2);
  for (int span = 0; span <= spans; ++span) {
    const vec2 round = direction_of(math::radians(-20.0f + 220.0f * span / spans));
    rows[0].emplace_back(head_front_m, (lens_radius_m + 0.015f) * round + vec2(0, z_m));
    rows[1].push_back(rows[0].back() + vec3(0.11f + 0.11f * round.y, 0, -0.015f));
  }
  bench.paint(outside).loft(rows, false);
  bench.paint(stock::hollow).loft({rows[1], rows[0]}, false);
}

std::array<Material, 3> signal_lenses() {
  return {{{.albedo = {0.5f, 0.02f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_red},
           {.albedo = {0.85f, 0.33f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_amber},
           {.albedo = {0.02f, 0.75f, 0.36f}, .roughness = 0.35f, .lamp = Lamp::signal_green}}};
}

void add_signal_head(Workbench& bench, const Material& housing) {
  constexpr float half_m = 0.16f;
  constexpr float end_m = 1.5f * aspect_pitch_m;
  const std::array<Material, 3> lenses = signal_lenses();
  if (!bench.fine()) bench.paint(housing).box({0.05f, -half_m, -end_m}, {head_front_m, half_m, end_m});
  for (std::size_t aspect = 0; aspect < lenses.size(); ++aspect) {
    const float z_m = aspect_pitch_m * (1.0f - aspect);
    bench.paint(lenses[aspect]).disc({head_front_m + 2.0f * bench.layer_m(), 0, z_m}, lens_radius_m, 14);
    if (!bench.far()) add_visor(bench, housing, z_m);
    if (!bench.fine()) continue;
    // Each aspect has its own case, which narrows towards the back.
    const float low_m = z_m - 0.5f * aspect_pitch_m + 0.006f;
    const std::array<vec3, 6> plan{{{head_front_m, -half_m, low_m},
                                    {head_front_m, half_m, low_m},
                                    {0.13f, half_m, low_m},
                                    {0.05f, 0.09f, low_m},
                                    {0.05f, -0.09f, low_m},
                                    {0.13f, -half_m, low_m}}};
    bench.paint(housing).prism(plan, {0, 0, aspect_pitch_m - 0.012f});
  }
  if (bench.far()) return;
  bench.paint(stock::iron).box({0.08f, -0.1f, -end_m + 0.02f}, {0.22f, 0.1f, end_m - 0.02f});
  bench.paint(stock::galvanised).box({-0.01f, -0.03f, -0.4f}, {0.06f, 0.03f, 0.4f});
}

/// Black, on a backboard with a white border.
Model backboard_signal(int /*variant*/) {
  return make_furniture(
      [](Workbench& bench) {
        add_signal_head(bench, stock::iron);
        constexpr vec2 half_m(0.3f, 0.64f);
        constexpr float board_m = 0.17f;
        bench.paint(enamel(0xdcdcd8)).rectangle(board_m, -half_m, half_m);
        bench.paint(stock::iron).rectangle(board_m + bench.layer_m(), 0.04f - half_m, half_m - 0.04f);
        bench.facing(180.0f, [&] { bench.rectangle(0.004f - board_m, -half_m, half_m); });
      },
      false);
}

Model plain_signal(int variant) {
  return make_furniture([&](Workbench& bench) { add_signal_head(bench, enamel(variant == 0 ? 0x242a28 : 0xc8941a)); },
                        false);
}

Model yellow_signal(int /*variant*/) {
  return make_furniture([](Workbench& bench) { add_signal_head(bench, enamel(0xdca818)); }, false);
}

/// Japan's lies on its side, with red to the driver's right.
Model horizontal_signal(int /*variant*/) {
  constexpr float pitch_m = 0.38f;
  constexpr float end_radius_m = 0.21f;
  const Material housing = enamel(0xb4b6b2);
  return make_furniture(
      [&](Workbench& bench) {
        std::vector<vec3> outline_m;
        const int spans = bench.fine() ? 6 : 3;
        for (const float end : {1.0f, -1.0f}) {
          for (int span = 0; span <= spans; ++span) {
            outline_m.emplace_back(
                0.0f, end * (vec2(pitch_m, 0) + end_radius_m * direction_of(math::pi * span / spans - math::pi / 2)));
          }
        }
        bench.paint(housing).prism(outline_m, {head_front_m, 0, 0});
        for (int aspect = 0; aspect < 3; ++aspect) {
          bench.within(moved({0, pitch_m * (1 - aspect), 0}), [&] {
            bench.paint(signal_lenses()[aspect])
                .disc({head_front_m + 2.0f * bench.layer_m(), 0, 0}, lens_radius_m + 0.012f, 14);
            if (!bench.far()) add_visor(bench, housing, 0.0f);
          });
        }
      },
      false);
}

}  // namespace

std::vector<Style> signal_styles() {
  return {{ClassId::pole, "sign_post", 1.0f, 1, sign_post},
          {ClassId::pole, "signal_post", 1.0f, 1, signal_post},
          {ClassId::pole, "signal_mast", 1.0f, 1, signal_mast<1>},
          {ClassId::pole, "signal_mast_left", 0.0f, 1, signal_mast<-1>},
          {ClassId::pole, "long_mast", 0.0f, mast_arms_m.size(), straight_mast<1, false>},
          {ClassId::pole, "long_mast_left", 0.0f, mast_arms_m.size(), straight_mast<-1, false>},
          {ClassId::pole, "stayed_mast", 0.0f, mast_arms_m.size(), straight_mast<1, true>},
          {ClassId::pole, "stayed_mast_left", 0.0f, mast_arms_m.size(), straight_mast<-1, true>},
          {ClassId::pole, "marker_post", 0.0f, 1, marker_post},
          {ClassId::traffic_light, "yellow", 0.0f, 1, yellow_signal},
          {ClassId::traffic_light, "horizontal", 0.0f, 1, horizontal_signal},
          {ClassId::traffic_light, "backboard", 1.0f, 1, backboard_signal},
          {ClassId::traffic_light, "plain", 1.0f, 2, plain_signal}};
}

}  // namespace everstreet
