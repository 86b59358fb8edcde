// Foot planting. Each foot differs from where the posture would put it by an offset. While the foot is planted, that
// is whatever keeps its heel or ball still; in the air it dies away.
#include <algorithm>

#include "sim/motion/solvers/solvers.hpp"

namespace everstreet::motion {
namespace {

constexpr float own_step_s = 0.4f;
constexpr float climbing_mps = 1.8f;
constexpr float sinking_mps = 1.0f;
/// A foot in the air is kept this high, so that it comes down after it has stopped and does not skid.
constexpr float clearance_m = 0.008f;

/// A foot in the world, with heights from the ground under it.
struct FootPose {
  dvec3 ankle_m{};
  quat turn{1, 0, 0, 0};
  float yaw_rad = 0.0f;
};

FootPose posed_foot(const Skeleton& skeleton, const MotionState& state, BodySide side) {
  const JointFrame ankle = joint_frame(skeleton, state.posture, on_side(side, Joint::left_ankle));
  const quat turn = turn_about_up(state.stance.yaw_rad) * ankle.turn;
  const vec3 left = turn * vec3(0, 1, 0);
  return {{dvec2(state.stance.to_world(ankle.position_m)), ankle.position_m.z}, turn, yaw_of({left.y, -left.x})};
}

/// A knee snaps as its leg nears full stretch, so a span beyond the posture's own is granted less and less.
float eased_span_m(const Skeleton& skeleton, const Posture& posture, BodySide side, float span_m) {
  const float longest_m = 0.999f * skeleton.limb_m(Joint::left_ankle);
  const float posed_m = glm::distance(joint_frame(skeleton, posture, on_side(side, Joint::left_hip)).position_m,
                                      joint_frame(skeleton, posture, on_side(side, Joint::left_ankle)).position_m);
  const float free_m = math::clamp(posed_m, 0.97f * longest_m, 0.9999f * longest_m);
  const float excess_m = span_m - free_m;
  return excess_m <= 0.0f ? span_m : free_m + excess_m / (1.0f + excess_m / (longest_m - free_m));
}

struct Foot {
  enum class Mode : std::uint8_t { planted, swung, own_step };

  Mode mode = Mode::swung;
  float progress = 0.0f;
  dvec2 print_m{};  ///< Where the ankle is above when the planted foot lies flat.
  float print_yaw_rad = 0.0f;
  float hover_m = 0.0f;  ///< The least height of its sole.
  vec3 offset_m{};
  float offset_rad = 0.0f;
  float ground_m = 0.0f;
  float step_height_m = 0.0f;
  float bearing = 1.0f;  ///< How much the body must give way to this foot, and not the foot to the body.
  FootPose pose;

  /// Above 1 it is worth a step.
  [[nodiscard]] float misfit(float scale) const {
    return math::max(glm::length(vec2(offset_m)) / (0.07f * scale), std::fabs(offset_rad) / 0.3f);
  }
};

class FootSolver : public SavedByCopy<FootSolver, Solver> {
 public:
  /// Even a foot that stands still must be watched.
  [[nodiscard]] bool is_needed(const MotionContext& /*context*/, const MotionResult& /*result*/) const override {
    return true;
  }

  void solve(const MotionContext& context, MotionResult& result) override {
    const Skeleton& skeleton = context.avatar.skeleton;
    MotionState& state = result.state;
    // Nobody shuffles their feet in a crouch.
    const bool crouches = state.posture.shift_m.z < -0.05f * skeleton.scale;
    for (const BodySide side : body_sides) {
      const Constraint* order = nullptr;
      for (const Constraint& constraint : result.constraints) {
        const bool is_for_feet =
            constraint.kind == Constraint::Kind::foot_down || constraint.kind == Constraint::Kind::foot_in_air;
        if (is_for_feet && constraint.side == side) order = &constraint;
      }
      move_foot(side, order, crouches, posed_foot(skeleton, state, side), context);
    }
    support(skeleton, context.step_s, state);
    for (const BodySide side : body_sides) {
      const Foot& foot = feet_[static_cast<int>(side)];
      vec3 ankle_m = state.stance.to_body(foot.pose.ankle_m + dvec3(0.0, 0.0, foot.ground_m));
      if (foot.mode != Foot::Mode::planted) {
        const vec3 hip_m = joint_frame(skeleton, state.posture, on_side(side, Joint::left_hip)).position_m;
        const float span_m = glm::distance(hip_m, ankle_m);
        const float eased_m = glm::mix(eased_span_m(skeleton, state.posture, side, span_m), span_m, foot.bearing);
        ankle_m = glm::mix(hip_m, ankle_m, eased_m / math::max(span_m, 1e-3f));
      }
      place_foot(skeleton, side, ankle_m, turn_about_up(-state.stance.yaw_rad) * foot.pose.turn, state.posture);
    }
    has_begun_ = true;
  }

