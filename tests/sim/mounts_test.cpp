// Sensors on a pole and with a walker.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "sim/mounts/way_finding.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet {
namespace {

struct MountedRun {
  explicit MountedRun(const std::string& yaml) : sequence(first_sequence(yaml)) {}

  static const Catalogue& catalogue() {
    static const Catalogue all = make_catalogue(ImportedModels{});
    return all;
  }

  Sequence sequence;
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence), 1);
  Drive drive{sequence, catalogue(), *simulator};
};

constexpr std::array mounted_worlds{
    "", "world: {kind: city, blocks: [3, 3]}\ntraffic: {vehicles: 150, pedestrians: 300}\n"};

TEST(Mounts, APoleStandsStillAndTheTrafficFlowsPastItBothWays) {
  for (const std::string world : mounted_worlds) {
    SCOPED_TRACE(world);
    MountedRun run(world + "mount: pole\nfps: 1\ndefaults: {seconds: 240, objects: {car: {count: [1, 2]}}}");
    std::optional<dmat4> pose;
    std::map<std::uint64_t, int> stood_s;
    std::set<std::uint64_t> late_passers;
    while (run.drive.advance()) {
      run.drive.film();
      const Moment& moment = run.drive.moment();
      if (!pose) pose = moment.scene.views[0].world_from_camera;
      ASSERT_EQ(moment.scene.views[0].world_from_camera, *pose);
      for (const AgentState& agent : run.simulator->download_agents()) {
        const bool is_near = glm::distance(agent.center_m, dvec2((*pose)[3])) < 25.0;
        if (agent.kind != AgentKind::vehicle || agent.id == moment.ego.id || !is_near) continue;
        stood_s[agent.id] = agent.speed_mps < 0.1f ? stood_s[agent.id] + 1 : 0;
        ASSERT_LT(stood_s[agent.id], 120) << agent.id;
        if (moment.time_s > 120.0 && agent.speed_mps > 2.0f) late_passers.insert(agent.id);
      }
    }
    EXPECT_NEAR(pose.value()[3].z - run.drive.world()->ground_at((*pose)[3]).height_m, 6.1, 0.1);
    EXPECT_GT(late_passers.size(), 8U);
  }
}

TEST(Mounts, AWalkerKeepsGoingAndPassesThroughNothing) {
  for (const std::string world : mounted_worlds) {
    for (const std::string place : {"high_street", "old_town", "residential"}) {
      SCOPED_TRACE(world + place);
      MountedRun run(fmt::format("{}mount: walker\nfps: 5\ndefaults: {{seconds: 120, place: {}}}", world, place));
      std::optional<dvec2> before_m;
      double walked_m = 0.0;
      float deepest_m = 0.0f;
      while (run.drive.advance()) {
        run.drive.film();
        const Moment& moment = run.drive.moment();
        AgentState walker{.id = moment.ego.id, .center_m = moment.ego.world_from_ego[3]};
        walker.ground.height_m = static_cast<float>(moment.ego.world_from_ego[3].z);
        const double step_m = glm::distance(before_m.value_or(walker.center_m), walker.center_m);
        ASSERT_LT(step_m, 0.8) << moment.time_s;
        walked_m += step_m;
        before_m = walker.center_m;

        std::vector<Solid> solids;
        add_solids(solids, walker, 2.0f, moment.scene.chunks, run.drive.stock().catalogue());
        std::vector<AgentState> agents = run.simulator->download_agents();
        std::erase_if(agents, [](const AgentState& agent) { return agent.kind == AgentKind::placed; });
        // The simulation is a frame ahead of the picture.
        for (AgentState& agent : agents) agent.center_m -= dvec2(0.2f * agent.velocity_mps);
        add_solids(solids, walker, 2.0f, agents);
        for (const Solid& solid : solids)
          deepest_m = std::max(deepest_m, glm::length(way_out_m(solid, walker.center_m, 0.1f)));
      }
      EXPECT_EQ(deepest_m, 0.0f);
      EXPECT_GT(walked_m, 0.7 * 1.4 * 120.0);
      EXPECT_LT(walked_m, 1.05 * 1.4 * 120.0);
    }
  }
}

TEST(Mounts, RefuseWhatOnlyACarCanDo) {
  for (const auto& [yaml, reason] :
       {std::pair("mount: pole\ndefaults: {ego: {speed_mps: 3}}", "a pole stands still"),
        {"mount: pole\ndefaults: {tiles: 3}", "would never end on a pole"},
        {"mount: walker\ndefaults: {ego: {speed_mps: 9}}", "a walker goes at 4 m/s at most"},
        {"mount: walker\ncameras: [{bonnet: true}]", "needs `mount: car`"}}) {
    EXPECT_THAT([text = yaml] { first_sequence(text); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(reason)));
  }
  MountedRun run("mount: walker");
  EXPECT_THROW(run.drive.steer(DriverAction{}), InputError);
}

}  // namespace
}  // namespace everstreet
