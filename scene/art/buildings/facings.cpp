#include "scene/art/buildings/facings.hpp"

#include <algorithm>
#include <array>

namespace everstreet::buildings {
namespace {

constexpr auto cladding_names =
    std::to_array<std::string_view>({"brick", "plaster", "stone", "siding", "concrete", "glass"});
constexpr auto pattern_names = std::to_array<std::string_view>(
    {"smooth", "cobbles", "concrete", "pavers", "brick", "plaster", "ashlar", "siding", "roof_tiles", "wood"});
constexpr std::array patterns{Surface::smooth,     Surface::cobbles, Surface::concrete, Surface::pavers,
                              Surface::brick,      Surface::plaster, Surface::ashlar,   Surface::siding,
                              Surface::roof_tiles, Surface::wood};

}  // namespace

Facing facing_named(std::string_view name, const Brief& brief) {
  const Ranges ranges("facings", name, brief);
  const auto cladding = ranges.choice<Cladding>("cladding", cladding_names);
  const float warmth = ranges.number("warmth");
  const vec3 fresh = ranges.color("color");
  const vec3 faded = glm::mix(fresh, vec3(glm::dot(fresh, vec3(0.25f, 0.65f, 0.1f))), ranges.number("fading"));
  return {{.albedo = faded * ranges.number("lightness") * vec3(1.0f + warmth, 1.0f, 1.0f - warmth),
           .roughness = ranges.number("roughness"),
           .metallic = ranges.number("metallic"),
           .surface = patterns.at(ranges.choice<std::size_t>("pattern", pattern_names)),
           .finish = cladding == Cladding::glass ? Finish::glass : Finish::standard},
          cladding,
          ranges.number("fineness"),
          ranges.chance("on_its_side")};
}

Facing sample_facing(const Ranges& ranges, std::string_view role) {
  return facing_named(ranges.word(role), ranges.part(name_key(role)).brief());
}

Material painted(std::uint32_t color) { return {.albedo = srgb(color), .roughness = 0.5f}; }

void lay(Model& model, std::span<const Facing> facings) {
  for (Lod& lod : model.lods) {
    std::vector<const Facing*> facing_of;
    facing_of.reserve(lod.mesh.materials.size());
    for (const Material& material : lod.mesh.materials) {
      const auto found = std::ranges::find(facings, material, &Facing::material);
      facing_of.push_back(found == facings.end() ? nullptr : &*found);
    }
    for (Vertex& vertex : lod.mesh.vertices) {
      if (const Facing* facing = facing_of[vertex.material])
        vertex.uv = facing->fineness * (facing->on_its_side ? vec2(vertex.uv.y, vertex.uv.x) : vertex.uv);
    }
  }
}

}  // namespace everstreet::buildings
