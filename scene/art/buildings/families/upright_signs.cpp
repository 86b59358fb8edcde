#include "scene/art/buildings/families/upright_signs.hpp"

#include "scene/art/buildings/tenants.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr ivec2 upright_texels(46, 170);
constexpr ivec2 upright_cells(11, 3);

Texture paint_upright_sign(const Ranges& ranges) {
  const auto color = [&](std::string_view name) {
    return static_cast<std::uint32_t>(std::stoul(ranges.word(name), nullptr, 16));
  };
  const bool is_pale = ranges.chance("pale_board");
  Texture board = plain_texture(upright_texels.x, upright_texels.y, color(is_pale ? "pale_color" : "deep_color"));
  const std::vector<std::string_view> letters = letters_of(ranges.word("words"));
  const float pitch = 0.92f * upright_texels.y / letters.size();
  for (int place = 0; place < std::ssize(letters); ++place) {
    const vec2 center = 0.5f * vec2(upright_texels) + vec2(0.0f, pitch * (0.5f * (letters.size() - 1) - place));
    // The mark of a long vowel follows the direction of writing.
    draw_text(board, letters[place] == "ー" ? "I" : letters[place], center, {.height = math::min(32.0f, 0.8f * pitch)},
              color(is_pale ? "deep_color" : "pale_color"));
  }
  return board;
}

std::shared_ptr<const Texture> paint_upright_signs() {
  const Ranges ranges("tenants", "upright_sign", {.locality = {.region = WorldRegion::japan}});
  Texture atlas = plain_texture(upright_cells.x * upright_texels.x, upright_cells.y * upright_texels.y, 0);
  for (int cell = 0; cell < upright_cells.x * upright_cells.y; ++cell)
    paste(atlas, paint_upright_sign(ranges.part(cell)),
          ivec2(cell % upright_cells.x, cell / upright_cells.x) * upright_texels);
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
  Random random = site.blueprint.random("upright signs", {y_m > 0.0f, 0});
  const vec2 margin = 2.0f / vec2(upright_texels);
  site.mesh.within(moved({max_projection_m - 0.5f * width_m - 0.01f, y_m, 0}), [&] {
    for (int sign = 0; sign < count; ++sign) {
      const Rect board = Rect::around(0.0f, width_m, 0.0f, bottom_m + sign * (height_m + gap_m)).above(height_m);
      const vec2 cell(ivec2{random.integer(0, upright_cells.x - 1), random.integer(0, upright_cells.y - 1)});
      for (const float yaw_deg : {90.0f, -90.0f}) {
        site.facing(yaw_deg, half_thickness_m, [&] {
          site.paint(lit).picture(board, 0.0f, (cell + margin) / vec2(upright_cells),
                                  (cell + 1.0f - margin) / vec2(upright_cells));
        });
      }
      if (!site.in_relief()) continue;
      site.paint(site.materials.zinc)
          .mesh.box({board.left - 0.12f, 0.005f - half_thickness_m, board.bottom - 0.03f},
                    {board.right, half_thickness_m - 0.005f, board.top + 0.03f});
    }
  });
}

}  // namespace everstreet::buildings
