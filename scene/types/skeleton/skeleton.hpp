// The humanoid skeleton that every person and rider shares, its postures, and their kinematics.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/gtc/quaternion.hpp>

#include "scene/types/model.hpp"

namespace everstreet {

using glm::quat;

/// A parent comes before its children. A joint's number is its index in a Clip and in Vertex::joints.
enum class Joint : std::uint8_t {
  pelvis,
  spine,
  chest,
  neck,
  head,
  left_clavicle,
  left_shoulder,
  left_elbow,
  left_wrist,
  left_hip,
  left_knee,
  left_ankle,
  left_toe,
  right_clavicle,
  right_shoulder,
  right_elbow,
  right_wrist,
  right_hip,
  right_knee,
  right_ankle,
  right_toe,
};
inline constexpr int joint_count = 21;
inline constexpr std::array<const char*, joint_count> joint_names{
    "pelvis",         "spine",       "chest",       "neck",      "head",       "left_clavicle", "left_shoulder",
    "left_elbow",     "left_wrist",  "left_hip",    "left_knee", "left_ankle", "left_toe",      "right_clavicle",
    "right_shoulder", "right_elbow", "right_wrist", "right_hip", "right_knee", "right_ankle",   "right_toe"};

enum class BodySide : std::uint8_t { left, right };
inline constexpr std::array<BodySide, 2> body_sides{BodySide::left, BodySide::right};

/// The sign of y on that side.
constexpr float sign_of(BodySide side) { return side == BodySide::left ? 1.0f : -1.0f; }

/// The counterpart on `side` of a joint of the left side or of the trunk.
constexpr Joint on_side(BodySide side, Joint left) {
  constexpr int joints_per_side = static_cast<int>(Joint::right_clavicle) - static_cast<int>(Joint::left_clavicle);
  if (side == BodySide::left || left < Joint::left_clavicle) return left;
  return static_cast<Joint>(static_cast<int>(left) + joints_per_side);
}

/// The pelvis is its own parent.
Joint parent_of(Joint joint);

template <class T>
struct PerJoint {
  std::array<T, joint_count> values{};

  T& operator[](Joint joint) { return values[static_cast<std::size_t>(joint)]; }
  const T& operator[](Joint joint) const { return values[static_cast<std::size_t>(joint)]; }
};

/// Factors are relative to the reference body, an average man of 1.75 m, after scaling it to the stature.
struct Proportions {
  float stature_m = 1.75f;
  float shoulders = 1.0f;
  float hips = 1.0f;
  float head = 1.0f;
};

/// Landmarks of the reference body.
namespace reference_body {
inline constexpr float chin_height_m = 1.522f;
inline constexpr float head_height_m = 0.228f;
inline constexpr float heel_behind_ankle_m = 0.062f;
inline constexpr float tip_ahead_of_ankle_m = 0.205f;
inline constexpr vec3 left_palm_from_wrist_m{0.015f, -0.02f, -0.1f};
}  // namespace reference_body

/// At rest a body stands upright with its arms down, and every joint's axes are the model's: x forward, y left, z up.
struct Skeleton {
  explicit Skeleton(const Proportions& proportions);

  float scale;  ///< Of the reference body's lengths, below the head.
  PerJoint<vec3> rest_m;

  /// From the hip to an ankle or from the shoulder to a wrist, stretched.
  [[nodiscard]] float limb_m(Joint end) const;
  /// From an ankle to the heel and to the ball of its sole, and from a wrist to its palm, at rest.
  [[nodiscard]] vec3 heel_m() const {
    return {-reference_body::heel_behind_ankle_m * scale, 0.0f, -rest_m[Joint::left_ankle].z};
  }
  [[nodiscard]] vec3 ball_m() const { return rest_m[Joint::left_toe] - rest_m[Joint::left_ankle]; }
  [[nodiscard]] vec3 palm_m(BodySide side) const {
    return scale * reference_body::left_palm_from_wrist_m * vec3(1.0f, sign_of(side), 1.0f);
  }
};

/// Each joint's turn relative to its parent, and how far the pelvis is from its place at rest.
struct Posture {
  Posture() { turns.values.fill(quat(1, 0, 0, 0)); }

  vec3 shift_m{};
  PerJoint<quat> turns;
};

/// Yaw to the left, then pitch, then roll to the right. Pitch lifts the nose, and swings a hanging limb forward.
quat joint_turn(float yaw_deg, float pitch_deg, float roll_deg);

/// A joint in the model's frame.
struct JointFrame {
  vec3 position_m{};
  quat turn{1, 0, 0, 0};
};

/// Forward kinematics.
PerJoint<JointFrame> joint_frames(const Skeleton& skeleton, const Posture& posture);

/// The same for one joint.
JointFrame joint_frame(const Skeleton& skeleton, const Posture& posture, Joint joint);

/// Where a point that is fixed to `joint`, and lies at `rest_m` at rest, has gone.
vec3 carried_point(const Skeleton& skeleton, const Posture& posture, Joint joint, vec3 rest_m);

/// Gives a joint this turn in the model's frame, whatever its parents do.
void orient(const Skeleton& skeleton, Posture& posture, Joint joint, quat turn);

/// Two-bone inverse kinematics: brings `end`, a wrist or an ankle, to the target or as near as the limb reaches. The
/// elbow or knee stays a hinge, and points towards `bend_direction`.
void reach(const Skeleton& skeleton, Posture& posture, Joint end, vec3 target_m, vec3 bend_direction);

/// Adds one frame of joints as a Clip stores them, for a mesh that is stored at rest.
void append_skinning(const Skeleton& skeleton, const Posture& posture, std::vector<glm::mat4x3>& skinning);

/// Samples one cycle of a motion, for a mesh that is stored at rest.
Clip bake_clip(const Skeleton& skeleton, int frame_count, float cycle_m,
               const std::function<Posture(float phase)>& motion);

/// Where a frame of a clip puts a vertex.
vec3 skinned_position(const Clip& clip, int frame, const Vertex& vertex);

/// Stores a skinned model's meshes as one frame poses them, and changes its clips to match.
void store_as_posed(Model& model, ClipId clip, int frame);

}  // namespace everstreet
