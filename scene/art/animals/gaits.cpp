// An animal's gaits. Each foot's path is laid down first and its leg is bent to reach it, so no foot slides.
#include "scene/art/animals/anatomy.hpp"
#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet::animals {
namespace {

/// Lengths are in heights of the hip.
struct Footfalls {
  std::array<float, 4> landings;  ///< The phase at which each foot lands, in the order of Anatomy::legs.
  float duty;                     ///< The share of the cycle for which it stays down.
  float stride, lift, crouch, bounce;
  float bounces;  ///< In a cycle.
  float rock_deg, nod_deg, neck_drop_deg;
  float froude;  ///< Speed squared over gravity and the hip's height, which animals of all sizes share in one gait.
};

constexpr Footfalls trot{{0.0f, 0.5f, 0.5f, 0.0f}, 0.42f, 1.75f, 0.13f, 0.035f, 0.015f, 2, 0.0f, 2.0f, 10.0f, 0.7f};
constexpr Footfalls walk{{0.25f, 0.75f, 0.0f, 0.5f}, 0.64f, 1.15f, 0.07f, 0.025f, 0.006f, 2, 0.0f, 3.5f, 12.0f, 0.17f};
constexpr Footfalls gallop{{0.42f, 0.55f, 0.0f, 0.12f}, 0.25f, 3.3f, 0.26f, 0.03f, 0.04f, 1, 6.0f, 6.0f, 18.0f, 4.0f};

/// A movement in side view.
struct Shift {
  float turn_rad = 0.0f;  ///< Nose up.
  vec2 from{}, to{};

