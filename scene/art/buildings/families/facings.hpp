// What walls and roofs are faced with. Most are a common surface laid at another size, or on its side.
#pragma once

#include "scene/types/model.hpp"

namespace everstreet::buildings {

struct Facing {
  Material material;
  float fineness = 1.0f;  ///< Above 1 for smaller units than the surface's own.
  bool on_its_side = false;
};

// Each object draws its own colour for these, which a tint multiplies.
Facing bricks(vec3 tint);
Facing render(vec3 tint);
Facing clapboards(vec3 tint);
Facing ribbed_sheet(vec3 tint);

inline constexpr vec3 red_clay{1.15f, 0.8f, 0.7f};
inline constexpr vec3 whitewash{1.35f, 1.42f, 1.55f};

// These take a colour written as 0xRRGGBB.
Facing rubble(std::uint32_t color);
Facing dressed_stone(std::uint32_t color);
Facing blockwork(std::uint32_t color);
Facing cast_concrete(std::uint32_t color);
Facing lime_plaster(std::uint32_t color);
Facing wall_tiles(std::uint32_t color);
Facing planks(std::uint32_t color);
Facing pantiles(std::uint32_t color);
Facing slates(std::uint32_t color);

Material painted(std::uint32_t color);
Material stained_wood(std::uint32_t color);

/// Gives the faces of that material their size and direction.
void lay(Model& model, const Facing& facing);

}  // namespace everstreet::buildings
