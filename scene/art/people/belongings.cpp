// What people carry: backpacks, bags and phones.
#include "scene/art/people/parts.hpp"

namespace everstreet::people {
namespace {

Material bag_material(Bag bag) {
  if (bag == Bag::shopping) return {.roughness = 0.6f, .palette = Palette::top};
  if (bag == Bag::backpack) return {.surface = Surface::fabric, .palette = Palette::accessory};
  if (bag == Bag::briefcase) return {.albedo = srgb(0x382a22), .roughness = 0.45f};
  return {.roughness = 0.5f, .palette = Palette::accessory};
}

/// A soft box whose top is `taper` times as wide and deep as its bottom.
void add_pouch(Tailor& tailor, Joint joint, vec3 center_m, vec3 half_size_m, float taper, float shade = 1.0f) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>({-1.0f, -0.97f, -0.7f, 0.2f, 0.75f, 0.97f, 1.0f},
                                                                    {-1.0f, -0.9f, 0.85f, 1.0f}, {-0.95f, 0.85f, 1.0f});
  tailor.tube(bag_material(tailor.figure.bag), rows, tailor.by_lod(8, 8, 4), [&](float row, float around) {
    const float fullness = std::fabs(row) == 1.0f ? 0.0f
                                                  : glm::mix(1.0f, taper, ramp(-0.4f, 1.0f, row)) *
                                                        (1.0f - 0.2f * ramp(0.7f, 1.0f, std::fabs(row)));
    const Section section{row * half_size_m.z, fullness * half_size_m.x, fullness * half_size_m.x,
                          fullness * half_size_m.y};
    const float first_corner = tailor.lod == 2 ? 0.125f : 0.0f;
    return SkinPoint{center_m + section.point_m(math::tau * (around + first_corner), 1.1f),
                     {joint, joint},
                     shade * (0.85f + 0.15f * row)};
  });
}

/// A strap that lies on the top: up the back from `back_m`, over the left shoulder and down to `front_m`. Each end is a
/// distance from the middle plane and a height.
void add_strap(Tailor& tailor, const Cut& cut, vec2 back_m, vec2 front_m, float width_m) {
  if (tailor.lod == 2) return;
  constexpr vec2 shoulder_m(0.108f, 1.464f);
  const std::vector<float> rows{-1.0f, -0.75f, -0.5f, -0.27f, -0.1f, 0.0f, 0.1f, 0.27f, 0.5f, 0.75f, 1.0f};
  tailor.sheet({.albedo = vec3(0.9f), .palette = Palette::accessory}, rows, 1, [&](float row, float across) {
    const vec2 end_m = row < 0.0f ? back_m : front_m;
    const float z = glm::mix(shoulder_m.y, end_m.y, std::fabs(row));
    const float y = glm::mix(shoulder_m.x, end_m.x, row * row) + (0.5f - across) * width_m;
    const Section section = top_section(tailor.body, cut, z).grown(0.011f);
    const float depth = std::sqrt(std::sqrt(math::max(0.0f, 1.0f - math::square(y / section.half_width_m))));
    const float x = row == 0.0f ? -0.015f : depth * (row < 0.0f ? -section.back_m : section.front_m);
    const float lift_m = 0.6f * cut.ease_m + 0.014f + 0.6f * (across - 0.5f) * width_m;  // The shoulder slopes.
    const vec3 position_m(x, y, z + lift_m * ramp(1.38f, 1.46f, z));
    return SkinPoint{position_m, Body::trunk_binding({x, y, math::min(z, 1.45f)})};
  });
}

/// A limp bag that its contents bulge at the bottom and its handles pinch shut at the top.
void add_carrier(Tailor& tailor, vec3 center_m, vec3 half_size_m) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>({-1.0f, -0.92f, -0.4f, 0.3f, 1.0f},
                                                                    {-1.0f, -0.85f, 0.1f, 1.0f}, {-1.0f, -0.7f, 1.0f});
  tailor.tube(cloth_material(Palette::top), rows, tailor.by_lod(12, 6, 4), [&](float row, float around) {
    const float depth_m = half_size_m.y * ramp(-1.0f, -0.92f, row) * ramp(1.0f, -0.4f, row);
    const Section section{row * half_size_m.z, half_size_m.x, half_size_m.x, depth_m};
    vec3 offset_m = section.point_m(math::tau * around, 0.9f);
    offset_m.x *= 1.0f - 0.1f * row * row;
    offset_m.z -= 0.25f * std::fabs(std::fabs(offset_m.x) - 0.07f) * ramp(0.0f, 1.0f, row);
    return SkinPoint{center_m + offset_m,
                     {Joint::left_wrist, Joint::left_wrist},
                     1.0f,
                     cloth_uv(Cloth::skirt, around, 0.9f + 0.4f * row)};
  });
}

