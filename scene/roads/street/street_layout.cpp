#include "scene/roads/street/street_layout.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// A side street runs this many straights, bends, and runs as many again, which hides its end from the route.
constexpr int side_street_straights = 2;

/// Nothing is ever laid farther than this behind the head, measured in the main direction.
constexpr double backward_reach_m = 200.0;

vec2 turned_by(vec2 heading, int turn) { return turn == 0 ? heading : static_cast<float>(turn) * left_of(heading); }

}  // namespace

bool StreetLayout::Area::overlaps(const Area& other) const {
  return low_m.x < other.high_m.x && other.low_m.x < high_m.x && low_m.y < other.high_m.y && other.low_m.y < high_m.y;
}

StreetLayout::StreetLayout(std::uint64_t seed) : seed_(seed) {
  const std::array<vec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  main_direction_ = Random(seed, "main direction").pick(compass);
  head_.heading = main_direction_;
}

std::vector<Tile> StreetLayout::extend(const StreetShape& shape) {
  std::vector<Tile> laid;
  accept(advance(head_, TileKind::straight, 0), laid);
  if (feature_is_due(shape)) {
    for (const Feature& feature : candidates(shape)) {
      if (try_to_lay(feature, laid)) break;
    }
  }
  forget();
  return laid;
}

Tile StreetLayout::advance(Head& head, TileKind kind, int turn) {
  Tile tile{.kind = kind,
            .arms = {-head.heading, turned_by(head.heading, turn)},
            .on_route = head.on_route,
            .route_index = head.route_index,
            .stretch = head.stretch,
            .start_m = head.along_m};
  tile.center_m = head.position_m + dvec2(tile.arm_m() * head.heading);
  head.heading = tile.arms[1];
  head.position_m = tile.center_m + dvec2(tile.arm_m() * head.heading);
  head.along_m += tile.course(0, 1, 0.0f).length_m();
  head.route_index += head.on_route ? 1 : 0;
  head.stretch += kind == TileKind::crossing ? 1 : 0;
  return tile;
}

StreetLayout::Area StreetLayout::area_of(const Tile& tile) {
  return {tile.center_m - dvec2(tile.half_size_m()), tile.center_m + dvec2(tile.half_size_m())};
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
  const int bend = random.chance(0.5f) ? 1 : -1;
  const std::array<ivec2, 3> route_and_side{{{0, 1}, {1, 0}, {1, -1}}};
  const ivec2 turns = hand * random.pick(route_and_side);
  return {{turns.x, turns.y, bend}, {turns.x, turns.y, -bend}, {-turns.x, -turns.y, bend}, {-turns.x, -turns.y, -bend}};
}

bool StreetLayout::try_to_lay(const Feature& feature, std::vector<Tile>& laid) {
  Head head = head_;
  std::vector<Tile> tiles{advance(head, feature.side_turn ? TileKind::crossing : TileKind::curve, feature.route_turn)};
  if (head.heading == -main_direction_) return false;
  if (feature.side_turn) {
    const vec2 arm = turned_by(head_.heading, *feature.side_turn);
    tiles[0].arms.push_back(arm);
    Head side{tiles[0].center_m + dvec2(tiles[0].arm_m() * arm), arm, false, head_.route_index, -head.stretch, 0.0};
    for (int index = 0; index <= 2 * side_street_straights; ++index) {
      const bool bends = index == side_street_straights;
      tiles.push_back(advance(side, bends ? TileKind::curve : TileKind::straight, bends ? feature.side_bend : 0));
    }
  }

  const dvec2 across_m(cross_section::tile_edge_m * left_of(head.heading));
  const dvec2 near_m = head.position_m + across_m;
  const dvec2 far_m = head.position_m - across_m + 1e15 * dvec2(head.heading);
  const Area strip{glm::min(near_m, far_m), glm::max(near_m, far_m)};
  const auto is_taken = [&](const Area& area) {
    return std::ranges::any_of(taken_, [&](const Area& other) { return area.overlaps(other); });
  };
  const auto is_blocked = [&](const Tile& tile) { return is_taken(area_of(tile)) || strip.overlaps(area_of(tile)); };
  if (is_taken(strip) || std::ranges::any_of(tiles, is_blocked)) return false;

  last_feature_ = head_.route_index;
  head_ = head;
  for (Tile& tile : tiles) accept(std::move(tile), laid);
  leg_ += feature.route_turn != 0 ? 1 : 0;
  return true;
}

void StreetLayout::accept(Tile tile, std::vector<Tile>& laid) {
  tile.serial = serial_++;
  taken_.emplace_back(area_of(tile)).leg = leg_;
  laid.push_back(std::move(tile));
}

void StreetLayout::forget() {
  const dvec2 forward(main_direction_);
  const double horizon_m = glm::dot(head_.position_m, forward) - backward_reach_m;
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
