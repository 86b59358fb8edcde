// Finds what is in a vehicle's way but not on its track, through the grids.
#pragma once

#include "sim/rules/leaders.hpp"
#include "sim/rules/way_ahead.hpp"

namespace everstreet {

/// Whoever has waited this long to pass asks others to stop, and not only whether they mind.
inline constexpr float insists_after_s = 8.0f;
/// The words in which drivers object to another's passing. Two who share one only delay each other.
inline constexpr int objection_words = 1024;

/// The nearest occupant of the way.
struct Sighting {
  int index = -1;
  float gap_m = endless_m;
  float speed_mps = 0.0f;  ///< Our way.
  bool comes_head_on = false;
  bool has_seen_notice = false;  ///< Nearer or not.
};

/// Since a driver was first held up by anything on the grid.
template <class State>
EVERSTREET_HD inline float held_s(const State& state, int index) {
  return state.motions[index].is_held ? state.detours[index].waited_s : 0.0f;
}

/// Far enough to stop gently.
template <class State>
EVERSTREET_HD inline float sight_m(const State& state, float speed_mps) {
  return math::max(state.sensing_range_m, speed_mps * (2.0f + 0.2f * speed_mps));
}

/// Whether a driver objects to a pass that has been asked for. Otherwise it may stop for it.
template <class State>
EVERSTREET_HD bool objects_to(const State& state, Outlook& outlook, int index, int asker, const Leader& notice) {
  constexpr float least_gap_m = 1.0f;
  constexpr float obliging_mps2 = 2.5f;
  constexpr float unnoticed_mps2 = 1.0f;
  constexpr float oncoming_headway_s = 6.0f;
  constexpr float following_headway_s = 0.8f;
  constexpr float turn_s = 20.0f;
  const float speed_mps = outlook.me.speed_mps;
  const float spare_m = notice.gap_m - least_gap_m;
  const float needed_m2ps2 = 0.5f * (math::square(speed_mps) - math::square(notice.speed_mps));
  const float theirs_s = held_s(state, asker);
  // Turns are taken in the order of coming, but one who cannot use a turn does not keep it for good.
  const bool is_our_turn = held_s(state, index) > theirs_s + insists_after_s && state.detours[asker].stuck_s < turn_s;
  if (spare_m < 0.0f || is_our_turn) return true;
  if (theirs_s < insists_after_s) {
    const float headway_s = state.detours[asker].meets_oncoming != 0 ? oncoming_headway_s : following_headway_s;
    return needed_m2ps2 > unnoticed_mps2 * spare_m || spare_m < headway_s * speed_mps;
  }
  if (needed_m2ps2 > obliging_mps2 * spare_m) return true;
  outlook.pace.stop_at(notice.gap_m - least_gap_m - 1.0f, obliging_mps2);
  outlook.unclaimed_m = math::min(outlook.unclaimed_m, notice.gap_m);
  return false;
}

/// Returns whether the notice is meant for us.
template <class State>
EVERSTREET_HD bool heed_notice(const State& state, Outlook& outlook, int index, const Occupant& notice, float facing,
                               float gap_m) {
  constexpr float least_facing = 0.3f;
  if ((state.detours[notice.index].meets_oncoming != 0 ? -facing : facing) < least_facing) return false;
  const Leader leader{gap_m, notice.speed_mps};
  if (state.motions[notice.index].is_passing) {
    if (gap_m >= 0.0f) outlook.avoid(leader);
  } else if (objects_to(state, outlook, index, notice.index, leader)) {
    mark_most(state.marks.objections, notice.index % objection_words, state.tick, 1);
  }
  return true;
}

/// Walkers claim their crossings, but a claim takes no account of one who has left the lane or cannot stop.
template <class State>
EVERSTREET_HD void heed_walkers(const State& state, Outlook& outlook, const WayPiece& stretch) {
  const Rectangle ground = stretch.ground(0.0f);
  const double reach_m = ground.half_size_m.x + ground.half_size_m.y + Obstacle::max_radius_m;
  for_walkers_near(state, stretch.origin_m + dvec2(ground.center_m), reach_m, [&](const Walker& walker) {
    if (walker.lane == no_lane ? !outlook.me.is_passing : !state.lanes[walker.lane].gated) return;
    const Rectangle outline{vec2(walker.center_m - stretch.origin_m), stretch.direction, vec2(walker.radius_m)};
    const float entry_m = glm::dot(stretch.direction, outline.center_m) - walker.radius_m;
    if (!ground.overlaps(outline) || stretch.start_m + entry_m < 0.0f) return;
    if (walker.lane != no_lane &&
        std::fabs(state.points[state.lanes[walker.lane].first_point].height_m - stretch.height_m) > least_headroom_m)
      return;
    outlook.pace.keep_behind({stretch.start_m + math::max(0.0f, entry_m)});
  });
}

template <class State>
EVERSTREET_HD void heed_occupant(const State& state, Outlook& outlook, int index, const WayPiece& stretch,
                                 const Occupant& other, float margin_m, Sighting& sighting) {
  // What is shorter than this does not stop a car.
  constexpr float heavy_half_m = 1.25f;
  constexpr float crumpled_m = 0.5f;
  const bool is_vehicle = other.index < state.first_walker();
  if (is_vehicle && state.motions[other.index].track == outlook.me.track) return;
  if (state.is_shadow_of(outlook.me, other.index)) return;
  const Rectangle outline = other.outline_from(stretch.origin_m);
  const float entry_m = math::min(stretch.entry_m(outline, margin_m), stretch.length_m);
  const float facing = glm::dot(other.heading, stretch.direction);
  if (other.is_notice) {
    sighting.has_seen_notice |= heed_notice(state, outlook, index, other, facing, stretch.start_m + entry_m);
    return;
  }
  const bool is_beside = stretch.behind_m > 0.0f && entry_m < 0.0f;
  const float middle_m = stretch.start_m + glm::dot(stretch.direction, outline.center_m);
  if (is_beside && middle_m < -0.5f * stretch.behind_m) return;
  // The body's side meets it somewhere since the stretch before.
  const float gap_m = math::max(0.0f, stretch.start_m + (is_beside ? -stretch.length_m : math::max(0.0f, entry_m)));
  // Two who meet head on have half of the gap each.
  const bool comes_head_on = is_vehicle && facing < 0.0f;
  outlook.avoid(comes_head_on ? Leader{gap_m, 0.0f, 0.5f * gap_m} : Leader{gap_m, other.speed_mps * facing});
  if (!is_vehicle && other.speed_mps == 0.0f) outlook.obstacle_m = math::min(outlook.obstacle_m, gap_m);
  if (outlook.me.is_ego && other.half_size_m.x >= heavy_half_m) {
    const float contact_m = stretch.start_m + stretch.entry_m(outline, 0.0f);
    if (contact_m > -crumpled_m) outlook.note_solid({contact_m, other.speed_mps * facing});
  }
  if (gap_m > sighting.gap_m || (gap_m == sighting.gap_m && other.index > sighting.index)) return;
  sighting = {other.index, gap_m, other.speed_mps * facing, comes_head_on, sighting.has_seen_notice};
}

/// Follows all that lies in the first stretch of the way that is not empty.
template <class State>
EVERSTREET_HD Sighting follow_off_track(const State& state, Outlook& outlook, int index) {
  constexpr float lane_margin_m = 0.15f;
  // Less than a detour is planned with.
  constexpr float detour_margin_m = 0.08f;
  const Motion& me = outlook.me;
  const float left_m = state.stances[index].left_m;
  // While changing lane, the corridor takes in both.
  const float swept_m = me.is_changing ? state.changes[index].to_left_m - left_m : 0.0f;
  const float half_width_m = 0.5f * (state.identities[index].chassis.width_m + std::fabs(swept_m));
  WayAhead way = me.is_passing ? WayAhead(state, index, state.detours[index])
                               : WayAhead(state, me, left_m + 0.5f * swept_m, half_width_m);
  const float margin_m = me.is_passing ? detour_margin_m : lane_margin_m;
  const GridLayer last = me.is_passing ? GridLayer::on_track : GridLayer::off_track;
  const float range_m = sight_m(state, me.speed_mps);
  const float walkers_m = me.is_ego || me.is_passing ? 10.0f + 2.0f * me.speed_mps : 0.0f;
  Sighting sighting;
  while (sighting.index < 0 && way.advance(state) && way.stretch().start_m < range_m) {
    const WayPiece& stretch = way.stretch();
    for_occupants_of(
        state, last, stretch.origin_m, stretch.ground(margin_m), stretch.height_m,
        [&](const Occupant& other) { heed_occupant(state, outlook, index, stretch, other, margin_m, sighting); });
    if (stretch.start_m < walkers_m) heed_walkers(state, outlook, stretch);
  }
  return sighting;
}

}  // namespace everstreet
