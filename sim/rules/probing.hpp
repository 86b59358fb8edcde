// The phases that fill the probe. Each agent offers itself to the ego, so no thread searches among them all.
#pragma once

#include <bit>

#include "sim/rules/occupancy.hpp"
#include "sim/rules/report.hpp"

namespace everstreet {

/// A neighbour's distance and index, inverted, so that the nearest is the greatest and an empty place is 0. Neighbours
/// at equal distances go by index.
EVERSTREET_HD inline std::uint64_t neighbour_word(int index, vec2 apart_m, float radius_m) {
  const float distance_m = glm::length(apart_m);
  if (distance_m > radius_m) return 0;
  return ~(std::uint64_t{std::bit_cast<std::uint32_t>(distance_m)} << 32U | static_cast<unsigned>(index));
}

EVERSTREET_HD inline int neighbour_index(std::uint64_t word) {
  return static_cast<int>(~static_cast<std::uint32_t>(word));
}

/// For each of the ego's neighbours, before anyone senses.
struct FindFocus {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int place) const {
    state.nearest[place] = 0;
    if (place > 0) return;
    Focus& focus = state.focus[0];
    GroundBox box = passed_ground(state);
    for (int body = 0; body < state.placed_in_use; ++body) {
      const PlacedBody& placed = state.placed[body];
      if (placed.is_present) box = {glm::min(box.low_m, placed.center_m), glm::max(box.high_m, placed.center_m)};
    }
    focus.off_track = box;
    if (state.identities[focus.ego_index].id == 0) return;
    focus.ego_m = vehicle_center_m(state, focus.ego_index);
    focus.ego_heading = state.stances[focus.ego_index].heading;
  }
};

/// Each place of the ego's list keeps the greater of what it holds and what comes, and passes the other on. In whatever
/// order that happens, the list ends as the greatest words, sorted.
template <class State>
EVERSTREET_HD void note_if_nearby(const State& state, int index, dvec2 center_m) {
  const Focus& focus = state.focus[0];
  if (!GroundBox{focus.ego_m, focus.ego_m}.is_within(center_m, Probe::radius_m)) return;
  if (index == focus.ego_index || state.identities[focus.ego_index].id == 0) return;
  std::uint64_t word = neighbour_word(index, vec2(center_m - focus.ego_m), Probe::radius_m);
  for (int place = 0; place < Probe::max_neighbours && word != 0; ++place) {
    word = math::min(word, state.nearest.raise(place, word));
  }
}

/// For each placed body, after everyone has sensed. They take no notice of walkers.
struct NotePlaced {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int body) const {
    constexpr int most = std::tuple_size_v<decltype(Surroundings::neighbours)>;
    const PlacedBody& placed = state.placed[body];
    const int index = state.first_placed() + body;
    Surroundings& around = state.around[body];
    around.count = 0;
    around.blocks_road = read_mark(state.marks.complaints[body], state.tick) != 0;
    if (placed.is_present) note_if_nearby(state, index, placed.center_m);
    if (!placed.looks_around) return;
    std::array<std::uint64_t, most> nearest{};
    for_occupants_near(state, GridLayer::on_track, placed.center_m, vec2(Surroundings::radius_m),
                       [&](const Occupant& other) {
                         if (other.is_notice || other.index == index) return;
                         const vec2 apart_m(center_of(state, other.index) - placed.center_m);
                         std::uint64_t word = neighbour_word(other.index, apart_m, Surroundings::radius_m);
                         for (std::uint64_t& kept : nearest) {
                           const std::uint64_t lesser = math::min(kept, word);
                           kept = math::max(kept, word);
                           word = lesser;
                         }
                       });
    for (const std::uint64_t word : nearest) {
      if (word != 0) around.neighbours[around.count++] = describe(state, neighbour_index(word));
    }
  }
};

/// For each of the ego's neighbours, after that. The last gives the count, or the first place if there is none.
struct FillProbe {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int place) const {
    Probe& probe = state.probe[0];
    if (state.nearest[place] != 0) {
      probe.neighbours[place] = describe(state, neighbour_index(state.nearest[place]));
      if (place + 1 == Probe::max_neighbours || state.nearest[place + 1] == 0) probe.neighbour_count = place + 1;
    }
    if (place > 0) return;
    if (state.nearest[0] == 0) probe.neighbour_count = 0;
    probe.tick = state.tick;
    probe.ego = describe(state, state.focus[0].ego_index);
  }
};

}  // namespace everstreet
