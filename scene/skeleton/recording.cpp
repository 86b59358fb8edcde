#include "scene/skeleton/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "scene/scenario/document/text.hpp"
#include "scene/skeleton/blending.hpp"

namespace everstreet::motion {
namespace {

constexpr int no_source = -1;

/// In small letters, without a prefix such as `mixamorig:` or `Bip01`, and with its side as a first `l` or `r`.
std::string plain_joint_name(const std::string& written) {
  std::string name = lower_case(written.substr(written.find_last_of(':') + 1));
  if (name.size() > 2 &&
      (name.ends_with("_l") || name.ends_with("_r") || name.ends_with(".l") || name.ends_with(".r"))) {
    name = name.back() + name.substr(0, name.size() - 2);
  }
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '.' || letter == '-'; });
  for (const std::string_view prefix : {"mixamorig", "bip001", "bip01"}) {
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  }
  if (name.starts_with("left")) name.erase(1, 3);
  if (name.starts_with("right")) name.erase(1, 4);
  return name;
}

/// Which of the file's joints moves each of ours.
class JointFinder {
 public:
  explicit JointFinder(const Bvh& bvh) : bvh_(bvh) {
    for (const BvhJoint& joint : bvh.joints) names_.push_back(plain_joint_name(joint.name));
  }

  [[nodiscard]] PerJoint<int> sources() const {
    PerJoint<int> source;
    for (const BodySide side : body_sides) {
      const auto at = [&](Joint left) -> int& { return source[on_side(side, left)]; };
      at(Joint::left_hip) = limb(side, {"UpLeg", "Thigh", "UpperLeg", "Femur", "Hip"});
      at(Joint::left_knee) = limb(side, {"Leg", "Shin", "Calf", "LowerLeg", "LowLeg", "Tibia", "Knee"});
      at(Joint::left_ankle) = limb(side, {"Foot", "Ankle"});
      at(Joint::left_toe) = find(side == BodySide::left ? "l" : "r", {"ToeBase", "Toe", "Toes", "Toe0", "Ball"});
      at(Joint::left_shoulder) = limb(side, {"Arm", "UpperArm", "UpArm", "Shldr", "Humerus", "Shoulder"});
      at(Joint::left_elbow) = limb(side, {"ForeArm", "LowerArm", "LowArm", "Radius", "Elbow"});
      at(Joint::left_wrist) = limb(side, {"Hand", "Wrist"});
      at(Joint::left_clavicle) = parent(at(Joint::left_shoulder));
    }
    // Spines differ too much in their names, so the trunk is found by where the limbs meet.
    source[Joint::pelvis] = meeting(source[Joint::left_hip], source[Joint::right_hip]);
    source[Joint::chest] = meeting(source[Joint::left_shoulder], source[Joint::right_shoulder]);
    source[Joint::spine] = no_source;
    source[Joint::neck] = find("", {"Neck", "Neck1", "Neck01", "LowerNeck"});
    source[Joint::head] = find("", {"Head"});
    return source;
  }

 private:
  using Names = std::initializer_list<std::string_view>;

  [[nodiscard]] int find(const std::string& side, Names names) const {
    for (const std::string_view name : names) {
      const auto found = std::ranges::find(names_, side + lower_case(name));
      if (found != names_.end()) return static_cast<int>(found - names_.begin());
    }
    return no_source;
  }

  [[nodiscard]] int limb(BodySide side, Names names) const {
    const int found = find(side == BodySide::left ? "l" : "r", names);
    if (found > 0) return found;
    throw InputError(
        fmt::format("has no joint named like {0}{1} or {0}{2}; give a person's motion, or rename its joints",
                    side == BodySide::left ? "Left" : "Right", names.begin()[0], names.begin()[1]));
  }

  [[nodiscard]] int parent(int joint) const { return bvh_.joints[joint].parent; }

  [[nodiscard]] int meeting(int first, int second) const {
    while (first != second) (first > second ? first : second) = parent(std::max(first, second));
    return first;
  }

  const Bvh& bvh_;
  std::vector<std::string> names_;
};

/// The file's joints in its own axes and units; at rest if there is no frame.
std::vector<JointFrame> source_frames(const Bvh& bvh, std::optional<int> frame) {
  const float* value = bvh.values.data() + frame.value_or(0) * (bvh.values.size() / bvh.frame_count);
  std::vector<JointFrame> frames;
  for (const BvhJoint& joint : bvh.joints) {
    JointFrame own{joint.offset};
    for (std::size_t index = 0; frame && index < joint.channels.size(); ++index, ++value) {
      const BvhChannel& channel = joint.channels[index];
      if (!channel.is_rotation) {
        own.position_m[channel.axis] = *value;
      } else if (*value != 0.0f) {
        const vec2 half = direction_of(0.5f * math::radians(*value));
        own.turn *= quat(half.x, half.y * mat3(1.0f)[channel.axis]);
      }
    }
    const JointFrame above = joint.parent < 0 ? JointFrame() : frames[joint.parent];
    frames.push_back({above.position_m + above.turn * own.position_m, glm::normalize(above.turn * own.turn)});
  }
  return frames;
}

