#include "sim/drive.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "tests/box_world.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

/// Watches every step of a drive for what must never happen.
class StreetMarshal : public Marshal {
 public:
  explicit StreetMarshal(Simulator& simulator) : simulator_(simulator) {}

  void watch(const StreetWorld& world) {
    Marshal::watch(simulator_.download_agents(), simulator_.settings().step_s,
                   [&](const AgentState& before, const AgentState& agent) { follow(world, before, agent); });
  }

  int red_lights_run = 0;
  int lines_crossed = 0;
  int outlived_tile = 0;
  std::map<int, int> turns;

 private:
  static bool is_past_line(const LaidTile& laid, const AgentState& agent) {
    const dvec2 bumper_m = agent.center_m + dvec2(0.5f * agent.length_m * agent.heading);
    const RoadMap& map = laid.tile.design->town.map;
    return std::ranges::all_of(map.movements, [&](const MapMovement& movement) {
      const LinePlace line = line_end(map.lanes[movement.from_lane].shape_m);
      return movement.signal.program < 0 || line.own_m(laid.tile.start.own_m(bumper_m)).x > 0.01;
    });
  }

  void follow(const StreetWorld& world, const AgentState& before, const AgentState& agent) {
    const LaidTile& laid = world.ring().tile_of(agent.lane);
    const std::int64_t first_tile = first_tiles_.try_emplace(agent.id, laid.tile.serial).first->second;
    outlived_tile += agent.id != 1 && first_tile < world.ring().tiles().front().tile.serial ? 1 : 0;
    const Lane& lane = laid.lane(agent.lane);
    if (laid.signals.empty() || (!lane.gated && !lane.ends_at_gate) || !is_past_line(laid, agent) ||
        is_past_line(laid, before))
      return;
    ++lines_crossed;
    const Lane& entered = laid.lane(agent.bumper_lane);
    ++turns[entered.turn];
    const Signal& signal = laid.network.lines[entered.first_line - laid.network.first_line].signal;
    const double before_s = world.time_s() - simulator_.settings().step_s;
    red_lights_run += signal.aspect(world.time_s()) == Aspect::red && signal.aspect(before_s) == Aspect::red ? 1 : 0;
  }

  Simulator& simulator_;
  std::map<std::uint64_t, std::int64_t> first_tiles_;
};

class Street : public testing::Test {
 protected:
  Drive start(const Sequence& sequence, DriveOptions options = {}) {
    return {sequence, catalogue, simulator_for(sequence), std::move(options)};
  }

  Simulator& simulator_for(const Sequence& sequence) {
    if (!simulator || simulator->settings() != simulator_settings(sequence)) {
      simulator = make_cpu_simulator(simulator_settings(sequence));
    }
    return *simulator;
  }

  /// Everything in a frame, agents first.
  std::vector<PoseRecord> film(Drive& drive) {
    drive.film();
    std::vector<PoseRecord> records;
    for (const PoseRecord& record : simulator->download_poses()) {
      if (joined_id(record.id) != 0) records.push_back(record);
    }
    for (const auto& chunk : drive.moment().scene.chunks)
      records.insert(records.end(), chunk->objects.begin(), chunk->objects.end());
    return records;
  }

  std::int64_t count(const std::vector<PoseRecord>& records, ClassId class_id) const {
    return std::ranges::count_if(records, [&](const PoseRecord& record) {
      return record.model < first_own_model && catalogue.models()[record.model].class_id == class_id;
    });
  }

  Catalogue catalogue = box_catalogue();
  std::unique_ptr<Simulator> simulator;
};

struct Conditions {
  int cars;
  double ego_speed_mps;
  int steps_per_frame;
};

class SafeStreet : public Street, public testing::WithParamInterface<int> {};

TEST_P(SafeStreet, NobodyOverlapsJumpsOrRunsARedLight) {
  constexpr std::array all{Conditions{1, 8.0, 10}, Conditions{8, 8.0, 10}, Conditions{1, 20.0, 4}};
  const Conditions conditions = all.at(GetParam() % all.size());
  PlayedStage stage = box_stage("long", 420);
  stage.factors.objects[ClassId::car].count = {0, conditions.cars};
  stage.factors.objects[ClassId::person].count = {0, conditions.cars};
  stage.factors.ego_speed_mps = conditions.ego_speed_mps;
  Sequence sequence = sequence_of({stage}, GetParam());
  sequence.fps = 1.0;
  sequence.steps_per_frame = conditions.steps_per_frame;

  StreetMarshal marshal(simulator_for(sequence));
  Drive drive = start(
      sequence, {.before_step = [&](const World& world) { marshal.watch(dynamic_cast<const StreetWorld&>(world)); }});
  while (drive.advance()) {
  }
  EXPECT_EQ(marshal.overlaps, 0);
  EXPECT_EQ(marshal.jumps, 0);
  EXPECT_EQ(marshal.reused_ids, 0);
  EXPECT_EQ(marshal.red_lights_run, 0);
  EXPECT_GT(marshal.lines_crossed, 100);
  EXPECT_EQ(marshal.turns.size(), 3U);
  EXPECT_GT(marshal.outlived_tile, 0);
  EXPECT_GT(drive.moment().tile, 20);
}

