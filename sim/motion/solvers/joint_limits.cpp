// A joint's turn is split into its pitch and the rest, and each has a range.
#include <algorithm>

#include "sim/motion/solvers/solvers.hpp"

namespace everstreet::motion {
namespace {

struct JointRange {
  Joint left;
  float least_pitch_deg;
  float most_pitch_deg;
  float most_aside_deg;
};

/// Generous, from the posture at rest. A wrist also carries the twist of its forearm.
constexpr std::array joint_ranges{
    JointRange{Joint::spine, -50, 30, 45},         JointRange{Joint::chest, -50, 30, 45},
    JointRange{Joint::neck, -60, 45, 60},          JointRange{Joint::head, -50, 50, 60},
    JointRange{Joint::left_clavicle, -30, 30, 45}, JointRange{Joint::left_shoulder, -180, 180, 165},
    JointRange{Joint::left_elbow, -22, 150, 80},   JointRange{Joint::left_wrist, -90, 90, 115},
    JointRange{Joint::left_hip, -50, 145, 75},     JointRange{Joint::left_knee, -158, 5, 35},
    JointRange{Joint::left_ankle, -65, 55, 60},    JointRange{Joint::left_toe, -35, 80, 20},
};

/// Nothing if the turn is within its range.
std::optional<quat> limited_turn(quat turn, const JointRange& range) {
  // Most turns are far too small to be worth the trigonometry.
  if (turn.w < 0.0f) turn = -turn;
  const float aside_sine = glm::length(vec2(turn.x, turn.z));
  const auto is_small = [](float sine, float limit_deg) { return sine < 0.25f * math::radians(limit_deg); };
  if (turn.w > 0.75f && is_small(aside_sine, range.most_aside_deg) && is_small(-turn.y, range.most_pitch_deg) &&
      is_small(turn.y, -range.least_pitch_deg)) {
    return std::nullopt;
  }
  const float pitch_deg = 2.0f * math::atan2(-turn.y, turn.w) / math::radians(1.0f);
  const vec2 widest = direction_of(0.5f * math::radians(range.most_aside_deg));
  const float allowed_deg = math::clamp(pitch_deg, range.least_pitch_deg, range.most_pitch_deg);
  if (allowed_deg == pitch_deg && aside_sine <= widest.y) return std::nullopt;

  quat aside = glm::conjugate(joint_turn(0.0f, pitch_deg, 0.0f)) * turn;
  if (aside_sine > widest.y) aside = quat(widest.x, widest.y * glm::normalize(vec3(aside.x, 0.0f, aside.z)));
  return joint_turn(0.0f, allowed_deg, 0.0f) * aside;
}

class JointLimitSolver : public Solver {
 public:
  [[nodiscard]] bool is_needed(const MotionContext& /*context*/, const MotionResult& result) const override {
    const PerJoint<quat>& turns = result.state.posture.turns;
    return std::ranges::any_of(joint_ranges, [&](const JointRange& range) {
      return limited_turn(turns[range.left], range) || limited_turn(turns[on_side(BodySide::right, range.left)], range);
    });
  }

  void solve(const MotionContext& /*context*/, MotionResult& result) override {
    for (const JointRange& range : joint_ranges) {
      for (const BodySide side : body_sides) {
        quat& turn = result.state.posture.turns[on_side(side, range.left)];
        turn = limited_turn(turn, range).value_or(turn);
      }
    }
  }
};

}  // namespace

std::shared_ptr<Solver> make_joint_limit_solver() { return std::make_shared<JointLimitSolver>(); }

}  // namespace everstreet::motion
