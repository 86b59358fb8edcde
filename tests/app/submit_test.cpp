#include <gmock/gmock.h>

#include <fstream>

#include "capture/files/child_process.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

class Spreading : public testing::Test {
 protected:
  Spreading() {
    std::ofstream(scenario) << "{quality: fast, cameras: [{width: 64, height: 36}], stages: [{frames: 7}]}";
  }

  ScratchFolder folder;
  std::string scenario = folder / "it's $HOME `a` \"b\".yaml";
};

TEST_F(Spreading, ATasksScriptAndAShardOnTwoDevicesWriteTheSameShare) {
  const Outcome printed = run_program({"submit", scenario, "--out", folder / "task", "--shards", "2", "--dry-run",
                                       "--set", "stages.0.light.time='09:00'", "--", "-p", "a b", "--gpus=1"});
  ASSERT_EQ(printed.status, 0) << printed.err;
  EXPECT_THAT(
      printed.out,
      testing::HasSubstr("#SBATCH --array=0-1\n#SBATCH --cpus-per-gpu=8\n#SBATCH -p \"a b\"\n#SBATCH --gpus=1\n"));
  EXPECT_FALSE(std::filesystem::exists(folder / "task"));
  ASSERT_EQ(ChildProcess({"env", "SLURM_ARRAY_TASK_ID=1", "sh", "-c", printed.out}).wait().status, 0);

  const Outcome split = run_program({"generate", scenario, "--out", folder / "devices", "--shard", "1/2", "--device",
                                     "0,0", "--set", "stages.0.light.time=09:00", "--json"});
  ASSERT_EQ(split.status, 0) << split.err;
  EXPECT_THAT(split.out, testing::HasSubstr("\"shard\": [3, 4]"));
  EXPECT_EQ(folder_contents(folder / "task/train").size(), 4U * 6);
  EXPECT_TRUE(folder_contents(folder / "task/train") == folder_contents(folder / "devices/train"));
}

TEST_F(Spreading, ATaskAsksForCoresUnlessTheUserHasAndStartsTheBundlesLauncher) {
  const auto script_with = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"submit", scenario, "--out", folder / "new", "--shards", "2", "--dry-run"});
    return run_program(words).out;
  };
  EXPECT_THAT(script_with({"--", "--gres", "gpu:h100:1"}), testing::HasSubstr("--cpus-per-gpu=8"));
  EXPECT_THAT(script_with({"--threads", "3", "--", "-G1"}), testing::HasSubstr("--cpus-per-task=3"));
  EXPECT_THAT(script_with({"--", "--gpus=1", "-c", "4"}), testing::Not(testing::HasSubstr("--cpus-per")));
  EXPECT_THAT(script_with({}), testing::Not(testing::HasSubstr("--cpus-per")));
  ::setenv("EVERSTREET_LAUNCHER", "/opt/bundle/everstreet", 1);
  EXPECT_THAT(script_with({}), testing::HasSubstr("exec /opt/bundle/everstreet generate"));
  ::unsetenv("EVERSTREET_LAUNCHER");
}

TEST_F(Spreading, WhatWouldFailInTheQueueIsRefusedAtOnce) {
  const auto status_with = [&](const std::string& out, std::vector<std::string> words) {
    words.insert(words.begin(), {"submit", scenario, "--out", out, "--shards", "2", "--dry-run"});
    return run_program(words).status;
  };
  EXPECT_EQ(status_with(folder.path(), {}), 2);
  EXPECT_EQ(status_with(folder / "new", {"--set", "repeat=forever"}), 2);
  EXPECT_EQ(status_with(folder / "new", {"--", "--array=1-9"}), 2);
  EXPECT_EQ(status_with(folder / "new", {"--", "--comment=a\ntouch b"}), 2);
  EXPECT_EQ(status_with(folder / "new", {"--", "--comment=a"}), 0);
}

}  // namespace
}  // namespace everstreet
