// `generate --batch`, which on software OpenGL also runs the shaders that a GPU gets.
#include <gtest/gtest.h>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

void expect_batches_change_no_byte(const std::string& scenario, const std::string& batch, std::size_t least_files) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", scenario);
  for (const std::string& size : {std::string("1"), batch}) {
    const Outcome outcome = run_program({"generate", scratch / "s.yaml", "--out", scratch / size, "--batch", size});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }
  const auto single = folder_contents(scratch / "1/train");
  const auto batched = folder_contents(scratch / batch / "train");
  EXPECT_GE(single.size(), least_files);
  ASSERT_EQ(batched.size(), single.size());
  for (const auto& [name, hash] : single) EXPECT_EQ(batched.at(name), hash) << name;
}

TEST(Batches, OfCamerasAndFramesChangeNoByteOfAnyOutput) {
  expect_batches_change_no_byte(R"(
outputs: [rgb, semantic, instance, depth, normal, flow, albedo, occlusion, keypoints]
cameras:
  - {name: front, width: 130, height: 75}
  - {name: tiny, width: 33, height: 20}
  - {name: back, width: 130, height: 75, rotation_deg: [180, 0, 0]}
defaults: {objects: {person: {count: [4, 8]}}}
stages:
  - {frames: 8}
  - {frames: 2, light: {time: "15:00"}, objects: {tree: {present: false}}}
  - {frames: 5, light: {time: "23:00"}, weather: {rain_mm_h: 8, visibility_m: 300}, sensor: {noise: 0.02, blur_px: 1}}
)",
                                "6", 15 * 3 * 8);
}

TEST(Batches, OfLensesAmongPinholesChangeNoByteOfAnyOutput) {
  expect_batches_change_no_byte(R"(
quality: fast
outputs: [rgb, semantic, instance, depth, normal, flow, occlusion, keypoints]
cameras:
  - {name: fish, width: 90, height: 70, lens: fisheye, fov_deg: {uniform: [150, 220]}}
  - {name: plain, width: 90, height: 70}
  - {name: round, width: 90, height: 70, lens: equirectangular}
  - {name: bent, width: 90, height: 70, distortion: [-0.1, 0.02, 0.001, 0.002, 0]}
defaults: {objects: {person: {count: [4, 8]}}}
stages: [{frames: 2}, {frames: 3, transition_s: 0.4}]
)",
                                "6", 5 * 4 * 8);
}

TEST(Batches, ChangeNoByteOfACamerasLookOrBonnet) {
  expect_batches_change_no_byte(R"(
cameras:
  - {name: front, width: 130, height: 75, bonnet: true}
  - {name: side, width: 130, height: 75, rotation_deg: [70, 0, 0]}
stages:
  - {frames: 2, sensor: {look: dashcam}}
  - {frames: 2, sensor: {look: cctv}}
  - {frames: 3, sensor: {look: automotive}, light: {time: "23:00"}, weather: {rain_mm_h: 8}}
)",
                                "6", 7 * 2 * 5);
}

TEST(Batches, InACityChangeNoByteOfHalvedPictures) {
  expect_batches_change_no_byte(R"(
quality: fast
world: {kind: city, blocks: [3, 3]}
traffic: {warmup_s: 5}
cameras: [{width: 401, height: 400}]
stages: [{frames: 8}]
)",
                                "4", 8 * 5);
}

}  // namespace
}  // namespace everstreet