vec3 nearest_axis(vec3 direction) {
  const vec3 size = glm::abs(direction);
  const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  return mat3(1.0f)[axis] * (direction[axis] < 0.0f ? -1.0f : 1.0f);
}

/// Each of our bones points as the file's does, whatever pose the file has at rest.
class Retargeter {
 public:
  Retargeter(const Bvh& bvh, const Skeleton& skeleton)
      : bvh_(bvh), skeleton_(skeleton), source_(JointFinder(bvh).sources()) {
    const std::vector<JointFrame> rest = source_frames(bvh, std::nullopt);
    const auto at = [&](Joint joint) { return rest[source_[joint]].position_m; };
    const vec3 left = nearest_axis(at(Joint::left_hip) - at(Joint::right_hip));
    const vec3 up =
        nearest_axis(at(Joint::left_shoulder) + at(Joint::right_shoulder) - at(Joint::left_hip) - at(Joint::right_hip));
    const float leg = glm::distance(at(Joint::left_hip), at(Joint::left_knee)) +
                      glm::distance(at(Joint::left_knee), at(Joint::left_ankle));
    if (glm::dot(left, up) != 0.0f || leg < 1e-4f) {
      throw InputError("its offsets do not form a standing person; export it again with a T or an A as its rest pose");
    }
    ours_from_file_ = glm::quat_cast(glm::transpose(mat3(glm::cross(left, up), left, up)));
    metres_per_unit_ = skeleton.limb_m(Joint::left_ankle) / leg;

    alignment_.values.fill(quat(1, 0, 0, 0));
    for (const BodySide side : body_sides) {
      for (const Joint left_end : {Joint::left_knee, Joint::left_ankle, Joint::left_elbow, Joint::left_wrist}) {
        const Joint end = on_side(side, left_end);
        const Joint root = parent_of(end);
        alignment_[end] = alignment_[root] =
            shortest_turn(skeleton.rest_m[end] - skeleton.rest_m[root], ours_from_file_ * (at(end) - at(root)));
      }
      alignment_[on_side(side, Joint::left_toe)] = alignment_[on_side(side, Joint::left_ankle)];
    }
  }

  /// With the whole motion in the posture, and the floor not yet found.
  [[nodiscard]] Posture posture(int frame) const {
    const std::vector<JointFrame> frames = source_frames(bvh_, frame);
    const auto turn_of = [&](Joint joint) {
      return ours_from_file_ * frames[source_[joint]].turn * glm::conjugate(ours_from_file_) * alignment_[joint];
    };
    Posture posture;
    for (int index = 0; index < joint_count; ++index) {
      const auto joint = static_cast<Joint>(index);
      if (joint == Joint::spine) {
        orient(skeleton_, posture, joint, mixed_turn(turn_of(Joint::pelvis), turn_of(Joint::chest), 0.6f));
      } else if (source_[joint] != no_source) {
        orient(skeleton_, posture, joint, glm::normalize(turn_of(joint)));
      }
    }
    const vec3 hips = frames[source_[Joint::left_hip]].position_m + frames[source_[Joint::right_hip]].position_m;
    const vec3 own_hips_m = joint_frame(skeleton_, posture, Joint::left_hip).position_m +
                            joint_frame(skeleton_, posture, Joint::right_hip).position_m;
    posture.shift_m = 0.5f * (metres_per_unit_ * (ours_from_file_ * hips) - own_hips_m);
    return posture;
  }

 private:
  const Bvh& bvh_;
  const Skeleton& skeleton_;
  PerJoint<int> source_;
  PerJoint<quat> alignment_;
  quat ours_from_file_{1, 0, 0, 0};
  float metres_per_unit_ = 1.0f;
};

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
  const Retargeter retargeter(bvh, skeleton);
  Recording recording{bvh.frame_s};
  std::array<std::vector<Sole>, 2> soles;
  std::vector<float> lowest_m;
  for (int frame = 0; frame < bvh.frame_count; ++frame) {
    const Posture& posture =
        recording.samples.emplace_back(Recording::Sample{.posture = retargeter.posture(frame)}).posture;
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
