// The simulation's whole state, as arrays in a back end's memory. `Span` is that back end's view of an array.
//
// An agent's `index` is where it is stored: vehicles first, then walkers, then placed bodies. Now and then the records
// are moved so that neighbours on the ground are neighbours in memory. Its `slot` never changes.
#pragma once

#include "sim/agents/simulator.hpp"
#include "sim/agents/vehicle.hpp"
#include "sim/agents/walker.hpp"

namespace everstreet {

struct Identity {
  std::uint64_t id = 0;          ///< 0 in an empty record.
  std::uint32_t generation = 0;  ///< How many agents the slot has had.
  int slot = 0;
  Chassis chassis;
  Looks looks;
};

struct PlacedBody {
  dvec2 center_m{};
  vec2 heading{};
  vec2 half_size_m{};
  float speed_mps = 0.0f;
  float rolled_m = 0.0f;
  std::int64_t came_tick = 0;
  std::int64_t moved_tick = 0;  ///< The last at which it was placed with any speed.
  GroundPlane ground;
  bool is_present = false;
  bool is_drawn = false;
  bool may_be_passed = false;
  bool looks_around = false;
};
static_assert(sizeof(PlacedBody) == 72, "its bytes are hashed, so it has no padding");

/// The grid of what is off its track (see occupancy.hpp).
template <template <class> class Span>
struct Occupancy {
  std::uint32_t filling = 0;  ///< How often it has been filled.
  Span<std::uint64_t> cells;
  Span<int> next;  ///< By item, the next in its cell.
};

/// Records in the order of their keys, whose upper half names a group: a track, or a cell of the grid.
template <template <class> class Span>
struct Ranking {
  static constexpr std::uint32_t no_group = 0xffffffffU;    ///< Of an empty record.
  static constexpr std::uint32_t away_group = 0xfffffffeU;  ///< Of one that is taken but not on the map.

  int count = 0;
  Span<std::uint64_t> keys;  ///< By rank.
  Span<int> order;           ///< The record at each rank.
  Span<int> first;           ///< By group, its first rank. It is stale, and never cleared, once the group is empty.
  Span<int> taken;           ///< How many records are not empty. They come first.

  [[nodiscard]] EVERSTREET_HD std::uint32_t group_at(int rank) const {
    return static_cast<std::uint32_t>(keys[rank] >> 32U);
  }
  [[nodiscard]] EVERSTREET_HD bool is_in(int rank, int group) const {
    return rank < count && group_at(rank) == static_cast<std::uint32_t>(group);
  }
};

/// A vehicle that is changing lane, as those on its old track see it.
struct Leaver {
  std::int64_t tick = -1;
  float front_m = 0.0f;
  float length_m = 0.0f;
  float speed_mps = 0.0f;
  LaneId claim = no_lane;
};

/// How congested a track is, from 0 to 1 (see jams.hpp).
struct Jam {
  float own = 0.0f;
  float found = 0.0f;
  float known = 0.0f;
};

/// What agents tell each other through lanes and tracks (see marks.hpp). Each holds for one tick.
template <template <class> class Span>
struct MarkColumns {
  Span<std::uint64_t> users;          ///< By 2 * lane + size: how far the hindmost who has claimed it has come.
  Span<std::uint64_t> lane_bids;      ///< By lane: the strongest claim that is asked for.
  Span<std::uint64_t> booked;         ///< By track: the room promised to those on their way to it.
  Span<std::uint64_t> track_bids;     ///< By track: who may join or leave it sideways.
  Span<std::uint64_t> askers;         ///< By track: the rear of the foremost who needs to be let in.
  Span<std::uint64_t> waiters;        ///< By track: the longest wait of those who are next to enter it.
  Span<Leaver> leavers;               ///< By track; at most one at a time.
  Span<std::uint64_t> complaints;     ///< By placed body: whether it blocks the road.
  Span<std::uint64_t> passed_ground;  ///< The four sides of a box round all detours.
  Span<std::uint64_t> objections;     ///< By a vehicle's index, wrapped round: whether someone minds its pulling out.
};

/// A box along the axes.
struct GroundBox {
  dvec2 low_m{};
  dvec2 high_m{};

  [[nodiscard]] EVERSTREET_HD bool is_within(dvec2 point_m, double reach_m) const {
    return point_m.x + reach_m >= low_m.x && point_m.x - reach_m <= high_m.x && point_m.y + reach_m >= low_m.y &&
           point_m.y - reach_m <= high_m.y;
  }
};

/// The few bodies that everyone must know about, found once a tick.
struct Focus {
  int ego_index = 0;
  dvec2 ego_m{};
  vec2 ego_heading{};
  Weave ego_weave;
  GroundBox off_track;  ///< Holds all that is. It is inside out if there is nothing.
};

template <template <class> class Span>
struct State {
  std::int64_t tick = 0;
  double step_s = 0.0;
  float sensing_range_m = 0.0f;
  bool keeps_left = false;
  int slots = 0;
  int placed_bodies = 0;
  int placed_in_use = 0;  ///< One more than the highest index that has been placed.
  int grid_side = 0;
  int berth_count = 0;  ///< With none, agents leave the world at open ends and nobody replaces them.
  int route_count = 0;
  int route_again_from = -1;
  LaneId ego_restart = no_lane;
  DrivenEgo driven_ego;

  Span<Lane> lanes;
  Span<LanePoint> points;
  Span<StopLine> lines;
  Span<Conflict> conflicts;
  Span<Sideways> sides;
  Span<Berth> berths;
  Span<LaneId> route;

  Span<Identity> identities;
  Ranking<Span> vehicle_ranks;
  Span<Motion> motions;
  Span<Driver> drivers;
  Span<Stance> stances;
  Span<LaneChange> changes;
  Span<Detour> detours;
  Span<Intent> intents;  ///< By rank.
  Ranking<Span> walker_ranks;
  Span<Walker> walkers;  ///< By index, less the number of vehicles.
  Span<Stride> strides;  ///< By rank.
  Span<PlacedBody> placed;
  Occupancy<Span> occupancy;
  MarkColumns<Span> marks;
  Span<Jam> jams;  ///< By track.

  Span<Focus> focus;
  Span<std::uint64_t> nearest;  ///< The list of the ego's neighbours (see probing.hpp).
  Span<Probe> probe;
  Span<Surroundings> around;  ///< By placed body.

  [[nodiscard]] EVERSTREET_HD double time_s() const { return static_cast<double>(tick) * step_s; }
  [[nodiscard]] EVERSTREET_HD float dt_s() const { return static_cast<float>(step_s); }
  [[nodiscard]] EVERSTREET_HD int first_walker() const { return vehicle_ranks.count; }
  [[nodiscard]] EVERSTREET_HD int first_placed() const { return slots - placed_bodies; }

  /// Whether one agent is the ego's record, and the other the driven car that it keeps abreast of.
  [[nodiscard]] EVERSTREET_HD bool is_shadow_of(const Motion& motion, int index) const {
    return motion.is_ego && driven_ego.is_driven && index == slots - 1;
  }

  [[nodiscard]] EVERSTREET_HD AgentKind kind(int index) const {
    if (index < first_walker()) return AgentKind::vehicle;
    return index < first_placed() ? AgentKind::pedestrian : AgentKind::placed;
  }
};

}  // namespace everstreet
