// Signs and signals agree with the roads that they stand by.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/speed_signs.hpp"
#include "scene/art/ground/ground_styles.hpp"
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
  };

  static const Catalogue& catalogue() {
    static const Catalogue built = [] {
      std::vector<Style> styles = ground_styles();
      for (const Style& style : furniture_styles()) styles.push_back(style);
      return Catalogue(styles);
    }();
    return built;
  }

  std::vector<Mounted> mounted_on(const Tile& tile, ClassId class_id) {
    const Picker picker(catalogue(), population, tile.design->shape.to.locality);
    const Chunk chunk = source.dress_tile(tile, picker, {.seed = 3});
    std::vector<Mounted> found;
    for (const PoseRecord& record : chunk.objects) {
      if (record.model >= catalogue().models().size() || picker[record.model].class_id != class_id) continue;
      const std::string& style = picker[record.model].style;
      found.push_back({style, static_cast<int>(record.model - picker.named(class_id, style)->first_model),
                       vec3(chunk.origin_m) + record.now.position_m, direction_of(record.now.yaw_rad)});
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

  StreetSource source;
  Population population{{ClassId::traffic_sign, {.count = {3, 3}}}};
};

TEST_F(Signage, SpeedLimitsFitThePlaceInTheRegionsOwnUnitAndForm) {
  struct Case {
    Locality locality;
    std::string style;
    int number;
  };
  for (const auto& [locality, style, number] :
       {Case{{Place::motorway, WorldRegion::europe}, "speed_limit", 120},
        {{Place::residential, WorldRegion::britain}, "speed_limit", 20},
        {{Place::country_road, WorldRegion::north_america}, "speed_limit_worded", 55},
        {{Place::high_street, WorldRegion::japan}, "speed_limit_japan", 40}}) {
    std::set<std::pair<std::string, int>> seen;
    for (const Tile& tile :
         laid_out(2, {.tiles_to_curve = 100, .road = {.place = locality.place, .region = locality.region}}, 6)) {
      for (const Mounted& sign : mounted_on(tile, ClassId::traffic_sign)) {
        if (!sign.style.starts_with("speed_limit")) continue;
        seen.emplace(sign.style,
                     sign.style.ends_with("worded") ? worded_speeds.at(sign.variant) : roundel_speeds.at(sign.variant));
      }
    }
    EXPECT_EQ(seen, (std::set{std::pair(style, number)}));
  }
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
                                      {WorldRegion::japan, "stop_japan"}}) {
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
      EXPECT_EQ(head.style, style);
      EXPECT_EQ(region_holds(survey.carriageway, dvec2(head.position_m)), head.position_m.z > 4.5f) << style;
      overhead += head.position_m.z > 4.5f ? 1 : 0;
    }
    EXPECT_GE(overhead, 4) << style;
  }
}

}  // namespace
}  // namespace everstreet
