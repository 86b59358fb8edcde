// Datasets with lidars.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

// `sky` has no return, and the camera `twin` has the size of `top`.
constexpr const char* lidar_rig = R"(
quality: fast
outputs: [semantic, instance, depth, flow, occlusion]
cameras: [{name: twin, width: 256, height: 16, lens: equirectangular}]
lidars:
  - {beams: 16, steps: 256}
  - {name: tilted, model: hdl32, steps: 100, spin_hz: 0, noise_m: 0, rotation_deg: [40, -10, 5]}
  - {name: sky, beams: 1, steps: 8, vertical_fov_deg: [80, 80], range_m: 1, position_m: [0, 0, 200]}
defaults: {objects: {person: {count: [4, 8]}, car: {count: 1, parked: 2}}}
stages: [{frames: 2}, {frames: 2, weather: {snow_mm_h: 3}}]
)";

TEST(LidarData, VerifiesAndIsTheSameInShardsAndBatchesAndAfterAResume) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", lidar_rig);
  const auto generate = [&](const char* folder, const char* option, const char* value) {
    const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", scratch / folder, option, value});
    EXPECT_EQ(made.status, 0) << made.err;
    return folder_contents(scratch / folder / "train");
  };
  const auto whole = generate("whole", "--batch", "1");
  const Outcome checked = run_program({"verify", scratch / "whole"});
  EXPECT_EQ(checked.status, 0) << checked.err;
  EXPECT_EQ(generate("batched", "--batch", "3"), whole);
  generate("parts", "--shard", "1/2");
  EXPECT_EQ(generate("parts", "--shard", "0/2"), whole);

  const std::filesystem::path top = scratch / "whole/train/000/top";
  EXPECT_GT(std::filesystem::file_size(top / "points/000000.bin"), 16U * 3000);
  EXPECT_EQ(std::filesystem::file_size(scratch / "whole/train/000/sky/points/000000.bin"), 0U);
  std::filesystem::remove(top / "beams/000001.bin");
  std::filesystem::resize_file(top / "labels/000002.label", 400);
  const std::string faults = run_program({"verify", scratch / "whole"}).err;
  EXPECT_THAT(faults, testing::HasSubstr("top frame 1: missing"));
  EXPECT_THAT(faults, testing::HasSubstr("top frame 2: damaged"));
  EXPECT_EQ(generate("whole", "--batch", "1"), whole);

  const std::string sound = read_file(top / "meta/000000.json");
  for (const auto& [pointer, value, kind] : {std::tuple("/objects/0/points", nlohmann::json(9999), "mask_list"),
                                             {"/objects/0/class", nlohmann::json("animal"), "class_instance"},
                                             {"/objects/0/center_m/2", nlohmann::json(90), "depth_box"},
                                             {"/lidar/vertical_fov_deg/1", nlohmann::json(3), "meta"}}) {
    nlohmann::json meta = nlohmann::json::parse(sound);
    meta.at(nlohmann::json::json_pointer(pointer)) = value;
    write_file(top / "meta/000000.json", meta.dump());
    EXPECT_THAT(run_program({"verify", scratch / "whole"}).err,
                testing::HasSubstr(std::string("top frame 0: ") + kind));
  }
}

}  // namespace
}  // namespace everstreet
