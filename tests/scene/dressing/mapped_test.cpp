// What stands beside the roads when an OpenStreetMap file says so.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "scene/dressing/mapped/buildings/mapped_building.hpp"
#include "scene/dressing/scenery/town_scenery.hpp"
#include "scene/roads/maps/osm/osm.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "tests/box_world.hpp"
#include "tests/ground_probe.hpp"
#include "tests/scene/roads/maps/small_osm.hpp"

namespace everstreet {
namespace {

using Triangle = std::array<dvec3, 3>;

/// The heights at which a vertical line meets triangles that face up, or down.
std::vector<double> heights_met(const std::vector<Triangle>& triangles, dvec2 point_m, double facing = 1.0) {
  std::vector<double> heights_m;
  for (const auto& [a_m, b_m, c_m] : triangles) {
    const dvec3 weights =
        facing * dvec3(wedge(dvec2(c_m - b_m), point_m - dvec2(b_m)), wedge(dvec2(a_m - c_m), point_m - dvec2(c_m)),
                       wedge(dvec2(b_m - a_m), point_m - dvec2(a_m)));
    const double sum = weights.x + weights.y + weights.z;
    if (sum > 1e-6 && std::min({weights.x, weights.y, weights.z}) >= 0.0)
      heights_m.push_back(glm::dot(weights, dvec3(a_m.z, b_m.z, c_m.z)) / sum);
  }
  std::ranges::sort(heights_m);
  return heights_m;
}

struct MappedThing {
  const Model* model;
  dvec3 position_m;
  std::vector<Triangle> triangles;  ///< Of the finest LOD that it has.
};

struct RealTown {
  explicit RealTown(const OsmText& osm)
      : network(parse_sumo(placed_network, "net")),
        mapped(parse_osm(osm.text(), "osm", UtmProjection(network.georeference, "net"), network.town.map).features),
        index(std::make_shared<Town>(network.town), MapFeatures::reach_m) {}

  [[nodiscard]] TownScenery scenery() const { return {index, catalogue, population, 5, 2, &mapped}; }

  /// From straight above, so that all of the town is in view.
  static FrameScene seen_from(TownScenery& scenery, dvec2 eye_m) {
    FrameScene scene{.views = {{{}, affine(dmat3(1, 0, 0, 0, -1, 0, 0, 0, -1), dvec3(eye_m, 1500.0))}}};
    scenery.surround_views(scene, 0.0);
    return scene;
  }

  std::vector<MappedThing> things_of(ClassId class_id) {
    TownScenery fresh = scenery();
    shown = seen_from(fresh, {});
    std::vector<MappedThing> things;
    for (const auto& chunk : shown.chunks) {
      for (const PoseRecord& record : chunk->objects) {
        const Model& model = chunk->model_of(record, catalogue.models());
        if (model.class_id != class_id) continue;
        MappedThing& thing = things.emplace_back(MappedThing{&model, chunk->origin_m + dvec3(record.now.position_m)});
        const LinePlace axes{thing.position_m, direction_of(record.now.yaw_rad)};
        const Mesh& mesh = model.lods[0].mesh;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
          if (corner % 3 == 0) thing.triangles.emplace_back();
          const dvec3 own_m = mesh.vertices[mesh.indices[corner]].position_m;
          thing.triangles.back().at(corner % 3) = {axes.at(own_m), thing.position_m.z + own_m.z};
        }
      }
    }
    return things;
  }

