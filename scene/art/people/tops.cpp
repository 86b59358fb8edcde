// What is worn on the trunk: shirts, jackets, coats and dresses, with their collars.
#include "scene/art/people/parts.hpp"

namespace everstreet::people {
namespace {

constexpr float neckline_m = 1.492f;

Cloth printed_cloth(Print print, Cloth plain) {
  return std::array{plain, Cloth::logo, Cloth::stripes, Cloth::checks, Cloth::flowers}[static_cast<int>(print)];
}

float opening_rad(const Cut& cut, float z_m) {
  const float widening =
      cut.opens_from_m < cut.hem_m ? 1.0f : math::max(0.0f, (z_m - cut.opens_from_m) / (1.4f - cut.opens_from_m));
  if (cut.opening_rad == 0.0f || z_m < cut.opens_from_m) return 0.0f;
  return cut.opening_rad * widening + 0.45f * ramp(1.42f, neckline_m, z_m);
}

SkinPoint top_point(const Tailor& tailor, const Cut& cut, float level_m, float around) {
  const float gap = opening_rad(cut, level_m);
  float angle = glm::mix(gap, math::tau - gap, around);
  const vec2 facing = direction_of(angle);
  const float z = level_m - cut.scoop_m * ramp(0.01f, 1.0f, facing.x) * ramp(1.3f, neckline_m, level_m);
  const float crumple = (0.002f + 0.004f * cut.drape) * ramp(1.42f, 1.15f, z) *
                        wobble(2.5f * facing + vec2(9.0f * z, 40.0f * tailor.figure.stature_m));
  const float pleats = 0.25f * cut.flare * math::max(0.0f, 0.92f - z) * wobble(4.0f * facing);
  const Section section = top_section(tailor.body, cut, z);
  if (z < level_m) {  // A neckline dips without widening much.
    const float narrowing = top_section(tailor.body, cut, level_m).half_width_m / section.half_width_m;
    angle = math::asin(facing.y * glm::mix(1.0f, narrowing, 0.75f));
  }
  vec3 position_m =
      section.grown(tailor.lod == 0 ? crumple + pleats : 0.004f * tailor.lod).point_m(angle, trunk_squareness);
  const Binding binding = Body::trunk_binding(position_m);
  position_m.z += 0.6f * cut.ease_m * ramp(1.38f, 1.46f, z);
  const float under_arm = ramp(0.75f, 1.0f, std::fabs(facing.y)) * bump(1.25f, 0.3f, z);
  return {position_m, binding, 1.0f - 0.4f * under_arm, cloth_uv(cut.cloth, around, z)};
}

void add_neck(Tailor& tailor, const Cut& cut) {
  const Profile& trunk = tailor.body.trunk;
  const float low_m = tailor.lod == 2 ? 1.47f : 1.465f - 1.2f * cut.scoop_m;
  tailor.tube(skin_material(tailor.figure), trunk.rings(low_m, 1.6f, tailor.lod), tailor.by_lod(10, 6, 3),
              [&](float z, float around) {
                const float hidden_m =
                    (0.003f + 0.008f * tailor.lod + 0.02f * ramp(0.35f, 0.25f, std::fabs(around - 0.5f))) *
                    ramp(1.5f, 1.45f, z);
                const vec3 position_m = trunk.at(z).grown(-hidden_m).point_m(math::tau * around, 0.2f);
                return SkinPoint{position_m, Body::trunk_binding(position_m),
                                 1.0f - 0.45f * ramp(1.47f, 1.54f, z) * (1.0f - bump(0.5f, 0.4f, around))};
              });
}

/// The strip of shirt that an open jacket shows, and a tie with a man's suit.
void add_undershirt(Tailor& tailor, const Cut& outer) {
  const Figure& figure = tailor.figure;
  const bool formal = figure.bottom == Bottom::suit_trousers;
  Cut inner = outer;
  inner.ease_m = 0.005f;
  const Cloth cloth = printed_cloth(figure.print, formal ? Cloth::shirt : Cloth::jersey);
  Material material = cloth_material(formal ? Palette::none : Palette::top);
  if (formal) material.albedo = srgb(0xdfe3ea);
  const float low_m = math::max(outer.opens_from_m - 0.02f, math::max(outer.hem_m, 0.92f));
  tailor.sheet(material, tailor.body.trunk.rings(low_m, neckline_m, tailor.lod), tailor.by_lod(4, 2, 1),
               [&](float level_m, float across) {
                 const float z =
                     level_m - (formal ? 0.0f : 0.025f) * bump(0.5f, 0.6f, across) * ramp(1.4f, neckline_m, level_m);
                 const float angle = (2.0f * across - 1.0f) * (opening_rad(outer, z) + 0.25f);
                 const vec3 position_m = top_section(tailor.body, inner, z).point_m(angle, trunk_squareness);
                 return SkinPoint{position_m, Body::trunk_binding(position_m), 0.45f + 0.55f * bump(0.5f, 0.7f, across),
                                  cloth_uv(cloth, std::fabs(angle) / math::tau, z)};
               });
  if (!formal || figure.female || tailor.lod == 2) return;
  tailor.sheet({.roughness = 0.5f, .palette = Palette::accessory}, tailor.body.trunk.rings(low_m, 1.485f, tailor.lod),
               1, [&](float z, float across) {
                 const vec3 position_m(top_section(tailor.body, inner, z).front_m + 0.005f,
                                       (across - 0.5f) * (0.022f + 0.04f * ramp(1.46f, 1.2f, z)), z);
                 return SkinPoint{position_m, Body::trunk_binding(position_m)};
               });
}

/// A band that stands round the neck and folds down over the shoulders.
void add_collar(Tailor& tailor, const Cut& cut) {
  const float gap = 0.22f + opening_rad(cut, neckline_m);
  tailor.sheet(top_material(cut), {0.0f, 1.0f, 2.0f}, tailor.by_lod(12, 6, 0), [&](float row, float around) {
    const float angle = glm::mix(gap, math::tau - gap, around);
    const float front = ramp(-0.3f, 1.0f, math::cos(angle));
    const float foot_m = 1.478f - 0.035f * front;
    const Section section = row == 0.0f
                                ? top_section(tailor.body, cut, foot_m).grown(0.008f)
                                : tailor.body.trunk.at(1.51f).grown(row == 1.0f ? cut.ease_m + 0.008f : -0.004f);
    vec3 position_m = section.point_m(angle, 0.2f);
    position_m.y = math::clamp(position_m.y, -0.085f - cut.ease_m, 0.085f + cut.ease_m);
    position_m.z =
        row == 0.0f ? foot_m + cut.ease_m : neckline_m + cut.collar_m * (1.0f - 0.7f * front) - 0.008f * (row - 1.0f);
    return SkinPoint{position_m,
                     {Joint::chest, Joint::neck, 0.25f * row},
                     row == 2.0f ? 0.4f : 1.0f,
                     cloth_uv(Cloth::jersey, around, 1.5f)};
  });
}

void add_hood(Tailor& tailor, const Cut& cut) {
  const Profile hood{{{1.34f, 0.0f, 0.0f, 0.0f, 1, {-0.125f, 0.0f}},
                      {1.39f, 0.03f, 0.042f, 0.075f, 0, {-0.115f, 0.0f}},
                      {1.46f, 0.10f, 0.075f, 0.115f, 1, {-0.08f, 0.0f}},
                      {1.505f, 0.085f, 0.08f, 0.10f, 0, {-0.055f, 0.0f}},
                      {1.535f, 0.06f, 0.055f, 0.075f, 1, {-0.05f, 0.0f}},
                      {1.54f, 0.0f, 0.0f, 0.0f, 1, {-0.02f, 0.0f}}}};
  tailor.tube(top_material(cut), hood.rings(1.34f, 1.54f, tailor.lod), tailor.by_lod(10, 6, 0),
              [&](float z, float around) {
                return SkinPoint{hood.at(z).point_m(math::tau * around),
                                 {Joint::chest},
                                 0.55f + 0.45f * bump(1.47f, 0.14f, z),
                                 cloth_uv(Cloth::sleeve, around, z - 0.3f)};
              });
}

/// A high-visibility waistcoat with two reflective bands, in place of the trunk of the top under it.
void add_tabard(Tailor& tailor, const Cut& cut, int sides, const Tailor::Shape& shape) {
  const Material cloth{.albedo = *tailor.figure.tabard_color, .roughness = 0.7f};
  const Material band{.albedo = vec3(0.62f), .roughness = 0.35f};
  const Profile& trunk = tailor.body.trunk;
  if (tailor.lod == 2) return tailor.tube(cloth, trunk.rings(cut.hem_m, neckline_m, tailor.lod), sides, shape);
  const std::array edges_m{cut.hem_m, 1.04f, 1.09f, 1.19f, 1.24f, neckline_m};
  for (std::size_t part = 0; part + 1 < edges_m.size(); ++part) {
    tailor.tube(part % 2 == 0 ? cloth : band, trunk.rings(edges_m[part], edges_m[part + 1], tailor.lod), sides, shape);
  }
}

/// A roll round the neck, and an end that hangs down the chest.
void add_muffler(Tailor& tailor, const Cut& cut) {
  const Material wool{.albedo = vec3(0.9f), .surface = Surface::fabric, .palette = Palette::top};
  const Profile roll{{{1.452f, 0.075f, 0.085f, 0.08f, 1},
                      {1.49f, 0.098f, 0.098f, 0.094f, 1},
                      {1.53f, 0.082f, 0.088f, 0.082f, 0},
                      {1.548f, 0.05f, 0.055f, 0.05f, 1}}};
  tailor.tube(wool, roll.rings(1.452f, 1.548f, tailor.lod), tailor.by_lod(12, 6, 0), [&](float z, float around) {
    const vec3 position_m = roll.at(z).grown(0.5f * cut.ease_m).point_m(math::tau * around);
    return SkinPoint{position_m - vec3(0.0f, 0.0f, 0.22f * position_m.x), {Joint::chest, Joint::neck, 0.3f}};
  });
  tailor.sheet(wool, tailor.body.trunk.rings(1.17f, 1.46f, tailor.lod), 1, [&](float z, float across) {
    const vec3 position_m(top_section(tailor.body, cut, z).front_m + 0.012f, 0.09f * across - 0.015f, z);
    return SkinPoint{position_m, Body::trunk_binding(position_m), 0.85f};
  });
}

Cut pattern_of(Top top) {
  constexpr Palette outer = Palette::jacket;
  switch (top) {
    case Top::t_shirt: return {.cuff_m = 1.235f};
    case Top::vest: return {.hem_m = 0.94f, .cuff_m = 2.0f, .ease_m = 0.005f, .drape = 0.2f, .scoop_m = 0.08f};
    case Top::shirt:
      return {.cloth = Cloth::shirt, .hem_m = 1.0f, .cuff_m = 1.04f, .scoop_m = 0.02f, .collar_m = 0.035f};
    case Top::jumper: return {.cloth = Cloth::knit, .hem_m = 0.91f, .ease_m = 0.011f};
    case Top::hoodie: return {.cloth = Cloth::hoodie, .hem_m = 0.89f, .ease_m = 0.013f, .drape = 0.9f};
    case Top::dress:
      return {.hem_m = 0.53f, .cuff_m = 1.3f, .ease_m = 0.005f, .drape = 0.0f, .flare = 0.075f, .scoop_m = 0.07f};
    case Top::tunic: return {.hem_m = 0.76f, .ease_m = 0.009f, .flare = 0.06f};
    case Top::cardigan:
      return {Cloth::knit, Cloth::sleeve, outer, 0.85f, 0.885f, 0.011f, 0.7f, 0.0f, 0.0f, 0.0f, 0.0f, 0.4f};
    case Top::anorak: return {Cloth::jacket, Cloth::sleeve, outer, 0.87f, 0.875f, 0.016f, 0.9f, 0.0f, 0.0f, 0.055f};
    case Top::parka: return {Cloth::jacket, Cloth::sleeve, outer, 0.76f, 0.87f, 0.021f, 0.9f, 0.02f, 0.0f, 0.06f};
    case Top::jacket:
      return {Cloth::jacket, Cloth::sleeve, outer, 0.9f, 0.875f, 0.014f, 0.75f, 0.0f, 0.0f, 0.045f, 0.0f, 0.33f};
    case Top::blazer:
      return {Cloth::blazer, Cloth::sleeve, outer, 0.81f, 0.885f, 0.012f, 0.6f, 0.02f, 0.0f, 0.035f, 1.11f, 0.36f};
    case Top::puffer: return {Cloth::quilted, Cloth::quilted, outer, 0.86f, 0.87f, 0.024f, 0.9f, 0.0f, 0.0f, 0.06f};
    case Top::coat:
      return {Cloth::coat, Cloth::sleeve, outer, 0.58f, 0.87f, 0.015f, 0.6f, 0.02f, 0.0f, 0.055f, 1.24f, 0.3f};
  }
  return {};
}

}  // namespace

Cut cut_of(const Figure& figure) {
  Cut cut = pattern_of(figure.top);
  if (figure.tabard_color) cut.opening_rad = 0.0f;
  if (cut.palette == Palette::top) {
    cut.cloth = printed_cloth(figure.print, cut.cloth);
    if (figure.print > Print::logo) cut.sleeve_cloth = cut.cloth;
  }
  cut.ease_m *= figure.fit.looseness;
  // A tucked shirt ends at the belt, and a long hem varies more.
  if (cut.hem_m < 0.98f) cut.hem_m -= figure.fit.hem_drop_m * (cut.hem_m < 0.7f ? 2.5f : 1.0f);
  cut.tint = figure.top_color.value_or(vec3(figure.fit.tone));
  if (figure.top_color) cut.palette = Palette::none;
  if (figure.womanhood() > 0.5f) {
    cut.drape *= 0.55f;
    if (cut.hem_m > 0.8f && cut.hem_m < 0.92f) cut.hem_m += 0.03f;
    if (figure.top == Top::t_shirt) {
      cut.scoop_m = 0.06f;
      cut.cuff_m = 1.28f;
    }
  }
  return cut;
}

Section top_section(const Body& body, const Cut& cut, float z_m) {
  Section section = body.trunk.at(z_m);
  if (z_m < 1.28f) {
    const Section chest = body.trunk.at(1.28f);
    const float slack = cut.drape * (cut.hem_m > 0.98f ? ramp(1.0f, 1.08f, z_m) : ramp(0.8f, 1.0f, z_m));
    section.front_m += slack * math::max(0.0f, chest.front_m - section.front_m);
    section.back_m += slack * math::max(0.0f, chest.back_m - section.back_m);
    section.half_width_m += slack * math::max(0.0f, chest.half_width_m - section.half_width_m);
  }
  // An untucked hem clears the trousers.
  const float over_hips_m = cut.hem_m < 0.98f ? 0.008f * ramp(1.1f, 0.98f, z_m) : 0.0f;
  return section.grown(cut.ease_m + over_hips_m + cut.flare * math::max(0.0f, 0.92f - z_m));
}

Material top_material(const Cut& cut) {
  Material material = cloth_material(cut.palette, cut.tint);
  if (cut.cloth == Cloth::quilted) material.roughness = 0.62f;
  return material;
}

void add_top(Tailor& tailor) {
  const Cut cut = cut_of(tailor.figure);
  const Material material = top_material(cut);
  const int sides = tailor.by_lod(20, 10, 6);
  const std::vector<float> rings = tailor.body.trunk.rings(cut.hem_m, neckline_m, tailor.lod);
  const Tailor::Shape shape = [&](float z, float around) { return top_point(tailor, cut, z, around); };
  if (tailor.figure.tabard_color) {
    add_tabard(tailor, cut, sides, shape);
  } else if (cut.opening_rad > 0.0f) {
    tailor.sheet(material, rings, sides, shape);
    add_undershirt(tailor, cut);
  } else {
    tailor.tube(material, rings, sides, shape);
  }
  add_neck(tailor, cut);
  if (tailor.lod == 2) return;
  tailor.shut(material, cut.hem_m, sides, shape);
  if (cut.collar_m > 0.0f) add_collar(tailor, cut);
  const bool is_hooded = tailor.figure.top == Top::hoodie || tailor.figure.top == Top::parka;
  if (is_hooded && tailor.figure.hat != Hat::hood) add_hood(tailor, cut);
  if (tailor.figure.muffler) add_muffler(tailor, cut);
}

}  // namespace everstreet::people
