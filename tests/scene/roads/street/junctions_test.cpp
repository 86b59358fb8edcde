#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "scene/roads/geometry/region.hpp"
#include "scene/roads/street/side_street.hpp"
#include "scene/roads/town/paved_ground.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

Locality any_locality(Random& random) {
  return {static_cast<Place>(random.integer(0, place_names.size() - 1)),
          static_cast<WorldRegion>(random.integer(0, region_names.size() - 1))};
}

/// Each name in turn, on the streets of any place and then on any that the keys allow.
template <class Check>
void for_any_junction(int rounds, Check check) {
  for (int round = 0; round < rounds; ++round) {
    for (const std::string_view name : junction_names()) {
      Random random(name_key(name), "junction", round);
      Locality locality = any_locality(random);
      if (name == "ramp") locality.place = Place::motorway;
      RoadShape road = round % 2 == 0 ? RoadShape{} : any_road(Random(random.key(), "road"));
      if (!place_style(locality).road.has_walkers) road.sidewalk_m.reset();
      road.has_cyclists = random.chance(0.2f);
      const CrossSection across = draw_section(locality, Random(random.key(), "section")).shaped_by(road);
      SCOPED_TRACE(testing::Message() << name << ", round " << round);
      check(junction_tile(name, across, random));
    }
  }
}

dvec2 point_along(const NetworkPatch& patch, const Lane& lane, float along_m) {
  return lane.origin_m + dvec2(point_on(lane, patch.points, along_m).offset_m);
}

/// The lanes that the ego takes, from its own at the first mouth.
std::vector<const Lane*> lanes_of_route(const TileDesign& design) {
  const std::vector<Lane>& lanes = design.lanes.lanes;
  const auto first = std::ranges::min_element(lanes, {}, [&](const Lane& lane) {
    return glm::distance(point_along(design.lanes, lane, 0.0f), design.route_place(0.0).position_m);
  });
  std::vector<const Lane*> route{&*first};
  while (route.back()->exit_count > 0) {
    const auto exits = std::span(lanes).subspan(route.back()->first_exit, route.back()->exit_count);
    const auto taken = exits.size() == 1 ? exits.begin() : std::ranges::find_if(exits, &Lane::on_route);
    if (taken == exits.end()) break;
    route.push_back(&*taken);
  }
  return route;
}

TEST(AnyJunction, FitsItsSlotAndLeadsTheEgoAlongItsRouteAndEveryoneOut) {
  for_any_junction(6, [](const TileShape& shape) {
    const Tile tile{.design = std::make_shared<TileDesign>(design_tile(shape))};
    const TileDesign& design = *tile.design;
    const NetworkPatch patch = tile.lanes_in(0);
    ASSERT_EQ(std::ssize(design.mouths), shape.junction.arm_count());
    EXPECT_EQ(design.signals.empty(), shape.junction.form != JunctionForm::signals);
    EXPECT_LE(std::ssize(design.signals), signals_per_tile);
    for (const Lane& lane : patch.lanes) {
      EXPECT_TRUE(!lane.ends_blind || lane.first_side >= 0) << "a lane with no way on";
      EXPECT_TRUE(lane.use != LaneUse::foot || shape.from.has_walkers);
    }

    const std::vector<const Lane*> route = lanes_of_route(design);
    EXPECT_LT(glm::distance(point_along(design.lanes, *route.back(), route.back()->length_m),
                            design.route_place(design.length_m).position_m),
              0.05);
    Polyline driven_m;
    for (const Lane* lane : route) {
      for (int metre = 0; metre < lane->length_m + 1; ++metre)
        extend_line(driven_m, point_along(design.lanes, *lane, static_cast<float>(metre)));
    }
    for (int metre = 0; metre < design.length_m; metre += 2) {
      ASSERT_LT(nearest_on(driven_m, design.route_place(metre).position_m).distance_m, 0.6) << "at " << metre;
    }
  });
}

