// What each place is like in each region, as the tables in assets/styles/ have it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// Values that are equally likely. One that is listed twice is twice as likely.
struct Choices {
  std::vector<float> values;

  float draw(Random& random) const { return random.pick(values); }
  [[nodiscard]] float most() const;
};

/// By name.
using Weights = std::map<std::string, double>;

/// Where the carriageway ends: at kerb stones, at a gutter that slopes up to the pavement, or in the grass.
enum class RoadEdge : std::uint8_t { kerb, gutter, soft };

/// The cross-section is drawn for each street.
struct RoadStyle {
  Choices lanes, lane_m, one_way, median_m, cycle_m, parking_m, shoulder_m, sidewalk_m, verge_m;
  Choices slope_percent, bend_radius_m;
  float aloof_m = 0.0f;
  RoadEdge edge = RoadEdge::kerb;
  bool has_walkers = true;
  float tile_m = 20.0f;  ///< The length of a straight tile, for which the counts are given.
  double tiles_to_curve = 4.0;
  double crossing_share = 0.5;
  Weights junctions;  ///< By form.
};

/// The paint. A share is of streets.
struct MarkingStyle {
  std::uint32_t center_color = 0;    ///< As 0xRRGGBB.
  std::uint32_t off_side_color = 0;  ///< Of the edge line by the median, or across a one-way road.
  std::uint32_t cycle_color = 0;     ///< Of the surface of a coloured cycle lane.
  std::uint32_t bus_color = 0;
  float line_m = 0.13f;  ///< The width of a line.
  vec2 dashes_m{};       ///< A dash's length and its period.
  float center_share = 1.0f;
  float double_center_share = 0.0f;
  float edge_line_share = 0.0f;
  float coloured_cycle_share = 0.0f;
  float tram_share = 0.0f;
  bool has_kerb_lines = false;  ///< Double yellow lines, and zigzags before crossings.
  bool has_ladder_crossings = false;
  std::string stop_word, slow_word;  ///< Empty for none.
};

/// What stands beside the road.
struct RoadsideStyle {
  bool is_open = false;  ///< Land runs to the horizon, and the road bends gently.
  float lot_depth_m = 0.0f;
  float frontage_m = 0.0f;   ///< The usual width of one building with the gap beside it.
  bool fills_rows = false;   ///< Whether the usual count of buildings leaves no gap between them.
  bool is_paved = false;     ///< Whether the land between the buildings is.
  Choices front_yard_m;      ///< Drawn for each street.
  bool has_gardens = false;  ///< Otherwise a front yard is paved.
  float wire_share = 0.0f;   ///< Of streets.
  float pylon_share = 0.0f;
  float yard_tree_share = 0.0f;  ///< Of the squares of land that no lot takes.
  Weights backdrops;             ///< What closes the land behind the lots.
  Weights works;                 ///< In open country: cuttings, embankments, bridges and tunnels.
  Weights barriers;
};

struct PlaceStyle {
  float speed_mps = 8.0f;     ///< The ego's.
  float posted_limit = 0.0f;  ///< On the signs: miles an hour in Britain and North America, and elsewhere km/h.
  RoadStyle road;
  MarkingStyle markings;
  RoadsideStyle roadside;
  Population objects;  ///< The usual counts and mixes of styles.
};

const PlaceStyle& place_style(Locality locality);

/// A name that has any weight.
const std::string& draw_name(const Weights& weights, Random& random);

/// With the place's counts wherever those are asked for.
ClassPopulation settled(ClassPopulation population, ClassId class_id, Locality locality);

}  // namespace everstreet
