// Looking: the head turns to the newest instruction's target, and takes neck and chest part of the way.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

struct GazeJob {
  std::string id;
  Target target;
  vec2 angles_deg{};  ///< Yaw and pitch.
  bool has_arrived = false;
};

vec2 bearing_deg(vec3 direction) {
  return vec2(yaw_of(vec2(direction)), math::atan2(direction.z, glm::length(vec2(direction)))) / math::radians(1.0f);
}

class GazeUnit : public JobUnit<GazeUnit, GazeJob> {
 public:
  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    jobs.push_back({instruction.id,
                    Target(instruction, context.avatar),
                    {instruction.number("yaw_deg"), instruction.number("pitch_deg")}});
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    constexpr float lag_s = 0.1f;
    const Skeleton& skeleton = context.avatar.skeleton;
    MotionResult result{context.state};
    Posture& posture = result.state.posture;
    const JointFrame head = joint_frame(skeleton, posture, Joint::head);
    const vec2 below_deg = bearing_deg(head.turn * vec3(1, 0, 0));
    if (has_rested(context)) eyes_deg_ = head_deg_ = below_deg;

    GazeJob& job = jobs.back();
    if (const std::optional<dvec3> target_m = job.target.find(context)) {
      const vec2 seen_deg = bearing_deg(context.state.stance.to_body(*target_m) - head.position_m);
      // What lies right behind is watched over the same shoulder as before.
      job.angles_deg = {std::fabs(seen_deg.x) > 150.0f && seen_deg.x * head_deg_.x < 0.0f ? -seen_deg.x : seen_deg.x,
                        seen_deg.y};
    }
    const vec2 goal_deg = glm::clamp(job.angles_deg, vec2(-100.0f, -60.0f), vec2(100.0f, 45.0f));
    // Two lags in a row, so that the head neither starts nor stops with a jerk.
    eyes_deg_ += (goal_deg - eyes_deg_) * lag_share(context.step_s, 1.5f * lag_s);
    head_deg_ += (eyes_deg_ - head_deg_) * lag_share(context.step_s, lag_s);
    if (glm::distance(head_deg_, goal_deg) < 5.0f && !std::exchange(job.has_arrived, true))
      result.events.push_back({job.id, "ready"});

    const vec2 change_deg = head_deg_ - below_deg;
    posture.turns[Joint::spine] *= joint_turn(0.08f * change_deg.x, 0.0f, 0.0f);
    posture.turns[Joint::chest] *= joint_turn(0.16f * change_deg.x, 0.08f * change_deg.y, 0.0f);
    posture.turns[Joint::neck] *= joint_turn(0.36f * change_deg.x, 0.42f * change_deg.y, 0.0f);
    orient(skeleton, posture, Joint::head, joint_turn(head_deg_.x, head_deg_.y, 0.0f));
    return result;
  }

  [[nodiscard]] Transition transition() const override {
    return {mask_of({Joint::spine, Joint::chest, Joint::neck, Joint::head}), 0.5f, true};
  }

 private:
  vec2 eyes_deg_{};
  vec2 head_deg_{};
};

}  // namespace

std::shared_ptr<MotionUnit> make_gaze_unit() { return std::make_shared<GazeUnit>(); }

}  // namespace everstreet::motion
