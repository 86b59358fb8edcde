#include "scene/dressing/survey/decks.hpp"

#include <algorithm>

#include "scene/roads/town/levels.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {

float Deck::height_beside_m(dvec2 point_m) const {
  return height_at_m(*heights, nearest_on(middle_m, point_m).along_m / line_length_m(middle_m));
}

std::vector<Deck> decks_about(const Town& town, const NearbyParts& parts) {
  const RoadMap& map = town.map;
  std::vector<Deck> decks;
  if (!map.relief.grid) return decks;
  for (const int index : parts.roads) {
    const Road& road = town.roads[index];
    const Carriageway& along = map.carriageways[road.carriageways[0]];
    const auto [left, right] = road.profile->kerbs();
    const dvec2 kerbs_m(road.profile->edge_m(left, 0.0), road.profile->edge_m(right, 0.0));
    decks.push_back({index, -1, shifted_line(road.center_m, -0.5 * (kerbs_m.x + kerbs_m.y)),
                     0.5 * (kerbs_m.y - kerbs_m.x), &map.lanes[along.first_lane + along.lane_count - 1].heights});
  }
  for (const int index : parts.movements) {
    const MapMovement& movement = map.movements[index];
    // Hardly any U-turn can be driven, and those that can are covered by the other turns.
    if (std::abs(movement.turn) == 2 || movement.shape_m.size() < 2) continue;
    const double sweep_m = movement.turn != 0 ? 0.5 : 0.0;
    decks.push_back(
        {-1, index, movement.shape_m, 0.5 * movement_width_m(map, movement) + gutter_m + sweep_m, &movement.heights});
  }
  for (Deck& deck : decks) {
    const auto rises = [&](double side) {
      return highest_rise_m(shifted_line(deck.middle_m, side * (deck.half_m - 1.5)), *deck.heights, map.relief) > 0.0f;
    };
    deck.is_raised = rises(-1.0) || rises(1.0);
  }
  if (std::ranges::none_of(decks, &Deck::is_raised)) decks.clear();
  return decks;
}

std::vector<Plot> ground_under_decks(const Town& town, const NearbyParts& parts) {
  constexpr double beside_m = 3.0;
  constexpr float least_rise_m = 0.5f;
  std::vector<Plot> plots;
  for (const Deck& deck : decks_about(town, parts)) {
    if (!deck.is_raised) continue;
    for (const LevelPlace& level : level_places(deck.middle_m, *deck.heights)) {
      if (rise_m(level.height_m, town.map.relief.height_m(level.place.position_m)) < least_rise_m) continue;
      plots.push_back({level.place, {-beside_m, beside_m}, (deck.half_m + beside_m) * dvec2(-1.0, 1.0)});
    }
  }
  return plots;
}

}  // namespace everstreet
