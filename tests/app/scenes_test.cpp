// Whole scenarios through the real program: paired runs, cuts, restarts, maps and scripted actors.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "capture/dataset/dataset.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/png.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

std::vector<std::vector<std::string>> rows_of(const std::filesystem::path& csv) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(read_file(csv));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream row(line);
    rows.emplace_back();
    for (std::string field; std::getline(row, field, ',');) rows.back().push_back(field);
  }
  return rows;
}

class Scenes : public testing::Test {
 protected:
  /// With one small camera. It must pass `verify`.
  void generate(const std::string& yaml) const {
    write_file(scratch / "s.yaml", "quality: fast\ncameras: [{width: 192, height: 108}]\n" + yaml);
    const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", out});
    ASSERT_EQ(made.status, 0) << made.err;
    const Outcome checked = run_program({"verify", out});
    EXPECT_EQ(checked.status, 0) << checked.err;
  }

  [[nodiscard]] auto contents(const std::string& split, const std::string& output) const {
    return folder_contents(out / split / "000/front" / output);
  }

  [[nodiscard]] std::set<ClassId> classes_in(std::int64_t frame) const {
    std::set<ClassId> classes;
    for (const std::uint8_t id :
         Dataset(out).image<std::uint8_t>({"train", 0, "front", frame}, Output::semantic).samples)
      classes.insert(ClassId{id});
    return classes;
  }

  ScratchFolder scratch;
  std::filesystem::path out = scratch / "out";
};

TEST_F(Scenes, AnActorStandsAsFarAheadAsItIsPlacedAndItsWindowIsPartOfIt) {
  const std::string model = std::filesystem::absolute("tests/fixtures/models/window_alpha.gltf");
  generate("models: [{file: '" + model + R"(', class: car, height_m: 2, forward: z}]
defaults: {frames: 1, ego: {speed_mps: 0}, objects: {car: {count: 0, parked: 0}}}
actors: [{name: a, class: car, style: window_alpha, at: {ahead_m: 8, lateral_m: 0, facing: against}}])");
  const Dataset dataset(out);
  const ViewAddress view{"train", 0, "front", 0};
  EXPECT_EQ(dataset.image<std::uint8_t>(view, Output::semantic).at(96, 56), static_cast<int>(ClassId::car));
  // The camera is 0.7 m ahead of the ego's centre.
  EXPECT_NEAR(dataset.depth_m(view).at(96, 56), 7.3, 0.1);
}

TEST_F(Scenes, LightWeatherMaterialsAndSensorChangeColourAndNoLabel) {
  generate(R"(
outputs: [rgb, semantic, instance, depth, normal, flow]
stages: [{frames: 2}]
splits:
  train: 1
  light: {same_drive_as: train, overrides: {light: {time: "23:30"}}}
  rain: {same_drive_as: train, overrides: {weather: {rain_mm_h: 20, visibility_m: 80, clouds: 1}}}
  snow: {same_drive_as: train, overrides: {weather: {snow_mm_h: 4}}}
  materials: {same_drive_as: train, overrides: {materials: {albedo: false, normals: false}}}
  sensor: {same_drive_as: train, overrides: {sensor: {noise: 0.1, blur_px: 2, exposure: 12}}}
)");
  for (const char* split : {"light", "rain", "snow", "materials", "sensor"}) {
    EXPECT_NE(contents(split, "rgb"), contents("train", "rgb")) << split;
    for (const char* output : {"semantic", "instance", "depth", "normal", "flow"}) {
      EXPECT_EQ(contents(split, output), contents("train", output)) << split << " " << output;
    }
  }
}

