// Paints a sheet of posters: blocks, discs and words, and nothing that could be taken for a person or a road sign.
#include <array>

#include "scene/art/buildings/pictures.hpp"

namespace everstreet::buildings {
namespace {

constexpr ivec2 poster_texels(64, 96);
constexpr ivec2 poster_cells(8, 5);
constexpr std::array<std::uint32_t, 8> poster_papers{0xdcd8cc, 0xd8d8d8, 0xe0c438, 0xd88c9c,
                                                     0x9cc4d8, 0xdc9440, 0xdcd8cc, 0xb4cc78};
constexpr std::array<std::uint32_t, 8> poster_inks{0x202022, 0xa82420, 0x20386c, 0x202022,
                                                   0x5c2458, 0x1c5c4c, 0x343438, 0xb8401c};
constexpr auto poster_words =
    std::to_array<std::string_view>({"LIVE", "JAZZ", "CIRCUS", "EXPO", "TOUR", "OPERA", "-50%", "DISCO", "FESTIVAL",
                                     "ROCK", "CINEMA", "TECHNO", "YOGA"});

Texture paint_poster(Random random) {
  const bool is_dark = random.chance(0.45f);
  const std::uint32_t paper = random.pick(is_dark ? poster_inks : poster_papers);
  const std::uint32_t ink = random.pick(is_dark ? poster_papers : poster_inks);
  Texture poster = plain_texture(poster_texels.x, poster_texels.y, paper);
  const bool is_headed = random.chance(0.6f);
  const int picture_y = is_headed ? 26 : 48;
  for (int block = random.integer(3, 9); block > 0; --block) {
    const ivec2 size{random.integer(8, 44), random.integer(5, 32)};
    const ivec2 corner{random.integer(3, poster_texels.x - 3 - size.x), picture_y + random.integer(0, 44 - size.y)};
    paste(poster, plain_texture(size.x, size.y, random.pick(block % 2 == 0 ? poster_inks : poster_papers)), corner);
  }
  draw_text(poster, random.pick(poster_words), {0.5f * poster_texels.x, is_headed ? 83.0f : 36.0f},
            {.height = 16, .max_width = 0.88f * poster_texels.x}, ink);
  for (int line = 0; line < 3; ++line) {
    const int length = random.integer(24, 54);
    paste(poster, plain_texture(length, 2, ink), {(poster_texels.x - length) / 2, 6 + 6 * line});
  }
  return poster;
}

std::shared_ptr<const Texture> paint_posters() {
  Texture sheet = plain_texture(poster_cells.x * poster_texels.x, poster_cells.y * poster_texels.y, 0);
  for (int cell = 0; cell < poster_cells.x * poster_cells.y; ++cell) {
    paste(sheet, paint_poster(Random(0, "posters", cell)),
          ivec2(cell % poster_cells.x, cell / poster_cells.x) * poster_texels);
  }
  return std::make_shared<const Texture>(std::move(sheet));
}

}  // namespace

Swatch poster_swatch(Random& random) {
  static const std::shared_ptr<const Texture> sheet = paint_posters();
  const vec2 cell(ivec2{random.integer(0, poster_cells.x - 1), random.integer(0, poster_cells.y - 1)});
  const vec2 margin = 1.5f / vec2(poster_texels);  // Filtering would bring in the next poster's colour.
  return {{.albedo = vec3(0.85f), .roughness = 0.7f, .texture = sheet},
          (cell + margin) / vec2(poster_cells),
          (cell + 1.0f - margin) / vec2(poster_cells)};
}

}  // namespace everstreet::buildings
