// Using a phone: at the ear, or in front with the head bowed over it.
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

constexpr float lifting_s = 0.8f;

struct PhoneJob {
  std::string id;
  BodySide side = BodySide::right;
  bool reads = false;
  float time_s = 0.0f;
};

class PhoneUnit : public JobUnit<PhoneUnit, PhoneJob> {
 public:
  bool begin(const Instruction& instruction, const MotionContext& /*context*/,
             const std::vector<Constraint>& /*boundary*/) override {
    jobs.push_back({instruction.id, side_named(instruction.word("hand")), instruction.word("use") == "read"});
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    const Skeleton& skeleton = context.avatar.skeleton;
    MotionResult result{context.state};
    Posture& posture = result.state.posture;
    PhoneJob& job = jobs.back();
    job.time_s += context.step_s;
    Gait gait = context.avatar.gait;
    gait.arms.fill(job.reads ? ArmUse::read_phone : ArmUse::call);
    if (job.reads) {
      orient(skeleton, posture, Joint::neck, joint_turn(0.0f, -26.0f - 1.6f * gait.stoop_deg, 0.0f));
      orient(skeleton, posture, Joint::head, joint_turn(0.0f, -30.0f, 0.0f));
    }
    pose_arm(skeleton, gait, job.side, 0.0f, posture);
    if (job.reads) return result;

    // The hand must follow the head wherever a later unit turns it.
    const JointFrame head = joint_frame(skeleton, posture, Joint::head);
    const vec3 at_rest_m = skeleton.rest_m[Joint::head] +
                           glm::conjugate(head.turn) * (palm_m(skeleton, posture, job.side) - head.position_m);
    result.constraints.push_back({Constraint::Kind::palm_by_head, job.side, at_rest_m,
                                  glm::smoothstep(lifting_s, 1.5f * lifting_s, job.time_s)});
    return result;
  }

  [[nodiscard]] Transition transition() const override {
    return {mask_of({Joint::neck, Joint::head, Joint::left_shoulder, Joint::left_elbow, Joint::left_wrist}), lifting_s};
  }
};

}  // namespace

std::shared_ptr<MotionUnit> make_phone_unit() { return std::make_shared<PhoneUnit>(); }

}  // namespace everstreet::motion
