#include "capture/export/export.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <stb/stb_image.h>
#include <tinyexr.h>

#include <algorithm>

#include "capture/files/child_process.hpp"
#include "capture/image/png.hpp"
#include "core/error.hpp"
#include "tests/capture/made_dataset.hpp"
#include "tests/folder_contents.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

class Export : public testing::Test {
 protected:
  void make(const std::string& more_keys = "") const {
    MadeDataset(
        "stages: [{name: first, frames: 2, labelled: [road, car]}, {name: second, frames: 5, labelled: [person]},\n"
        "         {name: third, frames: 1, labelled: []}]\n"
        "splits: {train: 2, test: 1}\n" +
        more_keys)
        .write(settings.dataset);
  }

  void run(const std::string& format, Labels labels = Labels::all) {
    settings.format = format;
    settings.labels = labels;
    export_dataset(settings, observer);
  }

  std::string refusal_of(const std::string& format) {
    try {
      run(format);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  /// The mask's values on the road, the car and the person.
  [[nodiscard]] std::array<int, 3> mask_values(int image) const {
    const auto mask = read_png<std::uint8_t>(settings.out / fmt::format("Train/Seg/0/Mask_{:06}.png", image));
    return {mask.at(50, 60), mask.at(made_car_box[0], made_car_box[1]),
            mask.at(made_person_box[0], made_person_box[1])};
  }

  ScratchFolder folder;
  ExportSettings settings{.dataset = folder / "dataset", .out = folder / "out", .objects = {.min_size_px = 8}};
  RunObserver observer;
};

TEST_F(Export, EachStageOfEverySequenceBecomesOneSubSequence) {
  make();
  run("endless-cl");
  const std::string train = read_file(settings.out / "Train/Sequence.json");
  const std::string test = read_file(settings.out / "Test/Sequence.json");
  for (const int first : {0, 2, 7}) {
    EXPECT_NE(train.find(fmt::format("\"ImageCounter\": {},", 2 * first)), std::string::npos);
    EXPECT_NE(test.find(fmt::format("\"ImageCounter\": {},", first)), std::string::npos);
  }
  EXPECT_EQ(folder_contents(settings.out / "Train/Color").size(), 16U);
  EXPECT_EQ(std::distance(fs::directory_iterator(settings.out), fs::directory_iterator()), 2);
}

TEST_F(Export, ColourAndDepthKeepTheirValues) {
  make();
  run("endless-cl");
  const int on_car = 35 * 96 + 20;
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgb(
      stbi_load((settings.out / "Test/Color/0/Color_000000.jpeg").c_str(), &width, &height, nullptr, 3), std::free);
  ASSERT_EQ(width, 96);
  EXPECT_NEAR(rgb.get()[3 * on_car], 255, 6);
  EXPECT_NEAR(rgb.get()[3 * on_car + 2], 0, 6);

  float* loaded = nullptr;
  ASSERT_EQ(LoadEXR(&loaded, &width, &height, (settings.out / "Test/Depth/0/Depth_000000.exr").c_str(), nullptr), 0);
  const std::unique_ptr<float, void (*)(void*)> rgba(loaded, std::free);
  EXPECT_EQ(loaded[4 * on_car], 0.5f);
  EXPECT_EQ(loaded[0], 1.0f);            // The sky.
  EXPECT_EQ(loaded[4 * 63 * 96], 1.0f);  // 200 m.
}

TEST_F(Export, LabelsHideClassesOutsideTheStageOrAllSoFar) {
  make();
  using Stages = std::array<std::array<int, 3>, 3>;
  const std::map<Labels, Stages> expected{{Labels::all, {{{2, 110, 160}, {2, 110, 160}, {2, 110, 160}}}},
                                          {Labels::stage, {{{2, 110, 0}, {0, 0, 160}, {0, 0, 0}}}},
                                          {Labels::seen, {{{2, 110, 0}, {2, 110, 160}, {2, 110, 160}}}}};
  for (const auto& [labels, values] : expected) {
    fs::remove_all(settings.out);
    run("endless-cl", labels);
    EXPECT_EQ((Stages{mask_values(3), mask_values(4), mask_values(14)}), values);
  }
}

TEST_F(Export, PatchesShowTheirObjectAndBackgroundsNone) {
  make();
  run("endless-cl-patches", Labels::stage);
  std::map<std::string, int> counts;
  for (const auto& [name, hash] : folder_contents(settings.out / "Train")) {
    const fs::path kind = fs::path(name).parent_path();
    ++counts[kind.string()];
    const auto patch = read_png<std::uint8_t>(settings.out / "Train" / name);
    ASSERT_EQ(patch.samples.size(), 64U * 64 * 3);
    if (kind.filename() == "BG") {
      EXPECT_EQ(std::ranges::count(patch.samples, 128), std::ssize(patch.samples)) << name;
    } else {
      EXPECT_EQ(patch.at(32, 32, kind.filename() == "Car" ? 0 : 2), 255) << name;
    }
  }
  EXPECT_EQ(counts,
            (std::map<std::string, int>{{"0/BG", 8}, {"0/Car", 4}, {"1/BG", 20}, {"1/People", 10}, {"2/BG", 4}}));

  const auto first = folder_contents(settings.out);
  fs::remove_all(settings.out);
  settings.threads = 1;
  run("endless-cl-patches", Labels::stage);
  EXPECT_EQ(folder_contents(settings.out), first);
}

TEST_F(Export, AMissingOutputOrFrameOrAnOccupiedFolderIsNamedAndNothingIsWritten) {
  make("outputs: [rgb, semantic]");
  EXPECT_NE(refusal_of("endless-cl-patches").find("needs `instance`"), std::string::npos);
  fs::remove(settings.dataset / "test/000/front/meta/000007.json");
  EXPECT_NE(refusal_of("endless-cl").find("frame 7 of sequence 0"), std::string::npos);
  EXPECT_FALSE(fs::exists(settings.out));
  write_file(settings.out / "notes.txt", "mine");
  EXPECT_NE(refusal_of("endless-cl").find("notes.txt"), std::string::npos);
}

TEST_F(Export, AFailureHalfwayLeavesNothing) {
  make();
  write_file(settings.dataset / "test/000/front/rgb/000005.png", "not a picture");
  EXPECT_THROW(run("endless-cl"), RunError);
  EXPECT_FALSE(fs::exists(settings.out));
}

TEST_F(Export, CityscapesHasItsIdsAndACrowdForWhatIsFiltered) {
  make();
  settings.objects.min_size_px = 21;  // The car is 24 wide, and the person 20 tall.
  run("cityscapes", Labels::seen);
  const auto values = [&]<typename Sample>(const std::string& file, Sample) {
    const auto image = read_png<Sample>(settings.out / "gtFine/val" / (file + ".png"));
    return std::array<int, 4>{image.at(0, 0), image.at(50, 60), image.at(10, 30), image.at(70, 20)};
  };
  const std::string second = "01-second/01-second_000000_000002_gtFine_";
  EXPECT_EQ(values("00-first/00-first_000000_000000_gtFine_labelIds", std::uint8_t{}), (std::array{0, 7, 26, 0}));
  EXPECT_EQ(values(second + "labelTrainIds", std::uint8_t{}), (std::array{255, 0, 13, 11}));
  EXPECT_EQ(values(second + "instanceIds", std::uint16_t{}), (std::array{0, 7, 26000, 24}));
}

TEST_F(Export, CocoHasRunsByColumnAndIdsFromOneWhateverTheThreads) {
  make();
  run("coco", Labels::stage);
  const std::string first = read_file(settings.out / "annotations/train/instances_00-first.json");
  // As pycocotools encodes the car's rectangle.
  EXPECT_NE(
      first.find(
          R"("bbox": [10, 30, 24, 12], "area": 288, "iscrowd": 0, "segmentation": {"size": [64, 96], "counts": "nd0<d1000000000000000000000000000000000000000000000Rk3"}, "id": 1})"),
      std::string::npos);
  EXPECT_EQ(first.find("\"category_id\": 10"), std::string::npos);
  EXPECT_NE(read_file(settings.out / "annotations/instances_test.json").find("\"id\": 21}]}"), std::string::npos);

  const auto several = folder_contents(settings.out);
  fs::remove_all(settings.out);
  settings.threads = 1;
  run("coco", Labels::stage);
  EXPECT_EQ(folder_contents(settings.out), several);
}

TEST_F(Export, YoloDividesByTheImageAndRecordsWhatItIsToldToLeaveOut) {
  make("defaults: {weather: {visibility_m: 40}}\nencoding: {rgb: jpeg}");
  run("yolo");
  EXPECT_EQ(read_file(settings.out / "labels/test/00-first/000_000001.txt"),
            "3 0.229167 0.562500 0.250000 0.187500\n4 0.760417 0.468750 0.062500 0.312500\n");
  EXPECT_TRUE(read_file(settings.out / "01-second.yaml")
                  .starts_with("train: \"images/train/01-second\"\nval: \"images/test/01-second\"\n"
                               "test: \"images/test/01-second\"\n"));
  EXPECT_TRUE(fs::exists(settings.out / "images/test/00-first/000_000001.jpg"));
  fs::remove_all(settings.out);
  settings.objects.min_transmittance = 0.03;  // At 50 m, 0.024 is left.
  run("yolo");
  EXPECT_EQ(read_file(settings.out / "labels/test/00-first/000_000001.txt"), "");
  const std::string record = read_file(settings.out / "filtered.json");
  EXPECT_NE(
      record.find(R"({"split": "test", "sequence": 0, "camera": "front", "frame": 1, "id": 7, "class": "person", )"
                  R"("reason": "fog"})"),
      std::string::npos);
  EXPECT_TRUE(record.ends_with("\"counts\": {\"fog\": 48}}\n"));  // Two objects in three sequences of eight frames.
}

TEST_F(Export, YoloNamesThreeSplitsAsTextWhateverTheyAreCalled) {
  MadeDataset("stages: [{frames: 1}]\nsplits: {'#a \u2028 b': 1, validation: 1, images: 1}").write(settings.dataset);
  settings.test_split = "images";
  run("yolo");
  EXPECT_TRUE(
      read_file(settings.out / "data.yaml")
          .starts_with(
              "train: \"images/#a \\u2028 b\"\nval: \"images/validation\"\ntest: \"images/images.split\"\nnames:\n"));
}

TEST_F(Export, CityscapesHasAPolygonForAnObjectAndAGroupForWhatIsFiltered) {
  make();
  settings.objects.min_size_px = 21;
  run("cityscapes");
  const std::string json = read_file(settings.out / "gtFine/val/00-first/00-first_000000_000000_gtFine_polygons.json");
  EXPECT_TRUE(
      json.starts_with("{\"imgHeight\": 64, \"imgWidth\": 96, \"objects\": [\n"
                       R"({"label": "car", "polygon": [[10,30],[33,30],[33,41],[10,41]]},)"))
      << json;
  EXPECT_NE(json.find(R"({"label": "persongroup", "polygon": [[70,20],[75,20],[75,39],[70,39]]})"), std::string::npos);
}

TEST_F(Export, NeverWritesOverOrIntoItsInput) {
  settings.dataset = folder / "holder/.everstreet-staging-0";
  make();
  fs::create_directory_symlink(settings.dataset, folder / "link");
  const auto before = folder_contents(settings.dataset);
  for (const fs::path& out : {settings.dataset, folder / "link", folder / "holder", folder / "link/train/002",
                              folder / "link/test/000/front/flow"}) {
    settings.out = out;
    EXPECT_NE(refusal_of("coco").find("its input"), std::string::npos) << out;
  }
  EXPECT_EQ(folder_contents(settings.dataset), before);
  settings.out = settings.dataset / "coco";
  EXPECT_EQ(refusal_of("coco"), "");
}

bool needs_lidar(const std::string& format) { return format == "semantic-kitti" || format == "nuscenes"; }

TEST_F(Export, TheFirstDatasetsStillExport) {
  settings.dataset = "tests/capture/format_1";
  for (const std::string& format : export_format_names()) {
    if (format == "video" || needs_lidar(format)) continue;  // The first needs ffmpeg.
    settings.format = format;
    settings.out = folder / settings.format;
    EXPECT_EQ(export_dataset(settings, observer).views, 1) << settings.format;
  }
  EXPECT_EQ(read_png<std::uint16_t>(folder / "kitti/train/depth_02/0000/000000.png").samples,
            read_png<std::uint16_t>(settings.dataset / "train/000/front/depth/000000.png").samples);
}

TEST_F(Export, MotAndKittiCountTheirOwnWayAndMarkWhatIsFiltered) {
  make();
  settings.objects.min_size_px = 21;
  run("mot");
  EXPECT_EQ(read_file(settings.out / "everstreet-train/02-third-001/gt/gt.txt"),
            "1,1,11,31,24,12,0,3,1.0000\n1,2,71,21,6,20,0,8,1.0000\n");
  fs::remove_all(settings.out);
  run("kitti");
  const std::string rows = read_file(settings.out / "test/label_02/0002.txt");
  EXPECT_TRUE(rows.starts_with("0 0 Car 0 0 ")) << rows;
  EXPECT_NE(rows.find(" 9.50 29.50 33.50 41.50 1.4000 1.8000 4.6000 "), std::string::npos) << rows;
  EXPECT_NE(rows.find("\n0 -1 DontCare -1 -1 -10 69.50 19.50 75.50 39.50 "), std::string::npos) << rows;
  EXPECT_EQ(read_png<std::uint16_t>(settings.out / "test/depth_02/0002/000000.png").at(10, 30), 50 * 256);
}

TEST_F(Export, KittiHasWhatItsDepthCannotHoldBesideIt) {
  make();
  run("kitti");
  const auto depth = read_png<std::uint16_t>(settings.out / "test/depth_02/0000/000000.png");
  const auto far = read_png<std::uint16_t>(settings.out / "test/far_depth_02/0000/000000.png");
  EXPECT_EQ(depth.at(95, 32), 0);
  EXPECT_EQ(far.at(95, 32), 4 * made_far_m);
  EXPECT_EQ(std::ranges::count(far.samples, 0), std::ssize(far.samples) - 1);
}

TEST_F(Export, RepeatsOfAStageShareAShardThatTarCanList) {
  MadeDataset("stages: [{name: 'é a.b', frames: 1}]\nrepeat: 3\noutputs: [rgb, depth]").write(settings.dataset);
  run("webdataset");
  const ChildProcess::Result listed =
      ChildProcess({"tar", "--list", "--file", settings.out / "train/00----a-b-000000.tar"}).wait();
  EXPECT_EQ(listed.status, 0);
  EXPECT_TRUE(listed.out.starts_with(
      "00-train_000_000000.rgb.png\n00-train_000_000000.depth.npy\n"
      "00-train_000_000000.far_depth.npy\n00-train_000_000000.json\n00-train_000_000001.rgb.png\n"))
      << listed.out;
  EXPECT_EQ(std::ranges::count(listed.out, '\n'), 12);
}

TEST_F(Export, EveryFormatRefusesWhatItCannotUseAndLeavesNothingAfterAFailure) {
  make("outputs: [rgb, semantic, instance]");
  settings.shown = {Output::depth};
  EXPECT_NE(refusal_of("coco").find("--show means nothing"), std::string::npos);
  settings.shown.clear();
  write_file(settings.dataset / "test/000/front/rgb/000005.png",
             read_file(settings.dataset / "test/000/front/semantic/000005.png"));
  for (const std::string& format : export_format_names()) {
    if (needs_lidar(format)) continue;
    EXPECT_THROW(run(format), RunError) << format;
    EXPECT_FALSE(fs::exists(settings.out)) << format;
  }
}

}  // namespace
}  // namespace everstreet
