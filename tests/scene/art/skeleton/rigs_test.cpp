// One motion, written for rigs with other joint axes and other upward axes, must play the same.
#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/random.hpp"
#include "scene/art/clips/recording.hpp"
#include "scene/types/skeleton/blending.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet::motion {
namespace {

Bvh clip_file(const std::string& path) {
  return Bvh::parse((std::ostringstream() << std::ifstream(path).rdbuf()).str());
}

quat random_quarter_turns(Random& random) {
  return joint_turn(90.0f * random.integer(0, 3), 90.0f * random.integer(0, 3), 90.0f * random.integer(0, 3));
}

/// Gives each joint new axes, `axes[joint]` in its old ones, and turns the whole motion. No joint moves in the body.
Bvh rerigged(const Bvh& bvh, const std::vector<quat>& axes, quat world) {
  Bvh made = bvh;
  made.values.clear();
  const float* value = bvh.values.data();
  for (int frame = 0; frame < bvh.frame_count; ++frame) {
    for (std::size_t index = 0; index < bvh.joints.size(); ++index) {
      const BvhJoint& joint = bvh.joints[index];
      vec3 position = joint.offset;
      quat turn(1, 0, 0, 0);
      for (const BvhChannel& channel : joint.channels) {
        if (channel.is_rotation) turn *= glm::angleAxis(math::radians(*value), mat3(1.0f)[channel.axis]);
        if (!channel.is_rotation) position[channel.axis] = *value;
        ++value;
      }
      const quat above = joint.parent < 0 ? world : glm::conjugate(axes[joint.parent]);
      position = above * position;
      made.joints[index].offset = above * joint.offset;
      made.joints[index].channels = {{false, 0}, {false, 1}, {false, 2}, {true, 2}, {true, 1}, {true, 0}};
      // Yaw and pitch aim the x axis, and roll is what is left.
      const glm::dquat whole = glm::normalize(glm::dquat(above * turn * axes[index]));
      const dvec3 x = whole * dvec3(1, 0, 0);
      const double yaw = std::atan2(x.y, x.x);
      const double pitch = std::atan2(-x.z, glm::length(dvec2(x)));
      const glm::dquat roll = glm::angleAxis(-pitch, dvec3(0, 1, 0)) * glm::angleAxis(-yaw, dvec3(0, 0, 1)) * whole;
      const vec3 degrees = glm::degrees(dvec3(yaw, pitch, 2 * std::atan2(roll.x, roll.w)));
      made.values.insert(made.values.end(), {position.x, position.y, position.z, degrees.x, degrees.y, degrees.z});
    }
  }
  return made;
}

/// Each bone runs along one axis of its joint, forwards or backwards, with any quarter turn about it.
std::vector<quat> axes_along_bones(const Bvh& bvh, Random& random) {
  const vec3 axis = mat3(1.0f)[random.integer(0, 2)];
  std::vector<quat> axes;
  for (int index = 0; index < std::ssize(bvh.joints); ++index) {
    const auto child = std::ranges::find(bvh.joints, index, &BvhJoint::parent);
    const std::string& name = bvh.joints[index].name;
    const bool is_limb = child != bvh.joints.end() && (name.starts_with("Left") || name.starts_with("Right"));
    const quat twist = glm::angleAxis(0.5f * math::pi * random.integer(0, 3), axis);
    const vec3 along = random.chance(0.5f) ? axis : -axis;
    const quat half_turn(0.0f, axis.y, axis.z, axis.x);
    const bool is_opposite = is_limb && glm::dot(along, child->offset) < -0.999f * glm::length(child->offset);
    axes.push_back(!is_limb      ? random_quarter_turns(random)
                   : is_opposite ? shortest_turn(-along, child->offset) * half_turn * twist
                                 : shortest_turn(along, child->offset) * twist);
  }
  return axes;
}

float farthest_apart_m(const Recording& first, const Recording& second) {
  const Skeleton skeleton({});
  const auto places = [&](const Recording::Sample& sample) {
    PerJoint<JointFrame> joints = joint_frames(skeleton, sample.posture);
    for (JointFrame& joint : joints.values) {
      joint.position_m = turn_about_up(sample.yaw_rad) * joint.position_m + vec3(sample.position_m, 0.0f);
    }
    return joints.values;
  };
  float most_m = 0.0f;
  for (std::size_t frame = 0; frame < first.samples.size(); ++frame) {
    const auto ones = places(first.samples[frame]);
    const auto others = places(second.samples.at(frame));
    for (int joint = 0; joint < joint_count; ++joint) {
      most_m = std::max(most_m, glm::distance(ones[joint].position_m, others[joint].position_m));
    }
  }
  return most_m;
}

TEST(Rigs, AStandingFigureStandsTheSameInEachOfThem) {
  const Recording control = retarget(clip_file("tests/fixtures/clips/control.bvh"));
  for (const std::string name : {"control", "bones_along_x", "bones_along_x_2", "z_up_motion", "extra_row"}) {
    const Recording recording = retarget(clip_file("tests/fixtures/clips/" + name + ".bvh"));
    const PerJoint<JointFrame> joints = joint_frames(Skeleton({}), recording.samples.back().posture);
    EXPECT_NEAR(joints[Joint::left_ankle].position_m.z, 0.075f, 0.001f) << name;
    EXPECT_NEAR(joints[Joint::head].position_m.z, 1.58f, 0.001f) << name;
    EXPECT_LT(farthest_apart_m(control, recording), 0.001f) << name;
  }
}

TEST(Rigs, JointAxesAndTheUpwardAxisMakeNoDifference) {
  const Bvh step = clip_file("tests/fuzz/bvh/step.bvh");
  const Recording plain = retarget(step);
  Random random(3, "rigs");
  for (int trial = 0; trial < 200; ++trial) {
    const std::vector<quat> axes =
        trial % 4 == 0 ? std::vector(step.joints.size(), random_quarter_turns(random)) : axes_along_bones(step, random);
    ASSERT_LT(farthest_apart_m(plain, retarget(rerigged(step, axes, random_quarter_turns(random)))), 0.01f) << trial;
  }
}

TEST(Rigs, SomeoneWhoLiesOnTheFloorIsNotStoodUp) {
  Bvh bvh = clip_file("tests/fixtures/clips/control.bvh");
  for (const std::size_t row : {std::size_t{0}, bvh.values.size() / 2}) {
    bvh.values[row + 1] = 12.0f;   // The hips' height.
    bvh.values[row + 4] = -90.0f;  // On its back.
  }
  const PerJoint<JointFrame> joints = joint_frames(Skeleton({}), retarget(bvh).samples[0].posture);
  EXPECT_LT(joints[Joint::head].position_m.z, 0.3f);
}

TEST(Rigs, CapturedMotionPlaysAlikeWithBonesAlongAnAxis) {
  if (!std::ifstream("../shared/data/mocap/02_01_walk.bvh")) GTEST_SKIP() << "../shared/data/mocap is absent";
  Random random(4, "rigs");
  for (const std::string name : {"02_01_walk", "16_26_walk", "111_37_wave"}) {
    const Bvh bvh = clip_file("../shared/data/mocap/" + name + ".bvh");
    const std::vector<quat> same(bvh.joints.size(), quat(1, 0, 0, 0));
    EXPECT_LT(farthest_apart_m(retarget(bvh), retarget(rerigged(bvh, same, joint_turn(0, 0, 90)))), 0.001f) << name;
    const float apart_m = farthest_apart_m(
        retarget(bvh), retarget(rerigged(bvh, axes_along_bones(bvh, random), random_quarter_turns(random))));
    RecordProperty(name, std::to_string(apart_m));
    EXPECT_LT(apart_m, 0.1f) << name;
  }
}

TEST(Rigs, AMiscountedFrameIsPlayedWithAWarning) {
  testing::internal::CaptureStderr();
  parse_scenario("actors: [{name: a, instructions: [{motion: clip, file: extra_row.bvh}]}]",
                 "tests/fixtures/clips/s.yaml");
  EXPECT_TRUE(mentions(testing::internal::GetCapturedStderr(), {"s.yaml:1", "extra_row.bvh", "2 frames but holds 3"}));
  EXPECT_EQ(retarget(clip_file("tests/fixtures/clips/extra_row.bvh")).duration_s(), 10.0);
}

}  // namespace
}  // namespace everstreet::motion
