// What people push, pull, hold up and sit at. Each is clutter, and is built to meet the hands that hold it.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/people/people.hpp"
#include "scene/types/skeleton/escort.hpp"
#include "scene/types/skeleton/still.hpp"

namespace everstreet {
namespace {

struct EscortDesign {
  vec3 size_m{};         ///< Of its main part: the canopy, the cot, the case, the backrest or the table.
  float wheel_m = 0.0f;  ///< The radius of its small wheels.
  float roundness = 0.0f;
  bool is_other_kind = false;  ///< A striped umbrella, a pushchair, a chair with armrests or a square table.
  Material cover;
  Material frame;
};

EscortDesign sample_escort(const Ranges& ranges) {
  return {{ranges.number("length_m"), ranges.number("width_m"), ranges.number("height_m")},
          ranges.number("wheel_m"),
          ranges.number("roundness"),
          ranges.chance("other_kind"),
          {.albedo = ranges.color("cover"), .roughness = ranges.number("roughness")},
          {.albedo = ranges.color("frame"), .roughness = 0.4f}};
}

/// One level of detail.
class EscortKit : public MeshBuilder {
 public:
  explicit EscortKit(bool near) : is_near(near) {}

  void pipe(std::initializer_list<vec3> path_m, float radius_m = 0.012f) {
    for (const vec3* from_m = path_m.begin(); from_m + 1 != path_m.end(); ++from_m)
      rod(from_m[0], from_m[1], radius_m, is_near ? 5 : 3);
  }

  /// An outline of (radius, offset to the left) pairs, turned about an axle.
  void ring(vec3 center_m, std::initializer_list<vec2> outline_m, int sides) {
    within(moved(center_m) * turned({1, 0, 0}, -90.0f), [&] { lathe(outline_m, is_near ? sides : sides / 2); });
  }

  /// It rolls, and so do the parts that `more` adds.
  template <class More>
  void wheel(vec3 center_m, float radius_m, More more) {
    constexpr float half_m = 0.014f;
    wheels.push_back({center_m, radius_m});
    bind(static_cast<int>(wheels.size())).paint({.albedo = vec3(0.025f)});
    const float inner_m = radius_m > 0.2f ? radius_m - 0.03f : 0.0f;
    ring(center_m, {{inner_m, -half_m}, {radius_m, -half_m}, {radius_m, half_m}, {inner_m, half_m}, {inner_m, -half_m}},
         radius_m > 0.2f ? 16 : 8);
    more();
    bind(0);
  }

  void wheel_pair(vec3 left_m, float radius_m) {
    for (const float sign : {1.0f, -1.0f}) wheel(left_m * vec3(1.0f, sign, 1.0f), radius_m, [] {});
  }

  /// A box with round upright edges, standing on the origin. Its bottom is `taper` times its top.
  void tub(vec3 size_m, float roundness, float taper = 1.0f) {
    const int sides = is_near ? 16 : 8;
    LoftRows rows;
    for (const vec2 level :
         {vec2(0, 0), vec2(0.9f * taper, 0), vec2(taper, 0.1f), vec2(1, 0.92f), vec2(0.9f, 1), vec2(0, 1)}) {
      std::vector<vec3>& row = rows.emplace_back();
      for (int side = 0; side < sides; ++side) {
        const vec2 way = direction_of(math::tau * side / sides);
        const vec2 edge = glm::mix(way / math::max(std::fabs(way.x), std::fabs(way.y)), way, roundness);
        row.push_back(size_m * vec3(0.5f * level.x * edge, level.y));
      }
    }
    loft(rows, true);
  }

  /// Seen from both sides.
  void cloth(LoftRows rows) {
    loft(rows, false);
    std::ranges::reverse(rows);
    shade(0.6f).loft(rows, false);
    shade(1.0f);
  }

