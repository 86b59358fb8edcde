// People who walk together, with dogs and prams, or who stay at the kerb.
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "scene/art/make_catalogue.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/drive.hpp"
#include "sim/performers/crowd.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {
namespace {

/// A drive among the built-in people, with nothing else that is slow to build.
struct Promenade {
  Promenade(const std::string& world, const std::string& stage, const std::string& objects)
      : sequence(parse_scenario("{fps: 0.5, " + world + " defaults: {" + stage +
                                    ", objects: {building: {present: false}, tree: {present: false}, " + objects +
                                    "}}}",
                                "people.yaml", {.seed = 3})
                     ->sequence("train", 0)),
        simulator(make_cpu_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator, {.before_step = [this](const World&) {
                marshal.watch(simulator->download_agents(), simulator->settings().step_s,
                              [this](const AgentState& before, const AgentState& now) {
                                if (now.kind != AgentKind::pedestrian || now.rider_model == no_model) return;
                                escorted_m += glm::distance(before.center_m, now.center_m);
                                escorted_s += simulator->settings().step_s;
                              });
              }}) {}

  void run() {
    while (drive.advance()) drive.catch_up();
  }

  [[nodiscard]] std::vector<AgentState> walkers() const {
    std::vector<AgentState> all = simulator->download_agents();
    std::erase_if(all, [](const AgentState& agent) { return agent.kind != AgentKind::pedestrian; });
    return all;
  }

  [[nodiscard]] int dogs() const {
    return static_cast<int>(std::ranges::count_if(walkers(), [&](const AgentState& agent) {
      return agent.rider_model != no_model && drive.stock()[agent.rider_model].class_id == ClassId::animal;
    }));
  }

  Catalogue catalogue = with_programmes(make_catalogue(ImportedModels{}));
  Sequence sequence;
  std::unique_ptr<Simulator> simulator;
  Marshal marshal;
  double escorted_m = 0.0;
  double escorted_s = 0.0;
  Drive drive;
};

const std::string small_city = "world: {kind: city, blocks: [2, 2]}, traffic: {pedestrians: 300},";

TEST(EscortedWalkers, TouchNobodyAndGetAlongOnWideAndNarrowWalkways) {
  for (const std::string& world : {std::string(), small_city}) {
    for (const std::string place : {"downtown", "old_town"}) {
      SCOPED_TRACE(world + place);
      Promenade promenade(world, "seconds: 90, ego: {speed_mps: 3}, place: " + place,
                          "animal: {count: [1, 1], tile_share: 0.3}, person: {styles: {woman: 8, boy: 1, pram_pusher: "
                          "1, traveller: 1, wheelchair_user: 1, umbrella_user: 1}}");
      promenade.run();
      EXPECT_EQ(promenade.marshal.overlaps + promenade.marshal.jumps, 0);
      EXPECT_GT(promenade.escorted_s, 1000.0);
      const double speed_mps = promenade.escorted_m / promenade.escorted_s;
      RecordProperty(place + (world.empty() ? "_street_mps" : "_city_mps"), std::to_string(speed_mps));
      EXPECT_GT(speed_mps, 0.6);
    }
  }
}

TEST(EscortedWalkers, NeverLockAnOldTownsCornersOrItsTraffic) {
  Promenade promenade(small_city, "seconds: 400, place: old_town",
                      "person: {styles: {woman: 8, pram_pusher: 1, traveller: 1, wheelchair_user: 1}}");
  std::map<AgentKind, dvec2> late_sums;
  while (promenade.drive.advance()) {
    promenade.drive.catch_up();
    if (promenade.drive.moment().time_s < 300.0) continue;
    for (const AgentState& agent : promenade.simulator->download_agents())
      late_sums[agent.kind] += dvec2(agent.speed_mps, 1.0);
  }
  EXPECT_GT(late_sums[AgentKind::pedestrian].x / late_sums[AgentKind::pedestrian].y, 0.75);
  EXPECT_GT(late_sums[AgentKind::vehicle].x / late_sums[AgentKind::vehicle].y, 2.5);
}

TEST(Dogs, WalkWhereThePlaceOrTheScenarioHasThemAndNowhereElse) {
  const auto dogs_in = [](const std::string& world, const std::string& place, const std::string& objects) {
    Promenade promenade(world, "frames: 1, place: " + place, objects);
    promenade.run();
    return promenade.dogs();
  };
  for (const std::string& world : {std::string(), small_city}) {
    EXPECT_EQ(dogs_in(world, "high_street", ""), 0);
    EXPECT_GT(dogs_in(world, "high_street", "animal: {count: [1, 1]}"), 5);
    EXPECT_GT(dogs_in(world, "residential", ""), 0);
    EXPECT_EQ(dogs_in(world, "residential", "animal: {present: false}"), 0);
  }
}

TEST(Parties, KeepMostChildrenBesideAnAdult) {
  Promenade promenade(small_city, "seconds: 60", "person: {styles: {woman: 3, girl: 1}}");
  promenade.run();
  const std::vector<AgentState> walkers = promenade.walkers();
  const auto is_child = [&](const AgentState& agent) { return promenade.drive.stock()[agent.model].style == "girl"; };
  int children = 0;
  int minded = 0;
  for (const AgentState& child : walkers) {
    if (!is_child(child)) continue;
    ++children;
    minded += std::ranges::any_of(walkers, [&](const AgentState& other) {
      return !is_child(other) && glm::distance(other.center_m, child.center_m) < 2.5;
    });
  }
  EXPECT_GT(children, 40);
  EXPECT_GT(minded, 0.75 * children);
}

/// How many people the shown scenery holds, and in how many chunks.
std::pair<int, int> bystanders_of(Promenade& promenade) {
  promenade.drive.advance();
  promenade.drive.film();
  std::pair<int, int> found;
  for (const auto& chunk : promenade.drive.moment().scene.chunks) {
    found.second += chunk->objects.empty() ? 0 : 1;
    for (const PoseRecord& record : chunk->objects)
      found.first += record.clip == static_cast<uint>(ClipId::still) ? 1 : 0;
  }
  return found;
}

TEST(Bystanders, AreAPartOfTheCountAndAbsentWithoutPeople) {
  Promenade busy("", "frames: 1", "person: {count: [10, 10], styles: {woman: 1, man: 1}}");
  const auto [still, tiles] = bystanders_of(busy);
  EXPECT_GT(still, 0.7 * tiles);
  EXPECT_LT(still, 3.5 * tiles);
  // Runners never stay still, so they show the whole count.
  Promenade running("", "frames: 1", "person: {count: [10, 10], styles: {jogger: 1}}");
  EXPECT_EQ(bystanders_of(running).first, 0);
  EXPECT_NEAR(busy.walkers().size(), 0.8 * running.walkers().size(), 0.08 * running.walkers().size());

  Promenade absent("", "frames: 1", "person: {present: false}");
  EXPECT_EQ(bystanders_of(absent).first, 0);
  Promenade deserted("world: {kind: city, blocks: [2, 2]}, traffic: {pedestrians: 0},", "frames: 1",
                     "person: {count: [9, 9]}");
  EXPECT_EQ(bystanders_of(deserted).first, 0);
}

TEST(Actors, OfAStyleWithOneWayToMoveAreRefused) {
  const auto load = [](const std::string& style) {
    return parse_scenario("{defaults: {frames: 1}, actors: [{name: one, class: person, style: " + style + "}]}",
                          "people.yaml")
        ->sequence("train", 0);
  };
  EXPECT_NO_THROW(load("worker"));
  EXPECT_THROW(load("wheelchair_user"), InputError);
}

}  // namespace
}  // namespace everstreet
