#include "scene/roads/maps/osm/osm.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "core/error.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "tests/scene/roads/maps/small_osm.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

ImportedFeatures features_in(const std::string& bytes, const std::string& network_text = placed_network) {
  const ImportedTown network = parse_sumo(network_text, "town.net.xml");
  return parse_osm(bytes, "town.osm", UtmProjection(network.georeference, "town.net.xml"), network.town.map);
}

const MappedBuilding& building_at(const MapFeatures& features, dvec2 point_m) {
  const auto found = std::ranges::find_if(
      features.buildings, [&](const MappedBuilding& one) { return region_holds(one.footprint, point_m); });
  return features.buildings.at(found - features.buildings.begin());
}

std::optional<LandUse> land_use_at(const MapFeatures& features, dvec2 point_m) {
  const auto found =
      std::ranges::find_if(features.areas, [&](const MappedArea& one) { return region_holds(one.region, point_m); });
  return found == features.areas.end() ? std::nullopt : std::optional(found->use);
}

void expect_osm_refused(const std::string& bytes, const std::string& cause,
                        const std::string& network = placed_network) {
  EXPECT_THAT([&] { features_in(bytes, network); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
}

TEST(UtmProjection, AgreesWithProjInBothHemispheresAndBeyondItsZone) {
  struct Case {
    const char* zone;
    dvec2 place_deg;
    dvec2 expected_m;
  };
  for (const auto& [zone, place_deg, expected_m] :
       {Case{"35", {24.9524, 60.1704}, {386389.6711, 6672149.8777}},
        Case{"56 +south", {151.2153, -33.8568}, {334900.5697, 6252288.7529}},
        Case{"18", {-78.2, 0.5}, {143747.1078, 55351.9216}}}) {
    const UtmProjection projection({std::string("+proj=utm +zone=") + zone, "-100.5,20"}, "net");
    const dvec2 point_m = expected_m + dvec2(-100.5, 20.0);
    EXPECT_LT(glm::distance(projection.metres_of(place_deg), point_m), 0.002) << zone;
    EXPECT_LT(glm::distance(projection.degrees_of(point_m), place_deg), 1e-7) << zone;
  }
}

TEST(Osm, ABuildingHasItsFootprintAndItsCourtyard) {
  OsmText osm;
  const std::vector<int> corners = osm.nodes({{20, 20}, {60, 20}, {60, 50}, {20, 50}});
  // Its outer ring is two ways that run against each other.
  osm.multipolygon({osm.way({corners[0], corners[1], corners[2]}), osm.box({30, 30}, {50, 40}),
                    osm.way({corners[0], corners[3], corners[2]})},
                   "building=apartments");
  osm.multipolygon({osm.way(osm.nodes({{-60, 20}, {-30, 20}, {-30, 40}})), 777}, "building=yes");
  osm.box({80, 20}, {90, 30}, "building=yes location=underground");
  osm.box({100, 20}, {110, 30}, "building=no");
  const ImportedFeatures imported = features_in(osm.text());
  ASSERT_EQ(imported.features.buildings.size(), 1U);
  const MappedBuilding& building = imported.features.buildings[0];
  EXPECT_LT(glm::distance(building.box.low_m, dvec2(20, 20)) + glm::distance(building.box.high_m, dvec2(60, 50)), 0.05);
  ASSERT_EQ(building.footprint.size(), 2U);
  EXPECT_NEAR(outline_area_m2(building.footprint[0]), 1200.0, 1.0);
  EXPECT_NEAR(outline_area_m2(building.footprint[1]), -200.0, 1.0);
  EXPECT_THAT(imported.left_out, testing::ElementsAre("1 buildings whose outlines are not closed"));
}

TEST(Osm, AHeightComesFromItsTagOrTheLevelsOrTheTypeOrTheNeighbours) {
  OsmText osm;
  const std::vector<std::string> tags{"yes height=21.5 building:levels=2",
                                      "yes height=100'",
                                      "apartments building:levels=8",
                                      "apartments building:levels=8 height=tall",
                                      "garage",
                                      "house height=-4",
                                      "yes",
                                      "yes height=1e30"};
  for (double x_m = 0.0; const std::string& tag : tags) {
    osm.box({x_m, 20}, {x_m + 18, 40}, "building=" + tag);
    x_m += 20.0;
  }
  const MapFeatures features = features_in(osm.text()).features;
  const auto height_m = [&](int index) { return building_at(features, {20.0 * index + 5.0, 30.0}).height_m; };
  EXPECT_FLOAT_EQ(height_m(0), 21.5f);
  EXPECT_FLOAT_EQ(height_m(1), 30.48f);
  EXPECT_NEAR(height_m(2), 8 * 3.2f, 1.5f);
  EXPECT_EQ(height_m(3), height_m(2));
  EXPECT_LT(height_m(4), 3.5f);
  EXPECT_NEAR(height_m(5), 6.0f, 1.0f);
  EXPECT_GT(height_m(6), 20.0f);
  EXPECT_LT(height_m(7), 1000.0f);
}

TEST(Osm, ASmallAreaLiesOverALargeOneAndTheSeaIsToTheRightOfItsCoast) {
  OsmText osm = whole_town();
  osm.box({30, 30}, {40, 40}, "natural=water");
  osm.box({20, 20}, {80, 80}, "leisure=park");
  // Only one of its corners is anywhere near.
  osm.ring({{-50, 20}, {-50, 9000}, {-9000, 9000}, {-9000, 20}}, "landuse=forest");
  osm.way(osm.nodes({{-9000, -100}, {0, -100}, {9000, -100}}), "natural=coastline");
  osm.way(osm.nodes({{100, 20}, {140, 20}}), "natural=tree_row");
  osm.node({5, 25}, "natural=tree height=14");
  osm.node({0, -3000});
  const MapFeatures features = features_in(osm.text()).features;
  EXPECT_EQ(land_use_at(features, {35, 35}), LandUse::water);
  EXPECT_EQ(land_use_at(features, {60, 60}), LandUse::park);
  EXPECT_EQ(land_use_at(features, {-200, 200}), LandUse::wood);
  EXPECT_EQ(land_use_at(features, {100, -150}), LandUse::water);
  EXPECT_EQ(land_use_at(features, {100, -50}), std::nullopt);
  ASSERT_EQ(features.trees.size(), 7U);
  EXPECT_EQ(features.trees[0].height_m, 14.0f);
  EXPECT_LT(glm::distance(features.trees[6].position_m, dvec2(140, 20)), 0.05);
}

TEST(Frontage, ParkingAndSidewalksKeepOutOfBuildings) {
  BareMap bare = parse_sumo(with_replaced(small_network, R"(allow="bus")", ""), "net").bare;
  const auto southmost_m = [&] {
    // Of the sidewalk beside the road from the west, whose kerb is at y = -6.7 without a parking strip.
    const Town town = complete_town(bare, {}, WorldRegion::europe).town;
    const MapWalkway& walkway = *std::ranges::find(town.map.walkways, "in_0", &MapWalkway::name);
    return MapBox::around({walkway.shape_m}).low_m.y - 0.5 * walkway.width_m;
  };
  ASSERT_LT(southmost_m(), -11.0);
  bare.footprints = {box_region({-210, -30}, {0, -9})};
  EXPECT_GT(southmost_m(), -9.0);

  for (Footpath& path : bare.footpaths) {
    if (path.walkway.name == "in_0") path.walkway.shape_m = {{-200, -10}, {-10, -10}};
  }
  EXPECT_GT(southmost_m(), -9.0);
  EXPECT_LT(southmost_m(), -8.5);
}

TEST(Osm, ABrokenFileIsRefusedWithItsCause) {
  OsmText osm;
  osm.box({20, 20}, {40, 40}, "building=yes");
  const std::string whole = osm.text();
  expect_osm_refused("", "town.osm: is empty");
  expect_osm_refused("<osm version='0.6'/>", "holds no nodes");
  expect_osm_refused("a shopping list", "is not an OpenStreetMap file");
  expect_osm_refused(placed_network, "is not an OpenStreetMap file");
  expect_osm_refused("\x1f\x8b\x08", "is compressed");
  expect_osm_refused(with_replaced(whole, "</way>", "</weg>"), "line 7: is not valid XML");
  expect_osm_refused(with_replaced(whole, "lat='49", "lat='99"), "has no place on Earth");
  expect_osm_refused(with_replaced(whole, "lat='49", "lat='x"), "is damaged");
  for (const std::size_t length : {whole.size() / 2, whole.size() - 8})
    expect_osm_refused(whole.substr(0, length), "ends too soon");
  const std::string pbf_start = std::string(3, '\0') + "\x0d\x0a\x09OSMHeader\x18\x08";
  expect_osm_refused(pbf_start + "abc", "ends too soon");
  expect_osm_refused(pbf_start + std::string(8, '\xff'), "is damaged");
}

TEST(Osm, AMissingOrOversizedFileIsRefusedUnread) {
  const ScratchFolder scratch;
  const UtmProjection projection({"+proj=utm +zone=1", "0,0"}, "net");
  const auto read = [&] { read_osm(scratch / "big.osm", projection, {}); };
  EXPECT_THAT(read, testing::ThrowsMessage<InputError>(testing::HasSubstr("no such file")));
  std::ofstream(scratch / "big.osm").put('<');
  std::filesystem::resize_file(scratch / "big.osm", max_osm_bytes + 1);
  EXPECT_THAT(read, testing::ThrowsMessage<InputError>(testing::HasSubstr("larger than 256 MiB")));
}

TEST(Osm, AFileThatDoesNotBelongWithTheNetworkIsRefused) {
  OsmText osm;
  osm.box({20, 20}, {40, 40}, "building=yes");
  expect_osm_refused(osm.text(), "town.net.xml: has no projection", small_network);
  expect_osm_refused(osm.text(), "is not UTM", with_replaced(placed_network, "+proj=utm", "+proj=lcc"));
  expect_osm_refused(osm.text(), "netOffset", with_replaced(placed_network, "-500000,", "east,"));
  expect_osm_refused(with_replaced(osm.text(), "lat='49", "lat='52"),
                     "it lies at 52.653° N, 9.000° E, and the network at 49.652° N");

  OsmText roads;
  roads.way(roads.nodes({{-200, 0}, {200, 0}}), "highway=primary");
  expect_osm_refused(roads.text(), "has no building, tree or land use");

  OsmText shifted = whole_town();
  for (int block = -4; block < 4; ++block) shifted.box({50.0 * block, -20}, {50.0 * block + 40, 20}, "building=yes");
  expect_osm_refused(shifted.text(), "of whose lanes would run through its buildings");
}

}  // namespace
}  // namespace everstreet
