#include <algorithm>
#include <optional>

#include "scene/roads/network/derive/assembly.hpp"

namespace everstreet {
namespace {

/// How far the middle of another lane is to the left of one's own, if the two touch all along.
std::optional<float> adjoining_m(const Layout& layout, int ours, int theirs, float sense) {
  constexpr float widest_seam_m = 0.8f;
  const MapLane& own = layout.map.lanes[ours];
  const MapLane& other = layout.map.lanes[theirs];
  const Line& line = layout.lane_lines[ours];
  const Line& beside = layout.lane_lines[theirs];
  const vec2 offset_m(own.shape_m.front() - other.shape_m.front());
  std::optional<float> nearest_m;
  for (const float share : {0.05f, 0.5f, 0.95f}) {
    const Station here = line.at(share * line.length_m());
    const Station there = beside.at(beside.nearest_m(here.position_m + offset_m));
    const float left_m = cross(here.direction, there.position_m - here.position_m - offset_m);
    if (sense * glm::dot(here.direction, there.direction) < 0.9f ||
        std::fabs(left_m) > 0.5f * (own.width_m + other.width_m) + widest_seam_m)
      return std::nullopt;
    if (!nearest_m || std::fabs(left_m) < std::fabs(*nearest_m)) nearest_m = left_m;
  }
  return nearest_m;
}

/// The lanes by the middle of their roads, sorted by the square that their own middle lies in.
class InnerLanes {
 public:
  explicit InnerLanes(const Layout& layout) : layout_(layout) {
    entries_.reserve(layout.map.carriageways.size());
    for (const Carriageway& road : layout.map.carriageways) {
      const int lane = road.first_lane + road.lane_count - 1;
      if (road.lane_count > 0) entries_.push_back({square_of(middle_m(lane)), lane});
    }
    std::ranges::stable_sort(entries_, {}, &Entry::square);
  }

  template <class Visit>
  void for_those_near(int lane, Visit visit) const {
    const auto [column, row] = square_of(middle_m(lane) - 0.5 * square_m);
    for (const std::int64_t next : {column, column + 1}) {
      auto entry = std::ranges::lower_bound(entries_, Square(next, row), {}, &Entry::square);
      for (; entry != entries_.end() && entry->square <= Square(next, row + 1); ++entry) visit(entry->lane);
    }
  }

 private:
  using Square = std::pair<std::int64_t, std::int64_t>;
  struct Entry {
    Square square;
    int lane;
  };
  static constexpr double square_m = 40.0;

  static Square square_of(dvec2 point_m) {
    return {static_cast<std::int64_t>(std::floor(point_m.x / square_m)),
            static_cast<std::int64_t>(std::floor(point_m.y / square_m))};
  }
  [[nodiscard]] dvec2 middle_m(int lane) const {
    const Line& line = layout_.lane_lines[lane];
    return layout_.map.lanes[lane].shape_m.front() + dvec2(line.at(0.5f * line.length_m()).position_m);
  }

  const Layout& layout_;
  std::vector<Entry> entries_;
};

std::uint8_t in_decimetres(float length_m) {
  return static_cast<std::uint8_t>(std::min(255.0f, 10.0f * length_m + 0.5f));
}

/// By the map's lane.
std::vector<Breadth> lane_breadths(const Layout& layout) {
  const RoadMap& map = layout.map;
  std::vector<Breadth> breadths;
  breadths.reserve(map.lanes.size());
  for (const MapLane& lane : map.lanes) {
    const std::uint8_t half_dm = in_decimetres(0.5f * lane.width_m);
    breadths.push_back({half_dm, {half_dm, half_dm}, {half_dm, half_dm}});
  }
  const auto widen = [&](int lane, int other, float sense) {
    const std::optional<float> left_m = adjoining_m(layout, lane, other, sense);
    if (!left_m) return;
    const int side = *left_m > 0.0f ? 1 : 0;
    const auto beyond = [&](std::uint8_t theirs_dm) { return in_decimetres(std::fabs(*left_m) + 0.1f * theirs_dm); };
    breadths[lane].paved_dm[side] = beyond(sense > 0.0f ? breadths[other].paved_dm[side] : breadths[other].own_dm);
    if (sense > 0.0f) breadths[lane].with_dm[side] = beyond(breadths[other].with_dm[side]);
  };
  const InnerLanes inner(layout);
  for (const Carriageway& road : map.carriageways) {
    if (road.lane_count == 0) continue;
    const int last = road.first_lane + road.lane_count - 1;
    inner.for_those_near(last, [&](int other) {
      if (other != last) widen(last, other, -1.0f);
    });
    for (int lane = last; lane > road.first_lane; --lane) widen(lane - 1, lane, 1.0f);
    for (int lane = road.first_lane; lane < last; ++lane) widen(lane + 1, lane, 1.0f);
  }
  return breadths;
}

bool runs_straight(const Line& line) {
  constexpr float most_bend = 0.3f;
  return std::ranges::all_of(std::array{0.25f, 0.5f, 0.75f, 1.0f}, [&](float share) {
    return glm::distance(line.at(0.0f).direction, line.at(share * line.length_m()).direction) < most_bend;
  });
}

}  // namespace

void add_breadths(Assembly& assembly) {
  const Layout& layout = assembly.layout;
  const std::vector<Breadth> breadths = lane_breadths(layout);
  const auto of_rest = [&](int rest) { return breadths[layout.legs_of(layout.ways[rest])[0].element]; };
  for (int rest = 0; rest < layout.rest_count; ++rest) assembly.lane(rest).breadth = of_rest(rest);
  for (int passage = layout.rest_count; passage < layout.passage_end; ++passage) {
    const Way& way = layout.ways[passage];
    const Breadth from = of_rest(way.from);
    const Breadth to = of_rest(way.to);
    Lane& lane = assembly.lane(passage);
    const bool turns = lane.gated && !runs_straight(layout.shapes[way.shape].line);
    lane.breadth.own_dm = std::min(from.own_dm, to.own_dm);
    for (int side = 0; side < 2; ++side) {
      lane.breadth.with_dm[side] = turns ? lane.breadth.own_dm : std::min(from.with_dm[side], to.with_dm[side]);
      lane.breadth.paved_dm[side] = turns ? lane.breadth.own_dm : std::min(from.paved_dm[side], to.paved_dm[side]);
    }
  }
}

}  // namespace everstreet