TEST_F(Scenes, RunsThatDifferOnlyInTheirLookHaveTheSameLabels) {
  generate(R"(
outputs: [rgb, semantic, instance, depth, normal, flow, albedo, occlusion, keypoints]
stages: [{frames: 2, objects: {person: {count: 6}}}]
splits:
  train: 1
  automotive: {same_drive_as: train, overrides: {sensor: {look: automotive}}}
  dashcam: {same_drive_as: train, overrides: {sensor: {look: dashcam, wipers: 1}}}
  action: {same_drive_as: train, overrides: {sensor: {look: action}}}
  cctv: {same_drive_as: train, overrides: {sensor: {look: cctv}}}
)");
  const auto labels_in_meta = [&](const std::string& split) {
    nlohmann::json meta = nlohmann::json::parse(read_file(out / split / "000/front/meta/000001.json"));
    meta["factors"].erase("sensor");
    meta["crc32"].erase("rgb");
    return meta;
  };
  for (const char* split : {"automotive", "dashcam", "action", "cctv"}) {
    EXPECT_NE(contents(split, "rgb"), contents("train", "rgb")) << split;
    EXPECT_EQ(labels_in_meta(split), labels_in_meta("train")) << split;
    for (const char* output : {"semantic", "instance", "depth", "far_depth", "normal", "flow", "albedo"})
      EXPECT_EQ(contents(split, output), contents("train", output)) << split << " " << output;
  }
}

TEST_F(Scenes, ABonnetIsClassZeroAndVerifyAgreesBesideACameraWithout) {
  generate(R"(
outputs: [rgb, semantic, instance, depth, normal, flow, occlusion, keypoints]
stages: [{frames: 4, objects: {car: {parked: 3}}}]
splits:
  train:
    cameras:
      - {name: front, width: 192, height: 108, bonnet: true, rotation_deg: [0, -15, 0]}
      - {name: bare, width: 192, height: 108, position_m: [0.7, -0.3, 1.3], rotation_deg: [0, -15, 0]}
)");
  const Dataset dataset(out);
  const auto class_at_foot = [&](const char* camera) {
    return ClassId{dataset.image<std::uint8_t>({"train", 0, camera, 3}, Output::semantic).at(96, 100)};
  };
  EXPECT_EQ(class_at_foot("front"), ClassId::unlabelled);
  EXPECT_NE(class_at_foot("bare"), ClassId::unlabelled);
  EXPECT_EQ(dataset.image<std::uint16_t>({"train", 0, "front", 0}, Output::flow).samples.at(3 * (192 * 100 + 96) + 2),
            0);
}

class CutScenes : public Scenes, public testing::WithParamInterface<const char*> {};

