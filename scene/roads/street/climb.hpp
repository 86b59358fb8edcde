// Decides, straight by straight, how the endless street rises and falls. Curves and crossings are level.
#pragma once

#include "core/random.hpp"
#include "scene/roads/network/relief.hpp"

namespace everstreet {

/// It keeps between 0 and about 14 m, so that the street is never far above the plain or above its own other legs.
class Climb {
 public:
  explicit Climb(double height_m = 0.0) : height_m_(height_m) {}

  [[nodiscard]] double height_m() const { return height_m_; }
  [[nodiscard]] bool is_level() const { return grade_ == 0.0; }

  /// The relief of the next straight, along x. `steepest` is a rise per metre.
  Relief next_straight(double length_m, double steepest, bool ends_level, Random random);

  /// The relief of what follows a straight that has ended level.
  [[nodiscard]] Relief level() const;

 private:
  /// The grade to go on with for a length, or 0 if there is no room to do so and then level out.
  [[nodiscard]] double next_grade(double length_m, double steepest, Random& random) const;

  double height_m_;
  double grade_ = 0.0;
};

}  // namespace everstreet
