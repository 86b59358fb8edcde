// The sample is a figure in a T, y up and in centimetres. In one second it goes 1 m forward, lifts its left thigh to
// the level with the shin hanging, and lowers its left arm.
#include <fmt/core.h>

#include "scene/scenario/document/read.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet::motion {
namespace {

std::string sample_text() { return read_document("tests/fuzz/bvh/step.bvh"); }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

/// In one of the spellings that exporters use.
std::string bvh_text(const Bvh& bvh, Random& random) {
  const std::string end = random.pick(std::array{"\n", "\r\n", " \t\n", "\r"});
  const auto joint_text = [&](const auto& self, int index) -> std::string {
    const BvhJoint& joint = bvh.joints[index];
    std::string text = fmt::format("{} {}{}{{ OFFSET {} {} {}{}CHANNELS {}", index == 0 ? "ROOT" : "JOINT", joint.name,
                                   random.chance(0.5f) ? end : " ", joint.offset.x, joint.offset.y, joint.offset.z, end,
                                   joint.channels.size());
    for (const BvhChannel& channel : joint.channels)
      text += fmt::format(" {}{}", "XYZ"[channel.axis], channel.is_rotation ? "rotation" : "position");
    for (int child = index + 1; child < std::ssize(bvh.joints); ++child) {
      if (bvh.joints[child].parent == index) text += end + self(self, child);
    }
    return text + (random.chance(0.3f) ? " End Site { OFFSET 0 1 0 } }" : end + "}");
  };
  std::string text = "HIERARCHY" + end + joint_text(joint_text, 0) +
                     fmt::format("{0}MOTION{0}Frames:{1}{0}Frame Time: {2}{0}", end, bvh.frame_count, bvh.frame_s);
  for (const float value : bvh.values)
    text += random.chance(0.5f) ? fmt::format("{} ", value) : fmt::format("{:+.8e}\t", value);
  return text;
}

void expect_the_step(const Recording& recording) {
  const Recording::Sample last = recording.at(1.0);
  const PerJoint<JointFrame> joints = joint_frames(Skeleton({}), last.posture);
  const auto expect_bone = [&](Joint end, vec3 direction) {
    EXPECT_LT(glm::distance(glm::normalize(joints[end].position_m - joints[parent_of(end)].position_m), direction),
              1e-3f)
        << static_cast<int>(end);
  };
  expect_bone(Joint::left_knee, {1, 0, 0});
  expect_bone(Joint::left_ankle, {0, 0, -1});
  expect_bone(Joint::left_wrist, {0, 0, -1});
  expect_bone(Joint::right_elbow, {0, -1, 0});
  EXPECT_NEAR(joints[Joint::right_toe].position_m.z, 0.0f, 1e-3f);
  EXPECT_LT(glm::distance(last.position_m, vec2(1, 0)), 1e-3f);
}

TEST(Bvh, AnyHierarchyIsReadBackAsItWasWritten) {
  Random random(1, "bvh test");
  for (int trial = 0; trial < 300; ++trial) {
    Bvh bvh{.frame_count = random.integer(1, 4), .frame_s = random.uniform(0.001f, 0.1f)};
    for (int index = 0, count = random.integer(1, 12); index < count; ++index) {
      int parent = index - 1;
      while (parent > 0 && random.chance(0.4f)) parent = bvh.joints[parent].parent;
      BvhJoint& joint = bvh.joints.emplace_back(
          BvhJoint{fmt::format("rig:Bone {}", index), parent, {random.normal(0, 9), random.normal(0, 9), 0.0f}});
      for (int left = random.integer(index == 0 ? 1 : 0, 6); left > 0; --left) {
        joint.channels.push_back({random.chance(0.5f), random.integer(0, 2)});
        for (int frame = 0; frame < bvh.frame_count; ++frame) bvh.values.push_back(random.normal(0, 90));
      }
    }
    const std::string text = bvh_text(bvh, random);
    ASSERT_TRUE(Bvh::parse(text) == bvh) << text;
  }
}

TEST(Bvh, DamagedTextGivesASoundRecordingOrIsRefused) {
  Random random(2, "bvh test");
  const std::string text = sample_text();
  int accepted = 0;
  for (int trial = 0; trial < 3000; ++trial) accepted += check_bvh_text(damaged(text, random)) ? 1 : 0;
  EXPECT_GT(accepted, 50);
  EXPECT_LT(accepted, 2950);
}

TEST(Bvh, ARefusalNamesTheLineAndTheFault) {
  const auto complaint_with = [](const std::string& from, const std::string& to) {
    return complaint_of([&] { retarget(Bvh::parse(replaced(sample_text(), from, to))); });
  };
  EXPECT_TRUE(mentions(complaint_with("Xposition", "Xscale"), {"line 5:", "'Xscale'"}));
  EXPECT_TRUE(mentions(complaint_with("OFFSET 0 0 0", "OFFSET 0 nan 0"), {"line 4:", "'nan'"}));
  EXPECT_TRUE(mentions(complaint_with("Frames: 3", "Frames: 9"), {"ends in frame 4 of 9"}));
  EXPECT_TRUE(mentions(complaint_with("Time: 0.5\n", "Time: 0.5\n1 "), {"more than the 3 frames", "lines of 48"}));
  EXPECT_TRUE(mentions(complaint_with("Frames: 3", "Frames: 5"), {"ends in frame 4 of 5"}));
  EXPECT_TRUE(mentions(complaint_with("Frames: 3", "Frames: 2000000000"), {"from 0 to 100000"}));
  std::string tower = "HIERARCHY ROOT a { OFFSET 0 0 0\n";
  for (int level = 0; level < 20'000; ++level) tower += "JOINT a { OFFSET 0 0 0\n";
  EXPECT_TRUE(mentions(complaint_of([&] { Bvh::parse(tower); }), {"more than 256 joints"}));
  EXPECT_TRUE(mentions(complaint_with("RightFoot", "RightHoof"), {"RightFoot"}));
}

TEST(Retargeting, OurBonesPointAsTheFilesDo) { expect_the_step(retarget(Bvh::parse(sample_text()))); }

TEST(Retargeting, UnitsAxesAndNamesMakeNoDifference) {
  Bvh bvh =
      Bvh::parse(replaced(replaced(sample_text(), "JOINT Left", "JOINT mixamorig:Left"), "RightUpLeg", "thigh.R"));
  // To z up and metres, by shifting the axes round.
  std::size_t value = 0;
  for (BvhJoint& joint : bvh.joints) {
    joint.offset = 0.01f * vec3(joint.offset.z, joint.offset.x, joint.offset.y);
    for (BvhChannel& channel : joint.channels) {
      channel.axis = (channel.axis + 1) % 3;
      for (std::size_t at = value++; at < bvh.values.size() && !channel.is_rotation; at += bvh.values.size() / 3)
        bvh.values[at] *= 0.01f;
    }
  }
  expect_the_step(retarget(bvh));
}

}  // namespace
}  // namespace everstreet::motion
