#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

#include "scene/scenario/builtin.hpp"
#include "scene/scenario/keys.hpp"
#include "scene/scenario/script/cast.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet {
namespace {

using StyleWeights = std::map<std::string, double>;

std::string scenarios_page() {
  std::ostringstream text;
  text << std::ifstream("docs/scenarios.md").rdbuf();
  return text.str();
}

double rain_in(const Sequence& sequence, std::int64_t stage) {
  return sequence.schedule->stage(stage).factors.appearance.weather.rain_mm_h;
}

TEST(Scenario, TheTablesDefaultsAreThoseOfThePlainTypes) {
  const Sequence sequence = first_sequence("version: 1");
  const Factors factors = sequence.schedule->stage(0).factors;
  EXPECT_EQ(factors.appearance, Appearance{});
  EXPECT_EQ(factors.street, StreetShape{.road = {.place = Place::high_street}});
  EXPECT_EQ(factors.ego_speed_mps, Factors{}.ego_speed_mps);
  EXPECT_EQ(sequence.steps_per_frame, Sequence{}.steps_per_frame);
  EXPECT_EQ(sequence.limits.vehicles, Limits{}.vehicles);
  EXPECT_EQ(sequence.limits.pedestrians, Limits{}.pedestrians);
  EXPECT_EQ(sequence.limits.drawn_agents, Limits{}.drawn_agents);
  EXPECT_EQ(sequence.outputs, (Outputs{Output::rgb, Output::semantic, Output::instance, Output::depth}));
  ASSERT_EQ(factors.cameras.size(), 1U);
  const Lens lens = factors.cameras[0].lens;
  EXPECT_EQ(dvec4(lens.fx, lens.fy, lens.cx, lens.cy), dvec4(480, 480, 479.5, 269.5));
  EXPECT_EQ(factors.cameras[0].position_m, Camera{}.position_m);
  EXPECT_EQ(factors.objects.at(ClassId::car), (ClassPopulation{.count = {0, 2}, .parked = {0, 3}}));
  EXPECT_EQ(factors.labelled.size(), 29U);
}

TEST(Scenario, AStageIsDefaultsThenItselfThenOverridesAndNeverTheStageBefore) {
  const char* text = R"(
    models: [{file: a.obj, class: kiosk}, {file: b.obj, class: kiosk}]
    defaults: {seconds: 4, weather: {clouds: 0.5, rain_mm_h: {uniform: [1, 2]}}, objects: {kiosk: {styles: {a: 1}}}}
    overrides: {weather: {snow_mm_h: 3}}
    stages:
      - {tiles: 3, weather: {rain_mm_h: {choice: [2]}, snow_mm_h: 1}, objects: {kiosk: {styles: {b: 2}, tile_share: 0.25}}}
      - {weather: {rain_mm_h: 0, snow_cover: 0.25}, labelled: [car, road], objects: {bicycle: {present: false}}})";
  const PlayedStage first = played_stage(text, 0);
  const PlayedStage second = played_stage(text, 1);
  EXPECT_EQ(std::pair(first.frames, first.tiles), std::pair(0L, 3L));
  EXPECT_EQ(std::pair(second.frames, second.tiles), std::pair(20L, 0L));
  EXPECT_EQ(first.factors.appearance.weather, (Weather{0.5, 20000, 2, 3, 0.5, 1}));
  EXPECT_EQ(second.factors.appearance.weather, (Weather{0.5, 20000, 0, 3, 0, 0.25}));
  EXPECT_EQ(first.factors.objects.at(ClassId::first_user).styles, (StyleWeights{{"b", 2}}));
  EXPECT_EQ(second.factors.objects.at(ClassId::first_user).styles, (StyleWeights{{"a", 1}}));
  EXPECT_EQ(first.factors.objects.at(ClassId::first_user).tile_share, 0.25);
  EXPECT_EQ(second.factors.labelled, (std::vector{ClassId::road, ClassId::car}));
  EXPECT_FALSE(second.factors.objects.at(ClassId::rider).present);
}

