// Runs of painted frames are stopped, damaged as by a power cut, and continued.
#include "capture/generate/resume.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "capture/files/disk.hpp"
#include "capture/generate/page.hpp"
#include "tests/capture/made_dataset.hpp"
#include "tests/power_cut.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

struct PaintedRun {
  Shard shard;
  std::int64_t stop_after = -1;  ///< It ends as if killed once it has written so many frames.
  std::int64_t sync_after = -1;
};

class Resume : public testing::Test {
 protected:
  /// Returns what the run found when it began.
  Share run(const std::filesystem::path& folder, const PaintedRun& plan = {}) const {
    RunObserver silent;
    DatasetWriter writer(folder, made.manifest(), made.classes());
    SyncLog log(writer, made.manifest().splits, plan.shard);
    Share share = resume_share(folder, shard_ranges(made.manifest().splits, plan.shard), log, 2, silent);
    std::int64_t written = 0;
    for (const SequenceWork& work : share.work) {
      for (std::int64_t frame = 0; frame < work.missing.back().end; ++frame) {
        if (!work.lacks(frame)) continue;
        if (written == plan.sync_after) sync(log);
        if (written++ == plan.stop_after) return share;
        writer.commit(made.files_of(work.split, work.sequence, frame));
        log.add({work.split, work.sequence, {frame, frame + 1}});
      }
    }
    update_page_counts(folder, share.ranges, writer, 1, silent);
    sync(log);
    return share;
  }

  /// Waits for the file system's clock to tick, since a file of the sync's own tick may be younger than the sync.
  void sync(SyncLog& log) const {
    const auto now_ns = [&] {
      write_file(scratch / "clock", "");
      return stamp_of(scratch / "clock")->changed_ns;
    };
    for (const std::int64_t before_ns = now_ns(); now_ns() == before_ns;) std::this_thread::yield();
    log.sync();
  }

