// Cuts a region into trapezoids along the level of each corner, and those into triangles.

#include <algorithm>
#include <map>

#include "scene/roads/geometry/region.hpp"

namespace everstreet {
namespace {

struct RisingEdge {
  dvec2 low;
  dvec2 high;

  [[nodiscard]] double x_at(double y) const {
    return y == high.y ? high.x : low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y);
  }
};

struct Trapezoid {
  const RisingEdge* left;
  const RisingEdge* right;
  double bottom;
  double top;
};

std::vector<RisingEdge> rising_edges(const Region& region) {
  std::vector<RisingEdge> edges;
  for (const Polyline& outline : region) {
    dvec2 from = outline.back();
    for (const dvec2 to : outline) {
      if (from.y != to.y) edges.push_back(from.y < to.y ? RisingEdge{from, to} : RisingEdge{to, from});
      from = to;
    }
  }
  std::ranges::stable_sort(edges, {}, [](const RisingEdge& edge) { return edge.low.y; });
  return edges;
}

/// A trapezoid goes on upwards for as long as the same two edges bound it.
std::vector<Trapezoid> trapezoids(const std::vector<RisingEdge>& edges) {
  std::vector<double> levels;
  for (const RisingEdge& edge : edges) levels.insert(levels.end(), {edge.low.y, edge.high.y});
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

  std::vector<Trapezoid> found;
  std::vector<int> last_of_left(edges.size(), -1);
  std::vector<const RisingEdge*> active;
  std::size_t next = 0;
  for (std::size_t level = 1; level < levels.size(); ++level) {
    const double bottom = levels[level - 1];
    const double top = levels[level];
    std::erase_if(active, [&](const RisingEdge* edge) { return edge->high.y <= bottom; });
    while (next < edges.size() && edges[next].low.y <= bottom) active.push_back(&edges[next++]);
    std::ranges::sort(active, {},
                      [&](const RisingEdge* edge) { return std::pair(edge->x_at(0.5 * (bottom + top)), edge); });
    for (std::size_t right = 1; right < active.size(); right += 2) {
      int& last = last_of_left[active[right - 1] - edges.data()];
      if (last >= 0 && found[last].right == active[right] && found[last].top == bottom) {
        found[last].top = top;
      } else {
        last = static_cast<int>(found.size());
        found.push_back({active[right - 1], active[right], bottom, top});
      }
    }
  }
  return found;
}

}  // namespace

std::vector<std::array<dvec2, 3>> triangulate(const Region& region) {
  const std::vector<RisingEdge> edges = rising_edges(region);
  const std::vector<Trapezoid> pieces = trapezoids(edges);
  // A level side takes in its neighbours' corners, or the rasteriser would leave cracks along it.
  std::map<double, std::vector<double>> corners;
  for (const Trapezoid& piece : pieces) {
    for (const double y : {piece.bottom, piece.top}) {
      corners[y].insert(corners[y].end(), {piece.left->x_at(y), piece.right->x_at(y)});
    }
  }
  const auto side = [&](const Trapezoid& piece, double y) {
    std::vector<double> xs{piece.left->x_at(y)};
    for (const double x : corners[y]) {
      if (x > xs[0] && x <= piece.right->x_at(y)) xs.push_back(x);
    }
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    return xs;
  };
  std::vector<std::array<dvec2, 3>> triangles;
  for (const Trapezoid& piece : pieces) {
    const std::vector<double> below = side(piece, piece.bottom);
    const std::vector<double> above = side(piece, piece.top);
    for (std::size_t end = 1; end < below.size(); ++end) {
      triangles.push_back({{{below[end - 1], piece.bottom}, {below[end], piece.bottom}, {above[0], piece.top}}});
    }
    for (std::size_t end = 1; end < above.size(); ++end) {
      triangles.push_back({{{below.back(), piece.bottom}, {above[end], piece.top}, {above[end - 1], piece.top}}});
    }
  }
  return triangles;
}

}  // namespace everstreet
