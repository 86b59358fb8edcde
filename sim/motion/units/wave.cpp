// Waving: the forearm swings beside the head, with the palm forward.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

constexpr float waves_a_second = 1.7f;
constexpr float raising_s = 0.6f;

struct WaveJob {
  std::string id;
  BodySide side = BodySide::right;
  int cycles_left = 0;  ///< 0 for no limit.
  float phase = -0.7f * raising_s * waves_a_second;
};

class WaveUnit : public JobUnit<WaveUnit, WaveJob> {
 public:
  bool begin(const Instruction& instruction, const MotionContext& /*context*/,
             const std::vector<Constraint>& /*boundary*/) override {
    jobs.push_back(
        {instruction.id, side_named(instruction.word("hand")), static_cast<int>(instruction.number("cycles"))});
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    for (WaveJob& job : jobs) {
      job.phase += waves_a_second * context.step_s;
      if (job.phase >= 1.0f) {
        job.phase = glm::fract(job.phase);
        result.events.push_back({job.id, "cycleEnd"});
        if (job.cycles_left > 0 && --job.cycles_left == 0) result.events.push_back({job.id, "end"});
      }
      const float sign = sign_of(job.side);
      const float swing = math::sin(math::tau * job.phase);
      const auto turn = [&](Joint left) -> quat& { return result.state.posture.turns[on_side(job.side, left)]; };
      turn(Joint::left_clavicle) = joint_turn(0.0f, 0.0f, sign * 7.0f);
      // The upper arm points out and forward, and rolls about its own length to swing the forearm.
      turn(Joint::left_shoulder) = joint_turn(sign * 58.0f, 68.0f, 0.0f) * joint_turn(sign * 11.0f * swing, 0.0f, 0.0f);
      turn(Joint::left_elbow) = joint_turn(0.0f, 88.0f - 19.0f * swing, 0.0f);
      turn(Joint::left_wrist) = joint_turn(0.0f, -10.0f * swing, 0.0f) * joint_turn(-sign * 25.0f, 0.0f, 0.0f);
    }
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override {
    return {mask_of({Joint::left_clavicle, Joint::left_shoulder, Joint::left_elbow, Joint::left_wrist}), raising_s};
  }
};

}  // namespace

std::shared_ptr<MotionUnit> make_wave_unit() { return std::make_shared<WaveUnit>(); }

}  // namespace everstreet::motion
