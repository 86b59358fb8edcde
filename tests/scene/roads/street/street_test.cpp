#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "scene/dressing/dresser.hpp"
#include "scene/roads/street/tile_ring.hpp"
#include "tests/box_world.hpp"

namespace everstreet {
namespace {

std::vector<Tile> laid_out(std::uint64_t seed, const StreetShape& shape, std::size_t count) {
  StreetLayout layout(seed);
  std::vector<Tile> tiles;
  while (tiles.size() < count) {
    for (Tile& tile : layout.extend(shape)) tiles.push_back(std::move(tile));
    EXPECT_LE(layout.remembered_areas(), 200U);
  }
  return tiles;
}

TEST(StreetLayout, NeverCoversGroundTwice) {
  const std::vector<StreetShape> shapes{{}, {1, 0, 1}, {1, 0, 0}, {3, 3, 0.7}, {400, 200, 0.5}};
  for (std::size_t seed = 0; seed < shapes.size(); ++seed) {
    // Tiles' sides lie on a lattice of 4 m.
    std::vector<std::pair<int, int>> squares;
    for (const Tile& tile : laid_out(seed, shapes[seed], 4000)) {
      const ivec2 low((tile.center_m - dvec2(tile.half_size_m())) / 4.0);
      const ivec2 high((tile.center_m + dvec2(tile.half_size_m())) / 4.0);
      for (int x = low.x; x < high.x; ++x) {
        for (int y = low.y; y < high.y; ++y) squares.emplace_back(x, y);
      }
    }
    std::ranges::sort(squares);
    EXPECT_EQ(std::ranges::adjacent_find(squares), squares.end()) << "shape " << seed;
  }
}

TEST(StreetLayout, WindsAsOftenAsAsked) {
  for (const double asked : {4.0, 10.0}) {
    std::map<std::pair<TileKind, int>, double> counts;
    double route = 0;
    for (const Tile& tile : laid_out(3, {asked, 0.45, 0.5}, 8000)) {
      if (!tile.on_route) continue;
      ++route;
      ++counts[{tile.kind, tile.turn(0, 1)}];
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
      const vec2 offset_m(point_m - laid.tile.center_m);
      // Each arm is open from the far hedge to its own end.
      const float to_hedge_m = cross_section::tile_edge_m - 0.5f;
      return std::ranges::any_of(laid.tile.arms, [&](vec2 arm) {
        const float out_m = glm::dot(offset_m, arm);
        return out_m <= laid.tile.arm_m() && out_m >= -std::min(laid.tile.arm_m(), to_hedge_m) &&
               std::fabs(cross(arm, offset_m)) < to_hedge_m;
      });
    };
    if (std::ranges::none_of(ring.tiles(), holds)) return false;
  }
  return true;
}

TEST(TileRing, NoOpenEndIsInSightOfTheEgo) {
  TileRing ring(5, 0);
  for (std::int64_t ego_tile = 0; ego_tile < 150; ++ego_tile) {
    ring.follow(ego_tile, [](std::int64_t) { return StreetShape{}; });
    const Tile& here = std::ranges::find_if(ring.tiles(), [&](const LaidTile& laid) {
                         return ring.number_of(laid.tile) == ego_tile;
                       })->tile;
    const Course lane = here.course(0, 1, cross_section::lane_center_m);
    const std::vector<LaneId>& starts = ring.open_starts();
    ASSERT_GE(starts.size(), 8U) << "a lane, a cycle lane and two walkways at each end";
    for (const LaneId id : starts) {
      const LaidTile& end = ring.tile_of(id);
      const dvec2 start_m = end.tile.center_m + dvec2(end.point(end.lane(id), 0.0f).offset_m);
      for (const float share : {0.0f, 0.5f}) {
        const dvec2 eye_m = here.center_m + dvec2(lane.at(share * lane.length_m()).position_m);
        ASSERT_TRUE(!is_in_sight(ring, eye_m, start_m) || glm::distance(eye_m, start_m) > 750.0) << "tile " << ego_tile;
      }
    }
  }
}

TEST(TileRing, SideStreetsThatMeetEndToEndStayApart) {
  TileRing ring(72, 0);
  int meetings = 0;
  for (std::int64_t ego_tile = 0; ego_tile < 1000; ++ego_tile) {
    ring.follow(ego_tile, [](std::int64_t) { return StreetShape{}; });
    std::set<std::pair<double, double>> ends;
    for (const LaidTile& laid : ring.tiles()) {
      if (laid.tile.on_route) continue;
      const dvec2 end_m = laid.tile.center_m + dvec2(laid.tile.arm_m() * laid.tile.arms[1]);
      meetings += ends.emplace(end_m.x, end_m.y).second ? 0 : 1;
      for (const Lane& lane : laid.network.lanes) {
        ASSERT_TRUE(lane.exit_count == 0 || ring.tile_of(lane.first_exit).tile.route_index == laid.tile.route_index);
      }
    }
  }
  EXPECT_GT(meetings, 0) << "this street no longer has the case";
}

TEST(TileRing, FitsItsSlotsAndLinksOnlyLivingLanes) {
  for (const StreetShape shape : {StreetShape{}, StreetShape{1, 0, 1}, StreetShape{1000, 0, 0}}) {
    TileRing ring(8, 40);
    for (std::int64_t ego_tile = 0; ego_tile < 200; ++ego_tile) {
      ring.follow(ego_tile, [&](std::int64_t) { return shape; });
      ASSERT_GE(std::ranges::count_if(ring.tiles(), [](const LaidTile& laid) { return laid.tile.on_route; }), 40);
    }
    for (const LaidTile& laid : ring.tiles()) {
      for (const Lane& lane : laid.network.lanes) {
        for (int exit = 0; exit < lane.exit_count; ++exit) {
          const LaidTile& next = ring.tile_of(lane.first_exit + exit);
          EXPECT_EQ(next.lane(lane.first_exit + exit).use, lane.use);
          EXPECT_LE(glm::distance(next.tile.center_m, laid.tile.center_m), 48.0);
        }
      }
    }
  }
}

class Dresser : public testing::Test {
 protected:
  Chunk dress(const Tile& tile) const { return dress_tile(tile, Picker(catalogue, population), {.seed = 2}); }
  const Model& model_of(const PoseRecord& record) const { return catalogue.models()[record.model]; }

