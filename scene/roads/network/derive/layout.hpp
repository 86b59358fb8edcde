// A map on its way to a lane graph: cut into ways on which vehicles may wait, and ways that must be claimed.
#pragma once

#include <span>

#include "scene/roads/network/derive/map_network.hpp"
#include "scene/roads/network/derive/shape_store.hpp"

namespace everstreet {

/// The least on which a car, and a long vehicle, can wait clear of both ends.
inline constexpr float shortest_rest_m = 7.5f;
inline constexpr float shortest_long_rest_m = 16.0f;

/// A part of a map's element.
struct Leg {
  MapElement element = 0;
  Interval part;
};

/// A rest (a part of one lane), a passage (from one rest to another) or a crossing.
struct Way {
  dvec2 origin_m{};
  int shape = 0;
  int first_leg = 0;
  int leg_count = 0;
  int from = -1;  ///< A passage's rests.
  int to = -1;
  Permits permits = 0;

  [[nodiscard]] bool takes_long() const { return (permits & permit::long_vehicle) != 0; }
  void ban_long() { permits &= permit::all; }
};

/// Two ways that are not rests and touch, or twice one that crosses itself.
struct Meeting {
  int first = 0;
  int second = 0;
  const Contact* contact = nullptr;
};

struct Layout {
  explicit Layout(const RoadMap& road_map);

  const RoadMap& map;
  ShapeStore shapes;
  std::vector<Line> lane_lines;                  ///< Smoothed, and from each lane's first point.
  std::vector<std::vector<Interval>> contested;  ///< By lane: where nobody may wait.

  std::vector<Way> ways;  ///< The rests by lane, then the passages by the rest that they leave, then the crossings.
  int rest_count = 0;
  int passage_end = 0;
  std::vector<int> first_rest;     ///< By lane, and one more.
  std::vector<int> first_passage;  ///< By rest, and one more.
  std::vector<Leg> legs;
  std::vector<Way> crossings;  ///< Kept from one cutting to the next.
  std::vector<Meeting> meetings;

  [[nodiscard]] std::span<const Leg> legs_of(const Way& way) const {
    return std::span(legs).subspan(way.first_leg, way.leg_count);
  }
  [[nodiscard]] float length_m(const Way& way) const { return shapes[way.shape].line.length_m(); }
  /// As the sweeps' heights count it.
  [[nodiscard]] float ground_m(dvec2 point_m) const {
    return map.relief.grid ? static_cast<float>(map.relief.height_m(point_m)) : 0.0f;
  }
  /// Null if the leg is on a lane.
  [[nodiscard]] const MapMovement* movement_of(const Leg& leg) const {
    return leg.element < std::ssize(map.lanes) ? nullptr : &map.movements[leg.element - map.lanes.size()];
  }
};

/// Makes the ways afresh from what is contested.
void cut_ways(Layout& layout);

/// Cuts the ways again and again, until no sweep touches a rest but its own. Where only long vehicles are at fault it
/// mostly bans them instead. Fills in the meetings.
void clear_ways(Layout& layout);

}  // namespace everstreet
