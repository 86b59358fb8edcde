// What an imported map is given besides its lanes: places, ground and bridges.
#include <gmock/gmock.h>

#include "core/error.hpp"
#include "scene/dressing/scenery/town_scenery.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "scene/roads/network/derive/map_network.hpp"
#include "tests/box_world.hpp"
#include "tests/ground_probe.hpp"
#include "tests/scene/roads/maps/drawn_network.hpp"
#include "tests/scene/roads/maps/small_network.hpp"

namespace everstreet {
namespace {

TEST(RoadPlaces, FollowFromTypeSpeedAndLanes) {
  using enum Place;
  const auto kmh = [](float limit) { return limit / 3.6f; };
  const std::vector<std::pair<RoadFacts, Place>> cases{{{"highway.motorway_link", kmh(40), 1}, motorway},
                                                       {{"highway.trunk", kmh(100), 2}, motorway},
                                                       {{"", kmh(100), 3}, motorway},
                                                       {{"", kmh(100), 1}, country_road},
                                                       {{"highway.primary", kmh(100), 2}, country_road},
                                                       {{"highway.primary", kmh(100), 1, true}, high_street},
                                                       {{"highway.primary", kmh(50), 3}, downtown},
                                                       {{"highway.residential", kmh(50), 1}, residential},
                                                       {{"", kmh(30), 1}, residential},
                                                       {{"highway.living_street", kmh(10), 1}, old_town},
                                                       {{"highway.unclassified", kmh(50), 1}, industrial},
                                                       {{"", kmh(50), 1}, high_street}};
  for (const auto& [facts, place] : cases) {
    EXPECT_EQ(place_of(facts), place) << facts.type << " at " << facts.speed_limit_mps;
  }
}

TEST(RoadPlaces, AnUntypedSlipRoadBelongsToItsMotorwayAndAGivenPlaceHoldsEverywhere) {
  const ImportedTown imported = parse_sumo(
      drawn_network({{"ab", "0,0 500,0", R"(speed="36")"}, {"bc", "505,0 700,-30"}, {"cd", "705,-30 900,-30"}}), "t");
  const auto places = [](const Town& town) {
    std::vector<Place> found;
    found.reserve(town.roads.size());
    for (const Road& road : town.roads) found.push_back(road.place);
    return found;
  };
  EXPECT_THAT(places(imported.town), testing::ElementsAre(Place::motorway, Place::motorway, Place::high_street));
  EXPECT_FALSE(imported.town.map.walkways.empty());
  const Town rural = complete_town(imported.bare, Place::country_road, WorldRegion::britain).town;
  EXPECT_THAT(places(rural), testing::Each(Place::country_road));
  EXPECT_EQ(rural.region, WorldRegion::britain);
  EXPECT_TRUE(rural.map.walkways.empty());
}

TEST(Sumo, APhaseThatWaitsForAPlayerIsShortened) {
  const ImportedTown imported = parse_sumo(with_replaced(small_network, R"("17")", R"("10000")"), "t");
  EXPECT_EQ(imported.town.map.programs.at(0).phases.at(2).duration_s, 30.0f);
  EXPECT_THAT(imported.left_out, testing::Contains(testing::HasSubstr("1 phases' durations")));
}

TEST(Sumo, ACycleOfManyMinutesIsShortenedAndKeepsItsAmber) {
  const std::string slow = with_replaced(with_replaced(small_network, R"("17")", R"("147")"), R"("20")", R"("150")");
  const SignalProgram program = parse_sumo(slow, "t").town.map.programs.at(0);
  EXPECT_FLOAT_EQ(program.phases.at(0).duration_s, 50.0f);
  EXPECT_FLOAT_EQ(program.phases.at(1).duration_s, 3.0f);
}

TEST(Sumo, CyclistsCanPassEachOtherOnAPathThatIsDrawnOneMetreWideEachWay) {
  const std::string path = R"(speed="5.56" width="1" allow="bicycle")";
  const std::string text =
      drawn_network({{"ab", "0,50 200,50"}, {"cd", "0,-0.5 200,-0.5", path}, {"dc", "200,0.5 0,0.5", path}});
  EXPECT_EQ(make_map_network(std::make_shared<RoadMap>(parse_sumo(text, "t").town.map))->patch.berths.size(), 3U);
}

TEST(Sumo, AHeightThatNoRoadHasIsRefused) {
  EXPECT_THAT([] { parse_sumo(flyover_network(1e6), "t"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("<lane id='sn_0'>: the point")));
}

struct DressedFlyover {
  DressedFlyover(double rise_m, double base_m)
      : index(std::make_shared<Town>(parse_sumo(flyover_network(rise_m, base_m), "t").town)) {}

  std::optional<GroundHit> top_at(dvec2 point_m) {
    // A piece of a bridge belongs to the cell that holds its middle.
    std::optional<GroundHit> top;
    for (const dvec2 aside_m : {dvec2(-5.0, 0.0), dvec2(5.0, 0.0)}) {
      const auto hit = top_ground(*scenery.dressed(TownCell::holding(point_m + aside_m)).bulk, point_m);
      if (hit && (!top || hit->height_m > top->height_m)) top = hit;
    }
    return top;
  }

  /// Whether any drawn triangle lies across the way from one point to another.
  bool blocks(dvec3 from_m, dvec3 to_m) {
    for (int cell = 0; cell < 4; ++cell) {
      const Chunk& chunk = *scenery.dressed({cell % 2 - 1, cell / 2 - 1}).bulk;
      for (std::size_t first = 0; first < chunk.ground.indices.size(); first += 3) {
        const auto corner_m = [&](int number) {
          return chunk.origin_m + dvec3(chunk.ground.vertices[chunk.ground.indices[first + number]].position_m);
        };
        const dmat3 edges(corner_m(1) - corner_m(0), corner_m(2) - corner_m(0), from_m - to_m);
        // Only the side that is drawn counts.
        if (glm::determinant(edges) < 1e-9) continue;
        const dvec3 shares = glm::inverse(edges) * (from_m - corner_m(0));
        if (std::min({shares.x, shares.y, shares.z}) >= 0.0 && shares.x + shares.y <= 1.0 && shares.z <= 1.0)
          return true;
      }
    }
    return false;
  }

  Catalogue catalogue = box_catalogue();
  TownIndex index;
  TownScenery scenery{index, catalogue, {{ClassId::bridge, {}}}, 5, 2};
};

TEST(Bridges, TheRoadIsDrawnAtItsHeightWithParapetsAndAWayUnderIt) {
  DressedFlyover town(7.0, 100.0);
  for (int y_m = -200; y_m <= 200; y_m += 3) {
    const GroundHit hit = town.top_at({1.7, y_m + 0.1}).value();
    ASSERT_EQ(hit.class_id, ClassId::road) << y_m;
    ASSERT_NEAR(hit.height_m, 100.0 + flyover_height_m(7.0, y_m), 0.15) << y_m;
  }
  for (const double side : {-1.0, 1.0}) {
    EXPECT_NEAR(town.top_at({12.0 * side, 1.7}).value().height_m, 100.0, 0.03);
    EXPECT_EQ(town.top_at({3.7 * side, 0.3}).value().class_id, ClassId::bridge);
    EXPECT_TRUE(town.blocks({0.1, 0.3, 107.5}, {9.0 * side, 0.3, 107.5})) << "a parapet";
    EXPECT_FALSE(town.blocks({side, -80.0, 107.5}, {side, 80.0, 107.5})) << "the way over";
    EXPECT_FALSE(town.blocks({-50.0 * side, 2.7 * side, 104.5}, {50.0 * side, 2.7 * side, 104.5})) << "the way under";
    EXPECT_TRUE(town.blocks({side, 0.3, 102.0}, {side, 0.3, 106.9})) << "the underside";
    EXPECT_TRUE(town.blocks({0.1, 0.3, 105.0}, {0.1, 18.0 * side, 105.0})) << "an abutment";
  }
}

TEST(Bridges, AnUnderpassLiesInACuttingWithThePlainBelowIt) {
  DressedFlyover town(-6.0, 0.0);
  EXPECT_NEAR(town.top_at({1.7, 0.3}).value().height_m, 0.0, 0.03);
  const Chunk plain = dress_plain(dvec3(0.0), Season::summer, town.index.town().map.relief);
  for (int y_m = 10; y_m < 200; y_m += 7) {
    EXPECT_NEAR(town.top_at({1.7, y_m}).value().height_m, flyover_height_m(-6.0, y_m), 0.1) << y_m;
    EXPECT_LT(top_ground(plain, {1.7, y_m}).value().height_m, flyover_height_m(-6.0, y_m));
  }
}

}  // namespace
}  // namespace everstreet