INSTANTIATE_TEST_SUITE_P(Seeds, SafeStreet, testing::Range(0, 3));

TEST_F(Street, SignalsFavourTheEgoAsAskedAndAlwaysWhereNoLightsStand) {
  const auto standing_share = [&](double green_share, bool has_lights) {
    PlayedStage stage = box_stage("long", 1500);
    stage.factors.street.green_share = green_share;
    stage.factors.objects[ClassId::traffic_light].present = has_lights;
    stage.factors.objects[ClassId::person].present = false;
    stage.factors.objects[ClassId::car].count = {0, 0};
    Drive drive = start(sequence_of({stage}, 2));
    int standing = 0;
    drive.advance();
    while (drive.advance()) standing += simulator->probe().ego.speed_mps < 0.5f ? 1 : 0;
    return standing / 1500.0;
  };
  EXPECT_GT(standing_share(0.0, true), 0.1);
  EXPECT_LT(standing_share(1.0, true), 0.02);
  EXPECT_LT(standing_share(0.0, false), 0.02);
}

TEST_F(Street, ACamerasVelocityAndSpinAreThoseOfItsPosesThroughBends) {
  PlayedStage stage = box_stage("bends", 1200);
  stage.factors.street.tiles_to_curve = 1.0;
  stage.factors.street.crossing_share = 0.0;
  stage.factors.cameras[0].position_m = {3.0, 1.0, 1.3};
  Sequence sequence = sequence_of({stage}, 1);
  sequence.fps = 50.0;
  sequence.steps_per_frame = 1;
  Drive drive = start(sequence);
  std::optional<View> before;
  double turned_rad = 0.0;
  double spin_error_rad = 0.0;
  double lag_rad = 0.0;
  double way_error_m = 0.0;
  while (drive.advance()) {
    drive.film();
    const View& view = drive.moment().scene.views[0];
    if (before) {
      const dmat4& from = before->world_from_camera;
      const double turn_rad = glm::cross(dvec3(from[2]), dvec3(view.world_from_camera[2])).z;
      turned_rad += std::abs(turn_rad);
      // The body's yaw ripples at each corner of a lane's line, so the two are compared over 0.2 s.
      lag_rad += turn_rad - 0.02 * view.spin_rad_per_s.z;
      if (drive.moment().frame % 10 == 0) spin_error_rad += std::abs(std::exchange(lag_rad, 0.0));
      way_error_m += glm::distance(dvec2(view.world_from_camera[3] - from[3]),
                                   0.01 * dvec2(before->velocity_mps + view.velocity_mps));
    }
    before = view;
  }
  EXPECT_GT(turned_rad, 1.5);
  EXPECT_LT(spin_error_rad, 0.05 * turned_rad);
  // Leaving out the turn about the centre would miss by 3 m for each radian.
  EXPECT_LT(way_error_m, 0.7 * turned_rad);
}

TEST_F(Street, StaysBusyWhileTheEgoStandsStill) {
  PlayedStage stage = box_stage("parked", 1500);
  stage.factors.ego_speed_mps = 0.0;
  Drive drive = start(sequence_of({stage}, 1));
  drive.advance();
  const std::int64_t at_first = count(film(drive), ClassId::person);
  const dmat4 ego = drive.moment().ego.world_from_ego;
  while (drive.moment().frame < 1499) drive.advance();
  EXPECT_NEAR(count(film(drive), ClassId::person), at_first, 0.4 * at_first);
  EXPECT_EQ(drive.moment().ego.world_from_ego, ego);
}

TEST_F(Street, FilmingSomeFramesChangesNoOther) {
  const auto last_frame = [&](Boundary boundary, int every) {
    Drive drive = start(sequence_of({box_stage("a", 20), box_stage("b", 80), box_stage("c", 21)}, 3, boundary));
    std::vector<PoseRecord> records;
    while (drive.advance()) {
      if (drive.moment().frame % every == 0) records = film(drive);
    }
    const auto bytes = std::as_bytes(std::span(records));
    return std::vector(bytes.begin(), bytes.end());
  };
  for (const Boundary boundary : {Boundary::cut, Boundary::restart}) {
    EXPECT_TRUE(last_frame(boundary, 3) == last_frame(boundary, 120));
  }
}

