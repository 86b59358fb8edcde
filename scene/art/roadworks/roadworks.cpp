#include "scene/art/roadworks/roadworks.hpp"

#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace works {
namespace {

const Material rubber{.albedo = vec3(0.025f), .roughness = 0.85f};
const Material amber_lamp{.albedo = {0.8f, 0.42f, 0.02f}, .roughness = 0.3f, .lamp = Lamp::turn_left};

struct Guard {
  float width_m, height_m;
  int bands;
  Material color, contrast;
  bool has_lamp;
};

Guard sample_guard(const Ranges& ranges) {
  const auto plastic = [&](std::string_view name) {
    return Material{.albedo = ranges.color(name), .roughness = 0.45f};
  };
  return {ranges.number("width_m"), ranges.number("height_m"), ranges.integer("bands"),
          plastic("color"),         plastic("contrast"),       ranges.chance("has_lamp")};
}

void add_lamp(Workbench& bench, vec3 foot_m) {
  constexpr float radius_m = 0.09f;
  bench.paint(enamel(0xd9a514)).box(foot_m - vec3(0.04f, 0.05f, 0.0f), foot_m + vec3(0.04f, 0.05f, 0.07f));
  bench.paint(amber_lamp)
      .ellipsoid(foot_m + vec3(0.0f, 0.0f, 0.06f + radius_m), {0.035f, radius_m, radius_m}, bench.sides(10));
}

void add_foot(Workbench& bench, float left_m) {
  bench.paint(rubber).box({-0.35f, left_m - 0.14f, 0.0f}, {0.35f, left_m + 0.14f, 0.1f});
}

/// A board between two corners in y and z, striped alike on both faces. `slant_m` shears the stripes.
void add_board(Workbench& bench, const Guard& guard, vec2 low_m, vec2 high_m, float slant_m) {
  constexpr float half_thickness_m = 0.015f;
  bench.paint(guard.contrast).box({-half_thickness_m, low_m}, {half_thickness_m, high_m});
  const int along = high_m.x - low_m.x > high_m.y - low_m.y ? 0 : 1;
  const float step_m = (high_m[along] - low_m[along] - slant_m) / static_cast<float>(2 * guard.bands - 1);
  const auto corner = [&](int stripe, vec2 side_m, float shift_m) {
    side_m[along] = low_m[along] + static_cast<float>(stripe) * step_m + shift_m;
    return side_m;
  };
  bench.paint(guard.color);
  for (const float face : {1.0f, -1.0f}) {
    bench.within(scaled({face, 1.0f, 1.0f}), [&] {
      for (int stripe = 0; stripe < 2 * guard.bands; stripe += 2) {
        const vec2 start = corner(stripe, low_m, 0.0f);
        const vec2 end = corner(stripe + 1, high_m, slant_m);
        const std::array others{corner(stripe + 1, low_m, 0.0f), corner(stripe, high_m, slant_m)};
        bench.patch(half_thickness_m + bench.layer_m(), {start, others[along], end, others[1 - along]});
      }
    });
  }
}

/// A round body that narrows upwards, with bands between two shares of its height.
void add_banded(Workbench& bench, const Guard& guard, vec2 radii_m, vec2 banded) {
  const auto ring = [&](float share) { return vec2(glm::mix(radii_m.x, radii_m.y, share), share * guard.height_m); };
  const int edges = 2 * guard.bands;
  float from = 0.0f;
  for (int edge = 0; edge <= edges; ++edge) {
    const float to = edge == edges ? 1.0f : glm::mix(banded.x, banded.y, static_cast<float>(edge) / (edges - 1));
    bench.paint(edge % 2 == 0 ? guard.color : guard.contrast).lathe({ring(from), ring(to)}, bench.sides(12));
    from = to;
  }
  bench.lathe({ring(1.0f), {0.0f, guard.height_m}}, bench.sides(12));
}

void cone(Workbench& bench, const Guard& guard) {
  const float half_m = 0.5f * guard.width_m;
  bench.paint(guard.bands == 1 ? rubber : guard.color).box({-half_m, -half_m, 0.0f}, {half_m, half_m, 0.04f});
  add_banded(bench, guard, {0.75f * half_m, 0.025f}, {guard.bands == 1 ? 0.42f : 0.3f, 0.8f});
}

void drum(Workbench& bench, const Guard& guard) {
  const float radius_m = 0.5f * guard.width_m;
  bench.paint(rubber).lathe({{1.2f * radius_m, 0.0f}, {1.15f * radius_m, 0.08f}, {0.0f, 0.09f}}, bench.sides(12));
  add_banded(bench, guard, {radius_m, 0.78f * radius_m}, {0.32f, 0.8f});
  if (guard.has_lamp) add_lamp(bench, {0.0f, 0.0f, guard.height_m});
}

void beacon(Workbench& bench, const Guard& guard) {
  add_foot(bench, 0.0f);
  add_board(bench, guard, {-0.5f * guard.width_m, 0.1f}, {0.5f * guard.width_m, guard.height_m}, 0.8f * guard.width_m);
  if (guard.has_lamp) add_lamp(bench, {0.0f, 0.0f, guard.height_m});
}

void barrier(Workbench& bench, const Guard& guard) {
  const float half_m = 0.5f * guard.width_m;
  bench.both_sides([&] {
    add_foot(bench, half_m - 0.14f);
    bench.paint(guard.contrast).box({-0.07f, half_m - 0.17f, 0.1f}, {-0.04f, half_m - 0.11f, guard.height_m});
    if (guard.has_lamp) add_lamp(bench, {0.0f, half_m - 0.14f, guard.height_m});
  });
  add_board(bench, guard, {-half_m, guard.height_m - 0.25f}, {half_m, guard.height_m}, 0.0f);
  add_board(bench, guard, {-half_m, 0.35f}, {half_m, 0.5f}, 0.0f);
}

/// A trailer with a striped board, on which lamps make an arrow. It points to a driver's left if `side` is -1.
void arrow_board(Workbench& bench, const Guard& guard, float side) {
  const float half_m = 0.5f * guard.width_m;
  const vec2 middle_m(0.0f, guard.height_m - 0.5f * half_m - 0.1f);
  bench.paint(guard.color).box({-1.3f, -0.7f * half_m, 0.35f}, {-0.05f, 0.7f * half_m, 0.8f});
  bench.both_sides([&] {
    bench.paint(rubber).within(moved({-0.6f, 0.72f * half_m, 0.28f}) * turned({1, 0, 0}, -90.0f), [&] {
      bench.lathe({{0.0f, 0.0f}, {0.28f, 0.0f}, {0.28f, 0.16f}, {0.0f, 0.16f}}, 12);
    });
    bench.paint(stock::galvanised).box({-0.12f, 0.4f * half_m, 0.8f}, {-0.05f, 0.4f * half_m + 0.07f, middle_m.y});
  });
  add_board(bench, guard, {-half_m, 0.5f}, {half_m, 0.95f}, 0.3f);
  bench.paint(stock::iron).box({-0.05f, -half_m, middle_m.y - 0.55f * half_m}, {0.02f, half_m, guard.height_m});
  constexpr std::array<vec2, 9> arrow{
      {{-4, 0}, {-2, 0}, {0, 0}, {2, 0}, {4, 0}, {2.7f, 1}, {1.4f, 2}, {2.7f, -1}, {1.4f, -2}}};
  bench.paint(amber_lamp);
  for (const vec2 lamp : arrow) {
    bench.disc({0.02f + bench.layer_m(), middle_m + 0.2f * half_m * vec2(side * lamp.x, lamp.y)}, 0.1f * half_m, 8);
  }
}

/// An open triangle of reflectors, as a driver sets out behind a car that has broken down.
void warning_triangle(Workbench& bench, const Guard& guard) {
  const float half_m = 0.5f * guard.width_m;
  const float foot_m = 0.06f;
  bench.both_sides([&] {
    bench.paint(stock::galvanised).box({-0.18f, 0.6f * half_m, 0.0f}, {0.18f, 0.6f * half_m + 0.015f, 0.035f});
  });
  bench.paint(guard.color);
  for (const float yaw_deg : {0.0f, 180.0f}) {
    bench.facing(yaw_deg, [&] {
      bench.line(0.004f, {{-half_m, foot_m}, {half_m, foot_m}, {0.0f, guard.height_m}, {-half_m, foot_m}}, 0.07f);
    });
  }
}

/// A worker who leans on a shovel beside a heap, in a square of the size given.
void add_digger(Workbench& bench, vec2 middle_m, float size_m, float x_m) {
  bench.paint(stock::iron).within(moved({x_m, middle_m}) * scaled({1.0f, size_m, size_m}), [&] {
    bench.disc({0.0f, 0.02f, 0.38f}, 0.09f, 8);
    bench.line(0.0f, {{-0.03f, 0.26f}, {-0.2f, -0.05f}}, 0.17f);
    bench.line(0.0f, {{-0.38f, -0.45f}, {-0.2f, -0.03f}, {-0.03f, -0.2f}, {-0.05f, -0.45f}}, 0.09f);
    bench.line(0.0f, {{-0.05f, 0.22f}, {0.08f, -0.05f}, {0.3f, -0.27f}}, 0.06f);
    bench.patch(0.0f, {{0.1f, -0.45f}, {0.6f, -0.45f}, {0.37f, -0.15f}});
  });
}

/// On a stand. With one band it is a diamond, and otherwise a triangle.
void works_sign(Workbench& bench, const Guard& guard) {
  const bool is_diamond = guard.bands == 1;
  const float half_m = 0.5f * guard.width_m;
  const vec2 middle_m(0.0f, guard.height_m - (is_diamond ? 1.0f : 1.15f) * half_m);
  const auto plate = [&](const Material& material, float share, float x_m) {
    const int corners = is_diamond ? 4 : 3;
    std::vector<vec3> outline(corners);
    for (int corner = 0; corner < corners; ++corner) {
      const vec2 spoke = direction_of(math::tau * (0.25f + static_cast<float>(corner) / corners));
      outline[corner] = {x_m, middle_m + share * (guard.height_m - middle_m.y) * spoke};
    }
    bench.paint(material).face(outline);
  };
  add_foot(bench, 0.0f);
  bench.paint(stock::galvanised).rod({-0.03f, 0.0f, 0.1f}, {-0.03f, middle_m}, 0.02f, 4);
  bench.facing(180.0f, [&] { plate(stock::galvanised, 1.0f, 0.002f); });
  plate(guard.color, 1.0f, 0.0f);
  plate(guard.contrast, is_diamond ? 0.93f : 0.74f, bench.layer_m());
  if (!bench.far()) add_digger(bench, middle_m, (is_diamond ? 0.85f : 0.58f) * half_m, 2.0f * bench.layer_m());
}

Style guard_style(std::string_view name, const std::function<void(Workbench&, const Guard&)>& recipe) {
  return family(ClassId::roadworks, "roadworks", name, sample_guard, [recipe](const Guard& guard) {
    return make_furniture([&](Workbench& bench) { recipe(bench, guard); });
  });
}

}  // namespace
}  // namespace works

std::vector<Style> roadworks_styles() {
  using namespace works;
  return {guard_style("cone", cone),
          guard_style("drum", drum),
          guard_style("beacon", beacon),
          guard_style("barrier", barrier),
          guard_style("arrow_left", [](Workbench& bench, const Guard& guard) { arrow_board(bench, guard, -1.0f); }),
          guard_style("arrow_right", [](Workbench& bench, const Guard& guard) { arrow_board(bench, guard, 1.0f); }),
          guard_style("works_sign", works_sign),
          guard_style("warning_triangle", warning_triangle)};
}

}  // namespace everstreet
