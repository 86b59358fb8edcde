// Datasets of cameras that are not plain pinholes.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

constexpr const char* lens_rig = R"(
seed: 5
quality: fast
outputs: [rgb, semantic, instance, depth, normal, flow, occlusion, keypoints]
cameras:
  - {name: plain, width: 160, height: 90}
  - {name: bent, width: 160, height: 90, distortion: [{uniform: [-0.12, 0.1]}, 0.02, 0.001, -0.002, 0]}
  - {name: fish, width: 130, height: 110, lens: fisheye, fov_deg: 220, rotation_deg: [-60, -10, 0]}
  - {name: round, width: 240, height: 120, lens: equirectangular}
defaults: {objects: {person: {count: [4, 8]}, car: {count: 1, parked: 2}}}
stages: [{frames: 2}, {frames: 3, transition_s: 0.4}]
)";

TEST(LensData, VerifiesIsTheSameInShardsAndIsRefusedByAFormatWithOnlyAMatrix) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", lens_rig);
  const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", scratch / "whole"});
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome checked = run_program({"verify", scratch / "whole"});
  EXPECT_EQ(checked.status, 0) << checked.err;
  for (const char* shard : {"1/2", "0/2"})
    ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--out", scratch / "parts", "--shard", shard}).status, 0);
  EXPECT_EQ(folder_contents(scratch / "parts/train"), folder_contents(scratch / "whole/train"));

  const auto exported = [&](const char* format, const char* camera) {
    return run_program({"export", scratch / "whole", "--format", format, "--camera", camera, "--out",
                        scratch / (std::string(format) + camera)});
  };
  EXPECT_EQ(exported("coco", "fish").status, 0);
  EXPECT_EQ(exported("kitti", "plain").status, 0);
  for (const auto& [camera, reason] : {std::pair{"bent", "has distortion"}, {"round", "has `lens: equirectangular`"}}) {
    const Outcome refused = exported("kitti", camera);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr(reason));
    EXPECT_FALSE(std::filesystem::exists(scratch / (std::string("kitti") + camera)));
  }

  // Labels that were drawn through another lens than the one in `meta` are found out.
  for (const auto& [camera, key, value, kind] :
       {std::tuple("fish", "circle_deg", nlohmann::json(200), "class_instance"),
        {"bent", "distortion", nlohmann::json({0.3, 0, 0, 0, 0}), "depth_box"}}) {
    const std::filesystem::path file = scratch / "whole/train/000" / camera / "meta/000000.json";
    nlohmann::json meta = nlohmann::json::parse(read_file(file));
    meta.at(key) = value;
    write_file(file, meta.dump());
    EXPECT_THAT(run_program({"verify", scratch / "whole"}).err,
                testing::HasSubstr(std::string(camera) + " frame 0: " + kind));
  }
}

}  // namespace
}  // namespace everstreet
