// Carrying: one arm hangs still under its load, or both hold it in front.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

struct CarryJob {
  std::string id;
  Prop prop;  ///< As it was held at the start.
};

class CarryUnit : public JobUnit<CarryUnit, CarryJob> {
 public:
  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    const Prop* prop = find_prop(context.props, instruction.word("prop"));
    return prop && prop->held_by != Hands::none;
  }

  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    const Prop* prop = find_prop(context.props, instruction.word("prop"));
    if (prop) jobs.push_back({instruction.id, *prop});
    return prop != nullptr;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    for (const CarryJob& job : jobs) {
      if (find_prop(context.props, job.prop.name)->held_by == Hands::none) result.events.push_back({job.id, "end"});
      for (const BodySide side : body_sides) {
        if (uses(job.prop.held_by, side)) hold(job.prop, side, context.avatar, result.state.posture);
      }
    }
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override {
    return {mask_of({Joint::left_shoulder, Joint::left_elbow, Joint::left_wrist}), 0.9f};
  }

 private:
  static void hold(const Prop& prop, BodySide side, const Avatar& avatar, Posture& posture) {
    const Skeleton& skeleton = avatar.skeleton;
    const float sign = sign_of(side);
    const Joint shoulder = on_side(side, Joint::left_shoulder);
    if (prop.held_by == Hands::both) {
      const vec3 front_m(0.17f * skeleton.scale + 0.5f * prop.size_m.x, grip_m(prop, Hands::both, side).y,
                         1.06f * skeleton.scale);
      posture.turns[on_side(side, Joint::left_wrist)] = quat(1, 0, 0, 0);
      reach_with_palm(skeleton, posture, side, carried_point(skeleton, posture, Joint::chest, front_m),
                      {-0.6f, 0.5f * sign, -1.0f});
      return;
    }
    // It keeps a little of the swing that the arm would have had, and holds the load clear of the leg.
    const float swing = math::clamp(4.0f * (posture.turns[shoulder] * vec3(0, 0, -1)).x, -1.0f, 1.0f);
    Gait gait = avatar.gait;
    gait.arms.fill(ArmUse::carry);
    pose_arm(skeleton, gait, side, swing, posture);
    posture.turns[shoulder] *= joint_turn(0.0f, 0.0f, sign * math::clamp(90.0f * (prop.size_m.y - 0.08f), 0.0f, 25.0f));
  }
};

}  // namespace

std::shared_ptr<MotionUnit> make_carry_unit() { return std::make_shared<CarryUnit>(); }

}  // namespace everstreet::motion