  ImportedTown network;
  FrameScene shown;  ///< Keeps the models of the things that were last asked for.
  Catalogue catalogue = box_catalogue();
  Population population = box_population();
  MappedTown mapped;
  TownIndex index;
};

TEST(MappedScenery, ABuildingCoversItsFootprintToItsHeightAndNoOtherIsMadeUp) {
  OsmText osm = whole_town();
  osm.multipolygon(
      {osm.ring({{20, 15}, {70, 15}, {70, 40}, {55, 40}, {55, 60}, {20, 60}}), osm.box({32, 27}, {44, 48})},
      "building=apartments height=20 roof:shape=hipped");
  RealTown town(osm);
  const std::vector<MappedThing> buildings = town.things_of(ClassId::building);
  ASSERT_EQ(buildings.size(), 1U);
  for (const dvec2 inside_m : {dvec2(21.1, 16.3), {68.7, 38.1}, {54.2, 59.1}, {31.2, 35.3}}) {
    const std::vector<double> heights_m = heights_met(buildings[0].triangles, inside_m);
    ASSERT_FALSE(heights_m.empty());
    EXPECT_NEAR(heights_m.back(), 18.0, 2.5);
  }
  for (const dvec2 outside_m : {dvec2(18.5, 30), {38, 35}, {62, 50}})
    EXPECT_TRUE(heights_met(buildings[0].triangles, outside_m).empty());
  // The ridge of a wing that is 12 m wide.
  EXPECT_NEAR(heights_met(buildings[0].triangles, {25.95, 38.3}).back(), 20.0, 1.1);
}

TEST(MappedScenery, ATallBuildingBridgesALaneAndALowOneIsCut) {
  OsmText osm = whole_town();
  osm.box({-120, -30}, {-100, 25}, "building=office building:levels=5");
  osm.box({100, -30}, {112, 25}, "building=shed");
  osm.box({150, -30}, {160, 25}, "building=roof height=3");
  RealTown town(osm);
  const std::vector<MappedThing> buildings = town.things_of(ClassId::building);
  ASSERT_EQ(buildings.size(), 3U);
  for (const MappedThing& building : buildings) {
    const dvec2 lane_m(building.position_m.x + 0.3, -3.1);
    const std::vector<double> soffits_m = heights_met(building.triangles, lane_m, -1.0);
    EXPECT_EQ(soffits_m.empty(), building.model->style == "house");
    EXPECT_FALSE(heights_met(building.triangles, {lane_m.x, 20.3}).empty());
    // The lanes lie from y = -6.4 to 0, and the sidewalk beside them.
    for (const Triangle& triangle : building.triangles) {
      const auto [low_m, high_m] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
      const double foot_m = std::min({triangle[0].z, triangle[1].z, triangle[2].z});
      ASSERT_FALSE(low_m < 0.0 && high_m > -6.4 && foot_m < 4.5) << building.model->style;
    }
  }
}

TEST(MappedScenery, TreesAndWaterAreWhereTheMapHasThemAndAbsentClassesStayAbsent) {
  OsmText osm = whole_town();
  osm.node({-40, 30}, "natural=tree");
  osm.node({-40, -3}, "natural=tree");
  osm.box({100, 150}, {160, 200}, "landuse=forest");
  osm.box({20, 20}, {50, 50}, "natural=water");
  osm.box({-90, 20}, {-70, 40}, "building=yes");
  RealTown town(osm);
  std::vector<MappedThing> trees = town.things_of(ClassId::tree);
  const auto is_in_wood = [](const MappedThing& tree) { return MapBox{{100, 150}, {160, 200}}.holds(tree.position_m); };
  EXPECT_GT(std::erase_if(trees, is_in_wood), 30U);
  ASSERT_EQ(trees.size(), 1U);
  EXPECT_LT(glm::distance(dvec2(trees[0].position_m), dvec2(-40, 30)), 0.05);

  TownScenery scenery = town.scenery();
  const Chunk& ground = *scenery.dressed(TownCell::holding({30, 30})).bulk;
  Bounds wet;
  for (const Vertex& vertex : ground.ground.vertices) {
    if (ground.ground.materials[vertex.material] == water()) wet.hold(vec3(ground.origin_m) + vertex.position_m);
  }
  EXPECT_LT(glm::distance(vec2(wet.low), vec2(20)) + glm::distance(vec2(wet.high), vec2(50)), 0.1f);
  EXPECT_NEAR(top_ground(ground, {30.1, 31.0}).value().height_m, wet.high.z, 1e-4f);

  EXPECT_EQ(town.things_of(ClassId::building).size(), 1U);
  town.population[ClassId::building].styles = {{"store", 1.0}};
  EXPECT_EQ(town.things_of(ClassId::building).at(0).model->style, "store");
  town.population[ClassId::building].present = town.population[ClassId::tree].present = false;
  EXPECT_TRUE(town.things_of(ClassId::building).empty());
  EXPECT_TRUE(town.things_of(ClassId::tree).empty());
}

TEST(MappedScenery, LotsAreStillMadeUpBeyondTheMap) {
  OsmText osm;
  osm.box({-190, 12}, {-170, 30}, "building=yes");
  osm.node({-100, -40});
  RealTown town(osm);
  const std::vector<MappedThing> buildings = town.things_of(ClassId::building);
  EXPECT_EQ(std::ranges::count_if(buildings, [](const MappedThing& one) { return one.position_m.x < -100.0; }), 1);
  EXPECT_GT(buildings.size(), 10U);
}

TEST(MappedScenery, AFramesBuildingsDoNotDependOnWhereTheCameraHasBeen) {
  OsmText osm = whole_town();
  for (int block = -4; block < 4; ++block) osm.box({50.0 * block, 15}, {50.0 * block + 30, 35}, "building=apartments");
  const RealTown town(osm);
  const auto summary = [](const FrameScene& scene) {
    std::vector<std::array<std::uint64_t, 3>> rows;
    for (const auto& chunk : scene.chunks) {
      for (std::size_t own = 0; own < chunk->models.size(); ++own) {
        const Model& model = *chunk->models[own];
        rows.push_back({joined_id(chunk->objects[own].id), model.lods.size(), model.lods[0].mesh.triangle_count()});
      }
    }
    return rows;
  };
  TownScenery fresh = town.scenery();
  TownScenery travelled = town.scenery();
  const auto there = summary(RealTown::seen_from(travelled, {190, 0}));
  const auto here = summary(RealTown::seen_from(fresh, {-190, 0}));
  EXPECT_EQ(summary(RealTown::seen_from(travelled, {-190, 0})), here);
  std::set<std::uint64_t> lod_counts;
  for (const auto& row : here) lod_counts.insert(row[1]);
  EXPECT_EQ(lod_counts, std::set<std::uint64_t>({1, 2, 3, 4}));
  EXPECT_NE(there, here);
}

TEST(MappedScenery, ABuildingFollowsTheRegionAndDiffersBetweenSeeds) {
  constexpr int seeds = 40;
  OsmText osm;
  osm.ring({{0, 20}, {20, 20}, {20, 32}, {0, 32}}, "building=apartments building:levels=4");
  const RealTown town(osm);
  const Massing massing = mass_building(town.mapped.features().buildings.at(0), town.mapped, town.index);
  std::map<WorldRegion, int> bricks;
  std::set<float> reds;
  for (const WorldRegion region : {WorldRegion::britain, WorldRegion::japan}) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const Mesh mesh =
          build_mapped(massing, "apartment", {.key = seed, .locality = {.region = region}}, 3).lods[0].mesh;
      const auto is_wall = [&](const Vertex& vertex) {
        return vertex.normal.z == 0.0f && vertex.position_m.z > 8.0f &&
               mesh.materials[vertex.material].finish == Finish::standard;
      };
      const Material& wall =
          mesh.materials[std::find_if(mesh.vertices.rbegin(), mesh.vertices.rend(), is_wall)->material];
      bricks[region] += wall.surface == Surface::brick ? 1 : 0;
      reds.insert(wall.albedo.r);
    }
  }
  EXPECT_GT(bricks[WorldRegion::britain], seeds / 2);
  EXPECT_EQ(bricks[WorldRegion::japan], 0);
  EXPECT_GT(reds.size(), std::size_t{seeds});
}

