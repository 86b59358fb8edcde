#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "scene/dressing/scenery/street_source.hpp"
#include "tests/box_world.hpp"
#include "tests/ground_probe.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

class Dresser : public testing::Test {
 protected:
  /// Without the walls and shrubs along its sides, whose boxes hold all the rest.
  Chunk dress(const Tile& tile) {
    Chunk chunk = source.dress_tile(tile, Picker(catalogue, population), {.seed = 2});
    std::erase_if(chunk.objects, [](const PoseRecord& record) { return record.model >= first_own_model; });
    return chunk;
  }
  const Model& model_of(const PoseRecord& record) const { return catalogue.models()[record.model]; }

  StreetSource source;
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
    const NetworkPatch network = tile.lanes_in(0);
    const Chunk chunk = dress(tile);
    for (const PoseRecord& record : chunk.objects) {
      const Footprint footprint{dvec2(chunk.origin_m) + dvec2(record.now.position_m), direction_of(record.now.yaw_rad),
                                vec2(model_of(record).bounds.size() * record.scale)};
      // Sections of a fence meet at an angle on a curve.
      const bool may_touch = model_of(record).class_id == ClassId::fence && tile.kind() == TileKind::curve;
      for (const Footprint& other : placed) {
        ASSERT_TRUE(!footprint.overlaps(other) || (may_touch && other.size_m.x == footprint.size_m.x))
            << model_of(record).style << " on tile " << tile.serial;
      }
      placed.push_back(footprint);
      for (const Lane& lane : network.lanes) {
        const float width_m = lane.use == LaneUse::motor ? 3.0f : lane.use == LaneUse::foot ? 2.2f : 0.6f;
        for (int metre = 0; metre < static_cast<int>(lane.length_m); ++metre) {
          const LanePoint point = point_on(lane, network.points, static_cast<float>(metre));
          ASSERT_FALSE(footprint.overlaps({lane.origin_m + dvec2(point.offset_m), point.direction, {1.0f, width_m}}))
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

TEST_F(Dresser, CoversAnyTileWithRoadUnderLanesAndSidewalkUnderWalkwaysAtTheirHeights) {
  Random random(1, "ground points");
  for (int seed = 0; seed < 12; ++seed) {
    const RoadShape road = seed == 0 ? RoadShape{} : any_road(Random(seed, "road"));
    for (const Tile& tile : laid_out(seed, {3, 0, 0.6, 0.75, road}, 14)) {
      SCOPED_TRACE(testing::Message() << "road " << seed << ", tile " << tile.serial);
      const Chunk chunk = dress(tile);
      for (int trial = 0; trial < 200; ++trial) {
        const dvec2 own_m{random.uniform(-20, 100), random.uniform(-60, 60)};
        ASSERT_TRUE(!outline_holds(tile.design->outline_m, own_m) || top_ground(chunk, tile.start.at(own_m)));
      }
      const NetworkPatch network = tile.lanes_in(0);
      for (const Lane& lane : network.lanes) {
        for (int trial = 0; trial < 6; ++trial) {
          const LanePoint point = point_on(lane, network.points, random.uniform(0.02f, 0.98f) * lane.length_m);
          const GroundHit under = top_ground(chunk, lane.origin_m + dvec2(point.offset_m)).value();
          ASSERT_NEAR(under.height_m, point.height_m, 0.015);
          const bool is_road = under.class_id == ClassId::road || under.class_id == ClassId::road_marking;
          const bool is_paved =
              under.class_id == ClassId::sidewalk || (road.sidewalk_m < 0.7 && road.sidewalk_m && !is_road);
          ASSERT_TRUE(lane.use == LaneUse::foot ? is_paved : is_road) << int(under.class_id);
        }
      }
    }
  }
}

TEST_F(Dresser, EveryRoadHasItsParkedCarsLampsTreesAndBuildings) {
  population[ClassId::car].parked = {2, 2};
  population[ClassId::tree].count = {1, 1};
  population[ClassId::clutter].present = false;
  population[ClassId::terrain].styles = {{"urban", 1.0}};
  for (int seed = 0; seed < 20; ++seed) {
    std::map<ClassId, int> counts;
    for (const PoseRecord& record :
         dress(laid_out(seed, {1000, 0, 0, 0.75, any_road(Random(seed, "road"))}, 1)[0]).objects) {
      ++counts[model_of(record).class_id];
    }
    EXPECT_EQ(
        std::tuple(counts[ClassId::car], counts[ClassId::streetlamp], counts[ClassId::tree], counts[ClassId::building]),
        std::tuple(2, 1, 1, 4))
        << "road " << seed;
  }
}

}  // namespace
}  // namespace everstreet
