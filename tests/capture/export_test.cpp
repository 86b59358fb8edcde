#include "capture/export/export.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <stb/stb_image.h>
#include <tinyexr.h>

#include <algorithm>

#include "capture/export/visibility.hpp"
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
        "stages: [{frames: 2, labelled: [road, car]}, {frames: 5, labelled: [person]}, {frames: 1, labelled: []}]\n"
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

TEST(Visibility, SmallCutFoggedAndCoveredObjectsAreNotWellVisible) {
  // A flat 2 m square 10 m along the optical axis, which is z here, covers columns and rows 40 to 59.
  const StoredObject square{{.mask = 1, .box = {40, 40, 20, 20}, .center_m = {0, 0, 10}, .size_m = {2, 2, 0}}};
  const StoredObject nearer{{.mask = 2, .center_m = {0, 0, 5}}};
  const Meta meta{.view = {{100, 100, 100, 100, 49.5, 49.5}}, .objects = {square, nearer}};
  Raster<std::uint16_t> instance{100, 100, 1, std::vector<std::uint16_t>(100 * 100)};
  const ObjectFilter filter{.min_size_px = 20, .min_visible = 0.7, .min_transmittance = 0.2};
  const auto passes = [&](const auto& change) {
    StoredObject object = square;
    change(object);
    return is_well_visible(object, meta, instance, filter);
  };
  EXPECT_FALSE(passes([](StoredObject& object) { object.box = {40, 40, 19, 19}; }));
  EXPECT_FALSE(passes([](StoredObject& object) { object.box[0] = 80; }));
  EXPECT_FALSE(passes([](StoredObject& object) { object.transmittance = 0.1f; }));

  std::fill_n(instance.samples.begin(), 45 * 100, 2);
  EXPECT_TRUE(is_well_visible(square, meta, instance, filter));  // A quarter is covered.
  std::fill_n(instance.samples.begin(), 48 * 100, 2);
  EXPECT_FALSE(is_well_visible(square, meta, instance, filter));
  EXPECT_TRUE(passes([](StoredObject& object) { object.has_occlusion = true; }));  // What was measured wins.
}

}  // namespace
}  // namespace everstreet
