// Where the endless street goes in open country: in long bends to either side of its main direction.

#include <algorithm>

#include "scene/roads/street/street_layout.hpp"

namespace everstreet {
namespace {

/// Lanes are not widened for a bend, so it must be wide enough for a lorry's nose to stay in its lane.
double least_gentle_radius_m(const CrossSection& across) {
  constexpr double least_m = 120.0;
  const Envelope& widest = across.lane_m < least_long_lane_m ? car_envelope : long_envelope;
  const double reach_m = widest.wheelbase_m + widest.overhang_m;
  return std::max(least_m, std::ceil(1.25 * reach_m * reach_m / (across.lane_m - widest.width_m)));
}

}  // namespace

bool StreetLayout::has_room_for_country() const {
  const double head_m = glm::dot(head_.place.position_m, main_direction_);
  const auto is_behind = [&](const Area& area) {
    return std::max(glm::dot(area.low_m, main_direction_), glm::dot(area.high_m, main_direction_)) <= head_m;
  };
  return head_.place.direction == main_direction_ && climb_.is_level() && std::ranges::all_of(taken_, is_behind);
}

int StreetLayout::next_heading(double radius_m) const {
  constexpr double longest_bend_m = 600.0;
  constexpr double free_aside_m = 150.0;
  const int most = std::clamp(static_cast<int>(0.5 * longest_bend_m / radius_m / gentle_step_rad), 4, 22);
  Random random(seed_, "heading", head_.route_index);
  const int drawn = random.integer(most / 3, most);
  const bool turns_left = std::fabs(aside_m()) > free_aside_m ? aside_m() < 0.0
                          : heading_ == 0                     ? random.chance(0.5f)
                                                              : heading_ < 0;
  return turns_left ? drawn : -drawn;
}

void StreetLayout::steer(const StreetShape& shape, double radius_m, int tiles_to_border) {
  constexpr double farthest_aside_m = 400.0;
  const bool strays = heading_ * aside_m() > farthest_aside_m * std::abs(heading_) && wanted_heading_ * heading_ > 0;
  if (tiles_to_border <= std::abs(heading_) + 2 || strays) {
    wanted_heading_ = 0;
  } else if (heading_ == wanted_heading_ && feature_is_due(shape)) {
    wanted_heading_ = next_heading(radius_m);
  }
}

TileShape StreetLayout::next_curve(double radius_m) {
  const int turn = wanted_heading_ > heading_ ? 1 : -1;
  const int steps = std::min(std::abs(wanted_heading_ - heading_),
                             static_cast<int>(std::ceil(straight_tile_m / radius_m / gentle_step_rad)));
  heading_ += turn * steps;
  if (heading_ == wanted_heading_) last_feature_ = head_.route_index;
  // The last of a bend may turn by less, and is wider so as to be as long.
  const auto own_m = static_cast<float>(std::max(radius_m, std::ceil(straight_tile_m / (steps * gentle_step_rad))));
  return {.kind = TileKind::curve, .from = *across_, .turn = turn, .radius_m = own_m, .gentle_steps = steps};
}

std::vector<Tile> StreetLayout::extend_country(const StreetShape& shape, const CrossSection& before,
                                               int tiles_to_border) {
  constexpr double longest_ramp_m = 440.0;
  const double from_m = glm::dot(head_.place.position_m, main_direction_);
  const OpenCountry::Wishes wishes{place_style(shape.road.locality()).roadside.works, steepest_of(shape.road),
                                   tiles_to_border < notice_tiles ? from_m + tiles_to_border * straight_tile_m : 1e300};
  if (before != *across_) return {advance_in_country({.from = before, .to = *across_}, wishes)};

  Random random(seed_, "ramp", head_.route_index);
  const bool may_have_ramp =
      before.locality.place == Place::motorway && !before.has_walkers && tiles_to_border == notice_tiles;
  if (may_have_ramp && heading_ == wanted_heading_ && feature_is_due(shape) &&
      random.uniform() < shape.crossing_share && country_->keep_plain(from_m, from_m + longest_ramp_m)) {
    // A drive never begins on a junction, since a straight comes first.
    std::vector<Tile> laid{advance_in_country({.from = before}, wishes)};
    last_feature_ = head_.route_index;
    laid.push_back(advance_in_country(ramp_tile(before, random), wishes));
    return laid;
  }
  const double radius_m = std::max(least_gentle_radius_m(before), radius_of(shape.road));
  const bool was_bending = heading_ != wanted_heading_;
  steer(shape, radius_m, tiles_to_border);
  if (heading_ == wanted_heading_) return {advance_in_country({.from = before}, wishes)};
  const TileShape curve = next_curve(radius_m);
  Tile tile = advance_in_country(curve, wishes);
  OpenLand land = *tile.land;
  land.bend_begins = was_bending ? 0 : curve.turn;
  land.bend_ends = heading_ == wanted_heading_ ? curve.turn : 0;
  tile.land = std::make_shared<const OpenLand>(std::move(land));
  return {std::move(tile)};
}

Tile StreetLayout::advance_in_country(const TileShape& shape, const OpenCountry::Wishes& wishes) {
  constexpr int stretch_tiles = 14;
  const double from_m = glm::dot(head_.place.position_m, main_direction_);
  Tile tile = advance(head_, shape);
  if (heading_ == 0) head_.place.direction = main_direction_;
  if (head_.route_index % stretch_tiles == 0) ++head_.stretch;

  const double to_m = glm::dot(head_.place.position_m, main_direction_);
  tile.land = std::make_shared<const OpenLand>(country_->land_between(from_m, to_m, wishes));
  const std::span<const dvec2> heights_m = tile.land->road_m.points_m();
  tile.relief = {.along_x = tile.land->road_m.part(heights_m.front().x, heights_m.back().x, from_m),
                 .x_axis = LinePlace{{}, tile.start.direction}.own_m(main_direction_)};
  return tile;
}

void StreetLayout::leave_country() {
  const double head_m = glm::dot(head_.place.position_m, main_direction_);
  if (heading_ != 0 || !country_->has_settled(head_m)) return;
  climb_ = Climb(country_->last_height_m());
  country_.reset();
  // All the land behind is taken.
  const LinePlace border{head_.place.position_m, main_direction_};
  const dvec2 near_m = border.at(-0.01, 2 * valley_m);
  const dvec2 far_m = border.at(-valley_m, -2 * valley_m);
  taken_ = {{glm::min(near_m, far_m), glm::max(near_m, far_m), leg_++}};
}

}  // namespace everstreet
