// Plans how a road through open country rises and falls, and how the land beside it lies. There the street keeps near
// to its main direction, so all of this is a function of how far along that direction a point is.
#pragma once

#include <deque>

#include "scene/places/place_style.hpp"
#include "scene/roads/network/relief.hpp"

namespace everstreet {

/// What was dug or built to carry the road. An underpass is a cutting with a bridge over it.
enum class Works : std::uint8_t { level, cutting, embankment, underpass, viaduct, tunnel };

/// The lakes' level, just above the plain.
inline constexpr double water_level_m = 0.6;

/// About one tile.
struct OpenLand {
  dvec2 axis{};  ///< The main direction. The elevations run along it from the world's origin.
  Elevation road_m;
  Elevation lift_m;    ///< Of the land beside the road, above the road.
  Elevation openness;  ///< From 0 where a town begins or ends, and the land is the plain, to 1.
  Works works = Works::level;
  bool begins_works = false;
  bool ends_works = false;
  int bend_begins = 0;  ///< These two are 1 for a bend to the left, -1 for one to the right, and otherwise 0.
  int bend_ends = 0;
};

class OpenCountry {
 public:
  /// It begins level at a distance along the axis, and opens out gradually unless the drive begins here.
  OpenCountry(std::uint64_t seed, dvec2 axis, double from_m, double height_m, bool is_first);

  struct Wishes {
    const Weights& works;
    double steepest = 0.0;
    double ends_at_m = 0.0;  ///< About where the next town begins.
  };

  /// For the next tile, which lies between two distances.
  OpenLand land_between(double from_m, double to_m, const Wishes& wishes);

  /// Plans no bridge or tunnel between two distances. False if it has one there already.
  bool keep_plain(double from_m, double to_m);
  /// Whether a town may begin at a distance: from there on all is level and closed.
  [[nodiscard]] bool has_settled(double from_m) const;
  [[nodiscard]] double last_height_m() const { return road_m_.points_m().back().y; }

 private:
  struct PlannedWorks {
    Works works;
    double from_m, to_m;
    double lift_m;
    bool has_begun = false;
  };

  void plan_until(double to_m, const Wishes& wishes);
  void plan_works(double at_m, const Wishes& wishes);
  void plan_grade(double at_m, const Wishes& wishes);
  [[nodiscard]] double planned_lift_m(double at_m) const;

  std::uint64_t seed_;
  dvec2 axis_;
  Elevation road_m_;
  Elevation lift_m_;
  Elevation openness_;
  std::deque<PlannedWorks> works_;
  double free_from_m_;  ///< Where the next works may begin to shape the land.
  double grade_ = 0.0;
  double wanted_grade_ = 0.0;
  std::int64_t steps_ = 0;
};

}  // namespace everstreet
