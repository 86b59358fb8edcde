// Decides, tile by tile, where the endless street goes.
#pragma once

#include <optional>
#include <vector>

#include "scene/roads/street/tile.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// The street never crosses itself and is never stuck, by two rules. It never heads against its main direction, so
/// ground left behind can be forgotten. And a curve or crossing is laid only if the endless strip ahead of it is free,
/// so a straight always fits.
class StreetLayout {
 public:
  explicit StreetLayout(std::uint64_t seed);

  /// A straight; then, if one is due and fits, a curve, or a crossing and its side street.
  /// They come together so that no signal appears right in front of a car.
  std::vector<Tile> extend(const StreetShape& shape);

  /// The route index of the next tile.
  [[nodiscard]] std::int64_t route_length() const { return head_.route_index; }
  [[nodiscard]] std::size_t remembered_areas() const { return taken_.size(); }

 private:
  /// The open end of a street, where the next tile goes.
  struct Head {
    dvec2 position_m{};
    vec2 heading{};
    bool on_route = true;
    std::int64_t route_index = 0;
    std::int64_t stretch = 0;
    double along_m = 0.0;
  };

  struct Area {
    dvec2 low_m{};
    dvec2 high_m{};
    std::int64_t leg = 0;  ///< Counts the route's turns.

    [[nodiscard]] bool overlaps(const Area& other) const;
  };

  /// Turns are 1 left, 0 straight on and -1 right.
  struct Feature {
    int route_turn = 0;
    std::optional<int> side_turn;
    int side_bend = 0;
  };

  static Tile advance(Head& head, TileKind kind, int turn);
  static Area area_of(const Tile& tile);
  [[nodiscard]] bool feature_is_due(const StreetShape& shape) const;
  [[nodiscard]] std::vector<Feature> candidates(const StreetShape& shape) const;
  bool try_to_lay(const Feature& feature, std::vector<Tile>& laid);
  void accept(Tile tile, std::vector<Tile>& laid);
  void forget();

  std::uint64_t seed_;
  vec2 main_direction_{};
  Head head_;
  std::int64_t serial_ = 0;
  std::int64_t leg_ = 0;
  std::int64_t last_feature_ = -1;
  std::vector<Area> taken_;
};

}  // namespace everstreet
