// A car's `open_door`.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

struct DoorJob {
  std::string id;
  float widest_rad = 0.0f;  ///< To the left, as seen from above.
  float hold_s = 0.0f;
  float age_s = 0.0f;
};

class DoorUnit : public JobUnit<DoorUnit, DoorJob> {
 public:
  bool begin(const Instruction& written, const MotionContext& /*context*/,
             const std::vector<Constraint>& /*boundary*/) override {
    const Instruction instruction = with_defaults(written);
    const float sign = instruction.word("side") == "left" ? -1.0f : 1.0f;
    jobs.push_back(
        {instruction.id, sign * math::radians(instruction.number("angle_deg")), instruction.number("hold_s")});
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    constexpr float swing_s = 0.8f;
    MotionResult result{context.state};
    for (DoorJob& job : jobs) {
      const float before_s = std::exchange(job.age_s, job.age_s + context.step_s);
      const float left_s = 2.0f * swing_s + job.hold_s - job.age_s;
      result.state.stance.door_rad = job.widest_rad * glm::smoothstep(0.0f, swing_s, math::min(job.age_s, left_s));
      if (before_s < swing_s && job.age_s >= swing_s) result.events.push_back({job.id, "ready"});
      if (left_s <= 0.0f) result.events.push_back({job.id, "end"});
    }
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override { return {.mask = {}, .duration_s = 0.0f}; }
};

}  // namespace

std::shared_ptr<MotionUnit> make_door_unit() { return std::make_shared<DoorUnit>(); }

}  // namespace everstreet::motion
