// Joins an imported map's sidewalks, footways and crossings into walkways.

#include <algorithm>
#include <map>
#include <numeric>

#include "scene/roads/maps/roadsides.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// From a road's edge to the middle of the narrowest walkway.
constexpr double least_clearance_m = 0.5;
constexpr double ample_clearance_m = 0.95;

struct PathEnd {
  int walkway;
  bool is_start;
};

class FootpathLayer {
 public:
  explicit FootpathLayer(RoadMap& map) : walkways_(map.walkways), clearance_(map) {}

  bool add(Footpath path) {
    MapWalkway& walkway = path.walkway;
    if (walkway.is_crossing && clearance_.of(walkway.shape_m) < least_clearance_m) {
      land(walkway);
    } else if (!keep_off_roads(walkway)) {
      return false;
    }
    const int index = static_cast<int>(walkways_.size());
    walkway.from_node = 2 * index;
    walkway.to_node = 2 * index + 1;
    ends_[path.junctions.x].push_back({index, true});
    ends_[path.junctions.y].push_back({index, false});
    walkways_.push_back(std::move(walkway));
    return true;
  }

  void join() {
    for (const auto& [junction, ends] : ends_) join_at(ends);
  }

 private:
  /// A crossing goes on past the kerbs, to where people can wait.
  void land(MapWalkway& crossing) const {
    const auto reach_m = [&](const LinePlace& end, double way) {
      double best_m = 0.0;
      double best_clearance_m = -1e9;
      for (double past_m = 0.0; past_m <= 2.0 && best_clearance_m < ample_clearance_m; past_m += 0.25) {
        const double clearance_m = clearance_.of(Polyline(2, end.at(way * past_m, 0.0)));
        if (clearance_m > best_clearance_m) std::tie(best_m, best_clearance_m) = std::pair(past_m, clearance_m);
      }
      return best_m;
    };
    Polyline& shape_m = crossing.shape_m;
    const dvec2 past_m(reach_m(line_start(shape_m), -1.0), reach_m(line_end(shape_m), 1.0));
    shape_m = line_part(shape_m, -past_m.x, line_length_m(shape_m) + past_m.y);
    crossing.landing_m = past_m;
    crossing.width_m = std::min(crossing.width_m, 3.0f);
  }

  /// Shortens the ends that touch a road. A crossing over a road that was left out becomes a plain walkway too.
  bool keep_off_roads(MapWalkway& walkway) const {
    constexpr double step_m = 0.5;
    constexpr double most_cut_m = 6.0;
    const auto is_close = [&](double along_m) {
      return clearance_.of(Polyline(2, place_on(walkway.shape_m, along_m).position_m)) < 0.8;
    };
    const double length_m = line_length_m(walkway.shape_m);
    double from_m = 0.0;
    double to_m = length_m;
    while (from_m < most_cut_m && from_m + 2 * step_m < to_m && is_close(from_m)) from_m += step_m;
    while (to_m > length_m - most_cut_m && from_m + 2 * step_m < to_m && is_close(to_m)) to_m -= step_m;
    walkway.shape_m = line_part(walkway.shape_m, from_m, to_m);
    const double clearance_m = clearance_.of(walkway.shape_m);
    walkway.width_m = std::min({walkway.width_m, 3.0f, static_cast<float>(2.0 * clearance_m)});
    walkway.height_m = kerb_height_m;
    walkway.is_crossing = false;
    walkway.signal = {};
    return clearance_m >= least_clearance_m;
  }

  [[nodiscard]] dvec2 position_m(PathEnd end) const {
    return end.is_start ? walkways_[end.walkway].shape_m.front() : walkways_[end.walkway].shape_m.back();
  }
  int& node_of(PathEnd end) { return end.is_start ? walkways_[end.walkway].from_node : walkways_[end.walkway].to_node; }

  /// Straight, or bowed round the outside of a bend in the road.
  bool link(PathEnd from, PathEnd to) {
    const dvec2 from_m = position_m(from);
    const dvec2 to_m = position_m(to);
    Polyline best{from_m, to_m};
    double best_clearance_m = clearance_.of(best);
    for (const double bow : {0.1, -0.1, 0.25, -0.25, 0.45, -0.45}) {
      if (best_clearance_m >= 0.8) break;
      const dvec2 aside_m = bow * leftward(to_m - from_m);
      Polyline bowed{from_m, glm::mix(from_m, to_m, 0.25) + 0.8 * aside_m, glm::mix(from_m, to_m, 0.5) + aside_m,
                     glm::mix(from_m, to_m, 0.75) + 0.8 * aside_m, to_m};
      const double clearance_m = clearance_.of(bowed);
      if (clearance_m > best_clearance_m + 0.05) std::tie(best, best_clearance_m) = std::pair(bowed, clearance_m);
    }
    if (best_clearance_m < least_clearance_m) return false;
    walkways_.push_back({.name = "link_" + std::to_string(walkways_.size()),
                         .from_node = node_of(from),
                         .to_node = node_of(to),
                         .shape_m = std::move(best),
                         .width_m = static_cast<float>(std::min(2.0, 2.0 * best_clearance_m)),
                         .height_m = kerb_height_m});
    return true;
  }

  /// The shortest links that connect what can be connected (Kruskal). Ends that nearly touch become one node.
  void join_at(const std::vector<PathEnd>& ends) {
    constexpr double touching_m = 0.5;
    constexpr double longest_link_m = 40.0;
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (std::size_t second = 1; second < ends.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const double distance_m = glm::distance(position_m(ends[first]), position_m(ends[second]));
        const bool is_one_path = ends[first].walkway == ends[second].walkway;
        if (distance_m < longest_link_m && !is_one_path) pairs.emplace_back(distance_m, first, second);
      }
    }
    std::ranges::sort(pairs);
    std::vector<std::size_t> groups(ends.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const auto& [distance_m, first, second] : pairs) {
      if (groups[first] == groups[second]) continue;
      if (distance_m < touching_m) {
        const int merged = node_of(ends[second]);
        for (const PathEnd end : ends) {
          if (node_of(end) == merged) node_of(end) = node_of(ends[first]);
        }
      } else if (!link(ends[first], ends[second])) {
        continue;
      }
      const std::size_t joined_group = groups[second];
      const std::size_t group = groups[first];
      std::ranges::replace(groups, joined_group, group);
    }
  }

  std::vector<MapWalkway>& walkways_;
  RoadClearance clearance_;
  std::map<int, std::vector<PathEnd>> ends_;  ///< By junction.
};

}  // namespace

int lay_footpaths(Town& town, std::vector<Footpath> footpaths) {
  // These sidewalks begin at the kerb, so lamps and trees need room behind them.
  town.setback_m = town.sidewalk_m = 6.2f;
  FootpathLayer layer(town.map);
  int dropped = 0;
  for (Footpath& path : footpaths) dropped += layer.add(std::move(path)) ? 0 : 1;
  layer.join();
  return dropped;
}

}  // namespace everstreet
