// Plants each kind of fault in a real dataset, and expects `verify` to name it and its frame.
#include "capture/verify/verify.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "capture/files/whole_file.hpp"
#include "capture/image/png.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

constexpr std::string_view every_output = R"(
seed: 3
fps: 4
quality: fast
outputs: [rgb, semantic, instance, depth, normal, flow, occlusion, keypoints]
cameras: [{name: left, width: 320, height: 180}, {name: right, width: 320, height: 180, position_m: [0.7, -0.5, 1.3]}]
stages: [{frames: 3, objects: {car: {count: 0}}, street: {tiles_to_curve: 100}}]
actors:
  - {name: van, class: car, style: van, speed_mps: 2, at: {ahead_m: 17, lateral_m: 0}, instructions: [{motion: drive, speed_mps: 2}]}
  - {name: walker, at: {ahead_m: 13, side: left, lateral_m: 2.5}, instructions: [{motion: walk}]}
)";

/// Changes frame 1 of the left camera. Checksums are kept right, so that only the labels' sense can give a fault away.
struct Planter {
  std::filesystem::path dataset;

  [[nodiscard]] std::filesystem::path file(const std::string& output, const std::string& camera = "left") const {
    return dataset / "train/000" / camera / output / (output == "meta" ? "000001.json" : "000001.png");
  }

  void edit_meta(const std::function<void(nlohmann::json&)>& edit, const std::string& camera = "left") const {
    nlohmann::json meta = nlohmann::json::parse(read_file(file("meta", camera)));
    edit(meta);
    write_file(file("meta", camera), meta.dump());
  }

  void edit_actor(const std::string& name, const std::function<void(nlohmann::json&)>& edit) const {
    edit_meta([&](nlohmann::json& meta) {
      for (nlohmann::json& object : meta["objects"]) {
        if (object.value("actor", "") == name) edit(object);
      }
    });
  }

  /// `change` takes a sample and its place.
  template <class Sample>
  void edit_image(const std::string& output, const std::function<int(int, std::size_t)>& change) const {
    Image<Sample> image = read_png<Sample>(file(output));
    for (std::size_t place = 0; place < image.samples.size(); ++place)
      image.samples[place] = change(image.samples[place], place);
    const std::string bytes = encode_png(image.width, image.height, image.samples);
    write_file(file(output), bytes);
    edit_meta([&](nlohmann::json& meta) { meta["crc32"][output] = crc32_of(bytes); });
  }
};

using Plant = std::pair<FaultKind, std::function<void(const Planter&)>>;

std::vector<Plant> planted_faults() {
  using enum FaultKind;
  using Json = nlohmann::json;
  const auto shift = [](Json& number, double by) { number = number.get<double>() + by; };
  return {
      {missing, [](auto& in) { std::filesystem::remove(in.file("depth")); }},
      {missing, [](auto& in) { std::filesystem::remove(in.file("far_depth")); }},
      {damaged, [](auto& in) { std::filesystem::resize_file(in.file("far_depth"), 80); }},
      {damaged, [](const Planter& in) { in.edit_image<std::uint16_t>("far_depth", [](int, auto) { return 2000; }); }},
      {depth_box, [](const Planter& in) { in.edit_image<std::uint16_t>("far_depth", [](int, auto) { return 0; }); }},
      {depth_box,
       [](const Planter& in) { in.edit_image<std::uint16_t>("far_depth", [](int steps, auto) { return 2 * steps; }); }},
      {damaged, [](auto& in) { std::filesystem::resize_file(in.file("rgb"), 3000); }},
      {damaged, [](auto& in) { write_file(in.file("rgb"), read_file(in.file("rgb", "right"))); }},
      {damaged, [](auto& in) { std::filesystem::resize_file(in.file("meta"), 900); }},
      {meta, [](auto& in) { in.edit_meta([](Json& json) { json["world_from_camera"][2][1] = 1; }); }},
      {mask_list, [](auto& in) { in.edit_meta([](Json& json) { json["objects"].erase(0); }); }},
      {mask_list,
       [](auto& in) { in.edit_actor("van", [](Json& van) { van["box"][2] = van["box"][2].get<int>() - 1; }); }},
      {class_instance,
       [](const Planter& in) {
         in.edit_image<std::uint8_t>("semantic", [](int id, auto) { return id == 9 ? 11 : id; });
       }},
      {depth_box, [=](auto& in) { in.edit_actor("van", [=](Json& van) { shift(van["center_m"][2], 0.3); }); }},
      {normal_depth,
       [](const Planter& in) {
         in.edit_image<std::uint8_t>("normal",
                                     [](int value, auto place) { return place % 3 == 1 ? 255 - value : value; });
       }},
      {keypoints,
       [=](auto& in) { in.edit_actor("walker", [=](Json& walker) { shift(walker["keypoints"][5][0], 1.0); }); }},
      {cameras, [](auto& in) { in.edit_actor("van", [](Json& van) { van["style"] = "sedan"; }); }},
      {frames,
       [](auto& in) {
         for (const char* camera : {"left", "right"}) in.edit_meta([](Json& json) { json["stage"] = 5; }, camera);
       }},
      {flow_pose,
       [](const Planter& in) {
         in.edit_image<std::uint16_t>("flow",
                                      [](int value, auto place) { return place % 3 == 0 ? value + 16 : value; });
       }},
      {flow_objects, [](const Planter& in) {
         const Image<std::uint8_t> classes = read_png<std::uint8_t>(in.file("semantic"));
         in.edit_image<std::uint16_t>("flow", [&](int value, auto place) {
           return place % 3 == 1 && classes.samples[place / 3] == 9 ? value - 64 * 20 : value;
         });
       }}};
}

