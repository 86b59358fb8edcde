#include "scene/roads/maps/sumo/permissions.hpp"

#include <algorithm>

#include "scene/roads/maps/sumo/net_file.hpp"

namespace everstreet {

LaneRole role_of_lane(std::string_view allow, std::string_view disallow) {
  const std::vector<std::string_view> listed = split_words(allow.empty() ? disallow : allow);
  // The second name is the one that old files use.
  const auto allows = [&](std::string_view name, std::string_view old_name = "all") {
    const auto is_named = [&](std::string_view word) { return word == name || word == old_name || word == "all"; };
    return std::ranges::any_of(listed, is_named) != allow.empty();
  };
  const bool cars = allows("passenger");
  // Yards and driveways, which netconvert opens to buses too.
  if (!cars && allows("delivery")) return {.description = "service lanes closed to cars"};
  const auto motors =
      static_cast<Permits>((cars ? permit::car : 0) | (allows("truck", "transport") ? permit::truck : 0) |
                           (allows("bus", "public_transport") ? permit::bus : 0));
  if (motors == 0 && allows("pedestrian")) return {.is_footpath = true};
  const bool has_rails = allows("tram", "lightrail") || allows("rail", "rail_slow") ||
                         allows("rail_urban", "cityrail") || allows("rail_electric", "rail_fast");
  return {.permits = static_cast<Permits>(motors | (allows("bicycle") ? permit::bicycle : 0)),
          .description = has_rails ? "rail or tram lanes" : "lanes closed to cars, trucks, buses, bicycles and people"};
}

}  // namespace everstreet
