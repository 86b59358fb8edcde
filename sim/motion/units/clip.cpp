// Plays captured motion. The newest instruction shows; the others only keep their time.
#include "scene/art/clips/recording.hpp"
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

struct ClipJob {
  std::string id;
  std::shared_ptr<const Recording> recording;
  double rate = 1.0;
  bool loops = false;
  double time_s = 0.0;
  float entry_mps = 0.0f;
  float age_s = 0.0f;
};

class ClipUnit : public JobUnit<ClipUnit, ClipJob> {
 public:
  bool begin(const Instruction& written, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    const Instruction instruction = with_defaults(written);
    const auto recording = instruction.find<std::shared_ptr<const Recording>>("file").value_or(nullptr);
    if (!recording || recording->samples.empty() || !(instruction.number("rate") > 0.0f)) return false;
    jobs.push_back({instruction.id, recording, instruction.number("rate"), instruction.number("loop") != 0, 0.0,
                    context.state.stance.speed_mps});
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    for (ClipJob& job : jobs) {
      const double length_s = job.recording->duration_s();
      const bool starts_again = job.loops && job.time_s >= length_s && length_s > 0.0;
      const double from_s = starts_again ? 0.0 : job.time_s;
      job.time_s = from_s + job.rate * context.step_s;
      job.age_s += context.step_s;
      if (&job == &jobs.back()) {
        show(job, from_s, context, result);
        result.jumps = starts_again;
      }
      if (job.time_s >= length_s && (!job.loops || length_s > 0.0))
        result.events.push_back({job.id, job.loops ? "cycleEnd" : "end"});
    }
    return settled(result);
  }

 private:
  static void show(const ClipJob& job, double from_s, const MotionContext& context, MotionResult& result) {
    const float scale = context.avatar.skeleton.scale;
    const Recording::Sample from = job.recording->at(from_s);
    const Recording::Sample to = job.recording->at(job.time_s);
    const vec2 forward = direction_of(from.yaw_rad);
    const vec2 recorded_m = scale * (to.position_m - from.position_m);
    // The travel fades in with the posture, or the body would leave its planted foot behind.
    const vec2 moved_m = glm::mix(vec2(job.entry_mps * context.step_s, 0.0f),
                                  vec2(glm::dot(forward, recorded_m), cross(forward, recorded_m)),
                                  glm::smoothstep(0.0f, Transition().duration_s, job.age_s));
    Stance& stance = result.state.stance;
    stance.position_m = stance.to_world({moved_m, 0.0f});
    stance.yaw_rad = math::wrap_angle(stance.yaw_rad + to.yaw_rad - from.yaw_rad);
    stance.speed_mps = math::max(0.0f, moved_m.x) / context.step_s;
    result.state.posture = to.posture;
    result.state.posture.shift_m *= scale;
    for (const BodySide side : body_sides) {
      const float swing = to.swing[static_cast<int>(side)];
      const vec3 ankle_m =
          joint_frame(context.avatar.skeleton, result.state.posture, on_side(side, Joint::left_ankle)).position_m;
      result.constraints.push_back({swing < 0.0f ? Constraint::Kind::foot_down : Constraint::Kind::foot_in_air, side,
                                    stance.to_world(ankle_m), swing});
    }
  }
};

}  // namespace

std::shared_ptr<MotionUnit> make_clip_unit() { return std::make_shared<ClipUnit>(); }

}  // namespace everstreet::motion
