#include "scene/roads/maps/road_places.hpp"

#include <string_view>

namespace everstreet {

Place place_of(const RoadFacts& road) {
  const auto is = [&](std::string_view type) { return road.type.find(type) != std::string::npos; };
  // Limits in whole km/h are rounded in the file, so each bound lies between two of them.
  const float limit_kmh = 3.6f * road.speed_limit_mps;
  const bool is_wide = road.car_lanes > 1;
  if (is("motorway")) return Place::motorway;
  if (!road.has_sidewalk) {
    const bool may_be_motorway = is("trunk") || !is("highway.");
    if (may_be_motorway && limit_kmh > (is_wide ? 85.0f : 105.0f)) return Place::motorway;
    if (limit_kmh > 66.0f || is("track")) return Place::country_road;
  }
  if (is("living_street") || is("pedestrian")) return Place::old_town;
  if (is("residential") || is("cycleway")) return Place::residential;
  if (is("service")) return Place::industrial;
  if (is_wide) return Place::downtown;
  if (limit_kmh < 25.0f) return Place::old_town;
  if (limit_kmh < 35.0f && (is("unclassified") || !is("highway."))) return Place::residential;
  return is("unclassified") ? Place::industrial : Place::high_street;
}

}  // namespace everstreet
