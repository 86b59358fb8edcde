#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "scene/dressing/scenery/signal_lamps.hpp"
#include "scene/dressing/scenery/town_scenery.hpp"
#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "scene/roads/town/paved_ground.hpp"
#include "tests/box_world.hpp"
#include "tests/scene/roads/maps/small_network.hpp"

namespace everstreet {
namespace {

Catalogue town_catalogue() {
  Catalogue catalogue = box_catalogue();
  for (const char* style : {"signal_post", "signal_mast"}) {
    Model pole = box_model({0.2f, 0.2f, 3.0f});
    pole.mounts_m = {{0.1f, 0.0f, 2.9f}};
    catalogue.add(ClassId::pole, style, 1.0f, {pole});
  }
  catalogue.add(ClassId::traffic_light, "head", 1.0f, {box_model({0.3f, 0.3f, 1.0f})});
  return catalogue;
}

struct DressedTown {
  explicit DressedTown(Town made) : index(std::make_shared<Town>(std::move(made))) {}

  [[nodiscard]] TownScenery scenery() const { return {index, catalogue, population, 5, 2}; }

  Catalogue catalogue = town_catalogue();
  Population population = box_population();
  TownIndex index;
};

struct Standing {
  Footprint ground;
  ClassId class_id;
  std::uint64_t id;
};

std::vector<Standing> standing_round(const DressedTown& town, dvec2 middle_m, int cells) {
  TownScenery scenery = town.scenery();
  const TownCell middle = TownCell::holding(middle_m);
  std::vector<Standing> things;
  for (int column = middle.column - cells; column <= middle.column + cells; ++column) {
    for (int row = middle.row - cells; row <= middle.row + cells; ++row) {
      const DressedCell& dressed = scenery.dressed({column, row});
      for (const auto& chunk : {dressed.bulk, dressed.detail}) {
        for (const PoseRecord& record : chunk ? chunk->objects : std::vector<PoseRecord>{}) {
          const Model& model = town.catalogue.models()[record.model];
          things.push_back({{dvec2(chunk->origin_m) + dvec2(record.now.position_m), direction_of(record.now.yaw_rad),
                             model.bounds.size() * record.scale},
                            model.class_id,
                            joined_id(record.id)});
        }
      }
    }
  }
  return things;
}

/// Returns how many there are of each class.
std::map<ClassId, int> expect_room_for_all(const DressedTown& town, dvec2 middle_m, int cells) {
  std::vector<Standing> things = standing_round(town, middle_m, cells);
  RoadMap walks;
  for (const MapWalkway& walkway : town.index.town().map.walkways)
    walks.lanes.push_back({.shape_m = walkway.shape_m, .width_m = walkway.width_m});
  const RoadClearance from_roads(town.index.town().map);
  const RoadClearance from_walkways(walks);
  std::ranges::sort(things, {}, [](const Standing& thing) { return thing.ground.center_m.x; });
  std::map<ClassId, int> counts;
  std::set<std::uint64_t> ids;
  for (auto one = things.begin(); one != things.end(); ++one) {
    SCOPED_TRACE(testing::Message() << "class " << int(one->class_id) << " at " << one->ground.center_m.x << ", "
                                    << one->ground.center_m.y);
    ++counts[one->class_id];
    EXPECT_TRUE(ids.insert(one->id).second);
    const auto [a, b, c, d] = one->ground.corners();
    EXPECT_GT(from_roads.of({a, b, c, d, a, c}), 0.2);
    EXPECT_GT(from_walkways.of({a, b, c, d, a, c}), -0.01);
    for (auto other = one + 1; other != things.end() && other->ground.center_m.x < one->ground.center_m.x + 20.0;
         ++other) {
      EXPECT_FALSE(one->ground.overlaps(other->ground)) << "class " << int(other->class_id);
    }
  }
  return counts;
}

TEST(TownScenery, AParkThatIsAskedForKeepsItsBuildings) {
  DressedTown town(parse_sumo(small_network, "t").town);
  const auto buildings_in = [&](const char* terrain) {
    town.population[ClassId::terrain].styles = {{terrain, 1.0}};
    town.population[ClassId::building].count = {2, 2};
    return expect_room_for_all(town, {}, 1)[ClassId::building];
  };
  EXPECT_GT(buildings_in("urban"), 5);
  EXPECT_EQ(buildings_in("park"), buildings_in("urban"));
}

View street_view(dvec2 position_m, vec2 heading, double height_m = 1.3) {
  const dvec3 forward(heading, 0.0);
  return {{}, affine(dmat3(-dvec3(left_of(heading), 0.0), dvec3(0, 0, -1), forward), dvec3(position_m, height_m))};
}

FrameScene scene_seen_by(TownScenery& scenery, const View& view, double time_s = 0.0) {
  FrameScene scene{.views = {view}};
  scenery.surround_views(scene, time_s);
  return scene;
}

TEST(TownScenery, NothingInACityOverlapsOrStandsOnALaneOrAWalkway) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    auto counts = expect_room_for_all(DressedTown(make_city({.blocks = {4, 4}}, seed)), {220.0, 220.0}, 3);
    for (const ClassId class_id :
         {ClassId::building, ClassId::tree, ClassId::car, ClassId::streetlamp, ClassId::clutter, ClassId::pole}) {
      EXPECT_GT(counts[class_id], 30) << int(class_id);
    }
  }
}

