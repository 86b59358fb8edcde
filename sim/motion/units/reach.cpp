// Reaching, and so grasping and putting down. The trunk leans and the knees bend as far as the arm falls short.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

/// From the pelvis, on the level, for a skeleton of scale 1.
constexpr float working_distance_m = 0.44f;
constexpr float farthest_reach_m = 0.8f;

struct ReachJob {
  std::string id;
  std::string motion;
  Hands hands = Hands::right;
  std::optional<Prop> prop;
  dvec3 point_m{};  ///< For a prop, its position.
  bool moves_with_body = false;
  bool has_place = true;  ///< One in the world, that was not chosen from where the body is.
  bool holds = false;
  float reach_s = 0.0f;
  float time_s = 0.0f;
  bool has_arrived = false;

  /// In the body's frame, as that will be when the hand arrives.
  [[nodiscard]] vec3 target_m(const Stance& stance, BodySide side) const {
    if (moves_with_body) return point_m;
    const vec3 travel_m(stance.speed_mps * math::max(0.0f, reach_s - time_s), 0.0f, 0.0f);
    return stance.to_body(point_m) - travel_m + (prop ? grip_m(*prop, hands, side) : vec3(0.0f));
  }
  [[nodiscard]] BodySide first_side() const { return hands == Hands::left ? BodySide::left : BodySide::right; }
};

std::optional<ReachJob> read_reach(const Instruction& written, const MotionContext& context) {
  constexpr float widest_for_one_hand_m = 0.25f;
  const Instruction instruction = with_defaults(written);
  ReachJob job{instruction.id, instruction.motion, hands_named(instruction.word("hand"))};
  job.holds = instruction.number("hold") != 0;
  job.reach_s = math::max(0.1f, instruction.number("reach_s"));
  std::optional<dvec3> point_m = Target(instruction, context.avatar).find(context);
  if (job.motion != "reach" || instruction.parameters.contains("prop")) {
    const Prop* prop = find_prop(context.props, instruction.word("prop"));
    if (!prop) return std::nullopt;
    job.prop = *prop;
    if (job.motion == "release") {
      job.hands = prop->held_by;
      job.has_place = point_m.has_value();
      const float aside_m = job.hands == Hands::both ? 0.0f : 0.2f * sign_of(job.first_side());
      const dvec2 front_m =
          context.state.stance.to_world(vec3(working_distance_m, aside_m, 0.0f) * context.avatar.skeleton.scale);
      const dvec2 place_m = point_m ? dvec2(*point_m) : front_m;
      const double up_m = instruction.find<vec3>("target_m").value_or(vec3(0.0f)).z;
      point_m = dvec3(place_m, context.around.ground_height_m(place_m) + up_m);
    } else {
      point_m = prop->position_m;
      if (job.hands == Hands::none) job.hands = prop->size_m.y > widest_for_one_hand_m ? Hands::both : Hands::right;
    }
  } else if (const std::optional<vec3> body_m = instruction.find<vec3>("body_m")) {
    point_m = *body_m;
    job.moves_with_body = true;
    job.has_place = false;
  }
  if (!point_m) return std::nullopt;
  job.point_m = *point_m;
  return job;
}

/// `effort` runs from 0, upright, to 1. A low target brings a crouch. The legs are left to the caller.
Posture bent_towards(const Skeleton& skeleton, Posture posture, vec3 target_m, float effort) {
  const float low = 1.0f - glm::smoothstep(0.3f, 1.0f, target_m.z / skeleton.scale);
  const float high = glm::smoothstep(1.3f, 1.8f, target_m.z / skeleton.scale);
  const vec2 way = glm::normalize(vec2(math::max(target_m.x, 0.0f) + 0.2f, 0.6f * target_m.y));
  const float lean_rad = effort * math::radians(42.0f * (1.0f - high) + 28.0f * low);
  posture.shift_m += effort * skeleton.scale * vec3(-(0.04f + 0.13f * low) * way, -0.54f * low);
  const PerJoint<JointFrame> frames = joint_frames(skeleton, posture);
  for (const auto& [joint, share] : {std::pair(Joint::pelvis, 0.45f),
                                     {Joint::spine, 0.75f},
                                     {Joint::chest, 1.0f},
                                     {Joint::neck, 0.85f},
                                     {Joint::head, 0.7f}}) {
    const vec2 half = direction_of(0.5f * share * lean_rad);
    orient(skeleton, posture, joint, quat(half.x, half.y * vec3(left_of(way), 0.0f)) * frames[joint].turn);
  }
  return posture;
}

/// The least that brings the target within a slightly bent arm's length.
float effort_for(const Skeleton& skeleton, const Posture& posture, BodySide side, vec3 target_m) {
  const float arm_m = 0.93f * (skeleton.limb_m(Joint::left_wrist) - skeleton.palm_m(side).z);
  const auto falls_short = [&](float effort) {
    const Posture bent = bent_towards(skeleton, posture, target_m, effort);
    return glm::distance(joint_frame(skeleton, bent, on_side(side, Joint::left_shoulder)).position_m, target_m) > arm_m;
  };
  if (!falls_short(0.0f)) return 0.0f;
  float effort = 1.0f;
  for (int halving = 1; halving < 10; ++halving) {
    const float less = effort - 1.0f / static_cast<float>(1 << halving);
    if (!falls_short(less)) effort = less;
  }
  return effort;
}

