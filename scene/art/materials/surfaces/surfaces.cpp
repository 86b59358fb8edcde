#include "scene/art/materials/surfaces/surfaces.hpp"

#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet {
namespace {

surfaces::Canvas paint_surface(Surface surface) {
  switch (surface) {
    case Surface::asphalt: return surfaces::asphalt();
    case Surface::cobbles: return surfaces::cobbles();
    case Surface::concrete: return surfaces::concrete();
    case Surface::slabs: return surfaces::slabs();
    case Surface::pavers: return surfaces::pavers();
    case Surface::kerb_stone: return surfaces::kerb_stone();
    case Surface::grass: return surfaces::grass();
    case Surface::soil: return surfaces::soil();
    case Surface::hedge: return surfaces::hedge();
    case Surface::brick: return surfaces::brick();
    case Surface::plaster: return surfaces::plaster();
    case Surface::ashlar: return surfaces::ashlar();
    case Surface::siding: return surfaces::siding();
    case Surface::roof_tiles: return surfaces::roof_tiles();
    case Surface::wood: return surfaces::wood();
    case Surface::bark: return surfaces::bark();
    case Surface::birch_bark: return surfaces::birch_bark();
    case Surface::worn_metal: return surfaces::worn_metal();
    case Surface::fabric: return surfaces::fabric();
    case Surface::hair: return surfaces::hair();
    case Surface::smooth:
    case Surface::count: break;
  }
  return {1.0f, [](int, vec2) { return surfaces::Texel{}; }};
}

}  // namespace

SurfaceMaps make_surface_maps(Surface surface) { return paint_surface(surface).pack(); }

}  // namespace everstreet
