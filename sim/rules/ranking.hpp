// Keeps vehicles in order along their tracks, and walkers in order by the cells of a grid.
#pragma once

#include <cstring>

#include "sim/agents/columns.hpp"

namespace everstreet {

/// Square cells that wrap round, so that they cover an endless world. Far cells may share a group.
inline constexpr double grid_cell_m = 3.0;

EVERSTREET_HD inline std::int64_t cell_coordinate(double position_m) {
  return static_cast<std::int64_t>(std::floor(position_m * (1.0 / grid_cell_m)));
}

EVERSTREET_HD inline int cell_at(int side, std::int64_t column, std::int64_t row) {
  return static_cast<int>((row & (side - 1)) * side + (column & (side - 1)));
}

EVERSTREET_HD inline std::uint64_t rank_key(std::uint32_t group, std::uint32_t place) {
  return static_cast<std::uint64_t>(group) << 32U | place;
}

template <class State>
EVERSTREET_HD inline std::uint64_t key_of(const State& state, const Motion& motion) {
  const auto& ranks = state.vehicle_ranks;
  if (motion.lane == no_lane) return rank_key(motion.is_away ? ranks.away_group : ranks.no_group, 0);
  if (motion.is_ego && state.driven_ego.is_aside) return rank_key(ranks.away_group, 0);
  // Floats that are not negative sort as their bits do.
  std::uint32_t place = 0;
  std::memcpy(&place, &motion.front_m, sizeof place);
  return rank_key(motion.track, place);
}

template <class State>
EVERSTREET_HD inline std::uint64_t key_of(const State& state, const Walker& walker) {
  if (walker.radius_m == 0.0f) return rank_key(state.walker_ranks.no_group, 0);
  return rank_key(cell_at(state.grid_side, cell_coordinate(walker.center_m.x), cell_coordinate(walker.center_m.y)), 0);
}

/// Visits, once each, at least the walkers and obstacles whose centres are within `reach_m` along both axes.
template <class State, class Visit>
EVERSTREET_HD inline void for_walkers_near(const State& state, dvec2 center_m, double reach_m, Visit visit) {
  const auto& ranks = state.walker_ranks;
  const std::int64_t first_column = cell_coordinate(center_m.x - reach_m);
  const std::int64_t first_row = cell_coordinate(center_m.y - reach_m);
  const std::int64_t last_column = math::min(cell_coordinate(center_m.x + reach_m), first_column + state.grid_side - 1);
  const std::int64_t last_row = math::min(cell_coordinate(center_m.y + reach_m), first_row + state.grid_side - 1);
  for (std::int64_t row = first_row; row <= last_row; ++row) {
    for (std::int64_t column = first_column; column <= last_column; ++column) {
      const int cell = cell_at(state.grid_side, column, row);
      for (int rank = ranks.first[cell]; ranks.is_in(rank, cell); ++rank) visit(state.walkers[ranks.order[rank]]);
    }
  }
}

/// For each rank, after records have changed outside a step.
template <class Ranks, class Records>
struct Rekey {
  Ranks ranks;
  Records records;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    ranks.keys[rank] = key_of(state, records[ranks.order[rank]]);
  }
};

/// For each rank, once the keys are sorted.
template <class Ranks>
struct FindGroups {
  Ranks ranks;

  template <class State>
  EVERSTREET_HD void operator()(const State& /*state*/, int rank) const {
    const std::uint32_t group = ranks.group_at(rank);
    if (rank + 1 == ranks.count && group != Ranks::no_group) ranks.taken[0] = ranks.count;
    if (rank > 0 && ranks.group_at(rank - 1) == group) return;
    if (group == Ranks::no_group) ranks.taken[0] = rank;
    if (group < Ranks::away_group) ranks.first[group] = rank;
  }
};

/// For each rank. With CopyBack, it stores one column in the order of rank.
template <class Ranks, class Column>
struct Gather {
  Ranks ranks;
  Column from;
  int first;
  Column to;

  template <class State>
  EVERSTREET_HD void operator()(const State& /*state*/, int rank) const {
    to[rank] = from[first + ranks.order[rank]];
  }
};

template <class Column>
struct CopyBack {
  Column from;
  int first;
  Column to;

  template <class State>
  EVERSTREET_HD void operator()(const State& /*state*/, int rank) const {
    to[first + rank] = from[rank];
  }
};

/// For each vehicle and walker, once every column is in the order of rank.
struct ResetOrder {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (index >= state.first_walker()) {
      state.walker_ranks.order[index - state.first_walker()] = index - state.first_walker();
      return;
    }
    state.vehicle_ranks.order[index] = index;
    if (state.identities[index].slot == ego_slot) state.focus[0].ego_index = index;
  }
};

}  // namespace everstreet
