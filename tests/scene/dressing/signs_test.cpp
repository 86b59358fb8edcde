// Signs and signals agree with the roads that they stand by.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/signs/signs.hpp"
#include "scene/dressing/scenery/signal_lamps.hpp"
#include "scene/dressing/scenery/street_source.hpp"
#include "scene/roads/street/junction_shape.hpp"
#include "tests/scene/roads/street/laid_out.hpp"

namespace everstreet {
namespace {

class Signage : public testing::Test {
 protected:
  struct Mounted {
    std::string style;
    int variant;
    vec3 position_m;
    vec2 facing;
    int lamps;  ///< Its place among the tile's.
  };

  static const Catalogue& catalogue() {
    static const Catalogue built = [] {
      Catalogue all(ground_styles());
      all.add_endless(signage_styles());
      return all;
    }();
    return built;
  }

  std::vector<Mounted> mounted_on(const Tile& tile, ClassId class_id, std::uint64_t seed = 3) {
    const Picker picker(stock, population, tile.design->shape.to.locality);
    const Chunk chunk = source.dress_tile(tile, picker, {.seed = seed});
    std::vector<Mounted> found;
    for (const PoseRecord& record : chunk.objects) {
      const Model& model = *chunk.models.at(record.model - first_own_model);
      if (model.class_id != class_id) continue;
      int variant = 0;
      while (picker[picker.variant(*picker.named(class_id, model.style), variant)].design != model.design) ++variant;
      found.push_back({model.style, variant, vec3(chunk.origin_m) + record.now.position_m,
                       direction_of(record.now.yaw_rad), static_cast<int>(record.signal) - 1});
    }
    return found;
  }

  /// At the world's origin.
  static Tile junction(std::string_view name, Locality locality) {
    const CrossSection across = draw_section(locality, Random(1, "section"));
    return {.design =
                std::make_shared<const TileDesign>(design_tile(junction_tile(name, across, Random(1, "junction"))))};
  }

  std::vector<Mounted> signs_at(const Tile& tile, std::string_view style) {
    std::vector<Mounted> signs = mounted_on(tile, ClassId::traffic_sign);
    std::erase_if(signs, [&](const Mounted& sign) { return sign.style != style; });
    return signs;
  }

