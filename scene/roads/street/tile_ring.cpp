#include "scene/roads/street/tile_ring.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/roads/geometry/region.hpp"

namespace everstreet {
namespace {

/// The street's end is hidden once it is far off and round two corners, or so far off that it is under a pixel high.
constexpr float least_reach_m = 360.0f;
constexpr float past_second_turn_m = 40.0f;
constexpr float greatest_reach_m = 800.0f;

/// Gives each lane of `from` that ends where one of `to` begins that exit.
void link(LaidTile& from, LaidTile& to) {
  constexpr double meeting_m = 0.2;
  for (Lane& lane : from.network.lanes) {
    if (lane.exit_count > 0) continue;
    const dvec2 end_m = lane.origin_m + dvec2(from.point(lane, lane.length_m).offset_m);
    LaneId id = to.network.first_lane;
    for (Lane& next : to.network.lanes) {
      if (glm::distance(end_m, next.origin_m + dvec2(to.point(next, 0.0f).offset_m)) < meeting_m) {
        lane.first_exit = id;
        lane.exit_count = 1;
        for (int step = 0; step < 2; ++step) {
          next.height_behind_m.at(step) =
              height_on(from.unplaced(lane), from.network.points, lane.length_m - (step + 1) * lane_behind_step_m);
        }
      }
      ++id;
    }
  }
}

void delay(LaidTile& laid, float delay_s) {
  for (StopLine& line : laid.network.lines) line.signal.green_from_s += delay_s;
  for (Signal& signal : laid.signals) signal.green_from_s += delay_s;
}

/// Such a lane may have no way into it, but nobody should appear there.
bool begins_in_junction(const LaidTile& laid, const Lane& lane) {
  const dvec2 start_m = laid.tile.start.own_m(lane.origin_m + dvec2(laid.point(lane, 0.0f).offset_m));
  const auto is_inside = [&](const LinePlace& mouth) { return mouth.own_m(start_m).x < -1.0; };
  return laid.tile.kind() == TileKind::crossing && std::ranges::all_of(laid.tile.design->mouths, is_inside);
}

int tiles_to_border(std::int64_t tile, const TileRing::ShapeAt& shape_at) {
  const auto is_open = [&](int ahead) { return place_style(shape_at(tile + ahead).road.locality()).roadside.is_open; };
  int ahead = 1;
  while (ahead < StreetLayout::notice_tiles && is_open(ahead) == is_open(0)) ++ahead;
  return ahead;
}

NetworkPatch links_of(const LaidTile& tile) { return {tile.network.first_lane, tile.network.lanes}; }

}  // namespace

Lane LaidTile::unplaced(Lane lane) const {
  lane.first_point -= network.first_point;
  return lane;
}

TileRing::TileRing(std::uint64_t seed, int min_tiles, TileDesigns& designs, const RoadShape& widest)
    : seed_(seed), min_tiles_(min_tiles), layout_(seed, designs, widest) {
  for (int slot = 0; slot < tile_slots; ++slot) free_slots_.push_back(slot);
}

RingChange TileRing::follow(std::int64_t ego_tile, const ShapeAt& shape_at) {
  RingChange change;
  if (tiles_.empty()) {
    while (!hides_end(layout_.route_length(), 0)) extend(shape_at(-1), StreetLayout::notice_tiles, change);
    start_index_ = layout_.route_length();
  }
  const std::int64_t ego_index = start_index_ + ego_tile;
  while (change.laid == 0 && hides_end(ego_index, tiles_.front().tile.route_index + 1)) retire_oldest(change);
  while (layout_.route_length() <= ego_index || !hides_end(ego_index, layout_.route_length() - 1)) {
    const std::int64_t tile = layout_.route_length() - start_index_;
    extend(shape_at(tile), tiles_to_border(tile, shape_at), change);
  }
  find_open_starts();
  return change;
}

const LaidTile& TileRing::tile_of(LaneId lane) const {
  const auto found = std::ranges::find(tiles_, lane / tile_room.lanes, &LaidTile::slot);
  EVERSTREET_ASSERT(found != tiles_.end());
  return *found;
}

const Tile& TileRing::tile_near(dvec2 point_m) const {
  // No tile reaches farther than this from its start.
  constexpr double widest_tile_m = 400.0;
  const LaidTile* nearest = &tiles_.front();
  double least_m = 1e300;
  for (const LaidTile& laid : tiles_) {
    const dvec2 own_m = laid.tile.start.own_m(point_m);
    const double apart_m = glm::length(own_m);
    if (apart_m < widest_tile_m && outline_holds(laid.tile.design->outline_m, own_m)) return laid.tile;
    if (apart_m < least_m) std::tie(nearest, least_m) = std::pair(&laid, apart_m);
  }
  return nearest->tile;
}

NetworkPatch TileRing::delay_signals(int slot, float delay_s) {
  LaidTile& laid = *std::ranges::find(tiles_, slot, &LaidTile::slot);
  delay(laid, delay_s);
  return {.first_line = laid.network.first_line, .lines = laid.network.lines};
}

void TileRing::find_open_starts() {
  std::vector<bool> entered(tile_slots * tile_room.lanes);
  for (const LaidTile& laid : tiles_) {
    for (const Lane& lane : laid.network.lanes) {
      for (int exit = 0; exit < lane.exit_count; ++exit) entered[lane.first_exit + exit] = true;
    }
  }
  open_starts_.clear();
  for (const LaidTile& laid : tiles_) {
    for (LaneId lane = laid.lanes().first; laid.lanes().holds(lane); ++lane) {
      if (!entered[lane] && !begins_in_junction(laid, laid.lane(lane))) open_starts_.push_back(lane);
    }
  }
}

bool TileRing::hides_end(std::int64_t from, std::int64_t to) const {
  std::vector<const Tile*> route;
  for (const LaidTile& laid : tiles_) {
    const std::int64_t index = laid.tile.route_index;
    if (laid.tile.on_route && index != from && index >= std::min(from, to) && index <= std::max(from, to)) {
      route.push_back(&laid.tile);
    }
  }
  if (to < from) std::ranges::reverse(route);
  float reach_m = 0.0f;
  float hidden_m = 0.0f;
  double turned = 0.0;  // In quarter turns.
  for (const Tile* tile : route) {
    const auto length_m = static_cast<float>(tile->design->length_m);
    reach_m += length_m;
    if (turned > 1.99) hidden_m += length_m;
    const dvec2 heading = tile->design->mouths[1].direction;
    if (!tile->land) turned += std::fabs(math::atan2(heading.y, heading.x)) / (math::pi_double / 2);
  }
  const bool hidden = reach_m >= greatest_reach_m || (reach_m >= least_reach_m && hidden_m >= past_second_turn_m);
  return hidden && 2 * static_cast<int>(route.size()) >= min_tiles_;
}

void TileRing::extend(const StreetShape& shape, int tiles_to_border, RingChange& change) {
  // Enough to hide the street's end without another crossing.
  constexpr std::size_t reserved_slots = 64;
  for (const Tile& tile :
       layout_.extend(shape, tiles_to_border, std::max(free_slots_.size(), reserved_slots) - reserved_slots)) {
    EVERSTREET_ASSERT(!free_slots_.empty());
    const int slot = free_slots_.front();
    free_slots_.pop_front();
    LaidTile laid{tile, slot, tile.lanes_in(slot), tile.design->signals};
    if (!laid.signals.empty()) {
      delay(laid, Random(seed_, "signal offset", tile.serial).uniform(0.0f, laid.signals[0].cycle_s));
    }
    for (LaidTile& other : tiles_) {
      // Two side streets may meet end to end, but they retire at different times.
      if (other.tile.serial != tile.parent) continue;
      link(laid, other);
      link(other, laid);
      change.patches.push_back(links_of(other));
    }
    change.patches.push_back(laid.network);
    tiles_.push_back(std::move(laid));
    ++change.laid;
  }
}

void TileRing::retire_oldest(RingChange& change) {
  const LaneRange retired = tiles_.front().lanes();
  const std::int64_t route_index = tiles_.front().tile.route_index;
  // A crossing takes its side streets with it.
  while (tiles_.front().tile.route_index == route_index) {
    change.retired.push_back(tiles_.front().lanes());
    free_slots_.push_back(tiles_.front().slot);
    tiles_.pop_front();
  }
  for (Lane& lane : tiles_.front().network.lanes) {
    if (lane.exit_count > 0 && retired.holds(lane.first_exit)) lane.exit_count = 0;
  }
  change.patches.push_back(links_of(tiles_.front()));
}

}  // namespace everstreet
