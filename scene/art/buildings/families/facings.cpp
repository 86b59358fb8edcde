#include "scene/art/buildings/families/facings.hpp"

#include <algorithm>

namespace everstreet::buildings {
namespace {

Material tinted(vec3 tint, Surface surface, Palette palette, float roughness) {
  return {.albedo = tint, .roughness = roughness, .surface = surface, .palette = palette};
}

Material colored(std::uint32_t color, Surface surface, float roughness) {
  return tinted(srgb(color), surface, Palette::none, roughness);
}

}  // namespace

Facing bricks(vec3 tint) { return {tinted(tint, Surface::brick, Palette::brick, 0.9f)}; }
Facing render(vec3 tint) { return {tinted(tint, Surface::plaster, Palette::plaster, 0.9f)}; }
Facing clapboards(vec3 tint) { return {tinted(tint, Surface::siding, Palette::plaster, 0.6f), 0.8f}; }
Facing ribbed_sheet(vec3 tint) { return {tinted(tint, Surface::siding, Palette::plaster, 0.45f), 0.5f, true}; }

Facing rubble(std::uint32_t color) { return {colored(color, Surface::cobbles, 0.95f), 0.5f, true}; }
Facing dressed_stone(std::uint32_t color) { return {colored(color, Surface::ashlar, 0.85f)}; }
Facing blockwork(std::uint32_t color) { return {colored(color, Surface::ashlar, 0.9f), 2.0f}; }
Facing cast_concrete(std::uint32_t color) { return {colored(color, Surface::concrete, 0.85f)}; }
Facing lime_plaster(std::uint32_t color) { return {colored(color, Surface::plaster, 0.9f)}; }
Facing wall_tiles(std::uint32_t color) { return {colored(color, Surface::ashlar, 0.45f), 3.5f}; }
Facing planks(std::uint32_t color) { return {colored(color, Surface::siding, 0.85f), 0.7f, true}; }
Facing pantiles(std::uint32_t color) { return {colored(color, Surface::roof_tiles, 0.7f)}; }
Facing slates(std::uint32_t color) { return {colored(color, Surface::pavers, 0.65f), 0.55f, true}; }

Material painted(std::uint32_t color) { return colored(color, Surface::smooth, 0.5f); }
Material stained_wood(std::uint32_t color) { return colored(color, Surface::wood, 0.8f); }

void lay(Model& model, const Facing& facing) {
  for (Lod& lod : model.lods) {
    const auto index = std::ranges::find(lod.mesh.materials, facing.material) - lod.mesh.materials.begin();
    for (Vertex& vertex : lod.mesh.vertices) {
      if (vertex.material != index) continue;
      vertex.uv = facing.fineness * (facing.on_its_side ? vec2(vertex.uv.y, vertex.uv.x) : vertex.uv);
    }
  }
}

}  // namespace everstreet::buildings