  Stock stock{catalogue()};
  StreetSource source;
  Population population{{ClassId::traffic_sign, {.count = {3, 3}}}};
};

TEST_F(Signage, SpeedLimitsFitThePlaceInTheRegionsOwnUnit) {
  population[ClassId::traffic_sign].styles = {{"speed_limit", 1.0}};
  for (const auto& [locality, number] : {std::pair{Locality{Place::motorway, WorldRegion::europe}, 120},
                                         {{Place::residential, WorldRegion::britain}, 20},
                                         {{Place::country_road, WorldRegion::north_america}, 55},
                                         {{Place::high_street, WorldRegion::japan}, 40}}) {
    std::set<int> seen;
    for (const Tile& tile :
         laid_out(2, {.tiles_to_curve = 100, .road = {.place = locality.place, .region = locality.region}}, 6)) {
      for (const Mounted& sign : signs_at(tile, "speed_limit"))
        seen.insert(posted_speeds(locality.region).at(sign.variant));
    }
    EXPECT_EQ(seen, std::set{number});
  }
}

TEST_F(Signage, EuropeShowsFortyKindsAndEachOtherRegionTwentyFive) {
  population[ClassId::traffic_sign].count = {8, 8};
  for (std::size_t index = 0; index < region_names.size(); ++index) {
    const auto region = static_cast<WorldRegion>(index);
    std::set<std::string> kinds;
    for (const Place place : {Place::high_street, Place::country_road, Place::motorway}) {
      std::vector<Tile> tiles = laid_out(2, {.tiles_to_curve = 100, .road = {.place = place, .region = region}}, 3);
      if (place == Place::high_street) {
        for (const char* name : {"side_road", "crossroads", "large_roundabout"})
          tiles.push_back(junction(name, {place, region}));
      }
      for (std::uint64_t seed = 0; seed < 5; ++seed) {
        for (const Tile& tile : tiles) {
          for (const Mounted& sign : mounted_on(tile, ClassId::traffic_sign, seed)) kinds.insert(sign.style);
        }
      }
    }
    RecordProperty(std::string(region_names[index]), static_cast<int>(kinds.size()));
    EXPECT_GE(kinds.size(), region == WorldRegion::europe ? 40U : 25U) << region_names[index];
  }
}

TEST_F(Signage, ASignFromTheMixStandsOnlyWhereItIsTrue) {
  population[ClassId::traffic_sign].count = {8, 8};
  population[ClassId::truck].count = {1, 1};
  const auto kinds_on = [&](const Tile& tile) {
    std::set<std::string> kinds;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      for (const Mounted& sign : mounted_on(tile, ClassId::traffic_sign, seed)) kinds.insert(sign.style);
    }
    return kinds;
  };
  // It is level, has parking on both sides and lorries, and has no junction or bus lane.
  const std::set<std::string> plain = kinds_on(laid_out(2, {.tiles_to_curve = 100}, 2).back());
  EXPECT_TRUE(plain.contains("parking"));
  for (const char* style : {"no_parking", "no_stopping", "no_lorries", "signals_ahead", "junction_ahead", "no_turn",
                            "steep_hill", "bus_lane", "stop", "no_entry"}) {
    EXPECT_FALSE(plain.contains(style)) << style;
  }
  const std::set<std::string> signalled = kinds_on(junction("turn_lanes", {Place::downtown, WorldRegion::europe}));
  EXPECT_TRUE(signalled.contains("signals_ahead"));
  EXPECT_FALSE(signalled.contains("junction_ahead") || signalled.contains("crossing"));
}

TEST_F(Signage, PeopleAreShownTheGreenOfTheTrafficBesideThem) {
  for (const WorldRegion region : {WorldRegion::europe, WorldRegion::japan}) {
    const std::vector<Mounted> heads =
        mounted_on(junction("crossroads", {Place::downtown, region}), ClassId::traffic_light);
    EXPECT_EQ(std::ranges::count(heads, "walker", &Mounted::style), 8);
    for (const Mounted& head : heads) {
      // Link 0 is for the traffic along x.
      EXPECT_EQ(head.lamps, lamp_place(std::fabs(head.facing.x) > 0.9f ? 0 : 1, head.style == "walker"));
    }
  }
  EXPECT_EQ(lamps_showing(Aspect::amber, true), lamp_bit(Lamp::signal_red));
}

TEST_F(Signage, ATurnLaneHasAnArrowThatPointsAcrossTheRoad) {
  const std::vector<Mounted> heads =
      mounted_on(junction("turn_lanes", {Place::downtown, WorldRegion::north_america}), ClassId::traffic_light);
  std::multiset<int> turns;
  for (const Mounted& head : heads) {
    if (head.style == "arrow") turns.insert(head.variant - 1);
  }
  // Of the main road's two ways, one turns left into the side road. The other's inner lane can only go on.
  EXPECT_EQ(turns, (std::multiset{0, 1}));
}

TEST_F(Signage, AScenarioThatListsItsSignalsGetsNoOthers) {
  population[ClassId::traffic_light].styles = {{"backboard", 1.0}};
  const std::vector<Mounted> heads =
      mounted_on(junction("turn_lanes", {Place::downtown, WorldRegion::europe}), ClassId::traffic_light);
  ASSERT_FALSE(heads.empty());
  for (const Mounted& head : heads) EXPECT_EQ(head.style, "backboard");
}

TEST_F(Signage, NoPlacesUsualSpeedBreaksItsLimit) {
  for (std::size_t place = 0; place < place_names.size(); ++place) {
    for (const auto& [region, unit_m] : {std::pair{WorldRegion::europe, 1000.0f},
                                         {WorldRegion::britain, 1609.3f},
                                         {WorldRegion::north_america, 1609.3f},
                                         {WorldRegion::japan, 1000.0f}}) {
      const PlaceStyle& style = place_style({static_cast<Place>(place), region});
      EXPECT_LE(style.speed_mps, style.posted_limit * unit_m / 3600.0f) << place_names.at(place);
    }
  }
}

TEST_F(Signage, OnlyTheSideRoadIsToldToGiveWayAndFromItsOwnKerb) {
  for (const auto& [region, style] : {std::pair{WorldRegion::europe, "give_way"},
                                      {WorldRegion::britain, "give_way"},
                                      {WorldRegion::north_america, "stop"},
                                      {WorldRegion::japan, "stop"}}) {
    const Tile tile = junction("side_road", {Place::residential, region});
    const std::vector<Mounted> signs = signs_at(tile, style);
    ASSERT_EQ(signs.size(), 1U) << style;
    // The side road's mouth faces out of the tile, as its sign does.
    const LinePlace side = tile.design->mouths.at(2);
    EXPECT_GT(glm::dot(dvec2(signs[0].facing), side.direction), 0.9) << style;
    const double drivers_right_m = side.own_m(dvec2(signs[0].position_m)).y;
    EXPECT_NEAR(keeps_left(region) ? -drivers_right_m : drivers_right_m, 6.0, 3.5) << style;
    EXPECT_TRUE(signs_at(junction("signalled_t", {Place::high_street, region}), style).empty());
  }
}

TEST_F(Signage, EachArmOfARoundaboutShowsTheWayRoundAndTheSideOfItsIsland) {
  for (const WorldRegion region : {WorldRegion::europe, WorldRegion::britain}) {
    const Tile tile = junction("large_roundabout", {Place::industrial, region});
    for (const char* style : {"roundabout", "keep_side"}) {
      const std::vector<Mounted> signs = signs_at(tile, style);
      EXPECT_GE(std::ssize(signs), tile.design->shape.junction.arm_count()) << style;
      for (const Mounted& sign : signs) EXPECT_EQ(sign.variant, keeps_left(region) ? 0 : 1);
    }
  }
}

TEST_F(Signage, AScenarioThatAsksForNoSignsOrForOthersGetsNoneThatStatesARule) {
  const Tile tile = junction("side_road", {Place::residential, WorldRegion::europe});
  population[ClassId::traffic_sign].styles = {{"parking", 1.0}};
  EXPECT_TRUE(signs_at(tile, "give_way").empty());
  population[ClassId::traffic_sign] = {};
  EXPECT_TRUE(mounted_on(tile, ClassId::traffic_sign).empty());
}

TEST_F(Signage, ABendWarningPointsTheWayThatTheRoadThenTurns) {
  const std::vector<Tile> tiles =
      laid_out(5, {.road = {.place = Place::country_road, .region = WorldRegion::britain}}, 40);
  int warnings = 0;
  for (std::size_t index = 0; index + 1 < tiles.size(); ++index) {
    const dvec2 ahead = tiles[index].start.direction;
    for (const Mounted& sign : signs_at(tiles[index], "bend")) {
      const double leftwards = wedge(ahead, tiles[index + 1].start.direction);
      const bool is_oncoming = glm::dot(dvec2(sign.facing), ahead) > 0.0;
      EXPECT_EQ(sign.variant == 0, (leftwards > 0.0) != is_oncoming);
      ++warnings;
    }
  }
  EXPECT_GE(warnings, 2);
}

TEST_F(Signage, MastsReachOverTheRoadWithTheRegionsHeads) {
  for (const auto& [region, style] :
       {std::pair{WorldRegion::north_america, "yellow"}, {WorldRegion::japan, "horizontal"}}) {
    const Tile tile = junction("crossroads", {Place::downtown, region});
    const Survey survey = survey_parcel(TownIndex({tile.design, &tile.design->town}), Parcel::of_tile(*tile.design));
    int overhead = 0;
    for (const Mounted& head : mounted_on(tile, ClassId::traffic_light)) {
      if (head.style != "walker" && head.style != "arrow") {
        EXPECT_EQ(head.style, style);
      }
      EXPECT_EQ(region_holds(survey.carriageway, dvec2(head.position_m)), head.position_m.z > 4.5f) << style;
      overhead += head.position_m.z > 4.5f ? 1 : 0;
    }
    EXPECT_GE(overhead, 4) << style;
  }
}

}  // namespace
}  // namespace everstreet
