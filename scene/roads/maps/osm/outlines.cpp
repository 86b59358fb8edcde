#include "scene/roads/maps/osm/outlines.hpp"

#include <algorithm>
#include <map>

#include "scene/roads/geometry/polyline.hpp"

namespace everstreet {
namespace {

/// Joins the lines that share an end. Unless they may be turned round, an end meets only a start.
std::vector<Polyline> joined_lines(std::vector<Polyline> lines, bool may_turn) {
  const auto key = [](dvec2 point_m) { return std::pair(point_m.x, point_m.y); };
  std::multimap<std::pair<double, double>, std::size_t> ends;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    ends.emplace(key(lines[index].front()), index);
    if (may_turn) ends.emplace(key(lines[index].back()), index);
  }
  for (Polyline& line : lines) {
    while (!line.empty() && line.front() != line.back()) {
      const auto [first, last] = ends.equal_range(key(line.back()));
      const auto found = std::find_if(first, last, [&](const auto& end) {
        const Polyline& other = lines[end.second];
        return &other != &line && !other.empty() && other.front() != other.back() &&
               (other.front() == line.back() || (may_turn && other.back() == line.back()));
      });
      if (found == last) break;
      Polyline& next = lines[found->second];
      if (next.front() != line.back()) std::ranges::reverse(next);
      line.insert(line.end(), next.begin() + 1, next.end());
      next.clear();
    }
  }
  std::erase_if(lines, [](const Polyline& line) { return line.empty(); });
  return lines;
}

}  // namespace

Region enclosed_by(std::vector<Polyline> lines) {
  Region rings = joined_lines(std::move(lines), true);
  std::erase_if(rings, [](const Polyline& ring) { return ring.size() < 4 || ring.front() != ring.back(); });
  for (Polyline& ring : rings) ring.pop_back();
  return region_of_rings(rings);
}

Region sea_within(const Region& extent, const std::vector<Polyline>& coastlines) {
  constexpr double shore_m = 0.05;
  Region shores;
  std::vector<LinePlace> places;
  for (const Polyline& coast : joined_lines(coastlines, false)) {
    const bool is_island = coast.front() == coast.back();
    add_stroke(shores, is_island ? line_part(coast, -shore_m, line_length_m(coast) + shore_m) : coast, shore_m);
    for (std::size_t end = 1; end < coast.size(); ++end) {
      if (glm::distance(coast[end - 1], coast[end]) < 1.0) continue;
      const LinePlace start = line_start({coast[end - 1], coast[end]});
      const dvec2 nearest_m = start.at(std::clamp(start.own_m(MapBox::around(extent).middle_m()).x, 0.4,
                                                  glm::distance(coast[end - 1], coast[end]) - 0.4),
                                       0.0);
      places.push_back({nearest_m, start.direction});
    }
  }
  Region sea;
  for (const Region& piece : region_pieces(region_without(extent, shores))) {
    const auto count_on = [&](double side) {
      return std::ranges::count_if(
          places, [&](const LinePlace& place) { return region_holds(piece, place.at(0.0, 4 * side * shore_m)); });
    };
    // A piece that goes round the loose end of a coastline lies on both of its sides.
    if (count_on(-1.0) > 4 * count_on(1.0)) sea.insert(sea.end(), piece.begin(), piece.end());
  }
  return sea;
}

}  // namespace everstreet
