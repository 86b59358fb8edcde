#include "scene/art/people/textures.hpp"

#include "scene/art/people/body.hpp"

// Tones here are sRGB values, as a painter would mix them.
namespace everstreet::people {
namespace {

constexpr int cell_texels = 128;
constexpr int atlas_columns = 4;
constexpr float cell_margin = 2.0f / cell_texels;
constexpr float cloth_height_m = 1.15f;
constexpr vec2 face_size_m(0.2f, 0.2f);

float cloth_bottom_m(Cloth cloth) { return cloth == Cloth::jeans || cloth == Cloth::trousers ? 0.0f : 0.4f; }

vec2 atlas_uv(int cell, int rows, vec2 inside) {
  const ivec2 corner(cell % atlas_columns, cell / atlas_columns);
  const vec2 clamped = glm::clamp(inside, 0.0f, 1.0f);
  return (vec2(corner) + cell_margin + clamped * (1.0f - 2.0f * cell_margin)) / vec2(atlas_columns, rows);
}

/// `tone` takes a cell and a point within it, from 0 to 1. Mirrored cells are painted on one half.
template <class Tone>
std::shared_ptr<const Texture> paint_atlas(int rows, bool mirrored, Tone tone) {
  Texture texture{atlas_columns * cell_texels, rows * cell_texels, {}};
  texture.rgba.assign(static_cast<std::size_t>(texture.width) * texture.height * 4, 255);
  for (int y = 0; y < texture.height; ++y) {
    for (int x = 0; x < texture.width; ++x) {
      const ivec2 texel(x % cell_texels, y % cell_texels);
      if (mirrored && texel.x < cell_texels / 2) continue;
      const vec2 inside =
          ((vec2(texel) + 0.5f) / static_cast<float>(cell_texels) - cell_margin) / (1.0f - 2.0f * cell_margin);
      const vec3 color = glm::clamp(tone(y / cell_texels * atlas_columns + x / cell_texels, inside), 0.0f, 1.0f);
      for (const int column : {x, mirrored ? x + cell_texels - 1 - 2 * texel.x : x}) {
        for (int channel = 0; channel < 3; ++channel) {
          texture.rgba[(y * texture.width + column) * 4 + channel] = static_cast<std::uint8_t>(255.0f * color[channel]);
        }
      }
    }
  }
  return std::make_shared<const Texture>(std::move(texture));
}

/// Folds run along the contours of stretched noise: a dark valley beside a lit ridge. About -1 to 0.5.
float folds(vec2 stretched) {
  const float contour = wobble(stretched);
  return 0.6f * bump(0.35f, 0.45f, contour) - 1.15f * bump(-0.1f, 0.36f, contour);
}

float seam(float at_m, float x_m) { return bump(at_m, 0.009f, x_m); }
float between(float low, float high, float x) { return x > low && x < high ? 1.0f : 0.0f; }

/// The outline of a patch pocket.
float pocket(vec2 center_m, vec2 half_size_m, vec2 point_m) {
  const vec2 outside_m = glm::abs(point_m - center_m) - half_size_m;
  return seam(0.0f, math::max(outside_m.x, outside_m.y));
}

float leg_tone(Cloth cloth, float around, float z) {
  const float behind = 1.0f - 2.0f * std::fabs(around - 0.5f);
  const float bunching =
      0.25f + bump(0.1f, 0.2f, z) + bump(0.5f, 0.13f, z) * (0.4f + behind) + 0.8f * bump(0.83f, 0.12f, z);
  float tone = 0.9f + 0.15f * bunching * folds({around * 5.0f + 9.0f, z * 13.0f + 3.0f * std::fabs(behind - 0.5f)}) +
               0.06f * folds({around * 8.0f + z * 5.0f, z * 3.0f});
  tone -= 0.14f * (bump(0.25f, 0.015f, around) + bump(0.75f, 0.015f, around));
  if (cloth == Cloth::trousers) return tone + 0.07f * bump(0.0f, 0.04f, math::min(behind, 1.0f - behind));
  const float fading =
      bump(0.66f, 0.32f, z) * ramp(0.45f, 0.0f, behind) + 0.6f * bump(0.85f, 0.2f, z) * ramp(0.6f, 1.0f, behind);
  return tone - 0.05f + 0.16f * fading - 0.2f * pocket({0.27f, 0.9f}, {0.05f, 0.06f}, {around * 0.55f, z});
}

/// What is sewn or printed on a top, as a factor. `point_m` is the distance round from the front, and the height.
vec3 top_detail(Cloth cloth, float around, vec2 point_m) {
  const float aside = point_m.x;
  const float z = point_m.y;
  const auto buttons = [&](float offset_m, float pitch_m) {
    return bump(offset_m, 0.014f, aside) * bump(0.5f, 0.014f / pitch_m, glm::fract(z / pitch_m));
  };
  const float hip_pocket = between(0.08f, 0.18f, aside) * bump(0.99f, 0.014f, z);
  const float back_seam = seam(0.5f, aside);
  switch (cloth) {
    case Cloth::logo: {
      const float ink =
          between(1.2f, 1.36f, z) * ramp(0.1f, 0.09f, aside) * ramp(-0.3f, 0.0f, wobble({around * 55.0f, z * 32.0f}));
      return glm::mix(vec3(1.0f), z > 1.25f ? vec3(0.3f, 0.32f, 0.4f) : vec3(0.9f, 0.35f, 0.25f), ink);
    }
    case Cloth::stripes:
      return glm::mix(vec3(1.05f), vec3(0.3f, 0.33f, 0.45f),
                      ramp(0.28f, 0.14f, std::fabs(glm::fract(z / 0.06f) - 0.5f)));
    case Cloth::checks:
      return vec3(1.05f - 0.28f * (between(0.0f, 0.45f, glm::fract(z / 0.075f)) +
                                   between(0.0f, 0.45f, glm::fract(around * 14.0f))));
    case Cloth::flowers: {
      const float bloom = wobble({around * 44.0f, z * 40.0f});
      return glm::mix(glm::mix(vec3(0.72f), vec3(1.12f), ramp(0.2f, 0.4f, bloom)), vec3(0.3f, 0.42f, 0.36f),
                      ramp(-0.4f, -0.55f, bloom));
    }
    case Cloth::shirt:
      return vec3(1.0f - 0.15f * seam(0.02f, aside) - 0.4f * buttons(0.0f, 0.09f) -
                  0.12f * between(0.25f, 0.5f, aside) * seam(1.4f, z) -
                  0.16f * pocket({0.1f, 1.3f}, {0.04f, 0.05f}, {around, z}));
    case Cloth::hoodie:
      return vec3(1.0f - 0.25f * pocket({0.0f, 1.03f}, {0.12f, 0.07f}, point_m) - 0.2f * seam(0.94f, z) +
                  0.3f * seam(0.035f, aside) * between(1.3f, 1.46f, z));
    case Cloth::jacket:
      return vec3(1.0f - 0.35f * seam(0.012f, aside) - 0.3f * pocket({0.095f, 1.3f}, {0.04f, 0.045f}, point_m) -
                  0.25f * seam(0.95f, z) - 0.25f * seam(1.39f, z) -
                  0.4f * between(1.0f, 1.12f, z) * seam(0.24f - 0.12f * z, aside));
    case Cloth::blazer:
    case Cloth::coat: {
      const float lapel = between(1.13f, 1.46f, z) * bump(0.015f + 0.2f * (z - 1.13f), 0.013f, aside);
      const float belt = cloth == Cloth::coat ? 0.3f * (seam(1.07f, z) + seam(1.12f, z)) +
                                                    0.6f * buttons(0.05f, 0.13f) * between(0.9f, 1.25f, z)
                                              : 0.0f;
      return vec3(1.0f - 0.35f * (lapel + hip_pocket + seam(0.0f, aside)) - 0.18f * back_seam - belt);
    }
    case Cloth::quilted: {
      const float baffle = glm::fract(z / 0.085f);
      return vec3(0.68f + 0.4f * ramp(0.0f, 0.5f, baffle) * ramp(1.05f, 0.85f, baffle) - 0.3f * seam(0.0f, aside));
    }
    case Cloth::knit: return vec3(0.98f + 0.06f * wobble({around * 70.0f, z * 50.0f}) - 0.16f * seam(0.955f, z));
    default: return vec3(1.0f);
  }
}

vec3 cloth_tone(Cloth cloth, vec2 inside) {
  const float around = inside.x;
  const float z = cloth_bottom_m(cloth) + inside.y * cloth_height_m;
  const float offset = 3.7f * static_cast<float>(cloth);
  if (cloth == Cloth::jeans || cloth == Cloth::trousers) return vec3(leg_tone(cloth, around, z));
  if (cloth == Cloth::sleeve) {
    const float bunching = 0.35f + bump(1.13f, 0.14f, z) + 0.7f * bump(0.92f, 0.1f, z);
    return vec3(0.92f + 0.14f * bunching * folds({around * 3.5f, z * 13.0f + 3.0f * std::fabs(around - 0.5f)}));
  }
  // Cloth hangs straight below the hips, and is dragged from the chest towards the flanks above them.
  const float aside = 0.5f - std::fabs(around - 0.5f);
  const float flank = 1.0f - 4.0f * std::fabs(aside - 0.25f);
  const float hanging = cloth == Cloth::skirt ? 1.0f : ramp(0.92f, 0.8f, z);
  const float hung = hanging > 0.0f ? folds({around * 14.0f + offset, z * 1.8f}) : 0.0f;
  const float dragged = hanging < 1.0f ? folds({around * 7.0f + offset, z * 7.0f - 1.8f * flank * flank}) : 0.0f;
  const float strength = ramp(1.48f, 1.15f, z) * (0.5f + 0.6f * flank) + 0.15f;
  const float off_seam = ramp(-0.01f, 0.06f, aside);  // The picture's two edges meet in front.
  return (0.93f + 0.13f * off_seam * glm::mix(strength * dragged, 0.8f * hung, hanging)) *
         top_detail(cloth, around, {aside, z});
}

vec3 face_tone(Face face, vec2 point_m) {
  const bool womanly = face == Face::woman || face == Face::made_up || face == Face::old_woman;
  const bool old = face == Face::old_man || face == Face::old_woman;
  vec3 tone(0.97f);
  // An elliptical dab of paint, solid within `core` of its radius.
  const auto dab = [&](vec2 center_m, vec2 radii_m, float core, vec3 color, float opacity, float arch = 0.0f) {
    vec2 offset = (point_m - center_m) / radii_m;
    offset.y += arch * offset.x * offset.x;
    const float distance2 = glm::dot(offset, offset);
    if (distance2 < 1.0f) tone = glm::mix(tone, color, opacity * ramp(1.0f, core, std::sqrt(distance2)));
  };
  constexpr vec2 eye_m(0.032f, 0.115f);
  constexpr vec2 mouth_m(0.0f, 0.046f);
  const vec3 shadow(0.6f, 0.52f, 0.52f);
  const vec3 dark(0.13f, 0.11f, 0.11f);
  const vec3 lips = face == Face::made_up ? vec3(0.8f, 0.44f, 0.5f) : vec3(0.84f, 0.67f, 0.7f);

  dab({0.048f, 0.08f}, {0.032f, 0.028f}, 0.0f, {0.98f, 0.82f, 0.82f}, womanly || face == Face::child ? 0.7f : 0.4f);
  if (!womanly && face != Face::child) {
    dab({0.0f, 0.015f}, {0.1f, 0.062f}, 0.65f, {0.55f, 0.58f, 0.62f}, face == Face::stubble ? 0.75f : 0.25f, -0.5f);
  }
  dab(eye_m + vec2(-0.003f, 0.002f), {0.03f, 0.021f}, 0.2f, shadow, face == Face::made_up || old ? 0.8f : 0.6f);
  dab(eye_m + vec2(0.0f, 0.001f), {0.017f, 0.0075f}, 0.7f, dark, womanly ? 0.95f : 0.75f, 0.3f);
  dab(eye_m - vec2(0.0f, 0.0008f), {0.0135f, 0.0048f}, 0.7f, {0.85f, 0.95f, 1.0f}, 1.0f);
  dab(eye_m, {0.0072f, 0.0066f}, 0.7f, dark, 1.0f);
  dab({0.035f, 0.136f}, {0.027f, womanly ? 0.0042f : 0.0062f}, 0.45f, old ? vec3(0.55f) : vec3(0.24f, 0.22f, 0.22f),
      face == Face::child ? 0.55f : 0.9f, 1.0f);
  dab({0.0f, 0.069f}, {0.024f, 0.008f}, 0.2f, shadow, 0.75f);
  dab({0.03f + 0.4f * (0.06f - point_m.y), 0.058f}, {0.005f, 0.024f}, 0.0f, shadow, old ? 0.65f : 0.25f);
  dab(mouth_m - vec2(0.0f, 0.001f), {0.026f, womanly ? 0.0115f : 0.0095f}, 0.6f, lips, 0.95f);
  dab(mouth_m, {0.028f, 0.0026f}, 0.4f, {0.35f, 0.2f, 0.2f}, 0.85f, -0.8f);
  dab({0.0f, 0.03f}, {0.02f, 0.006f}, 0.0f, shadow, 0.45f);
  if (old) {
    for (const float z : {0.152f, 0.163f}) dab({0.0f, z}, {0.05f, 0.003f}, 0.0f, shadow, 0.4f, 2.0f);
    dab(eye_m - vec2(0.0f, 0.015f), {0.018f, 0.003f}, 0.0f, shadow, 0.6f, -1.5f);
  }
  if (face == Face::sunglasses) {
    const float lens = glm::length((point_m - eye_m) / vec2(0.026f, 0.018f));
    const float rim = ramp(1.12f, 0.98f, lens);
    tone = glm::mix(
        tone, dark,
        math::max(rim, lens > 1.0f ? 0.85f * bump(0.122f, 0.004f, point_m.y) * ramp(0.1f, 0.09f, point_m.x) : 0.0f));
  }
  return tone;
}

}  // namespace

Material cloth_material(Palette palette, vec3 tint) {
  static const auto atlas =
      paint_atlas(4, false, [](int cell, vec2 inside) { return cloth_tone(static_cast<Cloth>(cell), inside); });
  return {.albedo = tint, .roughness = 0.88f, .palette = palette, .texture = atlas};
}

vec2 cloth_uv(Cloth cloth, float around, float z_m) {
  return atlas_uv(static_cast<int>(cloth), 4, {around, (z_m - cloth_bottom_m(cloth)) / cloth_height_m});
}

Material skin_material(const Figure& figure) { return {.albedo = figure.skin_color, .roughness = 0.6f}; }

Material face_material(const Figure& figure) {
  static const auto atlas = paint_atlas(2, true, [](int cell, vec2 inside) {
    return face_tone(static_cast<Face>(cell), (inside - vec2(0.5f, 0.0f)) * face_size_m);
  });
  Material material = skin_material(figure);
  material.albedo *= 1.07f;  // Unpainted skin is a little short of white.
  material.texture = atlas;
  return material;
}

vec2 face_uv(Face face, float aside_m, float z_m) {
  return atlas_uv(static_cast<int>(face), 2, vec2(aside_m, z_m) / face_size_m + vec2(0.5f, 0.0f));
}

}  // namespace everstreet::people
