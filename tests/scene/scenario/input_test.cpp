#include <sys/stat.h>

#include <fstream>
#include <locale>

#include "core/random.hpp"
#include "scene/places/place_style.hpp"
#include "scene/scenario/builtin.hpp"
#include "tests/scene/scenario/loading.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

struct Mistake {
  std::string text;
  std::string_view place;  ///< How the message starts, after the file's name.
  std::string_view fix;
};

void expect_refused(std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    EXPECT_TRUE(mentions(complaint(mistake.text), {"s.yaml" + std::string(mistake.place), mistake.fix}))
        << mistake.text.substr(0, 200);
  }
}

std::string repeated(std::string_view piece, int count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

TEST(ScenarioInput, BrokenSyntaxNamesTheLineAndTheFix) {
  expect_refused({
      {"", ":1:", "is empty"},
      {"- a\n- b\n", ":1:", "key: value"},
      {",", ":1:", "remove it"},
      {"fps: 5\noutputs: [rgb, depth\nseed: 3\n", ":3:", "open on line 2"},
      {"fps: 5\nquality: \"fast\nseed: 3\n", ":2:", "never closed"},
      {"fps: 5\n  seed: 3\n", ":2:", "indentation"},
      {"defaults:\n\tframes: 3\n", ":2:", "spaces"},
      {"fps: 5\n---\nfps: 6\n", ":3:", "remove it"},
      {"{\"fps\": 5}\ntrailing\n", ":2:", "remove it"},
      {"fps: 5\nseed: 1\nfps: 6\n", ":3:", "'fps' is repeated (first on line 1)"},
      {"fps: 5\n# caf\xe9\n", ":2:", "UTF-8"},
      {std::string("fps: 5\nseed: 1\0", 15), ":2:", "UTF-8"},
      {std::string("f\0p\0s\0:\0 \0005\0", 12), ":1:", "UTF-8"},
      {"fps: !!python/object:os 5", ":1:", "remove it"},
      {"```yaml\nfps: 5\n```\n", ":1:", "Markdown"},
      {"// mine\n{\n \"fps\": 5\n}", ":1:", "use #"},
      {"version: 1\nseed:\u00a07\nfps: 5", ":2:", "no-break space"},
      {"[a]: 1", ":1:", "key: value"},
      {"defaults: {frames:3}", ":1: defaults", "space after the colon"},
  });
}

TEST(ScenarioInput, OversizedNestedAndInflatedFilesAreRefused) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  std::string tower = "a0: &a0 [x]\n";
  for (int level = 1; level < 40; ++level) {
    const std::string head = "a" + std::to_string(level) + ": &a" + std::to_string(level) + " [";
    const std::string below = "*a" + std::to_string(level - 1) + ", ";
    bomb += head + repeated(below, 9) + "]\n";
    tower += head + below + "]\n";
  }
  expect_refused({
      {"fps: 5\n#" + std::string(1 << 20, 'x'), ":1:", "1 MiB"},
      {"fps: " + std::string(5000, '['), ":1:", "32 deep"},
      {bomb, ":6:", "aliases"},
      {tower, ":32:", "32 deep"},
      {"a: &a " + std::string(100'000, 'x') + "\nb: [" + repeated("*a, ", 100) + "]", ":2:", "aliases"},
      {"fps: &a [*a]", ":1:", "its own anchor"},
  });
}

TEST(ScenarioInput, UnknownNamesAreAnsweredWithTheNearest) {
  expect_refused({
      {"seed: 1\nfsp: 5", ":2:", "did you mean 'fps'"},
      {"stages:\n  - name: a\n  - weather:\n      rain: 3", ":4: stages.1.weather", "did you mean 'rain_mm_h'"},
      {"light: {time: 9}", ":1:", "did you mean 'defaults.light'"},
      {"stages: [{clouds: 1}]", ":1: stages.0", "did you mean 'weather.clouds'"},
      {"defaults: {objects: {cars: {}}}", ":1: defaults.objects", "did you mean 'car'"},
      {"defaults: {objects: {road: {count: 1}}}", ":1: defaults.objects.road", "Known here: styles"},
      {"defaults: {labelled: [persn]}", ":1: defaults.labelled.0", "did you mean 'person'"},
      {"defaults: {labelled: [car/sedna]}", ":1: defaults.labelled.0", "no style of car; did you mean 'sedan'"},
      {"defaults: {labelled: [cra/sedan]}", ":1: defaults.labelled.0", "did you mean 'car'"},
      {"defaults: {labelled: [sedan]}", ":1: defaults.labelled.0", "did you mean 'car/sedan'"},
      {"defaults: {labelled: [road/asphalt]}", ":1: defaults.labelled.0", "labelled whole; write 'road'"},
      {"models: [{file: lorry.obj, class: car}]\ndefaults: {labelled: [car/lorry, car/lory]}",
       ":2: defaults.labelled.1", "did you mean 'lorry'"},
      {"outputs: [rgb, normals]", ":1: outputs.1", "did you mean 'normal'"},
      {"stages: [{name: noon}]\norder: [non]", ":2: order", "did you mean 'noon'"},
      {"splits: {train: 1, b: {same_drive_as: trian}}", ":1: splits.b.same_drive_as", "did you mean 'train'"},
      {"splits: {a: {models: []}}", ":1: splits.a", "move it to the top level"},
      {"models: [{file: lorry.obj, class: car}]\ndefaults: {objects: {car: {styles: {lory: 1}}}}",
       ":2: defaults.objects.car.styles", "did you mean 'lorry'"},
      {"defaults: {objects: {tree: {styles: {brich: 1}}}}", ":1: defaults.objects.tree.styles", "did you mean 'birch'"},
      {"defaults: {frames: {unifrom: [1, 2]}}", ":1: defaults.frames", "did you mean 'uniform'"},
  });
}

TEST(ScenarioInput, ASuggestionIsMadeOnlyWhenItIsClose) {
  for (const char* text : {"outputs: [lidar]", "defaults: {altitude: high}", "defaults: {objects: {tram: {}}}",
                           "defaults: {labelled: [lidar]}", "order: [midnight]", "defaults: {frames: {poisson: 3}}",
                           "splits: {a: {same_drive_as: validation}}", "actors: [{name: a, class: horse}]"}) {
    const std::string message = complaint(text);
    EXPECT_TRUE(message.starts_with("s.yaml:1:") && message.find("did you mean") == message.npos) << message;
  }
  expect_refused({
      {"outputs: [lidar]", ":1:", "rgb, semantic"},
      {"defaults: {ego: {speed_kmh: 30}}", ":1:", "did you mean 'speed_mps'"},
      {"defaults: {weather: {visability: 30}}", ":1:", "did you mean 'visibility_m'"},
      {"defaults: {objects: {sign: {}}}", ":1:", "did you mean 'traffic_sign'"},
      {"FPS: 3", ":1:", "did you mean 'fps'"},
  });
}

TEST(ScenarioInput, WrongValuesNameWhatTheKeyAccepts) {
  expect_refused({
      {"version: 2", ":1: version", "give 1"},
      {"fps: fast", ":1: fps", "a number from 0.01 to 1000"},
      {"fps: \"5\"", ":1: fps", "without quotes"},
      {"fps:\nseed: 1", ":1: fps", "found nothing"},
      {"fps: 2,5", ":1: fps", "a number"},
      {"fps: .nan", ":1: fps", "a number"},
      {"fps: NaN", ":1: fps", "a number"},
      {"fps: inf", ":1: fps", "a number"},
      {"fps: 1e999", ":1: fps", "a number"},
      {"fps: 0", ":1: fps", "out of range"},
      {"fps: {uniform: [1, 2]}", ":1: fps", "found a map"},
      {"step_s: 0.26", ":1: step_s", "to 0.25"},
      {"seed: -1", ":1: seed", "2^64"},
      {"seed: 18446744073709551616", ":1: seed", "2^64"},
      {"outputs: []", ":1: outputs", "rgb"},
      {"stages: []", ":1: stages", "1 to 1000"},
      {"world: {min_tiles: 41}", ":1: world.min_tiles", "0 to 40"},
      {"cameras: [{width: 100000}]", ":1: cameras.0.width", "8192"},
      {"cameras: [{position_m: [1, 2]}]", ":1: cameras.0.position_m", "[forward, left, up]"},
      {"defaults: {frames: 2.5}", ":1: defaults.frames", "whole number"},
      {"defaults: {ego: {speed_mps: 46}}", ":1: defaults.ego.speed_mps", "0 to 45"},
      {"defaults: {light: {time: 12.30}}", ":1: defaults.light.time", "HH:MM"},
      {"defaults: {light: {time: '12:60'}}", ":1: defaults.light.time", "HH:MM"},
      {"defaults: {light: {time: '24:01'}}", ":1: defaults.light.time", "out of range"},
      {"defaults: {light: {date: 02-30}}", ":1: defaults.light.date", "MM-DD"},
      {"defaults: {materials: {albedo: 1}}", ":1: defaults.materials.albedo", "true or false"},
      {"defaults: {objects: {car: {count: [3, 1]}}}", ":1: defaults.objects.car.count", "[least, most]"},
      {"defaults: {weather: {clouds: {uniform: [0, 2]}}}", ":1: defaults.weather.clouds.uniform", "0 to 1"},
      {"defaults: {weather: {clouds: {uniform: [1, 0]}}}", ":1: defaults.weather.clouds.uniform", "swap"},
      {"defaults: {weather: {clouds: {log_uniform: [0, 1]}}}", ":1: defaults.weather.clouds.log_uniform", "above 0"},
      {"defaults: {weather: {clouds: {choice: []}}}", ":1: defaults.weather.clouds.choice", "a list"},
      {"models: [{file: a.obj}]", ":1: models.0", "'class' is missing"},
      {"models: [{file: a.obj, class: sky}]", ":1: models.class", "a new name"},
  });
}

TEST(ScenarioInput, HugeCountsAreRefused) {
  std::string splits;
  for (int index = 0; index < 20; ++index) splits += "s" + std::to_string(index) + ": 1, ";
  expect_refused({
      {"defaults: {frames: 99999999999999999999}", ":1: defaults.frames", "out of range"},
      {"defaults: {objects: {tree: {count: 4000000000}}}", ":1: defaults.objects.tree.count", "0 to 40"},
      {"splits: {train: 1e12}", ":1: splits.train.sequences", "out of range"},
      {"stages: [{}, {}]\nrepeat: 10000000", ":2: repeat", "lower it"},
      {"stages: [{frames: 1e9}]\nrepeat: 2", ":1: stages", "lower `repeat`"},
      {"stages: [" + repeated("{}, ", 1000) + "]\nsplits: {" + splits + "}", ":1: stages", "fewer stages or splits"},
  });
}

TEST(ScenarioInput, KeysThatContradictEachOtherAreRefused) {
  expect_refused({
      {"stages: [{frames: 1, seconds: 2}]", ":1: stages.0", "keep one"},
      {"cameras: [{fov_deg: 60, intrinsics: [1, 1, 0, 0]}]", ":1: cameras.0", "keep one"},
      {"models: [{file: a.obj, class: car, length_m: 1, height_m: 1}]", ":1: models.0", "keep one"},
      {"splits: {a: 1, b: {same_drive_as: a, seed: 2}}", ":1: splits.b", "keep one"},
      {"splits: {a: {same_drive_as: b}, b: {same_drive_as: a}}", ":1: splits.b.same_drive_as", "back to itself"},
      {"boundary: drive\nstages:\n  - {tiles: 2}\n  - {name: b, frames: 5}", ":4: stages.b", "give `tiles`"},
      {"boundary: restart\ndefaults: {transition_s: 1}", ":2: stages.stage_0.transition_s", "set it to 0"},
      {"stages: [{name: a, frames: 5, transition_s: 1.1}]", ":1: stages.a.transition_s", "the stage's 1 s"},
      {"stages: [{name: a, tiles: 5, ego: {speed_mps: 0}}]", ":1: stages.a.tiles", "never end"},
      {"stages: [{name: a, objects: {car: {styles: {sedan: 0}}}}]", ":1: stages.a.objects.car.styles",
       "every weight is 0"},
  });
  EXPECT_EQ(complaint("defaults: {objects: {car: {present: false, styles: {}}}}"), "(accepted)");
}

TEST(ScenarioInput, ALensThatFoldsOverOrHasAnotherKindsKeysIsRefused) {
  // r (1 - 0.3 r^2) is greatest at r = 1.054, which is 46.5 degrees, where it is 0.703. The corner's is 551 / fx.
  const std::string barrel = ", 479.5, 269.5], distortion: [-0.3, 0, 0, 0, 0]}]";
  EXPECT_EQ(complaint("cameras: [{intrinsics: [790, 790" + barrel), "(accepted)");
  // t (1 - 0.15 t^2) is greatest at 85.4 degrees.
  const std::string fisheye =
      "cameras: [{lens: fisheye, intrinsics: [300, 300, 480, 270], distortion: [-0.15, 0, 0, 0]";
  EXPECT_EQ(complaint(fisheye + ", circle_deg: 168}]"), "(accepted)");
  expect_refused({
      {"cameras: [{intrinsics: [780, 780" + barrel, ":1: cameras.front.distortion", "turns back 46 degrees"},
      {fisheye + "}]", ":1: cameras.front.distortion", "under 170 degrees"},
      {"cameras: [{lens: fisheye, distortion: [-0.15, 0, 0, 0]}]", ":1: cameras.front.distortion", "folds over"},
      {"cameras: [{distortion: [0, 0, 0.4, 0, 0]}]", ":1: cameras.front.distortion", "folds over"},
      {"cameras: [{distortion: [{uniform: [-0.3, 0]}, 0, 0, 0]}]", ":1: cameras.front.distortion", "can be drawn"},
      {"cameras: [{fov_deg: 190}]", ":1: cameras.front.fov_deg", "add `lens: fisheye`"},
      {"cameras: [{lens: fisheye, fov_deg: 221}]", ":1: cameras.0.fov_deg", "1 to 220"},
      {"cameras: [{lens: fisheye, distortion: [0, 0, 0, 0, 0]}]", ":1: cameras.front.distortion", "four"},
      {"cameras: [{lens: equirectangular, fov_deg: 90}]", ":1: cameras.front.fov_deg", "leave this out"},
      {"cameras: [{circle_deg: 90}]", ":1: cameras.front.circle_deg", "only a fisheye"},
  });
}

TEST(ScenarioInput, ALidarTakesItsModelsValuesUnderItsOwnAndMustMakeSense) {
  const Scanner scanner = played_stage("lidars: [{model: hdl32, steps: 1000}]").factors.lidars.at(0).scanner;
  EXPECT_EQ(std::tuple(scanner.beams, scanner.steps, scanner.lowest_deg), std::tuple(32, 1000, -30.67));
  expect_refused({
      {"lidars: [{name: front}]", ":1: lidars", "used twice"},
      {"lidars: [{vertical_fov_deg: [2, -24]}]", ":1: lidars.top.vertical_fov_deg", "[lowest, highest]"},
      {"lidars: [{beams: 1}]", ":1: lidars.top.vertical_fov_deg", "one elevation"},
      {"lidars: [{spin_hz: 0.1}]", ":1: lidars.top.spin_hz", "too slow"},
      {"lidars: [{model: hdl46}]", ":1: lidars.0.model", "hdl64"},
  });
}

TEST(ScenarioInput, KeysThatTheWorldHasNoUseForAreRefusedNotIgnored) {
  for (const char* text :
       {"world: {blocks: [3, 3]}", "traffic: {vehicles: 9}", "world: {kind: city, file: a.xml}",
        "{world: {kind: city}, stages: [{tiles: 3}]}", "{world: {kind: city}, limits: {vehicles: 9}}",
        "{world: {kind: city}, defaults: {street: {crossing_share: 1}}}"}) {
    EXPECT_TRUE(mentions(complaint(text), {"s.yaml:1: ", "has no effect where world.kind is"})) << text;
  }
  EXPECT_TRUE(mentions(complaint("world: {kind: city, blocks: [101, 100]}"), {"s.yaml:1: ", "`irregularity: 0`"}));
  EXPECT_EQ(complaint("world: {kind: city, blocks: [101, 100], irregularity: 0}"), "(accepted)");
  EXPECT_TRUE(mentions(complaint("world: {kind: network}"), {"s.yaml:1: ", "'file' is missing"}));
  EXPECT_TRUE(mentions(complaint("{world: {kind: city}, traffic: {mix: {car: 0}}}"), {"every weight is 0"}));
}

TEST(ScenarioInput, NamesCannotLeaveTheOutputFolderOrCollideInIt) {
  for (const std::string name : {"..", ".", "", "../up", "/etc", "a/b", "a\\\\b", "a\\0b", "a\\nb", "C:", "-rf",
                                 "manifest.json", "classes.json", "index.html"}) {
    EXPECT_TRUE(mentions(complaint("splits: {\"" + name + "\": 1}"), {"s.yaml:1: splits", "cannot be a name"}));
    EXPECT_TRUE(mentions(complaint("cameras: [{name: \"" + name + "\"}]"), {"cameras.0.name", "cannot be a name"}));
  }
  expect_refused({
      {"splits: {Runs: 1}", ":1: splits", "another name"},
      {"splits: {" + std::string(65, 'a') + ": 1}", ":1: splits", "1 to 64"},
      {"splits:\n  train: 1\n  Train: 1", ":3: splits", "used twice"},
      {"cameras: [{}, {}]", ":1: cameras", "'front' is used twice"},
      {"stages: [{name: a}, {name: a}]", ":1: stages", "used twice"},
      {"stages: [{name: ../a}]", ":1: stages.0.name", "cannot be a name"},
  });
}

TEST(ScenarioInput, BadEditsNameTheOption) {
  const auto with = [](const char* assignment) { return complaint("stages: [{name: fog}]", {{}, {assignment}}); };
  EXPECT_TRUE(mentions(with("fps"), {"--set 'fps'", "key=value"}));
  EXPECT_TRUE(mentions(with("a..b=1"), {"key=value"}));
  EXPECT_TRUE(mentions(with("fps=-1"), {"--set 'fps=-1': fps", "out of range"}));
  EXPECT_TRUE(mentions(with("fps=[1"), {"--set 'fps=[1'", "bracket"}));
  EXPECT_TRUE(mentions(with("fsp=1"), {"--set 'fsp=1'", "did you mean 'fps'"}));
  EXPECT_TRUE(mentions(with("stages.fgo.frames=1"), {"no item 'fgo'", "'fog'"}));
  EXPECT_TRUE(mentions(with("stages.1.frames=1"), {"index from 0 to 0"}));
  EXPECT_TRUE(mentions(complaint("fps: 5", {.stage_frames = 0}), {"--stage-frames", "out of range"}));
}

TEST(ScenarioInput, OnlyRegularFilesAreRead) {
  const ScratchFolder folder;
  const auto loading = [](const std::string& name) { return complaint_of([&] { load_scenario(name); }); };
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  std::ofstream(folder / "huge.yaml") << "fps: 5\n";
  std::filesystem::resize_file(folder / "huge.yaml", 1ULL << 33U);
  EXPECT_TRUE(mentions(loading(folder / "pipe"), {"pipe: is a pipe"}));
  EXPECT_TRUE(mentions(loading(folder.path()), {"is a folder"}));
  EXPECT_TRUE(mentions(loading(folder / "huge.yaml"), {"huge.yaml", "1 MiB"}));
  EXPECT_TRUE(mentions(loading(folder / "none.yaml"), {"none.yaml", "no such file"}));
  EXPECT_TRUE(mentions(loading("dmeo"), {"did you mean 'demo'"}));
}

TEST(ScenarioInput, AFolderDoesNotHideTheBuiltInScenarioOfItsName) {
  const ScratchFolder folder;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::create_directory(folder / "demo");
  std::filesystem::current_path(folder.path());
  EXPECT_EQ(complaint_of([] { load_scenario("demo"); }), "(accepted)");
  std::filesystem::current_path(before);
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST(ScenarioInput, OrdinaryWaysOfSavingAFileAllWork) {
  const std::string plain = "fps: 2.5\nstages:\n  - name: été🌙\n    frames: 010\n    light: {time: 12:30}";
  const std::u16string wide = u"fps: 2.5\r\nstages:\r\n  - {name: été🌙, frames: 1e1, light: {time: 12:30}}\r\n";
  const std::string json =
      "{\n\t\"fps\":\t2.5,\n\t\"stages\": [\n\t\t{\"name\":\"\\u00e9t\\u00e9\\ud83c\\udf19\",\"frames\":10.0,"
      "\"light\":{\"time\":\"12:30:00\"}}\n\t]\n}\n";
  const ScratchFolder folder;
  for (const std::string& bytes :
       {plain, "\xef\xbb\xbf" + plain, "---\n" + plain + "\n...\n", plain + "\n---\n", json,
        std::string("fps: +2.5\rstages:\r- {name: été🌙, frames: 10, weather: , light: {time: '12:30'}}\r"),
        utf16_bytes(u"\ufeff" + wide, false), utf16_bytes(u"\ufeff" + wide, true)}) {
    std::ofstream(folder / "ma scène.yaml", std::ios::binary) << bytes;
    const Sequence sequence = load_scenario(folder / "ma scène.yaml")->sequence("train", 0);
    const PlayedStage stage = sequence.schedule->stage(0);
    EXPECT_EQ(sequence.fps, 2.5);
    EXPECT_EQ(stage.name, "été🌙");
    EXPECT_EQ(stage.frames, 10);
    EXPECT_EQ(stage.factors.appearance.light.time_h, 12.5);
  }
}

TEST(ScenarioInput, AnchorsAndMergeKeysWorkAndAnEditLeavesOtherAliasesAlone) {
  const char* text = "stages:\n  - &a {name: a, frames: 3, weather: {clouds: 0.5}}\n  - {<<: *a, name: b}";
  const ScenarioEdits edit{{}, {"stages.a.weather.clouds=1"}};
  EXPECT_EQ(played_stage(text, 0, edit).factors.appearance.weather.clouds, 1.0);
  EXPECT_EQ(played_stage(text, 1, edit).factors.appearance.weather.clouds, 0.5);
  EXPECT_EQ(played_stage(text, 1).name, "b");
  EXPECT_EQ(played_stage(text, 1).frames, 3);
}

TEST(ScenarioInput, ADecimalCommaLocaleChangesNothing) {
  struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
  };
  const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
  const std::string json = parse_scenario("fps: 1.500\nseed: 1234567.0", "s.yaml")->resolved_json();
  const float lane_m = place_style({Place::motorway}).road.lane_m.most();
  std::locale::global(before);
  EXPECT_NEAR(lane_m, 3.6f, 0.3f);
  EXPECT_TRUE(mentions(json, {"\"fps\":1.5,", "\"seed\":1234567,"}));
}

TEST(ScenarioInput, ADamagedFileEitherPlaysOrIsRefusedAsBadInput) {
  const std::string_view marks = "{}[]:,-&*!|>'\"#\n\t 0.9e\xff";
  int accepted = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Random random(1, "damage", trial);
    std::string text(random.pick(builtin_scenarios()).text);
    for (int edits = random.integer(1, 3); edits > 0; --edits) {
      const int at = random.integer(0, static_cast<int>(text.size()) - 1);
      const int removed = random.integer(0, 6);
      text.replace(at, removed, 1, random.pick(marks));
    }
    const std::string message = complaint_of([&] { played_stage(text); });
    accepted += message == "(accepted)";
    EXPECT_TRUE(message == "(accepted)" || message.starts_with("s.yaml:")) << message;
  }
  EXPECT_GT(accepted, 10);
  EXPECT_LT(accepted, 290);
}

}  // namespace
}  // namespace everstreet
