// How a parcel's ground is shared out. It depends on the roads alone, whatever the seed or the stage.
#pragma once

#include <map>
#include <optional>

#include "scene/dressing/survey/parcel.hpp"
#include "scene/dressing/survey/plot.hpp"
#include "scene/dressing/survey/town_index.hpp"

namespace everstreet {

/// The depth of the band that lamps, trees and the like stand on, and of one on a narrow sidewalk.
inline constexpr float full_run_m = 1.35f;
inline constexpr float narrow_run_m = 0.5f;

/// A length of the band that lamps, trees and the like stand on. The road is on its left.
struct KerbRun {
  Polyline line_m;  ///< Along the kerb, or along the back of a walkway that begins at the kerb.
  float behind_kerb_m = 0.0f;
  float depth_m = full_run_m;
  vec2 bay_m{};  ///< From where to where cars may park, counted from the run's start.
  float bay_width_m = 0.0f;
  float traffic_way = 1.0f;  ///< -1 where the nearest lane runs against it.
};

/// The runs and lots for which the counts under `objects` are drawn together.
struct Stretch {
  std::uint64_t key = 0;
  std::uint64_t district = 0;  ///< Keys what it shares with its neighbours.
  double from_tiles = 0.0;     ///< Where it begins, so that stretches in a row share a count evenly.
  double tiles = 1.0;
  std::vector<KerbRun> runs;
  std::vector<Plot> lots;  ///< To the right of their building lines.
  Place place = Place::high_street;
};

/// What a signal's head shows.
struct SignalFace {
  SignalLink link;
  bool is_for_walkers = false;
  std::optional<int> arrow{};  ///< The only turn of its lane, where the lane beside it has others.
};

struct SignalPole {
  LinePlace foot;  ///< It faces along this.
  int junction = 0;
  bool is_mast = false;
  std::array<SignalFace, 2> faces;  ///< Of the head on the pole, and of the one at the mast's tip.
  float reach_m = 0.0f;             ///< How far across the road that tip should be.
};

enum class RoadRule : std::uint8_t {
  give_way,
  roundabout,
  one_way,
  no_entry,
  keep_side,
  bend_left,
  bend_right,
  ahead_only,
  left_only,
  right_only,
  crossing,
};

/// What holds for the traffic on a carriageway, and at its end.
struct CarriagewayRules {
  Permits permits = 0;  ///< Of all its lanes together.
  bool has_bus_lane = false;
  bool ends_at_junction = false;  ///< Where cars part or meet.
  bool is_signalled = false;
  bool must_yield = false;
  std::array<bool, 5> turns{};

  /// For a car, as MapMovement counts turns.
  [[nodiscard]] bool may_turn(int turn) const { return turns.at(turn + 2); }
};

struct SignPost {
  LinePlace foot;  ///< It faces along this.
  RoadRule rule = RoadRule::give_way;
  Place place = Place::high_street;
};

struct Survey {
  Parcel parcel;
  NearbyParts parts;
  float setback_m = 0.0f;  ///< From the kerb to the fronts, at least.
  /// That of the road which is nearest to its middle.
  Place place = Place::high_street;
  bool is_uniform = true;  ///< Whether all its roads have that place, and are bare or not alike.

  /// These are true some way beyond the parcel.
  Region carriageway;  ///< From kerb to kerb.
  Region islands;      ///< Raised parts of that.
  Region paved;        ///< That and the sidewalks.
  std::vector<Plot> kerbs;
  std::vector<Plot> walkways;
  std::map<int, CarriagewayRules> rules;  ///< By carriageway, for the lanes among its parts.

  /// These are the parcel's own, though they may reach out of a cell.
  std::vector<SignalPole> signals;
  std::vector<SignPost> signs;
  std::vector<Plot> furnished;  ///< What the runs cover.
  std::vector<Plot> lots;
  std::vector<Stretch> stretches;
};

/// It keeps clear of what the neighbours have taken.
Survey survey_parcel(const TownIndex& index, Parcel parcel, std::span<const Survey* const> neighbours = {});

/// Cells are coloured like a cloth of four checks, and one respects its neighbours of lower colours. So nothing
/// overlaps across a border, and yet a survey never depends on one more than three cells away.
class CellSurveys {
 public:
  explicit CellSurveys(const TownIndex& index) : index_(&index) {}

  /// Valid until it is forgotten.
  const Survey& of(TownCell cell);
  void forget_beyond(dvec2 center_m, double distance_m);

 private:
  const TownIndex* index_;
  std::map<TownCell, Survey> surveys_;
};

/// Whether a road runs through open land with no sidewalk.
bool is_bare(const Town& town, const Road& road);
/// One of a survey's roads that is like the nearest to a point.
const Road& road_like_nearest(const Town& town, const Survey& survey, dvec2 point_m);

// The steps of a survey.

/// Sets `place` and `is_uniform`.
void find_places(const Town& town, Survey& survey);
/// Finds the regions, the kerbs and the walkways. Returns the straight sides of the line that buildings front onto.
std::vector<Plot> trace_roads(const Town& town, Survey& survey);
/// The signals' poles in and round the parcel.
std::vector<SignalPole> place_signals(const TownIndex& index, const Survey& survey);
std::map<int, CarriagewayRules> read_rules(const TownIndex& index, const Survey& survey);
/// The signs in and round the parcel that state those rules.
std::vector<SignPost> place_signs(const TownIndex& index, const Survey& survey);
/// Joins short straight runs that follow one another round a bend, and finds where cars may park along each.
std::vector<KerbRun> finish_runs(const Town& town, const Survey& survey, std::vector<KerbRun> straight);

/// Adds a plot round each segment of a line that is within reach of a parcel.
void add_segments(std::vector<Plot>& plots, const Polyline& line, const Parcel& parcel, double side_m, double end_m);

}  // namespace everstreet
