// The uniform grid that neighbours come from: the phases that build it, and its one query.
#pragma once

#include "sim/agents/columns.hpp"

namespace everstreet {

inline constexpr double grid_cell_m = 16.0;

/// No point of a body is farther than this from its centre, which alone decides its cell.
inline constexpr float max_body_radius_m = 6.5f;

EVERSTREET_HD inline std::int64_t cell_coordinate(double position_m) {
  return static_cast<std::int64_t>(std::floor(position_m / grid_cell_m));
}

EVERSTREET_HD inline std::uint32_t cell_at(int side, std::int64_t column, std::int64_t row) {
  return static_cast<std::uint32_t>((row & (side - 1)) * side + (column & (side - 1)));
}

/// The sort key of an empty slot.
EVERSTREET_HD inline std::uint32_t no_cell(int side) { return side * side; }

/// For each slot.
struct AssignCells {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int slot) const {
    const dvec2 center_m = state.agents.center_m[slot];
    const int side = state.grid.side;
    state.grid.slot[slot] = slot;
    state.grid.cell[slot] = state.agents.id[slot] == 0
                                ? no_cell(side)
                                : cell_at(side, cell_coordinate(center_m.x), cell_coordinate(center_m.y));
  }
};

/// For each cell.
struct EmptyCells {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int cell) const {
    state.grid.end[cell] = 0;
  }
};

/// For each place in the sorted order. The first and last of a cell mark its bounds.
struct FillCells {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    const auto& grid = state.grid;
    const std::uint32_t cell = grid.cell[index];
    if (cell == no_cell(grid.side)) return;
    if (index == 0 || grid.cell[index - 1] != cell) grid.begin[cell] = index;
    if (index + 1 == state.slots || grid.cell[index + 1] != cell) grid.end[cell] = index + 1;

    const auto& agents = state.agents;
    const int slot = grid.slot[index];
    const Chassis& chassis = agents.traits[slot].chassis;
    grid.bodies[index] = {agents.center_m[slot],
                          agents.heading[slot],
                          0.5f * vec2(chassis.length_m, chassis.width_m),
                          agents.speed_mps[slot],
                          agents.lane[slot],
                          agents.along_m[slot] + chassis.overhang_m(),
                          slot,
                          agents.id[slot]};
  }
};

/// Visits, once each, at least the bodies that reach into a box.
template <class State, class Visit>
EVERSTREET_HD void for_bodies_near(const State& state, dvec2 center_m, vec2 half_size_m, Visit visit) {
  const auto& grid = state.grid;
  const dvec2 reach_m(half_size_m + max_body_radius_m);
  const std::int64_t first_column = cell_coordinate(center_m.x - reach_m.x);
  const std::int64_t first_row = cell_coordinate(center_m.y - reach_m.y);
  const std::int64_t last_column = math::min(cell_coordinate(center_m.x + reach_m.x), first_column + grid.side - 1);
  const std::int64_t last_row = math::min(cell_coordinate(center_m.y + reach_m.y), first_row + grid.side - 1);
  for (std::int64_t row = first_row; row <= last_row; ++row) {
    for (std::int64_t column = first_column; column <= last_column; ++column) {
      const std::uint32_t cell = cell_at(grid.side, column, row);
      for (int index = grid.begin[cell]; index < grid.end[cell]; ++index) visit(grid.bodies[index]);
    }
  }
}

}  // namespace everstreet
