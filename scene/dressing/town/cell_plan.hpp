// How a cell's ground is shared out. It depends on the map alone, whatever the seed or the stage.
#pragma once

#include <map>

#include "scene/dressing/town/plot.hpp"
#include "scene/dressing/town/town_index.hpp"
#include "scene/roads/maps/geometry/region.hpp"

namespace everstreet {

inline constexpr double town_lot_depth_m = 11.0;

/// A straight length of the strip that lamps, trees and the like stand on.
struct KerbRun {
  Plot plot;  ///< Along the kerb, or along the back of a walkway that begins at the kerb.
  float behind_kerb_m = 0.0f;
  vec2 bay_m{};              ///< From where to where cars may park, counted from the run's start.
  float traffic_way = 1.0f;  ///< -1 where the nearest lane runs against it.
};

struct SignalPole {
  LinePlace foot;  ///< It faces along this.
  int junction = 0;
  bool is_mast = false;
  std::array<SignalLink, 2> links;  ///< Of the head on the pole, and of the one at the mast's tip.
};

struct CellPlan {
  TownCell cell;
  NearbyParts parts;
  /// These are true some way beyond the cell.
  Region carriageway;  ///< From kerb to kerb.
  Region paved;        ///< That and the sidewalks.
  std::vector<Plot> kerbs;
  std::vector<Plot> walkways;
  /// These are the cell's own, though they may reach out of it.
  std::vector<SignalPole> signals;
  std::vector<KerbRun> runs;
  std::vector<Plot> lots;
};

/// Cells are coloured like a cloth of four checks, and one keeps clear of what its neighbours of lower colours have
/// taken. So nothing overlaps across a border, and yet a plan never depends on one more than three cells away.
class CellPlanner {
 public:
  explicit CellPlanner(const TownIndex& index) : index_(&index) {}

  /// Valid until it is forgotten.
  const CellPlan& plan(TownCell cell);
  void forget_beyond(dvec2 center_m, double distance_m);

 private:
  const TownIndex* index_;
  std::map<TownCell, CellPlan> plans_;
};

/// The signals' poles in and round a cell whose carriageway and walkways are known.
std::vector<SignalPole> place_signals(const TownIndex& index, const CellPlan& plan);

}  // namespace everstreet
