#include "scene/art/clips/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "scene/art/clips/source_axes.hpp"
#include "scene/types/skeleton/blending.hpp"

namespace everstreet::motion {
namespace {

/// With the whole motion in the posture, and the floor not yet found.
Posture posture_from(const SourcePose& pose, const SourceMotion& motion, const SourceAxes& axes,
                     const Skeleton& skeleton) {
  const auto turn_of = [&](Joint joint) {
    return axes.ours_from_file * pose[joint].turn * axes.source_from_joint[joint];
  };
  Posture posture;
  for (int index = 0; index < joint_count; ++index) {
    const auto joint = static_cast<Joint>(index);
    if (joint == Joint::spine) {
      orient(skeleton, posture, joint, mixed_turn(turn_of(Joint::pelvis), turn_of(Joint::chest), 0.6f));
    } else if (motion.has[joint]) {
      orient(skeleton, posture, joint, glm::normalize(turn_of(joint)));
    }
  }
  const float metres_per_unit = skeleton.limb_m(Joint::left_ankle) / motion.leg;
  const vec3 own_hips_m = 0.5f * (joint_frame(skeleton, posture, Joint::left_hip).position_m +
                                  joint_frame(skeleton, posture, Joint::right_hip).position_m);
  posture.shift_m = metres_per_unit * (axes.ours_from_file * middle_of(pose, Joint::left_hip)) - own_hips_m;
  return posture;
}

/// A foot's heel and ball.
using Sole = std::array<vec3, 2>;

Sole sole_in(const Skeleton& skeleton, const Posture& posture, BodySide side) {
  const JointFrame ankle = joint_frame(skeleton, posture, on_side(side, Joint::left_ankle));
  return {ankle.position_m + ankle.turn * skeleton.heel_m(), ankle.position_m + ankle.turn * skeleton.ball_m()};
}

/// A foot is planted while its heel or ball is slow and low.
void mark_swings(const std::vector<Sole>& soles, float floor_m, int side, Recording& recording) {
  constexpr float low_m = 0.06f;
  constexpr float slow_mps = 0.4f;
  const int count = static_cast<int>(soles.size());
  const int window = math::clamp(static_cast<int>(0.04 / recording.frame_s), 1, count);
  int lifted = 0;
  for (int frame = 0; frame <= count; ++frame) {
    const int from = math::max(0, frame - window);
    const int to = math::min(count - 1, frame + window);
    const auto rests = [&](int point) {
      return soles[frame][point].z < floor_m + low_m &&
             glm::distance(soles[from][point], soles[to][point]) <= slow_mps * (to - from) * recording.frame_s;
    };
    if (frame < count && !rests(0) && !rests(1)) continue;
    const bool is_a_swing = (frame - lifted) * recording.frame_s > 0.12;
    for (int inner = lifted; inner <= math::min(frame, count - 1); ++inner) {
      recording.samples[inner].swing[side] =
          is_a_swing && inner < frame ? 1.0f * (inner - lifted) / (frame - lifted) : -1.0f;
    }
    lifted = frame + 1;
  }
}

/// Moves the travel and the turning out of the postures. The yaw is the hips', smoothed over about a stride.
void extract_path(float floor_m, Recording& recording) {
  std::vector<double> yaw_sums{0.0};
  float yaw_rad = 0.0f;
  for (const Recording::Sample& sample : recording.samples) {
    const vec3 left = sample.posture.turns[Joint::pelvis] * vec3(0, 1, 0);
    yaw_rad += math::wrap_angle(yaw_of({left.y, -left.x}) - yaw_rad);
    yaw_sums.push_back(yaw_sums.back() + yaw_rad);
  }
  const int count = static_cast<int>(recording.samples.size());
  const int window = static_cast<int>(0.5 / recording.frame_s);
  const auto smooth_yaw_rad = [&](int frame) {
    const int from = math::max(0, frame - window);
    const int to = math::min(count, frame + window + 1);
    return static_cast<float>((yaw_sums[to] - yaw_sums[from]) / (to - from));
  };
  const vec2 origin_m(recording.samples[0].posture.shift_m);
  const vec2 forward = direction_of(smooth_yaw_rad(0));
  for (int frame = 0; frame < count; ++frame) {
    Recording::Sample& sample = recording.samples[frame];
    const vec2 moved_m = vec2(sample.posture.shift_m) - origin_m;
    sample.position_m = {glm::dot(forward, moved_m), cross(forward, moved_m)};
    sample.yaw_rad = smooth_yaw_rad(frame) - smooth_yaw_rad(0);
    sample.posture.shift_m = {0.0f, 0.0f, sample.posture.shift_m.z - floor_m};
    quat& pelvis = sample.posture.turns[Joint::pelvis];
    pelvis = turn_about_up(-smooth_yaw_rad(frame)) * pelvis;
  }
}

}  // namespace

Recording::Sample Recording::at(double time_s) const {
  const double place = math::clamp(time_s / frame_s, 0.0, static_cast<double>(samples.size() - 1));
  const auto index = static_cast<std::size_t>(place);
  const auto share = static_cast<float>(place - std::floor(place));
  const Sample& from = samples[index];
  const Sample& to = samples[std::min(index + 1, samples.size() - 1)];
  auto swing = from.swing;
  for (const int side : {0, 1}) {
    if (swing[side] >= 0.0f)
      swing[side] = glm::mix(swing[side], to.swing[side] < swing[side] ? 1.0f : to.swing[side], share);
  }
  return {glm::mix(from.position_m, to.position_m, share), glm::mix(from.yaw_rad, to.yaw_rad, share),
          blended(from.posture, to.posture, share), swing};
}

Recording retarget(const Bvh& bvh) {
  constexpr float farthest_m = 1e4f;
  const Skeleton skeleton({});
  const SourceMotion motion(bvh);
  const SourceAxes axes = find_axes(motion, skeleton);
  Recording recording{bvh.frame_s};
  std::array<std::vector<Sole>, 2> soles;
  std::vector<float> lowest_m;
  for (int frame = 0; frame < bvh.frame_count; ++frame) {
    const Posture& posture =
        recording.samples
            .emplace_back(Recording::Sample{.posture = posture_from(motion.frames[frame], motion, axes, skeleton)})
            .posture;
    if (glm::length(posture.shift_m) > farthest_m) {
      throw InputError(
          fmt::format("in frame {} the body is over 10 km from the origin; export it again in one unit", frame + 1));
    }
    const Sole& left = soles[0].emplace_back(sole_in(skeleton, posture, BodySide::left));
    const Sole& right = soles[1].emplace_back(sole_in(skeleton, posture, BodySide::right));
    lowest_m.push_back(std::min({left[0].z, left[1].z, right[0].z, right[1].z}));
  }
  // Even a runner touches the floor for a third of the time.
  std::ranges::sort(lowest_m);
  const float floor_m = lowest_m[lowest_m.size() / 3];
  for (const int side : {0, 1}) mark_swings(soles[side], floor_m, side, recording);
  extract_path(floor_m, recording);
  return recording;
}

}  // namespace everstreet::motion
