// The tiles that exist around the ego, in fixed slots of the lane network.
#pragma once

#include <deque>
#include <functional>

#include "scene/roads/street/street_layout.hpp"

namespace everstreet {

inline constexpr int tile_slots = 256;

struct LaidTile {
  Tile tile;
  int slot = 0;
  NetworkPatch network;
  std::vector<Signal> signals;  ///< The design's, as they stand now.

  [[nodiscard]] LaneRange lanes() const { return {network.first_lane, static_cast<int>(network.lanes.size())}; }
  [[nodiscard]] const Lane& lane(LaneId id) const { return network.lanes[id - network.first_lane]; }
  /// As it would be if `network` held all the points that there are.
  [[nodiscard]] Lane unplaced(Lane lane) const;
  [[nodiscard]] LanePoint point(const Lane& lane, float along_m) const {
    return point_on(unplaced(lane), network.points, along_m);
  }
  /// Unlike its id, never reused.
  [[nodiscard]] std::int64_t name_of(LaneId id) const {
    return tile.serial * tile_room.lanes + id - network.first_lane;
  }
};

/// What a move of the ring asks of the simulation, in the order to apply it.
struct RingChange {
  std::vector<LaneRange> retired;
  std::vector<NetworkPatch> patches;
  std::size_t laid = 0;  ///< The new tiles are the last this many.
};

class TileRing {
 public:
  /// How the street winds at a tile of the route. Tile 0 is where the ego starts; those behind it are negative.
  using ShapeAt = std::function<StreetShape(std::int64_t)>;

  /// `min_tiles` of the route exist at once, or more if hiding the street's ends takes more.
  TileRing(std::uint64_t seed, int min_tiles, TileDesigns& designs, const RoadShape& widest = {});

  /// Lays tiles ahead of the ego's tile and retires those far behind it. The first call lays the whole ring.
  RingChange follow(std::int64_t ego_tile, const ShapeAt& shape_at);

  [[nodiscard]] dvec2 main_direction() const { return layout_.main_direction(); }
  /// Oldest first.
  [[nodiscard]] const std::deque<LaidTile>& tiles() const { return tiles_; }
  [[nodiscard]] const LaidTile& tile_of(LaneId lane) const;
  /// The one that holds a point, or else the one that starts nearest to it.
  [[nodiscard]] const Tile& tile_near(dvec2 point_m) const;
  /// A tile's place on the route, counted from where the ego starts.
  [[nodiscard]] std::int64_t number_of(const Tile& tile) const { return tile.route_index - start_index_; }

  /// Puts a crossing's whole programme later, or earlier.
  NetworkPatch delay_signals(int slot, float delay_s);

  /// The lanes that no other leads into.
  [[nodiscard]] const std::vector<LaneId>& open_starts() const { return open_starts_; }

 private:
  /// Whether the route from beyond `from` as far as `to`, in either direction, hides the street's end.
  [[nodiscard]] bool hides_end(std::int64_t from, std::int64_t to) const;
  void extend(const StreetShape& shape, int tiles_to_border, RingChange& change);
  void retire_oldest(RingChange& change);
  void find_open_starts();

  std::uint64_t seed_;
  int min_tiles_;
  StreetLayout layout_;
  std::int64_t start_index_ = 0;
  std::deque<LaidTile> tiles_;
  std::deque<int> free_slots_;
  std::vector<LaneId> open_starts_;
};

}  // namespace everstreet
