// The built-in motion units, and what they share. scene/scenario/motions.cpp lists their keys.
#pragma once

#include <algorithm>
#include <utility>

#include "sim/motion/hands.hpp"

namespace everstreet::motion {

std::shared_ptr<MotionUnit> make_idle_unit();
/// `walk`, `run` and `turn`, which pass into each other in mid stride.
std::shared_ptr<MotionUnit> make_locomotion_unit();
std::shared_ptr<MotionUnit> make_cross_street_unit();
std::shared_ptr<MotionUnit> make_clip_unit();
std::shared_ptr<MotionUnit> make_gaze_unit();
std::shared_ptr<MotionUnit> make_wave_unit();
/// For any of `reach`, `grasp` and `release`.
std::shared_ptr<MotionUnit> make_reach_unit();
std::shared_ptr<MotionUnit> make_carry_unit();
std::shared_ptr<MotionUnit> make_phone_unit();
/// `drive` and `stop`.
std::shared_ptr<MotionUnit> make_driving_unit();
std::shared_ptr<MotionUnit> make_door_unit();

/// A unit that keeps a `Job`, which has an `id`, for each of its instructions, oldest first.
template <class Self, class Job>
class JobUnit : public SavedByCopy<Self, MotionUnit> {
 public:
  void abort(const std::string& id) override {
    std::erase_if(jobs, [&](const Job& job) { return job.id == id; });
  }

 protected:
  /// Drops the jobs for which the result raises `end`.
  MotionResult settled(MotionResult result) {
    for (const MotionEvent& event : result.events) {
      if (event.name == "end") JobUnit::abort(event.instruction);
    }
    return result;
  }

  /// Once a step: whether the unit was not stepped in the frame before.
  bool has_rested(const MotionContext& context) {
    return context.time_s - std::exchange(stepped_s_, context.time_s) > 1.001 * context.step_s;
  }

  std::vector<Job> jobs;

 private:
  double stepped_s_ = -1e9;
};

/// What an instruction's `target` or `target_m` stands for.
class Target {
 public:
  Target() = default;
  Target(const Instruction& instruction, const Avatar& avatar) : name_(instruction.word("target")) {
    if (const std::optional<vec3> point_m = instruction.find<vec3>("target_m"))
      point_m_ = avatar.start.to_world(*point_m);
  }
  explicit Target(dvec3 point_m) : point_m_(point_m) {}

  [[nodiscard]] bool exists() const { return point_m_ || !name_.empty(); }
  [[nodiscard]] bool is_named() const { return !name_.empty(); }

  /// Nothing while an actor that it names is absent.
  [[nodiscard]] std::optional<dvec3> find(const MotionContext& context) const {
    if (name_.empty()) return point_m_;
    if (const Prop* prop = find_prop(context.props, name_)) return prop->position_m + dvec3(0, 0, prop->size_m.z);
    return context.around.locate(name_);
  }

 private:
  std::string name_;
  std::optional<dvec3> point_m_;
};

/// The share of a gap that closes in a step, for a lag whose rate does not depend on the step.
inline float lag_share(float step_s, float lag_s) { return 1.0f - math::exp(-step_s / lag_s); }

inline float approach(float value, float goal, float most) { return math::clamp(goal, value - most, value + most); }

inline BodySide side_named(std::string_view hand) { return hand == "left" ? BodySide::left : BodySide::right; }

inline JointMask mask_of(std::initializer_list<Joint> left_joints) {
  JointMask mask;
  for (const Joint joint : left_joints) mask[joint] = mask[on_side(BodySide::right, joint)] = 1.0f;
  return mask;
}

}  // namespace everstreet::motion
