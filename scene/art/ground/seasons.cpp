#include "scene/art/ground/seasons.hpp"

#include <array>

namespace everstreet {

vec3 grass_fading(Season season) {
  constexpr std::array<vec3, 4> factors{
      {vec3(1.0f), {1.18f, 0.94f, 0.95f}, {1.15f, 0.8f, 1.25f}, {0.92f, 1.12f, 0.85f}}};
  return factors.at(static_cast<int>(season));
}

vec3 hedge_fading(Season season) {
  constexpr std::array<vec3, 4> factors{{vec3(1.0f), {1.45f, 0.95f, 0.9f}, {1.1f, 0.66f, 1.1f}, {1.2f, 1.2f, 0.95f}}};
  return factors.at(static_cast<int>(season));
}

void fade(Mesh& mesh, Season season) {
  for (Material& material : mesh.materials) {
    if (material.surface == Surface::grass) material.albedo *= grass_fading(season);
    if (material.surface == Surface::hedge) material.albedo *= hedge_fading(season);
  }
}

}  // namespace everstreet
