// A tile while it is being dressed, and the steps that dress it.
#pragma once

#include "scene/dressing/dresser.hpp"
#include "scene/models/kit/mesh_builder.hpp"

namespace everstreet {

struct Site {
  const Tile& tile;
  const Picker& picker;
  const DressingOrder& order;
  MeshBuilder ground;
  std::vector<PoseRecord> objects;
  /// Models too large for the kerb, which take a lot each.
  std::vector<std::uint32_t> lodgers;

  /// Each purpose has its own numbers, so that changing one class leaves the others' draws alone.
  [[nodiscard]] Random random(Purpose purpose, std::uint64_t part = 0) const {
    return {order.seed, purpose, static_cast<std::uint64_t>(tile.serial), part};
  }

  /// The style of the land behind the kerb that begins at an arm.
  [[nodiscard]] std::string_view terrain_style(int arm) const;

  /// Stands a model with its +x along `facing`. The record is valid until the next call.
  PoseRecord& put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random);
};

/// How far a model reaches from its upright axis.
float radius_of(const Model& model);

/// The carriageway, its paint and its ironwork.
void lay_road(Site& site);
/// Kerbs, sidewalks, the land behind them and the hedge that bounds it.
void lay_roadsides(Site& site);
/// Signals, lamps, trees, signs, clutter and parked cars.
void furnish_kerbs(Site& site);
/// Buildings, fences and parks.
void fill_lots(Site& site);

}  // namespace everstreet
