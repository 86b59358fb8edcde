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

TEST(LidarData, IsExportedWithItsLabelsHiddenAsAsked) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", R"(
quality: fast
cameras: [{name: left, width: 96, height: 54}, {name: right, width: 96, height: 54, position_m: [0.7, -0.5, 1.3]}]
lidars: [{beams: 16, steps: 256}]
stages: [{frames: 2, labelled: [road], objects: {car: {parked: 3}}}]
)");
  ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--out", scratch / "data"}).status, 0);
  for (const char* format : {"kitti-object", "semantic-kitti", "nuscenes", "cityscapes"}) {
    const Outcome made =
        run_program({"export", scratch / "data", "--format", format, "--labels", "stage", "--out", scratch / format});
    ASSERT_EQ(made.status, 0) << made.err;
  }
  const std::size_t points = std::filesystem::file_size(scratch / "data/train/000/top/points/000001.bin") / 16;
  EXPECT_EQ(std::filesystem::file_size(scratch / "kitti-object/training/velodyne/000001.bin"), 16 * points);
  EXPECT_EQ(read_file(scratch / "kitti-object/ImageSets/train.txt"), "000000\n000001\n");
  EXPECT_EQ(read_file(scratch / "kitti-object/training/label_2/000001.txt"), "");
  EXPECT_EQ(read_file(scratch / "kitti-object/training/image_3/000001.png"),
            read_file(scratch / "data/train/000/right/rgb/000001.png"));
  const auto values_in = [&](const char* file) {
    const std::string bytes = read_file(scratch / file);
    return std::set<char>(bytes.begin(), bytes.end());
  };
  EXPECT_EQ(values_in("semantic-kitti/sequences/00/labels/000001.label"), (std::set<char>{0, 40}));
  EXPECT_EQ(values_in("nuscenes/lidarseg/v1.0-trainval/scene-0000_000001_lidarseg.bin"), (std::set<char>{0, 24}));
  EXPECT_EQ(nlohmann::json::parse(read_file(scratch / "nuscenes/v1.0-trainval/sample_annotation.json")).size(), 0U);
  EXPECT_EQ(nlohmann::json::parse(read_file(scratch / "nuscenes/v1.0-trainval/sample_data.json")).size(), 6U);

  const nlohmann::json camera = nlohmann::json::parse(
      read_file(scratch / "cityscapes/camera/train/00-stage-0/00-stage-0_000000_000001_camera.json"));
  EXPECT_NEAR(camera["extrinsic"]["baseline"], 0.5, 1e-6);
  EXPECT_NEAR(camera["extrinsic"]["x"], 0.7 + 1.35, 1e-6);

  ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--set", "lidars=[]", "--out", scratch / "bare"}).status, 0);
  for (const char* format : {"semantic-kitti", "nuscenes"}) {
    EXPECT_THAT(run_program({"export", scratch / "bare", "--format", format, "--out", scratch / "none"}).err,
                testing::HasSubstr("needs a lidar"));
  }
}

}  // namespace
}  // namespace everstreet
