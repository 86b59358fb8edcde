// Whatever `generate` writes, `verify` passes.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "capture/dataset/stored_view.hpp"
#include "capture/files/whole_file.hpp"
#include "core/random.hpp"
#include "tests/app/program.hpp"
#include "tests/scene/roads/maps/drawn_network.hpp"

namespace everstreet {
namespace {

/// Cameras of one rig look much the same way, so that they have something to disagree about.
JsonObject random_camera(Random& random, const std::string& name, float yaw_deg) {
  const int width = random.integer(32, 160);
  const int height = random.integer(24, 90);
  JsonObject camera = JsonObject().add("name", name).add("width", width).add("height", height);
  const float focal_px = width * std::exp2(random.uniform(-2.0f, 2.0f));
  if (random.chance(0.7f)) {
    camera.add("fov_deg", random.uniform(2.0f, 170.0f));
  } else {
    camera.add("intrinsics", std::array{focal_px, focal_px * random.uniform(0.5f, 2.0f), random.uniform(0, width),
                                        random.uniform(0, height)});
  }
  const bool flies = random.chance(0.15f);
  const float aside_m = random.chance(0.3f) ? 9.0f : 1.0f;
  camera.add("position_m", std::array{random.uniform(-2, 2), random.uniform(-aside_m, aside_m),
                                      flies ? random.uniform(5, 120) : random.uniform(0.05f, 3)});
  return camera.add("rotation_deg", std::array{yaw_deg + random.uniform(-30, 30),
                                               flies ? random.uniform(-90, 0) : random.uniform(-15, 15),
                                               random.chance(0.3f) ? random.uniform(-180, 180) : 0.0f});
}

JsonObject random_stage(Random& random, bool is_city) {
  JsonObject stage = JsonObject().add("frames", random.integer(2, 3));
  stage.add("ego", JsonObject().add("speed_mps", random.pick(std::array{0, 3, 8, 20})));
  if (is_city) return stage;
  JsonObject objects;
  for (const auto& [name, most] :
       {std::pair{"building", 4}, {"tree", 6}, {"person", 10}, {"car", 2}, {"bicycle", 1}, {"bus", 1}, {"fence", 4}}) {
    if (random.chance(0.5f)) objects.add(name, JsonObject().add("count", std::array{0, random.integer(0, most)}));
  }
  return stage.add("objects", objects).add("street", JsonObject().add("tiles_to_curve", random.integer(1, 4)));
}

JsonObject random_split(std::uint64_t seed) {
  Random random(seed, "fresh data");
  JsonObject split = JsonObject().add("seed", seed).add("fps", random.pick(std::array{0.5, 1.0, 5.0, 30.0}));
  split.add("quality", random.pick(std::array{"fast", "fast", "standard", "high"}));
  split.add("boundary", random.pick(std::array{"cut", "restart"}));
  split.add("encoding", JsonObject().add("depth", random.pick(std::array{"png", "png", "npy"})));
  std::vector<std::string> outputs{"depth"};
  for (const char* output : {"semantic", "instance", "normal", "flow", "occlusion", "keypoints"}) {
    if (random.chance(0.8f)) outputs.emplace_back(output);
  }
  const float yaw_deg = 45.0f * random.integer(-3, 4);
  std::vector<JsonObject> cameras(random.integer(1, 3));
  for (std::size_t index = 0; index < cameras.size(); ++index) {
    cameras[index] = random_camera(random, fmt::format("camera_{}", index), yaw_deg);
  }
  const bool is_city = random.chance(0.25f);
  if (is_city) split.add("world", JsonObject().add("kind", "city").add("blocks", std::array{2, 2}));
  std::vector<JsonObject> stages(random.integer(1, 2));
  for (JsonObject& stage : stages) stage = random_stage(random, is_city);
  return split.add("outputs", outputs).add("cameras", cameras).add("stages", stages);
}

void generate_and_verify(const ScratchFolder& scratch, const std::string& scenario) {
  write_file(scratch / "s.yaml", scenario);
  const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", scratch / "out"});
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome checked = run_program({"verify", scratch / "out"});
  EXPECT_EQ(checked.status, 0) << checked.err << scenario;
}

// EVERSTREET_FIRST_SEED tries others.
TEST(FreshData, OfRandomWorldsCamerasAndOutputsVerifies) {
  const char* chosen = std::getenv("EVERSTREET_FIRST_SEED");
  const std::uint64_t first = chosen != nullptr ? std::stoull(chosen) : 0;
  JsonObject splits;
  for (std::uint64_t seed = first; seed < first + 8; ++seed)
    splits.add(fmt::format("seed_{}", seed), random_split(seed));
  generate_and_verify(ScratchFolder(), JsonObject().add("splits", splits).text());
}

TEST(FreshData, OfAWideAndALongLensVerifies) {
  generate_and_verify(ScratchFolder(), R"(
quality: fast
fps: 1
outputs: [semantic, instance, depth]
stages: [{frames: 12}]
cameras: [{name: wide, width: 480, height: 270, fov_deg: 120}, {name: tele, width: 480, height: 270, fov_deg: 30}]
)");
}

TEST(FreshData, OverAFlyoverAndThroughACutVerifiesUnlessTheCutIsDenied) {
  const ScratchFolder scratch;
  write_file(scratch / "map.net.xml", flyover_network(7.0));
  generate_and_verify(scratch, R"(
world: {kind: network, file: map.net.xml, route: [sn]}
quality: fast
fps: 0.5
outputs: [semantic, instance, depth, flow]
stages: [{frames: 32, ego: {speed_mps: 14}}]
traffic: {vehicles: 4}
cameras: [{name: front, width: 192, height: 108}]
)");
  int cuts = 0;
  for (const auto& entry : std::filesystem::directory_iterator(scratch / "out/train/000/front/meta")) {
    std::string meta = read_file(entry.path());
    const std::size_t found = meta.find("true", meta.find(R"("cut")"));
    if (found > meta.find(R"("events")")) continue;
    write_file(entry.path(), meta.replace(found, 4, "false"));
    ++cuts;
  }
  EXPECT_EQ(cuts, 1);
  EXPECT_NE(run_program({"verify", scratch / "out"}).err.find("but no `cut`"), std::string::npos);
}

// The fine camera has nine pixels to a side of each coarse one, and its middle one has the same ray.
TEST(FreshData, ANearWallHasTheSameDepthInASmallPictureAsInALargeOne) {
  const ScratchFolder scratch;
  generate_and_verify(scratch, R"(
quality: fast
outputs: [semantic, instance, depth]
stages: [{frames: 5, objects: {tree: {present: false}}}]
cameras:
  - {name: coarse, width: 48, height: 27, rotation_deg: [-90, 0, 0]}
  - {name: fine, width: 432, height: 243, rotation_deg: [-90, 0, 0]}
)");
  const Dataset dataset(scratch / "out");
  int walls = 0;
  int different = 0;
  for (int frame = 0; frame < 5; ++frame) {
    const StoredView coarse(dataset, {"train", 0, "coarse", frame}, {Output::semantic, Output::depth});
    const Image<float> fine_m = dataset.depth_m({"train", 0, "fine", frame});
    for (int row = 0; row < 27; ++row) {
      for (int column = 0; column < 48; ++column) {
        const float depth_m = coarse.depth_m.at(column, row);
        if (ClassId{coarse.semantic.at(column, row)} != ClassId::building || depth_m > 12.0f) continue;
        ++walls;
        different += std::abs(depth_m - fine_m.at(9 * column + 4, 9 * row + 4)) > 0.05f ? 1 : 0;
      }
    }
  }
  EXPECT_GT(walls, 1000);
  EXPECT_LT(different, walls / 100);
}

}  // namespace
}  // namespace everstreet
