// Decides, tile by tile, where the endless street goes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/roads/street/climb.hpp"
#include "scene/roads/street/tile.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// The street never crosses itself and is never stuck, by two rules. It never heads against its main direction, so
/// ground left behind can be forgotten. And a curve or crossing is laid only if the endless strip ahead of it is free,
/// so a straight always fits. It also keeps to a valley, so that the hills on either side can stand still.
class StreetLayout {
 public:
  /// The street may become as wide as `widest`. The designs must outlive it.
  StreetLayout(std::uint64_t seed, TileDesigns& designs, const RoadShape& widest = {});

  /// A straight, which tapers if the road has changed; then, if one is due and fits, a bend, or a crossing and its side
  /// streets. They come together so that no signal appears right in front of a car. A crossing that takes more than
  /// `spare_tiles` must wait.
  /// In open country it is one tile, or a straight and a ramp. `tiles_to_border` tells when the street next goes from
  /// town to country or back.
  std::vector<Tile> extend(const StreetShape& shape, int tiles_to_border = notice_tiles,
                           std::size_t spare_tiles = SIZE_MAX);

  /// A border that is this far off needs no preparing for.
  static constexpr int notice_tiles = 48;
  /// The far hills begin this far to either side of the line from the origin along the main direction.
  static constexpr double valley_m = 1500.0;

  [[nodiscard]] dvec2 main_direction() const { return main_direction_; }

  /// The route index of the next tile.
  [[nodiscard]] std::int64_t route_length() const { return head_.route_index; }
  [[nodiscard]] std::size_t remembered_areas() const { return taken_.size(); }

 private:
  /// The open end of a street, where the next tile goes.
  struct Head {
    LinePlace place;
    std::int64_t parent = -1;
    bool on_route = true;
    std::int64_t route_index = 0;
    std::int64_t stretch = 0;
    double along_m = 0.0;
    std::int64_t serial = 0;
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
    std::optional<TileShape> junction;
    int side_bend = 0;
  };

  void extend_town(const StreetShape& shape, int tiles_to_border, std::size_t spare_tiles, std::vector<Tile>& laid);
  /// These are in country_layout.cpp.
  [[nodiscard]] bool has_room_for_country() const;
  std::vector<Tile> extend_country(const StreetShape& shape, const CrossSection& before, int tiles_to_border);
  Tile advance_in_country(const TileShape& shape, const OpenCountry::Wishes& wishes);
  void steer(const StreetShape& shape, double radius_m, int tiles_to_border);
  TileShape next_curve(double radius_m);
  [[nodiscard]] int next_heading(double radius_m) const;
  void leave_country();

  /// What the place leaves open is drawn for each street.
  [[nodiscard]] double steepest_of(const RoadShape& road) const;
  [[nodiscard]] double radius_of(const RoadShape& road) const;
  [[nodiscard]] double aside_m() const { return wedge(main_direction_, head_.place.position_m); }

  Tile advance(Head& head, const TileShape& shape) const;
  void add_bend(Head& head, int turn, float radius_m, std::vector<Tile>& tiles) const;
  void add_crossing(Head& head, const Feature& feature, std::vector<Tile>& tiles) const;
  static Area area_of(const Tile& tile);
  [[nodiscard]] bool feature_is_due(const StreetShape& shape) const;
  [[nodiscard]] std::vector<Feature> candidates(const StreetShape& shape) const;
  bool try_to_lay(const Feature& feature, float radius_m, std::size_t spare_tiles, std::vector<Tile>& laid);
  void accept(Tile tile, std::vector<Tile>& laid);
  void forget();

  std::uint64_t seed_;
  TileDesigns* designs_;
  double widest_half_m_;
  dvec2 main_direction_{};
  Head head_;
  std::optional<CrossSection> across_;  ///< At the head.
  Climb climb_;
  std::optional<OpenCountry> country_;
  int heading_ = 0;  ///< In open country: to the left of the main direction, in gentle steps.
  int wanted_heading_ = 0;
  std::int64_t street_ = 0;  ///< Keys the cross-section.
  std::int64_t leg_ = 0;
  std::int64_t last_feature_ = -1;
  std::vector<Area> taken_;
};

}  // namespace everstreet
