#include <algorithm>

#include "sim/motion/hands.hpp"
#include "sim/motion/solvers/solvers.hpp"

namespace everstreet::motion {
namespace {

constexpr float palm_tolerance_m = 1e-3f;

class LimbSolver : public SavedByCopy<LimbSolver, Solver> {
 public:
  [[nodiscard]] bool is_needed(const MotionContext& context, const MotionResult& result) const override {
    return std::ranges::any_of(body_sides, [&](BodySide side) {
      return pulls_m_[static_cast<int>(side)] != vec3(0.0f) ||
             glm::length(pull_m(context, result, side)) > palm_tolerance_m;
    });
  }

  void solve(const MotionContext& context, MotionResult& result) override {
    const Skeleton& skeleton = context.avatar.skeleton;
    Posture& posture = result.state.posture;
    for (const BodySide side : body_sides) {
      vec3& pull = pulls_m_[static_cast<int>(side)] = pull_m(context, result, side);
      if (glm::length(pull) > palm_tolerance_m) {
        nudge_palm(skeleton, posture, side, palm_m(skeleton, posture, side) + pull);
      } else {
        pull = {};
      }
    }
  }

 private:
  /// Later units win. Whatever share they leave goes to the last frame's pull, as it dies away.
  [[nodiscard]] vec3 pull_m(const MotionContext& context, const MotionResult& result, BodySide side) const {
    constexpr float fading_s = 0.15f;
    const Skeleton& skeleton = context.avatar.skeleton;
    const Posture& posture = result.state.posture;
    vec3 pull = pulls_m_[static_cast<int>(side)];
    if (pull != vec3(0.0f)) pull *= math::exp(-context.step_s / fading_s);
    for (const Constraint& constraint : result.constraints) {
      const bool is_by_head = constraint.kind == Constraint::Kind::palm_by_head;
      if (constraint.side != side || (!is_by_head && constraint.kind != Constraint::Kind::palm_at)) continue;
      const vec3 point_m = is_by_head ? carried_point(skeleton, posture, Joint::head, constraint.point_m)
                                      : result.state.stance.to_body(constraint.point_m);
      pull = glm::mix(pull, point_m - palm_m(skeleton, posture, side), constraint.value);
    }
    return pull;
  }

  std::array<vec3, 2> pulls_m_{};
};

}  // namespace

std::shared_ptr<Solver> make_limb_solver() { return std::make_shared<LimbSolver>(); }

}  // namespace everstreet::motion