 private:
  void move_foot(BodySide side, const Constraint* order, bool crouches, const FootPose& posed,
                 const MotionContext& context) {
    const Skeleton& skeleton = context.avatar.skeleton;
    Foot& foot = feet_[static_cast<int>(side)];
    const Foot& other = feet_[1 - static_cast<int>(side)];
    const bool is_lifted = order && order->kind == Constraint::Kind::foot_in_air;
    const auto lift = [&](Foot::Mode mode, float progress) {
      foot.step_height_m = foot.mode == Foot::Mode::planted ? 0.045f * skeleton.scale : 0.015f;
      foot.mode = mode;
      foot.progress = progress;
    };
    if (foot.mode == Foot::Mode::planted) {
      const float misfit = foot.misfit(skeleton.scale);
      const bool tidies = !order && !crouches && misfit > 1.0f && misfit >= other.misfit(skeleton.scale) &&
                          other.mode == Foot::Mode::planted;
      // It is too late to join a swing that is nearly over.
      if (is_lifted && order->value < 0.6f) {
        lift(Foot::Mode::swung, math::max(0.0f, order->value - 3.0f * context.step_s));
      } else if (tidies || misfit > 6.0f) {
        lift(Foot::Mode::own_step, 0.0f);
      }
    } else if (foot.mode == Foot::Mode::swung && !order && has_begun_) {
      lift(Foot::Mode::own_step, 0.0f);
    }

    if (foot.mode != Foot::Mode::planted) {
      const bool is_own = foot.mode == Foot::Mode::own_step;
      const float progress = is_own ? foot.progress + context.step_s / own_step_s : is_lifted ? order->value : 1.0f;
      // Slowly, since a straight knee shoots forward at the least lift.
      foot.hover_m = math::min(clearance_m, foot.hover_m + 0.25f * sinking_mps * context.step_s);
      swing(foot, math::clamp(progress, foot.progress, 1.0f), posed, skeleton);
      if (foot.progress == 1.0f && is_lifted) lift(Foot::Mode::swung, order->value);
      if (foot.progress == 1.0f && !is_lifted) plant(foot, skeleton);
    }
    if (foot.mode == Foot::Mode::planted) stand(foot, posed, context);
    shift_weight(foot, context.step_s);
    follow_ground(foot, is_lifted ? dvec2(order->point_m) : dvec2(posed.ankle_m), context);
  }

  /// Never at once, though a step may be cut short or joined late.
  static void shift_weight(Foot& foot, float step_s) {
    constexpr float quickest_s = 0.09f;
    const float wanted =
        foot.mode == Foot::Mode::planted ? 1.0f : glm::smoothstep(0.1f, 0.5f, std::fabs(foot.progress - 0.5f));
    foot.bearing += math::clamp(wanted - foot.bearing, -step_s / quickest_s, step_s / quickest_s);
  }

  /// The lowest point of a sole, from its ankle.
  static vec3 pivot_of(const Skeleton& skeleton, quat turn) {
    return (turn * skeleton.heel_m()).z < (turn * skeleton.ball_m()).z ? skeleton.heel_m() : skeleton.ball_m();
  }

  static void swing(Foot& foot, float progress, const FootPose& posed, const Skeleton& skeleton) {
    const auto rest_after = [](float share) { return 1.0f - glm::smoothstep(0.0f, 1.0f, share); };
    const float kept = rest_after(progress) / math::max(rest_after(foot.progress), 1e-6f);
    foot.progress = progress;
    foot.offset_m *= kept;
    foot.offset_rad *= kept;
    const float arc_m =
        foot.mode == Foot::Mode::own_step ? foot.step_height_m * 4.0f * progress * (1.0f - progress) : 0.0f;
    foot.pose = {posed.ankle_m + dvec3(foot.offset_m), turn_about_up(foot.offset_rad) * posed.turn,
                 posed.yaw_rad + foot.offset_rad};
    foot.pose.ankle_m.z =
        math::max<double>(foot.pose.ankle_m.z, foot.hover_m - (foot.pose.turn * pivot_of(skeleton, foot.pose.turn)).z) +
        arc_m;
  }

