// Where a city's streets run, how wide they are and how they meet, before they have lanes.
#pragma once

#include <array>
#include <optional>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/maps/city/districts.hpp"
#include "scene/roads/town/junction_ways.hpp"

namespace everstreet {

/// Junctions stray from the grid by up to this share of the shortest block.
inline constexpr float most_stray = 0.075f;
/// From a junction's corner to its stop lines: room for the zebra, which is in line with the other street's sidewalk.
inline constexpr double past_corner_m = 6.2;
/// From a roundabout's zebras to its stop lines.
inline constexpr double past_ring_zebra_m = 2.3;
/// A corner of this radius is as wide as its two ends allow.
inline constexpr double endless_radius_m = 1e4;
/// A junction's arms go east, north, west and south. An arm's axis is its number modulo 2.
inline constexpr int arm_count = 4;
inline int turned_arm(int arm, int quarters) { return (arm + quarters) % arm_count; }

/// The same from one edge of the city to the other.
struct GridStreet {
  double position_m = 0.0;
  int lanes = 1;
  int way = 0;          ///< Wherever it is one-way: 1 if it runs east or north, and -1 if back.
  float kerb_m = 0.0f;  ///< At its widest.
};

enum class NodeForm : std::uint8_t { corners, roundabout, bend };

class StreetGrid {
 public:
  StreetGrid(const CitySettings& settings, std::uint64_t seed);

  [[nodiscard]] int node_count() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] ivec2 place_of(int node) const { return {node % size_.x, node / size_.x}; }
  [[nodiscard]] bool has_arm(int node, int arm) const { return (nodes_[node].arms & (1U << arm)) != 0; }
  [[nodiscard]] int degree(int node) const;
  [[nodiscard]] int neighbour(int node, int arm) const { return node + std::array{1, size_.x, -1, -size_.x}[arm]; }
  [[nodiscard]] const GridStreet& street(int node, int arm) const;
  [[nodiscard]] const Districts& districts() const { return districts_; }
  [[nodiscard]] bool is_ring_road(int node, int arm) const {
    return districts_.is_ring_road(arm % 2, place_of(node)[1 - arm % 2]);
  }

  /// All that differ, and the one of an arm that exists.
  [[nodiscard]] const std::vector<CrossSection>& sections() const { return sections_; }
  [[nodiscard]] int section_number(int node, int arm) const {
    return nodes_[arm < 2 ? node : neighbour(node, arm)].sections[arm % 2];
  }
  [[nodiscard]] const CrossSection& section(int node, int arm) const { return sections_[section_number(node, arm)]; }
  /// Of a junction's arms, the one with the narrowest sidewalk. It sets how much is paved round the corners.
  [[nodiscard]] const CrossSection& corner_section(int node) const;

  /// Whether traffic may leave a junction by an arm, and whether it may come in.
  [[nodiscard]] bool leaves_by(int node, int arm) const {
    return has_arm(node, arm) && way(node, arm) != (arm < 2 ? -1 : 1);
  }
  [[nodiscard]] bool arrives_by(int node, int arm) const {
    return has_arm(node, arm) && way(node, arm) != (arm < 2 ? 1 : -1);
  }
  /// Each street climbs between its junctions, which are level. With `y_sign` -1 it is that of the mirrored city.
  [[nodiscard]] Relief relief(double y_sign) const;
  /// The centre line, leaving the junction.
  [[nodiscard]] LinePlace arm_line(int node, int arm) const;
  /// The next arm that exists, anticlockwise for 1 and clockwise for -1.
  [[nodiscard]] int next_arm(int node, int arm, int way) const;
  /// Where the lines that run so far behind the kerbs of an arm and of the next anticlockwise meet.
  [[nodiscard]] dvec2 corner_m(int node, int arm, dvec2 behind_kerbs_m) const;
  /// From the junction's middle to an arm's stop line.
  [[nodiscard]] double stop_line_m(int node, int arm) const;

  [[nodiscard]] NodeForm form(int node) const { return nodes_[node].form; }
  /// Whether a junction that has a choice of them has signals.
  [[nodiscard]] bool draws_signals(int node) const;
  [[nodiscard]] Roundabout roundabout(int node) const;
  /// Of a roundabout or a bend: the kerb from an arm's stop line to that of the next anticlockwise.
  [[nodiscard]] Polyline round_kerb(int node, int arm) const;

 private:
  struct Node {
    dvec2 position_m{};
    std::array<std::uint16_t, 2> sections{};  ///< To the east and to the north.
    std::uint8_t arms = 0;                    ///< A bit for each.
    NodeForm form = NodeForm::corners;
  };

  [[nodiscard]] int way(int node, int arm) const { return section(node, arm).one_way ? street(node, arm).way : 0; }
  [[nodiscard]] std::vector<int> arms_of(int node) const;
  [[nodiscard]] double bend_m(int node) const;
  void draw_sections();
  void leave_out_streets();
  void choose_forms();

  CitySettings settings_;
  std::uint64_t seed_;
  Districts districts_;
  ivec2 size_;
  std::array<std::vector<GridStreet>, 2> streets_;  ///< By axis: the rows, then the columns.
  std::vector<CrossSection> sections_;
  std::vector<Node> nodes_;
};

}  // namespace everstreet
