// The phases that fill the probe. Each agent offers itself to those who watch, so no thread searches among the agents.
#pragma once

#include <bit>

#include "sim/rules/report.hpp"

namespace everstreet {

/// The watchers are the placed bodies and then the ego. Each has a list of this many words: a neighbour's distance and
/// index, inverted, so that the nearest is the greatest and an empty place is 0.
inline constexpr int nearest_places = Probe::max_neighbours;
inline constexpr int nearest_words = (placed_bodies + 1) * nearest_places;

/// For each of those words, before anyone senses.
struct FindFocus {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int word) const {
    state.nearest[word] = 0;
    if (word > 0) return;
    Focus& focus = state.focus[0];
    const auto include = [](GroundBox& region, dvec2 point_m) {
      region = {glm::min(region.low_m, point_m), glm::max(region.high_m, point_m)};
    };
    focus.has_placed = false;
    focus.placed = {dvec2(1e300), dvec2(-1e300)};
    for (int body = 0; body < placed_bodies; ++body) {
      if (!state.placed[body].is_present) continue;
      focus.has_placed = true;
      include(focus.placed, state.placed[body].center_m);
    }
    focus.watched = focus.placed;
    if (state.identities[focus.ego_index].id == 0) return;
    focus.ego_m = vehicle_center_m(state, focus.ego_index);
    focus.ego_heading = state.stances[focus.ego_index].heading;
    include(focus.watched, focus.ego_m);
  }
};

/// Each place keeps the greater of what it holds and what comes, and passes the other on. In whatever order that
/// happens, the list ends as the greatest words, sorted. Neighbours at equal distances go by index.
template <class State>
EVERSTREET_HD void offer_neighbour(const State& state, int watcher, int index, vec2 apart_m, float radius_m) {
  const float distance_m = glm::length(apart_m);
  if (distance_m > radius_m) return;
  std::uint64_t word = ~(std::uint64_t{std::bit_cast<std::uint32_t>(distance_m)} << 32U | static_cast<unsigned>(index));
  for (int place = 0; place < nearest_places && word != 0; ++place) {
    word = math::min(word, state.nearest.raise(watcher * nearest_places + place, word));
  }
}

/// Placed bodies take no notice of walkers.
template <class State>
EVERSTREET_HD void note_if_nearby(const State& state, int index, dvec2 center_m) {
  const Focus& focus = state.focus[0];
  if (!focus.watched.is_within(center_m, Surroundings::radius_m)) return;
  if (index != focus.ego_index && state.identities[focus.ego_index].id != 0) {
    offer_neighbour(state, placed_bodies, index, vec2(center_m - focus.ego_m), Probe::radius_m);
  }
  if (!focus.has_placed || state.kind(index) == AgentKind::pedestrian) return;
  for (int body = 0; body < placed_bodies; ++body) {
    if (!state.placed[body].is_present || index == state.first_placed() + body) continue;
    offer_neighbour(state, body, index, vec2(center_m - state.placed[body].center_m), Surroundings::radius_m);
  }
}

/// For each placed body.
struct NotePlaced {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int body) const {
    if (state.placed[body].is_present) note_if_nearby(state, state.first_placed() + body, state.placed[body].center_m);
  }
};

/// For each word, after everyone has sensed.
struct FillProbe {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int word) const {
    Probe& probe = state.probe[0];
    const int watcher = word / nearest_places;
    if (watcher < placed_bodies) {
      fill(state, word, probe.around[watcher].neighbours, probe.around[watcher].count);
      return;
    }
    fill(state, word, probe.neighbours, probe.neighbour_count);
    if (word != nearest_words - 1) return;
    probe.tick = state.tick;
    probe.ego = describe(state, state.focus[0].ego_index);
  }

  /// The last neighbour gives the count, or the first place if there is none.
  template <class State, std::size_t Most>
  EVERSTREET_HD static void fill(const State& state, int word, std::array<AgentState, Most>& neighbours, int& count) {
    const int place = word % nearest_places;
    if (place >= static_cast<int>(Most)) return;
    if (state.nearest[word] == 0) {
      if (place == 0) count = 0;
      return;
    }
    neighbours[place] = describe(state, static_cast<int>(~static_cast<std::uint32_t>(state.nearest[word])));
    if (place + 1 == static_cast<int>(Most) || state.nearest[word + 1] == 0) count = place + 1;
  }
};

}  // namespace everstreet