class ReachUnit : public JobUnit<ReachUnit, ReachJob> {
 public:
  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    const std::optional<ReachJob> job = read_reach(instruction, context);
    if (!job) return instruction.motion != "release";
    if (job->hands == Hands::none) return false;
    const Stance& stance = context.state.stance;
    if (!job->has_place) return job->moves_with_body || stance.speed_mps < 0.1f;
    const vec2 ahead_m = vec2(job->target_m(stance, job->first_side())) / context.avatar.skeleton.scale;
    // Someone who passes by arrives while the point is still a little ahead.
    if (stance.speed_mps > 0.1f)
      return ahead_m.x < working_distance_m && ahead_m.x > 0.0f && std::fabs(ahead_m.y) < farthest_reach_m;
    return glm::length(ahead_m) < farthest_reach_m;
  }

  [[nodiscard]] std::vector<Constraint> boundary_constraints(const Instruction& instruction,
                                                             const MotionContext& context) const override {
    const std::optional<ReachJob> job = read_reach(instruction, context);
    if (!job || !job->has_place) return {};
    return {{.kind = Constraint::Kind::near,
             .point_m = job->point_m,
             .value = working_distance_m * context.avatar.skeleton.scale}};
  }

  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    std::optional<ReachJob> job = read_reach(instruction, context);
    if (!job) return false;
    // A hand that another reach has brought there takes hold at once.
    ReachJob at_once = *job;
    at_once.reach_s = 0.0f;
    const bool is_there = job->motion == "grasp" && miss_m(at_once, context.before, context.avatar.skeleton) < 0.01f;
    jobs.push_back(is_there ? at_once : *job);
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    constexpr float patience_s = 1.5f;
    MotionResult result{context.state};
    for (ReachJob& job : jobs) {
      job.time_s += context.step_s;
      if (job.reach_s > 0.0f) stretch(job, context, result);
      if (job.time_s < job.reach_s || job.has_arrived) continue;
      const bool touches = job.reach_s == 0.0f || miss_m(job, result.state, context.avatar.skeleton) < 0.003f;
      if (!touches && job.time_s < job.reach_s + patience_s) continue;
      job.has_arrived = true;
      result.events.push_back({job.id, touches ? "stroke" : "warning"});
      if (!job.holds) result.events.push_back({job.id, "end"});
      if (touches && job.motion != "reach") {
        Prop& prop = result.scene_changes.emplace_back(*find_prop(context.props, job.prop->name));
        prop.held_by = job.motion == "grasp" ? job.hands : Hands::none;
        prop.position_m = job.point_m;
      }
    }
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override { return {.duration_s = jobs.empty() ? 0.9f : 0.5f}; }

 private:
  static float miss_m(const ReachJob& job, const MotionState& state, const Skeleton& skeleton) {
    float worst_m = 0.0f;
    for (const BodySide side : body_sides) {
      if (!uses(job.hands, side)) continue;
      worst_m =
          math::max(worst_m, glm::distance(palm_m(skeleton, state.posture, side), job.target_m(state.stance, side)));
    }
    return worst_m;
  }

  static void stretch(const ReachJob& job, const MotionContext& context, MotionResult& result) {
    const Skeleton& skeleton = context.avatar.skeleton;
    const Stance& stance = result.state.stance;
    Posture& posture = result.state.posture;
    const float share = glm::smoothstep(0.0f, job.reach_s, job.time_s);
    vec3 middle_m(0.0f);
    float effort = 0.0f;
    for (const BodySide side : body_sides) {
      middle_m += 0.5f * job.target_m(stance, side);
      if (uses(job.hands, side))
        effort = math::max(effort, effort_for(skeleton, posture, side, job.target_m(stance, side)));
    }
    const Posture upright = std::exchange(posture, bent_towards(skeleton, posture, middle_m, share * effort));
    for (const BodySide side : body_sides) {
      const JointFrame ankle = joint_frame(skeleton, upright, on_side(side, Joint::left_ankle));
      if (effort > 0.0f) place_foot(skeleton, side, ankle.position_m, ankle.turn, posture);
      if (!uses(job.hands, side)) continue;
      const vec3 point_m = glm::mix(palm_m(skeleton, upright, side), job.target_m(stance, side), share);
      const vec3 elbow =
          glm::mix(elbow_direction(skeleton, posture, side), vec3(-0.6f, 0.7f * sign_of(side), -0.5f), share);
      quat& wrist = posture.turns[on_side(side, Joint::left_wrist)];
      wrist = mixed_turn(wrist, quat(1, 0, 0, 0), share);
      reach_with_palm(skeleton, posture, side, point_m, elbow);
      result.constraints.push_back({Constraint::Kind::palm_at, side, stance.to_world(point_m), share});
    }
  }
};

}  // namespace

std::shared_ptr<MotionUnit> make_reach_unit() { return std::make_shared<ReachUnit>(); }

}  // namespace everstreet::motion
