// The face and the hair.
#include "scene/art/people/skull.hpp"
#include "scene/types/skeleton/curve.hpp"

namespace everstreet::people {
namespace {

constexpr vec2 eye_place(0.432f, 0.115f);  ///< The angle from the front in radians, and the height.

/// A leaf-shaped patch on the skin, which `arch_m` bends.
void add_mark(Tailor& tailor, const Material& material, vec2 middle, vec2 half_size, float lift_m,
              float arch_m = 0.0f) {
  tailor.sheet(material, {-1.0f, 1.0f}, 3, [&](float row, float across) {
    const float inner = across > 0.0f && across < 1.0f ? 1.0f : 0.3f;
    return SkinPoint{over_skull(middle.y + inner * (row * half_size.y + arch_m),
                                middle.x + (2.0f * across - 1.0f) * half_size.x, lift_m),
                     on_head};
  });
}

/// Painted ones would take the skin's colour.
void add_eye(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const vec3 white = glm::mix(figure.skin_color, vec3(0.5f), 0.5f);
  add_mark(tailor, {.albedo = white, .roughness = 0.6f}, eye_place, {0.17f, 0.0038f}, 0.002f);
  add_mark(tailor, {.albedo = vec3(0.022f, 0.016f, 0.012f), .roughness = 0.6f}, eye_place - vec2(0.02f, 0.0f),
           {0.095f, 0.005f}, 0.003f);
  add_mark(tailor, {.albedo = 0.6f * figure.hair_color}, {0.47f, 0.1335f}, {0.29f, figure.female ? 0.002f : 0.0034f},
           0.0015f, 0.003f);
}

/// The left half of a pair.
void add_glasses(Tailor& tailor) {
  constexpr vec3 lens_m(0.1f, 0.033f, 0.114f);
  constexpr vec2 radii_m(0.025f, 0.017f);
  constexpr float wire_m = 0.0022f;
  std::array<TubePoint, 7> rim{};
  for (std::size_t corner = 0; corner < rim.size(); ++corner) {
    const vec2 offset_m = radii_m * direction_of(math::tau * corner / (rim.size() - 1));
    rim[corner] = {lens_m + vec3(-0.25f * offset_m.x, offset_m), wire_m};
  }
  tailor.rigid({.albedo = vec3(0.03f), .roughness = 0.4f}, Joint::head).tube(rim, 3);
  tailor.kit.tube(
      std::array<TubePoint, 3>{
          {{rim[0].position_m, wire_m}, {{0.05f, 0.075f, 0.12f}, wire_m}, {{-0.005f, 0.078f, 0.12f}, wire_m}}},
      3);
  tailor.kit.rod(rim[3].position_m, rim[3].position_m * vec3(1, 0, 1), wire_m, 3);
}

void add_face_mask(Tailor& tailor) {
  tailor.sheet({.albedo = srgb(0xd3dadd)}, {0.004f, 0.025f, 0.07f, 0.096f}, tailor.by_lod(6, 4, 0),
               [&](float z, float across) {
                 const float over_nose_m = 0.018f * bump(0.5f, 0.35f, across) * ramp(0.0f, 0.07f, z);
                 return SkinPoint{over_face(tailor.figure, z, math::radians(140.0f) * (across - 0.5f),
                                            0.005f + 0.003f * tailor.lod + over_nose_m),
                                  on_head};
               });
}

void add_face(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const std::vector<float> rings = skull().rings(-0.002f, tailor.lod == 2 ? 0.18f : crown_m, tailor.lod);
  tailor.tube(face_material(figure), rings, tailor.by_lod(16, 8, 5), [&](float z, float around) {
    // The seam is at the back, and columns crowd towards the face.
    const float half_turns = 2.0f * around - 1.0f;
    const float angle = math::pi * half_turns * (0.65f + 0.35f * std::fabs(half_turns));
    const vec3 position_m = over_face(figure, z, angle, 0.0f);
    return SkinPoint{position_m, on_head, 0.6f + 0.4f * ramp(-0.002f, 0.02f, z),
                     face_uv(figure.face, math::max(skull().at(z).half_width_m, 0.055f) * angle, z)};
  });
  if (tailor.lod == 2) return;
  if (figure.face_mask) add_face_mask(tailor);
  const float size = figure.face_mask
                         ? 0.6f
                         : figure.features.nose * (1.0f - 0.2f * math::max(figure.womanhood(), figure.childhood()));
  const Profile nose{{{0.068f, 0.002f, 0.0f, 0.012f, 1},
                      {0.076f, 0.027f, 0.0f, 0.02f, 1},
                      {0.087f, 0.027f, 0.0f, 0.016f, 0},
                      {0.128f, 0.002f, 0.0f, 0.008f, 1}}};
  tailor.sheet(skin_material(figure), nose.rings(0.068f, 0.128f, 0), tailor.by_lod(4, 2, 0),
               [&](float z, float across) {
                 const vec3 offset_m = nose.at(z).point_m(math::pi * (across - 0.5f)) * vec3(size, size, 1.0f);
                 return SkinPoint{offset_m + vec3(0.09f, 0.0f, 0.0f), on_head, z < 0.07f ? 0.45f : 1.0f};
               });
  if (tailor.lod > 0) return;
  tailor.both_sides([&](BodySide) {
    if (figure.face != Face::sunglasses) add_eye(tailor);
    if (figure.glasses) add_glasses(tailor);
    if (figure.hat > Hat::helmet) return;
    tailor.kit.within(moved({-0.008f, 0.075f, 0.102f}) * turned({0, 0, 1}, -22.0f) * turned({0, 1, 0}, -12.0f), [&] {
      tailor.rigid(skin_material(figure), Joint::head).shade(0.8f).ellipsoid({}, {0.018f, 0.008f, 0.031f}, 6);
      tailor.kit.shade(1.0f);
    });
  });
}

float hairline_m(float angle_deg) {
  return curve_through(
      {{0, 0.18f}, {36, 0.18f}, {54, 0.158f}, {72, 0.112f}, {90, 0.132f}, {108, 0.11f}, {130, 0.06f}, {180, 0.042f}},
      angle_deg);
}

/// Swept from a parting over the temples.
float parted_hairline_m(float angle_deg) {
  return curve_through(
      {{0, 0.192f}, {20, 0.178f}, {50, 0.142f}, {72, 0.108f}, {90, 0.115f}, {130, 0.06f}, {180, 0.045f}}, angle_deg);
}

/// Hair that falls past the ears to `tips_m` at the back, and no lower than the shoulders at the sides.
void add_fall(Tailor& tailor, const Material& material, float tips_m) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>({0.0f, 0.14f, 0.35f, 0.58f, 0.78f, 0.9f, 1.0f},
                                                                    {0.0f, 0.4f, 0.8f, 1.0f}, {0.0f, 0.8f});
  const Tailor::Shape outside = [&](float row, float across) {
    const float edge_rad = math::radians(glm::mix(58.0f, 22.0f, ramp(0.6f, 1.0f, row)));
    const float angle = glm::mix(edge_rad, math::tau - edge_rad, across);
    const float behind = ramp(0.1f, -0.75f, math::cos(angle));
    const float lock = wobble({16.0f * across, 1.5f * row + 50.0f * tailor.figure.stature_m});
    const float z = glm::mix(glm::mix(math::max(tips_m, -0.035f), tips_m, behind) + 0.014f * lock, 0.205f, row);
    const float lift_m =
        (0.018f + 0.005f * lock) * ramp(-0.25f, 0.25f, row) * ramp(1.12f, 0.9f, row) + 0.003f * tailor.lod;
    vec3 position_m = over_skull(math::max(z, 0.125f), angle, lift_m);
    position_m.z += math::min(0.0f, z - 0.125f);
    position_m.x -= (0.012f + 0.034f * behind) * ramp(0.06f, -0.12f, z);  // It lies on the back.
    return SkinPoint{position_m, {Joint::head, Joint::chest, 0.85f * ramp(0.06f, -0.08f, z)}, 0.8f + 0.25f * lock};
  };
  const int spans = tailor.by_lod(14, 7, 4);
  tailor.sheet(material, rows, spans, outside);
  if (tailor.lod == 2) return;
  tailor.sheet(material, {0.0f, 0.45f, 0.8f}, tailor.by_lod(7, 4, 0), [&](float row, float across) {
    SkinPoint inside = outside(row, 1.0f - across);
    inside.shade = 0.45f;
    return inside;
  });
}

/// A band of hair that hugs the skull between two edges, over a range of angles.
void add_patch(Tailor& tailor, float from_deg, float to_deg, const Edge& low, const Edge& high) {
  tailor.sheet(
      hair_material(tailor.figure), {0.0f, 0.3f, 0.65f, 1.0f}, tailor.by_lod(12, 6, 3), [&](float row, float across) {
        const float angle_deg = glm::mix(from_deg, to_deg, across);
        const float aside_deg = std::fabs(angle_deg > 180.0f ? angle_deg - 360.0f : angle_deg);
        const float lift_m = 0.002f + 0.003f * tailor.lod + 0.007f * bump(0.4f, 0.6f, row);
        return SkinPoint{
            over_face(tailor.figure, glm::mix(low(aside_deg), high(aside_deg), row), math::radians(angle_deg), lift_m),
            on_head};
      });
}

void add_hair(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const Material hair = hair_material(figure);
  if (figure.beard && tailor.lod < 2) {
    add_patch(
        tailor, -84.0f, 84.0f, [](float angle_deg) { return 0.002f + 0.03f * ramp(50.0f, 84.0f, angle_deg); },
        [](float angle_deg) {
          return curve_through({{0, 0.034f}, {14, 0.036f}, {28, 0.064f}, {56, 0.068f}, {84, 0.12f}}, angle_deg);
        });
  }
  if (figure.hat > Hat::helmet) return;
  const Features& features = figure.features;
  const Edge edge = [&](float angle_deg) {
    const float usual_m =
        figure.female && figure.hair != Hair::curly ? parted_hairline_m(angle_deg) : hairline_m(angle_deg);
    return math::min(0.198f, usual_m + features.hairline_m * ramp(62.0f, 35.0f, angle_deg));
  };
  if (figure.hat != Hat::none || figure.hair == Hair::balding) {
    add_patch(tailor, 68.0f, 292.0f, hairline_m, [](float) { return 0.165f; });
    if (figure.hat == Hat::none && tailor.lod == 2)
      add_shell(
          tailor, skin_material(figure), [](float) { return 0.17f; }, 0.0f, 0.0f, 0.0f);
  } else if (figure.hair == Hair::curly) {
    add_shell(tailor, hair, edge, 0.003f, 0.028f * features.hair_volume, 0.35f);
  } else if (figure.female) {
    add_shell(tailor, hair, edge, 0.003f, 0.015f * features.hair_volume, 0.3f);
  } else {
    const bool tousled = figure.hair == Hair::short_cut;
    add_shell(tailor, hair, edge, 0.001f,
              features.hair_volume * (figure.hair == Hair::cropped ? 0.006f : (tousled ? 0.017f : 0.012f)),
              tousled ? 0.4f : 0.25f);
  }
  if (figure.hair == Hair::bob) add_fall(tailor, hair, 0.02f);
  if (figure.hair == Hair::long_loose) add_fall(tailor, hair, -features.hair_length_m);
  if (tailor.lod == 2) return;
  if (figure.hair == Hair::bun && figure.hat == Hat::none)
    tailor.rigid(hair, Joint::head).ellipsoid({-0.108f, 0.0f, 0.18f}, {0.042f, 0.044f, 0.04f}, tailor.by_lod(8, 5, 0));
  if (figure.hair == Hair::ponytail) {
    const std::array<TubePoint, 5> tail{{{{-0.09f, 0.0f, 0.145f}, 0.018f},
                                         {{-0.13f, 0.0f, 0.14f}, 0.022f},
                                         {{-0.15f, 0.004f, 0.08f}, 0.031f},
                                         {{-0.142f, 0.008f, 0.0f}, 0.024f},
                                         {{-0.145f, 0.0f, -0.07f}, 0.0f}}};
    tailor.rigid(hair, Joint::head).tube(tail, tailor.by_lod(7, 4, 0));
  }
}

}  // namespace

Material hair_material(const Figure& figure) {
  return {.albedo = figure.hair_color, .roughness = 0.7f, .surface = Surface::hair};
}

void add_head(Tailor& tailor) {
  if (tailor.figure.hat == Hat::full_helmet) return;
  tailor.kit.within(head_placement(tailor.figure), [&] {
    add_face(tailor);
    add_hair(tailor);
  });
}

}  // namespace everstreet::people
