// Builds the chunks of one cell of a town.
#pragma once

#include <memory>

#include "scene/dressing/site.hpp"
#include "scene/dressing/town/cell_canvas.hpp"
#include "scene/dressing/town/cell_plan.hpp"

namespace everstreet {

/// A cell's objects take even ids, from its first up to this many more.
inline constexpr std::uint64_t ids_per_cell = 8192;

struct SignalHead {
  PoseRecord record;  ///< From the cell's middle, with no lamp on.
  SignalLink link;
};

/// The chunks are null where there is nothing to draw.
struct DressedCell {
  std::shared_ptr<const Chunk> bulk;    ///< What shows from afar: the ground, buildings and trees.
  std::shared_ptr<const Chunk> detail;  ///< Kerbs, paint, and all else that stands.
  std::vector<SignalHead> heads;
};

DressedCell dress_cell(const TownIndex& index, CellPlanner& planner, TownCell cell, const Picker& picker,
                       const DressingOrder& order);

/// The carriageway, the sidewalks and the land.
void pave_cell(const Town& town, const CellPlan& plan, const Site& site, CellCanvas canvas);
/// Kerb stones, gutters and ironwork.
void edge_cell(const Town& town, const CellPlan& plan, const Site& site, CellCanvas canvas);
/// Lines, arrows and zebras.
void mark_cell(const TownIndex& index, const CellPlan& plan, CellCanvas canvas);

}  // namespace everstreet
