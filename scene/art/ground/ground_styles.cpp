#include "scene/art/ground/ground_styles.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"

namespace everstreet {
namespace {

struct Paving {
  ClassId class_id;
  std::string_view name;
  float weight;
  Surface surface;
  std::uint32_t color;
  float roughness;
};

constexpr std::array pavings{
    Paving{ClassId::road, "asphalt", 5.0f, Surface::asphalt, 0x525355, 0.8f},
    Paving{ClassId::road, "worn_asphalt", 4.0f, Surface::asphalt, 0x636260, 0.88f},
    Paving{ClassId::road, "concrete", 0.6f, Surface::concrete, 0x86837c, 0.85f},
    Paving{ClassId::road, "cobbles", 0.4f, Surface::cobbles, 0x6b6762, 0.7f},
    Paving{ClassId::road, "flagstones", 0.0f, Surface::slabs, 0x77746e, 0.75f},
    Paving{ClassId::sidewalk, "slabs", 4.0f, Surface::slabs, 0x95928b, 0.85f},
    Paving{ClassId::sidewalk, "pavers", 2.0f, Surface::pavers, 0x888580, 0.85f},
    Paving{ClassId::sidewalk, "brick", 2.0f, Surface::pavers, 0x8f6c5e, 0.85f},
    Paving{ClassId::sidewalk, "concrete", 1.0f, Surface::concrete, 0x9c988f, 0.9f},
    Paving{ClassId::sidewalk, "tarmac", 2.0f, Surface::asphalt, 0x605e5c, 0.9f},
    Paving{ClassId::sidewalk, "old_slabs", 2.0f, Surface::slabs, 0x74706a, 0.85f},
    Paving{ClassId::sidewalk, "setts", 0.7f, Surface::cobbles, 0x78756f, 0.8f},
    Paving{ClassId::terrain, "urban", 13.0f, Surface::grass, 0x626c3c, 0.95f},
    Paving{ClassId::terrain, park_style, 1.0f, Surface::grass, 0x546e32, 0.95f},
};

}  // namespace

std::vector<Style> ground_styles() {
  std::vector<Style> styles;
  styles.reserve(pavings.size());
  for (const Paving& paving : pavings) styles.push_back({paving.class_id, paving.name, paving.weight, 0, nullptr});
  return styles;
}

Material ground_material(ClassId class_id, std::string_view style) {
  const auto* paving = std::ranges::find_if(
      pavings, [&](const Paving& candidate) { return candidate.class_id == class_id && candidate.name == style; });
  EVERSTREET_ASSERT(paving != pavings.end());
  return {.albedo = srgb(paving->color),
          .roughness = paving->roughness,
          .surface = paving->surface,
          .finish = class_id == ClassId::road ? Finish::road : Finish::standard,
          .label = class_id};
}

Material water() { return {.albedo = srgb(0x1c2a2a), .roughness = 0.08f, .label = ClassId::terrain}; }

}  // namespace everstreet
