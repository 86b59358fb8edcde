// Traffic on whole maps, played from scenarios. scripts/check-traffic makes the hour-long checks.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "sim/map/map_world.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/sim/marshal.hpp"
#include "tests/sim/shuffled_simulator.hpp"

namespace everstreet {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Sequence map_sequence(const std::string& yaml, std::uint64_t seed = 1) {
  return parse_scenario(yaml, "map.yaml", {.seed = seed})->sequence("train", 0);
}

/// The ego, and as many others as the scenario says.
struct MapRun {
  explicit MapRun(Sequence played, std::unique_ptr<Simulator> given = nullptr)
      : sequence(std::move(played)),
        factors(sequence.schedule->stage(0).factors),
        simulator(given ? std::move(given) : make_cpu_simulator(simulator_settings(sequence))),
        world(sequence, sequence.drive_seed, factors, catalogue, *simulator) {}

  Catalogue catalogue = box_catalogue(long_envelope.length_m);
  Sequence sequence;
  Factors factors;
  std::unique_ptr<Simulator> simulator;
  MapWorld world;
};

struct MapRecord {
  int entries = 0;
  int red_entries = 0;
  int lane_changes = 0;
  int crossings = 0;
  std::size_t trips = 0;
  Census last;
};

MapRecord watch_map(MapRun& run, double seconds) {
  const MapTraffic& traffic = *run.world.map_traffic();
  const MapNetwork& network = traffic.network();
  const RoadMap& map = *network.map;
  const double step_s = run.sequence.step_s();
  MapRecord record;
  const auto moved = [&](const AgentState& before, const AgentState& now) {
    const MapElement left = network.element_at(before.bumper_lane, before.bumper_m);
    const MapElement entered = network.element_at(now.bumper_lane, now.bumper_m);
    if (entered == left) return;
    const auto movement = entered - std::ssize(map.lanes);
    const auto walkway = movement - std::ssize(map.movements);
    if (movement < 0) {
      record.lane_changes += network.road_of(entered) == network.road_of(left) ? 1 : 0;
      return;
    }
    const SignalLink signal = walkway < 0 ? map.movements[movement].signal : map.walkways[walkway].signal;
    if (signal.program < 0) return;
    const auto is_red = [&](double time_s) {
      return map.programs[signal.program].aspect(signal.link, time_s) == Aspect::red;
    };
    ++(walkway < 0 ? record.entries : record.crossings);
    record.red_entries += is_red(traffic.time_s()) && is_red(traffic.time_s() - step_s) ? 1 : 0;
  };
  Marshal marshal;
  for (; run.world.time_s() < seconds; run.world.step()) marshal.watch(run.simulator->download_agents(), step_s, moved);
  EXPECT_EQ(marshal.overlaps + marshal.jumps + marshal.reused_ids, 0);
  EXPECT_EQ(record.red_entries, 0);
  record.last = run.simulator->census();
  record.trips = marshal.ids_seen() - record.last.pedestrians;
  return record;
}

class SafeCity : public testing::TestWithParam<std::tuple<int, const char*>> {};

TEST_P(SafeCity, NobodyOverlapsJumpsOrEntersOnRed) {
  const auto [vehicles, step_s] = GetParam();
  MapRun run(map_sequence(std::string("{fps: 1, world: {kind: city, blocks: [3, 3]}, step_s: ") + step_s +
                              ", traffic: {pedestrians: 150, warmup_s: 0, vehicles: " + std::to_string(vehicles) + "}}",
                          vehicles));
  const MapRecord record = watch_map(run, 240.0);
  EXPECT_EQ(record.last.vehicles, vehicles);
  EXPECT_EQ(record.last.pedestrians, 150);
  EXPECT_GT(record.entries, 100);
  EXPECT_GT(record.crossings, 10);
  EXPECT_GT(record.lane_changes, 10);
  EXPECT_GT(record.trips, vehicles);
}

INSTANTIATE_TEST_SUITE_P(Densities, SafeCity,
                         testing::Values(std::tuple(120, "0.1"), std::tuple(300, "0.25"), std::tuple(800, "0.1")));

class SafeRealMap : public testing::TestWithParam<const char*> {};

TEST_P(SafeRealMap, NobodyOverlapsJumpsOrEntersOnRed) {
  const std::string file = std::string("/usr/share/sumo/tools/") + GetParam();
  if (!std::filesystem::exists(file)) GTEST_SKIP() << "the package sumo-tools is not installed";
  MapRun run(map_sequence("{world: {kind: network, file: " + file +
                          "}, traffic: {pedestrians: 300, vehicles_per_lane_km: 15, warmup_s: 0}}"));
  EXPECT_GT(watch_map(run, 200.0).entries, 300);
}

TEST(MapTraffic, NobodyOverlapsWhereALoopCrossesItselfOrItsOwnWayIn) {
  const ScratchFolder scratch;
  const std::string bend = "16,0 23,3 26,10 23,17 16,20 10,17 8,10 8,8";
  for (const std::string& loop : {bend, "-20,0 " + bend + " 8,-20"}) {
    std::ofstream(scratch / "loop.net.xml") << R"(<net version="1.9">
      <edge id="in" from="a" to="b"><lane id="in_0" index="0" speed="14" length="150" shape="-170,0 -21,0"/></edge>
      <edge id="out" from="b" to="c"><lane id="out_0" index="0" speed="14" length="150" shape="8,-21 8,-170"/></edge>
      <edge id="loop" from="b" to="b"><lane id="loop_0" index="0" speed="14" length="60" shape=")"
                                            << loop << R"("/></edge>
      <junction id="a" type="dead_end" x="-170" y="0"/><junction id="c" type="dead_end" x="8" y="-170"/>
      <junction id="b" type="priority" x="8" y="0"/>
      <connection from="in" to="loop" fromLane="0" toLane="0" dir="s" state="M"/>
      <connection from="loop" to="out" fromLane="0" toLane="0" dir="s" state="M"/></net>)";
    MapRun run(
        map_sequence("{world: {kind: network, route: [in, loop, out], file: " + (scratch / "loop.net.xml").string() +
                     "}, traffic: {pedestrians: 0, vehicles: 20, mix: {car: 1}, warmup_s: 0}}"));
    EXPECT_GE(watch_map(run, 300.0).trips, 20) << loop;
  }
}

