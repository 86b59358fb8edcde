#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/endless_cl_format.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet {
namespace {

constexpr const char* every_default = "tests/scene/scenario/endless-cl/every-default.json";
constexpr const char* saved_on_windows = "tests/scene/scenario/endless-cl/saved-on-windows.json";

std::string sub_sequence(const std::string& keys) { return "{SubSequenceSettings: [{" + keys + "}]}"; }

std::map<std::string, double> weighted_styles(ClassId class_id, const std::string& weights) {
  return played_stage(sub_sequence("CategoricalSamplingWeights: {" + weights + "}"))
      .factors.objects.at(class_id)
      .styles;
}

TEST(EndlessCl, ItsDefaultsGiveOurs) {
  const auto scenario = load_scenario(every_default);
  const Sequence sequence = scenario->sequence("train", 0);
  const PlayedStage stage = sequence.schedule->stage(0);
  EXPECT_EQ(sequence.boundary, Boundary::cut);
  EXPECT_EQ(sequence.min_tiles, 7);
  EXPECT_EQ(sequence.outputs, (Outputs{Output::rgb, Output::semantic, Output::instance}));
  EXPECT_EQ(stage.tiles, 10);
  EXPECT_EQ(stage.factors.appearance, Appearance{});
  EXPECT_EQ(stage.factors.street, StreetShape{.road = {.place = Place::high_street}});
  EXPECT_NEAR(stage.factors.ego_speed_mps, 20 / 3.6, 1e-3);
  EXPECT_EQ(stage.factors.cameras[0].lens.fx, 460.0);
  EXPECT_EQ(stage.factors.objects.at(ClassId::building).count, (CountRange{4, 4}));
  EXPECT_EQ(stage.factors.objects.at(ClassId::person).count, (CountRange{0, 6}));
  EXPECT_EQ(stage.factors.objects.at(ClassId::car), (ClassPopulation{.count = {0, 2}, .parked = {0, 0}}));
  EXPECT_EQ(parse_scenario(sub_sequence(""), "s.json")->resolved_json(), scenario->resolved_json());
}

TEST(EndlessCl, AFileSavedOnWindowsRunsAsItIs) {
  const Sequence sequence = load_scenario(saved_on_windows)->sequence("train", 0);
  EXPECT_EQ(sequence.fps, 2.0);
  EXPECT_EQ(sequence.outputs, (Outputs{Output::rgb, Output::semantic, Output::depth, Output::normal}));
  ASSERT_EQ(sequence.schedule->stage_count(), 3);
  const Factors trees = sequence.schedule->stage(0).factors;
  const Factors rain = sequence.schedule->stage(1).factors;
  const Factors fog = sequence.schedule->stage(2).factors;
  EXPECT_EQ(trees.objects.at(ClassId::tree),
            (ClassPopulation{.count = {4, 8}, .styles = {{"acacia", 0}, {"birch", 3}, {"sycamore", 1}}}));
  EXPECT_FALSE(trees.objects.at(ClassId::car).present);
  EXPECT_EQ(rain.appearance.light, (Light{.time_h = 17.5, .sun_scale = 0.25}));
  EXPECT_EQ(rain.appearance.weather, (Weather{.clouds = 0.9, .rain_mm_h = 10, .wetness = 1}));
  EXPECT_NEAR(fog.appearance.weather.visibility_m, 60, 0.5);
  EXPECT_EQ(fog.appearance.weather.rain_mm_h, 0.0);
  EXPECT_FALSE(fog.appearance.materials.albedo);
}

TEST(EndlessCl, ThePrintedTranslationIsTheSameScenario) {
  for (const char* file : {every_default, saved_on_windows}) {
    const std::string yaml = scenario_text(file);
    EXPECT_TRUE(mentions(yaml, {"\nboundary: cut\n", "\n  - name: stage_0\n"}));
    EXPECT_EQ(parse_scenario(yaml, "s.yaml")->resolved_json(), load_scenario(file)->resolved_json());
  }
}

TEST(EndlessCl, TheCameraSeesIntoTheNextSubSequenceOnlyIfJustItsBendsDiffer) {
  const auto boundary_with = [](const std::string& keys) {
    return first_sequence(sub_sequence("}, {StreetSampling: {TilesToNextCurveMean: 9}" + keys)).boundary;
  };
  EXPECT_EQ(boundary_with(""), Boundary::drive);
  EXPECT_EQ(boundary_with(", ObjectPresence: {People: false}"), Boundary::cut);
  EXPECT_EQ(boundary_with(", ObjectSamplingNumbers: {Tree: {Max: 0}}"), Boundary::cut);
  EXPECT_EQ(boundary_with(", MaterialSettings: {UseAlbedo: false}"), Boundary::cut);
}

/// Calls `visit` with each single value of a tree.
template <class Visit>
void each_value(YamlNode& node, const Visit& visit) {
  if (node.is_scalar()) visit(node);
  for (YamlNode& item : node.items) each_value(item, visit);
}

TEST(EndlessCl, EveryKeyButCaptureFpsChangesTheScenario) {
  YamlNode file = YamlNode::map();
  YamlNode& weather =
      file.set("SubSequenceSettings", YamlNode::list({YamlNode::map()})).items[0].branch("EnvironmentSettings");
  weather.set("IsRaining", YamlNode::of_flag(true));
  weather.set("FogDensity", YamlNode::of_number(0.1));
  weather.set("FogMaxOpacity", YamlNode::of_number(0.5));
  endless_cl::Mistakes mistakes;
  file = endless_cl::read_settings(file, mistakes);
  const std::string before = parse_scenario(to_json(file), "s.json")->resolved_json();
  int keys = 0;
  each_value(file, [&](YamlNode& value) {
    const std::string written = value.text;
    const double step = value.key == "Min" && value.number > 0                              ? -1
                        : value.key.ends_with("Opacity") || value.key.ends_with("Strength") ? -0.25
                                                                                            : 1;
    value.text = written == "true"    ? "false"
                 : written == "false" ? "true"
                                      : YamlNode::of_number(value.number + step).text;
    const bool changed = parse_scenario(to_json(file), "s.json")->resolved_json() != before;
    EXPECT_EQ(changed, value.key != "CaptureFPS") << value.key;
    value.text = written;
    ++keys;
  });
  EXPECT_EQ(keys, 47);
}

TEST(EndlessCl, AFoldersWeightIsSharedAmongItsStyles) {
  double women = 0.0;
  double men = 0.0;
  for (const auto& [style, weight] : weighted_styles(ClassId::person, "Female: 3")) {
    (style.starts_with("woman") || style.starts_with("girl") ? women : men) += weight;
  }
  EXPECT_NEAR(women, 3.0, 1e-4);
  EXPECT_NEAR(men, 1.0, 1e-4);
  const auto cars = weighted_styles(ClassId::car, "Pickup: 0, AudiCar0_BP.uasset: 0");
  EXPECT_EQ(cars.at("pickup") + cars.at("sedan"), 0.0);
  EXPECT_NEAR(cars.at("hatchback") + cars.at("estate") + cars.at("suv"), 1.0, 1e-4);
  const auto buildings = weighted_styles(ClassId::building, "House: 0");
  EXPECT_EQ(buildings.at("house") + buildings.at("apartment"), 0.0);
  EXPECT_NEAR(buildings.at("store") + buildings.at("office"), 1.0, 1e-4);
  EXPECT_EQ(weighted_styles(ClassId::tree, "Birch0_BP: 0, Birch1_BP: 0, Birch2_BP: 0").at("birch"), 0.0);
  EXPECT_TRUE(weighted_styles(ClassId::tree, "House: 0").empty());
}

TEST(EndlessCl, OneRefusalNamesEachMistypedKeyAndEachLimit) {
  const std::string message = complaint(sub_sequence(R"(
      ObjectPresence: {Cars: false, Person: false},
      ObjectSamplingNumbers: {Tree: {Min: 30, Max: 50}},
      EnvironmentSettings: {IsRaining: true, ParticleDensity: 50000})"));
  // A tile holds 40 trees on two sides, and (200 - 0.04 * 50) / 0.016 is 12375.
  EXPECT_TRUE(mentions(message, {"s.yaml:2: unknown key 'Cars'; did you mean 'Car'?",
                                 "s.yaml:2: unknown key 'Person'; did you mean 'People'?",
                                 "s.yaml:3: ObjectSamplingNumbers.Tree.Max: 50", "limit of 40; give at most 20",
                                 "s.yaml:4: ParticleDensity: 50000", "limit of 200; give at most 12375"}));
}

TEST(EndlessCl, AKeyThatWasMeantToSetSomethingIsRefused) {
  for (const auto& [keys, advice] : std::initializer_list<std::pair<const char*, const char*>>{
           {"NumTiles: 3", "did you mean 'NumberOfTiles'"},
           {"NumberOfTile: '3'", "did you mean 'NumberOfTiles'"},
           {"EnvironmentSettings: {Rain: true}", "did you mean 'IsRaining'"},
           {"IsRaining: true", "move it into EnvironmentSettings"},
           {"RandomSeed: 1", "move it to the top level"},
           {"Weather: {IsRaining: true}", "use one of NumberOfTiles"},
           {"ObjectPresence: {Truck: true}", "use one of Building"},
           {"ObjectSamplingNumbers: {Pedestrians: {Max: 0}}", "did you mean 'Human'"},
           {"ObjectSamplingNumbers: {Tree: {High: 9}}", "use one of Min, Max"},
           {"CategoricalSamplingWeights: {Oak: 2}", "use one of Female"}}) {
    EXPECT_TRUE(mentions(complaint(sub_sequence(keys)), {"unknown key", advice}));
  }
  EXPECT_TRUE(mentions(complaint("{SubSequenceSetings: [{}]}"), {"did you mean 'SubSequenceSettings'"}));
}

TEST(EndlessCl, ASlipInAnyKeyIsRefused) {
  endless_cl::Mistakes mistakes;
  YamlNode file = endless_cl::read_settings(parse_document(sub_sequence(""), {}), mistakes);
  Random random(1, "slips");
  int keys = 0;
  const auto slip_below = [&](const auto& self, YamlNode& node) -> void {
    for (YamlNode& item : node.items) {
      self(self, item);
      if (!node.is_map()) continue;
      const std::string right = item.key;
      const int place = random.integer(0, static_cast<int>(right.size()) - 1);
      item.key.replace(place, random.integer(0, 1), "q");
      EXPECT_TRUE(mentions(complaint(to_json(file)), {"'" + item.key + "'; did you mean '" + right + "'"}));
      item.key = right;
      ++keys;
    }
  };
  slip_below(slip_below, file);
  EXPECT_GT(keys, 47);
}

TEST(EndlessCl, ACommentOnlyWarns) {
  testing::internal::CaptureStderr();
  EXPECT_EQ(
      parse_scenario(sub_sequence("\nAuthorId: 3, ObjectPresence: {Note: 'no cars yet'}"), "s.yaml")->resolved_json(),
      parse_scenario(sub_sequence(""), "s.yaml")->resolved_json());
  EXPECT_TRUE(mentions(testing::internal::GetCapturedStderr(), {"warning: s.yaml:2", "'AuthorId'", "'Note'"}));
}

TEST(EndlessCl, AValueIsAcceptedUpToItsLimitAndRefusedBeyond) {
  struct Limit {
    std::string before, most, beyond, after = "}";
  };
  const std::string rain = "EnvironmentSettings: {IsRaining: true, ";
  const std::string snow = "EnvironmentSettings: {IsSnowing: true, ";
  // From the formulas of docs/endless-cl.md and the ranges of docs/scenarios.md.
  for (const auto& [before, most, beyond, after] :
       std::vector<Limit>{{"EnvironmentSettings: {CloudOpacity: ", "5", "5.1"},
                          {"EnvironmentSettings: {FogMaxOpacity: ", "1", "1.1"},
                          {"EnvironmentSettings: {FogMaxOpacity: 1, FogDensity: ", "5.9985", "6"},
                          {rain + "CloudOpacity: ", "1.11111", "1.2"},
                          {rain + "ParticleDensity: ", "12375", "12376"},
                          {rain + "ParticleDensity: 0, RainImpactDensity: ", "5000", "5001"},
                          {rain + "MaterialAdjustmentStrength: ", "2", "2.1"},
                          {snow + "ParticleDensity: ", "12500", "12501"},
                          {snow + "MaterialAdjustmentStrength: ", "1.25", "1.3"},
                          {"StreetSampling: {TilesToNextCurveMean: ", "1", "0.5"},
                          {"ObjectSamplingNumbers: {Human: {Max: ", "20", "21", "}}"},
                          {"ObjectSamplingNumbers: {Vehicle: {Max: ", "40", "41", "}}"}}) {
    EXPECT_EQ(complaint(sub_sequence(joined({before, most, after}, ""))), "(accepted)");
    EXPECT_TRUE(
        mentions(complaint(sub_sequence(joined({before, beyond, after}, ""))), {"s.yaml:1", beyond, " " + most}));
  }
  // These change nothing.
  EXPECT_EQ(complaint(sub_sequence("ObjectPresence: {Tree: false}, ObjectSamplingNumbers: {Tree: {Max: 99}}, "
                                   "EnvironmentSettings: {ParticleDensity: 50000}")),
            "(accepted)");
}

TEST(EndlessCl, BadValuesAreRefusedUnderItsOwnNames) {
  const auto refused = [](const std::string& keys) { return complaint(sub_sequence("\n" + keys)); };
  EXPECT_TRUE(
      mentions(refused("numberOfTiles: -1"), {"s.yaml:2: SubSequenceSettings.0.NumberOfTiles", "out of range"}));
  EXPECT_TRUE(mentions(refused("numberOfTiles: 1, NumberOfTiles: 2"), {"s.yaml:2", "given twice"}));
  EXPECT_TRUE(mentions(refused("ObjectSamplingNumbers: {Tree: {Min: 4}}"), {"s.yaml:2", "Min is above Max"}));
  EXPECT_TRUE(
      mentions(refused("CategoricalSamplingWeights: {Male: 0, Female: 0}"), {"s.yaml:2", "ObjectPresence.People"}));
  EXPECT_TRUE(mentions(complaint("fps: 5\nRandomSeed: 1"), {"s.yaml:2", "unknown key 'RandomSeed'"}));
}

TEST(EndlessCl, OurOwnOptionsApplyToItsFiles) {
  const auto scenario = load_scenario(every_default, {.seed = 1, .assignments = {"splits.test=1"}, .stage_frames = 4});
  EXPECT_EQ(scenario->sequence("test", 0).schedule->stage(0).frames, 4);
  EXPECT_NE(scenario->sequence("train", 0).drive_seed, load_scenario(every_default)->sequence("train", 0).drive_seed);
  EXPECT_TRUE(mentions(parse_scenario("{randomSeed: -1, subSequenceSettings: [{}]}", "s.json")->resolved_json(),
                       {"\"seed\":4294967295,"}));
}

TEST(BuiltinScenarios, ShiftsHaveTrainAndTestOnDifferentStreets) {
  for (const char* name : {"incremental-classes", "incremental-lighting", "incremental-weather", "incremental-labels",
                           "incremental-materials", "incremental-seasons", "incremental-signs", "incremental-cameras",
                           "day-cycle", "randomized"}) {
    const auto scenario = load_scenario(name);
    EXPECT_NE(scenario->sequence("train", 0).drive_seed, scenario->sequence("test", 0).drive_seed) << name;
  }
}

TEST(BuiltinScenarios, IncrementalClassesPutsOneClassOnEveryTileOfEachStage) {
  const Sequence sequence = load_scenario("incremental-classes")->sequence("train", 0);
  for (int index = 0; const ClassId own : {ClassId::tree, ClassId::car, ClassId::person, ClassId::streetlamp}) {
    const Population objects = sequence.schedule->stage(index++).factors.objects;
    std::set<ClassId> placed;
    for (const auto& [id, population] : objects) {
      if (population.present && population.count.high + population.parked.high > 0) placed.insert(id);
    }
    EXPECT_EQ(placed, (std::set{ClassId::building, own}));
    EXPECT_GT(objects.at(own).count.low, 0);
  }
}

TEST(BuiltinScenarios, IncrementalSignsLabelsJustTheKindsThatEachStageBrings) {
  const Sequence sequence = load_scenario("incremental-signs")->sequence("train", 0);
  std::set<std::string> so_far;
  for (std::int64_t index = 0; index < sequence.schedule->stage_count(); ++index) {
    const Factors factors = sequence.schedule->stage(index).factors;
    std::set<std::string> standing;
    for (const auto& [style, weight] : factors.objects.at(ClassId::traffic_sign).styles) {
      standing.insert("traffic_sign/" + style);
      EXPECT_TRUE(so_far.insert(style).second) << style;
    }
    EXPECT_EQ(std::set(factors.labelled_styles.begin(), factors.labelled_styles.end()), standing);
  }
  EXPECT_EQ(so_far.size(), 50U);
}

TEST(BuiltinScenarios, IncrementalLabelsNamesEveryClassOnce) {
  const Sequence sequence = load_scenario("incremental-labels")->sequence("train", 0);
  std::vector<ClassId> labelled;
  for (std::int64_t index = 0; index < sequence.schedule->stage_count(); ++index) {
    for (const ClassId id : sequence.schedule->stage(index).factors.labelled) labelled.push_back(id);
  }
  std::ranges::sort(labelled);
  EXPECT_EQ(labelled, played_stage("version: 1").factors.labelled);
}

}  // namespace
}  // namespace everstreet
