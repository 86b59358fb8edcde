#include "sim/actors/placing.hpp"

namespace everstreet::acting {
namespace {

constexpr double search_step_m = 1.0;

std::optional<double> find_junction(const World& world, bool needs_side_street, double from_m, double to_m) {
  // An actor's own place must lie inside the junction, whatever the rounding.
  constexpr double inside_m = 0.01;
  const auto is_junction = [&](double at_m) { return world.route_place(at_m).value_or(RoutePlace()).in_junction; };
  bool was_junction = is_junction(from_m - search_step_m);
  for (double at_m = from_m; at_m < to_m; at_m += search_step_m) {
    const bool begins = is_junction(at_m) && !was_junction;
    was_junction = is_junction(at_m);
    if (!begins) continue;
    double first_m = at_m;
    for (double half_m = 0.5 * search_step_m; half_m > inside_m; half_m *= 0.5) {
      if (is_junction(first_m - half_m)) first_m -= half_m;
    }
    if (!needs_side_street || world.side_street(first_m)) return first_m;
  }
  return std::nullopt;
}

/// How far an actor who walks or drives straight on has come from its start, as its instructions are read in order.
struct Progress {
  const motion::Avatar& avatar;
  const motion::StreetPlace& street;
  float cruising_mps;
  float covered_m = 0.0f;

  [[nodiscard]] float distance_until_m(std::string_view goal) const {
    constexpr float beyond_kerb_m = 0.9f;
    constexpr float least_angle = 0.3f;
    const float leftward = cross(street.direction, direction_of(avatar.start.yaw_rad));
    const float beyond_m = beyond_kerb_m + 0.5f * avatar.size_m.x;
    const float far_m = leftward > 0.0f ? street.left_kerb_m + beyond_m : -street.right_kerb_m - beyond_m;
    const float across_m = (goal == "lane" ? 0.0f : far_m) - street.left_m(avatar.start.position_m);
    return std::fabs(leftward) < least_angle ? 0.0f : math::max(0.0f, across_m / leftward - covered_m);
  }

  void settle(motion::Instruction& instruction) {
    auto& parameters = instruction.parameters;
    if (parameters.contains("pace")) parameters["speed_mps"] = double{instruction.number("pace") * cruising_mps};
    if (parameters.contains("distance_s"))
      parameters["distance_m"] = double{instruction.number("distance_s") * cruising_mps};
    if (parameters.contains("until")) parameters["distance_m"] = double{distance_until_m(instruction.word("until"))};
    covered_m += instruction.number("distance_m");
    for (motion::Instruction& child : instruction.instructions) settle(child);
  }
};

}  // namespace

std::optional<double> find_mark(World& world, RouteMark mark, bool on_left, double from_m, double to_m) {
  if (mark == RouteMark::junction || mark == RouteMark::side_street)
    return find_junction(world, mark == RouteMark::side_street, from_m, to_m);
  constexpr float least_alongside_m = 1.5f;
  std::vector<dvec2> middles_m;
  for (int step = 0; from_m + step * search_step_m < to_m; ++step) {
    const double at_m = from_m + step * search_step_m;
    const std::optional<RoutePlace> place = world.route_place(at_m);
    if (!place) continue;
    if (step % 4 == 0) middles_m = world.marks_near(mark, at_m);
    for (const dvec2 middle_m : middles_m) {
      const vec2 apart_m(middle_m - place->position_m);
      const float ahead_m = glm::dot(place->direction, apart_m);
      const float left_m = cross(place->direction, apart_m);
      const bool is_on_road = left_m < place->left_kerb_m && left_m > -place->right_kerb_m;
      const bool is_on_side = mark == RouteMark::crossing || (on_left ? left_m : -left_m) > least_alongside_m;
      if (ahead_m >= 0.0f && ahead_m < 2.0 * search_step_m && is_on_road && is_on_side) return at_m + ahead_m;
    }
  }
  return std::nullopt;
}

ActorScript member_of_row(ActorScript script, int member) {
  if (member > 0) script.at.drift_m *= static_cast<double>(member) / (script.at.count - 1);
  if (member == 0) script.at.drift_m = 0.0;
  return script;
}

motion::Stance starting_stance(const ActorScript& script, const Outlook& outlook, vec2 size_m) {
  constexpr float clear_of_furniture_m = 1.6f;
  constexpr float off_kerb_m = 0.1f;
  constexpr float short_of_line_m = 0.5f;
  const ActorPlace& at = script.at;
  const motion::StreetPlace& street = outlook.here();
  const float sign = at.on_left ? 1.0f : -1.0f;
  const float kerb_m = at.on_left ? street.left_kerb_m : street.right_kerb_m;
  const bool is_on_sidewalk = script.class_id == ClassId::person;
  const bool is_at_line = at.next == RouteMark::side_street;
  const float usual_m = is_on_sidewalk ? kerb_m + clear_of_furniture_m : kerb_m - off_kerb_m - 0.5f * size_m.y;
  const float left_m = street.line_left_m(at.from.value_or(RoadLine::lane), at.on_left, size_m.y) +
                       sign * (at.lateral_m.value_or(at.from || is_at_line ? 0.0f : usual_m) + at.drift_m);

  const bool is_oncoming = !is_on_sidewalk && street.oncoming_left_m != 0.0f && left_m / street.oncoming_left_m > 0.5f;
  const float road_deg = left_m > 0.0f || (left_m == 0.0f && at.on_left) ? -90.0f : 90.0f;
  const std::array facings_deg{is_oncoming ? 180.0f : 0.0f, 0.0f, 180.0f, road_deg, -road_deg};  // In Facing's order.
  const float yaw_rad = yaw_of(street.direction) + math::radians(facings_deg[static_cast<int>(at.facing)] + at.yaw_deg);
  const float back_m = is_at_line ? 0.5f * size_m.x + short_of_line_m : 0.0f;
  const dvec2 position_m = street.beside(left_m) - dvec2(back_m * street.direction);
  return {{position_m, outlook.ground_height_m(position_m)},
          math::wrap_angle(yaw_rad),
          static_cast<float>(script.speed_mps)};
}

void settle_instructions(std::vector<motion::Instruction>& instructions, const motion::Avatar& avatar,
                         const motion::StreetPlace& street, float cruising_mps) {
  Progress progress{avatar, street, cruising_mps};
  for (motion::Instruction& instruction : instructions) progress.settle(instruction);
}

}  // namespace everstreet::acting
