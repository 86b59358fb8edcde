// Traffic through the junctions of each place on the endless street.
#include <gtest/gtest.h>

#include <set>

#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

/// Drives a street with a junction at every chance, and calls `moved(ring, before, now)` for every agent's step.
template <class Moved>
double metres_through_junctions(const std::string& keys, int seconds, std::uint64_t seed, Moved moved) {
  const std::string yaml = "{fps: 1, defaults: {seconds: " + std::to_string(seconds) + ", " + keys + "}}";
  const Sequence sequence = parse_scenario(yaml, "junctions.yaml", {.seed = seed})->sequence("train", 0);
  const Catalogue catalogue = box_catalogue(long_envelope.length_m);
  const auto simulator = make_cpu_simulator(simulator_settings(sequence));
  Marshal marshal;
  const auto watch = [&](const World& world) {
    const TileRing& ring = dynamic_cast<const StreetWorld&>(world).ring();
    marshal.watch(simulator->download_agents(), simulator->settings().step_s,
                  [&](const AgentState& before, const AgentState& now) { moved(ring, before, now); });
  };
  Drive drive(sequence, catalogue, *simulator, {.before_step = watch});
  while (drive.advance()) {
  }
  EXPECT_EQ(marshal.overlaps + marshal.jumps + marshal.reused_ids, 0);
  return drive.world()->ego_route_m();
}

TEST(Junctions, OfEveryFormCarryTheEgoAndItsTrafficSafely) {
  const std::string busy =
      ", street: {crossing_share: 1, tiles_to_curve: 3}, objects: {bus: {count: 1, tile_share: 0.1}}";
  std::set<JunctionForm> driven;
  std::uint64_t seed = 0;
  for (const char* locality : {"place: high_street", "place: old_town, region: japan", "place: downtown",
                               "place: residential, region: britain", "place: industrial, region: north_america"}) {
    SCOPED_TRACE(locality);
    const auto note = [&](const TileRing& ring, const AgentState& /*before*/, const AgentState& now) {
      const LaidTile& laid = ring.tile_of(now.lane);
      ASSERT_TRUE(now.id != 1 || laid.tile.on_route);
      if (laid.lane(now.lane).gated) driven.insert(laid.tile.design->shape.junction.form);
    };
    EXPECT_GT(metres_through_junctions(locality + busy, 100, ++seed, note), 250.0);
  }
  EXPECT_EQ(driven.size(), 4U);
}

TEST(Ramps, LetTrafficLeaveAndMergeWhileTheEgoHoldsItsSpeed) {
  for (const char* region : {"europe", "britain"}) {
    SCOPED_TRACE(region);
    int merges = 0;
    std::set<std::uint64_t> leavers;
    float slowest_mps = 30.0f;
    const auto note = [&](const TileRing& ring, const AgentState& before, const AgentState& now) {
      const LaidTile& laid = ring.tile_of(now.lane);
      if (laid.tile.kind() != TileKind::crossing) return;
      if (now.id == 1) slowest_mps = std::min(slowest_mps, now.speed_mps);
      if (laid.lane(now.lane).turn != 0) leavers.insert(now.id);
      merges += laid.lanes().holds(before.lane) && laid.lane(before.lane).ends_blind && now.lane != before.lane ? 1 : 0;
    };
    metres_through_junctions(std::string("place: motorway, street: {crossing_share: 1}, region: ") + region, 300, 2,
                             note);
    EXPECT_GT(merges, 3);
    EXPECT_GT(leavers.size(), 3U);
    EXPECT_GT(slowest_mps, 27.0f);
  }
}

}  // namespace
}  // namespace everstreet
