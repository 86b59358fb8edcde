// SUMO networks that a test draws in a few lines.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// An edge of one lane. Its id is the letters of the junctions that it runs from and to.
struct DrawnEdge {
  std::string id;
  std::string shape;
  std::string lane = R"(speed="13.89")";  ///< Attributes.
  std::string edge{};
};

/// Each edge leads into those that begin where it ends, but not back.
inline std::string drawn_network(const std::vector<DrawnEdge>& edges, const std::string& more = "") {
  std::string text = R"(<net version="1.9">)";
  std::set<char> junctions;
  for (const DrawnEdge& edge : edges) {
    text += fmt::format(R"(<edge id="{0}" from="{1}" to="{2}" {3}><lane id="{0}_0" index="0" {4} shape="{5}"/></edge>)",
                        edge.id, edge.id[0], edge.id[1], edge.edge, edge.lane, edge.shape);
    junctions.insert({edge.id[0], edge.id[1]});
    for (const DrawnEdge& next : edges) {
      if (next.id[0] != edge.id[1] || next.id[1] == edge.id[0]) continue;
      text += fmt::format(R"(<connection from="{}" to="{}" fromLane="0" toLane="0"/>)", edge.id, next.id);
    }
  }
  for (const char id : junctions) text += fmt::format(R"(<junction id="{}" type="priority" x="0" y="0"/>)", id);
  return text + more + "</net>";
}

/// A two-way street round a block 150 m wide, with corners as tight as netconvert makes them.
inline std::string square_network(double lane_m) {
  const std::vector<dvec2> corners_m{{0, 0}, {150, 0}, {150, 150}, {0, 150}};
  std::vector<DrawnEdge> edges;
  for (int from = 0; from < 4; ++from) {
    for (const int to : {(from + 1) % 4, (from + 3) % 4}) {
      const dvec2 ahead_m = lane_m * glm::normalize(corners_m[to] - corners_m[from]);
      const dvec2 start_m = corners_m[from] + ahead_m + 0.5 * dvec2(ahead_m.y, -ahead_m.x);
      const dvec2 end_m = corners_m[to] - ahead_m + 0.5 * dvec2(ahead_m.y, -ahead_m.x);
      edges.push_back({{static_cast<char>('a' + from), static_cast<char>('a' + to)},
                       fmt::format("{},{} {},{}", start_m.x, start_m.y, end_m.x, end_m.y),
                       fmt::format(R"(speed="13.89" width="{}")", lane_m)});
    }
  }
  return drawn_network(edges);
}

/// A street from south to north that climbs over one from west to east, and comes down again. `base_m` is the height of
/// the lower one. The upper one is level for 30 m either side of it, and reaches `base_m` 110 m farther on.
inline std::string flyover_network(double rise_m, double base_m = 0.0) {
  const auto over = [&](double side) {
    return fmt::format("{0},{1},{4} {0},{2},{4} {0},{3},{5} {0},{6},{5} {0},{7},{4} {0},{8},{4}", 1.6 * side,
                       -300 * side, -140 * side, -30 * side, base_m, base_m + rise_m, 30 * side, 140 * side,
                       300 * side);
  };
  return drawn_network({{"we", fmt::format("-300,-1.6,{0} 300,-1.6,{0}", base_m)},
                        {"ew", fmt::format("300,1.6,{0} -300,1.6,{0}", base_m)},
                        {"sn", over(1.0)},
                        {"ns", over(-1.0)}});
}

inline double flyover_height_m(double rise_m, double y_m) {
  return rise_m * std::clamp((140.0 - std::fabs(y_m)) / 110.0, 0.0, 1.0);
}

/// A motorway that ends in a town, and a country road that leaves it.
inline std::string mixed_network() {
  return drawn_network({{"ab", "0,0 2500,0", R"(speed="36.11")", R"(type="highway.motorway")"},
                        {"bc", "2505,0 3000,0", R"(speed="13.89")", R"(type="highway.residential")"},
                        {"cd", "3005,0 4500,0", R"(speed="27.78")", R"(type="highway.secondary")"}});
}

}  // namespace everstreet
