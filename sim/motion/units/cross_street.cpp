// Crossing the street: a co-simulator of its own, which walks, turns and looks by a script made for the place.
#include "sim/motion/co_simulator.hpp"
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

/// An inner event, and what it is called outside.
struct Milestone {
  std::string_view step;
  std::string_view event;
  const char* name;
};

constexpr std::array milestones{Milestone{"face", "end", "at_kerb"}, Milestone{"look_far", "end", "ready"},
                                Milestone{"cross", "start", "stepped_off"}, Milestone{"cross", "end", "end"}};

std::vector<Instruction> crossing_steps(const Instruction& instruction, const StreetPlace& street,
                                        const MotionContext& context) {
  constexpr float back_from_kerb_m = 0.4f;
  constexpr float beyond_kerb_m = 0.8f;
  constexpr double look_deg = 75.0;
  const float left_m = street.left_m(context.state.stance.position_m);
  const bool goes_left = left_m < 0.5f * (street.left_kerb_m - street.right_kerb_m);
  const float near_m = goes_left ? -street.right_kerb_m - back_from_kerb_m : street.left_kerb_m + back_from_kerb_m;
  const float far_m = goes_left ? street.left_kerb_m + beyond_kerb_m : -street.right_kerb_m - beyond_kerb_m;
  // Someone who is in the road already starts from there.
  const float from_m = goes_left ? math::max(left_m, near_m) : math::min(left_m, near_m);
  const auto point = [&](float across_m) { return context.avatar.start.to_body({street.beside(across_m), 0.0}); };

  std::vector<Instruction> steps;
  const auto then = [&](const char* id, const char* motion, decltype(Instruction::parameters) parameters) {
    const Condition start = steps.empty() ? Condition() : Condition{Condition::Kind::event, steps.back().id, "end"};
    for (const char* key : {"style", "speed_mps"}) {
      if (instruction.parameters.contains(key)) parameters.emplace(key, instruction.parameters.at(key));
    }
    steps.push_back({.id = id, .motion = motion, .start = start, .parameters = std::move(parameters)});
  };
  // The nearer lane's traffic comes from the left, unless it keeps left.
  const double near_deg = street.oncoming_left_m < 0.0f ? -look_deg : look_deg;
  then("approach", "walk", {{"target_m", point(from_m)}});
  then("face", "turn", {{"target_m", point(far_m)}});
  then("look_near", "gaze", {{"yaw_deg", near_deg}, {"duration_s", 0.9}});
  then("look_far", "gaze", {{"yaw_deg", -near_deg}, {"duration_s", 1.2}});
  then("cross", "walk",
       {{"distance_m", double{std::fabs(far_m - from_m)}}, {"gap_s", double{instruction.number("gap_s")}}});
  steps.push_back({.id = "watch",
                   .motion = "gaze",
                   .start = Condition::parse("look_far:end"),
                   .end = Condition::parse("cross:start + 1"),
                   .parameters = {{"yaw_deg", 0.8 * near_deg}}});
  return steps;
}

class CrossStreetUnit : public MotionUnit {
 public:
  void initialise(const Avatar& avatar) override {
    inner_ = CoSimulator(avatar);
    inner_.add_unit({"walk", "turn"}, make_locomotion_unit(), 1);
    inner_.add_unit({"gaze"}, make_gaze_unit(), 4);
  }

  /// One crossing at a time.
  [[nodiscard]] bool is_ready(const Instruction& /*instruction*/, const MotionContext& /*context*/) const override {
    return id_.empty();
  }

  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    const std::optional<StreetPlace> street = context.around.street_beside(context.state.stance.position_m);
    if (!street) return false;
    initialise(context.avatar);
    for (const Instruction& part : crossing_steps(with_defaults(instruction), *street, context)) inner_.assign(part);
    id_ = instruction.id;
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result = inner_.step(context);
    for (const MotionEvent& event : std::exchange(result.events, {})) {
      if (event.name == "initError") result.events.push_back({id_, event.name});
      for (const Milestone& milestone : milestones) {
        if (event.instruction == milestone.step && event.name == milestone.event)
          result.events.push_back({id_, milestone.name});
      }
    }
    if (std::ranges::any_of(result.events,
                            [](const MotionEvent& event) { return event.name == "end" || event.name == "initError"; }))
      id_.clear();
    return result;
  }

  void abort(const std::string& /*id*/) override { id_.clear(); }

  [[nodiscard]] std::any save() const override { return std::pair(id_, inner_.save()); }
  void restore(const std::any& saved) override {
    const auto& [id, inner] = std::any_cast<const std::pair<std::string, std::any>&>(saved);
    id_ = id;
    inner_.restore(inner);
  }

 private:
  CoSimulator inner_;
  std::string id_;
};

}  // namespace

std::shared_ptr<MotionUnit> make_cross_street_unit() { return std::make_shared<CrossStreetUnit>(); }

}  // namespace everstreet::motion
