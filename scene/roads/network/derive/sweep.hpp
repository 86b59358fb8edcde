// The ground that a body covers as it goes along a lane, and where two such sweeps touch.
#pragma once

#include <array>
#include <vector>

#include "scene/roads/network/line.hpp"
#include "scene/roads/network/permits.hpp"
#include "scene/roads/network/rectangle.hpp"
#include "scene/roads/network/road_heights.hpp"

namespace everstreet {

/// A box along the axes, empty until it has held something.
struct Extent {
  vec2 low_m{1e30f};
  vec2 high_m{-1e30f};

  void hold(const Extent& other) {
    low_m = glm::min(low_m, other.low_m);
    high_m = glm::max(high_m, other.high_m);
  }
  /// With the other moved by `offset_m`.
  [[nodiscard]] bool meets(const Extent& other, vec2 offset_m) const {
    return low_m.x <= other.high_m.x + offset_m.x && other.low_m.x + offset_m.x <= high_m.x &&
           low_m.y <= other.high_m.y + offset_m.y && other.low_m.y + offset_m.y <= high_m.y;
  }
};

struct Interval {
  float from_m = 0.0f;
  float to_m = 0.0f;
};

/// Where one of two sweeps is touched by the other.
struct Touched {
  /// A body is clear if its front is short of an interval or its rear is beyond it.
  std::vector<Interval> runs;
  /// The most by which its rear is farther along than the front of a body that it touches.
  float lead_m = -1e30f;
};

/// The places along a path where it doubles back, as lanes in real maps sometimes do, so that a body would reverse.
std::vector<float> kinks_m(const Line& path, float wheelbase_m);

class Sweep {
 public:
  /// The body at one place, a little larger than life.
  struct Stand {
    Rectangle body;
    float front_m;
    float rear_m;
    float height_m = 0.0f;  ///< It is 0 all over a map whose file has no heights.
  };

  /// Drives a vehicle along `path`, in which the lane begins at `start_m`, while its front goes through `front`.
  static Sweep of_vehicle(const Envelope& vehicle, float side_margin_m, const Line& path, float start_m,
                          Interval front);

  void add(const Stand& stand);
  /// Gives each stand the height of the lane under its middle.
  void set_heights(const Heights& heights, float lane_m);

  [[nodiscard]] const Extent& extent() const { return extent_; }
  /// No more than `limit_m`, and 0 inside it. What passes over the point does not count.
  [[nodiscard]] float distance_m(vec2 point_m, float height_m, float limit_m) const;
  /// For this one and for the other, which is moved by `offset_m`. Bodies on different levels do not touch.
  [[nodiscard]] std::array<Touched, 2> touch(const Sweep& other, vec2 offset_m) const;

 private:
  static constexpr std::size_t group_size = 8;

  [[nodiscard]] std::vector<Interval> runs_of(const std::vector<bool>& touched) const;

  std::vector<Stand> stands_;
  std::vector<Extent> groups_;
  Extent extent_;
};

}  // namespace everstreet
