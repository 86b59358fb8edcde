// `bench` and `snapshot`. These check what is reported, and never how fast it was.
#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

nlohmann::json result_of(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--backend", "cpu", "--json"});
  const Outcome outcome = run_program(std::move(arguments));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

TEST(Bench, TrafficHasOneHashForEachCountOfAgents) {
  const auto runs = result_of({"bench", "traffic", "--agents", "100,300", "--threads", "1,3", "--steps", "5"})["runs"];
  ASSERT_EQ(runs.size(), 4);
  EXPECT_EQ(runs[0]["state_hash"], runs[1]["state_hash"]);
  EXPECT_NE(runs[1]["state_hash"], runs[2]["state_hash"]);
  EXPECT_EQ(runs[2]["state_hash"], runs[3]["state_hash"]);
  EXPECT_EQ(runs[3]["vehicles"], 300);
}

TEST(Bench, CaptureReportsEachWayThatRanAndLeavesOnlyItsTable) {
  const ScratchFolder scratch;
  const auto runs = result_of({"bench", "capture", "demo", "--widths", "64", "--outputs", "depth", "--frames", "2",
                               "--repeats", "1", "--folder", scratch / "", "--csv", scratch / "b.csv"})["runs"];
  ASSERT_EQ(runs.size(), 1);
  EXPECT_EQ(runs[0]["height"], 36);
  EXPECT_EQ(runs[0]["frames"], 2);
  for (const char* way : {"render_per_s", "ring_per_s", "blocking_per_s", "disk_per_s"})
    EXPECT_TRUE(runs[0][way].is_number()) << way;
  EXPECT_TRUE(runs[0]["copied_per_s"].is_null());
  EXPECT_TRUE(runs[0]["pass_ms"].contains("visibility"));
  EXPECT_FALSE(runs[0]["pass_ms"].contains("shadows"));
  EXPECT_THAT(read_file(scratch / "b.csv"), testing::HasSubstr(runs[0]["renderer"].get<std::string>()));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1);
}

TEST(Bench, RefusesWhatDoesNotApply) {
  EXPECT_EQ(run_program({"bench", "traffic", "--widths", "64"}).status, 2);
  EXPECT_EQ(run_program({"bench", "render", "--qualities", "finest"}).status, 2);
  EXPECT_EQ(run_program({"bench", "render", "demo", "--agents", "100"}).status, 2);
}

TEST(BenchHost, TimesEachThreadOverTheFramesThatTheSequenceHas) {
  const auto result = result_of({"bench", "host", "demo", "--set", "cameras=[{width: 64, height: 36}]", "--set",
                                 "quality=fast", "--set", "stages=[{frames: 5}]", "--repeats", "1"});
  EXPECT_EQ(result["frames"], 4);
  for (const char* key : {"ms_per_frame", "preparing_ms", "encoding_ms"}) EXPECT_GT(result[key], 0.0) << key;
  EXPECT_EQ(run_program({"bench", "host", "--widths", "64"}).status, 2);
}

TEST(Bench, DoesNotWriteItsResultsOverItsScenario) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", "stages: [{frames: 2}]");
  EXPECT_EQ(run_program({"bench", "host", scratch / "s.yaml", "--csv", scratch / "s.yaml"}).status, 2);
  EXPECT_EQ(read_file(scratch / "s.yaml"), "stages: [{frames: 2}]");
}

TEST(Snapshot, HoldsEveryObjectThatTheFrameLists) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", "quality: fast\ncameras: [{width: 192, height: 108}]\nstages: [{frames: 2}]");
  result_of({"generate", scratch / "s.yaml", "--out", scratch / "out"});
  result_of({"snapshot", scratch / "s.yaml", "--frame", "1", "--out", scratch / "s.glb"});

  // A GLB's first chunk is JSON; its length is at byte 12 and its text at byte 20.
  const std::string glb = read_file(scratch / "s.glb");
  std::uint32_t length = 0;
  std::memcpy(&length, &glb.at(12), sizeof(length));
  const auto gltf = nlohmann::json::parse(glb.substr(20, length));
  std::vector<std::string> names;
  for (const auto& node : gltf["nodes"]) names.push_back(node["name"]);
  const auto objects = nlohmann::json::parse(read_file(scratch / "out/train/000/front/meta/000001.json"))["objects"];
  EXPECT_GT(objects.size(), 5);
  for (const auto& object : objects)
    EXPECT_THAT(names, testing::Contains(object["class"].get<std::string>() + " " + object["id"].dump()));

  EXPECT_EQ(run_program({"snapshot", scratch / "s.yaml", "--frame", "2", "--out", scratch / "late.glb"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(scratch / "late.glb"));
}

}  // namespace
}  // namespace everstreet
