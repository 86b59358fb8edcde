#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>

#include "core/random.hpp"
#include "scene/types/skeleton/gait.hpp"

namespace everstreet {
namespace {

/// Forward from hanging straight down, seen from the side.
float swing_deg(vec3 bone) { return math::atan2(bone.x, -bone.z) / math::radians(1.0f); }

TEST(Skeleton, RaisingAnArmAQuarterTurnPutsTheWristAheadOfTheShoulder) {
  const Skeleton skeleton({});
  Posture posture;
  posture.turns[Joint::right_shoulder] = joint_turn(0.0f, 90.0f, 0.0f);
  const vec3 shoulder_m = skeleton.rest_m[Joint::right_shoulder];
  const vec3 arm_m = skeleton.rest_m[Joint::right_wrist] - shoulder_m;
  const PerJoint<JointFrame> frames = joint_frames(skeleton, posture);
  EXPECT_LT(glm::distance(frames[Joint::right_wrist].position_m, shoulder_m + vec3(-arm_m.z, arm_m.y, arm_m.x)), 1e-5f);
  EXPECT_LT(glm::distance(frames[Joint::left_wrist].position_m, skeleton.rest_m[Joint::left_wrist]), 1e-5f);
}

TEST(Skeleton, ALimbMeetsAnyTargetInReachAndPointsAtAnyOther) {
  Random random(1, "reach test");
  const auto any_vector = [&] { return vec3{random.normal(0, 1), random.normal(0, 1), random.normal(0, 1)}; };
  for (int trial = 0; trial < 500; ++trial) {
    const Skeleton skeleton({.stature_m = random.uniform(1.1f, 2.0f)});
    Posture posture;
    posture.shift_m = any_vector();
    const vec3 angles_deg = 30.0f * any_vector();
    posture.turns[Joint::pelvis] = joint_turn(angles_deg.x, angles_deg.y, angles_deg.z);
    const Joint end =
        random.pick(std::array{Joint::left_wrist, Joint::right_wrist, Joint::left_ankle, Joint::right_ankle});
    const Joint middle = parent_of(end);
    const float length_m = glm::distance(skeleton.rest_m[end], skeleton.rest_m[middle]) +
                           glm::distance(skeleton.rest_m[middle], skeleton.rest_m[parent_of(middle)]);
    const vec3 root_m = joint_frames(skeleton, posture)[parent_of(middle)].position_m;
    const vec3 toward = glm::normalize(any_vector());
    const float share = random.uniform(0.2f, 1.3f);
    const vec3 bend = trial % 10 == 0 ? toward : any_vector();
    reach(skeleton, posture, end, root_m + share * length_m * toward, bend);

    const PerJoint<JointFrame> frames = joint_frames(skeleton, posture);
    ASSERT_LT(glm::distance(frames[end].position_m, root_m + std::min(share, 1.0f) * length_m * toward), 1e-3f);
    ASSERT_GT(glm::dot(frames[middle].position_m - root_m, bend - toward * glm::dot(bend, toward)), -1e-3f);
  }
}

TEST(Gait, NoJointJumpsAnywhereInTheCycle) {
  const Skeleton skeleton({});
  constexpr int steps = 400;
  for (const float stride : {0.75f, 1.0f, 1.05f}) {
    for (int step = 0; step < steps; ++step) {
      const auto from = joint_frames(skeleton, walking_posture(skeleton, {.stride = stride}, 1.0f * step / steps));
      const auto to = joint_frames(skeleton, walking_posture(skeleton, {.stride = stride}, (step + 1.0f) / steps));
      for (int joint = 0; joint < joint_count; ++joint) {
        // A swinging foot peaks at under four times the body's speed.
        ASSERT_LT(glm::distance(from.values[joint].position_m, to.values[joint].position_m), 4.0f * 1.5f / steps)
            << "joint " << joint << " step " << step;
      }
    }
  }
}

TEST(Gait, HipKneeAndAnkleStayWithinTwoDeviationsOfMeasuredWalking) {
  std::ifstream table("../shared/data/gait/winter_normal.csv");
  if (!table) GTEST_SKIP() << "../shared/data/gait is absent";
  const Skeleton skeleton({});
  std::array<int, 3> within{};
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    float percent = 0.0f;
    vec3 mean_deg{};
    vec3 deviation_deg{};
    if (std::sscanf(line.c_str(), "%f,%f,%f,%f,%f,%f,%f", &percent, &mean_deg.x, &deviation_deg.x, &mean_deg.y,
                    &deviation_deg.y, &mean_deg.z, &deviation_deg.z) != 7) {
      continue;
    }
    const auto frames = joint_frames(skeleton, walking_posture(skeleton, {}, percent / 100.0f));
    const float thigh_deg = swing_deg(frames[Joint::left_knee].position_m - frames[Joint::left_hip].position_m);
    const float shank_deg = swing_deg(frames[Joint::left_ankle].position_m - frames[Joint::left_knee].position_m);
    const float foot_deg = swing_deg(frames[Joint::left_ankle].turn * vec3(0, 0, -1));
    const vec3 ours_deg(thigh_deg, thigh_deg - shank_deg, foot_deg - shank_deg);
    for (int angle = 0; angle < 3; ++angle) {
      within[angle] += std::fabs(ours_deg[angle] - mean_deg[angle]) <= 2.0f * deviation_deg[angle] ? 1 : 0;
    }
    ++rows;
  }
  ASSERT_GE(rows, 50);
  for (const int count : within) EXPECT_GE(count, 0.9 * rows);
}

}  // namespace
}  // namespace everstreet
