// Standing: slow breaths, and the weight wandering between the feet.
#include "sim/motion/crowd_play.hpp"
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

struct IdleJob {
  std::string id;
};

class IdleUnit : public JobUnit<IdleUnit, IdleJob> {
 public:
  bool begin(const Instruction& instruction, const MotionContext& /*context*/,
             const std::vector<Constraint>& /*boundary*/) override {
    jobs.push_back({instruction.id});
    return true;
  }

  /// It repeats with the crowd's `stand` clip, which is baked from it.
  MotionResult step(const MotionContext& context) override {
    const auto swell = [&](double cycles) {
      return static_cast<float>(math::sin(2.0 * math::pi_double * cycles * context.time_s / waiting_cycle_s));
    };
    const Gait& gait = context.avatar.gait;
    const float shift =
        (gait.stance > 0.0f ? -1.0f : 1.0f) * (0.7f * math::square(math::square(swell(0.5))) + 0.15f * swell(2));
    return {{context.state.stance, standing_posture(context.avatar.skeleton, gait, shift, swell(3))}};
  }

  [[nodiscard]] Transition transition() const override { return {.is_seamless = true}; }
};

}  // namespace

std::shared_ptr<MotionUnit> make_idle_unit() { return std::make_shared<IdleUnit>(); }

}  // namespace everstreet::motion
