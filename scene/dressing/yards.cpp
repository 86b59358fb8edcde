// What stands in the yards before the buildings, and the trees behind them.

#include <algorithm>
#include <utility>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/line_room.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// Shares out the width of a front yard.
class FrontYard {
 public:
  FrontYard(Site& site, const OpenFront& front, Random& random)
      : site_(site), front_(front), random_(random), room_(front.to_m - front.from_m) {}

  void lay_garden() {
    constexpr float half_drive_m = 1.4f;
    constexpr float half_path_m = 0.5f;
    const float half_m = front_.yard_m > 4.0f ? half_drive_m : half_path_m;
    if (const std::optional<Station> drive = take(half_m)) {
      site_.detail.paint(ground_material(ClassId::sidewalk, random_.chance(0.5f) ? "pavers" : "concrete"));
      add_plate(site_.detail, *drive, {-half_m, half_m}, {0.0f, front_.yard_m}, kerb_height_m + 0.002f);
      if (site_.picker.parked_count(random_) > 1) park(ClassId::car, *drive);
    }
    const float crown_m = std::min(3.5f, front_.yard_m - 1.5f);
    if (site_.has_trees() && crown_m > 1.8f && random_.chance(0.45f)) {
      const std::optional<Station> spot = take(1.0f, crown_m);
      const auto tree = site_.picker.model(ClassId::tree, random_);
      if (spot && tree) site_.plant(*tree, spot->beside(1.5f), crown_m, random_);
    }
    for (int left = random_.integer(1, 3); left > 0; --left) plant_shrub();
  }

  void fill_with_stores() {
    for (const std::uint32_t model : std::exchange(site_.lodgers, {})) {
      if (!stand(model, take(0.5f * site_.picker[model].bounds.size().y + 0.3f))) site_.lodgers.push_back(model);
    }
    if (site_.picker.count(ClassId::truck, random_) > 0) park(ClassId::truck, take(1.8f));
    for (int left = 2 * site_.picker.parked_count(random_); left > 0; --left) park(ClassId::car, take(1.3f));
  }

 private:
  std::optional<Station> take(float half_m, float overhead_m = 0.0f) {
    const std::optional<float> middle_m = room_.take_any({half_m, overhead_m}, random_);
    return middle_m ? std::optional(front_.line.at(front_.from_m + *middle_m)) : std::nullopt;
  }

  /// End on to the street, behind the fence.
  bool stand(std::uint32_t model, const std::optional<Station>& spot) {
    constexpr float behind_fence_m = 0.7f;
    const Bounds& bounds = site_.picker[model].bounds;
    if (!spot || bounds.size().x + behind_fence_m > front_.yard_m) return false;
    const vec2 facing = (random_.chance(0.5f) ? 1.0f : -1.0f) * left_of(spot->direction);
    const vec2 center_m = spot->beside(0.5f * (front_.yard_m + behind_fence_m));
    site_.put(model, center_m - bounds.center().x * facing - bounds.center().y * left_of(facing), kerb_height_m, facing,
              random_);
    return true;
  }

  void park(ClassId class_id, const std::optional<Station>& spot) {
    if (const auto model = site_.picker.model(class_id, random_)) stand(*model, spot);
  }

  void plant_shrub() {
    const auto shrub = pick_shrub(site_, "garden", random_);
    if (!shrub) return;
    const float radius_m = std::min(radius_of(site_.picker[*shrub]), 0.45f * front_.yard_m);
    if (const std::optional<Station> spot = take(radius_m)) {
      site_
          .put(*shrub, spot->beside(random_.uniform(radius_m, front_.yard_m - radius_m)), kerb_height_m,
               direction_of(random_.uniform(0.0f, math::tau)), random_)
          .scale = vec3(radius_m / radius_of(site_.picker[*shrub]));
    }
  }

  Site& site_;
  const OpenFront& front_;
  Random& random_;
  LineRoom room_;
};

}  // namespace

void furnish_yard(Site& site, const OpenFront& front, Random& random) {
  FrontYard yard(site, front, random);
  site.style().roadside.has_gardens ? yard.lay_garden() : yard.fill_with_stores();
}

void plant_yards(Site& site, std::span<const Plot> lots_about) {
  constexpr double square_m = TownCell::side_m / 7;
  constexpr float crown_m = 4.2f;
  if (!site.has_trees()) return;
  const Survey& survey = site.survey;
  const Parcel& parcel = survey.parcel;
  const auto has_room = [&](dvec2 point_m) {
    const auto is_far_from = [&](const Polyline& hedge) { return nearest_on(hedge, point_m).distance_m > crown_m; };
    const auto is_well_within = [&](const LinePlace& border) { return border.own_m(point_m).x < -0.99 * crown_m; };
    return is_clear_of(lots_about, point_m, crown_m) && is_clear_of(survey.walkways, point_m, 1.0) &&
           is_clear_of(survey.kerbs, point_m, survey.setback_m + crown_m) &&
           !is_clear_of(survey.kerbs, point_m, TownIndex::reach_m) && !region_holds(survey.paved, point_m) &&
           outline_holds(parcel.outline_m, point_m) && std::ranges::all_of(parcel.hedges, is_far_from) &&
           std::ranges::all_of(parcel.borders, is_well_within);
  };
  const dvec2 low_m = parcel.low_m();
  const ivec2 squares(glm::round((parcel.high_m() - low_m) / square_m));
  for (int square = 0; square < squares.x * squares.y; ++square) {
    Random random = site.random("yard trees", square);
    const ivec2 place(square % squares.x, square / squares.x);
    const dvec2 stray{random.uniform(), random.uniform()};
    const dvec2 point_m = low_m + square_m * dvec2(place) + double{crown_m} + (square_m - 2 * crown_m) * stray;
    if (!random.chance(site.style().roadside.yard_tree_share) || !has_room(point_m)) continue;
    if (const auto tree = site.picker.model(ClassId::tree, random))
      site.plant(*tree, site.local_m(point_m), crown_m, random);
  }
}

}  // namespace everstreet
