// The two kinds of part that a co-simulator runs, motion units and solvers, and the values that pass between them.
#pragma once

#include <any>

#include "scene/scenario/script/instruction.hpp"
#include "scene/types/skeleton/blending.hpp"
#include "scene/types/skeleton/gait.hpp"
#include "sim/motion/surroundings.hpp"

namespace everstreet::motion {

/// Where a body is in the world. Its posture is relative to this.
struct Stance {
  dvec3 position_m{};  ///< On the ground.
  float yaw_rad = 0.0f;
  float speed_mps = 0.0f;
  float step_phase = 0.0f;  ///< Of a person; 0 as the left heel strikes.
  float steer_rad = 0.0f;   ///< Of a vehicle.
  float door_rad = 0.0f;    ///< Of a car: how far a door has turned to the left.

  [[nodiscard]] dvec3 to_world(vec3 point_m) const {
    const vec2 forward = direction_of(yaw_rad);
    return position_m + dvec3(vec3(point_m.x * forward + point_m.y * left_of(forward), point_m.z));
  }
  [[nodiscard]] vec3 to_body(dvec3 point_m) const {
    const vec2 forward = direction_of(yaw_rad);
    const vec3 apart_m(point_m - position_m);
    return {glm::dot(forward, vec2(apart_m)), cross(forward, vec2(apart_m)), apart_m.z};
  }
};

struct MotionState {
  Stance stance;
  Posture posture;
};

enum class Hands : std::uint8_t { none, left, right, both };

/// A thing that can be grasped.
struct Prop {
  std::string name;
  vec3 size_m{0.3f};
  dvec3 position_m{};  ///< Of the middle of its underside.
  quat turn{1, 0, 0, 0};
  Hands held_by = Hands::none;
  bool lies_in_palm = false;  ///< If not, it stays upright when held.
};

/// Who is moved, and how things stand at the start.
struct Avatar {
  Skeleton skeleton{Proportions{}};
  Gait gait;
  Stance start;  ///< Instructions give their points relative to this.
  std::vector<Prop> props;
  vec2 size_m{0.5f, 0.6f};  ///< Length and width.
};

struct MotionEvent {
  std::string instruction;
  std::string name;
  double time_s = 0.0;  ///< The co-simulator fills it in.

  bool operator==(const MotionEvent&) const = default;
};

/// A wish, for the solvers or for the instruction that comes before.
struct Constraint {
  enum class Kind : std::uint8_t {
    palm_at,       ///< Bring that side's palm a share `value` of the way to the point.
    palm_by_head,  ///< The same for a point that the head carries, given as it lies at rest.
    foot_down,     ///< That side's foot bears weight.
    foot_in_air,   ///< It is a share `value` through a swing that will end near the point.
    speed,         ///< Arrive at the speed `value`.
    near,          ///< Arrive within `value` metres of the point.
  };

  Kind kind = Kind::speed;
  BodySide side = BodySide::left;
  dvec3 point_m{};
  float value = 0.0f;
};

struct MotionContext {
  const Avatar& avatar;
  const Surroundings& around;
  const MotionState& state;   ///< As the units below have left it in this frame.
  const MotionState& before;  ///< As the last frame ended.
  const std::vector<Prop>& props;
  double time_s = 0.0;
  float step_s = 0.0f;
};

struct MotionResult {
  MotionState state;
  std::vector<MotionEvent> events;
  std::vector<Constraint> constraints;
  std::vector<Prop> scene_changes;  ///< Each replaces the prop of its name.
  bool jumps = false;               ///< Asks for a transition to this posture.
};

/// How a unit's posture takes over from that of the units below, and gives way to it again.
struct Transition {
  JointMask mask = whole_body();
  float duration_s = 0.4f;
  bool is_seamless = false;  ///< The unit passes smoothly from one of its instructions to the next by itself.
};

/// Whatever has a state that a checkpoint must hold.
class Restorable {
 public:
  virtual ~Restorable() = default;

  [[nodiscard]] virtual std::any save() const { return {}; }
  virtual void restore(const std::any& /*saved*/) {}
};

/// Performs one kind of motion, for any number of instructions at once.
class MotionUnit : public Restorable {
 public:
  virtual void initialise(const Avatar& /*avatar*/) {}

  /// Its prerequisites. Asked every frame from when the start condition holds.
  [[nodiscard]] virtual bool is_ready(const Instruction& /*instruction*/, const MotionContext& /*context*/) const {
    return true;
  }
  /// How an instruction that has yet to start wants to find the body.
  [[nodiscard]] virtual std::vector<Constraint> boundary_constraints(const Instruction& /*instruction*/,
                                                                     const MotionContext& /*context*/) const {
    return {};
  }
  /// Takes an instruction, with the boundary constraints of those that will follow it. False refuses it.
  virtual bool begin(const Instruction& instruction, const MotionContext& context,
                     const std::vector<Constraint>& boundary) = 0;
  /// Once a frame while it has an instruction. Raising `end` gives that instruction up.
  virtual MotionResult step(const MotionContext& context) = 0;
  /// Drops an instruction that has been ended from outside.
  virtual void abort(const std::string& id) = 0;

  [[nodiscard]] virtual Transition transition() const { return {}; }
};

/// Corrects the merged result of a frame.
class Solver : public Restorable {
 public:
  [[nodiscard]] virtual bool is_needed(const MotionContext& context, const MotionResult& result) const = 0;
  virtual void solve(const MotionContext& context, MotionResult& result) = 0;
};

/// Saves a unit or a solver by copying it.
template <class Self, class Base>
class SavedByCopy : public Base {
 public:
  [[nodiscard]] std::any save() const override { return static_cast<const Self&>(*this); }
  void restore(const std::any& saved) override { static_cast<Self&>(*this) = std::any_cast<const Self&>(saved); }
};

}  // namespace everstreet::motion
