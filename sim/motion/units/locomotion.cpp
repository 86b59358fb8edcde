// Walking, running and turning. The newest instruction steers; the others only count their way.
#include "sim/motion/units/traffic_sense.hpp"
#include "sim/motion/units/units.hpp"
#include "sim/motion/units/walk_style.hpp"

namespace everstreet::motion {
namespace {

constexpr float slowing_mps2 = 1.6f;
constexpr float fastest_turn_rad_s = 2.4f;

struct TravelJob {
  std::string id;
  bool runs = false;
  bool turns = false;
  bool yields = false;
  WalkStyle style;
  float speed_mps = 0.0f;
  float exit_speed_mps = 0.0f;
  std::optional<float> left_m;
  std::optional<float> left_s;
  Target target;
  float short_of_target_m = 0.0f;
  float turn_rad = 0.0f;                  ///< Still to be turned.
  std::optional<float> street_angle_rad;  ///< That it keeps.

  [[nodiscard]] bool is_done() const { return turns ? std::fabs(turn_rad) < 0.01f : left_m && *left_m < 1e-3f; }
};

std::optional<TravelJob> read_travel(const Instruction& written, const MotionContext& context) {
  const Instruction instruction = with_defaults(written);
  const bool walks = instruction.motion == "walk";
  const std::optional<WalkStyle> style = walks ? WalkStyle::named(instruction.word("style")) : WalkStyle();
  if (!style) return std::nullopt;
  TravelJob job{instruction.id, instruction.motion == "run", instruction.motion == "turn",
                instruction.number("yields") != 0, *style};
  job.target = Target(instruction, context.avatar);
  job.short_of_target_m = job.target.is_named() ? 0.8f : 0.0f;
  if (job.turns) {
    job.turn_rad = job.target.exists() ? 0.0 : math::radians(instruction.find<double>("angle_deg").value_or(90.0));
    return job;
  }
  job.speed_mps = instruction.find<double>("speed_mps")
                      .value_or(natural_speed_mps(context.avatar.skeleton, context.avatar.gait, *style));
  job.left_m = instruction.find<double>("distance_m");
  job.left_s = instruction.find<double>("duration_s");
  return job.speed_mps > 0.0f ? std::optional(job) : std::nullopt;
}

class LocomotionUnit : public JobUnit<LocomotionUnit, TravelJob> {
 public:
  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    constexpr float widest_road_m = 30.0f;
    const std::optional<TravelJob> job = read_travel(instruction, context);
    const float gap_s = instruction.number("gap_s");
    return !job || job->turns || gap_s <= 0.0f ||
           has_gap(context.state.stance, job->left_m.value_or(widest_road_m), job->speed_mps, gap_s,
                   context.around.movers());
  }

