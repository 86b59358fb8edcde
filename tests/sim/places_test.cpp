// Driving through each place and region on the endless street.
#include <gmock/gmock.h>

#include <map>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "tests/ground_probe.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

struct PlaceRun {
  PlaceRun(const std::string& yaml, std::uint64_t seed)
      : sequence(parse_scenario(yaml, "places.yaml", {.seed = seed})->sequence("train", 0)),
        simulator(make_cpu_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator, {.before_step = [this](const World&) {
                marshal.watch(simulator->download_agents(), simulator->settings().step_s, [](auto&, auto&) {});
              }}) {}

  [[nodiscard]] const AgentState& ego() const { return simulator->probe().ego; }
  [[nodiscard]] const TileRing& ring() const { return dynamic_cast<const StreetWorld&>(*drive.world()).ring(); }
  [[nodiscard]] int faults() const { return marshal.overlaps + marshal.jumps + marshal.reused_ids; }

  Catalogue catalogue = box_catalogue(long_envelope.length_m);
  Sequence sequence;
  std::unique_ptr<Simulator> simulator;
  Marshal marshal;
  Drive drive;
};

std::string in_locality(std::string_view place, std::string_view region, const std::string& more) {
  return "{fps: 1, defaults: {place: " + std::string(place) + ", region: " + std::string(region) + ", " + more + "}}";
}

TEST(Motorway, HasNobodyOnFootAndItsEgoHoldsThirtyMetresASecond) {
  for (std::uint64_t seed = 0; seed < region_names.size(); ++seed) {
    SCOPED_TRACE(region_names.at(seed));
    PlaceRun run(in_locality("motorway", region_names.at(seed), "seconds: 150, objects: {person: {count: 9}}"), seed);
    while (run.drive.advance()) {
      run.drive.catch_up();
      ASSERT_EQ(run.simulator->census().pedestrians, 0);
      if (run.drive.moment().frame > 0) {
        ASSERT_GT(run.ego().speed_mps, 27.0f) << run.drive.moment().frame;
      }
    }
    EXPECT_GT(run.drive.world()->ego_route_m(), 29.5 * 149);
    EXPECT_GT(run.simulator->census().vehicles, 20);
    EXPECT_EQ(run.faults(), 0);
  }
}

TEST(Regions, OncomingTrafficPassesOnTheRightInBritainAndJapanAndOnTheLeftElsewhere) {
  for (const auto& [region, left] : {std::pair("europe", 1), {"britain", -1}, {"north_america", 1}, {"japan", -1}}) {
    for (const char* place : {"high_street", "country_road", "motorway"}) {
      SCOPED_TRACE(std::string(place) + " in " + region);
      PlaceRun run(in_locality(place, region, "seconds: 50, street: {tiles_to_curve: 1000}"), 2);
      int passed = 0;
      while (run.drive.advance()) {
        run.drive.catch_up();
        if (run.drive.moment().frame == 0) continue;
        for (const AgentState& other : run.simulator->download_agents()) {
          const vec2 apart_m(other.center_m - run.ego().center_m);
          if (other.kind != AgentKind::vehicle || glm::length(apart_m) > 40 ||
              glm::dot(other.heading, run.ego().heading) > -0.9f)
            continue;
          ASSERT_GT(left * cross(run.ego().heading, apart_m), 2.0f);
          ++passed;
        }
      }
      EXPECT_GT(passed, 0);
    }
  }
}

TEST(Places, EachCanFollowAnyOtherInOneDriveAndBeginsOnItsStagesFirstTile) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    PlaceRun run(std::string("{fps: 0.5, boundary: drive, repeat: 10, defaults: {tiles: {uniform: [3, 22]}, region: ") +
                     (seed == 1 ? "{choice: [britain, japan]}" : "{choice: [europe, north_america]}") +
                     ", place: {choice: [high_street, old_town, downtown, residential, industrial, country_road, "
                     "motorway, motorway]}, objects: {person: {count: [0, 1]}}}}",
                 seed);
    int frames = 0;
    int in_place = 0;
    while (run.drive.advance()) {
      ASSERT_LT(run.drive.moment().time_s, 1500.0) << "the ego is stuck";
      run.drive.catch_up();
      if (run.drive.moment().frame == 0) continue;
      ++frames;
      const Tile& tile = run.ring().tile_of(run.ego().lane).tile;
      in_place += tile.design->shape.to.locality == run.drive.moment().factors.street.road.locality() ? 1 : 0;
    }
    // A bend or a junction that a stage began with its last tile is finished first.
    EXPECT_GT(in_place, 0.85 * frames);
    EXPECT_EQ(run.faults(), 0);
  }
}