  const bool is_near;
  std::vector<Wheel> wheels;
};

vec3 own_grip_m(Escort escort) { return escort_layout(escort).grip_m - escort_layout(escort).origin_m; }

void add_umbrella(const EscortDesign& design, EscortKit& kit) {
  constexpr int ribs = 8;
  constexpr float shaft_m = 1.0f;
  const EscortLayout layout = escort_layout(Escort::umbrella);
  const vec3 top_m(layout.middle_m - vec2(layout.origin_m), shaft_m);  // It leans back, over the head.
  kit.paint(design.frame);
  kit.pipe({{}, top_m, top_m + vec3(0.0f, 0.0f, 0.05f)}, 0.008f);
  const std::vector<float> spans = kit.is_near ? std::vector{1.0f, 0.75f, 0.4f, 0.0f} : std::vector{1.0f, 0.55f, 0.0f};
  for (int rib = 0; rib < ribs; ++rib) {
    LoftRows rows;
    for (const float span : spans) {
      const auto corner_m = [&](int at) {
        return top_m + vec3(0.5f * design.size_m.y * span * direction_of(math::tau * at / ribs),
                            -design.size_m.z * span * span);
      };
      rows.push_back({corner_m(rib), corner_m(rib + 1)});
    }
    kit.paint(design.is_other_kind && rib % 2 == 1 ? Material{.albedo = vec3(0.65f)} : design.cover);
    kit.cloth(rows);
  }
}

/// A quarter of a dome, open towards +x.
void add_pram_hood(EscortKit& kit, vec3 radii_m) {
  const int steps = kit.is_near ? 6 : 3;
  LoftRows rows;
  const int last_bow = steps / 2 + 1;
  for (int bow = 0; bow <= last_bow; ++bow) {
    const vec2 tilt = direction_of(math::radians(180.0f - 100.0f * bow / last_bow));
    std::vector<vec3>& row = rows.emplace_back();
    for (int step = 0; step <= steps; ++step) {
      const vec2 arc = direction_of(math::pi * step / steps);
      const float out = std::sqrt(math::max(0.0f, arc.y));
      row.push_back(radii_m * vec3(out * tilt.x, arc.x, out * tilt.y));
    }
  }
  kit.cloth(rows);
}

void add_pram(const EscortDesign& design, EscortKit& kit) {
  constexpr float half_track_m = 0.23f;
  constexpr float cot_m = 0.52f;
  const vec3 bar_m(own_grip_m(Escort::pram).x, 0.21f, own_grip_m(Escort::pram).z);
  const vec3 rear_m(-0.24f, half_track_m, design.wheel_m);
  const vec3 front_m(0.28f, half_track_m - 0.04f, 0.75f * design.wheel_m);
  kit.wheel_pair(rear_m, rear_m.z);
  kit.wheel_pair(front_m, front_m.z);
  kit.paint(design.frame).both_sides([&] {
    kit.pipe({bar_m * vec3(1, 0, 1), bar_m, front_m});
    kit.pipe({glm::mix(bar_m, front_m, 0.5f), rear_m, rear_m * vec3(1, 0, 1)});
  });
  kit.paint({.albedo = vec3(0.03f)}).box({-0.22f, -0.16f, 0.16f}, {0.14f, 0.16f, 0.28f});
  kit.paint(design.cover);
  const vec3 hood_m(0.3f, 0.5f * design.size_m.y, 0.29f);
  if (design.is_other_kind) {
    kit.within(moved({0.02f, 0.0f, cot_m - 0.1f}), [&] { kit.tub({0.34f, design.size_m.y, 0.1f}, 0.3f); });
    kit.within(moved({-0.1f, 0.0f, cot_m - 0.06f}) * turned({0, 1, 0}, -28.0f), [&] {
      kit.tub({0.12f, design.size_m.y, 0.5f}, 0.3f);
    });
    kit.within(moved({0.3f, 0.0f, 0.2f}) * turned({0, 1, 0}, -28.0f), [&] { kit.tub({0.1f, 0.3f, 0.32f}, 0.3f); });
    kit.within(moved({-0.12f, 0.0f, 0.76f}), [&] { add_pram_hood(kit, hood_m); });
    return;
  }
  kit.within(moved({0.02f, 0.0f, cot_m}), [&] { kit.tub(design.size_m, design.roundness, 0.88f); });
  kit.within(moved({0.5f * design.size_m.x + 0.02f - hood_m.x, 0.0f, cot_m + 0.9f * design.size_m.z}) *
                 turned({0, 0, 1}, 180.0f),
             [&] { add_pram_hood(kit, hood_m); });
}

void add_suitcase(const EscortDesign& design, EscortKit& kit) {
  const vec3 axle_m(-0.1f, 0.0f, design.wheel_m);
  const vec3 handle_m = own_grip_m(Escort::suitcase) - axle_m;
  const vec3 size_m = design.size_m;
  kit.wheel_pair(axle_m + vec3(0.0f, 0.5f * size_m.y - 0.02f, 0.0f), design.wheel_m);
  kit.within(moved(axle_m) * mat4(rotation<float>({0, 1, 0}, math::atan2(handle_m.x, handle_m.z))), [&] {
    const float reach_m = glm::length(handle_m);
    kit.paint(design.frame).both_sides([&] {
      kit.pipe({{0.0f, 0.07f, 0.1f}, {0.0f, 0.07f, reach_m}, {0.0f, 0.0f, reach_m}}, 0.009f);
    });
    kit.within(moved({-0.5f * size_m.x, 0.0f, 0.01f}), [&] {
      kit.paint(design.cover);
      kit.tub(size_m, design.roundness);
      if (kit.is_near)
        kit.paint({.albedo = vec3(0.025f)})
            .box({-0.008f, -0.5f * size_m.y - 0.002f, 0.05f}, {0.008f, 0.5f * size_m.y + 0.002f, 0.94f * size_m.z});
    });
  });
}

void add_wheelchair(const EscortDesign& design, EscortKit& kit) {
  using namespace wheelchair;
  constexpr float back_m = -0.2f;
  constexpr float front_m = 0.24f;
  constexpr float wheel_aside_m = 0.275f;
  constexpr int spokes = 6;
  const float half_m = 0.5f * design.size_m.y;
  const float top_m = seat_m + design.size_m.z;
  for (const float sign : {1.0f, -1.0f}) {
    const vec3 hub_m = axle_m + vec3(0.0f, sign * wheel_aside_m, 0.0f);
    kit.wheel(hub_m, axle_m.z, [&] {
      kit.paint({.albedo = vec3(0.5f), .roughness = 0.35f});
      const float inner_m = rim_radius_m - 0.016f;
      if (kit.is_near)
        kit.ring(hub_m + vec3(0.0f, sign * 0.035f, 0.0f),
                 {{inner_m, 0.0f}, {rim_radius_m, -0.009f}, {rim_radius_m, 0.009f}, {inner_m, 0.0f}}, 16);
      for (int spoke = 0; spoke < spokes; spoke += kit.is_near ? 1 : 3) {
        const vec2 arm_m = (axle_m.z - 0.02f) * direction_of(math::pi * spoke / spokes);
        kit.rod(hub_m - vec3(arm_m.x, 0.0f, arm_m.y), hub_m + vec3(arm_m.x, 0.0f, arm_m.y), 0.004f, 3);
      }
    });
  }
  const vec3 castor_m(front_m + 0.05f, half_m, design.wheel_m);
  kit.wheel_pair(castor_m, design.wheel_m);
  kit.paint(design.frame).both_sides([&] {
    kit.pipe({{back_m - 0.13f, half_m, top_m},
              {back_m - 0.03f, half_m, top_m},
              {back_m, half_m, axle_m.z},
              castor_m + vec3(0.0f, 0.0f, 0.1f),
              castor_m});
    kit.pipe(
        {{back_m, half_m, seat_m - 0.04f}, {front_m, half_m, seat_m - 0.04f}, footrest_m + vec3(-0.06f, 0.16f, 0.0f)});
    if (design.is_other_kind)
      kit.pipe({{back_m, half_m, seat_m + 0.2f}, {0.1f, half_m, seat_m + 0.2f}, {0.12f, half_m, seat_m}}, 0.016f);
  });
  kit.paint(design.cover).box({back_m, -half_m, seat_m - 0.06f}, {front_m, half_m, seat_m});
  kit.box({back_m - 0.025f, -half_m, seat_m}, {back_m, half_m, top_m - 0.02f});
  kit.box(footrest_m - vec3(0.1f, 0.16f, 0.015f), footrest_m + vec3(0.08f, 0.16f, 0.0f));
}

/// A table between two chairs, which face each other along y.
void add_bistro_table(const EscortDesign& design, EscortKit& kit) {
  constexpr float half_m = 0.19f;
  kit.paint(design.frame).lathe({{0.2f, 0.0f}, {0.025f, 0.03f}, {0.025f, design.size_m.z}}, kit.is_near ? 8 : 3);
  kit.paint(design.cover);
  kit.within(moved({0.0f, 0.0f, design.size_m.z}), [&] {
    kit.tub({design.size_m.x, design.size_m.x, 0.03f}, design.is_other_kind ? 0.05f : 1.0f);
  });
  kit.both_sides([&] {
    kit.within(moved({0.0f, cafe_chair_m, 0.0f}), [&] {
      const float top_m = seat_height_m + design.size_m.y;
      kit.paint(design.cover).box({-half_m, -half_m, seat_height_m - 0.025f}, {half_m, half_m, seat_height_m});
      kit.box({-half_m, half_m + 0.02f, top_m - 0.16f}, {half_m, half_m + 0.04f, top_m});
      kit.paint(design.frame);
      for (const float x_m : {-half_m, half_m}) {
        kit.pipe({{x_m, half_m + 0.04f, 0.0f}, {x_m, half_m + 0.04f, top_m}});
        kit.pipe({{x_m, -half_m, 0.0f}, {x_m, -half_m, seat_height_m}});
      }
    });
  });
}

Style escort_style(std::string_view name, void (*add_parts)(const EscortDesign&, EscortKit&)) {
  return family(ClassId::clutter, "escorts", name, sample_escort, [=](const EscortDesign& design) {
    constexpr float far_error_m = 0.04f;
    Model model;
    for (const bool is_near : {true, false}) {
      EscortKit kit(is_near);
      add_parts(design, kit);
      model.lods.push_back({kit.finish(), is_near ? 0.0f : far_error_m});
      model.wheels = kit.wheels;
    }
    return model;
  });
}

}  // namespace

std::vector<Style> escort_styles() {
  return {escort_style("umbrella", add_umbrella), escort_style("pram", add_pram),
          escort_style("suitcase", add_suitcase), escort_style("wheelchair", add_wheelchair),
          escort_style("bistro_table", add_bistro_table)};
}

}  // namespace everstreet
