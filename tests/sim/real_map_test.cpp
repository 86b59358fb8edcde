// Maps as users bring them: with tight corners, narrow lanes, dead ends, heights and roads of many kinds.
#include <gmock/gmock.h>

#include <fstream>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "sim/map/map_world.hpp"
#include "tests/scene/roads/maps/drawn_network.hpp"
#include "tests/scene/roads/maps/small_network.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/sim/marshal.hpp"
#include "tests/sim/shuffled_simulator.hpp"

namespace everstreet {
namespace {

/// `yaml` goes on from inside `world`, and closes it.
Sequence sequence_on(const std::string& network, const std::string& yaml) {
  const ScratchFolder scratch;
  std::ofstream(scratch / "map.net.xml") << network;
  const std::string text = "{world: {kind: network, file: " + (scratch / "map.net.xml").string() + yaml + "}";
  return parse_scenario(text, "map.yaml", {.seed = 1})->sequence("train", 0);
}

/// A drive in which no overlap or jump goes unnoticed.
struct NetworkRun {
  NetworkRun(const std::string& network, const std::string& yaml) : sequence(sequence_on(network, yaml)) {}

  /// Calls `look(agents, ego)` before each step.
  template <class Look>
  void play(double seconds, Look look) {
    const auto watch = [&](const World& /*world*/) {
      const std::vector<AgentState> agents = simulator->download_agents();
      marshal.watch(agents, sequence.step_s(), [](const AgentState& /*before*/, const AgentState& /*now*/) {});
      look(agents, agents.at(0));
    };
    Drive drive(sequence, catalogue, *simulator, {.outlast_stages = true, .before_step = watch});
    while (drive.advance() && drive.moment().time_s < seconds) {
    }
    EXPECT_EQ(marshal.overlaps + marshal.jumps + marshal.reused_ids, 0);
  }