TEST(Scenario, TheStepIsShortenedToDivideAFrame) {
  EXPECT_EQ(first_sequence("fps: 3").steps_per_frame, 4);
  EXPECT_EQ(first_sequence("fps: 10").steps_per_frame, 1);
  EXPECT_EQ(first_sequence("fps: 60").steps_per_frame, 1);
  EXPECT_EQ(first_sequence("fps: 0.1\nstep_s: 0.01").steps_per_frame, 1000);
}

TEST(Scenario, OrderAndRepeatDecideWhatPlays) {
  const std::string text = "stages: [{name: a}, {name: b}, {name: unused}]\norder: [b, a, b]\nrepeat: ";
  const Sequence twice = first_sequence(text + "2");
  ASSERT_EQ(twice.schedule->stage_count(), 6);
  std::string played;
  std::set<std::uint64_t> keys;
  for (int index = 0; index < 6; ++index) {
    const PlayedStage stage = twice.schedule->stage(index);
    played += stage.name + std::to_string(stage.cycle);
    keys.insert(stage.key);
  }
  EXPECT_EQ(played, "b0a0b0b1a1b1");
  EXPECT_EQ(keys.size(), 6U);
  const Sequence endless = first_sequence(text + "forever");
  EXPECT_FALSE(endless.schedule->stage_count());
  EXPECT_EQ(endless.schedule->stage(3'000'000'001).name, "a");
}

TEST(Scenario, ADrawDependsOnTheStagesNameAndPlayCountNotOnTheOrderOrOtherKeys) {
  const std::string text = "defaults: {weather: {rain_mm_h: {uniform: [0, 20]}}}\nstages: [{name: a}, {name: b}]\n";
  const Sequence one = first_sequence(text + "order: [a, b, a]");
  const Sequence other =
      first_sequence(text + "order: [b, a]\nrepeat: 2\noverrides: {weather: {clouds: {uniform: [0, 1]}}}");
  EXPECT_EQ(rain_in(one, 0), rain_in(other, 1));
  EXPECT_EQ(rain_in(one, 1), rain_in(other, 0));
  EXPECT_EQ(rain_in(one, 2), rain_in(other, 3));
  EXPECT_EQ(one.schedule->stage(2).key, other.schedule->stage(3).key);
  EXPECT_NE(rain_in(one, 0), rain_in(one, 1));
  EXPECT_NE(rain_in(one, 0), rain_in(one, 2));
}

TEST(Scenario, DrawsFollowTheirDistributions) {
  const Sequence sequence = first_sequence(R"(
    repeat: forever
    cameras: [{fov_deg: {choice: [90, 60]}, position_m: [0, 0, {uniform: [1, 2]}]}]
    defaults:
      frames: {uniform: [1, 3]}
      light: {time: {uniform: [22:00, 02:00]}, date: {uniform: [12-31, 01-01]}, latitude_deg: {normal: [10, 5]}}
      weather: {visibility_m: {log_uniform: [10, 1000]}, clouds: {normal: [1, 0.5]}}
      materials: {albedo: {choice: [true, true, true, false]}})");
  constexpr int draws = 2000;
  std::map<std::string, double> share;
  for (int index = 0; index < draws; ++index) {
    const PlayedStage stage = sequence.schedule->stage(index);
    const Appearance& look = stage.factors.appearance;
    const Camera& camera = stage.factors.cameras[0];
    ASSERT_TRUE((look.light.time_h >= 22 && look.light.time_h < 24) ||
                (look.light.time_h >= 0 && look.light.time_h <= 2));
    ASSERT_TRUE(look.light.day_of_year == 365 || look.light.day_of_year == 1);
    ASSERT_TRUE(look.weather.clouds >= 0 && look.weather.clouds <= 1);
    const auto count = [&](const char* name, bool happened) { share[name] += happened ? 1.0 / draws : 0.0; };
    count("three frames", stage.frames == 3);
    count("before midnight", look.light.time_h > 12);
    count("new year", look.light.day_of_year == 1);
    count("within a deviation", std::abs(look.light.latitude_deg - 10) < 5);
    count("under 100 m", look.weather.visibility_m < 100);
    count("albedo", look.materials.albedo);
    count("wide and high", camera.lens.fx == 480 && camera.position_m.z > 1.5);
  }
  const std::map<std::string, double> expected{
      {"three frames", 1.0 / 3}, {"before midnight", 0.5}, {"new year", 0.5},      {"within a deviation", 0.683},
      {"under 100 m", 0.5},      {"albedo", 0.75},         {"wide and high", 0.25}};
  for (const auto& [name, value] : expected) EXPECT_NEAR(share[name], value, 0.04) << name;
}

TEST(Scenario, RampsAreLinearButForVisibilityAndTheClock) {
  const char* text = R"(stages:
    - {light: {time: "23:00", date: 12-30}, weather: {clouds: 0, visibility_m: 100}, ego: {speed_mps: 4}}
    - {light: {time: "03:00", date: 01-03}, weather: {clouds: 1, visibility_m: 300}, materials: {albedo: false},
       sensor: {exposure: 12}})";
  const Factors from = played_stage(text, 0).factors;
  const Factors to = played_stage(text, 1).factors;
  const Factors half = ramp(from, to, 0.5);
  EXPECT_DOUBLE_EQ(half.appearance.light.time_h, 1.0);
  EXPECT_EQ(half.appearance.light.day_of_year, 1);
  EXPECT_DOUBLE_EQ(half.appearance.weather.clouds, 0.5);
  EXPECT_DOUBLE_EQ(half.appearance.weather.visibility_m, 150.0);
  EXPECT_DOUBLE_EQ(half.ego_speed_mps, 6.0);
  EXPECT_FALSE(half.appearance.materials.albedo);
  EXPECT_EQ(half.appearance.sensor.exposure_ev100, 12.0);
  EXPECT_DOUBLE_EQ(ramp(to, from, 0.875).appearance.light.time_h, 23.5);
  EXPECT_EQ(ramp(from, to, 0.0).appearance.weather, from.appearance.weather);
  EXPECT_EQ(ramp(from, to, 1.0).appearance, to.appearance);
  EXPECT_EQ(ramp(to, to, 0.3).appearance, to.appearance);
}

TEST(Scenario, ALookGivesItsValuesToTheKeysLeftAtAutoAndTheyRamp) {
  const char* text = R"(stages:
    - {}
    - {sensor: {look: dashcam, vignette: 0.8, readout_ms: {uniform: [50, 60]}}}
    - {sensor: {look: dashcam}, light: {time: "00:00"}, weather: {rain_mm_h: 5}})";
  const Factors clean = played_stage(text, 0).factors;
  const Factors day = played_stage(text, 1).factors;
  const CameraFlaws by_day = day.appearance.sensor.flaws;
  const CameraFlaws at_night = played_stage(text, 2).factors.appearance.sensor.flaws;
  EXPECT_EQ(by_day.vignette, 0.8);
  EXPECT_NEAR(by_day.readout_ms, 55.0, 5.0);
  EXPECT_LT(by_day.jpeg_quality, 100.0);
  EXPECT_GT(at_night.shutter_ms, 4.0 * by_day.shutter_ms);
  EXPECT_GT(at_night.shot_noise, by_day.shot_noise);
  EXPECT_EQ(by_day.wipers, 0.0);
  EXPECT_GT(at_night.wipers, 0.0);

  const Factors half = ramp(clean, day, 0.5);
  EXPECT_DOUBLE_EQ(half.appearance.sensor.flaws.vignette, 0.4);
  EXPECT_DOUBLE_EQ(half.appearance.sensor.flaws.jpeg_quality, 0.5 * (100.0 + by_day.jpeg_quality));
  EXPECT_TRUE(mentions(factors_json(half, ClassTable()), {R"("look":"dashcam")", R"("vignette":0.4)"}));
  EXPECT_TRUE(mentions(complaint("defaults: {sensor: {look: dashcom}}"), {"sensor.look", "did you mean 'dashcam'"}));
}

