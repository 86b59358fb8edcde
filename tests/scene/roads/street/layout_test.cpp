#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "scene/roads/geometry/region.hpp"
#include "scene/roads/street/tile_ring.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

Polyline outline_in_world(const Tile& tile) {
  Polyline outline_m;
  for (const dvec2 corner_m : tile.design->outline_m) outline_m.push_back(tile.start.at(corner_m));
  return outline_m;
}

void expect_ground_covered_once(const std::vector<Tile>& tiles) {
  for (auto one = tiles.begin(); one != tiles.end(); ++one) {
    for (auto other = tiles.begin(); other != one; ++other) {
      if (glm::distance(one->start.position_m, other->start.position_m) >
          one->design->length_m + other->design->length_m + 150)
        continue;
      for (const Polyline& both : region_within({outline_in_world(*one)}, {outline_in_world(*other)})) {
        ASSERT_LT(outline_area_m2(both), 0.5) << "tiles " << other->serial << " and " << one->serial;
      }
    }
  }
}

TEST(StreetLayout, NeverCoversGroundTwice) {
  const std::vector<StreetShape> shapes{{}, {1, 0, 1}, {1, 0, 0}, {3, 3, 0.7}, {400, 200, 0.5}};
  for (std::size_t seed = 0; seed < shapes.size(); ++seed)
    expect_ground_covered_once(laid_out(seed, shapes[seed], 2000));
}

TEST(StreetLayout, AnyRoadCanFollowAnyOtherAndEveryLaneGoesOn) {
  TileDesigns designs;
  const RoadShape widest{.lanes = 6, .lane_width_m = 6, .median_m = 12, .sidewalk_m = 12};
  for (int seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    TileRing ring(seed, 0, designs, widest);
    const auto shape_at = [&](std::int64_t tile) {
      return StreetShape{2, 0, 0.4, 0.75, any_road(Random(seed, "road", std::max<std::int64_t>(tile, 0) / 8))};
    };
    std::map<std::int64_t, Tile> tiles;
    for (std::int64_t ego_tile = 0; ego_tile < 60; ++ego_tile) {
      ring.follow(ego_tile, shape_at);
      for (const LaidTile& laid : ring.tiles()) tiles.emplace(laid.tile.serial, laid.tile);
      const LaidTile& here = *std::ranges::find_if(
          ring.tiles(), [&](const LaidTile& laid) { return ring.number_of(laid.tile) == ego_tile; });
      EXPECT_TRUE(std::ranges::any_of(here.network.lanes, &Lane::on_route));
      for (const Lane& lane : here.network.lanes) {
        ASSERT_NE(lane.exit_count > 0, lane.ends_blind) << "tile " << ego_tile;
        ASSERT_TRUE(!lane.ends_blind || here.tile.design->shape.from.one_way != here.tile.design->shape.to.one_way);
        if (lane.ends_blind) continue;
        const LaidTile& next = ring.tile_of(lane.first_exit);
        EXPECT_NEAR(next.point(next.lane(lane.first_exit), 0.0f).height_m, here.point(lane, lane.length_m).height_m,
                    0.005);
      }
    }
    std::vector<Tile> all;
    all.reserve(tiles.size());
    for (const auto& entry : tiles) all.push_back(entry.second);
    expect_ground_covered_once(all);
  }
}

TEST(StreetLayout, ClimbsAsSteeplyAsAskedAndStaysNearThePlain) {
  for (const double percent : {2.0, 8.0, 20.0}) {
    for (const double tiles_to_curve : {4.0, 1000.0}) {
      dvec2 grades(0.0);
      for (const Tile& tile : laid_out(1, {tiles_to_curve, 0.45, 0.5, 0.75, {.slope_percent = percent}}, 1000)) {
        for (int along_m = 0; along_m < tile.design->length_m; ++along_m) {
          const GroundPlane ground = tile.ground_at(tile.route_place(along_m).position_m);
          ASSERT_TRUE(ground.height_m > -1e-4f && ground.height_m < 20.0f) << ground.height_m;
          const double grade = ground.slope_facing(tile.start.direction).x;
          grades = {std::min(grades.x, grade), std::max(grades.y, grade)};
        }
      }
      EXPECT_NEAR(grades.x, -percent / 100, 1e-5);
      EXPECT_NEAR(grades.y, percent / 100, 1e-5);
    }
  }
}

