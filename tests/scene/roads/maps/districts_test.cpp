#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/network/derive/map_network.hpp"
#include "scene/roads/town/paved_ground.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

/// The roads that have lanes.
std::vector<const Road*> streets_of(const Town& town) {
  std::vector<const Road*> streets;
  for (const Road& road : town.roads) {
    if (road.carriageways[0] >= 0) streets.push_back(&road);
  }
  return streets;
}

int lanes_each_way(const Road& road) {
  return static_cast<int>(std::ranges::count_if(
      road.profile->strips, [](const Strip& strip) { return strip.kind == StripKind::lane && strip.way > 0; }));
}

/// How many carriageways can be reached from the first, driving forwards or backwards.
std::size_t reachable_roads(const RoadMap& map, bool backwards) {
  std::set<int> reached{0};
  for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
    for (const MapMovement& movement : map.movements) {
      std::array roads{map.lanes[movement.from_lane].road, map.lanes[movement.to_lane].road};
      if (backwards) std::ranges::reverse(roads);
      if (reached.contains(roads[0])) reached.insert(roads[1]);
    }
  }
  return reached.size();
}

TEST(Districts, LieRoundDowntownWithinARingRoad) {
  std::size_t roundabouts = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    const Town town = make_city({}, seed);
    std::map<Place, std::vector<dvec2>> middles_m;
    dvec2 far_corner_m(0.0);
    for (const Road* road : streets_of(town)) {
      middles_m[road->place].push_back(0.5 * (road->center_m[0] + road->center_m[1]));
      far_corner_m = glm::max(far_corner_m, road->center_m[1]);
    }
    ASSERT_EQ(middles_m.size(), 5U);
    const auto mean_from_middle_m = [&](Place place) {
      double sum_m = 0.0;
      for (const dvec2 point_m : middles_m.at(place)) sum_m += glm::distance(point_m, 0.5 * far_corner_m);
      return sum_m / static_cast<double>(middles_m.at(place).size());
    };
    for (const Place place : {Place::old_town, Place::high_street, Place::residential, Place::industrial}) {
      EXPECT_GT(mean_from_middle_m(place), 1.5 * mean_from_middle_m(Place::downtown));
    }
    for (const Road* road : streets_of(town)) {
      const dvec2 middle_m = 0.5 * (road->center_m[0] + road->center_m[1]);
      const dvec2 to_edge_m = glm::min(middle_m, far_corner_m - middle_m);
      if (road->place == Place::downtown) {
        EXPECT_LT(std::fabs(town.map.relief.plane_at(middle_m).slope.x), 0.001f);
      }
      if (std::min(to_edge_m.x, to_edge_m.y) > 10.0) continue;
      EXPECT_EQ(lanes_each_way(*road), 2);
      EXPECT_EQ(std::ranges::count(road->profile->strips, StripKind::median, &Strip::kind), 1);
    }
    EXPECT_FALSE(town.map.relief.is_zero());
    roundabouts += town.islands.size();
  }
  EXPECT_GE(roundabouts, 12U);
}

TEST(Districts, OfAnyRegionOrOfOnePlaceLeadEverywhereAndLoseNoTurnOrSidewalk) {
  for (std::size_t index = 0; index < 12; ++index) {
    SCOPED_TRACE(index);
    CitySettings settings{.blocks = {5, 4}, .block_m = {index % 3 == 0 ? 75 : 90, 130}};
    settings.road.region = static_cast<WorldRegion>(index % region_names.size());
    if (index < place_names.size()) settings.road.place = static_cast<Place>(index);
    const Town town = make_city(settings, index);
    for (const Road& road : town.roads) ASSERT_EQ(road.place, settings.road.place.value_or(road.place));
    EXPECT_EQ(reachable_roads(town.map, false), town.map.carriageways.size());
    EXPECT_EQ(reachable_roads(town.map, true), town.map.carriageways.size());
    const MapLosses losses = make_map_network(std::make_shared<RoadMap>(town.map))->losses;
    EXPECT_EQ(losses.movements, 0);
    EXPECT_EQ(losses.walkways, 0);
    for (const MapMovement& movement : town.map.movements) {
      Region body;
      if (!movement.shape_m.empty()) add_stroke(body, movement.shape_m, 1.2);
      ASSERT_TRUE(region_within(body, town.islands).empty());
    }
  }
}

TEST(Districts, TakeAnyStreetKeysAndLoseNoTurn) {
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    CitySettings settings{.blocks = {4, 4}, .signal_share = 0.0f, .road = any_road(Random(seed, "road"))};
    settings.road.lanes = 1 + seed % 2;
    const auto least_m = static_cast<int>(least_block_m(city_section.shaped_by(settings.road), 1.0f)) + 1;
    settings.block_m = ivec2(std::max(70, least_m)) + ivec2(0, 60);
    const Town town = make_city(settings, seed);
    EXPECT_EQ(reachable_roads(town.map, false), town.map.carriageways.size());
    EXPECT_EQ(make_map_network(std::make_shared<RoadMap>(town.map))->losses.movements, 0);
  }
}

TEST(Districts, KeepToTheLanesAndTheKeysThatAreGiven) {
  const Town town = make_city({.lanes = {2, 2}, .road = {.lane_width_m = 3.1, .slope_percent = 0}}, 1);
  for (const Road* road : streets_of(town)) {
    EXPECT_EQ(lanes_each_way(*road), 2);
    const Carriageway& along = town.map.carriageways[road->carriageways[0]];
    EXPECT_NEAR(town.map.lanes[along.first_lane + along.lane_count - 1].width_m, 3.1f, 1e-4f);
  }
  EXPECT_TRUE(town.map.relief.is_zero());
}

TEST(ABritishCity, KeepsLeftNamesItsRoadsByTheirHeadingAndHasLevelJunctions) {
  const Town town = make_city({.road = {.slope_percent = 10, .region = WorldRegion::britain}}, 2);
  int sloping = 0;
  for (const Road* road : streets_of(town)) {
    const Carriageway& along = town.map.carriageways[road->carriageways[0]];
    const LinePlace start = line_start(town.map.lanes[along.first_lane].shape_m);
    const std::map<char, dvec2> headings{{'e', {1, 0}}, {'n', {0, 1}}, {'w', {-1, 0}}, {'s', {0, -1}}};
    EXPECT_GT(glm::dot(start.direction, headings.at(along.name.back())), 0.9);
    if (road->carriageways[1] >= 0) {
      EXPECT_GT(line_start(road->center_m).own_m(start.position_m).y, 1.0);
    }
    const GroundPlane middle = town.map.relief.plane_at(0.5 * (road->center_m[0] + road->center_m[1]));
    const int across = along.name.back() == 'e' || along.name.back() == 'w' ? 1 : 0;
    EXPECT_LT(std::fabs(middle.slope[across]), 0.001f);
    sloping += std::fabs(middle.slope[1 - across]) > 0.02f && across == 0 ? 1 : 0;
  }
  EXPECT_GT(sloping, 30);
}

}  // namespace
}  // namespace everstreet
