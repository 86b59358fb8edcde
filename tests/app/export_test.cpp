// Exports of real drives, through the real program.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "capture/dataset/dataset.hpp"
#include "capture/files/child_process.hpp"
#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

class ExportedDrive : public testing::Test {
 protected:
  void generate(const std::string& text) const {
    write_file(scratch / "scenario.json", text);
    const Outcome made = run_program({"generate", scratch / "scenario.json", "--out", data, "--set", "quality=fast"});
    ASSERT_EQ(made.status, 0) << made.err;
  }

  /// Into a folder of the format's name. Returns the report.
  nlohmann::json run_export(const std::string& format, std::vector<std::string> options = {}) const {
    std::filesystem::remove_all(scratch / format);
    options.insert(options.begin(), {"export", data, "--format", format, "--out", scratch / format, "--json"});
    const Outcome outcome = run_program(options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  [[nodiscard]] nlohmann::json json_at(const std::string& path) const {
    return nlohmann::json::parse(read_file(scratch / path));
  }

  /// Those under a folder whose paths hold some text.
  [[nodiscard]] std::vector<std::string> files_with(const std::string& folder, const std::string& part) const {
    std::vector<std::string> files;
    for (const auto& [name, hash] : folder_contents(scratch / folder)) {
      if (name.find(part) != std::string::npos) files.push_back(scratch / folder / name);
    }
    return files;
  }

  /// The lines of some files, split at commas and spaces.
  static std::vector<std::vector<std::string>> fields_in(const std::vector<std::string>& files) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& file : files) {
      std::istringstream lines(read_file(file));
      for (std::string line; std::getline(lines, line);) {
        std::ranges::replace(line, ',', ' ');
        std::istringstream row(line);
        rows.emplace_back(std::istream_iterator<std::string>(row), std::istream_iterator<std::string>());
      }
    }
    return rows;
  }

  /// How many entries of a list in the stored `meta` files are wanted.
  template <typename Wanted>
  [[nodiscard]] std::ptrdiff_t count_stored(const std::string& list, Wanted is_wanted) const {
    std::ptrdiff_t count = 0;
    for (const std::string& file : files_with("data", "/meta/"))
      count += std::ranges::count_if(nlohmann::json::parse(read_file(file)).at(list), is_wanted);
    return count;
  }

  void expect_every_camera(std::size_t views) const {
    for (const auto& [format, mark] : {std::pair{"coco", ".png"},
                                       {"yolo", ".png"},
                                       {"cityscapes", "_leftImg8bit.png"},
                                       {"mot", ".jpg"},
                                       {"kitti", "/image_0"},
                                       {"endless-cl", ".jpeg"}}) {
      EXPECT_EQ(run_export(format)["views"], views) << format;
      EXPECT_EQ(files_with(format, mark).size(), views) << format;
    }
    run_export("webdataset");
    std::set<std::string> keys;
    for (const std::string& shard : files_with("webdataset", ".tar")) {
      std::istringstream names(ChildProcess({"tar", "--list", "--file", shard}).wait().out);
      for (std::string name; std::getline(names, name);) keys.insert(name.substr(0, name.find('.')));
    }
    EXPECT_EQ(keys.size(), views);
  }

  ScratchFolder scratch;
  std::filesystem::path data = scratch / "data";
};

