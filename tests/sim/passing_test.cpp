// How drivers get round what stands in their way, and how the ego fares among hazards.
#include <gtest/gtest.h>

#include <fstream>

#include "scene/scenario/scenario_catalogue.hpp"
#include "tests/scene/roads/maps/drawn_network.hpp"
#include "tests/scene/scenario/loading.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/sim/shuffled_simulator.hpp"
#include "tests/sim/watched_drive.hpp"

namespace everstreet {
namespace {

const Catalogue& builtin_catalogue() {
  static const Catalogue catalogue = make_catalogue(ImportedModels{});
  return catalogue;
}

/// `MAP` in the text stands for a two-way street round a block.
Sequence sequence_with_map(std::string yaml) {
  const ScratchFolder scratch;
  std::ofstream(scratch / "map.net.xml") << square_network(3.2);
  if (const std::size_t at = yaml.find("MAP"); at != std::string::npos)
    yaml.replace(at, 3, "{kind: network, file: " + (scratch / "map.net.xml").string() + "}");
  return first_sequence(yaml);
}

struct PassingRun {
  explicit PassingRun(const std::string& yaml) : sequence(sequence_with_map(yaml)) {}

  /// Notes who goes by the first actor in the ego's direction, and how far the ego leaves its lane.
  void play(double seconds) {
    std::optional<AgentState> obstacle;
    std::set<std::uint64_t> behind;
    drive.play(seconds, [&](const std::vector<AgentState>& agents) {
      const auto actor = std::ranges::find(agents, AgentKind::placed, &AgentState::kind);
      if (!obstacle && actor != agents.end()) obstacle = *actor;
      ego_left_m = {std::min(ego_left_m.x, agents[0].lane_offset_m), std::max(ego_left_m.y, agents[0].lane_offset_m)};
      ego = agents[0];
      for (const AgentState& agent : agents) {
        if (!obstacle || agent.kind != AgentKind::vehicle || glm::dot(agent.heading, obstacle->heading) < 0.5f)
          continue;
        const vec2 apart_m(agent.center_m - obstacle->center_m);
        if (glm::length(apart_m) > 30.0f) continue;
        if (glm::dot(apart_m, obstacle->heading) < 0.0f) behind.insert(agent.id);
        if (glm::dot(apart_m, obstacle->heading) > 10.0f && behind.contains(agent.id)) passed.insert(agent.id);
      }
    });
    EXPECT_LE(drive.hardest_braking_mps2, 9.0);
    EXPECT_EQ(drive.traffic.overlaps + drive.traffic.jumps, 0);
  }

  [[nodiscard]] std::size_t contacts() const {
    return drive.actors_hit.size() + drive.traffic_hit.size() + drive.actors_touched.size();
  }

