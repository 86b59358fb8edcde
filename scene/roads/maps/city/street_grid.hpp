// Where a city's streets run and how wide they are, before they have lanes.
#pragma once

#include <array>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/maps/city/city.hpp"

namespace everstreet {

/// Junctions stray from the grid by up to this share of the shortest block.
inline constexpr float most_stray = 0.075f;
/// From a junction's corner to its stop lines: room for the zebra, which is in line with the other street's sidewalk.
inline constexpr double past_corner_m = 6.2;
/// A junction's arms go east, north, west and south. An arm's axis is its number modulo 2.
inline constexpr int arm_count = 4;
inline int turned_arm(int arm, int quarters) { return (arm + quarters) % arm_count; }

/// The same from one edge of the city to the other.
struct GridStreet {
  double position_m = 0.0;
  CrossSection across;
  int way = 0;  ///< Of a one-way street: 1 if it runs east or north, and -1 if back.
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

  /// Whether traffic may leave a junction by an arm, and whether it may come in.
  [[nodiscard]] bool leaves_by(int node, int arm) const {
    return has_arm(node, arm) && street(node, arm).way != (arm < 2 ? -1 : 1);
  }
  [[nodiscard]] bool arrives_by(int node, int arm) const {
    return has_arm(node, arm) && street(node, arm).way != (arm < 2 ? 1 : -1);
  }
  /// Each street climbs between its junctions, which are level.
  [[nodiscard]] Relief relief(const CitySettings& settings, std::uint64_t seed) const;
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
