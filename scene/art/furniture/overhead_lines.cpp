// Poles and pylons that carry wires.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

struct CrossArm {
  float height_m;
  float half_m;
  int wires;
};

struct LinePoleDesign {
  float height_m;
  float radius_m;  ///< At its foot.
  Material shaft;
  Material arms;
  std::vector<CrossArm> cross_arms;
  std::vector<float> cables_m;  ///< The heights of the telephone cables, which are clamped to the shaft.
  int transformers;
  float drum_radius_m;
  float drum_height_m;  ///< Above the highest cable.
  bool has_cabinet;
  bool is_sleeved;  ///< In yellow and black, against being driven into.
};

constexpr float insulator_m = 0.18f;

LinePoleDesign sample_line_pole(const Ranges& ranges) {
  const bool is_timber = ranges.word("form") == "timber";
  const Material shaft{.albedo = ranges.color("color"), .surface = is_timber ? Surface::wood : Surface::concrete};
  const std::vector<CrossArm> arms = is_timber
                                         ? std::vector<CrossArm>{{8.55f, 1.1f, 3}}
                                         : std::vector<CrossArm>{{10.5f, 0.85f, 3}, {9.6f, 0.7f, 2}, {7.4f, 0.55f, 2}};
  return {.height_m = arms[0].height_m + ranges.number("top_m"),
          .radius_m = ranges.number("radius_m"),
          .shaft = shaft,
          .arms = is_timber ? shaft : stock::galvanised,
          .cross_arms = arms,
          .cables_m = is_timber ? std::vector{6.3f} : std::vector{6.4f, 5.8f},
          .transformers = ranges.integer("transformers"),
          .drum_radius_m = ranges.number("drum_radius_m"),
          .drum_height_m = is_timber ? 0.7f : 1.5f,
          .has_cabinet = ranges.chance("cabinet"),
          .is_sleeved = ranges.chance("sleeve")};
}

vec3 insulator_foot_m(const CrossArm& arm, int wire) {
  return {(arm.half_m - 0.08f) * (2.0f * wire / (arm.wires - 1) - 1.0f), 0.14f, arm.height_m + 0.05f};
}

void add_cross_arm(Workbench& bench, const LinePoleDesign& design, const CrossArm& arm) {
  const vec3 end_m(arm.half_m, 0.14f, arm.height_m);
  bench.paint(design.arms).rod(end_m * vec3(-1, 1, 1), end_m, 0.06f, bench.far() ? 3 : 4);
  if (bench.far()) return;
  for (const float side : {-0.6f, 0.6f})
    bench.rod(end_m * vec3(side, 1, 1), {0, 0.1f, arm.height_m - 0.55f}, 0.018f, 3);
  bench.paint(enamel(0xb8b8b0));
  for (int wire = 0; wire < arm.wires; ++wire) {
    bench.within(moved(insulator_foot_m(arm, wire)), [&] {
      bench.lathe({{0.02f, 0}, {0.06f, 0.07f}, {0, insulator_m}}, bench.sides(6));
    });
  }
}

void add_warning_sleeve(Workbench& bench, float radius_m) {
  const int bands = bench.fine() ? 9 : 5;
  const float band_m = 1.3f / bands;
  for (int band = 0; band < bands; ++band) {
    bench.paint(enamel(band % 2 == 0 ? 0xd0a414 : 0x202020));
    bench.lathe({{radius_m, 0.5f + band * band_m}, {radius_m, 0.5f + (band + 1) * band_m}}, bench.sides(10));
  }
  bench.paint(enamel(0x24509c)).lathe({{radius_m, 2.3f}, {radius_m - 0.01f, 3.4f}}, bench.sides(10));
}

Model build_line_pole(const LinePoleDesign& design) {
  const float drum_m = design.drum_radius_m;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint(design.shaft)
        .lathe({{design.radius_m, 0}, {0.62f * design.radius_m, design.height_m}}, bench.sides(10));
    for (const CrossArm& arm : design.cross_arms) add_cross_arm(bench, design, arm);
    for (int drum = 0; drum < design.transformers; ++drum) {
      bench.within(
          moved({(drum == 0 ? 1.0f : -1.0f) * (drum_m + 0.13f), 0, design.cables_m[0] + design.drum_height_m}), [&] {
            bench.paint(enamel(0x8e9496)).lathe({{0, 0}, {drum_m, 0.02f}, {drum_m, 0.8f}, {0, 0.88f}}, bench.sides(10));
          });
    }
    if (bench.far()) return;
    if (design.has_cabinet) bench.paint(enamel(0x8e9496)).box({-0.15f, 0.1f, 3.7f}, {0.15f, 0.34f, 4.25f});
    bench.paint(stock::iron);
    for (const float z_m : design.cables_m) bench.box({0.1f, -0.3f, z_m - 0.09f}, {0.24f, 0.3f, z_m + 0.03f});
    if (design.is_sleeved) add_warning_sleeve(bench, design.radius_m + 0.006f);
  });
  for (const CrossArm& arm : design.cross_arms) {
    for (int wire = 0; wire < arm.wires; ++wire)
      model.mounts_m.push_back(insulator_foot_m(arm, wire) + vec3(0, 0, insulator_m));
  }
  for (const float z_m : design.cables_m) model.mounts_m.emplace_back(0.17f, 0.0f, z_m);
  return model;
}