TEST_P(CutScenes, AnAbsentClassHasNoPixelFromTheStagesFirstFrame) {
  generate(std::string(GetParam()) + R"(
fps: 1
outputs: [semantic, instance, depth]
defaults: {frames: 3, objects: {tree: {count: [2, 3]}, car: {parked: [2, 3]}, person: {count: [6, 8]}}}
stages:
  - {name: bare, objects: {car: {present: false}, tree: {present: false}}}
  - {name: empty, objects: {person: {present: false}, building: {present: false}}}
order: [bare, empty, bare]
)");
  for (int stage = 0; stage < 3; ++stage) {
    std::set<ClassId> seen;
    for (int frame = 0; frame < 3; ++frame) seen.merge(classes_in(3 * stage + frame));
    const bool is_bare = stage != 1;
    for (const ClassId id : {ClassId::car, ClassId::tree}) EXPECT_EQ(seen.contains(id), !is_bare) << stage;
    for (const ClassId id : {ClassId::person, ClassId::building}) EXPECT_EQ(seen.contains(id), is_bare) << stage;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Worlds, CutScenes,
    testing::Values("world: {kind: street}",
                    "world: {kind: city, blocks: [2, 2]}\ntraffic: {pedestrians: 1200, mix: {car: 1}}"));

TEST_F(Scenes, ARestartedStageHasTheSameImagesInAnyOrder) {
  generate(R"(
boundary: restart
outputs: [rgb, semantic]
defaults: {frames: 2}
stages: [{name: day}, {name: wet, weather: {rain_mm_h: {uniform: [5, 20]}}}]
splits: {train: 1, back: {same_drive_as: train, order: [wet, day]}}
)");
  auto forth = contents("train", "rgb");
  auto back = contents("back", "rgb");
  EXPECT_EQ(forth["000001.png"], back["000003.png"]);
  EXPECT_EQ(forth["000002.png"], back["000000.png"]);
  EXPECT_NE(forth["000000.png"], forth["000002.png"]);
}

TEST_F(Scenes, TwoProcessesAgreeOverAHundredThousandTicks) {
  const auto simulate = [&](const char* threads) {
    return Program({"simulate", "city", "--seed", "0", "--seconds", "10000", "--threads", threads, "--every-s", "50",
                    "--trajectories", scratch / threads, "--set", "world.blocks=[2, 2]", "--set",
                    "traffic={vehicles: 60, pedestrians: 20}"});
  };
  Program first = simulate("1");
  Program second = simulate("2");
  const auto hash_in = [](const Outcome& outcome) { return outcome.out.substr(outcome.out.find("hash")); };
  EXPECT_EQ(hash_in(first.wait()), hash_in(second.wait()));
  EXPECT_EQ(read_file(scratch / "1"), read_file(scratch / "2"));
}

TEST_F(Scenes, TooMuchTrafficIsRefusedBeforeAnythingIsWritten) {
  const Outcome outcome = run_program({"generate", "city", "--set", "traffic.vehicles_per_lane_km=170", "--out", out});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("lower traffic.vehicles"));
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Scenes, FarFacesSeenEdgeOnKeepTheirDepthsInTheirBoxes) {
  const Outcome made = run_program(
      {"generate", "busy-street", "--stage-frames", "26", "--set", "outputs=[instance, depth]", "--out", out});
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome checked = run_program({"verify", out});
  EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST_F(Scenes, HedgesAreVegetationAndLowWallsAreWallsAndEachGoesWithItsClass) {
  generate(R"(
outputs: [rgb, semantic, instance]
defaults:
  frames: 1
  ego: {speed_mps: 0}
  objects: {building: {present: false}, tree: {present: false}, car: {present: false}, fence: {count: 6}}
stages:
  - {name: none, objects: {fence: {count: 0}}}
  - {name: hedge, objects: {fence: {styles: {hedge: 1}}}}
  - {name: wall, objects: {fence: {styles: {low_wall: 1}}}}
  - {name: absent, objects: {fence: {styles: {hedge: 1, low_wall: 1}}, wall: {present: false}, vegetation: {present: false}}}
)");
  ASSERT_EQ(run_program({"export", out, "--format", "cityscapes", "--out", scratch / "cityscapes"}).status, 0);
  std::vector<Image<std::uint8_t>> stages;
  for (const auto& [name, hash] : folder_contents(scratch / "cityscapes")) {
    if (name.ends_with("_labelIds.png")) stages.push_back(read_png<std::uint8_t>(scratch / "cityscapes" / name));
  }
  ASSERT_EQ(stages.size(), 4U);
  // The ids of Cityscapes.
  constexpr int wall = 12;
  constexpr int fence = 13;
  constexpr int vegetation = 21;
  const auto pixels = [&](int stage, int id) { return std::ranges::count(stages[stage].samples, id); };
  EXPECT_GT(pixels(1, vegetation), pixels(0, vegetation) + 20);
  EXPECT_GT(pixels(2, wall), pixels(0, wall) + 20);
  for (const int stage : {1, 2}) EXPECT_EQ(pixels(stage, fence), 0);
  for (const int id : {wall, vegetation}) EXPECT_EQ(pixels(3, id), 0);
}

TEST_F(Scenes, AUsersModelJoinsTheBuiltInClassOfItsNameAndIsStillCounted) {
  write_file(scratch / "cone.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 2 0\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n");
  generate(R"(
models: [{file: cone.obj, class: guard_rail, height_m: 1.5}]
outputs: [semantic]
defaults: {frames: 1, objects: {car: {present: false}}}
stages: [{objects: {guard_rail: {count: 0}}}, {objects: {guard_rail: {count: 8}}}]
)");
  EXPECT_FALSE(classes_in(0).contains(ClassId::guard_rail));
  EXPECT_TRUE(classes_in(1).contains(ClassId::guard_rail));
}

TEST_F(Scenes, AUsersModelIsListedAndDrawnOnTheTurntable) {
  write_file(scratch / "cone.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 2 0\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n");
  write_file(scratch / "s.yaml", "models: [{file: cone.obj, class: cone, style: tall, height_m: 0.7}]");
  EXPECT_THAT(run_program({"models", "--scenario", scratch / "s.yaml"}).out, testing::ContainsRegex("cone +tall"));
  const Outcome drawn = run_program({"models", "tall", "--scenario", scratch / "s.yaml", "--quality", "fast", "--width",
                                     "32", "--height", "32", "--out", scratch / "tall.png"});
  EXPECT_THAT(drawn.out, testing::HasSubstr("cone/tall 0: 0.35 x 0.35 x 0.70 m")) << drawn.err;
  EXPECT_TRUE(std::filesystem::exists(scratch / "tall.png"));
}

TEST_F(Scenes, NobodyStandsForFiveMinutesWhereTheEgoMustChangeIntoFullLanes) {
  write_file(scratch / "s.yaml",
             "world: {kind: city, blocks: [2, 2], lanes: [2, 2]}\ntraffic: {vehicles_per_lane_km: 24, pedestrians: 0}");
  const Outcome outcome = run_program({"simulate", scratch / "s.yaml", "--seed", "4", "--seconds", "1800", "--every-s",
                                       "300", "--threads", "1", "--trajectories", scratch / "t.csv"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  std::set<std::array<std::string, 3>> places;
  for (const std::vector<std::string>& fields : rows_of(scratch / "t.csv"))
    ASSERT_TRUE(places.insert({fields[1], fields[3], fields[4]}).second) << fields[1] << " at " << fields[0];
  EXPECT_GT(places.size(), 7 * 100);
}

TEST_F(Scenes, TheEgoBrakesForTheJaywalkerAndDrivesOnAfterwards) {
  const Outcome outcome = run_program({"simulate", "jaywalker", "--seconds", "25", "--every-s", "0.1", "--events",
                                       scratch / "e.jsonl", "--trajectories", scratch / "t.csv"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  std::map<std::string, double> times_s;
  std::istringstream events(read_file(scratch / "e.jsonl"));
  for (std::string line; std::getline(events, line);) {
    const nlohmann::json event = nlohmann::json::parse(line);
    if (event.contains("actor"))
      times_s[event.value("instruction", "") + ":" + event.value("event", "")] = event["time_s"];
  }
  std::map<double, double> ego_mps;
  for (const std::vector<std::string>& fields : rows_of(scratch / "t.csv")) {
    if (fields[1] == "1") ego_mps[std::stod(fields[0])] = std::stod(fields[6]);
  }
  EXPECT_GT(ego_mps.lower_bound(times_s.at("step_out:start"))->second, 7.5);
  EXPECT_LT(ego_mps.lower_bound(times_s.at("sorry:end"))->second, 1.5);
  EXPECT_GT(ego_mps.rbegin()->second, 6.0);
}

TEST_F(Scenes, AnActorsEventsAndNameReachTheFrames) {
  generate(R"(
outputs: [semantic, instance, depth]
world: {kind: city, blocks: [2, 2]}
traffic: {vehicles: 1, pedestrians: 0, warmup_s: 0}
stages: [{frames: 4, ego: {speed_mps: 0}}]
actors: [{name: waver, at: {ahead_m: 10, lateral_m: 1}, instructions: [{id: hello, motion: wave, duration_s: 0.3}]}]
)");
  const auto meta = [&](const char* name) {
    return nlohmann::json::parse(read_file(out / "train/000/front/meta" / name));
  };
  EXPECT_EQ(meta("000001.json")["events"][0]["event"], "start");
  EXPECT_EQ(meta("000002.json")["events"].back()["event"], "end");
  EXPECT_THAT(meta("000000.json")["objects"].dump(), testing::HasSubstr(R"("actor":"waver")"));
}

}  // namespace
}  // namespace everstreet
