#include "capture/dataset/dataset.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <future>

#include "capture/dataset/share.hpp"
#include "capture/jobs/worker_pool.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "tests/capture/made_dataset.hpp"
#include "tests/folder_contents.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

std::string refusal_of(const fs::path& folder, const Manifest& wanted) {
  try {
    check_dataset_folder(folder, wanted);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Dataset, WhatIsWrittenReadsBack) {
  const ScratchFolder folder;
  MadeDataset("stages: [{frames: 1}, {name: 'a \"fog\"', frames: 2, labelled: [car], weather: {visibility_m: 50}}]")
      .write(folder.path());
  const Dataset dataset(folder.path());
  const ViewAddress view{"train", 0, "front", 2};
  const Meta meta = dataset.meta(view);
  EXPECT_EQ(meta.time_s, 0.4);
  EXPECT_EQ(meta.stage, 1);
  EXPECT_EQ(meta.stage_name, "a \"fog\"");
  EXPECT_EQ(meta.labelled, std::vector{ClassId::car});
  EXPECT_EQ(meta.view.lens.cx, 47.5);
  ASSERT_EQ(meta.objects.size(), 2U);
  EXPECT_EQ(meta.objects[0].id, made_car_id);
  EXPECT_EQ(meta.objects[0].box, made_car_box);
  EXPECT_EQ(meta.objects[0].size_m, vec3(4.6f, 1.8f, 1.4f));
  EXPECT_NEAR(meta.objects[0].transmittance, 0.05, 1e-6);  // It stands at the visibility.
  EXPECT_EQ(meta.objects[1].style, "say \"hi\"");
  EXPECT_EQ(meta.objects[0].state, "moving");
  EXPECT_EQ(meta.objects[1].state, "");
  EXPECT_EQ(dataset.image<std::uint16_t>(view, Output::depth).at(10, 30), 50 * 256);
  const Image<float> depth_m = dataset.depth_m(view);
  EXPECT_EQ((std::array{depth_m.at(95, 31), depth_m.at(95, 32), depth_m.at(95, 33)}),
            (std::array{0.0f, made_far_m, 200.0f}));
  EXPECT_TRUE(fs::exists(folder / "train/000/front/rgb/000002.png"));
  EXPECT_TRUE(std::none_of(fs::directory_iterator(folder / "runs"), {}, StagingFolder::is_one));

  write_file(folder / meta_path(view), "{\"frame\": 2");
  EXPECT_THROW((void)dataset.meta(view), RunError);
}

// The fixture was written by the first version, and must never be written again: it stands for users' data.
TEST(Dataset, Format1StaysReadable) {
  const Dataset dataset("tests/capture/format_1");
  EXPECT_EQ(find_share(dataset.folder(), dataset.manifest().splits).whole_frames, 1);
  const ViewAddress view{"train", 0, "front", 0};
  const Meta meta = dataset.meta(view);
  EXPECT_EQ(meta.labelled, (std::vector{ClassId::road, ClassId::car}));
  EXPECT_NEAR(meta.view.world_from_camera[3].z, 1.3, 0.01);
  // The last row looks down at 8.5 in 16, from 1.3 m.
  EXPECT_NEAR(dataset.image<std::uint16_t>(view, Output::depth).at(16, 17) / 256.0, 1.3 * 16 / 8.5, 0.02);
  EXPECT_NEAR(dataset.depth_m(view).at(16, 17), 1.3 * 16 / 8.5, 0.02);
  const Image<std::uint16_t> instance = dataset.image<std::uint16_t>(view, Output::instance);
  ASSERT_FALSE(meta.objects.empty());
  for (const StoredObject& object : meta.objects)
    EXPECT_EQ(std::ranges::count(instance.samples, object.mask), object.pixels);
}

TEST(Dataset, TheManualListsEveryClass) {
  const std::string page = read_file("docs/dataset.md");
  const ClassTable classes;
  std::string rows;
  for (const ClassInfo& info : classes.all()) {
    rows += fmt::format("| {} | `{}` | {}, {}, {} | {} |\n", static_cast<int>(info.id), info.name, info.color[0],
                        info.color[1], info.color[2], info.has_instances ? "yes" : "no");
  }
  EXPECT_NE(page.find("-|\n" + rows + "\n"), std::string::npos) << "the table's rows should be:\n" << rows;
}

TEST(DatasetWriter, RefusesForeignFilesAndOtherData) {
  const ScratchFolder folder;
  const MadeDataset made("stages: [{frames: 1}]");
  const auto expect_refusal = [&](const fs::path& out, const Manifest& wanted, const std::string& cause) {
    EXPECT_NE(refusal_of(out, wanted).find(cause), std::string::npos) << refusal_of(out, wanted);
  };
  write_file(folder / "theirs/runs/thesis.tex", "x");
  write_file(folder / "web/manifest.json", R"({"name": "app"})");
  expect_refusal(folder / "theirs", made.manifest(), "not a dataset's");
  expect_refusal(folder / "web", made.manifest(), "not Everstreet's");
  expect_refusal(folder / "web/manifest.json/below", made.manifest(), "is a file");

  const fs::path ours = folder / "ours";
  made.write(ours);
  EXPECT_EQ(refusal_of(ours, made.manifest()), "");
  expect_refusal(ours, MadeDataset("stages: [{frames: 2}]").manifest(), "stages.0.frames is 1 there and 2 here");
  expect_refusal(ours, MadeDataset("stages: [{frames: 1}, {frames: 1}]").manifest(), "another scenario");
  Manifest other = made.manifest();
  other.renderer = "a GPU";
  expect_refusal(ours, other, "another renderer");
  other.input_hashes["van.obj"] = "2";
  expect_refusal(ours, other, "van.obj has changed");
  other.program = "the next";
  expect_refusal(ours, other, "another version");
}

TEST(DatasetWriter, TheManifestKeepsTheMostSequencesOfEachSplit) {
  const ScratchFolder folder;
  const auto made = [](const std::string& splits) { return MadeDataset("stages: [{frames: 1}]\nsplits: " + splits); };
  made("{train: 2, test: 1}").write(folder / "grown");
  made("{train: 1, test: 3}").write(folder / "grown");
  made("{train: 2, test: 3}").write(folder / "whole");
  EXPECT_EQ(folder_contents(folder / "grown"), folder_contents(folder / "whole"));
}

TEST(DatasetWriter, AFrameThatCannotBePlacedLeavesNoFile) {
  const ScratchFolder folder;
  const MadeDataset made("stages: [{frames: 1}]");
  DatasetWriter writer(folder.path(), made.manifest(), made.classes());
  write_file(folder / "train/000/front/meta", "a file in the way of the last folder");
  const auto before = folder_contents(folder.path());
  EXPECT_THROW(writer.commit(made.files_of("train", 0, 0)), RunError);
  EXPECT_EQ(folder_contents(folder.path()), before);
}

TEST(StagingFolder, ANewOneRemovesAnAbandonedOneAndSparesALiveOne) {
  const ScratchFolder folder;
  const StagingFolder live(folder.path());
  const fs::path abandoned = StagingFolder(folder.path()).path();
  write_file(abandoned / "0", "half a file");
  const StagingFolder next(folder.path());
  EXPECT_TRUE(fs::exists(live.path()));
  EXPECT_FALSE(fs::exists(abandoned));
}

TEST(Share, ShardsCoverEveryFrameOnceAndEvenly) {
  Random random(5, "shards");
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<SplitContents> splits{{"a"}, {"b"}};
    int total = 0;
    for (SplitContents& split : splits) {
      for (int left = random.integer(1, 3); left > 0; --left) total += split.frames.emplace_back(random.integer(1, 9));
    }
    const int count = random.integer(1, 20);
    std::set<std::tuple<std::string, int, int>> covered;
    for (int index = 0; index < count; ++index) {
      const Share share = find_share("a folder that is absent", splits, {index, count});
      ASSERT_NEAR(share.missing_frames, static_cast<double>(total) / count, 0.999);
      for (const SequenceWork& work : share.work) {
        for (int frame = 0; frame < 12; ++frame) {
          ASSERT_TRUE(!work.lacks(frame) || covered.emplace(work.split, work.sequence, frame).second);
        }
      }
    }
    ASSERT_EQ(std::ssize(covered), total);
  }
}