TEST_F(Street, ACutRespawnsThePopulationWithNewIdsAndKeepsTheEgo) {
  PlayedStage dusk = box_stage("dusk", 5);
  dusk.factors.appearance.light.time_h = 20.0;
  PlayedStage empty = box_stage("no cars", 5);
  empty.factors.objects[ClassId::car].present = false;
  Drive drive = start(sequence_of({box_stage("noon", 5), dusk, empty}, 4));
  std::map<std::int64_t, std::set<std::uint64_t>> ids;
  dvec3 ego_m(0.0);
  while (drive.advance()) {
    const std::vector<PoseRecord> records = film(drive);
    const Moment& moment = drive.moment();
    EXPECT_EQ(count(records, ClassId::car) == 0, moment.stage == 2);
    EXPECT_GT(count(records, ClassId::person), 0);
    for (const PoseRecord& record : records) ids[moment.stage].insert(joined_id(record.id));
    const dvec3 now_m(moment.ego.world_from_ego[3]);
    EXPECT_TRUE(moment.frame == 0 || glm::distance(now_m, ego_m) < 1.7);
    ego_m = now_m;
  }
  const auto shared = [&](int a, int b) {
    return std::ranges::count_if(ids[a], [&](std::uint64_t id) { return ids[b].contains(id); });
  };
  EXPECT_GT(shared(0, 1), 300);
  EXPECT_EQ(shared(1, 2), 0);
}

TEST_F(Street, ARestartedStageIsTheSameInAnyOrder) {
  const auto stage_b = [&](std::vector<PlayedStage> stages) {
    Drive drive = start(sequence_of(std::move(stages), 5, Boundary::restart));
    std::vector<vec3> positions;
    while (drive.advance()) {
      for (const PoseRecord& record : film(drive)) {
        if (drive.moment().stage_name == "b") positions.push_back(record.now.position_m);
      }
      EXPECT_EQ(drive.moment().id_offset > 0, drive.moment().stage > 0);
    }
    return positions;
  };
  const std::vector<vec3> first = stage_b({box_stage("b", 3), box_stage("a", 2)});
  EXPECT_GT(first.size(), 1000U);
  EXPECT_TRUE(first == stage_b({box_stage("a", 2), box_stage("c", 4), box_stage("b", 3)}));
}

TEST_F(Street, UnderDriveEachTileKeepsItsStageAndTheCameraDrivesIntoTheChange) {
  PlayedStage bare = box_stage("bare", 0, 4);
  bare.factors.objects[ClassId::building].present = false;
  bare.factors.appearance.materials.albedo = false;
  Drive drive = start(sequence_of({box_stage("built", 0, 3), bare}, 6, Boundary::drive));
  while (drive.advance()) {
    const Moment& moment = drive.moment();
    EXPECT_EQ(moment.stage, moment.tile < 3 ? 0 : 1);
    drive.film();
    std::set<std::uint32_t> switches;
    for (const auto& chunk : moment.scene.chunks) {
      switches.insert(chunk->materials_off);
      EXPECT_TRUE(chunk->materials_off == 0 || count(chunk->objects, ClassId::building) == 0);
    }
    EXPECT_EQ(switches, (std::set{0U, 1U}));
    EXPECT_TRUE(moment.scene.appearance.materials.albedo);
  }
  EXPECT_EQ(drive.moment().tile, 6);
}

TEST_F(Street, ATransitionRampsFromTheStageBefore) {
  PlayedStage dim = box_stage("dim", 20);
  dim.transition_s = 2.0;
  dim.factors.appearance.light.sun_scale = 0.0;
  Drive drive = start(sequence_of({box_stage("bright", 2), dim}, 7));
  while (drive.advance()) {
    const double share = std::clamp(static_cast<double>(drive.moment().frame - 2) / 10.0, 0.0, 1.0);
    EXPECT_NEAR(drive.moment().factors.appearance.light.sun_scale, 1.0 - share, 1e-9);
  }
  EXPECT_EQ(drive.moment().frame, 21);
}

TEST_F(Street, TheFrontCameraLooksAlongTheEgosMotion) {
  Drive drive = start(sequence_of({box_stage("a", 1)}, 8));
  drive.advance();
  drive.film();
  const dmat4& camera = drive.moment().scene.views.at(0).world_from_camera;
  const dvec3 forward = glm::normalize(dvec3(drive.moment().ego.velocity_mps));
  EXPECT_NEAR(glm::dot(dvec3(camera[2]), forward), 1.0, 1e-6);
  EXPECT_NEAR(camera[1].z, -1.0, 1e-6);
  EXPECT_NEAR(glm::dot(glm::cross(dvec3(camera[0]), dvec3(camera[1])), dvec3(camera[2])), 1.0, 1e-9);
  const dvec3 offset_m(camera[3] - drive.moment().ego.world_from_ego[3]);
  EXPECT_NEAR(glm::distance(offset_m, 0.7 * forward + dvec3(0, 0, 1.3)), 0.0, 1e-6);
}

}  // namespace
}  // namespace everstreet