TEST(StreetLayout, ABendsInnerKerbHasTheRadiusAskedFor) {
  for (const double radius_m : {8.0, 17.0, 120.0}) {
    const std::vector<Tile> tiles = laid_out(2, {2, 0, 0, 0.75, {.lanes = 2, .bend_radius_m = radius_m}}, 8);
    const TileDesign& curve = *std::ranges::find(tiles, TileKind::curve, &Tile::kind)->design;
    std::vector<dvec2> kerb_m;
    const double middle_m = curve.shape.ends_bend ? 0.5 * curve.length_m : curve.length_m - 8.0;
    for (const double ahead_m : {-6.0, 0.0, 6.0}) {
      const RoutePlace place = curve.route_place(middle_m + ahead_m);
      kerb_m.push_back(LinePlace{place.position_m, place.direction}.at(
          0, curve.shape.turn > 0 ? place.left_kerb_m : -place.right_kerb_m));
    }
    const double sides_m3 =
        glm::distance(kerb_m[0], kerb_m[1]) * glm::distance(kerb_m[1], kerb_m[2]) * glm::distance(kerb_m[0], kerb_m[2]);
    EXPECT_NEAR(sides_m3 / std::fabs(2 * wedge(kerb_m[1] - kerb_m[0], kerb_m[2] - kerb_m[0])), radius_m,
                0.1 * radius_m);
  }
}

TEST(StreetLayout, WindsAsOftenAsAsked) {
  for (const double asked : {4.0, 10.0}) {
    std::map<std::pair<TileKind, int>, double> counts;
    double route = 0;
    for (const Tile& tile : laid_out(3, {asked, 0.45, 0.5}, 8000)) {
      if (!tile.on_route) continue;
      ++route;
      ++counts[{tile.kind(), tile.design->shape.turn}];
    }
    const double features = route - counts[{TileKind::straight, 0}];
    const double curves = counts[{TileKind::curve, 1}] + counts[{TileKind::curve, -1}];
    EXPECT_EQ(counts.size(), 6U) << "straights, two curves and three ways through a crossing";
    EXPECT_NEAR(route / features, asked, 0.1 * asked);
    EXPECT_NEAR(curves / features, 0.5, 0.06);
  }
}

/// Whether the straight line between two points stays inside the hedges.
bool is_in_sight(const TileRing& ring, dvec2 from_m, dvec2 to_m) {
  const int steps = static_cast<int>(2.0 * glm::distance(from_m, to_m));
  for (int step = 0; step < steps; ++step) {
    const dvec2 point_m = glm::mix(from_m, to_m, static_cast<double>(step) / steps);
    const auto holds = [&](const LaidTile& laid) {
      // Stepping a little aside keeps a point that is between two tiles from being in neither.
      return std::ranges::any_of(std::array{-0.01, 0.01}, [&](double aside_m) {
        return outline_holds(laid.tile.design->outline_m, laid.tile.start.own_m(point_m + aside_m));
      });
    };
    if (std::ranges::none_of(ring.tiles(), holds)) return false;
  }
  return true;
}