struct PylonDesign {
  float height_m;
  float foot_m;                  ///< Half the width of its base.
  std::vector<CrossArm> levels;  ///< From the lowest up.
  vec3 color;
};

PylonDesign sample_pylon(const Ranges& ranges) {
  PylonDesign design{ranges.number("height_m"), ranges.number("foot_m"), {}, ranges.color("color")};
  for (int level = ranges.integer("levels"); level > 0; --level)
    design.levels.push_back(
        {design.height_m - level * ranges.number("level_m"), ranges.part(level).number("arm_m"), 2});
  return design;
}

/// Half the tower's width at a height. The legs splay below the lowest arm.
float pylon_half_m(const PylonDesign& design, float z_m) {
  constexpr float waist_m = 0.95f;
  const float knee_m = design.levels[0].height_m;
  return z_m < knee_m ? glm::mix(design.foot_m, waist_m, z_m / knee_m)
                      : waist_m * (1.0f - 0.95f * math::square((z_m - knee_m) / (design.height_m - knee_m)));
}

/// Far away a member is one flat strip, wider than the steel, since the members behind it are not drawn.
void add_member(Workbench& bench, vec3 from_m, vec3 to_m, float radius_m, vec3 outwards) {
  if (!bench.far()) return bench.rod(from_m, to_m, radius_m, 3);
  const vec3 aside_m = 1.5f * radius_m * glm::normalize(glm::cross(outwards, to_m - from_m));
  bench.face({from_m - aside_m, to_m - aside_m, to_m + aside_m, from_m + aside_m});
}

/// The face towards +x: a leg, and a cross in each panel. Panels shorten as the tower narrows.
void add_lattice_face(Workbench& bench, const PylonDesign& design) {
  const auto at = [&](float side, float z_m) { return vec3(pylon_half_m(design, z_m) * vec2(1, side), z_m); };
  float low_m = 0.0f;
  while (low_m < design.height_m) {
    const float high_m = math::min(design.height_m, low_m + math::max(3.0f, 2.0f * pylon_half_m(design, low_m)));
    add_member(bench, at(1, low_m), at(1, high_m), 0.1f, {1, 0, 0});
    for (const float side : {-1.0f, 1.0f}) add_member(bench, at(side, low_m), at(-side, high_m), 0.05f, {1, 0, 0});
    if (!bench.far()) bench.rod(at(-1, high_m), at(1, high_m), 0.045f, 3);
    low_m = high_m;
  }
}

Model build_pylon(const PylonDesign& design) {
  constexpr float string_m = 1.7f;
  Model model = make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = design.color, .roughness = 0.6f});
    for (const float yaw_deg : {0.0f, 90.0f, 180.0f, 270.0f})
      bench.facing(yaw_deg, [&] { add_lattice_face(bench, design); });
    for (const CrossArm& arm : design.levels) {
      const vec3 tip_m(arm.half_m, 0, arm.height_m);
      const vec3 root_m(vec2(pylon_half_m(design, arm.height_m)), arm.height_m);
      for (const float yaw_deg : {0.0f, 180.0f}) {
        bench.facing(yaw_deg, [&] {
          bench.both_sides([&] {
            add_member(bench, root_m, tip_m, 0.07f, {0, 1, 0});
            add_member(bench, root_m + vec3(0, 0, 1.5f), tip_m, 0.06f, {0, 1, 0});
          });
          bench.rod(tip_m, tip_m - vec3(0, 0, string_m), 0.11f, 3);
        });
      }
    }
  });
  for (const CrossArm& arm : design.levels) {
    for (const float side : {-1.0f, 1.0f})
      model.mounts_m.emplace_back(side * arm.half_m, 0.0f, arm.height_m - string_m);
  }
  model.mounts_m.emplace_back(0.0f, 0.0f, design.height_m);
  return model;
}

}  // namespace

std::vector<Style> overhead_line_styles() {
  constexpr std::string_view table = "overhead_lines";
  return {family(ClassId::pole, table, "utility_pole", sample_line_pole, build_line_pole),
          family(ClassId::pole, table, "concrete_pole", sample_line_pole, build_line_pole),
          family(ClassId::pole, table, "pylon", sample_pylon, build_pylon)};
}

}  // namespace everstreet