TEST(MappedScenery, AnyOutlineGivesAFiniteBuildingWithinItsBox) {
  const std::array types{"house",  "apartments", "retail", "office", "school",
                         "church", "warehouse",  "garage", "roof",   "yes"};
  const std::array extras{"",
                          "height=0.6",
                          "height=4",
                          "height=90",
                          "building:levels=3 shop=books",
                          "min_height=6 height=9",
                          "roof:shape=gabled",
                          "building:material=glass",
                          "height=7.2 roof:shape=hipped shop=yes"};
  for (int trial = 0; trial < 180; ++trial) {
    Random random(1, "outlines", trial);
    const dvec2 middle_m{random.uniform(-100.0f, 100.0f), random.uniform(-10.0f, 30.0f)};
    const float radius_m = random.uniform(2.0f, 24.0f);
    std::vector<dvec2> corners_m(random.integer(3, 14));
    for (std::size_t corner = 0; corner < corners_m.size(); ++corner)
      corners_m[corner] =
          middle_m + dvec2(radius_m * random.uniform(0.3f, 1.0f) * direction_of(math::tau * corner / corners_m.size()));
    OsmText osm;
    osm.node({0, 90}, "natural=tree");
    osm.ring(corners_m,
             fmt::format("building={} {}", types.at(trial % types.size()), extras.at(trial % extras.size())));
    const RealTown town(osm);
    for (const MappedBuilding& building : town.mapped.features().buildings) {
      const Massing massing = mass_building(building, town.mapped, town.index);
      if (massing.outline.empty()) continue;
      const Model model = build_mapped(
          massing, style_of(building),
          {.key = static_cast<std::uint64_t>(trial), .locality = {.region = static_cast<WorldRegion>(trial % 4)}}, 0);
      for (const Lod& lod : model.lods) {
        ASSERT_GT(lod.mesh.triangle_count(), 3U) << trial;
        for (const Vertex& vertex : lod.mesh.vertices) {
          const vec3 nearest_m = glm::clamp(vertex.position_m, model.bounds.low, model.bounds.high);
          ASSERT_LT(glm::distance(vertex.position_m, nearest_m), 0.005f) << trial << " at " << vertex.position_m.z;
          ASSERT_TRUE(std::isfinite(vertex.shade + vertex.uv.x + vertex.uv.y + glm::length(vertex.normal))) << trial;
        }
      }
    }
  }
}

}  // namespace
}  // namespace everstreet