constexpr std::string_view paired_splits = R"(
  defaults: {weather: {rain_mm_h: {uniform: [1, 20]}}}
  splits:
    train: 4
    test: {seed: 99, fps: 2}
    other: 1
    dark: {same_drive_as: train, overrides: {light: {time: 0}}}
    fast: {same_drive_as: test, quality: fast})";

TEST(Scenario, SequencesAreDifferentDrivesUnlessTheyAreSaidToBeTheSame) {
  const auto scenario = parse_scenario(paired_splits, "s.yaml");
  const auto drive = [&](const char* split, int index) { return scenario->sequence(split, index).drive_seed; };
  EXPECT_EQ((std::set{drive("train", 0), drive("train", 1), drive("test", 0), drive("other", 0)}).size(), 4U);
  EXPECT_EQ(scenario->splits()[3].sequence_count, 4);
  EXPECT_EQ(drive("dark", 3), drive("train", 3));
  EXPECT_EQ(drive("fast", 0), drive("test", 0));
  EXPECT_EQ(scenario->sequence("fast", 0).fps, 2.0);
  EXPECT_EQ(rain_in(scenario->sequence("dark", 3), 0), rain_in(scenario->sequence("train", 3), 0));
  EXPECT_NE(rain_in(scenario->sequence("train", 2), 0), rain_in(scenario->sequence("train", 3), 0));
  EXPECT_EQ(scenario->sequence("dark", 0).schedule->stage(0).factors.appearance.light.time_h, 0.0);
  EXPECT_THROW(static_cast<void>(scenario->sequence("val", 0)), InputError);
  const auto longer = parse_scenario(paired_splits, "s.yaml", {.assignments = {"splits.train=5"}});
  EXPECT_EQ(drive("train", 4), longer->sequence("train", 4).drive_seed);
  EXPECT_NE(drive("train", 4), drive("train", 3));

  const auto reseeded = parse_scenario(paired_splits, "s.yaml", {.seed = 18446744073709551615ULL});
  EXPECT_NE(reseeded->sequence("train", 0).drive_seed, drive("train", 0));
  EXPECT_EQ(reseeded->sequence("test", 0).drive_seed, drive("test", 0));
}