  static void plant(Foot& foot, const Skeleton& skeleton) {
    const vec3 pivot_m = pivot_of(skeleton, foot.pose.turn);
    const dvec3 contact_m = foot.pose.ankle_m + dvec3(foot.pose.turn * pivot_m);
    foot.mode = Foot::Mode::planted;
    foot.print_yaw_rad = foot.pose.yaw_rad;
    foot.print_m = dvec2(contact_m) - dvec2(pivot_m.x * direction_of(foot.print_yaw_rad));
    foot.hover_m = static_cast<float>(contact_m.z);
  }

  static void stand(Foot& foot, const FootPose& posed, const MotionContext& context) {
    foot.offset_rad = math::wrap_angle(foot.print_yaw_rad - posed.yaw_rad);
    foot.hover_m = math::max(0.0f, foot.hover_m - 0.4f * sinking_mps * context.step_s);
    const quat turn = turn_about_up(foot.offset_rad) * posed.turn;
    const vec3 pivot_m = pivot_of(context.avatar.skeleton, turn);
    const dvec3 contact_m(foot.print_m + dvec2(pivot_m.x * direction_of(foot.print_yaw_rad)), foot.hover_m);
    foot.pose = {contact_m - dvec3(turn * pivot_m), turn, foot.print_yaw_rad};
    foot.offset_m = foot.pose.ankle_m - posed.ankle_m;
  }

  /// A swinging foot rises early to a kerb, and sinks once it has cleared one.
  void follow_ground(Foot& foot, dvec2 landing_m, const MotionContext& context) const {
    const Skeleton& skeleton = context.avatar.skeleton;
    const vec2 forward = direction_of(foot.pose.yaw_rad);
    const auto under_m = [&](dvec2 ankle_m) {
      return math::max(context.around.ground_height_m(ankle_m + dvec2(skeleton.heel_m().x * forward)),
                       context.around.ground_height_m(ankle_m + dvec2(1.3f * skeleton.ball_m().x * forward)));
    };
    const float ground_m = foot.mode == Foot::Mode::planted ? under_m(foot.print_m)
                                                            : math::max(under_m(foot.pose.ankle_m), under_m(landing_m));
    const float step_s = has_begun_ ? context.step_s : 1e9f;
    foot.ground_m = math::clamp(ground_m, foot.ground_m - sinking_mps * step_s, foot.ground_m + climbing_mps * step_s);
  }

  /// The body follows the lower foot, and sinks where a leg would otherwise fall short.
  void support(const Skeleton& skeleton, float step_s, MotionState& state) {
    const double ground_m = math::min(feet_[0].ground_m, feet_[1].ground_m);
    const float share = 1.0f - math::exp(-step_s / 0.11f);
    double& height_m = state.stance.position_m.z;
    height_m =
        has_begun_ && std::fabs(ground_m - height_m) > 1e-5 ? glm::mix(height_m, ground_m, double{share}) : ground_m;
    sink_m_ = sink_m_ > 1e-5f ? sink_m_ * (1.0f - share) : 0.0f;
    for (const BodySide side : body_sides) {
      const Foot& foot = feet_[static_cast<int>(side)];
      const vec3 leg_m = joint_frame(skeleton, state.posture, on_side(side, Joint::left_hip)).position_m -
                         state.stance.to_body(foot.pose.ankle_m + dvec3(0.0, 0.0, foot.ground_m));
      const float length_m = eased_span_m(skeleton, state.posture, side, glm::length(leg_m));
      if (length_m >= glm::length(leg_m)) continue;
      const float upright2 =
          math::max(math::square(0.5f * length_m), math::square(length_m) - glm::dot(vec2(leg_m), vec2(leg_m)));
      sink_m_ = math::max(sink_m_, foot.bearing * (leg_m.z - std::sqrt(upright2)));
    }
    state.posture.shift_m.z -= sink_m_;
  }

  std::array<Foot, 2> feet_;
  float sink_m_ = 0.0f;
  bool has_begun_ = false;
};

}  // namespace

std::shared_ptr<Solver> make_foot_solver() { return std::make_shared<FootSolver>(); }

}  // namespace everstreet::motion
