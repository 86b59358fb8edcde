// Paints what is seen through shop windows: one strip of a shared texture for each Display.
#include <array>

#include "core/random.hpp"
#include "scene/art/buildings/blueprint.hpp"
#include "scene/art/buildings/pictures.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr ivec2 strip_texels(512, 128);
constexpr float strip_height_m = 2.7f;
constexpr int strip_count = static_cast<int>(Display::count);
constexpr std::array<std::uint32_t, 12> goods_colors{0xc8c0b0, 0xa8402c, 0xc89a48, 0x3c5c84, 0x58763c, 0xd8d4cc,
                                                     0x8a5a34, 0x2c2c30, 0xb87438, 0x7c3040, 0x9aa4a8, 0xb8a070};

/// One strip, painted in metres from the foot of the glass. It wraps round along the street.
class DisplayStrip {
 public:
  explicit DisplayStrip(std::uint32_t back_wall) : texture(plain_texture(strip_texels.x, strip_texels.y, back_wall)) {}

  void box(const Rect& rect, std::uint32_t color, float light = 1.0f) { fill(rect, color, light, false); }
  void oval(const Rect& rect, std::uint32_t color, float light = 1.0f) { fill(rect, color, light, true); }

  void poster(const Rect& rect, std::uint32_t paper, std::string_view words, std::uint32_t ink) {
    box(rect, paper);
    const vec2 center = vec2(rect.middle(), rect.bottom + 0.65f * rect.height()) * texels_per_m;
    draw_text(texture, words, center, {.height = 9, .max_width = 0.85f * rect.width() * texels_per_m.x, .weight = 0.2f},
              ink);
    for (const float share : {0.18f, 0.32f}) {
      const float z_m = rect.bottom + share * rect.height();
      box(rect.widened(-0.1f).rows(z_m, z_m + 0.025f), ink);
    }
  }

  Texture texture;

 private:
  static constexpr vec2 texels_per_m{strip_texels.x / display_period_m, strip_texels.y / strip_height_m};

  /// Shapes are lit from above and fall off towards their sides, which makes them look round.
  void fill(const Rect& rect, std::uint32_t color, float light, bool round) {
    const ivec2 low = glm::round(vec2(rect.left, rect.bottom) * texels_per_m);
    const ivec2 high = glm::round(vec2(rect.right, rect.top) * texels_per_m);
    for (int y = math::max(low.y, 0); y < math::min(high.y, strip_texels.y); ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const vec2 at = 2.0f * (vec2(x, y) + 0.5f - vec2(low)) / vec2(high - low) - 1.0f;
        if (round && glm::dot(at, at) > 1.0f) continue;
        const float shade = light * (0.9f + 0.1f * at.y - 0.12f * at.x * at.x);
        std::uint8_t* const texel = &texture.rgba[4 * (y * strip_texels.x + (x + strip_texels.x) % strip_texels.x)];
        for (unsigned channel = 0; channel < 3; ++channel) {
          texel[channel] = static_cast<std::uint8_t>(shade * (color >> (16U - 8U * channel) & 0xffU));
        }
      }
    }
  }
};

void paint_ceiling_lights(DisplayStrip& strip, Random& random) {
  strip.box({0.0f, display_period_m, 2.1f, strip_height_m}, 0x403c36);
  for (int lamp = 0; lamp < 16; ++lamp) {
    const float z_m = 2.18f + 0.17f * (lamp % 3);
    strip.oval(Rect::around(0.625f * lamp + random.uniform(0.0f, 0.1f), 0.1f + 0.04f * (lamp % 3), z_m, z_m + 0.05f),
               0xfff0d0);
  }
}

Texture paint_shelves(Random random) {
  DisplayStrip strip(0x3c3630);
  paint_ceiling_lights(strip, random);
  for (int unit = 0; unit < 6; ++unit) {
    const Rect rack = Rect::around((unit + 0.5f) * display_period_m / 6, random.uniform(1.1f, 1.55f), 0.0f, 2.0f);
    const bool near = unit % 2 == 0;
    const float light = near ? 1.0f : 0.62f;
    for (int shelf = 0; shelf < (near ? 4 : 7); ++shelf) {
      const float z_m = 0.12f + shelf * (near ? 0.4f : 0.27f);
      strip.box(rack.rows(z_m - 0.04f, z_m), 0xb0a488, light);
      for (float y_m = rack.left; y_m < rack.right - 0.25f;) {
        const std::uint32_t color = random.pick(goods_colors);
        const vec2 size_m = vec2{random.uniform(0.07f, 0.17f), random.uniform(0.13f, 0.3f)} * light;
        for (int copy = random.integer(1, 4); copy > 0 && y_m + size_m.x < rack.right; --copy) {
          strip.box({y_m, y_m + size_m.x, z_m, z_m + size_m.y}, color, light);
          y_m += size_m.x + 0.025f;
        }
      }
    }
  }
  strip.poster({2.3f, 2.9f, 0.9f, 1.6f}, 0xd8c448, "OFFER", 0x902018);
  strip.poster({7.4f, 7.95f, 0.8f, 1.5f}, 0xdcd8d0, "OPEN", 0x203858);
  return std::move(strip.texture);
}