TEST(TileRing, NoOpenEndIsInSightOfTheEgo) {
  TileDesigns designs;
  TileRing ring(5, 0, designs);
  for (std::int64_t ego_tile = 0; ego_tile < 150; ++ego_tile) {
    ring.follow(ego_tile, [](std::int64_t) { return StreetShape{}; });
    const Tile& here = std::ranges::find_if(ring.tiles(), [&](const LaidTile& laid) {
                         return ring.number_of(laid.tile) == ego_tile;
                       })->tile;
    const std::vector<LaneId>& starts = ring.open_starts();
    ASSERT_GE(starts.size(), 8U) << "a lane, a cycle lane and two walkways at each end";
    for (const LaneId id : starts) {
      const LaidTile& end = ring.tile_of(id);
      const dvec2 start_m = end.lane(id).origin_m + dvec2(end.point(end.lane(id), 0.0f).offset_m);
      for (const float share : {0.0f, 0.5f}) {
        const dvec2 eye_m = here.route_place(share * here.design->length_m).position_m;
        ASSERT_TRUE(!is_in_sight(ring, eye_m, start_m) || glm::distance(eye_m, start_m) > 750.0) << "tile " << ego_tile;
      }
    }
  }
}

TEST(TileRing, NoSideStreetEndsInSightInAnyTown) {
  for (const Place place : {Place::old_town, Place::downtown, Place::residential, Place::industrial}) {
    TileDesigns designs;
    const StreetShape shape{3, 0, 1, 0.75, {.place = place}};
    TileRing ring(1, 0, designs, shape.road);
    ring.follow(0, [&](std::int64_t) { return shape; });
    int ends = 0;
    for (const LaneId id : ring.open_starts()) {
      const LaidTile& end = ring.tile_of(id);
      if (end.tile.on_route) continue;
      ++ends;
      const Tile& junction = std::ranges::find(ring.tiles(), end.tile.route_index, [](const LaidTile& laid) {
                               return laid.tile.route_index;
                             })->tile;
      const dvec2 start_m = end.lane(id).origin_m + dvec2(end.point(end.lane(id), 0.0f).offset_m);
      for (int metre = -40; metre < junction.design->length_m + 40; metre += 8) {
        ASSERT_FALSE(is_in_sight(ring, junction.route_place(metre).position_m, start_m)) << int(place);
      }
    }
    EXPECT_GT(ends, 8);
  }
}

TEST(TileRing, ASideStreetLeadsOnlyToWhatRetiresWithIt) {
  TileDesigns designs;
  TileRing ring(72, 0, designs);
  int links = 0;
  for (std::int64_t ego_tile = 0; ego_tile < 1000; ++ego_tile) {
    ring.follow(ego_tile, [](std::int64_t) { return StreetShape{}; });
    for (const LaidTile& laid : ring.tiles()) {
      for (const Lane& lane : laid.network.lanes) {
        if (laid.tile.on_route || lane.exit_count == 0) continue;
        ++links;
        ASSERT_EQ(ring.tile_of(lane.first_exit).tile.route_index, laid.tile.route_index);
      }
    }
  }
  EXPECT_GT(links, 1000);
}

TEST(TileRing, FitsItsSlotsAndLinksOnlyLivingLanes) {
  for (const StreetShape& shape : {StreetShape{}, StreetShape{1, 0, 1}, StreetShape{1000, 0, 0}}) {
    TileDesigns designs;
    TileRing ring(8, 40, designs);
    for (std::int64_t ego_tile = 0; ego_tile < 200; ++ego_tile) {
      ring.follow(ego_tile, [&](std::int64_t) { return shape; });
      ASSERT_GE(std::ranges::count_if(ring.tiles(), [](const LaidTile& laid) { return laid.tile.on_route; }), 40);
    }
    for (const LaidTile& laid : ring.tiles()) {
      for (const Lane& lane : laid.network.lanes) {
        for (int exit = 0; exit < lane.exit_count; ++exit) {
          const LaidTile& next = ring.tile_of(lane.first_exit + exit);
          EXPECT_EQ(next.lane(lane.first_exit + exit).use, lane.use);
          const Lane& onward = next.lane(lane.first_exit + exit);
          EXPECT_LT(glm::distance(lane.origin_m + dvec2(laid.point(lane, lane.length_m).offset_m),
                                  onward.origin_m + dvec2(next.point(onward, 0.0f).offset_m)),
                    0.2);
        }
      }
    }
  }
}

}  // namespace
}  // namespace everstreet
