#include "sim/actors/hazard_planner.hpp"

#include <algorithm>

#include "scene/scenario/hazards.hpp"
#include "sim/actors/placing.hpp"

namespace everstreet::acting {
namespace {

/// Hazards are placed this far ahead, or as far as the route is laid, but never in sight within the second distance.
constexpr double planning_m = 500.0;
constexpr double least_seen_m = 300.0;
constexpr double slot_m = 10.0;
/// How far a kind waits for its road before it gives way to another, and how many may wait.
constexpr double patience_m = 600.0;
constexpr std::size_t most_due = 4;

bool is_possible(const HazardScript& script, const Population& population, Place place) {
  const auto has_all = [&](const ActorScript& actor) {
    return actor.at.probability < 1.0 || can_appear(actor, population);
  };
  const std::vector<Place>& places = script.needs.places;
  return (places.empty() || std::ranges::count(places, place) > 0) && std::ranges::all_of(script.cast->actors, has_all);
}

bool has_needs(const RoutePlace& place, const HazardNeeds& needs) {
  const bool has_next_lane = place.next_lane_left_m != 0.0f;
  const bool has_way_round =
      has_next_lane || (place.oncoming_left_m != 0.0f && place.median_left_m.x == place.median_left_m.y);
  return !place.in_junction && !place.is_walled && (has_next_lane || !needs.next_lane) &&
         (has_way_round || !needs.way_round);
}

/// In a tight bend the two directions take turns, so there is no way round.
bool bends_tightly(const RoutePlace& place, const std::optional<RoutePlace>& later, double apart_m) {
  constexpr double tight_radius_m = 45.0;
  return later && std::fabs(cross(place.direction, later->direction)) > apart_m / tight_radius_m;
}

/// From the first of its actors to the last, counted from the hazard's place.
dvec2 extent_m(const Cast& cast, std::uint64_t key) {
  dvec2 extent(0.0);
  std::map<std::string, double> ahead_m{{"", 0.0}};
  for (std::size_t index = 0; index < cast.actors.size(); ++index) {
    const ActorPlace at = cast.draw(index, cast.key_of(index, key)).at;
    const double first_m = ahead_m[cast.actors[index].name] = ahead_m[at.with] + (at.next ? at.past_m : at.ahead_m);
    extent = {std::min(extent.x, first_m), std::max(extent.y, first_m + at.step_m * (at.count - 1))};
  }
  return extent;
}

}  // namespace

bool can_appear(const ActorScript& actor, const Population& population) {
  const auto is_present = [&](ClassId id) { return !population.contains(id) || population.at(id).present; };
  const auto has = [&](const std::string& style) {
    if (style.empty() || !population.contains(actor.class_id)) return true;
    const std::map<std::string, double>& weights = population.at(actor.class_id).styles;
    return weights.empty() || (weights.contains(style) && weights.at(style) > 0.0);
  };
  return is_present(actor.class_id) && has(actor.style) && std::ranges::all_of(actor.styles, has) &&
         std::ranges::all_of(actor.props, is_present, &PropScript::class_id);
}

bool is_in_sight(const RoutePlace& place, dvec2 eye_m, double farthest_m) {
  constexpr double round_corner_m = 70.0;
  constexpr float same_street_m = 40.0f;
  const vec2 apart_m(eye_m - place.position_m);
  if (glm::length(apart_m) > farthest_m) return false;
  return glm::length(apart_m) < round_corner_m || place_style({place.place}).roadside.is_open ||
         std::fabs(cross(place.direction, apart_m)) < same_street_m;
}

void HazardPlanner::start_anew(std::uint64_t key) {
  key_ = key;
  count_ = 0;
  is_at_cut_ = true;
  searched_m_ = free_from_m_ = world_->ego_route_m();
  until_next_ = Random(key, "first hazard").uniform();
  due_.clear();
}

std::vector<PlannedHazard> HazardPlanner::plan() {
  constexpr double least_notice_m = 25.0;
  constexpr double least_notice_s = 4.0;
  std::vector<PlannedHazard> planned;
  for (; searched_m_ < world_->ego_route_m() + planning_m; searched_m_ += slot_m) {
    const double ahead_m = searched_m_ - world_->ego_route_m();
    const std::optional<RoutePlace> place = world_->route_place(searched_m_);
    if (!place && ahead_m > least_notice_m) break;
    if (!place) continue;
    const Setting setting = setting_at_(searched_m_);
    const double per_km = setting.stage->hazards.per_km;
    if (per_km == 0.0) due_.clear();

    const bool is_free =
        searched_m_ >= free_from_m_ && ahead_m > least_notice_m + least_notice_s * setting.cruising_mps;
    Fit found = Fit::no;
    for (auto due = due_.begin(); is_free && found == Fit::no && due != due_.end(); ++due) {
      found = try_place(*due, setting, *place, planned);
      if (found != Fit::yes) continue;
      due_.erase(due);
      break;
    }
    if (found == Fit::not_laid && ahead_m > least_seen_m) break;

    until_next_ -= per_km * slot_m / 1000.0;
    if (until_next_ >= 0.0) continue;
    Random random(key_, "hazard", count_++);
    until_next_ += random.uniform(0.4f, 1.6f);
    if (due_.size() < most_due) due_.push_back({random.key()});
    if (scripts_.empty()) scripts_ = all_hazard_scripts(*cast_);
  }
  is_at_cut_ = false;
  return planned;
}

void HazardPlanner::draw_kind(Due& due, const Setting& setting, Place place) const {
  const std::map<std::string, double>& asked = setting.stage->hazards.kinds;
  std::vector<std::string> kinds;
  std::vector<double> weights;
  for (const HazardScript& script : scripts_) {
    if (std::ranges::count(kinds, script.kind) > 0 || !is_possible(script, setting.stage->objects, place)) continue;
    const double weight = asked.contains(script.kind) ? asked.at(script.kind) : (asked.empty() ? 1.0 : 0.0);
    if (weight <= 0.0) continue;
    kinds.push_back(script.kind);
    weights.push_back(weight);
  }
  if (std::ranges::count(kinds, due.kind) > 0 && searched_m_ < due.since_m + patience_m) return;
  Random random(due.key, "kind of hazard");
  const int drawn = random.weighted(weights);
  due = {random.key(), drawn < 0 ? "" : kinds[drawn], searched_m_};
}

HazardPlanner::Fit HazardPlanner::try_place(Due& due, const Setting& setting, const RoutePlace& place,
                                            std::vector<PlannedHazard>& planned) {
  constexpr double apart_s = 2.0;
  draw_kind(due, setting, place.place);
  std::vector<std::pair<PlannedHazard, double>> fitting;
  std::vector<double> weights;
  for (const HazardScript& script : scripts_) {
    if (script.kind != due.kind || !is_possible(script, setting.stage->objects, place.place)) continue;
    PlannedHazard hazard{&script, searched_m_, due.key, place.keeps_left};
    double end_m = 0.0;
    const Fit found = fit(hazard, setting.cruising_mps, end_m);
    if (found == Fit::not_laid) return found;
    if (found == Fit::no || !is_hidden(hazard.route_m)) continue;
    fitting.emplace_back(hazard, end_m);
    weights.push_back(script.weight);
  }
  if (fitting.empty()) return Fit::no;
  const auto& [hazard, end_m] = fitting[Random(due.key, "script of hazard").weighted(weights)];
  planned.push_back(hazard);
  free_from_m_ = end_m + apart_s * setting.cruising_mps;
  return Fit::yes;
}

HazardPlanner::Fit HazardPlanner::fit(PlannedHazard& hazard, float cruising_mps, double& end_m) const {
  constexpr double sample_m = 4.0;
  const Cast& cast = *hazard.script->cast;
  const HazardNeeds& needs = hazard.script->needs;
  const std::optional<RouteMark> mark = cast.actors.front().at.next;
  const dvec2 extent = extent_m(cast, hazard.key);
  if (mark) {
    const bool on_left = cast.draw(0, cast.key_of(0, hazard.key)).at.on_left != hazard.is_mirrored;
    if (!world_->route_place(hazard.route_m + slot_m)) return Fit::not_laid;
    const std::optional<double> found_m = find_mark(*world_, *mark, on_left, hazard.route_m, hazard.route_m + slot_m);
    if (!found_m || (needs.signals && !world_->side_street(*found_m)->is_red)) return Fit::no;
    hazard.route_m = *found_m;
  } else {
    hazard.route_m += needs.clear_before_m - extent.x;
  }
  end_m = hazard.route_m + extent.y + needs.clear_m + needs.clear_s * cruising_mps;
  if (mark && mark != RouteMark::parked_car) return Fit::yes;
  const std::shared_ptr<const TileStage> stage = world_->stage_at(hazard.route_m);
  for (double at_m = hazard.route_m + extent.x - needs.clear_before_m; at_m < end_m + sample_m; at_m += sample_m) {
    const std::optional<RoutePlace> place = world_->route_place(at_m);
    if (!place) return Fit::not_laid;
    // It must not reach into a stage that has other things.
    if (!has_needs(*place, needs) || (at_m > hazard.route_m && world_->stage_at(at_m) != stage)) return Fit::no;
    if (needs.way_round && bends_tightly(*place, world_->route_place(at_m + sample_m), sample_m)) return Fit::no;
  }
  return Fit::yes;
}

/// On a map the route may also pass a place before it is to be met there.
bool HazardPlanner::is_hidden(double route_m) const {
  constexpr double own_street_m = 120.0;
  constexpr double passing_m = 45.0;
  const RoutePlace place = world_->route_place(route_m).value();
  if (!is_at_cut_ && is_in_sight(place, world_->ego_position_m(), least_seen_m)) return false;
  for (double at_m = world_->ego_route_m(); at_m < route_m - own_street_m; at_m += slot_m) {
    const std::optional<RoutePlace> earlier = world_->route_place(at_m);
    if (earlier && glm::distance(earlier->position_m, place.position_m) < passing_m) return false;
  }
  return true;
}

}  // namespace everstreet::acting