TEST(TownScenery, NothingInBerlinOrBolognaDoesEither) {
  if (!std::filesystem::exists(berlin_file)) GTEST_SKIP() << "sumo-tools is not installed";
  for (const std::filesystem::path& file : {berlin_file, bologna_file}) {
    auto counts = expect_room_for_all(DressedTown(read_sumo(file).town), {1500.0, 900.0}, 3);
    EXPECT_GT(counts[ClassId::building], 400);
  }
}

TEST(TownScenery, FrontagesAreUnbroken) {
  DressedTown town(make_city({.blocks = {4, 4}, .road = {.place = Place::high_street}}, 1));
  town.population[ClassId::terrain].styles = {{"urban", 1.0}};
  town.population[ClassId::clutter].present = false;  // Kiosks would take lots.
  std::vector<Standing> buildings = standing_round(town, {220.0, 220.0}, 4);
  std::erase_if(buildings, [](const Standing& thing) { return thing.class_id != ClassId::building; });
  int places = 0;
  int built = 0;
  for (const MapWalkway& walkway : town.index.town().map.walkways) {
    for (int along_m = 5; !walkway.is_crossing && along_m < line_length_m(walkway.shape_m) - 5.0; along_m += 3) {
      const Footprint behind{place_on(walkway.shape_m, along_m).at(0.0, 4.0), {1.0f, 0.0f}, {0.1f, 0.1f}};
      ++places;
      built +=
          std::ranges::any_of(buildings, [&](const Standing& building) { return building.ground.overlaps(behind); })
              ? 1
              : 0;
    }
  }
  // The rest are the narrow passages behind corner houses.
  EXPECT_GT(built, 0.94 * places);
}

TEST(TownScenery, ACellIsTheSameWhateverWasDressedBefore) {
  const DressedTown town(make_city({}, 3));
  TownScenery fresh = town.scenery();
  TownScenery travelled = town.scenery();
  for (const double x_m : {900.0, 9000.0, 100.0}) scene_seen_by(travelled, street_view({x_m, 400.0}, {-1.0f, 0.0f}));
  for (const TownCell cell : {TownCell{3, 3}, {4, 3}, {2, 2}}) {
    for (const auto chunk : {&DressedCell::bulk, &DressedCell::detail}) {
      const Chunk& a = *(fresh.dressed(cell).*chunk);
      const Chunk& b = *(travelled.dressed(cell).*chunk);
      EXPECT_EQ(a.ground.indices, b.ground.indices);
      EXPECT_TRUE(std::ranges::equal(a.objects, b.objects, [](const PoseRecord& one, const PoseRecord& other) {
        return one.id == other.id && one.model == other.model && one.now.position_m == other.now.position_m;
      }));
    }
  }
}