void add_furled_umbrella(Tailor& tailor) {
  const vec3 grip_m = tailor.body.joints_m[Joint::left_wrist] + reference_body::left_palm_from_wrist_m;
  constexpr vec3 shaft_m(0.1f, 0.03f, -0.6f);
  const std::array<TubePoint, 5> path{{{grip_m - 0.08f * shaft_m, 0.012f},
                                       {grip_m + 0.18f * shaft_m, 0.009f},
                                       {grip_m + 0.24f * shaft_m, 0.034f},
                                       {grip_m + 0.9f * shaft_m, 0.012f},
                                       {grip_m + shaft_m, 0.0f}}};
  if (tailor.lod < 2)
    tailor.rigid(bag_material(Bag::furled_umbrella), Joint::left_wrist).tube(path, tailor.by_lod(6, 3, 0));
}

void add_hand_bag(Tailor& tailor, vec3 half_size_m, float handle_m) {
  const vec3 grip_m = tailor.body.joints_m[Joint::left_wrist] + vec3(0.015f, -0.005f, -0.105f);
  const vec3 center_m = grip_m - vec3(0.0f, -0.008f, handle_m + half_size_m.z);
  if (tailor.figure.bag == Bag::shopping) {
    add_carrier(tailor, center_m, half_size_m);
  } else {
    add_pouch(tailor, Joint::left_wrist, center_m, half_size_m, 1.0f);
  }
  if (tailor.lod == 2) return;
  for (const float end : {-1.0f, 1.0f}) {
    tailor.rigid(bag_material(tailor.figure.bag), Joint::left_wrist)
        .rod(grip_m, grip_m + vec3(0.07f * end, 0.008f, -handle_m - 0.02f), 0.007f, 3);
  }
}

}  // namespace

void add_belongings(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const Cut cut = cut_of(figure);
  const float size = figure.fit.bag_size;
  switch (figure.bag) {
    case Bag::none: break;
    case Bag::backpack: {
      const float back_m = -top_section(tailor.body, cut, 1.25f).back_m;
      add_pouch(tailor, Joint::chest, {back_m - 0.062f * size, 0.0f, 1.225f}, size * vec3(0.082f, 0.15f, 0.22f), 0.8f);
      if (tailor.lod == 0)
        add_pouch(tailor, Joint::chest, {back_m - 0.14f * size, 0.0f, 1.14f}, size * vec3(0.035f, 0.11f, 0.105f), 0.9f,
                  0.7f);
      tailor.both_sides([&](BodySide) { add_strap(tailor, cut, {0.07f, 1.36f}, {0.158f, 1.15f}, 0.045f); });
      break;
    }
    case Bag::shoulder_bag: {
      const float flank_m = top_section(tailor.body, cut, 1.0f).half_width_m;
      add_pouch(tailor, Joint::pelvis, {-0.03f, flank_m + 0.035f, 0.96f}, {0.15f * size, 0.052f, 0.115f * size}, 0.82f);
      add_strap(tailor, cut, {flank_m - 0.015f, 1.04f}, {flank_m - 0.015f, 1.04f}, 0.022f);
      break;
    }
    case Bag::shopping: add_hand_bag(tailor, {0.16f * size, 0.058f, 0.17f * size}, 0.09f); break;
    case Bag::briefcase: add_hand_bag(tailor, {0.2f, 0.042f, 0.145f}, 0.03f); break;
    case Bag::furled_umbrella: add_furled_umbrella(tailor); break;
  }
  if (tailor.lod == 2 || (figure.right_arm != ArmUse::read_phone && figure.right_arm != ArmUse::call)) return;
  const vec3 palm_m = tailor.body.joints_m[Joint::right_wrist] + vec3(0.018f, 0.028f, -0.125f);
  const vec3 half_size_m(0.036f, 0.005f, 0.073f);
  tailor.rigid({.albedo = vec3(0.025f), .roughness = 0.25f}, Joint::right_wrist)
      .box(palm_m - half_size_m, palm_m + half_size_m);
}

}  // namespace everstreet::people
