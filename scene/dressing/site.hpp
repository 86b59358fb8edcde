// A parcel while it is being dressed, and the steps that dress it.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/dressing/dresser.hpp"
#include "scene/roads/network/line.hpp"

namespace everstreet {

/// The length of street that is being dressed. Counts are given for a tile, both sides together.
struct SitePart {
  std::uint64_t serial = 0;   ///< Keys what is drawn for it.
  std::uint64_t stretch = 0;  ///< Keys what it shares with its neighbours.
  double from_tiles = 0.0;
  double tiles = 1.0;

  [[nodiscard]] int share_of(int per_tile) const {
    return static_cast<int>(std::floor(per_tile * (from_tiles + tiles)) - std::floor(per_tile * from_tiles));
  }
};

/// Positions are from the parcel's origin, in the survey's axes, and heights are above the road.
struct Site {
  const Survey& survey;
  const Picker& picker;
  const DressingOrder& order;
  SitePart part;
  MeshBuilder bulk;
  MeshBuilder detail;
  MeshBuilder steps;  ///< Unlike the two above, at its true height.
  std::vector<PoseRecord> objects;
  /// Models too large for the kerb, which take a lot each.
  std::vector<std::uint32_t> lodgers;

  /// Each purpose has its own numbers, so that changing one class leaves the others' draws alone.
  [[nodiscard]] Random random(Purpose purpose, std::uint64_t item = 0) const {
    return {order.seed, purpose, part.serial, item};
  }
  int count(ClassId class_id, Random& random) const { return part.share_of(picker.count(class_id, random)); }
  /// The style of the land on one side of the parcel.
  [[nodiscard]] std::string_view terrain_style(std::uint64_t side) const;

  [[nodiscard]] vec2 local_m(dvec2 point_m) const { return point_m - survey.parcel.origin_m; }
  [[nodiscard]] Line local_line(const Polyline& line_m) const;
  [[nodiscard]] GroundPlane ground_at(vec2 position_m) const {
    return order.relief->plane_at(survey.parcel.origin_m + dvec2(position_m));
  }

  /// Stands a model with its +x along `facing`. The record is valid until the next call.
  PoseRecord& put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random);
  /// Stands a pole on the sidewalk, with `model` on each of its mounts. Returns the mounted records' indices.
  std::vector<std::size_t> mount(std::uint32_t pole, std::uint32_t model, vec2 foot_m, vec2 facing, Random& random);
  /// Stands a tree of any age on the sidewalk's level. Its crown reaches no farther than `crown_m`.
  void plant(std::uint32_t tree, vec2 position_m, float crown_m, Random& random);
};

/// How far a model reaches from its upright axis.
float radius_of(const Model& model);

/// Gives the layers their materials.
void cover_ground(Site& site, const Groundwork& groundwork);
/// Taller than any vehicle, they hide the street's ends even where a scenario has no buildings.
void grow_hedges(Site& site);
/// Lamps, trees, signs, clutter, parked cars and the ironwork in the road.
void furnish_kerbs(Site& site, std::span<const KerbRun> runs);
/// Buildings, fences and parks.
void fill_lots(Site& site, std::span<const Plot> lots);
/// Trees on the land that no lot takes, each in a square of its own.
void plant_yards(Site& site, std::span<const Plot> lots_about);

}  // namespace everstreet
