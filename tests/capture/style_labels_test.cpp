#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "capture/export/export.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/png.hpp"
#include "core/error.hpp"
#include "tests/capture/made_dataset.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

/// The made car is a sedan, and the made person has a style that no list has.
class StyleLabels : public testing::Test {
 protected:
  void make(const std::string& more_keys = "") const {
    MadeDataset(
        "stages: [{name: a, frames: 1, labelled: [car/van, road]}, {name: b, frames: 1, labelled: [car/sedan]},\n"
        "         {name: c, frames: 1, labelled: [person, car/van, car/van]}]\n"
        "splits: {train: 1, test: 1}\n" +
        more_keys)
        .write(settings.dataset);
  }

  void run(const std::string& format) {
    settings.format = format;
    settings.out = folder / std::to_string(++runs);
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

  [[nodiscard]] nlohmann::json json_at(const std::string& path) const {
    return nlohmann::json::parse(read_file(settings.out / path));
  }

  /// The name of each annotation's category.
  [[nodiscard]] std::vector<std::string> coco_names(const std::string& split) const {
    const nlohmann::json coco = json_at("annotations/instances_" + split + ".json");
    std::map<int, std::string> name_of_id;
    for (const nlohmann::json& category : coco["categories"]) name_of_id[category["id"]] = category["name"];
    std::vector<std::string> names;
    for (const nlohmann::json& annotation : coco["annotations"])
      names.push_back(name_of_id.at(annotation["category_id"]));
    return names;
  }

  /// Cityscapes' id at the car in each stage.
  [[nodiscard]] std::vector<int> car_pixels() const {
    std::vector<int> ids(3);
    for (int stage = 0; stage < 3; ++stage) {
      const std::string file =
          fmt::format("gtFine/train/0{0}-{1}/0{0}-{1}_000000_00000{0}_gtFine_labelIds.png", stage, "abc"[stage]);
      ids[stage] = read_png<std::uint8_t>(settings.out / file).at(made_car_box[0], made_car_box[1]);
    }
    return ids;
  }

  ScratchFolder folder;
  ExportSettings settings{.dataset = folder / "dataset"};
  RunObserver observer;
  int runs = 0;
};

TEST_F(StyleLabels, AStyleKeepsItsOwnObjectsAndPixelsAndNoOthersOfItsClass) {
  make();
  settings.labels = Labels::stage;
  run("cityscapes");
  EXPECT_EQ(car_pixels(), (std::vector{0, 26, 0}));
  EXPECT_EQ(json_at("stages.json")[2]["labelled"], (nlohmann::json{"car/van", "person"}));
  run("coco");
  EXPECT_EQ(coco_names("train"), (std::vector<std::string>{"car", "person"}));
  run("endless-cl");
  for (const auto& [image, value] : {std::pair{0, 0}, {1, 110}}) {
    const auto mask = read_png<std::uint8_t>(settings.out / fmt::format("Train/Seg/0/Mask_{:06}.png", image));
    EXPECT_EQ(mask.at(made_car_box[0], made_car_box[1]), value);
  }
  settings.labels = Labels::seen;
  run("cityscapes");
  EXPECT_EQ(car_pixels(), (std::vector{0, 26, 26}));
}

TEST_F(StyleLabels, EachStyleIsACategoryWithTheSameIdWhicheverSplitIsExported) {
  make();
  settings.by_style = true;
  run("coco");
  const nlohmann::json categories = json_at("annotations/instances_train.json")["categories"];
  EXPECT_GT(categories.size(), 100U);
  EXPECT_EQ(coco_names("train").at(0), "car/sedan");
  EXPECT_EQ(coco_names("train").at(1), "person/say \"hi\"");
  const int sedan = json_at("annotations/instances_train.json")["annotations"][0]["category_id"];

  settings.splits = {"test"};
  run("coco");
  EXPECT_EQ(json_at("annotations/instances_test.json")["categories"], categories);
  run("yolo");
  EXPECT_TRUE(read_file(settings.out / "labels/test/00-a/000_000000.txt").starts_with(fmt::format("{} ", sedan - 1)));
  EXPECT_NE(read_file(settings.out / "data.yaml").find(fmt::format(" {}: \"car/sedan\"", sedan - 1)),
            std::string::npos);
  run("webdataset");
  EXPECT_EQ(json_at("categories.json")[sedan - 1]["name"], "car/sedan");
  EXPECT_NE(read_file(settings.out / "test/00-a-000000.tar").find(fmt::format("\"category\":{}", sedan)),
            std::string::npos);
}

TEST_F(StyleLabels, TheFirstDatasetsGetTheStylesThatTheyHold) {
  settings = {.dataset = "tests/capture/format_1", .by_style = true};
  run("coco");
  const nlohmann::json objects =
      nlohmann::json::parse(read_file(settings.dataset / "train/000/front/meta/000000.json"))["objects"];
  ASSERT_EQ(coco_names("train").size(), objects.size());
  EXPECT_EQ(coco_names("train").at(0),
            objects[0]["class"].get<std::string>() + "/" + objects[0]["style"].get<std::string>());
}

TEST_F(StyleLabels, AFormatWithClassesOfItsOwnOrPixelsWithoutInstancesAreRefused) {
  make("outputs: [rgb, semantic]");
  settings.labels = Labels::stage;
  EXPECT_NE(refusal_of("endless-cl").find("only `instance` tells apart"), std::string::npos);
  settings.by_style = true;
  for (const char* format : {"cityscapes", "mot", "kitti", "endless-cl-patches", "video"})
    EXPECT_NE(refusal_of(format).find("use one of coco, yolo, webdataset"), std::string::npos) << format;
}

/// The ids are those of cityscapesScripts' labels.py.
TEST(CityscapesExport, HasAClassOfOursForEachOfItsNineteenAndCallsLooseThingsDynamic) {
  const std::vector<std::pair<ClassId, std::array<int, 2>>> expected{
      {ClassId::road, {7, 0}},           {ClassId::sidewalk, {8, 1}},      {ClassId::building, {11, 2}},
      {ClassId::wall, {12, 3}},          {ClassId::fence, {13, 4}},        {ClassId::pole, {17, 5}},
      {ClassId::traffic_light, {19, 6}}, {ClassId::traffic_sign, {20, 7}}, {ClassId::vegetation, {21, 8}},
      {ClassId::terrain, {22, 9}},       {ClassId::sky, {23, 10}},         {ClassId::person, {24, 11}},
      {ClassId::rider, {25, 12}},        {ClassId::car, {26, 13}},         {ClassId::truck, {27, 14}},
      {ClassId::bus, {28, 15}},          {ClassId::train, {31, 16}},       {ClassId::motorcycle, {32, 17}},
      {ClassId::bicycle, {33, 18}},      {ClassId::animal, {5, 255}},      {ClassId::roadworks, {5, 255}},
      {ClassId::debris, {5, 255}}};
  const ScratchFolder folder;
  MadeDataset("stages: [{name: a, frames: 1}]").write(folder / "dataset");
  const std::filesystem::path frames = folder / "dataset/train/000/front";
  auto semantic = read_png<std::uint8_t>(frames / "semantic/000000.png");
  for (std::size_t column = 0; column < expected.size(); ++column)
    semantic.samples[column] = static_cast<std::uint8_t>(expected[column].first);
  nlohmann::json meta = nlohmann::json::parse(read_file(frames / "meta/000000.json"));
  meta.erase("crc32");
  std::ofstream(frames / "meta/000000.json") << meta << '\n';
  std::ofstream(frames / "semantic/000000.png") << encode_png(semantic.width, semantic.height, semantic.samples);

  RunObserver observer;
  export_dataset({folder / "dataset", folder / "out", "cityscapes"}, observer);
  const std::string stem = folder / "out/gtFine/train/00-a/00-a_000000_000000_gtFine_";
  const auto ids = read_png<std::uint8_t>(stem + "labelIds.png");
  const auto train_ids = read_png<std::uint8_t>(stem + "labelTrainIds.png");
  for (int column = 0; column < std::ssize(expected); ++column)
    EXPECT_EQ((std::array<int, 2>{ids.at(column, 0), train_ids.at(column, 0)}), expected[column].second) << column;
}

}  // namespace
}  // namespace everstreet
