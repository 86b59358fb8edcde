// Poles, and three-aspect signal heads.
#include "scene/art/furniture/furniture.hpp"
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

/// The arm reaches along -y: to a driver who faces the heads, the mast stands on the right.
Model signal_mast(int /*variant*/) {
  constexpr vec3 tip_m(0, -5.5f, 5.6f);
  constexpr float tip_radius_m = 0.05f;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(stock::galvanised);
    if (!bench.far()) bench.spindle({{0.2f, 0}, {0.2f, 0.05f}, {0.14f, 0.06f}, {0.14f, 0.9f}, {0.11f, 1.0f}}, 10);
    std::vector<TubePoint> mast{{{0, 0, 0}, 0.12f}};
    const int bends = bench.fine() ? 6 : 2;
    for (int bend = 0; bend <= bends; ++bend) {
      const float along = static_cast<float>(bend) / bends;
      const vec2 round = direction_of(math::radians(86.0f) * along);
      mast.push_back({{0, 1.3f * (round.x - 1.0f), 4.05f + 1.3f * round.y}, glm::mix(0.1f, 0.08f, along)});
    }
    mast.push_back({tip_m - vec3(0, 0.15f, 0), tip_radius_m});
    mast.push_back({tip_m - vec3(0, 0.16f, 0), 0.0f});
    bench.tube(mast, bench.sides(10));
    add_push_button(bench, 0.11f);
  });
  model.mounts_m = {{0.1f, 0, signal_height_m}, tip_m + vec3(tip_radius_m, 0, 0)};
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

void add_signal_head(Workbench& bench, const Material& housing) {
  constexpr float half_m = 0.16f;
  constexpr float end_m = 1.5f * aspect_pitch_m;
  const std::array<Material, 3> lenses{
      {{.albedo = {0.5f, 0.02f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_red},
       {.albedo = {0.85f, 0.33f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_amber},
       {.albedo = {0.02f, 0.75f, 0.36f}, .roughness = 0.35f, .lamp = Lamp::signal_green}}};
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

}  // namespace

std::vector<Style> signal_styles() {
  return {{ClassId::pole, "sign_post", 1.0f, 1, sign_post},
          {ClassId::pole, "signal_post", 1.0f, 1, signal_post},
          {ClassId::pole, "signal_mast", 1.0f, 1, signal_mast},
          {ClassId::traffic_light, "backboard", 1.0f, 1, backboard_signal},
          {ClassId::traffic_light, "plain", 1.0f, 2, plain_signal}};
}

}  // namespace everstreet
