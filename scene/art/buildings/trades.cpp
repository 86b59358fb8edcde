#include "scene/art/buildings/trades.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr std::uint32_t white_paint = 0xe2e0d8;
constexpr std::uint32_t cream_paint = 0xdccfa8;
constexpr std::uint32_t gold_leaf = 0xd4b05a;
constexpr std::uint32_t black_paint = 0x28282a;

constexpr std::array<Trade, 60> trades{{
    {"BAKERY", Display::shelves, 0x4e3020, cream_paint},
    {"CAFE", Display::tables, black_paint, white_paint},
    {"PHARMACY", Display::shelves, 0x26663f, white_paint},
    {"BOOKS", Display::shelves, 0x1f3a30, gold_leaf},
    {"GROCERY", Display::shelves, 0x30562f, 0xe0d060},
    {"FLOWERS", Display::shelves, cream_paint, 0x3a5a34},
    {"BARBER", Display::tables, 0x20304e, white_paint},
    {"HARDWARE", Display::shelves, 0x8e3028, white_paint},
    {"PIZZERIA", Display::tables, 0x742624, cream_paint},
    {"LAUNDRY", Display::notices, 0x325c8c, white_paint},
    {"OPTICIAN", Display::notices, white_paint, 0x24386a},
    {"FASHION", Display::clothes, black_paint, white_paint},
    {"SHOES", Display::shelves, white_paint, black_paint},
    {"BUTCHER", Display::shelves, 0x6a1c20, gold_leaf},
    {"RESTAURANT", Display::tables, 0x2a2624, gold_leaf},
    {"SUPERMARKET", Display::shelves, 0xa02c26, white_paint},
    {"TRAVEL", Display::notices, 0xe0b424, 0x20346a},
    {"NEWS & TOBACCO", Display::notices, 0x224a90, white_paint},
    {"WINE & SPIRITS", Display::shelves, 0x482038, cream_paint},
    {"TAILOR", Display::clothes, 0x3a3e44, cream_paint},
    {"NOODLE BAR", Display::tables, 0x963222, 0xe6cc60},
    {"PHONES", Display::notices, 0xb05e28, white_paint},
    {"DELI", Display::shelves, cream_paint, 0x7a2020},
    {"VINTAGE", Display::clothes, 0x2a6468, cream_paint},
    {"COFFEE HOUSE", Display::tables, 0x24402e, white_paint},
    {"SPORTS", Display::clothes, white_paint, 0xb42420},
    {"BANK", Display::notices, 0x1c3460, white_paint},
    {"INSURANCE", Display::notices, 0x34383c, white_paint},
    {"OFFICES", Display::notices, 0x34383c, white_paint},
    {"STUDIOS", Display::notices, black_paint, cream_paint},
    {"HOTEL", Display::tables, 0x3c2024, gold_leaf},
    {"CLINIC", Display::notices, white_paint, 0x1c6478},
    // Continental Europe.
    {"APOTHEKE", Display::shelves, white_paint, 0x9c2024},
    {"BOULANGERIE", Display::shelves, 0x2c4060, gold_leaf},
    {"TRATTORIA", Display::tables, cream_paint, 0x6a2a1c},
    {"GASTHAUS", Display::tables, 0x34442c, gold_leaf},
    {"GELATERIA", Display::tables, cream_paint, 0x2a6468},
    // Britain.
    {"ANTIQUES", Display::shelves, black_paint, gold_leaf},
    {"FISH & CHIPS", Display::tables, 0x1c4a8c, white_paint},
    {"OFF LICENCE", Display::shelves, 0x5a1c4c, white_paint},
    {"THE CROWN", Display::tables, black_paint, gold_leaf},
    {"NEWSAGENT", Display::notices, 0xa02c26, white_paint},
    {"CHARITY SHOP", Display::clothes, 0x2a7058, white_paint},
    {"TANDOORI", Display::tables, 0x6a1c20, gold_leaf},
    // North America.
    {"DINER", Display::tables, 0xb42420, white_paint},
    {"LIQUOR", Display::shelves, white_paint, 0xc01c1c},
    {"DONUTS", Display::tables, 0xe0b424, 0x8e3028},
    {"NAILS", Display::notices, white_paint, 0xb02860},
    {"AUTO PARTS", Display::shelves, 0x20346a, 0xe6cc60},
    {"DOLLAR STORE", Display::shelves, 0x26663f, white_paint},
    {"TACOS", Display::tables, 0xc05a1c, white_paint},
    {"DRUGS", Display::shelves, white_paint, 0x224a90},
    // Japan: noodles, karaoke, a clinic, coffee, a bar, cameras, and two family firms.
    {"ラーメン", Display::tables, 0xbc2018, white_paint},
    {"カラオケ", Display::notices, 0x1c48a8, white_paint},
    {"クリニック", Display::notices, white_paint, 0x1c7048},
    {"コーヒー", Display::tables, 0x3c2820, cream_paint},
    {"スナック", Display::tables, 0x8c2878, white_paint},
    {"カメラ", Display::shelves, 0xe8c420, 0xb01c18},
    {"山田ビル", Display::notices, white_paint, black_paint},
    {"中川マート", Display::shelves, white_paint, 0xc02818},
}};

constexpr ivec2 sign_texels(256, 32);
constexpr int sign_columns = 2;
constexpr int sign_rows = 16;
constexpr int signs_per_page = sign_columns * sign_rows;

std::shared_ptr<const Texture> paint_signs(int page) {
  const std::array<Lettering, 3> faces{{{.height = 20, .weight = 0.2f, .tracking = 0.16f, .stretch = 1.15f},
                                        {.height = 17, .weight = 0.16f, .tracking = 0.4f, .stretch = 1.15f},
                                        {.height = 20, .weight = 0.19f, .tracking = 0.14f, .slant = 0.2f}}};
  Texture atlas = plain_texture(sign_columns * sign_texels.x, sign_rows * sign_texels.y, 0);
  const int end = std::min<int>(trades.size(), (page + 1) * signs_per_page);
  for (int index = page * signs_per_page; index < end; ++index) {
    Lettering face = faces[index % faces.size()];
    face.max_width = 0.88f * sign_texels.x;
    Texture board = plain_texture(sign_texels.x, sign_texels.y, trades[index].board);
    draw_text(board, trades[index].sign, 0.5f * vec2(sign_texels), face, trades[index].ink);
    paste(atlas, board, ivec2(index % sign_columns, index / sign_columns % sign_rows) * sign_texels);
  }
  return std::make_shared<const Texture>(std::move(atlas));
}

}  // namespace

const Trade& trade_of(std::string_view sign) {
  const auto* const trade = std::ranges::find(trades, sign, &Trade::sign);
  EVERSTREET_ASSERT(trade != trades.end());
  return *trade;
}

Swatch sign_swatch(const Trade& trade) {
  static const std::array pages{paint_signs(0), paint_signs(1)};
  static_assert(trades.size() <= 2 * signs_per_page);
  const auto index = static_cast<int>(&trade - trades.data());
  const vec2 cell(index % sign_columns, index / sign_columns % sign_rows);
  const vec2 cells(sign_columns, sign_rows);
  const vec2 margin = 2.0f / vec2(sign_texels);  // Filtering would bring in the next board's colour.
  return {{.roughness = 0.45f, .lamp = Lamp::shop, .texture = pages[index / signs_per_page]},
          (cell + margin) / cells,
          (cell + 1.0f - margin) / cells};
}

}  // namespace everstreet::buildings
