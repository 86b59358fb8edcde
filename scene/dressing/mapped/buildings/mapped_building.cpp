#include "scene/dressing/mapped/buildings/mapped_building.hpp"

#include <algorithm>

#include "scene/dressing/mapped/buildings/facades.hpp"
#include "scene/dressing/mapped/buildings/shell.hpp"

namespace everstreet {
namespace {

using buildings::Detail;
using buildings::Facade;

/// The most windows that one LOD draws at each detail but the coarsest.
constexpr std::array window_budgets{260, 900, 8000};

/// The walls by the road come first, and those that the budget does not cover are a step coarser.
std::vector<Detail> details_of(const std::vector<Facade>& facades, int lod) {
  std::vector<Detail> details(facades.size());
  std::array left = window_budgets;
  for (const bool is_by_road : {true, false}) {
    for (std::size_t index = 0; index < facades.size(); ++index) {
      const Facade& facade = facades[index];
      if (facade.wall.is_by_road != is_by_road) continue;
      int windows = 0;
      for (const buildings::Storey& storey : facade.elevation.storeys)
        windows += static_cast<int>(storey.openings.size());
      std::size_t step = std::max(lod, is_by_road ? 0 : facade.wall.is_front ? 1 : 2);
      while (step < left.size() && left.at(step) < windows) ++step;
      if (step < left.size()) left.at(step) -= windows;
      details[index] = static_cast<Detail>(step);
    }
  }
  return details;
}

Bounds box_of(const Massing& massing, const buildings::MappedDesign& design) {
  Bounds box;
  const float foot_m =
      massing.outline_on_ground().empty() ? massing.soffit_m - 0.05f : -buildings::foundation_m - massing.drop_m;
  const float top_m = design.eaves_m + design.roof_rise_m + buildings::roof_clutter_m;
  for (const OuterWall& wall : massing.walls) {
    box.hold(vec3(vec2(wall.from_m) - buildings::max_projection_m, foot_m));
    box.hold(vec3(vec2(wall.from_m) + buildings::max_projection_m, top_m));
  }
  return box;
}

}  // namespace

std::string_view style_of(const MappedBuilding& building) {
  return buildings::style_of(building.use, building.has_shops, building.storeys);
}

float lowest_eaves_m(const MappedBuilding& building) {
  return building.height_m * (building.is_measured ? 1.0f - buildings::most_roof_share : 1.0f);
}

Model build_mapped(const Massing& massing, std::string_view style, const Brief& brief, int finest_lod) {
  const buildings::MappedDesign design = buildings::sample_design(massing, style, brief);
  const std::vector<Facade> facades = buildings::lay_out_facades(massing, design);
  const RoofFaces roof =
      design.roof_run_m > 0.0f ? divide_roof(massing, design.roof_run_m, design.has_gables) : RoofFaces();
  Model model{.style = std::string(style), .class_id = ClassId::building, .bounds = box_of(massing, design)};
  buildings::Blueprint blueprint = design.blueprint;
  for (int lod = finest_lod; lod < std::ssize(mapped_lod_errors_m); ++lod) {
    buildings::Site site(blueprint, static_cast<Detail>(lod));
    buildings::add_shell(site, massing, design, roof);
    const std::vector<Detail> details = details_of(facades, lod);
    for (std::size_t index = 0; index < facades.size(); ++index) {
      site.detail = details[index];
      buildings::add_facade(site, blueprint, facades[index]);
    }
    Mesh& mesh = model.lods.emplace_back(Lod{site.mesh.finish(), mapped_lod_errors_m.at(lod)}).mesh;
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
  }
  buildings::lay(model, blueprint.plan.fabric.facings());
  for (const Facade& facade : facades) buildings::add_shop_lights(facade, model.lights);
  for (const Polyline& outline : massing.outline_on_ground())
    model.outlines_m.emplace_back(outline.begin(), outline.end());
  return model;
}

}  // namespace everstreet
