#include "scene/art/buildings/tenants.hpp"

#include <array>

namespace everstreet::buildings {
namespace {

constexpr auto display_names = std::to_array<std::string_view>({"shelves", "clothes", "tables", "notices"});
constexpr auto awning_names = std::to_array<std::string_view>({"none", "plain", "striped", "domed"});

/// A star stands for the owner's name.
std::string sample_shop_name(const Ranges& words, std::string_view trade) {
  std::string name = words.word(trade);
  if (const std::size_t star = name.find('*'); star != std::string::npos) name.replace(star, 1, words.word("owner"));
  return name;
}

}  // namespace

Ranges vocabulary_of(const Brief& brief) {
  return {"shop_names", Ranges("shop_names", "languages", brief).word("language"), brief};
}

Tenant sample_tenant(std::string_view kind, const Brief& brief, int number) {
  const Ranges ranges = Ranges("tenants", kind, brief).part(number);
  const Ranges words = vocabulary_of(brief).part(number);
  const bool is_pale = ranges.chance("pale_board");
  const vec3 deep = ranges.color("deep_color");
  const vec3 pale = ranges.color("pale_color");
  return {.name = sample_shop_name(words, ranges.word("trade")),
          .slogan = words.word("slogan"),
          .display = ranges.choice<Display>(ranges.has("display") ? "display" : "trade", display_names),
          .board = is_pale ? pale : deep,
          .ink = is_pale ? deep : pale,
          .canvas = ranges.chance("canvas_matches") ? deep : ranges.color("canvas_color"),
          .face = {.tracking = ranges.number("letter_tracking"),
                   .stretch = ranges.number("letter_stretch"),
                   .slant = ranges.chance("italics") ? 0.2f : 0.0f,
                   .face = ranges.choice<Typeface>("typeface", typeface_names)},
          .fascia_m = ranges.number("fascia_m"),
          .awning = ranges.choice<Awning>("awning", awning_names),
          .shutter = ranges.chance("shuttered") ? math::min(1.0f, ranges.number("shutter")) : 0.0f,
          .is_lit = ranges.chance("lit"),
          .has_stripes = ranges.chance("stripes"),
          .has_timber_front = ranges.chance("timber_front"),
          .has_blade_sign = ranges.chance("blade_sign")};
}

}  // namespace everstreet::buildings
