#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "app/console.hpp"
#include "capture/dataset/dataset.hpp"
#include "capture/dataset/share.hpp"
#include "capture/files/staging_folder.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"
#include "tests/power_cut.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::string_view small_street = R"(
quality: fast
outputs: [rgb, semantic, instance, depth]
cameras: [{name: front, width: 64, height: 36}, {name: rear, width: 33, height: 21, rotation_deg: [180, 0, 0]}]
stages:
  - {name: dry, frames: 4}
  - {name: wet, frames: 4, weather: {rain_mm_h: 10}, objects: {tree: {present: false}}}
splits: {train: 2}
)";
constexpr std::size_t files_in_a_frame = 12;

class Generate : public testing::Test {
 protected:
  Generate() { write_file(scenario, small_street); }

  [[nodiscard]] Words command(const std::string& out, const Words& more = {}) const {
    Words words{"generate", scenario, "--out", folder / out};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  Outcome generate(const std::string& out, const Words& more = {}) {
    Outcome outcome = run_program(command(out, more));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
  }

  [[nodiscard]] auto split_of(const std::string& out) const { return folder_contents(folder / out / "train"); }

  Outcome stop_after_a_frame(const std::string& out, int signal, const Words& more = {}) {
    Program program(command(out, more));
    while (program.is_running() && !fs::exists(folder / out / "train/000/rear/meta/000001.json")) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    program.signal(signal);
    return program.wait();
  }

  /// Returns their number.
  [[nodiscard]] std::int64_t expect_only_whole_frames(const std::string& out) const {
    const Dataset dataset(folder / out);
    const std::int64_t whole = find_share(dataset.folder(), dataset.manifest().splits).whole_frames;
    EXPECT_EQ(split_of(out).size() + folder_contents(folder / out / "test").size(), whole * files_in_a_frame);
    EXPECT_TRUE(std::none_of(fs::directory_iterator(folder / out / "runs"), {}, StagingFolder::is_one));
    return whole;
  }

  ScratchFolder folder;
  const fs::path scenario = folder / "street.yaml";
};

bool says(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_F(Generate, BytesAreTheSameWhateverTheThreadsShardsOrKills) {
  EXPECT_EQ(generate("plain", {"--threads", "1"}).out, "");
  const auto plain = split_of("plain");
  ASSERT_EQ(plain.size(), 16 * files_in_a_frame);

  Program first(command("shared", {"--shard", "0/3", "--threads", "3"}));
  generate("shared", {"--shard", "2/3"});
  EXPECT_EQ(first.wait().status, 0);
  generate("apart", {"--shard", "1/3"});
  EXPECT_EQ(split_of("apart").size(), 5 * files_in_a_frame);
  fs::copy(folder / "apart", folder / "shared", fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  EXPECT_EQ(split_of("shared"), plain);
  EXPECT_EQ(read_file(folder / "shared/manifest.json"), read_file(folder / "plain/manifest.json"));

  EXPECT_EQ(stop_after_a_frame("killed", SIGKILL).status, 128 + SIGKILL);
  EXPECT_LT(split_of("killed").size(), plain.size());
  const fs::path kept = folder / "killed/train/000/rear/rgb/000001.png";
  const fs::file_time_type written = fs::last_write_time(kept);
  EXPECT_TRUE(says(generate("killed", {"--json"}).out, R"("outcome": "complete")"));
  EXPECT_EQ(split_of("killed"), plain);
  EXPECT_EQ(fs::last_write_time(kept), written);
  EXPECT_EQ(expect_only_whole_frames("killed"), 16);
}

TEST_F(Generate, AKilledRunWhoseFilesAPowerCutHasDamagedEndsLikeACleanOne) {
  generate("clean");
  stop_after_a_frame("cut", SIGKILL);
  const fs::path image = folder / "cut/train/000/rear/rgb/000001.png";
  write_file(image, std::string(fs::file_size(image), '\0'));
  write_file(folder / "cut/manifest.json", "");
  EXPECT_EQ(run_program(command("cut", {"--seed", "8"})).status, 2);
  generate("cut");
  EXPECT_EQ(dataset_contents(folder / "cut"), dataset_contents(folder / "clean"));

  Random random(1, "power cut");
  cut_power(folder / "cut", random);
  write_file(folder / "cut/runs/20260101-000000-0.json", "{\"outcome\": ");
  generate("cut");
  EXPECT_EQ(dataset_contents(folder / "cut"), dataset_contents(folder / "clean"));
  EXPECT_FALSE(fs::exists(folder / "cut/runs/20260101-000000-0.json"));
}

TEST_F(Generate, StagesInTilesAreCountedOnceByAllShardsAndRuns) {
  write_file(scenario, R"(
quality: fast
fps: 1
outputs: [semantic]
cameras: [{width: 16, height: 9}]
stages: [{tiles: 1}]
splits: {train: 2}
)");
  Program first(command("out", {"--shard", "0/2"}));
  const bool has_second_counted = says(generate("out", {"--shard", "1/2"}).err, "Counting");
  const Outcome outcome = first.wait();
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_NE(says(outcome.err, "Counting"), has_second_counted);

  // A count that no drive would give shows that the stored one is taken.
  Manifest manifest = read_manifest(folder / "out");
  ASSERT_GT(manifest.splits[0].frames[0], 1);
  manifest.splits[0].frames[0] = 1;
  write_file(folder / "out/manifest.json", manifest_json(manifest));
  EXPECT_TRUE(says(generate("out", {"--set", "splits.train=3"}).err, "driving sequences 2 to 2"));
  EXPECT_EQ(read_manifest(folder / "out").splits[0].frames[0], 1);
}

TEST_F(Generate, CtrlCAndSigtermAreNamedAndLeaveOnlyWholeFrames) {
  for (const auto& [signal, name] : {std::pair{SIGINT, "Ctrl-C"}, std::pair{SIGTERM, "SIGTERM"}}) {
    const Outcome outcome = stop_after_a_frame(name, signal, {"--stage-frames", "1000"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(says(outcome.err, name)) << outcome.err;
    EXPECT_GE(expect_only_whole_frames(name), 1);
  }
}

TEST_F(Generate, AFailedWriteIsNamedLeavesOnlyWholeFramesAndCanBeContinued) {
  // The limit on a file's size lets everything through until the second camera of the second split.
  write_file(scenario, R"(
quality: fast
cameras: [{name: front, width: 16, height: 9}, {name: rear, width: 16, height: 9}]
stages: [{frames: 2}]
splits: {train: 1, test: {cameras: [{name: small, width: 16, height: 9}, {name: large, width: 400, height: 300}]}}
)");
  const Outcome outcome = Program(command("out", {"--threads", "1"}), 60'000).wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(says(outcome.err, "large/rgb/000000.png: File too large")) << outcome.err;
  EXPECT_EQ(expect_only_whole_frames("out"), 2);
  generate("out");
  EXPECT_EQ(expect_only_whole_frames("out"), 4);
}

TEST_F(Generate, BadInputExitsWithTwoBeforeOpenGlStartsAndWritesNothing) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--set", "repeat=forever"}, "forever"},
      {{"--set", "fsp=3"}, "fps"},
      {{"--set", "models=[{file: gone.obj, class: car}]"}, "gone.obj"},
      {{"--shard", "3/3"}, "--shard"},
      {{"--stage-frames", "0"}, "--stage-frames"}};
  for (const auto& [words, cause] : cases) {
    const Outcome outcome = run_program(command("out", words));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(says(outcome.err, cause) && !says(outcome.err, "drawing with")) << outcome.err;
    EXPECT_FALSE(fs::exists(folder / "out"));
  }
  const auto before = folder_contents(folder.path());
  const Outcome foreign = run_program(command("."));
  EXPECT_EQ(foreign.status, 2);
  EXPECT_TRUE(says(foreign.err, "street.yaml") && !says(foreign.err, "drawing with")) << foreign.err;
  EXPECT_EQ(folder_contents(folder.path()), before);
}

TEST_F(Generate, AUsersModelsAreDrivenAndPlacedUnderTheirClassesAndHashed) {
  const std::string wedge = "v -1 0 -2\nv 1 0 -2\nv 0 0 2\nv 0 2 -2\nf 1 2 3\nf 1 3 4\nf 2 4 3\nf 1 4 2\n";
  write_file(folder / "wedge.obj", wedge);
  write_file(scenario, R"(
quality: fast
cameras: [{name: front, width: 160, height: 90}]
models: [{file: wedge.obj, class: car}, {file: wedge.obj, class: cone, height_m: 0.8}]
stages: [{frames: 1, objects: {car: {styles: {wedge: 1}, count: [2, 2], parked: [0, 0]}, cone: {count: [4, 4]}}}]
)");
  generate("out");
  const std::vector<StoredObject> objects = Dataset(folder / "out").meta({"train", 0, "front", 0}).objects;
  EXPECT_TRUE(std::ranges::any_of(objects, [](const StoredObject& object) {
    return object.class_id == ClassId::car && object.style == "wedge" && glm::length(object.velocity_mps) > 1.0f;
  }));
  EXPECT_GT(std::ranges::count(objects, ClassId::first_user, &StoredObject::class_id), 0);

  write_file(folder / "wedge.obj", wedge + "f 3 2 1\n");
  const Outcome changed = run_program(command("out"));
  EXPECT_EQ(changed.status, 2);
  EXPECT_TRUE(says(changed.err, "wedge.obj has changed")) << changed.err;
}

TEST_F(Generate, PreviewHasARowForEachStageAndAColumnForEachOutputEvenIfEndless) {
  const fs::path file = folder / "new/sheet.png";
  const Outcome outcome = run_program({"preview", scenario, "--out", file, "--set", "repeat=forever", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(says(outcome.out, R"("stages": ["dry", "wet"], "frames": [2, 6])")) << outcome.out;
  const Image<std::uint8_t> sheet = read_png<std::uint8_t>(file);
  EXPECT_EQ(sheet.width, 4 * 64 + 3 * 2);
  EXPECT_EQ(sheet.height, 2 * 36 + 2);
  EXPECT_EQ(run_program({"preview", scenario, "--out", file, "--camera", "top"}).status, 2);
}

TEST(Progress, GivesRateAndTimeLeft) {
  EXPECT_EQ(progress_text(0, 400, 0.0), "0/400 frames");
  EXPECT_EQ(progress_text(100, 400, 4.0), "100/400 frames, 4.0 frames/s, 1:15 left");
  EXPECT_EQ(progress_text(0, 7330, 2.0), "0/7330 frames, 2.0 frames/s, 1:01:05 left");
}

}  // namespace
}  // namespace everstreet