TEST(TownScenery, EveryRoofThatCanBeSeenIsDrawn) {
  const DressedTown town(make_city({.blocks = {10, 10}, .irregularity = 0.3f}, 4));
  std::vector<Standing> buildings = standing_round(town, {700.0, 700.0}, 10);
  std::erase_if(buildings, [](const Standing& thing) { return thing.class_id != ClassId::building; });
  TownScenery scenery = town.scenery();
  const RoadMap& map = town.index.town().map;
  int far_and_seen = 0;
  for (int trial = 0; trial < 4; ++trial) {
    const LinePlace eye = line_start(Random(4, "lane", trial).pick(map.lanes).shape_m);
    std::set<std::uint64_t> drawn;
    for (const auto& chunk : scene_seen_by(scenery, street_view(eye.position_m, eye.direction)).chunks) {
      for (const PoseRecord& record : chunk->objects) drawn.insert(joined_id(record.id));
    }
    // All are equally tall, so one is seen if no other's wall is in the way.
    for (const Standing& building : buildings) {
      const dvec2 way_m = building.ground.center_m - eye.position_m;
      if (glm::dot(way_m, eye.direction) < std::fabs(wedge(way_m, eye.direction))) continue;
      for (const dvec2 corner_m : building.ground.corners()) {
        const bool is_hidden = std::ranges::any_of(buildings, [&](const Standing& other) {
          if (&other == &building ||
              std::fabs(wedge(way_m, other.ground.center_m - eye.position_m)) > 20.0 * glm::length(way_m))
            return false;
          const auto [a, b, c, d] = other.ground.corners();
          return std::min(segment_gap_m(eye.position_m, corner_m, a, c),
                          segment_gap_m(eye.position_m, corner_m, b, d)) < 0.2;
        });
        if (is_hidden) continue;
        ASSERT_TRUE(drawn.contains(building.id)) << glm::length(way_m);
        far_and_seen += glm::length(way_m) > 400.0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(far_and_seen, 20);
}

TEST(TownScenery, AFrameListsNoMoreInALargerCity) {
  const auto chunks = [](int blocks) {
    const DressedTown town(make_city({.blocks = ivec2(blocks)}, 1));
    TownScenery scenery = town.scenery();
    const LinePlace eye = line_start(town.index.town().map.lanes[0].shape_m);
    return scene_seen_by(scenery, street_view(eye.position_m, eye.direction)).chunks.size();
  };
  EXPECT_LE(chunks(80), chunks(30) + 10);
}

TEST(TownScenery, ASignalShowsItsLanesAspectToTheDriver) {
  const DressedTown town(parse_sumo(small_network, "t").town);
  TownScenery scenery = town.scenery();
  // The programme is green for the main street from 5 s to 25 s, and for the side street from 28 s.
  for (const auto& [time_s, main, side] : {std::tuple(10.0, Aspect::green, Aspect::red),
                                           {26.0, Aspect::amber, Aspect::red},
                                           {30.0, Aspect::red, Aspect::green}}) {
    std::map<bool, int> heads;
    const FrameScene scene = scene_seen_by(scenery, street_view({-50.0, -1.6}, {1.0f, 0.0f}), time_s);
    for (const auto& chunk : scene.chunks) {
      for (const PoseRecord& record : chunk->objects) {
        if (town.catalogue.models()[record.model].class_id != ClassId::traffic_light) continue;
        const bool faces_west = direction_of(record.now.yaw_rad).x < -0.9f;
        ++heads[faces_west];
        EXPECT_EQ(scene.signal_lamps.at(record.signal - 1), lamps_showing(faces_west ? main : side));
      }
    }
    EXPECT_EQ(heads.size(), 2U);
  }
}

}  // namespace
}  // namespace everstreet