TEST_F(ExportedDrive, HoldsEveryCameraAndEveryObjectInFog) {
  generate(R"(
outputs: [rgb, semantic, instance, occlusion]
cameras:
  - {name: "=1+1", width: 96, height: 54}
  - {name: "前", width: 96, height: 54, position_m: [0.7, -0.5, 1.3]}
  - {name: "後", width: 64, height: 48, rotation_deg: [150, 0, 0]}
stages: [{name: "@a_b.c, 100%", frames: 2, weather: {visibility_m: 40}, objects: {person: {count: 8}, car: {parked: 3}}}]
splits: {train: 1, test: 1}
)");
  expect_every_camera(2 * 2 * 3);
  const auto is_any = [](const nlohmann::json&) { return true; };
  const auto is_fogged = [](const nlohmann::json& object) { return object["transmittance"] < 0.05; };
  const std::ptrdiff_t objects = count_stored("objects", is_any);
  const std::ptrdiff_t fogged = count_stored("objects", is_fogged);
  ASSERT_GT(fogged, 20);
  EXPECT_EQ(std::ssize(fields_in(files_with("yolo/labels", ".txt"))), objects);

  EXPECT_EQ(run_export("coco")["filtered"]["fog"], fogged);
  EXPECT_EQ(json_at("coco/filtered.json")["objects"].size(), fogged);
  std::array<std::ptrdiff_t, 2> by_crowd{};
  for (const char* split : {"train", "test"}) {
    const nlohmann::json truth = json_at(fmt::format("coco/annotations/instances_{}.json", split));
    std::map<int, nlohmann::json> images;
    for (const nlohmann::json& image : truth["images"]) images[image["id"]] = image;
    for (const nlohmann::json& annotation : truth["annotations"]) {
      const nlohmann::json& image = images.at(annotation["image_id"]);
      const Meta meta = Dataset(data).meta({split, 0, image["camera"], image["frame"]});
      const auto object =
          std::ranges::find(meta.objects, annotation["track_id"].get<std::uint64_t>(), &StoredObject::id);
      ASSERT_NE(object, meta.objects.end());
      EXPECT_EQ(annotation["bbox"].get<PixelBox>(), object->box);
      ++by_crowd.at(annotation["iscrowd"]);
    }
  }
  EXPECT_EQ(by_crowd, (std::array{objects - fogged, fogged}));

  const auto is_pedestrian = [&](const nlohmann::json& object) {
    return object["class"] == "person" && !is_fogged(object);
  };
  const std::ptrdiff_t hidden = count_stored("hidden_objects", is_pedestrian);
  ASSERT_GT(hidden, 0);
  auto scored = fields_in(files_with("mot", "gt.txt"));
  std::erase_if(scored, [](const auto& row) { return row[6] == "0"; });
  EXPECT_EQ(std::ssize(scored), count_stored("objects", is_pedestrian) + hidden);
  EXPECT_EQ(std::ranges::count_if(scored, [](const auto& row) { return std::stod(row[8]) == 0.0; }), hidden);

  // The second camera is the right one of the first's clip.
  EXPECT_EQ(read_file(scratch / "kitti/test/clips.csv"),
            "clip,stage,sequence,first_frame,camera_tag\n0000,00--a-b-c--100-,0,0,\n0001,00--a-b-c--100-,0,0,02----\n");

  run_export("coco", {"--camera", "後"});
  EXPECT_EQ(files_with("coco", ".png").size(), 4U);
  EXPECT_EQ(read_file(scratch / "coco/images/test/00--a-b-c--100-/000_000001.png"),
            read_file(data / "test/000/後/rgb/000001.png"));
}

TEST_F(ExportedDrive, OfAnEndlessClFileShowsAClassOnlyInTheSubSequencesThatHaveIt) {
  const std::vector<std::pair<std::string, ClassId>> classes{{"Tree", ClassId::tree},
                                                             {"Car", ClassId::car},
                                                             {"People", ClassId::person},
                                                             {"Streetlamp", ClassId::streetlamp},
                                                             {"Building", ClassId::building}};
  nlohmann::json file{{"CaptureSettings", {{"ImageWidth", 128}, {"ImageHeight", 72}, {"SequenceFPS", 1}}}};
  for (const auto& [own, own_id] : classes) {
    nlohmann::json part{{"NumberOfTiles", 1}};
    for (const auto& [name, id] : classes) part["ObjectPresence"][name] = name == own;
    part["ObjectSamplingNumbers"][own] = {{"Min", 2}, {"Max", 2}};
    file["SubSequenceSettings"].push_back(part);
  }
  generate(file.dump());
  const Dataset dataset(data);
  std::vector<std::set<ClassId>> seen(classes.size());
  for (std::int64_t frame = 0; frame < dataset.manifest().splits[0].frames[0]; ++frame) {
    const ViewAddress view{"train", 0, "front", frame};
    std::set<ClassId>& in_stage = seen.at(dataset.meta(view).stage);
    for (const std::uint8_t id : dataset.image<std::uint8_t>(view, Output::semantic).samples) {
      if (dataset.classes()[id].has_instances) in_stage.insert(static_cast<ClassId>(id));
    }
  }
  for (std::size_t stage = 0; stage < classes.size(); ++stage)
    EXPECT_EQ(seen[stage], std::set{classes[stage].second}) << classes[stage].first;
}

}  // namespace
}  // namespace everstreet
