#include "scene/roads/street/open_country.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

constexpr double plan_step_m = 10.0;
/// No tile reaches farther than this beyond its mouths, along the axis.
constexpr double tile_overlap_m = 50.0;
/// Over this the land rises to its works, or falls.
constexpr double works_ramp_m = 70.0;
/// Over this the land opens out, or closes.
constexpr double opening_m = 150.0;
constexpr dvec2 road_heights_m{4.0, 26.0};

struct WorksSize {
  std::string_view name;
  Works works;
  dvec2 length_m;
  dvec2 lift_m;
};

constexpr std::array works_sizes{
    WorksSize{"level", Works::level, {60, 200}, {-0.8, 0.6}},
    WorksSize{"cutting", Works::cutting, {30, 150}, {3, 8}},
    WorksSize{"embankment", Works::embankment, {30, 150}, {-6, -2.5}},
    WorksSize{"underpass", Works::underpass, {45, 45}, {6.8, 6.8}},
    WorksSize{"viaduct", Works::viaduct, {60, 200}, {-40, -40}},
    WorksSize{"tunnel", Works::tunnel, {100, 260}, {10, 13}},
};

}  // namespace

OpenCountry::OpenCountry(std::uint64_t seed, dvec2 axis, double from_m, double height_m, bool is_first)
    : seed_(seed),
      axis_(axis),
      road_m_(from_m, is_first ? 0.5 * (road_heights_m.x + road_heights_m.y) : height_m),
      lift_m_(from_m, 0.0),
      openness_(from_m, is_first ? 1.0 : 0.0),
      free_from_m_(from_m + (is_first ? 0.0 : opening_m)) {}

void OpenCountry::plan_works(double at_m, const Wishes& wishes) {
  if (at_m < free_from_m_) return;
  Random random(seed_, "works", steps_);
  const WorksSize& size = *std::ranges::find(works_sizes, draw_name(wishes.works, random), &WorksSize::name);
  const double margin_m = size.works == Works::level ? 0.0 : tile_overlap_m;
  const double from_m = at_m + works_ramp_m + margin_m;
  const double to_m = from_m + glm::mix(size.length_m.x, size.length_m.y, double{random.uniform()});
  const double end_m = to_m + margin_m + works_ramp_m;
  const bool has_headroom = size.works != Works::viaduct || last_height_m() > 8.0;
  if (end_m + opening_m > wishes.ends_at_m || !has_headroom) return;
  works_.push_back({size.works, from_m, to_m, glm::mix(size.lift_m.x, size.lift_m.y, double{random.uniform()})});
  free_from_m_ = end_m;
}

double OpenCountry::planned_lift_m(double at_m) const {
  if (works_.empty()) return 0.0;
  const PlannedWorks& last = works_.back();
  const double margin_m = last.works == Works::level ? 0.0 : tile_overlap_m;
  const double beyond_m = std::max(last.from_m - at_m, at_m - last.to_m) - margin_m;
  // A viaduct's valley goes down to the water. An embankment's land stays dry.
  const double lowest_m = water_level_m + (last.works == Works::viaduct ? -1.0 : 0.5) - last_height_m();
  return std::max(last.lift_m, std::min(0.0, lowest_m)) * (1.0 - glm::smoothstep(0.0, works_ramp_m, beyond_m));
}

void OpenCountry::plan_grade(double at_m, const Wishes& wishes) {
  // A crest of about 2,500 m in radius, or sharper on a steep road.
  const double most_change = std::max(0.004, 0.1 * std::max(wishes.steepest, std::fabs(grade_)));
  const double levelling_m = plan_step_m * (1.0 + std::fabs(grade_) / most_change);
  Random random(seed_, "grade", steps_);
  if (random.chance(0.07f) || steps_ == 0)
    wanted_grade_ = wishes.steepest * random.pick(std::array{-1.0, -0.4, 0.4, 1.0});
  const double reached_m = last_height_m() + 0.7 * grade_ * levelling_m;
  if (reached_m > road_heights_m.y) wanted_grade_ = -std::fabs(wanted_grade_);
  if (reached_m < road_heights_m.x) wanted_grade_ = std::fabs(wanted_grade_);
  const bool must_level = at_m + levelling_m + tile_overlap_m > wishes.ends_at_m;
  const double wanted = must_level ? 0.0 : std::clamp(wanted_grade_, -wishes.steepest, wishes.steepest);
  grade_ = std::clamp(wanted, grade_ - most_change, grade_ + most_change);
}

void OpenCountry::plan_until(double to_m, const Wishes& wishes) {
  for (; road_m_.points_m().back().x < to_m; ++steps_) {
    const double at_m = road_m_.points_m().back().x + plan_step_m;
    plan_works(at_m, wishes);
    plan_grade(at_m, wishes);
    road_m_.extend(plan_step_m, grade_, grade_);
    lift_m_.extend_to(plan_step_m, planned_lift_m(at_m));
    const double open = openness_.points_m().back().y;
    const double change = (at_m + open * opening_m < wishes.ends_at_m ? plan_step_m : -plan_step_m) / opening_m;
    openness_.extend_to(plan_step_m, std::clamp(open + change, 0.0, 1.0));
  }
}

OpenLand OpenCountry::land_between(double from_m, double to_m, const Wishes& wishes) {
  plan_until(to_m + tile_overlap_m, wishes);
  for (Elevation* planned : {&road_m_, &lift_m_, &openness_}) {
    *planned = planned->part(from_m - tile_overlap_m, planned->points_m().back().x);
  }
  OpenLand land{axis_, road_m_, lift_m_, openness_};
  const auto works =
      std::ranges::find_if(works_, [&](const PlannedWorks& one) { return one.from_m < to_m && from_m < one.to_m; });
  if (works != works_.end()) {
    land.works = works->works;
    land.begins_works = !std::exchange(works->has_begun, true);
    land.ends_works = to_m >= works->to_m;
  }
  while (works_.size() > 1 && works_.front().to_m < from_m) works_.pop_front();
  return land;
}

bool OpenCountry::keep_plain(double from_m, double to_m) {
  const auto is_in_the_way = [&](const PlannedWorks& one) {
    return one.works >= Works::underpass && from_m < one.to_m;
  };
  if (std::ranges::any_of(works_, is_in_the_way)) return false;
  free_from_m_ = std::max(free_from_m_, to_m - works_ramp_m - tile_overlap_m);
  return true;
}

bool OpenCountry::has_settled(double from_m) const {
  const auto is_level = [&](dvec2 point_m) { return point_m.y == last_height_m(); };
  const double end_m = road_m_.points_m().back().x + 1.0;
  return grade_ == 0.0 && from_m > free_from_m_ && openness_.highest_m(from_m, end_m) == 0.0 &&
         std::ranges::all_of(road_m_.kinks_m(from_m - plan_step_m, end_m), is_level);
}

}  // namespace everstreet