INSTANTIATE_TEST_SUITE_P(Sumo, SafeRealMap,
                         testing::Values("game/DRT/osm.net.xml",
                                         "sumolib/scenario/scenarios/RealWorld/joined/joined_buslanes.net.xml"));

TEST(MapTraffic, HasTheSameStateInAnyOrderAndOnAnyNumberOfThreads) {
  const Sequence sequence =
      map_sequence("{world: {kind: city, blocks: [4, 4]}, traffic: {vehicles: 500, pedestrians: 300, warmup_s: 90}}");
  const auto hash_on = [&](std::unique_ptr<Simulator> simulator) {
    return MapRun(sequence, std::move(simulator)).simulator->state_hash();
  };
  const SimulatorSettings settings = simulator_settings(sequence);
  const std::uint64_t hash = hash_on(make_cpu_simulator(settings, 1));
  EXPECT_EQ(hash_on(make_cpu_simulator(settings, 2, 400)), hash);
  EXPECT_EQ(hash_on(std::make_unique<ShuffledSimulator>(settings, 5U)), hash);
}

TEST(MapTraffic, NoIdComesTwiceInSeventyThousandSpawns) {
  MapRun run(
      map_sequence("{world: {kind: city, blocks: [3, 3]}, traffic: {vehicles: 500, pedestrians: 500, warmup_s: 0}}"));
  std::set<std::uint64_t> ids;
  for (int round = 0; round < 70; ++round, run.world.repopulate()) {
    for (const AgentState& agent : run.simulator->download_agents()) ids.insert(agent.id);
  }
  EXPECT_EQ(ids.size(), 70 * 999 + 1);
}

TEST(MapTraffic, MoreThanFitIsRefusedWithTheKeyToLower) {
  for (const auto& [traffic, advice] : {std::pair("vehicles: 100000", "lower traffic.vehicles"),
                                        {"vehicles_per_lane_km: 200", "lower traffic.vehicles"},
                                        {"pedestrians: 40000", "lower traffic.pedestrians"}}) {
    const Sequence sequence =
        map_sequence(std::string("{world: {kind: city, blocks: [1, 1]}, traffic: {") + traffic + "}}");
    EXPECT_THAT([&] { check_traffic_fits(sequence, box_catalogue(10.0f)); },
                ThrowsMessage<InputError>(HasSubstr(advice)));
  }
  EXPECT_THAT([] { check_traffic_fits(map_sequence("world: {kind: city}"), box_catalogue(12.0f)); },
              ThrowsMessage<InputError>(HasSubstr("'bus' is 12.00 m long")));
}

TEST(MapWorld, KerbsAreWhereTheLanesPutThem) {
  MapRun run(
      map_sequence("{world: {kind: city, blocks: [2, 2], lanes: 1}, defaults: {place: high_street}, "
                   "traffic: {vehicles: 1, pedestrians: 0}}"));
  int junctions = 0;
  for (int metre = 0; metre < 600; metre += 5) {
    const RoutePlace place = run.world.route_place(metre).value();
    junctions += place.in_junction ? 1 : 0;
    EXPECT_NEAR(place.oncoming_left_m, 3.5f, 1e-4f);
    EXPECT_NEAR(place.left_kerb_m - place.right_kerb_m, 3.5f, 1e-4f);
  }
  EXPECT_GT(junctions, 5);
  EXPECT_LT(junctions, 60);
}

}  // namespace
}  // namespace everstreet
