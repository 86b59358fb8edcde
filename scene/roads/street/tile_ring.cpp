#include "scene/roads/street/tile_ring.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace everstreet {
namespace {

/// The street's end is hidden once it is far off and round two corners, or so far off that it is under a pixel high.
constexpr float least_reach_m = 360.0f;
constexpr float past_second_turn_m = 40.0f;
constexpr float greatest_reach_m = 800.0f;

/// Gives each lane of `from` that ends where one of `to` begins that exit.
void link(LaidTile& from, const LaidTile& to) {
  for (Lane& lane : from.network.lanes) {
    const dvec2 end_m = lane.origin_m + dvec2(from.point(lane, lane.length_m).offset_m);
    LaneId id = to.network.first_lane;
    for (const Lane& next : to.network.lanes) {
      if (glm::distance(end_m, next.origin_m + dvec2(to.point(next, 0.0f).offset_m)) < 0.05) {
        lane.first_exit = id;
        lane.exit_count = 1;
      }
      ++id;
    }
  }
}

NetworkPatch links_of(const LaidTile& tile) { return {tile.network.first_lane, tile.network.lanes}; }

}  // namespace

LanePoint LaidTile::point(const Lane& lane, float along_m) const {
  Lane local = lane;
  local.first_point -= network.first_point;
  return point_on(local, network.points, along_m);
}

const Signal& LaidTile::signal(int arm) const { return network.lines[arm].signal; }

TileRing::TileRing(std::uint64_t seed, int min_tiles) : seed_(seed), min_tiles_(min_tiles), layout_(seed) {
  for (int slot = 0; slot < tile_slots; ++slot) free_slots_.push_back(slot);
}

RingChange TileRing::follow(std::int64_t ego_tile, const ShapeAt& shape_at) {
  RingChange change;
  if (tiles_.empty()) {
    while (!hides_end(layout_.route_length(), 0)) extend(shape_at(-1), change);
    start_index_ = layout_.route_length();
  }
  const std::int64_t ego_index = start_index_ + ego_tile;
  while (change.laid == 0 && hides_end(ego_index, tiles_.front().tile.route_index + 1)) retire_oldest(change);
  while (layout_.route_length() <= ego_index || !hides_end(ego_index, layout_.route_length() - 1)) {
    extend(shape_at(layout_.route_length() - start_index_), change);
  }
  find_open_starts();
  return change;
}

const LaidTile& TileRing::tile_of(LaneId lane) const {
  const auto found = std::ranges::find(tiles_, lane / tile_room.lanes, &LaidTile::slot);
  EVERSTREET_ASSERT(found != tiles_.end());
  return *found;
}

NetworkPatch TileRing::delay_signals(int slot, float delay_s) {
  LaidTile& laid = *std::ranges::find(tiles_, slot, &LaidTile::slot);
  for (StopLine& line : laid.network.lines) line.signal.green_from_s += delay_s;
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
      if (!entered[lane]) open_starts_.push_back(lane);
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
  int turns = 0;
  for (const Tile* tile : route) {
    reach_m += 2 * tile->arm_m();
    if (turns >= 2) hidden_m += 2 * tile->arm_m();
    turns += std::abs(tile->turn(0, 1));
  }
  const bool hidden = reach_m >= greatest_reach_m || (reach_m >= least_reach_m && hidden_m >= past_second_turn_m);
  return hidden && 2 * static_cast<int>(route.size()) >= min_tiles_;
}

void TileRing::extend(const StreetShape& shape, RingChange& change) {
  for (Tile& tile : layout_.extend(shape)) {
    EVERSTREET_ASSERT(!free_slots_.empty());
    const int slot = free_slots_.front();
    free_slots_.pop_front();
    NetworkPatch network = tile_lanes(tile, slot, seed_);
    LaidTile laid{std::move(tile), slot, std::move(network)};
    for (LaidTile& other : tiles_) {
      // Only the tile that it grows from: two side streets may meet end to end, but they retire at different times.
      const vec2 back_m = (other.tile.arm_m() + laid.tile.arm_m()) * laid.tile.arms[0];
      if (other.tile.center_m != laid.tile.center_m + dvec2(back_m)) continue;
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
  // A crossing takes its side street with it.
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
