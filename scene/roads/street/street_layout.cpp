#include "scene/roads/street/street_layout.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/random.hpp"
#include "scene/roads/street/side_street.hpp"

namespace everstreet {
namespace {

/// Nothing is ever laid farther than this behind the head, measured in the main direction.
constexpr double backward_reach_m = 400.0;

/// From the centre line to the side of any tile of such a road. Without a place, that is in any place and region.
double widest_half_m(const RoadShape& road) {
  double most_m = 0.0;
  for (std::size_t place = 0; place < place_names.size(); ++place) {
    for (std::size_t region = 0; region < region_names.size(); ++region) {
      const Locality locality{static_cast<Place>(place), static_cast<WorldRegion>(region)};
      if (road.place && locality != road.locality()) continue;
      const CrossSection own = widest_section(locality);
      most_m = std::max<double>({most_m, tile_half_width_m(own), tile_half_width_m(own.shaped_by(road))});
    }
  }
  return most_m;
}

}  // namespace

bool StreetLayout::Area::overlaps(const Area& other) const {
  return low_m.x < other.high_m.x && other.low_m.x < high_m.x && low_m.y < other.high_m.y && other.low_m.y < high_m.y;
}

StreetLayout::StreetLayout(std::uint64_t seed, TileDesigns& designs, const RoadShape& widest)
    : seed_(seed), designs_(&designs), widest_half_m_(widest_half_m(widest)) {
  const std::array<dvec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  main_direction_ = Random(seed, "main direction").pick(compass);
  head_.place.direction = main_direction_;
}

double StreetLayout::steepest_of(const RoadShape& road) const {
  Random random(seed_, "slope", street_);
  return road.slope_percent.value_or(place_style(road.locality()).road.slope_percent.draw(random)) / 100.0;
}

double StreetLayout::radius_of(const RoadShape& road) const {
  Random random(seed_, "bend", last_feature_);
  return road.bend_radius_m.value_or(place_style(road.locality()).road.bend_radius_m.draw(random));
}

std::vector<Tile> StreetLayout::extend(const StreetShape& shape, int tiles_to_border, std::size_t spare_tiles) {
  const Locality locality = shape.road.locality();
  const bool is_open = place_style(locality).roadside.is_open;
  if (!is_open) street_ = head_.stretch;
  CrossSection across = draw_section(locality, Random(seed_, "street", street_));
  // Nobody changes lane on the street, so a place keeps its lanes throughout a drive.
  const CrossSection first = draw_section(locality, Random(seed_, "street"));
  across.lanes = first.lanes;
  across.one_way = first.one_way;
  across.cycle_m = first.cycle_m;
  across = across.shaped_by(shape.road);
  const CrossSection before = std::exchange(across_, across).value_or(across);
  if (is_open && !country_ && has_room_for_country()) {
    country_.emplace(seed_, main_direction_, glm::dot(head_.place.position_m, main_direction_), climb_.height_m(),
                     head_.serial == 0);
  }
  if (country_) {
    std::vector<Tile> laid = extend_country(shape, before, is_open ? tiles_to_border : 0);
    if (!is_open) leave_country();
    return laid;
  }
  std::vector<Tile> laid;
  accept(advance(head_, {.from = before, .to = across}), laid);
  extend_town(shape, is_open ? 0 : tiles_to_border, spare_tiles, laid);
  forget();
  return laid;
}

void StreetLayout::extend_town(const StreetShape& shape, int tiles_to_border, std::size_t spare_tiles,
                               std::vector<Tile>& laid) {
  constexpr int approach_tiles = 9;
  constexpr double farthest_aside_m = 600.0;
  // Before open country the street runs level and straight in its main direction, away from its side streets.
  const bool is_ending = tiles_to_border < approach_tiles;
  const auto radius_m = static_cast<float>(std::min(is_ending ? 60.0 : 500.0, radius_of(shape.road)));
  const auto sideways = static_cast<int>(wedge(main_direction_, head_.place.direction));
  if (sideways != 0 && (is_ending || sideways * aside_m() > farthest_aside_m)) {
    try_to_lay({.route_turn = -sideways}, radius_m, spare_tiles, laid);
  } else if (!is_ending && feature_is_due(shape)) {
    for (const Feature& feature : candidates(shape)) {
      const bool strays = sideways == 0 && feature.route_turn * aside_m() > farthest_aside_m - radius_m / 2;
      if (!strays && try_to_lay(feature, radius_m, spare_tiles, laid)) break;
    }
  }
  laid[0].relief = climb_.next_straight(laid[0].design->length_m, is_ending ? 0.0 : steepest_of(shape.road),
                                        laid.size() > 1 || is_ending, Random(seed_, "climb", laid[0].serial));
  for (Tile& tile : std::span(laid).subspan(1)) tile.relief = climb_.level();
}

Tile StreetLayout::advance(Head& head, const TileShape& shape) const {
  Tile tile{.serial = head.serial++,
            .parent = head.parent,
            .design = designs_->get(shape, [&] { return design_tile(shape); }),
            .start = head.place,
            .on_route = head.on_route,
            .route_index = head.route_index,
            .stretch = head.stretch,
            .start_m = head.along_m};
  head.place = tile.mouth(1);
  // Between bends the street runs exactly along an axis.
  if (shape.ends_bend && !country_) head.place.direction = glm::round(head.place.direction);
  head.parent = tile.serial;
  head.along_m += tile.design->length_m;
  head.route_index += head.on_route ? 1 : 0;
  head.stretch += shape.kind == TileKind::crossing ? 1 : 0;
  return tile;
}

void StreetLayout::add_bend(Head& head, int turn, float radius_m, std::vector<Tile>& tiles) const {
  const int curves = curves_in_bend(*across_, radius_m);
  for (int curve = 0; curve < curves; ++curve) {
    tiles.push_back(advance(head, {.kind = TileKind::curve,
                                   .from = *across_,
                                   .turn = turn,
                                   .radius_m = radius_m,
                                   .begins_bend = curve == 0,
                                   .ends_bend = curve + 1 == curves}));
  }
}

void StreetLayout::add_crossing(Head& head, const Feature& feature, std::vector<Tile>& tiles) const {
  tiles.push_back(advance(head, *feature.junction));
  std::ranges::move(side_streets(tiles.back(), feature.side_bend, *designs_), std::back_inserter(tiles));
  head.serial = tiles.back().serial + 1;
}

StreetLayout::Area StreetLayout::area_of(const Tile& tile) {
  // Tiles that only touch do not overlap.
  constexpr double slack_m = 0.01;
  Area area{dvec2(1e300), dvec2(-1e300)};
  for (const dvec2 corner_m : tile.design->outline_m) {
    area.low_m = glm::min(area.low_m, tile.start.at(corner_m) + slack_m);
    area.high_m = glm::max(area.high_m, tile.start.at(corner_m) - slack_m);
  }
  return area;
}

bool StreetLayout::feature_is_due(const StreetShape& shape) const {
  const float spread = Random(seed_, "tiles to curve", last_feature_).normal(0.0f, 1.0f);
  const double wait = std::round(shape.tiles_to_curve + spread * shape.tiles_to_curve_stddev);
  return static_cast<double>(head_.route_index - last_feature_) >= wait;
}

std::vector<StreetLayout::Feature> StreetLayout::candidates(const StreetShape& shape) const {
  // Keyed by the last feature, so that a crossing which must wait for room stays a crossing.
  const bool is_crossing = Random(seed_, "crossing or curve", last_feature_).uniform() < shape.crossing_share;
  Random random(seed_, "feature", head_.route_index);
  const int hand = random.chance(0.5f) ? 1 : -1;
  if (!is_crossing) return {{.route_turn = hand}, {.route_turn = -hand}};
  const TileShape drawn = draw_junction(*across_, random);
  const TileShape other = drawn.junction.is_ramp() ? drawn : drawn.mirrored();
  return {{drawn.turn, drawn, hand}, {drawn.turn, drawn, -hand}, {other.turn, other, hand}, {other.turn, other, -hand}};
}

bool StreetLayout::try_to_lay(const Feature& feature, float radius_m, std::size_t spare_tiles,
                              std::vector<Tile>& laid) {
  if (static_cast<double>(feature.route_turn) * leftward(head_.place.direction) == -main_direction_) return false;
  Head head = head_;
  std::vector<Tile> tiles;
  feature.junction ? add_crossing(head, feature, tiles) : add_bend(head, feature.route_turn, radius_m, tiles);
  if (feature.junction && tiles.size() > spare_tiles) return false;

  const dvec2 near_m = head.place.at(0.0, widest_half_m_);
  const dvec2 far_m = head.place.at(1e15, -widest_half_m_);
  const Area strip{glm::min(near_m, far_m), glm::max(near_m, far_m)};
  const auto is_taken = [&](const Area& area) {
    return std::ranges::any_of(taken_, [&](const Area& other) { return area.overlaps(other); });
  };
  const auto is_blocked = [&](const Tile& tile) { return is_taken(area_of(tile)) || strip.overlaps(area_of(tile)); };
  if (is_taken(strip) || std::ranges::any_of(tiles, is_blocked)) return false;

  last_feature_ = head.route_index - 1;
  head_ = head;
  for (Tile& tile : tiles) accept(std::move(tile), laid);
  leg_ += feature.route_turn != 0 ? 1 : 0;
  return true;
}

void StreetLayout::accept(Tile tile, std::vector<Tile>& laid) {
  taken_.emplace_back(area_of(tile)).leg = leg_;
  laid.push_back(std::move(tile));
}

void StreetLayout::forget() {
  const dvec2 forward = main_direction_;
  const double horizon_m = glm::dot(head_.place.position_m, forward) - backward_reach_m;
  std::erase_if(taken_, [&](const Area& area) {
    return std::max(glm::dot(area.low_m, forward), glm::dot(area.high_m, forward)) < horizon_m;
  });
  // A leg across the main direction can be any length, so its oldest tiles are remembered as one box.
  constexpr std::size_t most_areas = 200;
  while (taken_.size() > most_areas) {
    const auto first = std::ranges::adjacent_find(taken_, {}, &Area::leg);
    first->low_m = glm::min(first->low_m, first[1].low_m);
    first->high_m = glm::max(first->high_m, first[1].high_m);
    taken_.erase(first + 1);
  }
}

}  // namespace everstreet
