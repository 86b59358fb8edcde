#include "scene/art/buildings/families/upright_signs.hpp"

#include "scene/art/buildings/trades.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr std::array<std::string_view, 8> japanese_trades{"ラーメン", "カラオケ", "クリニック", "コーヒー",
                                                          "スナック", "カメラ",   "山田ビル",   "中川マート"};
constexpr ivec2 upright_texels(48, 192);

/// The signs side by side.
std::shared_ptr<const Texture> paint_upright_signs() {
  Texture atlas = plain_texture(japanese_trades.size() * upright_texels.x, upright_texels.y, 0);
  for (int index = 0; index < std::ssize(japanese_trades); ++index) {
    const Trade& trade = trade_of(japanese_trades[index]);
    Texture board = plain_texture(upright_texels.x, upright_texels.y, trade.board);
    const std::vector<std::string_view> letters = letters_of(trade.sign);
    const float pitch = 0.92f * upright_texels.y / letters.size();
    for (int place = 0; place < std::ssize(letters); ++place) {
      const vec2 center = 0.5f * vec2(upright_texels) + vec2(0.0f, pitch * (0.5f * (letters.size() - 1) - place));
      // The mark of a long vowel follows the direction of writing.
      draw_text(board, letters[place] == "ー" ? "I" : letters[place], center,
                {.height = math::min(34.0f, 0.82f * pitch), .weight = 0.17f, .stretch = 1.1f}, trade.ink);
    }
    paste(atlas, board, {index * upright_texels.x, 0});
  }
  return std::make_shared<const Texture>(std::move(atlas));
}

}  // namespace

void add_upright_signs(Site& site, float y_m, float bottom_m, float top_m) {
  constexpr float width_m = 0.76f;
  constexpr float height_m = 2.7f;
  constexpr float gap_m = 0.25f;
  constexpr float half_thickness_m = 0.08f;
  static const Material lit{.roughness = 0.4f, .lamp = Lamp::shop, .texture = paint_upright_signs()};
  const int count = static_cast<int>((top_m - bottom_m + gap_m) / (height_m + gap_m));
  const int kinds = japanese_trades.size();
  const int first = site.blueprint.random("upright signs", {y_m > 0.0f, 0}).integer(0, kinds - 1);
  site.mesh.within(moved({max_projection_m - 0.5f * width_m - 0.01f, y_m, 0}), [&] {
    for (int sign = 0; sign < count; ++sign) {
      const Rect board = Rect::around(0.0f, width_m, 0.0f, bottom_m + sign * (height_m + gap_m)).above(height_m);
      const auto cell = static_cast<float>((first + 3 * sign) % kinds);
      for (const float yaw_deg : {90.0f, -90.0f}) {
        site.facing(yaw_deg, half_thickness_m, [&] {
          site.paint(lit).picture(board, 0.0f, {(cell + 0.04f) / kinds, 0.01f}, {(cell + 0.96f) / kinds, 0.99f});
        });
      }
      if (!site.in_relief()) continue;
      site.paint(site.materials.zinc)
          .mesh.box({board.left - 0.12f, 0.005f - half_thickness_m, board.bottom - 0.03f},
                    {board.right, half_thickness_m - 0.005f, board.top + 0.03f});
    }
  });
}

std::string_view sample_japanese_trade(Random& random) { return random.pick(japanese_trades); }

}  // namespace everstreet::buildings