TEST(Scenario, SetReachesStagesCamerasSplitsAndDefaults) {
  const auto scenario =
      parse_scenario("stages: [{name: fog, frames: 9}, {name: fog.2}]\nsplits: {train: 2, test: {seed: 1}}", "s.yaml",
                     {{},
                      {"stages.fog.seconds=1", "stages.fog.2.frames=7", "stages.1.light.time=6:30",
                       "cameras.front.width=320", "cameras.0.position_m.2=5", "outputs=depth", "splits.train.fps=10",
                       "splits.test=3", "splits.test.stages.fog.frames=2"}});
  const Sequence train = scenario->sequence("train", 1);
  const Sequence test = scenario->sequence("test", 2);
  EXPECT_EQ(train.schedule->stage(0).frames, 10);
  EXPECT_EQ(test.schedule->stage(0).frames, 2);
  EXPECT_EQ(test.outputs, Outputs{Output::depth});
  const PlayedStage second = test.schedule->stage(1);
  EXPECT_EQ(second.frames, 7);
  EXPECT_EQ(second.factors.appearance.light.time_h, 6.5);
  EXPECT_EQ(second.factors.cameras[0].lens.fx, 160.0);
  EXPECT_EQ(second.factors.cameras[0].position_m, dvec3(0.7, 0, 5));
}

TEST(Scenario, StageFramesSetsEveryLengthAndScalesTransitions) {
  const ScenarioEdits ten{.stage_frames = 10};
  const PlayedStage timed = played_stage("overrides: {seconds: 20, transition_s: 5}", 0, ten);
  EXPECT_EQ(timed.frames, 10);
  EXPECT_DOUBLE_EQ(timed.transition_s, 0.5);
  const Sequence driven = first_sequence("boundary: drive\ndefaults: {tiles: 4, transition_s: 5}", ten);
  EXPECT_EQ(driven.boundary, Boundary::cut);
  EXPECT_EQ(driven.schedule->stage(0).tiles, 0);
  EXPECT_DOUBLE_EQ(driven.schedule->stage(0).transition_s, 1.0);
}

