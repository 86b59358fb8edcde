// Runs a script on a person, and measures the result from the joints alone.
#pragma once

#include <algorithm>

#include "scene/scenario/scenario.hpp"
#include "scene/scenario/script/cast.hpp"
#include "sim/performers/performer.hpp"

namespace everstreet::motion {

/// A road along x, with kerbs 3 m to each side.
struct KerbedStreet : Surroundings {
  [[nodiscard]] float ground_height_m(dvec2 point_m) const override {
    return std::fabs(point_m.y) > 3.0 ? 0.14f : 0.0f;
  }
  [[nodiscard]] std::optional<StreetPlace> street_beside(dvec2 point_m) const override {
    return street_along(point_m.x);
  }
  [[nodiscard]] std::optional<StreetPlace> street_along(double along_m) const override {
    return StreetPlace{{.position_m = {along_m, 0.0}, .right_kerb_m = 3.0f, .left_kerb_m = 3.0f}, along_m};
  }
  [[nodiscard]] std::span<const Mover> movers() const override { return traffic; }

  std::vector<Mover> traffic;
};

/// From the YAML of an actor's `instructions`. They may name a prop `thing`.
inline std::vector<Instruction> script_of(const std::string& yaml, const std::string& keys = "props: [{name: thing}]") {
  return parse_scenario("actors: [{name: a, " + keys + ", instructions: [" + yaml + "]}]", "take.yaml")
      ->sequence("train", 0)
      .cast->actors[0]
      .instructions;
}

/// How far a sole has moved over the ground while its heel or its ball has been on it.
class SlideMeter {
 public:
  /// Heights are above the ground.
  void see(const std::array<dvec3, 2>& heel_and_ball_m) {
    constexpr double touching_m = 0.002;
    std::optional<double> moved_m;
    for (int point = 0; last_m_ && point < 2; ++point) {
      if (std::max(heel_and_ball_m[point].z, (*last_m_)[point].z) > touching_m) continue;
      moved_m = std::max(moved_m.value_or(0.0), glm::distance(dvec2(heel_and_ball_m[point]), dvec2((*last_m_)[point])));
    }
    steps += moved_m && !is_down_ ? 1 : 0;
    is_down_ = std::min(heel_and_ball_m[0].z, heel_and_ball_m[1].z) <= 2 * touching_m && (is_down_ || moved_m);
    slid_m_ = is_down_ ? slid_m_ + moved_m.value_or(0.0) : 0.0;
    worst_m = std::max(worst_m, slid_m_);
    deepest_m = std::max({deepest_m, -heel_and_ball_m[0].z, -heel_and_ball_m[1].z});
    last_m_ = heel_and_ball_m;
  }

  double worst_m = 0.0;  ///< In one step.
  double deepest_m = 0.0;
  int steps = 0;

 private:
  std::optional<std::array<dvec3, 2>> last_m_;
  double slid_m_ = 0.0;
  bool is_down_ = false;
};

struct Take {
  Take(const std::vector<Instruction>& script, const Avatar& avatar = {}, double step = 1.0 / 120)
      : person(make_person(avatar)), step_s(step) {
    person.assign({"breathe", "idle"});
    for (const Instruction& instruction : script) person.assign(instruction);
  }

  void run(double seconds, const Surroundings& around = {}) {
    for (const double end_s = person.time_s() + seconds; person.time_s() < end_s - 1e-9;) advance(around);
  }
  /// False if the event does not come within a minute.
  bool run_until(const std::string& id, const std::string& event, const Surroundings& around = {}) {
    while (!person.time_of(id, event) && person.time_s() < 60.0) advance(around);
    return person.time_of(id, event).has_value();
  }

  void advance(const Surroundings& around) {
    const MotionState& state = person.advance(step_s, around).state;
    const Skeleton& skeleton = person.avatar().skeleton;
    PerJoint<JointFrame> frames = joint_frames(skeleton, state.posture);
    for (JointFrame& frame : frames.values) {
      frame = {state.stance.to_world(frame.position_m), turn_about_up(state.stance.yaw_rad) * frame.turn};
    }
    for (int joint = 0; joints && joint < joint_count; ++joint) {
      const JointFrame& before = joints->values[joint];
      const float speed_mps = glm::distance(before.position_m, frames.values[joint].position_m) / step_s;
      const quat change = glm::conjugate(before.turn) * frames.values[joint].turn;
      const float spin_rad_s = 2.0f * glm::length(vec3(change.x, change.y, change.z)) / step_s;
      const std::string where = "joint " + std::to_string(joint) + " at " + std::to_string(person.time_s()) + " s";
      if (!(speed_mps <= fastest_mps)) std::tie(fastest_mps, fastest) = std::pair(speed_mps, where);
      if (!(spin_rad_s <= quickest_rad_s)) std::tie(quickest_rad_s, quickest) = std::pair(spin_rad_s, where);
    }
    joints = frames;
    for (const BodySide side : body_sides) {
      const JointFrame& ankle = frames[on_side(side, Joint::left_ankle)];
      std::array<dvec3, 2> sole_m{ankle.position_m + ankle.turn * skeleton.heel_m(),
                                  ankle.position_m + ankle.turn * skeleton.ball_m()};
      for (dvec3& point_m : sole_m) point_m.z -= around.ground_height_m(point_m);
      feet[static_cast<int>(side)].see(sole_m);
    }
  }

  [[nodiscard]] const Stance& stance() const { return person.state().stance; }
  [[nodiscard]] double slide_m() const { return std::max(feet[0].worst_m, feet[1].worst_m); }
  [[nodiscard]] vec3 palm_m(BodySide side) const {
    const JointFrame& wrist = (*joints)[on_side(side, Joint::left_wrist)];
    return wrist.position_m + wrist.turn * person.avatar().skeleton.palm_m(side);
  }

  CoSimulator person;
  double step_s;
  std::optional<PerJoint<JointFrame>> joints;  ///< In the world.
  std::array<SlideMeter, 2> feet;
  float fastest_mps = 0.0f;
  float quickest_rad_s = 0.0f;
  std::string fastest;
  std::string quickest;
};

}  // namespace everstreet::motion
