// The built-in vehicles as traffic.
#include <gtest/gtest.h>

#include "scene/art/make_catalogue.hpp"
#include "scene/scenario/scenario.hpp"
#include "scene/types/cabin.hpp"
#include "sim/drive.hpp"
#include "sim/street/street_world.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

struct FleetRun {
  FleetRun(const std::string& yaml, std::uint64_t seed)
      : sequence(parse_scenario(yaml, "fleet.yaml", {.seed = seed})->sequence("train", 0)),
        simulator(make_cpu_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator, {.before_step = [this](const World&) {
                marshal.watch(simulator->download_agents(), simulator->settings().step_s, [](auto&, auto&) {});
              }}) {}

  /// Plays the whole scenario, and counts the vehicles of its frames that are as `is_wanted` says.
  template <class IsWanted>
  int count(IsWanted is_wanted) {
    int found = 0;
    while (drive.advance()) {
      drive.catch_up();
      for (const AgentState& agent : simulator->download_agents())
        found += agent.kind == AgentKind::vehicle && is_wanted(agent) ? 1 : 0;
    }
    return found;
  }

  Catalogue catalogue = make_catalogue(ImportedModels());
  Sequence sequence;
  std::unique_ptr<Simulator> simulator;
  Marshal marshal;
  Drive drive;
};

bool is_motorcycle_sized(const AgentState& agent) { return agent.length_m < 3.0f && agent.width_m > 0.68f; }

TEST(Fleet, TheLongestAndTheShortestNeverTouchOnAWindingStreet) {
  for (const std::string place : {"high_street", "downtown", "motorway"}) {
    SCOPED_TRACE(place);
    FleetRun run("{fps: 0.2, defaults: {seconds: 100, place: " + place + R"(, street: {tiles_to_curve: 2}, objects: {
                   person: {count: 0}, car: {count: 1, tile_share: 0.4, styles: {car_with_trailer: 1, pickup: 1}},
                   truck: {count: 1, tile_share: 0.2, styles: {articulated_lorry: 2, refuse_truck: 1}},
                   train: {count: 1, tile_share: 0.2}, motorcycle: {count: 1, tile_share: 0.5}}}})",
                 3);
    EXPECT_GT(run.count(is_motorcycle_sized), 20);
    EXPECT_EQ(run.marshal.overlaps + run.marshal.jumps, 0);
  }
}

TEST(Fleet, TramsKeepToTheLaneThatHasTheRails) {
  FleetRun run(
      R"({fps: 0.2, defaults: {seconds: 60, place: downtown, street: {lanes: 3, tiles_to_curve: 1000}, objects: {
                    person: {count: 0}, car: {count: 0}, truck: {count: 0}, bus: {count: 0}, train: {count: 1}}}})",
      1);
  const int trams = run.count([&](const AgentState& agent) {
    if (agent.length_m < 9.0f) return false;
    const LaidTile& laid = dynamic_cast<const StreetWorld&>(*run.drive.world()).ring().tile_of(agent.lane);
    EXPECT_EQ(laid.tile.design->lane_from_kerb(laid.tile.design->lanes.lanes[agent.lane - laid.lanes().first]), 2);
    return true;
  });
  EXPECT_GT(trams, 20);
}

TEST(Fleet, ACityTakesMotorcyclesAndTramsFromItsMix) {
  FleetRun run(R"({fps: 0.2, world: {kind: city, blocks: [3, 3]}, defaults: {seconds: 60},
                   traffic: {vehicles: 120, pedestrians: 0, mix: {car: 2, motorcycle: 2, train: 1, truck: 1}}})",
               1);
  EXPECT_GT(run.count(is_motorcycle_sized), 200);
  EXPECT_EQ(run.marshal.overlaps, 0);
}

TEST(Fleet, VehiclesAreEmptyExactlyWherePeopleAreAbsent) {
  for (const std::string present : {"true", "false"}) {
    FleetRun run("defaults: {frames: 1, objects: {car: {count: 2}, person: {count: 0, present: " + present + "}}}", 1);
    ASSERT_TRUE(run.drive.advance());
    run.drive.film();
    int vehicles = 0;
    for (const PoseRecord& record : run.simulator->download_poses()) {
      if (record.id == uvec2(0)) continue;
      EXPECT_EQ((record.materials_off & occupants_off) == 0, present == "true");
      ++vehicles;
    }
    EXPECT_GT(vehicles, 5);
  }
}

}  // namespace
}  // namespace everstreet
