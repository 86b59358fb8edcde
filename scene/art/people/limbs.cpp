// Arms and legs, with their sleeves, hands, trousers, skirts and shoes.
#include "scene/art/people/parts.hpp"

namespace everstreet::people {
namespace {

constexpr float waistband_m = 1.03f;

/// Grows a ring of few sides to the mean width of the outline that it stands for.
Section widened(Section section, int sides) {
  return section.grown(section.half_width_m * 1.7f / static_cast<float>(sides * sides));
}

/// The side of a left limb that faces the body is darker.
float inner_shade(float around, float depth) { return 1.0f - depth * bump(0.75f, 0.25f, around); }

/// Four fingers and a thumb. `curl_deg` is the bend at each knuckle.
void add_fingers(Tailor& tailor, const Material& material, float curl_deg) {
  constexpr std::array lengths_m{0.066f, 0.082f, 0.088f, 0.08f};  // From the little finger on.
  constexpr std::array radii_m{0.0098f, 0.0088f, 0.0f};
  constexpr std::array shares{0.48f, 0.44f, 0.08f};
  for (std::size_t finger = 0; finger < lengths_m.size(); ++finger) {
    std::array<TubePoint, 4> path{{{{-0.017f + 0.02f * finger, 0.004f, -0.084f}, 0.0115f}}};
    for (std::size_t bone = 0; bone < shares.size(); ++bone) {
      // The little finger curls most.
      const vec2 way = direction_of(math::radians((curl_deg - 3.0f * finger) * (bone + 0.8f)));
      path[bone + 1] = {path[bone].position_m - lengths_m[finger] * shares[bone] * vec3(0.0f, way.y, way.x),
                        radii_m[bone]};
    }
    tailor.rigid(material, Joint::left_wrist).shade(finger % 2 == 0 ? 0.88f : 1.0f).tube(path, 4);
  }
  const std::array<TubePoint, 4> thumb{{{{0.018f, -0.004f, -0.02f}, 0.016f},
                                        {{0.046f, -0.016f, -0.062f}, 0.0125f},
                                        {{0.054f, -0.025f, -0.105f}, 0.01f},
                                        {{0.054f, -0.028f, -0.116f}, 0.0f}}};
  tailor.kit.shade(1.0f).tube(thumb, 5);
}

void add_hand(Tailor& tailor, bool closed) {
  constexpr vec3 knuckles_m(0.0f, -0.012f, -0.088f);
  // Relaxed, with the palm to the thigh and the fingers curled towards it. From afar it is a mitten.
  const Profile mitten{{{-0.172f, 0.0f, 0.0f, 0.0f, 2, {0.022f, -0.036f}},
                        {-0.132f, 0.037f, 0.038f, 0.013f, 1, {0.018f, -0.006f}},
                        {-0.09f, 0.042f, 0.042f, 0.016f, 2, {0.013f, 0.004f}},
                        {0.005f, 0.026f, 0.026f, 0.019f, 2}}};
  const Profile palm{{{-0.098f, 0.0f, 0.0f, 0.0f, 0, {0.013f, 0.004f}},
                      {-0.09f, 0.042f, 0.042f, 0.015f, 0, {0.013f, 0.004f}},
                      {-0.04f, 0.039f, 0.036f, 0.019f, 0, {0.007f, 0.001f}},
                      {0.005f, 0.026f, 0.026f, 0.019f, 0}}};
  const Profile& hand = tailor.lod == 0 ? palm : mitten;
  const Figure& figure = tailor.figure;
  const Material material =
      figure.gloves ? Material{.albedo = vec3(0.7f), .palette = Palette::accessory} : skin_material(figure);
  const float size = figure.female ? 0.92f : 1.0f;
  tailor.kit.within(moved(tailor.body.joints_m[Joint::left_wrist]) * scaled(vec3(size)), [&] {
    tailor.tube(material, hand.rings(hand.sections[0].z_m, 0.005f, tailor.lod), tailor.by_lod(8, 4, 3),
                [&](float z, float around) {
                  vec3 position_m = hand.at(z).point_m(math::tau * around, 0.5f);
                  const float curl_rad = math::radians(closed ? 75.0f : 14.0f) * ramp(-0.1f, -0.16f, z);
                  position_m = knuckles_m + rotation<float>({-1, 0, 0}, curl_rad) * (position_m - knuckles_m);
                  return SkinPoint{position_m, Body::arm_binding(0.865f + z), inner_shade(around, 0.3f)};
                });
    if (tailor.lod == 0) add_fingers(tailor, material, closed ? 66.0f : 27.0f);
  });
}

void add_arm(Tailor& tailor, const Cut& cut) {
  const Profile& arm = tailor.body.arm;
  const float wrist_m = arm.sections.front().z_m;
  const float top_m = arm.sections.back().z_m;
  const int sides = tailor.by_lod(10, 6, 4);
  const auto shade = [](float z, float around) { return inner_shade(around, 0.4f * bump(1.25f, 0.35f, z)); };
  if (tailor.lod == 0 || cut.cuff_m > 0.9f) {
    tailor.tube(skin_material(tailor.figure), arm.rings(wrist_m, math::min(cut.cuff_m + 0.015f, top_m), tailor.lod),
                sides, [&](float z, float around) {
                  return SkinPoint{widened(arm.at(z), sides).point_m(math::tau * around), Body::arm_binding(z),
                                   shade(z, around) * (1.0f - 0.3f * bump(cut.cuff_m, 0.05f, z))};
                });
  }
  if (cut.cuff_m > top_m) return;
  const Tailor::Shape sleeve = [&](float z, float around) {
    const Section bare = arm.at(z);
    const float slack_m = 0.5f * math::max(0.0f, 0.04f - bare.half_width_m) * ramp(1.2f, 1.1f, z);
    const float crumple_m =
        0.004f * ramp(1.4f, 1.2f, z) * wobble(1.5f * direction_of(math::tau * around) + vec2(22.0f * z, 0.0f));
    const float ease_m = (0.003f + 0.55f * cut.ease_m + slack_m + crumple_m) * ramp(top_m, top_m - 0.03f, z);
    vec3 position_m = widened(bare, sides).grown(ease_m).point_m(math::tau * around);
    position_m.z += 0.6f * cut.ease_m * ramp(1.38f, 1.46f, z);
    return SkinPoint{position_m, Body::arm_binding(z), shade(z, around), cloth_uv(cut.sleeve_cloth, around, z)};
  };
  const Material material = top_material(cut);
  tailor.tube(material, arm.rings(tailor.lod > 0 && cut.cuff_m < 0.9f ? wrist_m : cut.cuff_m, top_m, tailor.lod), sides,
              sleeve);
  if (tailor.lod == 0) tailor.shut(material, cut.cuff_m, sides, sleeve);
}

/// Above the crotch a leg's ring opens out into half of the hips, and meets the other leg's in the middle plane.
vec3 leg_position(const Tailor& tailor, const Section& section, float around, float ease_m) {
  vec3 position_m = section.grown(ease_m).point_m(math::tau * around);
  position_m.y = math::max(position_m.y, 0.0f);
  const float from_fly = glm::fract(around + 1.0f / 6.0f + 1e-4f) * 1.2f;
  const vec3 hips_m = from_fly > 1.01f ? vec3(0.0f, 0.0f, section.z_m)
                                       : tailor.body.trunk.at(section.z_m)
                                             .grown(0.003f)
                                             .point_m(math::pi * math::min(from_fly, 1.0f), trunk_squareness);
  return tailor.lod == 2 ? position_m : glm::mix(position_m, hips_m, ramp(0.78f, 0.91f, section.z_m));
}

void add_trouser_leg(Tailor& tailor, const Cut& top, float hem_m) {
  const Figure& figure = tailor.figure;
  const bool slim = figure.bottom == Bottom::slim_jeans;
  const Cloth cloth = slim || figure.bottom == Bottom::jeans ? Cloth::jeans : Cloth::trousers;
  const int sides = tailor.by_lod(12, 6, 4);
  const Tailor::Shape shape = [&](float z, float around) {
    Section section = tailor.body.leg.at(z);
    // A loose leg falls straight from the knee.
    const float least_m =
        slim ? 0.036f : (figure.bottom == Bottom::shorts ? 0.076f : (0.05f + 0.024f * z) * figure.fit.trouser_width);
    section.front_m = math::max(section.front_m, least_m);
    section.back_m = math::max(section.back_m, least_m + (slim ? 0.0f : 0.006f));
    section.half_width_m = math::max(section.half_width_m, 0.9f * least_m);
    const float crumple_m = (slim ? 0.002f : 0.006f) * ramp(0.85f, 0.6f, z) *
                            wobble(1.6f * direction_of(math::tau * around) + vec2(14.0f * z, 7.0f));
    vec3 position_m = leg_position(tailor, widened(section, sides), around, (slim ? 0.002f : 0.006f) + crumple_m);
    const Binding binding = Body::leg_binding({0.0f, position_m.y, math::max(z, 0.11f)});
    position_m.z += 0.25f * math::max(0.0f, position_m.x) * ramp(0.12f, 0.06f, z);  // The hem rests on the instep.
    const float shade = inner_shade(around, 0.45f * ramp(0.4f, 0.8f, z)) *
                        (1.0f - 0.4f * ramp(top.hem_m - 0.09f, top.hem_m + 0.02f, z));
    return SkinPoint{position_m, binding, shade, cloth_uv(cloth, around, z)};
  };
  // Nothing is made that a closed coat hides, so nothing can show through it.
  const float top_m = top.hem_m < 0.7f ? top.hem_m + tailor.by_lod(0.12f, 0.1f, 0.05f)
                                       : math::clamp(top.hem_m + 0.04f, 0.93f, waistband_m);
  tailor.tube(bottom_material(figure), tailor.body.leg.rings(hem_m, top_m, tailor.lod), sides, shape);
  if (tailor.lod == 0) tailor.shut(bottom_material(figure), hem_m, sides, shape);
}

void add_bare_leg(Tailor& tailor, float covered_from_m, float top_m) {
  const int sides = tailor.by_lod(10, 6, 4);
  const bool tights = tailor.figure.bottom == Bottom::skirt_and_tights;
  const Material material =
      tights ? Material{.albedo = srgb(0x2c292b), .roughness = 0.6f} : skin_material(tailor.figure);
  tailor.tube(material, tailor.body.leg.rings(0.05f, top_m, tailor.lod), sides, [&](float z, float around) {
    const float tucked_m = 0.015f * ramp(covered_from_m, top_m, z);
    const vec3 position_m = widened(tailor.body.leg.at(z), sides).grown(-tucked_m).point_m(math::tau * around);
    return SkinPoint{
        position_m, Body::leg_binding(position_m),
        inner_shade(around, 0.15f) * (1.0f - 0.45f * ramp(covered_from_m - 0.12f, covered_from_m + 0.04f, z))};
  });
}

void add_skirt(Tailor& tailor, const Cut& top) {
  const int sides = tailor.by_lod(20, 10, 6);
  const float hem_m = tailor.figure.fit.skirt_hem_m;
  const Tailor::Shape shape = [&](float z, float around) {
    const float drop_m = math::max(0.0f, math::min(top.hem_m, 0.92f) - z);
    const float ease_m = 0.004f + drop_m * (0.055f + 0.035f * wobble(4.0f * direction_of(math::tau * around)));
    const vec3 position_m = tailor.body.trunk.at(z).grown(ease_m).point_m(math::tau * around, trunk_squareness);
    return SkinPoint{position_m, Body::trunk_binding(position_m),
                     1.0f - 0.35f * ramp(top.hem_m - 0.09f, top.hem_m + 0.02f, z), cloth_uv(Cloth::skirt, around, z)};
  };
  tailor.tube(bottom_material(tailor.figure),
              tailor.body.trunk.rings(hem_m, math::min(top.hem_m + 0.04f, waistband_m), tailor.lod), sides, shape);
  if (tailor.lod < 2) tailor.shut(bottom_material(tailor.figure), hem_m, sides, shape);
}

void add_belt(Tailor& tailor) {
  tailor.tube({.albedo = srgb(0x33261e), .roughness = 0.5f}, {0.985f, 1.018f}, tailor.by_lod(20, 10, 0),
              [&](float z, float around) {
                const vec3 position_m =
                    tailor.body.trunk.at(z).grown(0.012f).point_m(math::tau * around, trunk_squareness);
                return SkinPoint{position_m, Body::trunk_binding(position_m)};
              });
}

void add_shoe(Tailor& tailor) {
  const Shoes shoes = tailor.figure.shoes;
  constexpr float heel_m = reference_body::heel_behind_ankle_m;
  constexpr float tip_m = reference_body::tip_ahead_of_ankle_m;
  constexpr float middle_m = 0.5f * (tip_m - heel_m);
  constexpr float half_length_m = 0.5f * (tip_m + heel_m);
  const Profile last{{{0.0f, half_length_m - 0.004f, half_length_m, 0.043f, 2, {middle_m, 0.0f}},
                      {0.02f, half_length_m, half_length_m + 0.004f, 0.045f, 0, {middle_m, 0.0f}},
                      {0.044f, half_length_m - 0.016f, half_length_m + 0.002f, 0.04f, 1, {middle_m, 0.0f}},
                      {0.064f, 0.09f, 0.088f, 0.035f, 0, {0.03f, 0.0f}},
                      {0.098f, 0.043f, 0.045f, 0.034f, 1, {0.004f, 0.0f}},
                      {0.14f, 0.046f, 0.047f, 0.042f, 0},
                      {0.3f, 0.049f, 0.066f, 0.053f, 0}}};
  const int sides = tailor.by_lod(12, 6, 4);
  const float slender = tailor.figure.female && shoes != Shoes::boots ? 0.9f : 1.0f;
  const Tailor::Shape shape = [&](float z, float around) {
    vec3 position_m = last.at(z).point_m(math::tau * around, 0.6f * ramp(0.1f, 0.04f, z));
    position_m.y = position_m.y * slender * (1.0f + 1.2f * position_m.x * ramp(0.07f, 0.04f, z)) +
                   tailor.body.joints_m[Joint::left_ankle].y;
    const Binding binding = Body::leg_binding(position_m);
    if (tailor.figure.female && position_m.x > 0.06f) position_m.x = 0.06f + 0.82f * (position_m.x - 0.06f);
    return SkinPoint{position_m, binding};
  };
  const Material leather{.albedo = srgb(tailor.figure.girth > 0.32f ? 0x463022 : 0x292828), .roughness = 0.42f};
  const Material upper =
      shoes == Shoes::leather || shoes == Shoes::boots ? leather : Material{.palette = Palette::shoes};
  const Material sole{.albedo = srgb(shoes == Shoes::trainers ? 0xcfcdc6 : 0x2b2724)};
  const float sole_m = tailor.lod == 2 ? 0.0f : 0.02f;
  const float top_m = shoes == Shoes::boots ? 0.3f : (shoes == Shoes::flats ? 0.064f : 0.098f);
  tailor.tube(upper, last.rings(sole_m, top_m, tailor.lod), sides, shape);
  if (tailor.lod == 2) return;
  if (shoes == Shoes::flats)
    tailor.tube(skin_material(tailor.figure), {top_m, 0.085f, 0.12f}, sides, [&](float z, float around) {
      SkinPoint point = shape(z, around);
      point.position_m = glm::mix(point.position_m, vec3(vec2(tailor.body.joints_m[Joint::left_ankle]), z),
                                  0.4f * ramp(top_m, 0.12f, z));
      return point;
    });
  tailor.tube(sole, {0.0f, sole_m}, sides, shape);
  tailor.shut(sole, 0.0f, sides, shape);
}

}  // namespace

Material bottom_material(const Figure& figure) {
  if (figure.bottom == Bottom::suit_trousers) return top_material(cut_of(figure));
  if (figure.bottom_color) return cloth_material(Palette::none, *figure.bottom_color);
  return cloth_material(Palette::bottom, vec3(figure.fit.tone));
}

void add_arms(Tailor& tailor) {
  const Cut cut = cut_of(tailor.figure);
  tailor.both_sides([&](BodySide side) {
    add_arm(tailor, cut);
    const Figure& figure = tailor.figure;
    const bool holding = side == BodySide::left ? figure.bag > Bag::backpack : figure.right_arm == ArmUse::pocket;
    const bool holds_escort =
        figure.escort == Escort::pram || (figure.escort != Escort::none && side == BodySide::right);
    add_hand(tailor, holding || holds_escort || figure.riding);
  });
}

void add_legs(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const Cut top = cut_of(figure);
  const bool long_top = top.hem_m < 0.7f;
  const bool skirted = figure.bottom >= Bottom::bare;
  if (skirted && !long_top) add_skirt(tailor, top);
  if (top.hem_m > 0.98f && tailor.lod < 2) add_belt(tailor);
  tailor.both_sides([&](BodySide) {
    if (skirted) {
      const float hem_m = long_top ? top.hem_m : figure.fit.skirt_hem_m;
      add_bare_leg(tailor, hem_m, hem_m + tailor.by_lod(0.12f, 0.1f, 0.05f));
    } else if (figure.bottom == Bottom::shorts) {
      const float hem_m = figure.female ? 0.69f : 0.55f;
      add_bare_leg(tailor, hem_m, hem_m + 0.04f);
      add_trouser_leg(tailor, top, hem_m);
    } else {
      const bool in_boots = figure.shoes == Shoes::boots;
      add_trouser_leg(tailor, top, in_boots ? 0.27f : 0.065f);
    }
    add_shoe(tailor);
  });
}

}  // namespace everstreet::people
