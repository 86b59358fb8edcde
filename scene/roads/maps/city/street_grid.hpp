// Where a city's streets run and how wide they are, before they have lanes.
#pragma once

#include <array>

#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/maps/geometry/polyline.hpp"

namespace everstreet {

inline constexpr float city_lane_m = 3.5f;

/// A junction's arms go east, north, west and south. An arm's axis is its number modulo 2.
inline constexpr int arm_count = 4;
inline int turned_arm(int arm, int quarters) { return (arm + quarters) % arm_count; }

/// The same from one edge of the city to the other.
struct GridStreet {
  double position_m = 0.0;
  int lanes = 1;  ///< Each way.
  float shoulder_m = 0.0f;

  [[nodiscard]] double kerb_m() const { return lanes * city_lane_m + shoulder_m; }
};

class StreetGrid {
 public:
  StreetGrid(const CitySettings& settings, std::uint64_t seed);

  [[nodiscard]] int node_count() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] ivec2 place_of(int node) const { return {node % size_.x, node / size_.x}; }
  [[nodiscard]] bool has_arm(int node, int arm) const { return nodes_[node].arms[arm]; }
  [[nodiscard]] int degree(int node) const;
  [[nodiscard]] int neighbour(int node, int arm) const { return node + std::array{1, size_.x, -1, -size_.x}[arm]; }
  [[nodiscard]] const GridStreet& street(int node, int arm) const;

  /// The centre line, leaving the junction.
  [[nodiscard]] LinePlace arm_line(int node, int arm) const;
  /// The next arm that exists, anticlockwise for 1 and clockwise for -1.
  [[nodiscard]] int next_arm(int node, int arm, int way) const;
  /// Where the lines that run `behind_kerb_m` behind the kerbs meet, between an arm and the next anticlockwise.
  [[nodiscard]] dvec2 corner_m(int node, int arm, double behind_kerb_m) const;
  /// From the junction's middle to an arm's stop line.
  [[nodiscard]] double stop_line_m(int node, int arm) const;

 private:
  struct Node {
    dvec2 position_m{};
    std::array<bool, arm_count> arms{};
  };

  void leave_out_streets(const CitySettings& settings, std::uint64_t seed);

  ivec2 size_;
  std::array<std::vector<GridStreet>, 2> streets_;  ///< By axis: the rows, then the columns.
  std::vector<Node> nodes_;
};

}  // namespace everstreet