  Sequence sequence;
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  WatchedDrive drive{sequence, builtin_catalogue(), *simulator};
  std::set<std::uint64_t> passed;
  vec2 ego_left_m{};  ///< The least and the most.
  AgentState ego;
};

constexpr const char* parcel_in_lane =
    "\nactors: [{name: debris, class: clutter, style: parcel, at: {ahead_m: 60, lateral_m: 0}}]";

TEST(Passing, TheEgoTakesTheNextLaneRoundAParcelWithoutStoppingAndComesBack) {
  PassingRun run(std::string("world: {kind: city, blocks: [3, 3], lanes: 3, block_m: 300}\n") +
                 "traffic: {vehicles: 5, pedestrians: 0}" + parcel_in_lane);
  run.play(20.0);
  EXPECT_TRUE(run.passed.contains(1));
  EXPECT_EQ(run.contacts(), 0U);
  EXPECT_LT(run.drive.longest_stand_s, 1.0);
  EXPECT_GT(run.ego_left_m.y - run.ego_left_m.x, 1.2f);
  EXPECT_LT(std::fabs(run.ego.lane_offset_m), 0.3f);
}

TEST(Passing, GoesThroughTheOncomingLaneOnEitherSideOfTheRoad) {
  for (const auto& [region, leftwards] : {std::pair("europe", 1.0f), std::pair("britain", -1.0f)}) {
    SCOPED_TRACE(region);
    PassingRun run(std::string("defaults: {street: {tiles_to_curve: 1000}, region: ") + region + "}\n" +
                   "actors: [{name: wreck, class: car, at: {ahead_m: 60, lateral_m: 0}}]");
    run.play(90.0);
    EXPECT_TRUE(run.passed.contains(1));
    EXPECT_EQ(run.contacts(), 0U);
    EXPECT_GT(std::max(leftwards * run.ego_left_m.x, leftwards * run.ego_left_m.y), 2.0f);
  }
}

TEST(Passing, BothDirectionsTakeTurnsBesideAWreckOnAMap) {
  PassingRun run(R"(world: MAP
traffic: {vehicles: 24, pedestrians: 0}
actors: [{name: wreck, class: car, at: {ahead_m: 50, lateral_m: 0}}])");
  run.play(300.0);
  EXPECT_TRUE(run.passed.contains(1));
  EXPECT_GT(run.passed.size(), 6U);
  EXPECT_EQ(run.contacts(), 0U);
  EXPECT_LT(run.drive.longest_stand_s, 90.0);
}

TEST(Passing, TheEgoGoesAlongTwoHundredConesThatCloseItsLane) {
  PassingRun run(R"(defaults: {place: motorway}
actors: [{name: a, class: roadworks, style: cone, at: {ahead_m: 190, lateral_m: 0, count: 200, step_m: 1.5}}])");
  run.play(90.0);
  EXPECT_GT(run.drive.driven_m, 190.0 + 200 * 1.5 + 100.0);
  EXPECT_EQ(run.contacts(), 0U);
}

TEST(Passing, WithNoWayRoundAnActorIsWaitedForAndAHazardIsClearedAway) {
  const std::string road = "defaults: {street: {tiles_to_curve: 1000, lanes: 1, one_way: true}";
  const std::string wreck = "{name: wreck, class: bus, at: {ahead_m: 60, lateral_m: 0}}";
  PassingRun actor(road + "}\nactors: [" + wreck + "]");
  actor.play(120.0);
  EXPECT_LT(actor.drive.driven_m, 60.0);
  EXPECT_EQ(actor.contacts(), 0U);

  PassingRun hazard(road + ", hazards: {per_km: 10, kinds: {a: 1}}}\nhazard_scripts: [{kind: a, actors: [" + wreck +
                    "]}]");
  hazard.play(150.0);
  EXPECT_GT(hazard.drive.hazards_cleared, 0);
  EXPECT_LT(hazard.drive.longest_stand_s, 60.0);
  EXPECT_EQ(hazard.contacts(), 0U);
}

TEST(Passing, ADrivenCarThatFollowsTheAdviceGetsRoundToo) {
  const Sequence sequence = first_sequence(
      std::string("defaults: {seconds: 30, street: {tiles_to_curve: 1000}, objects: {car: {count: 0}}}") +
      parcel_in_lane);
  const auto simulator = make_cpu_simulator(simulator_settings(sequence));
  Drive drive(sequence, builtin_catalogue(), *simulator, {.closes_loop = true});
  while (drive.advance()) {
    drive.film();
    EXPECT_TRUE(drive.moment().ego.collisions.empty());
    drive.steer(drive.guidance().advice);
  }
  EXPECT_GT(drive.world()->ego_route_m(), 100.0);
}

TEST(Passing, GivesTheSameStateInAnyOrder) {
  const Sequence sequence = sequence_with_map(R"(world: MAP
traffic: {vehicles: 24, pedestrians: 0}
actors: [{name: wreck, class: car, at: {ahead_m: 50, lateral_m: 0}},
         {name: other, class: car, at: {ahead_m: 90, side: left, lateral_m: 3.2}}])");
  const auto hashes = [&](Simulator& simulator) {
    std::vector<std::uint64_t> all;
    std::set<std::uint64_t> passers;
    WatchedDrive(sequence, builtin_catalogue(), simulator).play(120.0, [&](const std::vector<AgentState>& agents) {
      all.push_back(simulator.state_hash());
      for (const AgentState& agent : agents) {
        if (agent.lane_offset_m > 2.0f) passers.insert(agent.id);
      }
    });
    EXPECT_GT(passers.size(), 3U);
    return all;
  };
  const SimulatorSettings settings = simulator_settings(sequence);
  const std::vector<std::uint64_t> expected = hashes(*make_cpu_simulator(settings, 1));
  ShuffledSimulator shuffled(settings, 7U);
  EXPECT_TRUE(hashes(shuffled) == expected);
}

TEST(EgoBrakes, AreNoStrongerThanTyresForACarThatCutsInAndStops) {
  PassingRun run(R"(defaults: {street: {tiles_to_curve: 20}, objects: {car: {count: 0, parked: [1, 2]}}}
actors:
  - name: cutter
    class: car
    at: {ahead_m: -8, side: left, lateral_m: 3.3, facing: along}
    speed_mps: 13
    instructions:
      - {id: pass, motion: drive, speed_mps: 13, distance_m: 40, yields: false}
      - {id: cut, motion: drive, speed_mps: 9, shift_left_m: -3.3, distance_m: 20, yields: false, start: "pass:end"}
      - {motion: stop, braking_mps2: 8, start: "cut:end"})");
  run.play(8.0);
  EXPECT_GT(run.drive.hardest_braking_mps2, 4.0);
}

class AmongHazards : public testing::TestWithParam<const char*> {};

TEST_P(AmongHazards, TheEgoBrakesAsTyresAllowAndGetsOnAndTheTrafficNeverOverlaps) {
  PassingRun run(std::string("overrides: {hazards: {per_km: 10}}\n") + GetParam());
  run.play(400.0);
  EXPECT_GT(run.drive.hazards_reached, 3);
  EXPECT_LT(run.drive.longest_stand_s, 180.0);
}

INSTANTIATE_TEST_SUITE_P(Worlds, AmongHazards,
                         testing::Values("seed: 1", "defaults: {place: motorway, region: japan}",
                                         "world: {kind: city, blocks: [3, 3]}\ntraffic: {pedestrians: 60}",
                                         "world: MAP\ntraffic: {vehicles: 12, pedestrians: 0}"));

}  // namespace
}  // namespace everstreet
