// A chunk while it is being dressed, and the steps that dress the street's tiles and a town's cells alike.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/dressing/dresser.hpp"

namespace everstreet {

/// The length of street that is being dressed. Counts are given for a tile, both sides together.
struct SitePart {
  std::uint64_t serial = 0;   ///< Keys what is drawn for it.
  std::uint64_t stretch = 0;  ///< Keys what it shares with its neighbours.
  double from_tiles = 0.0;    ///< Where it begins, so that parts in a row share a count evenly.
  double tiles = 1.0;

  [[nodiscard]] int share_of(int per_tile) const {
    return static_cast<int>(std::floor(per_tile * (from_tiles + tiles)) - std::floor(per_tile * from_tiles));
  }
};

struct Site {
  const Picker& picker;
  const DressingOrder& order;
  SitePart part;
  MeshBuilder ground;
  std::vector<PoseRecord> objects;
  /// Models too large for the kerb, which take a lot each.
  std::vector<std::uint32_t> lodgers;

  /// Each purpose has its own numbers, so that changing one class leaves the others' draws alone.
  [[nodiscard]] Random random(Purpose purpose, std::uint64_t detail = 0) const {
    return {order.seed, purpose, part.serial, detail};
  }
  int count(ClassId class_id, Random& random) const { return part.share_of(picker.count(class_id, random)); }

  /// The style of the land behind one of the part's kerbs.
  [[nodiscard]] std::string_view terrain_style(int kerb) const;

  /// Stands a model with its +x along `facing`. The record is valid until the next call.
  PoseRecord& put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random);
  /// Stands a pole on the sidewalk, with `model` on each of its mounts. Returns the mounted records' indices.
  std::vector<std::size_t> mount(std::uint32_t pole, std::uint32_t model, vec2 foot_m, vec2 facing, Random& random);
  /// Stands a tree of any age on the sidewalk's level. Its crown reaches no farther than `crown_m`.
  void plant(std::uint32_t tree, vec2 position_m, float crown_m, Random& random);
};

struct TileSite : Site {
  const Tile& tile;
};

/// How far a model reaches from its upright axis.
float radius_of(const Model& model);

/// The carriageway, its paint and its ironwork.
void lay_road(TileSite& site);
/// Kerbs, sidewalks, the land behind them and the hedge that bounds it.
void lay_roadsides(TileSite& site);
/// Signals, lamps, trees, signs, clutter and parked cars.
void furnish_kerbs(TileSite& site);
/// Buildings, fences and parks.
void fill_lots(TileSite& site);

/// A kerb with its sidewalk on its right.
struct Kerb {
  Course line;
  vec2 bay_m{};              ///< From where to where cars may park along it.
  float traffic_way = 1.0f;  ///< -1 where the nearest lane runs against it.
  float sidewalk_m = cross_section::sidewalk_edge_m - cross_section::kerb_m;  ///< To the building line.
};

/// The same for one straight kerb, but for signals.
void furnish_kerb(Site& site, const Kerb& kerb);
/// The same for one straight building line, with the lots on its right.
void fill_frontage(Site& site, const Course& line, float depth_m);

}  // namespace everstreet
