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
  Picker picker;  ///< For the place of the part.
  const DressingOrder& order;
  SitePart part;
  MeshBuilder bulk;
  MeshBuilder detail;
  MeshBuilder steps;  ///< Unlike the two above, at its true height.
  std::vector<PoseRecord> objects;
  std::vector<std::shared_ptr<const Model>> models;  ///< As a chunk's own.
  std::vector<std::size_t> raised;                   ///< The indices of the objects that raise() stood.
  /// Models too large for the kerb, which take a lot each.
  std::vector<std::uint32_t> lodgers;

  /// Each purpose has its own numbers, so that changing one class leaves the others' draws alone.
  [[nodiscard]] Random random(Purpose purpose, std::uint64_t item = 0) const {
    return {order.seed, purpose, part.serial, item};
  }
  /// The same numbers all along a street.
  [[nodiscard]] Random street_random(Purpose purpose, std::uint64_t item = 0) const {
    return {order.seed, purpose, part.stretch, item};
  }
  [[nodiscard]] const PlaceStyle& style() const { return place_style(picker.locality()); }
  [[nodiscard]] bool has_trees() const { return picker.mean_count(ClassId::tree) > 0.0f; }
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
  /// Stands something that was built to fit, at its true height. Unlike the ground it casts a shadow.
  PoseRecord& raise(ClassId class_id, std::string_view style, Mesh mesh, std::vector<LightSource> lights = {});
  /// The same for one that was built as if the ground were level.
  void raise_on_ground(ClassId class_id, std::string_view style, Mesh mesh);
  /// Stands a pole on the sidewalk, with `model` on each of its mounts, or `at_tip` on the last of several. Returns the
  /// mounted records' indices.
  std::vector<std::size_t> mount(std::uint32_t pole, std::uint32_t model, vec2 foot_m, vec2 facing, Random& random,
                                 std::optional<std::uint32_t> at_tip = {});
  /// Stands a tree of any age on the sidewalk's level or above. Its crown reaches no farther than `crown_m`.
  void plant(std::uint32_t tree, vec2 position_m, float crown_m, Random& random, float height_m = kerb_height_m);
};

bool is_builtin_tree(const Model& model);
/// How far a model reaches from its upright axis.
float radius_of(const Model& model);

/// Gives the layers their materials.
void cover_ground(Site& site, const Groundwork& groundwork);
/// The name of the barrier along one side of a bare road.
std::string_view barrier_of(const Site& site, Place place, std::uint64_t side);
/// Walls, shrubs or a bank along a tile's sides, which hide the street's ends even where it has no buildings.
void close_off_tile(Site& site);
/// Slopes, fields, woods, farms, bridges and tunnels beside a tile in open country.
void lay_open_land(Site& site);
/// Over a motorway.
void raise_gantries(Site& site);
/// Poles and wires along a run, if its street has them. Returns how far along it each pole stands.
std::vector<float> string_wires(Site& site, const KerbRun& run);
/// Lamps, trees, signs, clutter, parked cars and the ironwork in the road.
void furnish_kerbs(Site& site, std::span<const KerbRun> runs);
/// Buildings, fences and parks.
void fill_lots(Site& site, std::span<const Plot> lots);
/// A length of the building line that no wall stands on, and a fence could.
struct OpenFront {
  Line line;
  float from_m;
  float to_m;
  float yard_m = 0.0f;    ///< If not 0, a building stands this far behind it.
  std::uint64_t key = 0;  ///< If not 0, it is part of a longer front, whose fence is all alike and has no gate.
};
/// Drives, shrubs, parked vehicles and stores before a building.
void furnish_yard(Site& site, const OpenFront& front, Random& random);
void add_fences(Site& site, std::vector<OpenFront> open);
/// Trees on the land that no lot takes, each in a square of its own.
void plant_yards(Site& site, std::span<const Plot> lots_about);

}  // namespace everstreet
