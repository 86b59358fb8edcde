#include <algorithm>

#include "sim/motion/hands.hpp"
#include "sim/motion/solvers/solvers.hpp"

namespace everstreet::motion {
namespace {

class PropSolver : public Solver {
 public:
  [[nodiscard]] bool is_needed(const MotionContext& context, const MotionResult& /*result*/) const override {
    return std::ranges::any_of(context.props, [](const Prop& prop) { return prop.held_by != Hands::none; });
  }

  void solve(const MotionContext& context, MotionResult& result) override {
    const Skeleton& skeleton = context.avatar.skeleton;
    const Stance& stance = result.state.stance;
    Posture& posture = result.state.posture;
    for (Prop prop : context.props) {
      if (prop.held_by == Hands::none) continue;
      const BodySide side = prop.held_by == Hands::left ? BodySide::left : BodySide::right;
      prop.turn = mixed_turn(prop.turn, turn_about_up(stance.yaw_rad), 1.0f - math::exp(-context.step_s / 0.08f));
      vec3 position_m = palm_m(skeleton, posture, side) - grip_m(prop, prop.held_by, side);
      if (prop.lies_in_palm) {
        const JointFrame wrist = joint_frame(skeleton, posture, on_side(side, Joint::left_wrist));
        const vec3 far_end_m(0.0f, -0.008f * sign_of(side), -0.02f - 0.5f * prop.size_m.z);
        position_m = wrist.position_m + wrist.turn * (skeleton.palm_m(side) + far_end_m);
        prop.turn = turn_about_up(stance.yaw_rad) * wrist.turn;
      } else if (prop.held_by == Hands::both) {
        position_m = hold_with_both(skeleton, prop, posture);
      }
      prop.position_m = stance.to_world(position_m);
      result.scene_changes.push_back(prop);
    }
  }

 private:
  /// Between the palms, clear of the belly and within the arms' reach.
  static vec3 hold_with_both(const Skeleton& skeleton, const Prop& prop, Posture& posture) {
    const auto middle_m = [&] {
      return 0.5f * (palm_m(skeleton, posture, BodySide::left) + palm_m(skeleton, posture, BodySide::right));
    };
    vec3 wanted_m = middle_m();
    wanted_m.x = math::max(wanted_m.x, posture.shift_m.x + 0.14f * skeleton.scale + 0.5f * prop.size_m.x);
    for (const BodySide side : body_sides) {
      nudge_palm(skeleton, posture, side, wanted_m + vec3(0.0f, grip_m(prop, Hands::both, side).y, 0.0f));
    }
    return middle_m() - vec3(0.0f, 0.0f, grip_m(prop, Hands::both, BodySide::left).z);
  }
};

}  // namespace

std::shared_ptr<Solver> make_prop_solver() { return std::make_shared<PropSolver>(); }

}  // namespace everstreet::motion
