// Carries one unit's layer of the posture smoothly through the starts and ends of its instructions.
#pragma once

#include "sim/motion/motion_unit.hpp"

namespace everstreet::motion {

/// It remembers what the layer last added to the posture below, and fades from that. So the units below keep moving
/// under a unit that has ended, and a transition may interrupt another.
class Fade {
 public:
  [[nodiscard]] bool is_running() const { return progress_ < 1.0f; }

  void restart() {
    from_ = added_;
    progress_ = 0.0f;
  }

  /// Goes on by one step. `own` is null while the unit has no instruction.
  Posture apply(const Posture& below, const Posture* own, const Transition& transition, float step_s) {
    progress_ = step_s >= transition.duration_s ? 1.0f : math::min(1.0f, progress_ + step_s / transition.duration_s);
    Posture posture = own ? blended(below, *own, 1.0f, transition.mask) : below;
    if (is_running()) posture = blended(changed_by(below, from_), posture, glm::smoothstep(0.0f, 1.0f, progress_));
    added_ = own || is_running() ? difference(below, posture) : Posture();
    return posture;
  }

 private:
  Posture added_;
  Posture from_;
  float progress_ = 1.0f;
};

}  // namespace everstreet::motion
