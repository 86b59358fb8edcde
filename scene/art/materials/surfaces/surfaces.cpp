#include "scene/art/materials/surfaces/surfaces.hpp"

#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet {
namespace {

struct SurfaceRecipe {
  surfaces::Canvas (*paint)(const surfaces::Batch&);
  float period_m;
};

surfaces::Canvas blank_canvas(const surfaces::Batch& batch) {
  return {batch.period_m, [](int, vec2) { return surfaces::Texel{}; }};
}

SurfaceRecipe recipe_of(Surface surface) {
  switch (surface) {
    case Surface::asphalt: return {surfaces::asphalt, 3.0f};
    case Surface::cobbles: return {surfaces::cobbles, 3.2f};
    case Surface::concrete: return {surfaces::concrete, 3.0f};
    case Surface::slabs: return {surfaces::slabs, 4.8f};
    case Surface::pavers: return {surfaces::pavers, 3.6f};
    case Surface::kerb_stone: return {surfaces::kerb_stone, 4.5f};
    case Surface::grass: return {surfaces::grass, 3.0f};
    case Surface::soil: return {surfaces::soil, 2.0f};
    case Surface::hedge: return {surfaces::hedge, 4.0f};
    case Surface::brick: return {surfaces::brick, 3.6f};
    case Surface::plaster: return {surfaces::plaster, 4.4f};
    case Surface::ashlar: return {surfaces::ashlar, 4.8f};
    case Surface::siding: return {surfaces::siding, 3.6f};
    case Surface::roof_tiles: return {surfaces::roof_tiles, 4.8f};
    case Surface::wood: return {surfaces::wood, 1.2f};
    case Surface::bark: return {surfaces::bark, 1.2f};
    case Surface::birch_bark: return {surfaces::birch_bark, 1.5f};
    case Surface::worn_metal: return {surfaces::worn_metal, 1.0f};
    case Surface::fabric: return {surfaces::fabric, 0.7f};
    case Surface::hair: return {surfaces::hair, 0.3f};
    case Surface::smooth:
    case Surface::count: break;
  }
  return {blank_canvas, 1.0f};
}

}  // namespace

float surface_period_m(Surface surface) { return recipe_of(surface).period_m; }

SurfaceMaps make_surface_maps(Surface surface, std::uint64_t design_seed) {
  // Noises multiply their salt, which must not overflow.
  constexpr int most_salt = 1 << 24;
  Random random(design_seed, "surface", static_cast<int>(surface));
  const SurfaceRecipe recipe = recipe_of(surface);
  surfaces::Canvas canvas = recipe.paint({random.key(), random.integer(0, most_salt), recipe.period_m});
  canvas.even_out();
  return canvas.pack();
}

}  // namespace everstreet
