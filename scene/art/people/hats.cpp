// Hats, helmets, hoods and headscarves.
#include "scene/art/people/skull.hpp"
#include "scene/types/skeleton/curve.hpp"

namespace everstreet::people {
namespace {

Edge tilted(float front_m, float back_m) {
  return [=](float angle_deg) { return glm::mix(front_m, back_m, ramp(20.0f, 170.0f, angle_deg)); };
}

Edge peak(float length_m) {
  return [=](float angle_deg) { return length_m * ramp(75.0f, 10.0f, angle_deg); };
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

void add_cycle_helmet(Tailor& tailor, const Material& shell, const Edge& edge) {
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

/// Covers the whole head down to `low_m`, but for an opening whose half width in degrees is given for each height.
void add_wrap(Tailor& tailor, const Material& material, float low_m, float lift_m, const Edge& opening_deg) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>(
      {low_m, 0.5f * low_m - 0.006f, -0.006f, 0.025f, 0.08f, 0.135f, 0.165f, 0.19f, 0.215f, crown_m},
      {low_m, -0.006f, 0.05f, 0.14f, 0.185f, crown_m}, {low_m, 0.18f, crown_m});
  const Tailor::Shape outside = [&](float z, float across) {
    const float edge_rad = math::radians(opening_deg(z));
    const float angle = glm::mix(edge_rad, math::tau - edge_rad, across);
    // It falls straight from the cheeks, and spreads over the shoulders.
    vec3 position_m = over_skull(math::max(z, 0.1f), angle, lift_m + 0.005f * tailor.lod);
    position_m.z += math::min(0.0f, z - 0.1f);
    const float spread = ramp(-0.02f, -0.12f, z);
    position_m.y *= 1.0f - 0.1f * bump(-0.01f, 0.08f, z) + 0.6f * spread;
    position_m.x = position_m.x * (1.0f + 0.2f * spread) - 0.022f * ramp(0.0f, -0.06f, z);
    const float fold = material.roughness > 0.5f ? wobble({9.0f * across, 22.0f * z}) : 1.0f;
    return SkinPoint{position_m,
                     {Joint::head, Joint::chest, 0.9f * ramp(-0.01f, -0.08f, z)},
                     0.85f + 0.15f * fold,
                     cloth_uv(Cloth::sleeve, across, 1.3f + z)};
  };
  tailor.sheet(material, rows, tailor.by_lod(16, 8, 4), outside);
  if (tailor.lod == 2) return;
  tailor.sheet(material, {-0.006f, 0.08f, 0.165f, 0.19f}, tailor.by_lod(6, 4, 0), [&](float z, float across) {
    SkinPoint lining = outside(z, 1.0f - across);
    lining.shade = 0.25f;
    return lining;
  });
}

float round_face_deg(float z_m) {
  return math::max(
      0.0f,
      curve_through(
          {{-0.2f, 0}, {-0.006f, 0}, {0.025f, 36}, {0.08f, 54}, {0.135f, 52}, {0.165f, 34}, {0.185f, 0}, {0.3f, 0}},
          z_m));
}

void add_full_helmet(Tailor& tailor, const Material& shell) {
  constexpr float padding_m = 0.034f;
  add_wrap(tailor, shell, -0.02f, padding_m, [](float) { return 0.0f; });
  if (tailor.lod == 2) return;
  tailor.sheet({.albedo = vec3(0.015f), .roughness = 0.1f}, {0.075f, 0.135f, 0.16f}, tailor.by_lod(8, 4, 0),
               [&](float z, float across) {
                 const float lift_m = padding_m + 0.004f + 0.009f * tailor.lod;
                 vec3 position_m = over_skull(math::max(z, 0.1f), math::radians(150.0f) * (across - 0.5f), lift_m);
                 position_m.z += math::min(0.0f, z - 0.1f);
                 return SkinPoint{position_m, on_head};
               });
}

/// A band, and a flat top that is wider than the head.
void add_peaked_cap(Tailor& tailor, const Material& cloth) {
  const Profile crown{{{0.155f, 0.103f, 0.105f, 0.083f, 2},
                       {0.2f, 0.103f, 0.105f, 0.085f, 1},
                       {0.228f, 0.128f, 0.122f, 0.112f, 2},
                       {0.245f, 0.0f, 0.0f, 0.0f, 2}}};
  tailor.tube(cloth, crown.rings(0.155f, 0.245f, tailor.lod), tailor.by_lod(16, 8, 5), [&](float z, float around) {
    return SkinPoint{crown.at(z).point_m(math::tau * around, 0.22f), on_head};
  });
  add_brim(tailor, {.albedo = vec3(0.02f), .roughness = 0.25f}, 0.16f, 70.0f, peak(0.055f));
  if (tailor.lod > 0) return;
  tailor.rigid({.albedo = srgb(0xc8b46a), .roughness = 0.3f}, Joint::head)
      .ellipsoid({0.112f, 0.0f, 0.2f}, {0.008f, 0.016f, 0.018f}, 5);
}

}  // namespace

Material hat_material(const Figure& figure) {
  if (figure.hat == Hat::hood) return top_material(cut_of(figure));
  const bool is_hard = figure.hat >= Hat::hard_hat && figure.hat <= Hat::full_helmet;
  Material material = is_hard ? Material{.roughness = 0.3f, .palette = Palette::car_paint}
                              : Material{.surface = Surface::fabric, .palette = Palette::accessory};
  if (figure.hat == Hat::brimmed) material.palette = Palette::jacket;
  if (figure.hat == Hat::scarf) material.palette = Palette::top;
  if (figure.hat_color) {
    material.albedo = *figure.hat_color;
    material.palette = Palette::none;
  }
  return material;
}

void add_hat(Tailor& tailor) {
  const Material material = hat_material(tailor.figure);
  tailor.kit.within(head_placement(tailor.figure), [&] {
    switch (tailor.figure.hat) {
      case Hat::none: break;
      case Hat::cap:
        add_shell(tailor, material, tilted(0.158f, 0.122f), 0.008f, 0.014f, 0.0f);
        add_brim(tailor, material, 0.16f, 70.0f, peak(0.075f));
        break;
      case Hat::beanie: add_shell(tailor, material, tilted(0.152f, 0.085f), 0.014f, 0.022f, 0.12f); break;
      case Hat::brimmed:
        add_shell(tailor, material, tilted(0.155f, 0.155f), 0.008f, 0.026f, 0.0f);
        add_brim(tailor, material, 0.16f, 180.0f, [&](float) { return tailor.figure.fit.brim_m; });
        break;
      case Hat::peaked_cap: add_peaked_cap(tailor, material); break;
      case Hat::hard_hat:
        add_shell(tailor, material, tilted(0.158f, 0.148f), 0.02f, 0.034f, 0.0f);
        add_brim(tailor, material, 0.16f, 180.0f, [](float angle_deg) { return 0.026f + peak(0.035f)(angle_deg); });
        break;
      case Hat::helmet: add_cycle_helmet(tailor, material, tilted(0.158f, 0.12f)); break;
      case Hat::open_helmet:
        add_wrap(tailor, material, -0.02f, 0.028f, [](float z_m) { return 62.0f * ramp(0.175f, 0.14f, z_m); });
        break;
      case Hat::full_helmet: add_full_helmet(tailor, material); break;
      case Hat::scarf: add_wrap(tailor, material, -0.13f, 0.009f, round_face_deg); break;
      case Hat::hood: add_wrap(tailor, material, -0.09f, 0.026f, round_face_deg); break;
    }
  });
}

}  // namespace everstreet::people