TEST(AnyJunction, KeepsItsTrafficOnTheAsphaltAndOffItsIslands) {
  for_any_junction(4, [](const TileShape& shape) {
    const TileRoads tile = make_tile_roads(shape, 0);
    Region asphalt = tile.town.aprons;
    Region islands = tile.town.islands;
    for (const Road& road : tile.town.roads) {
      add_paved_road(asphalt, tile.town, road);
      for (int strip = 0; strip < road.profile->strip_count(); ++strip) {
        if (road.profile->strips[strip].kind == StripKind::median) add_band(islands, road, strip, strip + 1);
      }
    }
    EXPECT_EQ(tile.town.islands.size(), shape.junction.is_roundabout() ? 1U : 0U);
    EXPECT_EQ(islands.size() > tile.town.islands.size(), shape.junction.has_islands || shape.from.median_m > 0.0f);
    const Region free = region_without(asphalt, islands);
    for (const MapMovement& movement : tile.town.map.movements) {
      if (movement.shape_m.empty()) continue;
      Region body;
      add_stroke(body, movement.shape_m,
                 tile.town.map.lanes[movement.from_lane].permits == permit::bicycle ? 0.4 : 1.1);
      for (const Polyline& off : region_without(body, free)) ASSERT_LT(outline_area_m2(off), 0.05);
    }
  });
}

TEST(AnyJunction, HasSideStreetsThatMeetEveryLaneAndCoverNoGroundTwice) {
  TileDesigns designs;
  for_any_junction(2, [&](const TileShape& shape) {
    const Tile junction{.design = std::make_shared<TileDesign>(design_tile(shape))};
    std::vector<Tile> tiles = side_streets(junction, shape.junction.has_four_arms ? 1 : shape.side_turn | 1, designs);
    tiles.push_back(junction);
    Region land;
    double area_m2 = 0.0;
    std::vector<dvec2> starts_m;
    for (const Tile& tile : tiles) {
      Polyline& outline_m = land.emplace_back();
      for (const dvec2 corner_m : tile.design->outline_m) outline_m.push_back(tile.start.at(corner_m));
      area_m2 += outline_area_m2(outline_m);
      const NetworkPatch patch = tile.lanes_in(0);
      for (const Lane& lane : patch.lanes) starts_m.push_back(point_along(patch, lane, 0.0f));
    }
    for (const Polyline& outline_m : region_sum(land)) area_m2 -= outline_area_m2(outline_m);
    EXPECT_LT(area_m2, 2.0);
    for (const Lane& lane : junction.design->lanes.lanes) {
      const dvec2 end_m = point_along(junction.design->lanes, lane, lane.length_m);
      const auto is_at = [&](int arm) { return std::fabs(junction.mouth(arm).own_m(end_m).x) < 0.1; };
      if (lane.exit_count > 0 || lane.ends_blind || is_at(0) || is_at(1)) continue;
      EXPECT_TRUE(std::ranges::any_of(starts_m, [&](dvec2 start_m) { return glm::distance(start_m, end_m) < 0.05; }));
    }
  });
}

TEST(ASideRoad, GivesWayToTheRoadThatRunsThrough) {
  const TileShape shape{.kind = TileKind::crossing, .side_turn = 1, .junction = {JunctionForm::give_way}};
  const TileDesign design = design_tile(shape);
  int seen = 0;
  for (const Lane& lane : design.lanes.lanes) {
    if (!lane.gated || lane.use != LaneUse::motor) continue;
    const bool is_from_side = std::fabs(design.lanes.points[lane.first_point].direction.y) > 0.9f;
    EXPECT_EQ(lane.gives_way, is_from_side || lane.turn > 0);
    ++seen;
  }
  EXPECT_EQ(seen, 6);
}

TEST(ARoundabout, GoesClockwiseOnlyWhereTrafficKeepsLeft) {
  for (const WorldRegion region : {WorldRegion::europe, WorldRegion::britain}) {
    const CrossSection across = draw_section({Place::residential, region}, Random(1, "section"));
    const TileDesign design = design_tile({.kind = TileKind::crossing,
                                           .from = across,
                                           .side_turn = 1,
                                           .junction = {.form = JunctionForm::small_roundabout}});
    EXPECT_GT((region == WorldRegion::britain ? 1 : -1) * design.route_place(0.5 * design.length_m).position_m.y, 6.0);
  }
}

TEST(Places, WeighOnlyJunctionsThatExistAndAllAreUsed) {
  std::set<std::string_view> weighed;
  for (std::size_t place = 0; place < place_names.size(); ++place) {
    for (std::size_t region = 0; region < region_names.size(); ++region) {
      const RoadStyle& road = place_style({static_cast<Place>(place), static_cast<WorldRegion>(region)}).road;
      for (const auto& entry : road.junctions) weighed.insert(entry.first);
    }
  }
  const std::vector<std::string_view> names = junction_names();
  EXPECT_EQ(weighed, std::set(names.begin(), names.end()));
}

}  // namespace
}  // namespace everstreet
