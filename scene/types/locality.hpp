// Where a street is: its kind of place, and its part of the world. And the time of the year.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace everstreet {

enum class Place : std::uint8_t { high_street, old_town, downtown, residential, industrial, country_road, motorway };
inline constexpr std::array<std::string_view, 7> place_names{"high_street", "old_town",     "downtown", "residential",
                                                             "industrial",  "country_road", "motorway"};

enum class WorldRegion : std::uint8_t { europe, britain, north_america, japan };
inline constexpr std::array<std::string_view, 4> region_names{"europe", "britain", "north_america", "japan"};

constexpr bool keeps_left(WorldRegion region) { return region == WorldRegion::britain || region == WorldRegion::japan; }

enum class Season : std::uint8_t { summer, autumn, winter, spring };
inline constexpr std::array<std::string_view, 4> season_names{"summer", "autumn", "winter", "spring"};

struct Locality {
  Place place = Place::high_street;
  WorldRegion region = WorldRegion::europe;

  auto operator<=>(const Locality&) const = default;
};

}  // namespace everstreet
