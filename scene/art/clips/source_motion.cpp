#include "scene/art/clips/source_motion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"

namespace everstreet::motion {
namespace {

constexpr int no_source = -1;

/// In small letters, without a prefix such as `mixamorig:` or `Bip01`, and with its side as a first `l` or `r`.
std::string plain_joint_name(const std::string& written) {
  std::string name = lower_case(written.substr(written.find_last_of(':') + 1));
  if (name.starts_with("def-")) name.erase(0, 4);  // Rigify's deforming bones.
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
      at(Joint::left_ankle) = limb(side, {"Ankle", "Foot"});
      at(Joint::left_toe) = find(side == BodySide::left ? "l" : "r", {"ToeBase", "Toe", "Toes", "Toe0", "Ball"});
      at(Joint::left_shoulder) = limb(side, {"Arm", "UpperArm", "UpArm", "Shldr", "Humerus", "Shoulder"});
      at(Joint::left_elbow) = limb(side, {"ForeArm", "LowerArm", "LowArm", "Radius", "Elbow"});
      at(Joint::left_wrist) = limb(side, {"Wrist", "Hand"});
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

}  // namespace

PerJoint<int> find_source_joints(const Bvh& bvh) { return JointFinder(bvh).sources(); }

SourceMotion::SourceMotion(const Bvh& bvh) {
  const PerJoint<int> sources = find_source_joints(bvh);
  for (int joint = 0; joint < joint_count; ++joint) has.values[joint] = sources.values[joint] != no_source;
  const auto pose_in = [&](std::optional<int> frame) {
    const std::vector<JointFrame> all = source_frames(bvh, frame);
    SourcePose pose;
    for (int joint = 0; joint < joint_count; ++joint) {
      if (has.values[joint]) pose.values[joint] = all[sources.values[joint]];
    }
    return pose;
  };
  rest = pose_in(std::nullopt);
  for (int frame = 0; frame < bvh.frame_count; ++frame) frames.push_back(pose_in(frame));
  leg = glm::length(bone_to(frames[0], Joint::left_knee)) + glm::length(bone_to(frames[0], Joint::left_ankle));
  if (leg < 1e-4f) throw InputError("its legs have no length; export it again with its offsets");
}

}  // namespace everstreet::motion