TEST(Scenario, ModelsAddClassesAndStylesAndAreFoundBesideTheFile) {
  const char* text = "models:\n- {file: m/my van.obj, class: car, length_m: 5.2}\n- {file: k.glb, class: kiosk, up: z}";
  const auto scenario = parse_scenario(text, "here/s.yaml");
  const UserModel& van = scenario->models().at(0);
  EXPECT_EQ(van.file, "here/m/my van.obj");
  EXPECT_EQ(van.style, "my van");
  EXPECT_EQ(van.class_id, ClassId::car);
  EXPECT_EQ(van.length_m, 5.2);
  EXPECT_EQ(van.location, "here/s.yaml:2");
  EXPECT_EQ(scenario->models().at(1).up, UpAxis::z);
  EXPECT_EQ(scenario->classes()[ClassId::first_user].name, "kiosk");
  EXPECT_EQ(played_stage(text).factors.objects.at(ClassId::first_user).count, (CountRange{0, 1}));
  EXPECT_EQ(scenario->resolved_json(), parse_scenario(text, "/elsewhere/t.yaml")->resolved_json());
}

TEST(Scenario, AModelMayTakeTheNameOfABuiltInStyle) {
  EXPECT_EQ(parse_scenario("models: [{file: taxi.glb, class: car}]", "s.yaml")->models().at(0).style, "taxi");
  const auto with_actor = parse_scenario(
      "models: [{file: worker.glb, class: person}]\nactors: [{name: own, class: person, style: worker}]", "s.yaml");
  EXPECT_FALSE(with_actor->sequence("train", 0).cast->actors.at(0).is_person);
}

TEST(Scenario, ResolvedJsonLoadsAsTheSameScenario) {
  const std::string page = scenarios_page();
  const std::size_t example = page.find("```yaml") + 7;
  std::vector<std::string> texts{
      std::string(paired_splits), page.substr(example, page.find("```", example) - example),
      "models: [{file: 'a\\\"b.obj', class: '1', style: 'true'}]\nseed: 18446744073709551615\n"
      "stages: [{name: '5', light: {time: {normal: ['1:2:3.4567', 0.5]}}, transition_s: 7}]"};
  for (const BuiltinScenario& builtin : builtin_scenarios()) texts.emplace_back(builtin.text);
  for (const std::string& text : texts) {
    for (const ScenarioEdits& edits : {ScenarioEdits{}, ScenarioEdits{.stage_frames = 3}}) {
      const auto first = parse_scenario(text, "s.yaml", edits);
      const auto again = parse_scenario(first->resolved_json(), "manifest.json");
      EXPECT_EQ(again->resolved_json(), first->resolved_json());
      for (const Split& split : first->splits()) {
        const Sequence a = first->sequence(split.name, 0);
        const Sequence b = again->sequence(split.name, 0);
        const std::int64_t last = a.schedule->stage_count().value() - 1;
        EXPECT_EQ(a.drive_seed, b.drive_seed);
        EXPECT_EQ(a.schedule->stage(last).transition_s, b.schedule->stage(last).transition_s);
        EXPECT_EQ(a.schedule->stage(last).factors.appearance, b.schedule->stage(last).factors.appearance);
        EXPECT_EQ(a.schedule->stage(last).factors.objects, b.schedule->stage(last).factors.objects);
      }
    }
  }
}

TEST(Scenario, FactorsAreRecordedUnderTheScenariosOwnKeys) {
  const Factors factors =
      played_stage("defaults: {light: {time: '7:05:30', date: 3-1}, weather: {rain_mm_h: 2}, labelled: [car]}").factors;
  const std::string json = factors_json(factors, {});
  EXPECT_TRUE(mentions(json, {R"("light":{"time":"07:05:30","date":"03-01",)", R"("wetness":0.5,)",
                              R"("exposure":"auto")", R"("labelled":["car"])"}));
  EXPECT_EQ(factors.appearance.light.day_of_year, 60);
  EXPECT_EQ(played_stage("defaults: " + json).factors.appearance, factors.appearance);
}

TEST(Scenario, TheManualHoldsTheKeyTable) {
  const std::string reference = key_reference();
  EXPECT_TRUE((scenarios_page() + "\n").ends_with(reference))
      << "replace the tables that end docs/scenarios.md with the output of `everstreet scenarios --keys`";
  EXPECT_TRUE(mentions(reference, {"| `weather.rain_mm_h` | `0` | a number from 0 to 200 |"}));
}

}  // namespace
}  // namespace everstreet
