#include "scene/roads/street/tile.hpp"

#include "core/error.hpp"
#include "scene/roads/network/lane_heights.hpp"

namespace everstreet {

LinePlace Tile::mouth(int arm) const {
  const LinePlace& own = design->mouths[arm];
  return {start.at(own.position_m), start.turned(own.direction)};
}

GroundPlane Tile::ground_at(dvec2 point_m) const {
  const GroundPlane own = relief.plane_at(start.own_m(point_m));
  return {own.height_m, start.turned(own.slope)};
}

RoutePlace Tile::route_place(double along_m) const {
  RoutePlace place = design->route_place(along_m);
  place.position_m = start.at(place.position_m);
  place.direction = start.turned(place.direction);
  place.is_walled = land && land->works >= Works::underpass;
  return place;
}

NetworkPatch Tile::lanes_in(int slot) const {
  NetworkPatch patch = design->lanes;
  drape_lanes(patch, relief);
  EVERSTREET_ASSERT(std::ssize(patch.lanes) <= tile_room.lanes && std::ssize(patch.points) <= tile_room.points &&
                    std::ssize(patch.lines) <= tile_room.lines && std::ssize(patch.conflicts) <= tile_room.conflicts);
  patch.first_lane = slot * tile_room.lanes;
  patch.first_point = slot * tile_room.points;
  patch.first_line = slot * tile_room.lines;
  patch.first_conflict = slot * tile_room.conflicts;
  patch.first_side = slot * tile_room.sides;
  for (Sideways& over : patch.sides) over.lane += over.lane == no_lane ? 0 : patch.first_lane;
  for (Lane& lane : patch.lanes) {
    lane.first_side += lane.first_side < 0 ? 0 : patch.first_side;
    lane.origin_m = start.at(lane.origin_m);
    lane.first_point += patch.first_point;
    lane.first_line += patch.first_line;
    lane.first_conflict += patch.first_conflict;
    for (int* id : {&lane.first_exit, &lane.track, &lane.track_end, &lane.opposite}) {
      if (*id != no_lane) *id += patch.first_lane;
    }
  }
  for (LanePoint& point : patch.points) {
    point.offset_m = start.turned(point.offset_m);
    point.direction = start.turned(point.direction);
  }
  return patch;
}

}  // namespace everstreet