TEST(Places, NobodyWaitsLongWhereALaneEndsSoItsQueueBlocksNoJunction) {
  PlaceRun run(R"({fps: 1, boundary: drive, stages: [{street: {one_way: true}}, {}],
                   defaults: {tiles: 6, ego: {speed_mps: 2}, objects: {car: {count: 1}, person: {count: 0}}}})",
               1);
  std::map<std::uint64_t, int> waited_s;
  while (run.drive.advance()) {
    run.drive.catch_up();
    for (const AgentState& agent : run.simulator->download_agents()) {
      const Lane& lane = run.ring().tile_of(agent.lane).lane(agent.lane);
      if (lane.ends_blind && agent.speed_mps < 0.1f && lane.length_m - agent.along_m < 3.0f) {
        ASSERT_LT(++waited_s[agent.id], 20);
      }
    }
  }
  EXPECT_FALSE(waited_s.empty());
}

TEST(Places, AnEgoThatIsHeldUpAtGreenLetsTheOtherArmsHaveTheirTurn) {
  PlaceRun run("{fps: 1, defaults: {seconds: 90, street: {green_share: 1, crossing_share: 1}, place: downtown}}", 2);
  run.drive.advance();
  run.drive.catch_up();
  const auto is_ahead = [&](const LaidTile& laid) {
    return !laid.signals.empty() && run.ring().number_of(laid.tile) > 0;
  };
  const LaidTile& junction = *std::ranges::find_if(run.ring().tiles(), is_ahead);
  // The world still takes it to want its stage's speed.
  run.simulator->submit({.tick = run.simulator->tick(), .ego_speed_mps = 0.0f});
  bool has_been_red = false;
  while (run.drive.advance()) {
    run.drive.catch_up();
    const double time_s = run.drive.world()->time_s();
    has_been_red = has_been_red || (time_s > 40.0 && junction.signals[0].aspect(time_s) == Aspect::red);
  }
  EXPECT_LT(junction.tile.start_m - run.ring().tile_of(run.ego().lane).tile.start_m, 250.0);
  EXPECT_TRUE(has_been_red);
}

TEST(Places, ADriveCannotChangeItsDrivingSide) {
  for (const char* stages : {"[{region: europe}, {region: japan}]", "[{region: {choice: [britain, north_america]}}]"}) {
    const std::string yaml = std::string("{boundary: drive, defaults: {tiles: 5}, stages: ") + stages + "}";
    EXPECT_THAT([&] { parse_scenario(yaml, "s.yaml", {}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("the side that traffic keeps to")));
  }
}

TEST(OpenCountry, WheelsStandOnTheRoadThatIsDrawnAndNoLandCoversIt) {
  for (const char* place : {"country_road", "motorway"}) {
    SCOPED_TRACE(place);
    PlaceRun run(std::string("{fps: 0.2, defaults: {frames: 14, place: ") + place + "}}", 5);
    int on_slopes = 0;
    while (run.drive.advance()) {
      run.drive.film();
      const FrameScene& scene = run.drive.moment().scene;
      for (const PoseRecord& record : run.simulator->download_poses()) {
        const dvec3 place_m = scene.origin_m + dvec3(record.now.position_m);
        if (record.id == uvec2(0) || glm::distance(place_m, scene.origin_m) > 300.0) continue;
        GroundHit top{ClassId::unlabelled, -1e9f};
        for (const auto& chunk : scene.chunks) {
          if (glm::distance(dvec2(chunk->origin_m), dvec2(place_m)) > 300.0) continue;
          const std::optional<GroundHit> hit = top_ground(*chunk, place_m);
          if (hit && hit->height_m > top.height_m) top = *hit;
        }
        const bool is_in_tunnel = top.height_m > place_m.z + 6.0;
        if (is_in_tunnel) continue;
        ASSERT_THAT(top.class_id, testing::AnyOf(ClassId::road, ClassId::road_marking));
        ASSERT_NEAR(place_m.z, top.height_m, 0.03);
        on_slopes += glm::length(record.now.slope) > 0.015f ? 1 : 0;
      }
    }
    EXPECT_GT(on_slopes, 5);
  }
}

}  // namespace
}  // namespace everstreet
