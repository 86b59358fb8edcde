// A scripted vehicle's `drive` and `stop`. It steers by pure pursuit of a line beside the ego's route.
#include "scene/scenario/motions.hpp"
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {
namespace {

constexpr float easy_braking_mps2 = 2.5f;
constexpr float hardest_braking_mps2 = 8.0f;
constexpr float any_speed_mps = 1e3f;

struct DrivingJob {
  std::string id;
  bool stops = false;
  bool yields = false;
  float speed_mps = 0.0f;
  float accel_mps2 = 0.0f;
  float exit_speed_mps = 0.0f;
  std::optional<float> left_m;
  bool is_up_to_speed = false;
  bool was_blocked = false;
};

/// The line that a vehicle keeps to.
struct Track {
  float shift_m = 0.0f;  ///< To the left of its line, as the route runs.
  float sense = 1.0f;    ///< -1 against the route.
  RoadLine line = RoadLine::lane;
  float width_m = 0.0f;

  [[nodiscard]] float left_m(const StreetPlace& place) const {
    return place.line_left_m(line, place.keeps_left, width_m) + shift_m;
  }

  /// The one that an instruction asks for next.
  [[nodiscard]] Track changed_by(const Instruction& instruction) const {
    const auto named = std::ranges::find(road_line_names, instruction.word("to"));
    Track next = *this;
    if (named != road_line_names.end())
      next = {0.0f, sense, static_cast<RoadLine>(named - road_line_names.begin()), width_m};
    next.shift_m += sense * instruction.number("shift_left_m");
    return next;
  }
};

class DrivingUnit : public JobUnit<DrivingUnit, DrivingJob> {
 public:
  [[nodiscard]] std::vector<Constraint> boundary_constraints(const Instruction& instruction,
                                                             const MotionContext& /*context*/) const override {
    return {{.value = instruction.motion == "stop" ? any_speed_mps : with_defaults(instruction).number("speed_mps")}};
  }

  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    if (instruction.number("on_red") != 0 && !context.around.faces_red()) return false;
    const std::optional<Track> now =
        instruction.number("gap_s") > 0 ? (track_ ? track_ : track_of(context)) : std::nullopt;
    return !now || has_room(context, now->changed_by(instruction), instruction.number("gap_s"));
  }

  bool begin(const Instruction& written, const MotionContext& context,
             const std::vector<Constraint>& boundary) override {
    const Instruction instruction = with_defaults(written);
    DrivingJob job{instruction.id, instruction.motion == "stop", instruction.number("yields") != 0,
                   instruction.number("speed_mps")};
    job.accel_mps2 = instruction.number(job.stops ? "braking_mps2" : "accel_mps2");
    job.left_m = instruction.find<double>("distance_m");
    const bool is_possible = job.accel_mps2 > 0.0f && job.speed_mps >= 0.0f;  // False for NaN.
    if (!is_possible) return false;
    for (const Constraint& constraint : boundary) {
      if (constraint.kind == Constraint::Kind::speed) job.exit_speed_mps = constraint.value;
    }
    if (!track_) track_ = track_of(context);
    if (track_) track_ = track_->changed_by(instruction);
    jobs.push_back(job);
    return true;
  }

  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    Stance& stance = result.state.stance;
    DrivingJob& lead = jobs.back();
    const std::optional<StreetPlace> street = track_ ? context.around.street_beside(stance.position_m) : std::nullopt;

    float limit_mps = lead.yields ? safe_speed_mps(context, street) : any_speed_mps;
    if (limit_mps < stance.speed_mps && !std::exchange(lead.was_blocked, true))
      result.events.push_back({lead.id, "blocked"});
    if (lead.left_m)
      limit_mps = math::min(limit_mps, std::sqrt(math::square(lead.exit_speed_mps) +
                                                 2.0f * easy_braking_mps2 * math::max(0.0f, *lead.left_m)));
    const float wanted_mps =
        math::min(limit_mps, approach(stance.speed_mps, lead.speed_mps, lead.accel_mps2 * context.step_s));
    stance.speed_mps =
        approach(stance.speed_mps, wanted_mps, math::max(lead.accel_mps2, hardest_braking_mps2) * context.step_s);
    const float moved_m = stance.speed_mps * context.step_s;
    const float curvature_per_m = street ? pursuit_curvature_per_m(context, *street) : 0.0f;
    stance.yaw_rad = math::wrap_angle(stance.yaw_rad + curvature_per_m * moved_m);
    stance.steer_rad = math::atan2(0.6f * context.avatar.size_m.x * curvature_per_m, 1.0f);
    stance.position_m = stance.to_world({moved_m, 0.0f, 0.0f});
    stance.position_m.z +=
        moved_m * glm::dot(context.around.ground_slope(stance.position_m), direction_of(stance.yaw_rad));
    stance.position_m.z +=
        (context.around.ground_height_m(stance.position_m) - stance.position_m.z) * lag_share(context.step_s, 0.15f);

    if (!lead.stops && stance.speed_mps == lead.speed_mps && !std::exchange(lead.is_up_to_speed, true))
      result.events.push_back({lead.id, "ready"});
    for (DrivingJob& job : jobs) {
      if (job.left_m) *job.left_m -= moved_m;
      const bool is_done =
          job.stops ? stance.speed_mps == 0.0f || !lead.stops : lead.stops || (job.left_m && *job.left_m <= 0.0f);
      if (is_done) result.events.push_back({job.id, "end"});
    }
    return settled(result);
  }

  [[nodiscard]] Transition transition() const override { return {.mask = {}, .duration_s = 0.0f}; }

 private:
  /// A vehicle that stands across the street has none, and drives straight.
  static std::optional<Track> track_of(const MotionContext& context) {
    const Stance& stance = context.state.stance;
    const std::optional<StreetPlace> street = context.around.street_beside(stance.position_m);
    const float alignment = street ? glm::dot(street->direction, direction_of(stance.yaw_rad)) : 0.0f;
    if (std::fabs(alignment) < 0.7f) return std::nullopt;
    return Track{street->left_m(stance.position_m), alignment > 0.0f ? 1.0f : -1.0f, RoadLine::lane,
                 context.avatar.size_m.y};
  }

  /// Whether nobody is alongside on a track or between here and there, or coming up on it within `gap_s`.
  static bool has_room(const MotionContext& context, const Track& track, float gap_s) {
    constexpr float spare_m = 3.0f;
    const Stance& stance = context.state.stance;
    const std::optional<StreetPlace> here = context.around.street_beside(stance.position_m);
    if (!here) return true;
    const auto is_in_way = [&](const Mover& mover) {
      const std::optional<StreetPlace> there = context.around.street_beside(mover.center_m);
      if (!there) return false;
      const vec2 touching_m = 0.5f * (context.avatar.size_m + mover.size_m);
      const auto [low_m, high_m] = std::minmax({track.left_m(*there), here->left_m(stance.position_m)});
      const float left_m = there->left_m(mover.center_m);
      if (left_m < low_m - 0.8f * touching_m.y || left_m > high_m + 0.8f * touching_m.y) return false;
      const float ahead_m = track.sense * static_cast<float>(there->along_m - here->along_m);
      const float gaining_mps =
          track.sense * mover.speed_mps * glm::dot(there->direction, mover.heading) - stance.speed_mps;
      return std::fabs(ahead_m) < touching_m.x + (ahead_m > 0.0f ? spare_m : 0.0f) +
                                      (ahead_m * gaining_mps < 0.0f ? gap_s * std::fabs(gaining_mps) : 0.0f);
    };
    return std::ranges::none_of(context.around.movers(), is_in_way);
  }

  [[nodiscard]] float pursuit_curvature_per_m(const MotionContext& context, const StreetPlace& here) const {
    constexpr float tightest_per_m = 0.2f;
    const Stance& stance = context.state.stance;
    const float off_track_m = std::fabs(here.left_m(stance.position_m) - track_->left_m(here));
    const float look_m = math::max(4.0f + off_track_m, stance.speed_mps * (0.6f + 0.3f * math::min(off_track_m, 4.0f)));
    const std::optional<StreetPlace> there = context.around.street_along(here.along_m + track_->sense * look_m);
    if (!there) return 0.0f;
    const vec2 goal_m(stance.to_body({there->beside(track_->left_m(*there)), 0.0}));
    return math::clamp(2.0f * goal_m.y / math::max(1.0f, glm::dot(goal_m, goal_m)), -tightest_per_m, tightest_per_m);
  }

  /// From which it could stop behind whatever is on its track, or straight ahead if it has none.
  [[nodiscard]] float safe_speed_mps(const MotionContext& context, const std::optional<StreetPlace>& street) const {
    constexpr float standstill_gap_m = 2.0f;
    constexpr float reaction_s = 0.6f;
    const Stance& stance = context.state.stance;
    float safe_mps = any_speed_mps;
    for (const Mover& mover : context.around.movers()) {
      vec2 apart_m(stance.to_body({mover.center_m, 0.0}));
      vec2 forward = direction_of(stance.yaw_rad);
      if (const std::optional<StreetPlace> there =
              street ? context.around.street_beside(mover.center_m) : std::nullopt) {
        apart_m = {track_->sense * (there->along_m - street->along_m),
                   there->left_m(mover.center_m) - track_->left_m(*there)};
        forward = track_->sense * there->direction;
      }
      const vec2 turn = glm::abs(vec2(glm::dot(forward, mover.heading), cross(forward, mover.heading)));
      const vec2 touching_m = 0.5f * (context.avatar.size_m +
                                      vec2(glm::dot(turn, mover.size_m), glm::dot(vec2(turn.y, turn.x), mover.size_m)));
      if (apart_m.x <= 0.0f || std::fabs(apart_m.y) > touching_m.y + 0.1f) continue;
      const float along_mps = mover.speed_mps * glm::dot(forward, mover.heading);
      const float ahead_mps = math::max(0.0f, along_mps);
      // Someone who comes towards it needs room to stop too.
      const float oncoming_m = math::square(math::min(0.0f, along_mps)) / (2.0f * easy_braking_mps2);
      const float room_m = apart_m.x - touching_m.x - standstill_gap_m - reaction_s * stance.speed_mps - oncoming_m;
      safe_mps =
          math::min(safe_mps, std::sqrt(math::max(0.0f, math::square(ahead_mps) + 2.0f * easy_braking_mps2 * room_m)));
    }
    return safe_mps;
  }

  std::optional<Track> track_;
};

}  // namespace

std::shared_ptr<MotionUnit> make_driving_unit() { return std::make_shared<DrivingUnit>(); }

}  // namespace everstreet::motion
