// The head with its hair and hat. Its own frame has the origin at the height of the chin, under the ears.
#include "scene/art/people/parts.hpp"
#include "scene/types/skeleton/curve.hpp"

namespace everstreet::people {
namespace {

constexpr float crown_m = reference_body::head_height_m;
constexpr Binding on_head{Joint::head, Joint::head};

/// The height of an edge, given the angle from the front to either side in degrees.
using Edge = std::function<float(float angle_deg)>;

const Profile& skull() {
  static const Profile profile{{{-0.002f, 0.0f, 0.0f, 0.0f, 2, {0.055f, 0.0f}},
                                {0.004f, 0.036f, 0.04f, 0.028f, 1, {0.05f, 0.0f}},
                                {0.022f, 0.064f, 0.058f, 0.05f, 2, {0.03f, 0.0f}},
                                {0.046f, 0.083f, 0.066f, 0.061f, 0, {0.015f, 0.0f}},
                                {0.07f, 0.092f, 0.074f, 0.067f, 1, {0.005f, 0.0f}},
                                {0.095f, 0.094f, 0.086f, 0.072f, 0},
                                {0.115f, 0.088f, 0.094f, 0.074f, 1},
                                {0.136f, 0.096f, 0.098f, 0.075f, 2},
                                {0.165f, 0.092f, 0.097f, 0.075f, 1},
                                {0.195f, 0.077f, 0.08f, 0.064f, 1, {-0.003f, 0.0f}},
                                {0.217f, 0.046f, 0.048f, 0.04f, 0, {-0.006f, 0.0f}},
                                {crown_m, 0.0f, 0.0f, 0.0f, 2, {-0.008f, 0.0f}}}};
  return profile;
}

float from_front_deg(float around) { return 360.0f * (0.5f - std::fabs(around - 0.5f)); }

/// A point of the skull, pushed out from its centre.
vec3 over_skull(float z_m, float angle_rad, float lift_m) {
  const vec3 position_m = skull().at(z_m).point_m(angle_rad, 0.22f);
  return position_m + lift_m * glm::normalize(position_m - vec3(0.0f, 0.0f, math::min(z_m, 0.135f)));
}

void add_face(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const std::vector<float> rings = skull().rings(-0.002f, tailor.lod == 2 ? 0.18f : crown_m, tailor.lod);
  tailor.tube(face_material(), rings, tailor.by_lod(16, 8, 5), [&](float z, float around) {
    // The seam is at the back, and columns crowd towards the face.
    const float half_turns = 2.0f * around - 1.0f;
    const float angle = math::pi * half_turns * (0.65f + 0.35f * std::fabs(half_turns));
    vec3 position_m = over_skull(z, angle, 0.0f);
    position_m.y *= 1.0f + ((figure.female ? -0.08f : 0.02f) + 0.15f * (figure.girth - 0.3f)) * ramp(0.1f, 0.02f, z);
    return SkinPoint{position_m, on_head, 0.6f + 0.4f * ramp(-0.002f, 0.02f, z),
                     face_uv(figure.face, math::max(skull().at(z).half_width_m, 0.055f) * angle, z)};
  });
  if (tailor.lod == 2) return;
  const float size = figure.female || figure.child ? 0.8f : 1.0f;
  const Profile nose{{{0.068f, 0.002f, 0.0f, 0.012f, 1},
                      {0.076f, 0.027f, 0.0f, 0.02f, 1},
                      {0.087f, 0.027f, 0.0f, 0.016f, 0},
                      {0.128f, 0.002f, 0.0f, 0.008f, 1}}};
  tailor.sheet(skin_material(), nose.rings(0.068f, 0.128f, 0), tailor.by_lod(4, 2, 0), [&](float z, float across) {
    const vec3 offset_m = nose.at(z).point_m(math::pi * (across - 0.5f)) * vec3(size, size, 1.0f);
    return SkinPoint{offset_m + vec3(0.09f, 0.0f, 0.0f), on_head, z < 0.07f ? 0.45f : 1.0f};
  });
  if (tailor.lod > 0) return;
  tailor.both_sides([&](BodySide) {
    tailor.kit.within(moved({-0.008f, 0.075f, 0.102f}) * turned({0, 0, 1}, -22.0f) * turned({0, 1, 0}, -12.0f), [&] {
      tailor.rigid(skin_material(), Joint::head).shade(0.8f).ellipsoid({}, {0.018f, 0.008f, 0.031f}, 6);
      tailor.kit.shade(1.0f);
    });
  });
}

/// A cover from an edge up to the crown, thin at the edge and `depth_m` thick above it.
void add_shell(Tailor& tailor, const Material& material, const Edge& edge, float edge_depth_m, float depth_m,
               float unruliness) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>(
      {0.0f, 0.1f, 0.3f, 0.52f, 0.72f, 0.88f, 0.96f, 1.0f}, {0.0f, 0.25f, 0.62f, 0.9f, 1.0f}, {0.0f, 0.7f, 1.0f});
  tailor.tube(material, rows, tailor.by_lod(20, 10, 5), [&](float row, float around) {
    const float z = glm::mix(edge(from_front_deg(around)), crown_m, row);
    const vec3 scalp_m = over_skull(z, math::tau * around, 0.0f);
    const float tuft = wobble(55.0f * vec2(scalp_m) + vec2(25.0f * z, 30.0f * tailor.figure.stature_m));
    const float full_m = depth_m * (0.45f + 0.55f * ramp(0.08f, 0.19f, z)) * (1.0f + unruliness * tuft);
    const float lift_m = glm::mix(edge_depth_m, full_m, ramp(0.0f, 0.22f, row)) + tailor.by_lod(0.001f, 0.005f, 0.014f);
    return SkinPoint{over_skull(z, math::tau * around, lift_m), on_head, 1.0f - unruliness * (0.5f - 0.5f * tuft)};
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

/// Hair, or a scarf, that falls past the ears to `tips_m` at the back, and no lower than the shoulders at the sides.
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
        return SkinPoint{over_skull(glm::mix(low(aside_deg), high(aside_deg), row), math::radians(angle_deg), lift_m),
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
  if (figure.hat != Hat::none || figure.hair == Hair::balding) {
    add_patch(tailor, 68.0f, 292.0f, hairline_m, [](float) { return 0.165f; });
    if (figure.hat == Hat::none && tailor.lod == 2)
      add_shell(
          tailor, skin_material(), [](float) { return 0.17f; }, 0.0f, 0.0f, 0.0f);
  } else if (figure.hair == Hair::curly) {
    add_shell(tailor, hair, hairline_m, 0.003f, 0.03f, 0.35f);
  } else if (figure.female) {
    add_shell(tailor, hair, parted_hairline_m, 0.003f, 0.015f, 0.3f);
  } else {
    const bool tousled = figure.hair == Hair::short_cut;
    add_shell(tailor, hair, hairline_m, 0.001f, figure.hair == Hair::cropped ? 0.006f : (tousled ? 0.017f : 0.012f),
              tousled ? 0.4f : 0.25f);
  }
  if (figure.hair == Hair::bob) add_fall(tailor, hair, 0.02f);
  if (figure.hair == Hair::long_loose) add_fall(tailor, hair, -0.17f);
  if (tailor.lod == 2) return;
  if (figure.hair == Hair::bun)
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

/// A brim round the head at a height, as wide as `width_m` says, with both its faces.
void add_brim(Tailor& tailor, const Material& material, float z_m, float half_angle_deg, const Edge& width_m) {
  if (tailor.lod == 2) return;
  for (const float facing : {1.0f, -1.0f}) {
    tailor.sheet(material, {0.0f, 1.0f}, tailor.by_lod(12, 6, 0), [&](float inwards, float across) {
      const float angle_deg = facing * half_angle_deg * (2.0f * across - 1.0f);
      const float out_m = (1.0f - inwards) * width_m(std::fabs(angle_deg));
      const vec3 position_m = skull().at(z_m).grown(0.006f + out_m).point_m(math::radians(angle_deg), 0.22f);
      return SkinPoint{position_m - vec3(0.0f, 0.0f, 0.2f * out_m), on_head, facing > 0.0f ? 1.0f : 0.5f};
    });
  }
}

void add_helmet(Tailor& tailor, const Edge& edge) {
  const Material shell{.roughness = 0.35f, .palette = Palette::car_paint};
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>(
      {0.0f, 0.05f, 0.28f, 0.5f, 0.75f, 0.92f, 1.0f}, {0.0f, 0.05f, 0.5f, 0.85f, 1.0f}, {0.05f, 0.7f, 1.0f});
  const int sides = tailor.by_lod(24, 10, 5);
  tailor.tube(shell, rows, sides, [&](float row, float around) {
    const float z = glm::mix(edge(from_front_deg(around)), crown_m, row);
    vec3 position_m = over_skull(z, math::tau * around, row == 0.0f ? 0.0f : 0.026f);
    position_m.x -= 0.2f * math::max(0.0f, -position_m.x) * ramp(0.0f, 0.4f, row);
    const bool vent = tailor.lod == 0 && row > 0.4f && row < 0.8f && std::lround(around * sides) % 2 == 1;
    return SkinPoint{position_m, on_head, vent || row < 0.1f ? 0.1f : 1.0f};
  });
  if (tailor.lod > 0) return;
  tailor.both_sides([&](BodySide) {
    const std::array<TubePoint, 3> strap{
        {{{0.025f, 0.076f, 0.15f}, 0.006f}, {{0.018f, 0.066f, 0.06f}, 0.006f}, {{0.035f, 0.025f, -0.002f}, 0.006f}}};
    tailor.rigid({.albedo = vec3(0.025f)}, Joint::head).tube(strap, 3);
  });
}

void add_hat(Tailor& tailor) {
  const Palette dye = tailor.figure.hat == Hat::brimmed ? Palette::jacket : Palette::accessory;
  const Material felt{.surface = Surface::fabric, .palette = dye};
  const auto tilted = [](float front_m, float back_m) -> Edge {
    return [=](float angle_deg) { return glm::mix(front_m, back_m, ramp(20.0f, 170.0f, angle_deg)); };
  };
  switch (tailor.figure.hat) {
    case Hat::none: break;
    case Hat::cap:
      add_shell(tailor, felt, tilted(0.158f, 0.122f), 0.008f, 0.014f, 0.0f);
      add_brim(tailor, felt, 0.16f, 70.0f, [](float angle_deg) { return 0.075f * ramp(75.0f, 10.0f, angle_deg); });
      break;
    case Hat::beanie: add_shell(tailor, felt, tilted(0.152f, 0.085f), 0.014f, 0.022f, 0.12f); break;
    case Hat::brimmed:
      add_shell(tailor, felt, tilted(0.155f, 0.155f), 0.008f, 0.026f, 0.0f);
      add_brim(tailor, felt, 0.16f, 180.0f, [](float) { return 0.052f; });
      break;
    case Hat::scarf:
      add_shell(tailor, felt, tilted(0.168f, 0.06f), 0.012f, 0.016f, 0.0f);
      add_fall(tailor, felt, -0.12f);
      break;
    case Hat::helmet: add_helmet(tailor, tilted(0.158f, 0.12f)); break;
  }
}

}  // namespace

Material hair_material(const Figure& figure) {
  if (figure.elderly)
    return {.albedo = srgb(figure.girth > 0.5f ? 0x8e8a86 : 0xbdb9b2), .roughness = 0.7f, .surface = Surface::hair};
  return {.roughness = 0.7f, .surface = Surface::hair, .palette = Palette::hair};
}

void add_head(Tailor& tailor) {
  const mat4 placement =
      moved({0.012f, 0.0f, reference_body::chin_height_m}) * scaled(vec3(proportions_of(tailor.figure).head));
  tailor.kit.within(placement, [&] {
    add_face(tailor);
    add_hair(tailor);
    add_hat(tailor);
  });
}

}  // namespace everstreet::people