  Catalogue catalogue = box_catalogue();
  Population population = box_population();
};

TEST_F(Dresser, AParkThatIsAskedForKeepsItsBuildingsAndHasTreesWhereNoneStands) {
  const auto count_with = [&](const char* terrain, int buildings, ClassId counted) {
    population[ClassId::terrain].styles = {{terrain, 1.0}};
    population[ClassId::building].count = {buildings, buildings};
    std::ptrdiff_t count = 0;
    for (const Tile& tile : laid_out(4, {}, 20)) {
      count += std::ranges::count(dress(tile).objects, counted,
                                  [&](const PoseRecord& record) { return model_of(record).class_id; });
    }
    return count;
  };
  for (const int buildings : {1, 4}) {
    EXPECT_EQ(count_with("park", buildings, ClassId::building), count_with("urban", buildings, ClassId::building));
    EXPECT_GT(count_with("park", buildings, ClassId::building), 10 * buildings);
  }
  for (const int buildings : {0, 1}) {
    EXPECT_GT(count_with("park", buildings, ClassId::tree), count_with("urban", buildings, ClassId::tree) + 20);
  }
}

TEST_F(Dresser, PutsNothingInsideAnythingElseOrInAnyonesWay) {
  for (const ClassId crowded :
       {ClassId::tree, ClassId::streetlamp, ClassId::clutter, ClassId::building, ClassId::fence}) {
    population[crowded].count = {0, 12};
  }
  population[ClassId::car].parked = {0, 12};
  std::vector<Footprint> placed;
  for (const Tile& tile : laid_out(4, {}, 80)) {
    const NetworkPatch network = tile_lanes(tile, 0, 0);
    for (const PoseRecord& record : dress(tile).objects) {
      const Footprint footprint{tile.center_m + dvec2(record.now.position_m), direction_of(record.now.yaw_rad),
                                vec2(model_of(record).bounds.size() * record.scale)};
      // Sections of a fence meet at an angle on a curve.
      const bool may_touch = model_of(record).class_id == ClassId::fence && tile.kind == TileKind::curve;
      for (const Footprint& other : placed) {
        ASSERT_TRUE(!footprint.overlaps(other) || (may_touch && other.size_m.x == footprint.size_m.x))
            << model_of(record).style << " on tile " << tile.serial;
      }
      placed.push_back(footprint);
      for (const Lane& lane : network.lanes) {
        const float width_m = lane.use == LaneUse::motor ? 3.0f : lane.use == LaneUse::foot ? 2.2f : 0.6f;
        for (int metre = 0; metre < static_cast<int>(lane.length_m); ++metre) {
          const LanePoint point = point_on(lane, network.points, static_cast<float>(metre));
          ASSERT_FALSE(footprint.overlaps({tile.center_m + dvec2(point.offset_m), point.direction, {1.0f, width_m}}))
              << model_of(record).style << " on tile " << tile.serial;
        }
      }
    }
  }
  EXPECT_GT(placed.size(), 1000U);
}

TEST_F(Dresser, FollowsCountsAndStyleWeights) {
  population[ClassId::tree].count = {2, 2};
  population[ClassId::streetlamp].present = false;
  population[ClassId::clutter].present = false;
  population[ClassId::car] = {.parked = {2, 2}, .styles = {{"small", 3.0}, {"large", 1.0}}};
  population[ClassId::building].styles = {{"store", 1.0}};
  population[ClassId::terrain].styles = {{"urban", 1.0}};
  std::map<std::string, int> counts;
  const int tiles = 400;
  for (const Tile& tile : laid_out(6, {1000, 0, 0}, tiles)) {
    for (const PoseRecord& record : dress(tile).objects) ++counts[model_of(record).style];
  }
  EXPECT_EQ(counts["tree"], 2 * tiles);
  EXPECT_EQ(counts["store"], 4 * tiles);
  EXPECT_EQ(counts["house"] + counts["lamp"], 0);
  EXPECT_EQ(counts["small"] + counts["large"], 2 * tiles);
  EXPECT_NEAR(counts["small"], 1.5 * tiles, 40);
}

/// The class of the highest ground that faces up at a point.
ClassId ground_at(const Mesh& ground, vec2 point_m) {
  ClassId top = ClassId::unlabelled;
  float top_m = -1.0f;
  for (std::size_t first = 0; first < ground.indices.size(); first += 3) {
    const auto corner = [&](std::size_t index) { return ground.vertices[ground.indices[first + index % 3]]; };
    bool inside = corner(0).position_m.z > top_m;
    for (std::size_t side = 0; side < 3 && inside; ++side) {
      const vec2 from_m(corner(side).position_m);
      inside = cross(vec2(corner(side + 1).position_m) - from_m, point_m - from_m) >= 0.0f;
    }
    if (!inside) continue;
    top_m = corner(0).position_m.z;
    top = ground.materials[corner(0).material].label;
  }
  return top;
}

TEST_F(Dresser, CoversEveryTileWithRoadUnderLanesAndSidewalkUnderWalkways) {
  Random random(1, "ground points");
  for (const Tile& tile : laid_out(9, {2, 0, 0.7}, 60)) {
    const Mesh ground = dress(tile).ground;
    for (int trial = 0; trial < 200; ++trial) {
      const vec2 point_m = tile.half_size_m() * vec2{random.uniform(-1, 1), random.uniform(-1, 1)};
      ASSERT_NE(ground_at(ground, point_m), ClassId::unlabelled) << "tile " << tile.serial;
    }
    const NetworkPatch network = tile_lanes(tile, 0, 0);
    for (const Lane& lane : network.lanes) {
      for (int trial = 0; trial < 10; ++trial) {
        const ClassId under =
            ground_at(ground, point_on(lane, network.points, random.uniform() * lane.length_m).offset_m);
        const bool is_road = under == ClassId::road || under == ClassId::road_marking;
        ASSERT_TRUE(lane.use == LaneUse::foot ? under == ClassId::sidewalk : is_road) << "tile " << tile.serial;
      }
    }
  }
}

}  // namespace
}  // namespace everstreet