TEST(Verify, PassesASoundDatasetAndNamesEveryPlantedFault) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", every_output);
  const auto generate = [&](const std::filesystem::path& out) {
    return run_program({"generate", scratch / "s.yaml", "--out", out});
  };
  const Outcome made = generate(scratch / "sound");
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome sound = run_program({"verify", scratch / "sound", "--json"});
  ASSERT_EQ(sound.status, 0) << sound.err;
  const nlohmann::json followed = nlohmann::json::parse(sound.out)["pixels"]["flow_objects"];
  EXPECT_GT(followed["tested"], 1000);
  EXPECT_LT(followed["failed"].get<double>(), 0.02 * followed["tested"].get<double>());

  std::set<FaultKind> kinds;
  const Planter planter{scratch / "planted"};
  for (const auto& [kind, plant] : planted_faults()) {
    std::filesystem::remove_all(planter.dataset);
    std::filesystem::copy(scratch / "sound", planter.dataset, std::filesystem::copy_options::recursive);
    plant(planter);
    const Outcome outcome = run_program({"verify", planter.dataset});
    EXPECT_EQ(outcome.status, 1) << name_of(kind);
    EXPECT_THAT(outcome.err, testing::HasSubstr("train/000/left frame 1: " + std::string(name_of(kind)) + ": "));
    kinds.insert(kind);
  }
  EXPECT_EQ(kinds.size(), fault_kind_names.size());

  EXPECT_EQ(run_program({"verify", planter.dataset, "--remove-bad"}).status, 1);
  EXPECT_FALSE(std::filesystem::exists(planter.file("flow")) || std::filesystem::exists(planter.file("far_depth")));
  ASSERT_EQ(generate(planter.dataset).status, 0);
  EXPECT_EQ(folder_contents(planter.dataset / "train"), folder_contents(scratch / "sound/train"));
}

TEST(Verify, PassesTheFirstFormat) {
  const Outcome outcome = run_program({"verify", "tests/capture/format_1"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

// With depth alone, nothing within a view can give these away.
TEST(Verify, AWrongPoseLensOrDepthIsSeenFromOtherFramesAndThroughOtherLenses) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", R"(
quality: fast
outputs: [semantic, depth]
cameras: [{name: left, width: 160, height: 90, fov_deg: 120}, {name: tele, width: 160, height: 90, fov_deg: 40}]
stages: [{frames: 3}]
)");
  ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--out", scratch / "sound"}).status, 0);
  ASSERT_EQ(run_program({"verify", scratch / "sound"}).status, 0);
  using Json = nlohmann::json;
  const Planter in{scratch / "planted"};
  const auto shift = [](Json& number, double by) { number = number.get<double>() + by; };
  const std::map<std::string, std::function<void()>> plants{
      {"higher", [&] { in.edit_meta([&](Json& meta) { shift(meta["world_from_camera"][2][3], 0.5); }); }},
      {"aside", [&] { in.edit_meta([&](Json& meta) { shift(meta["world_from_camera"][1][3], 1.0); }); }},
      {"lens", [&] { in.edit_meta([&](Json& meta) { shift(meta["K"][1][2], 3.0); }); }},
      {"nearer", [&] { in.edit_image<std::uint16_t>("depth", [](int steps, auto) { return steps * 3 / 4; }); }}};
  for (const auto& [name, plant] : plants) {
    std::filesystem::remove_all(in.dataset);
    std::filesystem::copy(scratch / "sound", in.dataset, std::filesystem::copy_options::recursive);
    plant();
    const std::string faults = run_program({"verify", in.dataset}).err;
    EXPECT_THAT(faults, testing::HasSubstr("frame 1: frames: ")) << name;
    if (name == "lens") continue;  // The long lens shares too few of the wide one's pixels to tell.
    EXPECT_THAT(faults, testing::HasSubstr("frame 1: cameras: ")) << name;
  }
}

}  // namespace
}  // namespace everstreet
