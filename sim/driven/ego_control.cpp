#include "sim/driven/ego_control.hpp"

#include <algorithm>

#include "scene/roads/network/bicycle.hpp"
#include "scene/roads/network/road_map.hpp"
#include "sim/actors/outlook.hpp"

namespace everstreet {
namespace {

/// How a car stands to its shadow.
struct Straying {
  float distance_m;
  float left_m;
  float turn_rad;

  Straying(const AgentState& car, const AgentState& shadow)
      : distance_m(static_cast<float>(glm::distance(car.center_m, shadow.center_m))),
        left_m(cross(shadow.heading, vec2(car.center_m - shadow.center_m))),
        turn_rad(steering_rad(shadow.heading, car.heading)) {}

  /// Near enough for the shadow to take its place unseen.
  [[nodiscard]] bool is_settled() const { return distance_m < 0.04f && std::fabs(turn_rad) < 0.005f; }
  /// So far out of the lane that those in it need not queue behind the shadow.
  [[nodiscard]] bool is_aside() const { return distance_m > 1.2f; }
  [[nodiscard]] bool is_lost() const { return distance_m > 12.0f || std::fabs(turn_rad) > 0.5f * math::pi; }
};

/// The place on the route that is abreast of a point near the ego.
std::optional<motion::StreetPlace> route_beside(const World& world, dvec2 point_m) {
  if (!world.route_place(world.ego_route_m())) return std::nullopt;
  return acting::Outlook(world, world.ego_route_m()).street_beside(point_m);
}

/// How far a point is beyond a kerb, or inside a median; negative on the road.
float beyond_kerb_m(const RoutePlace& place, dvec2 point_m) {
  const float left_m = cross(place.direction, vec2(point_m - place.position_m));
  const float outside_m = std::max(left_m - place.left_kerb_m, -left_m - place.right_kerb_m);
  return std::max(outside_m, std::min(left_m - place.median_left_m.x, place.median_left_m.y - left_m));
}

}  // namespace

void EgoControl::begin_frame(std::optional<DriverAction> action, Scenery scenery, double frame_s) {
  action_ = action;
  scenery_ = scenery;
  frame_s_ = static_cast<float>(frame_s);
  has_jumped_ = false;
  touched_.clear();
  if (!action || car_) return;
  car_.emplace(simulator_.download_ego());
  ego_cuts_ = world_.ego_cuts();
  stuck_s_ = 0.0f;
  show_car(false);
}

void EgoControl::step() {
  constexpr float stuck_for_good_s = 3.0f;
  constexpr float crawl_mps = 0.5f;
  // The probe is a tick late, which is the instant that this step starts from.
  const Probe& probe = simulator_.probe();
  advised_accel_mps2_ = probe.advised_accel_mps2;
  if (!car_) return;
  const Straying straying(car_->state(), probe.ego);
  has_jumped_ = !action_ && (straying.is_lost() || stuck_s_ > stuck_for_good_s);
  if (has_jumped_ || (!action_ && straying.is_settled()) || world_.ego_cuts() != ego_cuts_) return give_back();

  const auto step_s = static_cast<float>(simulator_.settings().step_s);
  find_solids(probe, step_s);
  const std::optional<motion::StreetPlace> place = route_beside(world_, car_->state().center_m);
  car_->step(action_.value_or(advice(car_->state(), probe.ego, step_s)), step_s, solids_,
             [&](dvec2 point_m) { return ground_height_m(point_m, place ? &*place : nullptr); });
  for (const std::uint64_t id : car_->touched()) {
    const auto at = std::ranges::lower_bound(touched_, id);
    if (at == touched_.end() || *at != id) touched_.insert(at, id);
  }
  const bool is_stuck = !action_ && !car_->touched().empty() && car_->state().speed_mps < crawl_mps;
  stuck_s_ = is_stuck ? stuck_s_ + step_s : 0.0f;
  show_car(straying.is_aside());
}

void EgoControl::find_solids(const Probe& probe, float step_s) {
  const AgentState& car = car_->state();
  const float reach_m = car_->reach_m(step_s);
  const Surroundings& around = probe.around.back();
  solids_.clear();
  add_solids(solids_, car, reach_m, std::span(probe.neighbours).first(probe.neighbour_count));
  add_solids(solids_, car, reach_m, std::span(around.neighbours).first(around.count));
  const int slots = simulator_.settings().slots();
  std::erase_if(solids_, [&](const Solid& solid) { return static_cast<int>(solid.id / 4 % slots) == slots - 1; });
  add_solids(solids_, car, reach_m, scenery_, catalogue_);
}

/// Kerbs and bridges are known only along the route.
float EgoControl::ground_height_m(dvec2 point_m, const RoutePlace* place) const {
  constexpr float widest_sidewalk_m = 8.0f;
  const float ground_m = world_.ground_at(point_m).height_m;
  if (place == nullptr) return ground_m;
  const float beyond_m = beyond_kerb_m(*place, point_m);
  if (beyond_m > widest_sidewalk_m) return ground_m;
  return ground_m + place->rise_m + (beyond_m > 0.0f && !place->in_junction ? kerb_height_m : 0.0f);
}

void EgoControl::show_car(bool is_aside) {
  const AgentState& car = car_->state();
  const auto step_s = static_cast<float>(simulator_.settings().step_s);
  const vec2 move_m = step_s * body_velocity(car.heading, car.speed_mps, car.steer_rad, 0.0f);
  simulator_.submit(
      {.tick = simulator_.tick(),
       .driven_ego = DrivenEgo{car_->front_axle_m() + dvec2(move_m), std::fabs(car.speed_mps), true, is_aside},
       .placements = {car_->placement(simulator_.settings())}});
}

void EgoControl::give_back() {
  car_.reset();
  simulator_.submit({.tick = simulator_.tick(),
                     .driven_ego = DrivenEgo{},
                     .placements = {{.index = simulator_.settings().placed_bodies - 1, .present = false}}});
}

/// It steers as the shadow does, and by pure pursuit (Coulter 1992) towards the line that the shadow is on. Looking
/// several holds of the wheel ahead keeps that steady at any speed and frame rate.
DriverAction EgoControl::advice(const AgentState& ego, const AgentState& shadow, float held_s) const {
  constexpr float least_preview_m = 5.0f;
  constexpr float least_preview_s = 0.9f;
  constexpr float holds_previewed = 3.0f;
  constexpr float steepest_approach_rad = 0.6f;
  const Straying straying(ego, shadow);
  const float preview_m =
      std::max(least_preview_m, ego.speed_mps * std::max(least_preview_s, holds_previewed * held_s));
  const float approach_rad = std::clamp(straying.left_m / preview_m, -steepest_approach_rad, steepest_approach_rad);
  const float correction_rad = 2.0f * Chassis().wheelbase_m * (straying.turn_rad + approach_rad) / preview_m;
  return {std::clamp(shadow.steer_rad - correction_rad, -DrivenCar::most_steer_rad, DrivenCar::most_steer_rad),
          std::clamp(advised_accel_mps2_, -DrivenCar::most_braking_mps2, DrivenCar::most_accel_mps2)};
}

AgentState EgoControl::ego_beside(const AgentState& shadow) const {
  if (!car_) return shadow;
  AgentState ego = car_->state();
  ego.lane_offset_m = shadow.lane_offset_m + cross(shadow.heading, vec2(car_->front_axle_m() - shadow.center_m));
  return ego;
}

Guidance EgoControl::guidance() const {
  // In a junction the kerbs are only a guess.
  constexpr float junction_margin_m = 3.0f;
  constexpr float turned_back_rad = math::radians(100.0f);
  const AgentState shadow = simulator_.download_ego();
  const AgentState ego = ego_beside(shadow);
  Guidance guidance{.advice = advice(ego, shadow, frame_s_),
                    .speed_mps = ego.speed_mps,
                    .route_m = world_.ego_route_m(),
                    .lane_offset_m = ego.lane_offset_m};
  if (const std::optional<motion::StreetPlace> place = route_beside(world_, ego.center_m)) {
    guidance.route_m = place->along_m;
    guidance.heading_error_rad = steering_rad(place->direction, ego.heading);
    guidance.is_off_road =
        car_ && beyond_kerb_m(*place, ego.center_m) > (place->in_junction ? junction_margin_m : 0.0f);
    guidance.has_turned_back = car_ && std::fabs(guidance.heading_error_rad) > turned_back_rad;
  }
  vec2 last_m{};
  for (int point = 0; point < Guidance::route_points; ++point) {
    if (const auto place = world_.route_place(guidance.route_m + (point + 1) * Guidance::route_spacing_m)) {
      const vec2 apart_m(place->position_m - ego.center_m);
      last_m = {glm::dot(ego.heading, apart_m), cross(ego.heading, apart_m)};
    }
    guidance.route_ahead_m[point] = last_m;
  }
  return guidance;
}

}  // namespace everstreet