  [[nodiscard]] std::string refusal(const Manifest& wanted) const {
    try {
      check_dataset_folder(out, wanted);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  const ScratchFolder scratch;
  const std::filesystem::path out = scratch / "out";
  const MadeDataset made{"stages: [{frames: 2}, {frames: 2}]\nsplits: {train: 2, test: 1}"};
};

TEST_F(Resume, FiftyPowerCutsAllEndWithTheBytesOfACleanRun) {
  run(scratch / "clean");
  const auto clean = dataset_contents(scratch / "clean");
  for (int round = 0; round < 50; ++round) {
    Random random(round, "power cut");
    std::filesystem::remove_all(out);
    std::filesystem::remove_all(scratch / "apart");
    const int shards = random.integer(1, 3);
    const bool is_copied = random.chance(0.3f);
    for (int shard = 0; shard < shards; ++shard) {
      run(is_copied && shard == 0 ? scratch / "apart" : out,
          {{shard, shards}, random.integer(1, 12 / shards + 1), random.integer(0, 6)});
    }
    using enum std::filesystem::copy_options;
    if (is_copied) std::filesystem::copy(scratch / "apart", out, recursive | overwrite_existing);
    cut_power(out, random);
    // One shard's sync must not make the other shards' damage pass for sound.
    for (int shard = shards; shard-- > 0;) run(out, {{shard, shards}});
    ASSERT_EQ(dataset_contents(out), clean) << "round " << round;
  }
}

TEST_F(Resume, AnyOneFileThatLosesItsLastByteOrHasAZeroedOneIsMadeAgain) {
  run(out);
  const auto clean = dataset_contents(out);
  for (const auto& [name, hash] : clean) {
    const bool is_of_a_view = name.find("/front/") != std::string::npos;
    if (is_of_a_view && (name.find("test/") == std::string::npos || name.find("000000") == std::string::npos)) continue;
    std::string bytes = read_file(out / name);
    std::filesystem::resize_file(out / name, bytes.size() - 1);
    run(out);
    ASSERT_EQ(read_file(out / name), bytes) << name;
    bytes[bytes.find_first_not_of('\0', bytes.size() / 2)] = '\0';
    write_file(out / name, bytes);
    run(out);
    ASSERT_EQ(dataset_contents(out), clean) << name;
  }
}

TEST_F(Resume, ReadsOnlyTheFramesThatWereWrittenOrChangedSinceTheLastSync) {
  run(out, {.stop_after = 9, .sync_after = 6});
  const Share found = run(out, {.stop_after = 0});
  EXPECT_EQ(found.whole_frames, 9);
  EXPECT_EQ(found.checked_frames, 3);
  run(out);
  EXPECT_EQ(run(out, {{1, 5}}).checked_frames, 0);

  // Its size and the time that `ls` shows are as they were.
  const std::filesystem::path file = out / "train/001/front/far_depth/000002.png";
  const std::filesystem::file_time_type written = std::filesystem::last_write_time(file);
  write_staged_file(file, std::string(std::filesystem::file_size(file), '\0'), file);
  std::filesystem::last_write_time(file, written);
  const Share mended = run(out);
  EXPECT_EQ(mended.checked_frames, 1);
  EXPECT_EQ(mended.missing_frames, 1);
}

TEST_F(Resume, ALostRecordOfTheLastSyncFallsBackOnTheOneBefore) {
  run(out, {.sync_after = 10});
  write_file(origin_folders(out).at(0) / "synced-0-of-1", "");
  EXPECT_EQ(run(out).checked_frames, 2);
}

TEST_F(Resume, ACopiedRecordSpeaksForNoFrameWhateverItsClockSaid) {
  run(scratch / "there");
  std::filesystem::copy(scratch / "there", out, std::filesystem::copy_options::recursive);
  const std::filesystem::path record = origin_folders(out).at(0) / "synced-0-of-1";
  std::string text = read_file(record);
  text.at(text.find("time_ns\":") + 9) = '8';  // Centuries ahead.
  write_staged_file(record, text, record);
  EXPECT_EQ(run(out).checked_frames, 12);
}

TEST_F(Resume, SyncsInTheBackgroundOnceTheIntervalHasPassed) {
  DatasetWriter writer(out, made.manifest(), made.classes());
  for (const int interval_s : {100'000, 0}) {
    {
      SyncLog log(writer, made.manifest().splits, {}, std::chrono::seconds(interval_s));
      for (const int frame : {3, 0, 2}) log.add({"train", 1, {frame, frame + 1}});
      log.sync_if_due();
    }
    const SyncLog next(writer, made.manifest().splits, {});
    for (int frame = 0; frame < 4; ++frame) {
      EXPECT_EQ(next.synced_at_ns("train", 1, frame) > 0, interval_s == 0 && frame != 1);
      EXPECT_EQ(next.synced_at_ns("train", 0, frame) + next.synced_at_ns("test", 0, frame), 0);
    }
  }
}

TEST_F(Resume, WithoutItsManifestAFolderTakesItsOwnRunAndNoOther) {
  run(out);
  const std::string manifest = read_file(out / "manifest.json");
  std::vector<Manifest> others(3, made.manifest());
  others[0].program = "the next";
  others[1].renderer = "a GPU";
  others[2].input_hashes["van.obj"] = "2";
  others.push_back(MadeDataset("stages: [{frames: 2}, {frames: 3}]\nsplits: {train: 2, test: 1}").manifest());
  for (const std::string& left : {std::string(), manifest.substr(0, 300), std::string(manifest.size(), '\0')}) {
    write_file(out / "manifest.json", left);
    for (const Manifest& other : others) EXPECT_THAT(refusal(other), testing::HasSubstr("holds data from another"));
    EXPECT_EQ(run(out).whole_frames, 12);
    EXPECT_EQ(read_file(out / "manifest.json"), manifest);
  }

  write_file(out / "manifest.json", "");
  std::filesystem::remove_all(out / "runs");
  EXPECT_THAT(refusal(made.manifest()), testing::HasSubstr("nothing says what"));
  std::filesystem::remove_all(out);
  write_file(out / "manifest.json", "// Somebody's web application");
  EXPECT_THAT(refusal(made.manifest()), testing::HasSubstr("not Everstreet's"));
  write_file(out / "manifest.json", "");
  EXPECT_EQ(run(out).missing_frames, 12);
}

TEST_F(Resume, ShardsOfTwoScenariosThatWereCopiedTogetherAreRefused) {
  MadeDataset("seed: 1\nstages: [{frames: 1}]").write(out);
  run(scratch / "apart");
  using enum std::filesystem::copy_options;
  std::filesystem::copy(scratch / "apart", out, recursive | overwrite_existing);
  EXPECT_THAT(refusal(made.manifest()), testing::HasSubstr("holds data from another"));
}

}  // namespace
}  // namespace everstreet