  [[nodiscard]] vec2 operator()(vec2 point) const {
    const vec2 turn = direction_of(turn_rad);
    return to + (point.x - from.x) * turn + (point.y - from.y) * left_of(turn);
  }
  [[nodiscard]] mat4 matrix() const {
    return moved(from_side_view(to)) * mat4(rotation(vec3(0, -1, 0), turn_rad)) * moved(-from_side_view(from));
  }
};

mat4 about(vec2 pivot, vec3 axis, float angle_deg) {
  return moved(from_side_view(pivot)) * turned(axis, angle_deg) * moved(-from_side_view(pivot));
}

using Pose = std::array<mat4, bone::count>;

/// `fold`, from 0 to 1, bends the knee or the hock and curls the foot, as in mid-swing.
void reach(const Leg& leg, const Shift& trunk, vec2 foot, float fold, Pose& pose) {
  constexpr float blade_slide = 0.3f;  // The shoulder blade and the pelvis go some of the way with the foot.
  const auto& [top, middle, low, fetlock] = leg.joints;
  const float fold_rad = fold * (leg.is_hind ? 0.7f : -1.45f);
  const vec2 folded = Shift{fold_rad, low, low}(fetlock);
  const float upper = glm::distance(top, middle);
  const float lower = glm::distance(middle, folded);

  vec2 root = trunk(top);
  root.x += (leg.is_hind ? 0.4f : 1.0f) * blade_slide * (foot.x - fetlock.x);
  const vec2 down = glm::normalize(foot - root);
  const float span = math::clamp(glm::distance(root, foot), 1.05f * std::fabs(upper - lower), 0.995f * (upper + lower));
  root = foot - span * down;
  const float along = (span * span + upper * upper - lower * lower) / (2.0f * span);
  const float aside = std::sqrt(math::max(0.0f, upper * upper - along * along));
  const vec2 bend = root + along * down + (leg.is_hind ? aside : -aside) * left_of(down);

  const Shift second{yaw_of(foot - bend) - yaw_of(folded - middle), middle, bend};
  pose[leg.first_bone] = Shift{yaw_of(bend - root) - yaw_of(middle - top), top, root}.matrix();
  pose[leg.first_bone + 1] = second.matrix();
  pose[leg.first_bone + 2] = Shift{second.turn_rad + fold_rad, low, second(low)}.matrix();
  pose[leg.first_bone + 3] = Shift{-1.3f * fold, fetlock, foot}.matrix();
}

Pose moving_pose(const Anatomy& anatomy, const Footfalls& gait, float hip, float phase) {
  const float beat_rad = math::tau * gait.bounces * (phase - 0.5f * gait.duty - (gait.bounces == 1 ? 0.2f : 0.0f));
  const vec2 middle(0.0f, hip);
  const Shift trunk{-math::radians(gait.rock_deg) * math::sin(beat_rad), middle,
                    middle - vec2(0.0f, hip * (gait.crouch + gait.bounce * math::cos(beat_rad)))};
  Pose pose;
  pose[bone::trunk] = trunk.matrix();
  const float drop_deg = gait.neck_drop_deg * anatomy.neck_direction.y + gait.nod_deg * math::sin(beat_rad);
  pose[bone::neck] = pose[bone::trunk] * about(anatomy.neck_root, {0, 1, 0}, drop_deg);
  pose[bone::head] = pose[bone::neck] * about(anatomy.poll, {0, 1, 0}, -drop_deg);
  pose[bone::tail] = pose[bone::trunk] * about(anatomy.tail_root, {0, 0, 1}, 10.0f * math::sin(math::tau * phase)) *
                     about(anatomy.tail_root, {0, 1, 0}, gait.neck_drop_deg);
  const float step = gait.duty * gait.stride * hip;
  for (std::size_t index = 0; index < anatomy.legs.size(); ++index) {
    const Leg& leg = anatomy.legs[index];
    const float since = glm::fract(phase - gait.landings[index] + 1.0f);
    const float swing = math::max(0.0f, (since - gait.duty) / (1.0f - gait.duty));
    const float forward = swing > 0.0f ? glm::smoothstep(0.0f, 1.0f, swing) - 0.5f : 0.5f - since / gait.duty;
    const float height = math::sin(math::pi * swing);
    const float under_body = leg.is_hind ? 0.7f * (leg.joints[0].x - leg.joints[3].x) : 0.0f;
    reach(leg, trunk, leg.joints[3] + vec2(under_body + step * forward, gait.lift * hip * height),
          math::min(1.0f, 5.0f * gait.lift) * height * (1.0f - 0.5f * swing), pose);
  }
  return pose;
}

/// It looks about and swishes its tail.
Pose resting_pose(const Anatomy& anatomy, float phase) {
  const float look_deg = 16.0f * math::sin(math::tau * phase);
  Pose pose;
  pose.fill(mat4(1.0f));
  pose[bone::neck] = about(anatomy.neck_root, {0, 0, 1}, 0.5f * look_deg);
  pose[bone::head] = pose[bone::neck] * about(anatomy.poll, {0, 0, 1}, look_deg);
  pose[bone::tail] = about(anatomy.tail_root, {0, 0, 1}, 14.0f * math::sin(4.0f * math::tau * phase));
  return pose;
}

template <class Motion>
Clip bake(float height_m, int frame_count, Motion motion) {
  Clip clip{.frame_count = frame_count};
  clip.skinning.reserve(static_cast<std::size_t>(frame_count) * bone::count);
  for (int frame = 0; frame < frame_count; ++frame) {
    for (mat4 joint : motion(static_cast<float>(frame) / frame_count)) {
      joint[3] *= height_m;
      clip.skinning.emplace_back(joint);
    }
  }
  return clip;
}

}  // namespace

std::vector<Clip> animal_clips(const Design& design) {
  constexpr float gravity_mps2 = 9.81f;
  const Anatomy anatomy(design);
  // Short legs under a deep body take short steps.
  const float hip = math::min(anatomy.legs.back().joints[0].y, 1.6f * anatomy.legs.front().joints[1].y);
  const float hip_m = hip * design.height_m;
  std::vector<Clip> clips{bake(design.height_m, 16, [&](float phase) { return resting_pose(anatomy, phase); })};
  for (const Footfalls& gait : {trot, walk, gallop}) {
    Clip clip = bake(design.height_m, 24, [&](float phase) { return moving_pose(anatomy, gait, hip, phase); });
    clip.cycle_m = gait.stride * hip_m;
    clip.cycle_s = clip.cycle_m / std::sqrt(gait.froude * gravity_mps2 * hip_m);
    clips.push_back(std::move(clip));
  }
  return clips;
}

}  // namespace everstreet::animals