  [[nodiscard]] std::vector<Constraint> boundary_constraints(const Instruction& instruction,
                                                             const MotionContext& context) const override {
    const std::optional<TravelJob> job = read_travel(instruction, context);
    if (!job || instruction.number("gap_s") > 0.0f) return {};
    return {{.kind = Constraint::Kind::speed, .value = job->speed_mps}};
  }

  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& boundary) override {
    std::optional<TravelJob> job = read_travel(instruction, context);
    if (!job) return false;
    const bool is_aimless =
        !job->turns && !job->left_m && !job->left_s && !job->target.exists() && !instruction.end.exists();
    const bool goes_to_prop = job->target.is_named() && find_prop(context.props, instruction.word("target"));
    for (const Constraint& constraint : boundary) {
      if (constraint.kind == Constraint::Kind::speed) job->exit_speed_mps = math::min(constraint.value, job->speed_mps);
      if (constraint.kind == Constraint::Kind::near && !job->turns && (is_aimless || goes_to_prop)) {
        job->target = Target(constraint.point_m);
        job->short_of_target_m = constraint.value;
      }
    }
    const Stance& stance = context.state.stance;
    const std::optional<StreetPlace> street = context.around.street_beside(stance.position_m);
    if (street && !job->turns && !job->target.exists())
      job->street_angle_rad = stance.yaw_rad - yaw_of(street->direction);
    jobs.push_back(*job);
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    Stance& stance = result.state.stance;
    TravelJob& lead = jobs.back();
    for (TravelJob& job : jobs) aim(job, context);
    if (has_rested(context)) set_off(lead, stance);

    const float turned_rad = steer(lead, context.step_s, stance);
    const float moved_m = travel(lead, context, stance);
    take_steps(lead, context, result);

    for (TravelJob& job : jobs) {
      job.turn_rad -= turned_rad;
      if (job.left_m) *job.left_m -= moved_m;
      if (job.left_s) *job.left_s -= context.step_s;
      if (job.is_done()) result.events.push_back({job.id, "end"});
    }
    if (lead.is_done() && lead.exit_speed_mps == 0.0f && stance.speed_mps < 0.8f && jobs.size() == 1)
      stance.speed_mps = 0.0f;
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override { return {.duration_s = 0.45f, .is_seamless = true}; }

 private:
  /// Brings the angle and the distance that are left up to date.
  static void aim(TravelJob& job, const MotionContext& context) {
    constexpr float too_near_to_steer_m = 0.05f;
    const Stance& stance = context.state.stance;
    if (const std::optional<dvec3> target_m = job.target.find(context)) {
      const vec2 ahead_m(stance.to_body(*target_m));
      const bool steers = glm::length(ahead_m) > too_near_to_steer_m;
      job.turn_rad = steers ? yaw_of(ahead_m) : 0.0f;
      if (!job.turns) job.left_m = (steers ? glm::length(ahead_m) : ahead_m.x) - job.short_of_target_m;
    } else if (job.street_angle_rad) {
      const std::optional<StreetPlace> street = context.around.street_beside(stance.position_m);
      job.turn_rad =
          street ? math::wrap_angle(yaw_of(street->direction) + *job.street_angle_rad - stance.yaw_rad) : 0.0f;
    }
  }

  /// From a stand, the first step is with the foot on the side of the turn.
  static void choose_first_foot(const TravelJob& job, Stance& stance) {
    stance.step_phase = toe_off_phase - (job.turn_rad > 0.1f ? 0.02f : 0.52f);
  }

  void set_off(const TravelJob& job, Stance& stance) {
    style_ = job.style;
    stepping_ = 1.0f;
    running_ = job.runs && stance.speed_mps > 2.0f ? 1.0f : 0.0f;
    turn_rad_s_ = 0.0f;
    shown_stride_m_ = 0.0f;
    if (stance.speed_mps < 0.2f) choose_first_foot(job, stance);
  }

  float steer(const TravelJob& job, float step_s, Stance& stance) {
    constexpr float turn_accel_rad_s2 = 7.0f;
    const float most_rad_s = fastest_turn_rad_s / math::max(1.0f, 0.8f * stance.speed_mps);
    const float left_rad = std::fabs(job.turn_rad);
    const float wanted_rad_s = std::min({most_rad_s, std::sqrt(turn_accel_rad_s2 * left_rad), left_rad / step_s});
    turn_rad_s_ =
        approach(turn_rad_s_, job.turn_rad < 0.0f ? -wanted_rad_s : wanted_rad_s, 2.0f * turn_accel_rad_s2 * step_s);
    stance.yaw_rad = math::wrap_angle(stance.yaw_rad + turn_rad_s_ * step_s);
    return turn_rad_s_ * step_s;
  }

  static float travel(const TravelJob& job, const MotionContext& context, Stance& stance) {
    const float accel_mps2 = (job.runs || stance.speed_mps > 2.2f ? 1.7f : 1.0f) * slowing_mps2;
    float wanted_mps = job.speed_mps * (1.0f - glm::smoothstep(0.1f, 1.3f, std::fabs(job.turn_rad)));
    if (job.left_m) {
      const float left_m = math::max(0.0f, *job.left_m);
      wanted_mps = math::min(wanted_mps, std::sqrt(math::square(job.exit_speed_mps) + 2.0f * slowing_mps2 * left_m));
      // Any faster, and it would circle a point that lies to the side.
      if (job.target.exists() && std::fabs(job.turn_rad) > 0.1f)
        wanted_mps = math::min(wanted_mps, left_m / std::fabs(job.turn_rad));
    }
    if (job.left_s)
      wanted_mps =
          math::min(wanted_mps, job.exit_speed_mps + slowing_mps2 * math::max(0.0f, *job.left_s - context.step_s));
    if (job.yields && is_way_blocked(stance, context.around.movers())) wanted_mps = 0.0f;
    if (job.target.exists() && !job.left_m) wanted_mps = 0.0f;

    stance.speed_mps = approach(stance.speed_mps, wanted_mps,
                                (wanted_mps < stance.speed_mps ? 1.8f : 1.0f) * accel_mps2 * context.step_s);
    float moved_m = stance.speed_mps * context.step_s;
    if (job.left_m && job.exit_speed_mps == 0.0f && stance.speed_mps < 0.8f)
      moved_m = math::clamp(*job.left_m, 0.0f, moved_m);
    stance.position_m = stance.to_world({moved_m, 0.0f, 0.0f});
    return moved_m;
  }

  /// Advances the cycle, poses the body and says what the feet do. A body that has come to a stand stops stepping.
  void take_steps(const TravelJob& job, const MotionContext& context, MotionResult& result) {
    const Skeleton& skeleton = context.avatar.skeleton;
    const float step_s = context.step_s;
    Stance& stance = result.state.stance;
    const float speed_mps = stance.speed_mps;
    const bool moves = speed_mps > 0.0f || std::fabs(turn_rad_s_) > 0.1f;
    if (moves && stepping_ == 0.0f) choose_first_foot(job, stance);
    stepping_ = approach(stepping_, moves ? 1.0f : 0.0f, step_s / 0.45f);
    const float run_from_mps = job.runs ? 1.2f * std::sqrt(skeleton.scale) : 2.25f;
    running_ = approach(running_, speed_mps > run_from_mps ? 1.0f : 0.0f, step_s / 0.5f);
    style_ = style_.towards(job.style, lag_share(step_s, 0.35f));

    const float run_share = glm::smoothstep(0.0f, 1.0f, running_);
    const float turning_hz = 0.42f * std::fabs(turn_rad_s_);
    const float walk_hz = math::max(turning_hz, walking_cadence_hz(skeleton, context.avatar.gait, style_, speed_mps));
    const float cadence_hz = glm::mix(walk_hz, running_cadence_hz(skeleton, speed_mps), run_share);
    const float stride_length_m = speed_mps / cadence_hz;
    stance.step_phase = glm::fract(stance.step_phase + cadence_hz * step_s);

    // The last of a walk's speed is lost at once, which the legs must not show.
    shown_stride_m_ = math::max(stride_length_m, shown_stride_m_ - 4.0f * step_s);
    const Gait gait = styled_gait(skeleton, context.avatar.gait, style_, shown_stride_m_);
    Posture posture = run_share < 1.0f ? walking_posture(skeleton, gait, stance.step_phase) : Posture();
    if (run_share > 0.0f)
      posture = blended(posture, running_posture(skeleton, gait, stride_length_m, stance.step_phase), run_share);
    result.state.posture = blended(context.state.posture, posture, glm::smoothstep(0.0f, 1.0f, stepping_));
    if (!moves) return;

    const float toe_off = glm::mix(toe_off_phase, running_toe_off_phase(skeleton, stride_length_m), run_share);
    for (const BodySide side : body_sides) {
      const float phase = glm::fract(stance.step_phase + (side == BodySide::left ? 0.0f : 0.5f));
      const float landing_m = stride_length_m * (1.0f - phase + glm::mix(0.232f, 0.11f, run_share));
      result.constraints.push_back({phase <= toe_off ? Constraint::Kind::foot_down : Constraint::Kind::foot_in_air,
                                    side, stance.to_world({landing_m, 0.07f * sign_of(side), 0.0f}),
                                    (phase - toe_off) / (1.0f - toe_off)});
    }
  }

  WalkStyle style_;
  float stepping_ = 0.0f;
  float running_ = 0.0f;
  float turn_rad_s_ = 0.0f;
  float shown_stride_m_ = 0.0f;
};

}  // namespace

std::shared_ptr<MotionUnit> make_locomotion_unit() { return std::make_shared<LocomotionUnit>(); }

}  // namespace everstreet::motion
