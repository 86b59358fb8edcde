// Where hazards and placed actors come, judged from the poses that a drive would draw.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet {
namespace {

struct HazardRun {
  explicit HazardRun(const std::string& yaml)
      : sequence(first_sequence("fps: 1\n" + yaml)),
        simulator(make_cpu_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator, {.on_event = [this](const ActorEvent& event) {
                if (event.event == "reached") ++reached[event.actor];
              }}) {}

  bool film() {
    if (!drive.advance()) return false;
    drive.film();
    return true;
  }
  [[nodiscard]] const FrameScene& scene() const { return drive.moment().scene; }
  [[nodiscard]] dvec2 position_m(const PoseRecord& record) const {
    return dvec2(scene().origin_m) + dvec2(record.now.position_m);
  }
  /// Of the first scripted object: ahead of the ego and to its left.
  [[nodiscard]] dvec2 from_ego_m() const {
    return glm::inverse(drive.moment().ego.world_from_ego) * dvec4(position_m(scene().scripted.at(0)), 0.0, 1.0);
  }

  Catalogue catalogue = make_catalogue(ImportedModels{});
  Sequence sequence;
  std::unique_ptr<Simulator> simulator;
  std::map<std::string, int> reached;
  Drive drive;
};

constexpr const char* without_curves = "street: {tiles_to_curve: 1000}";

TEST(Hazards, ComeAtTheirRateAndOnlyOfTheKindsAskedFor) {
  HazardRun run("defaults: {seconds: 400, hazards: {per_km: 6, kinds: {opening_door: 1, animal: 1}}}");
  while (run.drive.advance()) {
  }
  EXPECT_THAT(run.reached, testing::ElementsAre(testing::Key("animal"), testing::Key("opening_door")));
  const double expected = 6.0 * run.drive.world()->ego_route_m() / 1000.0;
  EXPECT_NEAR(run.reached["animal"] + run.reached["opening_door"], expected, 0.3 * expected);
}

TEST(Hazards, GiveWayWhereTheirClassIsAbsentOrThePlaceDoesNotSuitThem) {
  HazardRun run(R"(defaults: {seconds: 60, place: country_road, objects: {car: {present: false}},
  hazards: {per_km: 5, kinds: {jaywalker: 9, cut_in: 9, red_light_runner: 9, animal: 1}}})");
  while (run.drive.advance()) {
  }
  EXPECT_THAT(run.reached, testing::ElementsAre(testing::Key("animal")));
}

TEST(Hazards, NeitherAppearNorVanishNearTheEgoOnAStraightRoad) {
  HazardRun run(std::string("defaults: {seconds: 100, hazards: {per_km: 15, kinds: {animal: 1}}, ") + without_curves +
                "}");
  std::map<std::uint64_t, double> before_m;
  int changes = 0;
  while (run.film()) {
    std::map<std::uint64_t, double> now_m;
    for (const PoseRecord& record : run.scene().scripted)
      now_m[joined_id(record.id)] = glm::distance(run.position_m(record), run.drive.world()->ego_position_m());
    for (const auto& [one, other] : {std::pair(&now_m, &before_m), std::pair(&before_m, &now_m)}) {
      for (const auto& [id, distance_m] : *one) {
        if (other->contains(id) || run.drive.moment().frame == 0) continue;
        EXPECT_GT(distance_m, 280.0);
        ++changes;
      }
    }
    before_m = now_m;
  }
  EXPECT_GT(changes, 5);
}

TEST(Hazards, OfAUsersKindAreMirroredWhereTrafficKeepsLeft) {
  for (const auto& [region, left_m] : {std::pair("europe", -3.0), std::pair("japan", 3.0)}) {
    HazardRun run(
        std::string("hazard_scripts: [{kind: mine, actors: [{name: a, class: debris, at: {lateral_m: 3}}]}]\n") +
        "defaults: {hazards: {per_km: 20, kinds: {mine: 1}}, region: " + region + ", " + without_curves + "}");
    run.film();
    EXPECT_NEAR(run.from_ego_m().y, left_m, 0.5) << region;
    EXPECT_EQ(run.drive.moment().hazards.begin()->second, "mine");
  }
}

TEST(Hazards, ACutToAStageWithoutThemTakesThemOff) {
  HazardRun run("stages: [{frames: 1, hazards: {per_km: 20}}, {frames: 1}]");
  run.film();
  EXPECT_FALSE(run.scene().scripted.empty());
  run.film();
  EXPECT_TRUE(run.scene().scripted.empty());
}

TEST(Hazards, MistakesAreRefusedWithTheirFix) {
  EXPECT_TRUE(mentions(complaint("defaults: {hazards: {kinds: {cutin: 1}}}"), {"unknown kind", "cut_in"}));
  EXPECT_TRUE(mentions(complaint("hazard_scripts: [{kind: a, actors: [{name: b, at: {every_m: 50}}]}]"), {"every_m"}));
  EXPECT_TRUE(
      mentions(complaint("hazard_scripts: [{kind: a, needs: {signals: true}, actors: [{name: b}]}]"), {"side_street"}));
  EXPECT_TRUE(
      mentions(complaint("actors: [{name: a, class: bus, instructions: [{motion: open_door}]}]"), {"class: car"}));
}

TEST(PlacedActors, ARowOfTwoHundredConesStandsAlongTheRoad) {
  HazardRun run(std::string("defaults: {seconds: 5, ") + without_curves + R"(}
actors: [{name: a, class: roadworks, style: cone, at: {ahead_m: 30, from: roadside, count: 200, step_m: 1}}])");
  while (run.film()) ASSERT_EQ(run.scene().scripted.size(), 200U);
  EXPECT_NEAR(glm::distance(run.position_m(run.scene().scripted.front()), run.position_m(run.scene().scripted.back())),
              199.0, 1.0);
}

TEST(PlacedActors, FindTheNextJunctionCrossingAndParkedCarInEachWorld) {
  for (const std::string world : {"defaults: {street: {crossing_share: 1}}\n",
                                  "world: {kind: city, blocks: [2, 2]}\ndefaults: {place: high_street}\n"}) {
    for (const std::string mark : {"junction", "crossing", "parked_car"}) {
      SCOPED_TRACE(world + mark);
      HazardRun run(fmt::format("{}actors: [{{name: a, class: debris, at: {{lateral_m: 0, next: {}}}}}]", world, mark));
      while (run.film() && run.scene().scripted.empty()) {
      }
      ASSERT_EQ(run.scene().scripted.size(), 1U);
      const dvec2 point_m = run.position_m(run.scene().scripted[0]);
      const World& where = *run.drive.world();
      double nearest_m = 1e9;
      for (int metre = 0; metre < 300 && mark != "parked_car"; ++metre) {
        const std::optional<RoutePlace> place = where.route_place(where.ego_route_m() + metre);
        if (place && place->in_junction) nearest_m = std::min(nearest_m, glm::distance(place->position_m, point_m));
      }
      for (const auto& chunk : run.scene().chunks) {
        std::vector<dvec2> cars_m;
        if (mark == "parked_car") add_parked_cars(*chunk, run.catalogue.models(), cars_m);
        for (const dvec2 car_m : cars_m) nearest_m = std::min(nearest_m, glm::distance(car_m, point_m));
      }
      EXPECT_LT(nearest_m, mark == "junction" ? 1.5 : 8.0);
    }
  }
}

}  // namespace
}  // namespace everstreet
