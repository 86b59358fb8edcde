// What meets a route at a junction: a way across it from a side street, and crossings for people.
#pragma once

#include "scene/roads/network/route_place.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

struct SideStreet {
  Polyline line_m;      ///< Up a lane, through the junction, and away down another lane.
  double stop_m = 0.0;  ///< How far along it the stop line is.
  RoutePlace across;    ///< The street that it leaves by. Its position and direction mean nothing.
  SignalLink signal;
};

/// Straight across the movement given, or else turning across the traffic. Empty if no street comes in from a side.
std::optional<SideStreet> side_street_across(const Town& town, int movement);

/// The middles of the crossings near a point.
std::vector<dvec2> crossings_near(const Town& town, dvec2 point_m);

}  // namespace everstreet