/// Garments hang from rails, with no dummies that a detector or a labeller could take for people.
Texture paint_clothes(Random random) {
  DisplayStrip strip(0x5c564e);
  paint_ceiling_lights(strip, random);
  for (int garment = 0; garment < 110; ++garment) {
    if (garment % 22 > 16) continue;
    const Rect hung = Rect::around(garment * display_period_m / 110, 0.1f, random.uniform(0.3f, 0.8f), 1.45f);
    strip.box(hung, random.pick(goods_colors), 0.55f);
  }
  for (int stand = 0; stand < 7; ++stand) {
    const float middle_m = (stand + random.uniform(0.3f, 0.7f)) * display_period_m / 7;
    const std::uint32_t color = random.pick(goods_colors);
    strip.box(Rect::around(middle_m, 0.7f, 0.0f, random.uniform(0.1f, 0.35f)), 0xc8c4bc);
    strip.box(Rect::around(middle_m, 0.03f, 0.1f, 2.1f), 0x989898);
    strip.box(Rect::around(middle_m, 0.6f, 1.05f, 1.52f), color, 0.8f);
    strip.oval(Rect::around(middle_m, 0.58f, 1.4f, 1.64f), color);
    strip.box(Rect::around(middle_m, 0.4f, random.uniform(0.5f, 0.9f), 1.55f), color);
  }
  strip.poster({3.9f, 4.7f, 1.3f, 1.95f}, 0xb82420, "SALE", 0xe8e4dc);
  return std::move(strip.texture);
}

Texture paint_tables(Random random) {
  DisplayStrip strip(0x40342a);
  for (int bay = 0; bay < 8; ++bay) {
    const float middle_m = (bay + 0.5f) * display_period_m / 8;
    for (int halo = 0; halo < 5; ++halo) {
      strip.oval(Rect::around(middle_m, 1.2f, 0.8f, 2.2f).grown(-0.1f * halo), 0x8a6840, 0.5f + 0.07f * halo);
    }
    strip.box(Rect::around(middle_m + 0.6f, 0.4f, 1.15f, random.uniform(1.5f, 1.8f)), random.pick(goods_colors), 0.55f);
    strip.box(Rect::around(middle_m, 0.02f, 1.9f, strip_height_m), 0x181614);
    strip.oval(Rect::around(middle_m, 0.22f, 1.76f, 1.92f), 0xffe0a0);
    strip.box(Rect::around(middle_m, 0.06f, 0.0f, 0.35f), 0x181614);
    strip.box(Rect::around(middle_m, 0.66f, 0.33f, 0.4f), 0xc8bca4);
    strip.box(Rect::around(middle_m + random.uniform(-0.2f, 0.2f), 0.06f, 0.4f, 0.58f), random.pick(goods_colors));
    for (const float side_m : {-0.46f, 0.46f}) strip.box(Rect::around(middle_m + side_m, 0.12f, 0.0f, 0.58f), 0x1c1612);
  }
  strip.poster({2.2f, 2.8f, 0.7f, 1.5f}, 0x242624, "MENU", 0xd8d4c8);
  strip.poster({7.2f, 7.8f, 0.8f, 1.45f}, 0xd4ccb4, "LUNCH", 0x502820);
  return std::move(strip.texture);
}

Texture paint_notices(Random random) {
  DisplayStrip strip(0x484c50);
  paint_ceiling_lights(strip, random);
  const std::array<std::string_view, 4> words{"NEW", "-20%", "OPEN", "TODAY"};
  for (int bay = 0; bay < 4; ++bay) {
    const float left_m = bay * display_period_m / 4;
    strip.box({left_m + 0.9f, left_m + 2.3f, 0.0f, 0.6f}, 0x8c8880, 0.7f);
    strip.poster({left_m + 0.15f, left_m + 0.9f, 0.6f, 1.75f}, goods_colors[1 + bay], words[bay], 0xe8e4dc);
    for (int card = 0; card < 9; ++card) {
      const int row = card / 3;
      const Rect sheet =
          Rect::around(left_m + 1.35f + 0.36f * (card % 3), 0.24f, 0.65f + 0.4f * row, 0.96f + 0.4f * row);
      if (random.chance(0.25f)) continue;
      strip.box(sheet, 0xd8d8d4);
      strip.box(sheet.grown(-0.03f).rows(sheet.bottom + 0.14f, sheet.top - 0.03f), random.pick(goods_colors));
    }
  }
  return std::move(strip.texture);
}

std::shared_ptr<const Texture> paint_displays() {
  Texture atlas{strip_texels.x, strip_count * strip_texels.y};
  for (const auto paint : {paint_shelves, paint_clothes, paint_tables, paint_notices}) {
    const Texture strip = paint(Random(0, "shop displays", atlas.rgba.size()));
    atlas.rgba.insert(atlas.rgba.end(), strip.rgba.begin(), strip.rgba.end());
  }
  return std::make_shared<const Texture>(std::move(atlas));
}

}  // namespace

Swatch display_swatch(Display display) {
  static const std::shared_ptr<const Texture> atlas = paint_displays();
  constexpr float indoor_light = 0.85f;  // A share of the daylight outside.
  constexpr float margin = 0.02f;
  const auto strip = static_cast<float>(display);
  return {
      {.albedo = vec3(indoor_light), .roughness = 0.05f, .finish = Finish::glass, .lamp = Lamp::shop, .texture = atlas},
      {0.0f, (strip + margin) / strip_count},
      {1.0f, (strip + 1.0f - margin) / strip_count}};
}

}  // namespace everstreet::buildings