TEST(Share, AFrameThatLacksAFileOrHasAnEmptyOneIsMissing) {
  const ScratchFolder folder;
  const MadeDataset made("stages: [{frames: 5}]");
  made.write(folder.path());
  fs::remove(folder / "train/000/front/meta/000001.json");
  fs::remove(folder / "train/000/front/rgb/000003.png");
  write_file(folder / "train/000/front/far_depth/000004.png", "");
  const Share share = find_share(folder.path(), made.manifest().splits);
  EXPECT_EQ(share.whole_frames, 2);
  for (int frame = 0; frame < 5; ++frame) EXPECT_EQ(share.work.at(0).lacks(frame), frame != 0 && frame != 2);
}

TEST(WorkerPool, ASlowConsumerHoldsTheProducerBackAndLosesNothing) {
  constexpr int threads = 3;
  std::atomic<int> done = 0;
  WorkerPool pool(threads);
  for (int submitted = 1; submitted <= 40; ++submitted) {
    pool.submit([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      ++done;
    });
    ASSERT_LE(submitted - done, threads + static_cast<int>(WorkerPool::queue_limit));
  }
  pool.finish();
  EXPECT_EQ(done, 40);
}

TEST(WorkerPool, AFailureReachesTheProducerAndFreesWhatWaitingJobsHold) {
  std::promise<void> release;
  const auto slot = std::make_shared<int>();
  WorkerPool pool(1);
  pool.submit([&] {
    release.get_future().wait();
    throw RunError("the disk is full");
  });
  pool.submit([slot] { *slot = 1; });
  release.set_value();
  EXPECT_THROW(pool.finish(), RunError);
  EXPECT_EQ(slot.use_count(), 1);
  EXPECT_EQ(*slot, 0);
  EXPECT_THROW(pool.submit([] {}), RunError);
}

}  // namespace
}  // namespace everstreet
