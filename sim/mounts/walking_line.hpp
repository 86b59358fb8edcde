// The line that a walker would follow beside the ego's route if nothing stood in the way.
#pragma once

#include <deque>

#include "sim/world/world.hpp"

namespace everstreet {

class WalkingLine {
 public:
  struct Point {
    dvec2 position_m;
    double route_m;  ///< Of the place that it is beside.
  };

  /// Drops what lies behind a walker, and lays some more ahead.
  void follow(const World& world, dvec2 walker_m);
  /// Starts beside the ego.
  void restart(const World& world);

  /// About a metre apart, from the one that is nearest to the walker. There is at least one.
  [[nodiscard]] const std::deque<Point>& points() const { return points_; }

 private:
  /// False where the route ends.
  bool extend(const World& world);
  void go_straight_to(Point end);

  std::deque<Point> points_;
};

}  // namespace everstreet