  Catalogue catalogue = box_catalogue(long_envelope.length_m);
  Sequence sequence;
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  Marshal marshal;
};

using Agents = std::vector<AgentState>;

TEST(OrdinaryMap, WithTightCornersOrNarrowLanesCarriesAllItsVehiclesRoundTheBlock) {
  for (const double lane_m : {3.2, 2.5, 2.0}) {
    NetworkRun run(square_network(lane_m), "}, traffic: {vehicles: 30, mix: {car: 2, bus: 1}}");
    std::set<std::pair<int, int>> corners;
    run.play(240.0, [&](const Agents& /*agents*/, const AgentState& ego) {
      corners.emplace(ego.center_m.x > 75.0, ego.center_m.y > 75.0);
      EXPECT_EQ(ego.id, 1U);
    });
    EXPECT_EQ(run.simulator->census().vehicles, 30) << lane_m;
    EXPECT_EQ(corners.size(), 4U) << lane_m;
  }
}

TEST(OrdinaryMap, KeepsItsBusesWhereTheyFitAndSaysSoWhereNoCarCanReplaceThem) {
  NetworkRun run(flyover_network(7.0), "}, traffic: {vehicles: 41, mix: {car: 1, bus: 1}}");
  run.play(0.1, [](const Agents& agents, const AgentState& /*ego*/) {
    EXPECT_NEAR(std::ranges::count_if(agents, [](const AgentState& agent) { return agent.length_m > 10.0f; }), 20, 8);
  });
  const Sequence buses =
      sequence_on(square_network(3.2), "}, traffic: {vehicles: 5, mix: {car: 0, bus: 1, bicycle: 0}}");
  EXPECT_THAT([&] { check_traffic_fits(buses, run.catalogue); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("give `car` a weight")));
}

TEST(DeadEnd, TheEgoGoesOnFromElsewhereBeforeItGetsThereAndTheTrafficStays) {
  NetworkRun run(small_network, "}, traffic: {vehicles: 6}");
  std::set<std::uint64_t> ids;
  double stood_s = 0.0;
  run.play(900.0, [&](const Agents& agents, const AgentState& ego) {
    ids.insert(ego.id);
    stood_s = ego.speed_mps < 0.5f ? stood_s + run.sequence.step_s() : 0.0;
    ASSERT_LT(stood_s, 90.0);
    ASSERT_LT(ego.center_m.x, 190.0) << "the road ends at 200";
    ASSERT_EQ(std::ranges::count(agents, AgentKind::vehicle, &AgentState::kind), 6);
  });
  EXPECT_GT(ids.size(), 8U);
}

TEST(DeadEnd, AnEgoThatIsToldToStandStaysWhereItIs) {
  NetworkRun run(drawn_network({{"ab", "0,0 60,0"}}), "}, traffic: {vehicles: 1}, defaults: {ego: {speed_mps: 0}}");
  run.play(30.0, [](const Agents& /*agents*/, const AgentState& ego) { ASSERT_EQ(ego.id, 1U); });
}

TEST(DeadEnd, ACutIsMarkedHasNoFlowAcrossItAndIsTheSameIfOtherFramesAreSkipped) {
  const Sequence sequence = sequence_on(drawn_network({{"ab", "0,0 150,0"}}),
                                        "}, fps: 2, traffic: {vehicles: 2}, outputs: [flow], defaults: {frames: 90}");
  const Catalogue catalogue = box_catalogue(long_envelope.length_m);
  const auto film = [&](Simulator& simulator, int every) {
    std::vector<Moment> moments;
    Drive drive(sequence, catalogue, simulator);
    while (drive.advance()) {
      if (drive.moment().frame % every == 0) drive.film();
      moments.push_back(drive.moment());
    }
    return moments;
  };
  const std::vector<Moment> all = film(*make_cpu_simulator(simulator_settings(sequence)), 1);
  int first_cut = 0;
  for (int frame = static_cast<int>(all.size()) - 1; frame > 0; --frame) {
    const dvec3 position_m = all[frame].ego.world_from_ego[3];
    const bool has_jumped = glm::distance(position_m, dvec3(all[frame - 1].ego.world_from_ego[3])) > 10.0;
    ASSERT_EQ(all[frame].is_cut, has_jumped) << frame;
    ASSERT_EQ(all[frame].ego.id != all[frame - 1].ego.id, has_jumped);
    ASSERT_EQ(all[frame - 1].scene.views[0].next.has_value(), !has_jumped);
    ASSERT_LT(glm::distance(position_m, all[frame].scene.origin_m), 16.0);
    if (has_jumped) first_cut = frame;
  }
  ASSERT_GT(first_cut, 0);
  ShuffledSimulator shuffled(simulator_settings(sequence), 5U);
  const Moment alone = film(shuffled, first_cut).at(first_cut);
  EXPECT_TRUE(alone.is_cut);
  EXPECT_EQ(alone.ego.id, all[first_cut].ego.id);
  EXPECT_EQ(alone.ego.world_from_ego, all[first_cut].ego.world_from_ego);
}

TEST(OrdinaryMap, NobodyWaitsForTwoSignalsCloseTogetherThatAreNeverBothGreen) {
  std::string text =
      drawn_network({{"ab", "0,0 300,0"}, {"bc", "302,0 305,0"}, {"cd", "307,0 600,0"}, {"be", "310,-10 310,-300"}},
                    R"(<tlLogic id="t"><phase duration="20" state="Gr"/><phase duration="20" state="rG"/></tlLogic>)");
  text = with_replaced(text, R"(from="ab" to="bc")", R"(from="ab" to="bc" tl="t" linkIndex="0")");
  text = with_replaced(text, R"(from="bc" to="cd")", R"(from="bc" to="cd" tl="t" linkIndex="1")");
  NetworkRun run(text, "}, traffic: {vehicles: 8, mix: {car: 1}}");
  double stood_s = 0.0;
  run.play(600.0, [&](const Agents& /*agents*/, const AgentState& ego) {
    stood_s = ego.speed_mps < 0.5f ? stood_s + run.sequence.step_s() : 0.0;
    ASSERT_LT(stood_s, 90.0);
  });
}

class OverAndUnder : public testing::TestWithParam<std::pair<double, double>> {};

TEST_P(OverAndUnder, VehiclesAreAtTheFilesHeightsAndPassWithoutWaiting) {
  const double rise_m = GetParam().first;
  const double base_m = GetParam().second;
  NetworkRun run(flyover_network(rise_m, base_m), "}, traffic: {vehicles: 20, mix: {car: 1}}");
  int passings = 0;
  run.play(200.0, [&](const Agents& agents, const AgentState& /*ego*/) {
    std::set<bool> at_the_crossing;
    for (const AgentState& agent : agents) {
      if (agent.kind != AgentKind::vehicle) continue;
      const bool climbs = std::fabs(agent.heading.y) > 0.9f;
      const double y_m = agent.center_m.y;
      ASSERT_NEAR(agent.ground.height_m, base_m + (climbs ? flyover_height_m(rise_m, y_m) : 0.0), 0.15)
          << agent.center_m.x << ", " << y_m;
      if (climbs && std::fabs(std::fabs(y_m) - 90.0) < 30.0) {
        ASSERT_NEAR(agent.ground.slope.y, (y_m < 0.0 ? rise_m : -rise_m) / 110.0, 0.005);
      }
      if (glm::length(agent.center_m) < 4.0) at_the_crossing.insert(climbs);
    }
    passings += at_the_crossing.size() == 2 ? 1 : 0;
  });
  EXPECT_GT(passings, 0);
}

INSTANTIATE_TEST_SUITE_P(Heights, OverAndUnder, testing::Values(std::pair(7.0, 0.0), std::pair(-5.0, 420.0)));

TEST(Heights, RoadsThatCrossWithNoHeadroomStillTakeTurns) {
  NetworkRun run(flyover_network(1.5), "}, traffic: {vehicles: 40, mix: {car: 1}}");
  run.play(200.0, [](const Agents& /*agents*/, const AgentState& /*ego*/) {});
  EXPECT_FALSE(run.sequence.map->network()->patch.conflicts.empty());
}

TEST(PlacesOnAMap, TheEgoKeepsTheSpeedOfEachRoadsPlaceUnlessOneIsGiven) {
  for (const auto& [keys, expected_mps] :
       std::vector<std::pair<std::string, vec3>>{{"ego: {speed_mps: auto}", {30, 7, 20}},
                                                 {"ego: {speed_mps: 12}", vec3(12)},
                                                 {"place: downtown", vec3(10)}}) {
    NetworkRun run(mixed_network(), ", route: [ab, bc, cd]}, traffic: {vehicles: 1}, defaults: {" + keys + "}");
    vec3 found_mps(0.0f);
    run.play(420.0, [&](const Agents& /*agents*/, const AgentState& ego) {
      for (int road = 0; const double x_m : {2000.0, 2900.0, 3900.0}) {
        if (ego.id == 1 && std::fabs(ego.center_m.x - x_m) < 5.0) found_mps[road] = ego.speed_mps;
        ++road;
      }
    });
    EXPECT_LT(glm::distance(found_mps, expected_mps), 0.3f) << keys;
  }
}

TEST(PlacesOnAMap, NobodyWalksOutOfTownOrCyclesOnAMotorway) {
  NetworkRun run(mixed_network(), "}, traffic: {vehicles: 40, pedestrians: 40, mix: {car: 1, bicycle: 1}}");
  int cyclists = 0;
  run.play(60.0, [&](const Agents& agents, const AgentState& /*ego*/) {
    for (const AgentState& agent : agents) {
      if (agent.kind == AgentKind::pedestrian) {
        ASSERT_NEAR(agent.center_m.x, 2752.0, 252.0);
      } else if (agent.length_m < 2.0f) {
        ASSERT_GT(agent.center_m.x, 2500.0);
        ++cyclists;
      }
    }
  });
  EXPECT_GT(cyclists, 0);
}

TEST(PlacesOnAMap, AStageCanSetThePlaceAndRegionOnlyAtARestartAndTheMapKeepsItsSide) {
  const std::string stages = "stages: [{frames: 2}, {frames: 2, place: motorway, region: japan}]";
  EXPECT_THAT([&] { sequence_on(square_network(3.2), "}, " + stages); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("only with `boundary: restart`")));
  NetworkRun run(square_network(3.2), "}, boundary: restart, " + stages);
  Drive drive(run.sequence, run.catalogue, *run.simulator);
  while (drive.advance()) {
    drive.film();
    EXPECT_EQ(run.simulator->census().pedestrians > 0, drive.moment().stage == 0);
    EXPECT_EQ(drive.moment().is_cut, drive.moment().frame == 2);
    EXPECT_FALSE(drive.world()->map_traffic()->network().keeps_left);
  }
  EXPECT_EQ(drive.moment().frame, 3);
}

}  // namespace
}  // namespace everstreet
