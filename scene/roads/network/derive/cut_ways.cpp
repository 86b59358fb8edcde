#include <algorithm>
#include <numeric>

#include "scene/roads/network/derive/layout.hpp"

namespace everstreet {
namespace {

/// As near a circular arc as a cubic comes, where the ends allow one.
void append_curve(std::vector<vec2>& points_m, Station from, Station to) {
  constexpr int spans = 12;
  const vec2 chord_m = to.position_m - from.position_m;
  points_m.push_back(from.position_m);
  if (std::fabs(cross(from.direction, chord_m)) + std::fabs(cross(to.direction, chord_m)) > 0.01f) {
    const float half_turn_cosine = std::sqrt(std::max(0.0f, 0.5f + 0.5f * glm::dot(from.direction, to.direction)));
    vec2 handles_m(glm::length(chord_m) / (1.5f + 1.5f * half_turn_cosine));
    // Where the two tangents meet, unequal legs are better served by handles in their proportion.
    const float sine = cross(from.direction, to.direction);
    if (std::fabs(sine) > 0.3f) {
      const vec2 legs_m = vec2(cross(chord_m, to.direction), cross(from.direction, chord_m)) / sine;
      if (legs_m.x > 0.0f && legs_m.y > 0.0f)
        handles_m = legs_m * half_turn_cosine / (0.75f + 0.75f * half_turn_cosine);
    }
    const vec2 second_m = from.position_m + handles_m.x * from.direction;
    const vec2 third_m = to.position_m - handles_m.y * to.direction;
    for (int index = 1; index < spans; ++index) {
      const float done = static_cast<float>(index) / spans;
      const float left = 1.0f - done;
      points_m.push_back(left * left * (left * from.position_m + 3.0f * done * second_m) +
                         done * done * (3.0f * left * third_m + done * to.position_m));
    }
  }
  points_m.push_back(to.position_m);
}

float polyline_length_m(std::span<const vec2> points_m) {
  float length_m = 0.0f;
  for (std::size_t to = 1; to < points_m.size(); ++to) length_m += glm::distance(points_m[to - 1], points_m[to]);
  return length_m;
}

class WayCutter {
 public:
  explicit WayCutter(Layout& layout) : layout_(layout), map_(layout.map), first_movement_(map_.lanes.size() + 2) {
    for (const MapMovement& movement : map_.movements) ++first_movement_[movement.from_lane + 2];
    std::partial_sum(first_movement_.begin(), first_movement_.end(), first_movement_.begin());
    movements_.resize(map_.movements.size());
    for (int index = 0; index < std::ssize(movements_); ++index) {
      movements_[first_movement_[map_.movements[index].from_lane + 1]++] = index;
    }
  }

  void cut() {
    layout_.ways.clear();
    layout_.ways.reserve(map_.lanes.size() + map_.movements.size() + layout_.crossings.size());
    layout_.legs.clear();
    layout_.first_rest.assign(1, 0);
    for (int lane = 0; lane < std::ssize(map_.lanes); ++lane) {
      add_rests(lane);
      layout_.first_rest.push_back(static_cast<int>(layout_.ways.size()));
    }
    layout_.rest_count = layout_.first_rest.back();
    layout_.first_passage.assign(1, layout_.rest_count);
    for (int rest = 0; rest < layout_.rest_count; ++rest) {
      add_passages(rest);
      layout_.first_passage.push_back(static_cast<int>(layout_.ways.size()));
    }
    layout_.passage_end = layout_.first_passage.back();
    layout_.ways.insert(layout_.ways.end(), layout_.crossings.begin(), layout_.crossings.end());
  }

 private:
  /// How a search came to the start of a lane.
  struct Arrival {
    int lane;
    int movement;
    float movement_m;
    int before;  ///< -1 for the first.
    float distance_m;
    Permits permits;
    bool is_done = false;
  };

  [[nodiscard]] float lane_m(int lane) const { return layout_.lane_lines[lane].length_m(); }
  [[nodiscard]] Leg leg_of(int rest) const { return layout_.legs[layout_.ways[rest].first_leg]; }
  [[nodiscard]] vec2 offset_of(int lane, dvec2 origin_m) const { return {map_.lanes[lane].shape_m[0] - origin_m}; }

  void append_lane(std::vector<vec2>& points_m, int lane, Interval part, dvec2 origin_m) const {
    layout_.lane_lines[lane].append_to(points_m, part.from_m, part.to_m, offset_of(lane, origin_m));
  }

  void append_movement(std::vector<vec2>& points_m, const MapMovement& movement, dvec2 origin_m) const {
    Station from = layout_.lane_lines[movement.from_lane].at(lane_m(movement.from_lane));
    Station to = layout_.lane_lines[movement.to_lane].at(0.0f);
    from.position_m += offset_of(movement.from_lane, origin_m);
    to.position_m += offset_of(movement.to_lane, origin_m);
    if (movement.shape_m.empty()) {
      append_curve(points_m, from, to);
      return;
    }
    points_m.push_back(from.position_m);
    for (std::size_t index = 1; index + 1 < movement.shape_m.size(); ++index) {
      points_m.emplace_back(movement.shape_m[index] - origin_m);
    }
    points_m.push_back(to.position_m);
  }

  [[nodiscard]] dvec2 position_on(int lane, float along_m) const {
    return map_.lanes[lane].shape_m[0] + dvec2(layout_.lane_lines[lane].at(along_m).position_m);
  }

  /// About every metre.
  void trace_heights(const Way& way) {
    order_.heights.clear();
    if (!map_.relief.grid) return;
    float along_m = 0.0f;
    for (const Leg& leg : layout_.legs_of(way)) {
      const MapMovement* movement = layout_.movement_of(leg);
      const Heights& heights = movement != nullptr ? movement->heights : map_.lanes[leg.element].heights;
      const float whole_m = std::max(0.01f, movement != nullptr ? leg.part.to_m : lane_m(leg.element));
      const float leg_m = std::max(0.01f, leg.part.to_m - leg.part.from_m);
      const int spans = static_cast<int>(std::ceil(leg_m));
      for (int index = 0; index <= spans; ++index) {
        const float into_m = leg_m * index / spans;
        order_.heights.emplace_back(along_m + into_m, height_at_m(heights, (leg.part.from_m + into_m) / whole_m));
      }
      along_m += leg_m;
    }
    for (vec2& point : order_.heights) point.x /= along_m;
  }

  void add_way(Way way, bool has_room_for_long) {
    trace_heights(way);
    order_.side_margin_m = map_.side_margin_m;
    order_.is_for_bicycles = way.permits == permit::bicycle;
    order_.takes_long = has_room_for_long && !order_.is_for_bicycles && map_.long_vehicles != LongVehicles::nowhere;
    way.permits |= order_.takes_long ? permit::long_vehicle : 0;
    way.shape = layout_.shapes.add(order_);
    const std::array<bool, 2>& is_kinked = layout_.shapes[way.shape].is_kinked;
    if (is_kinked[1]) way.ban_long();
    if (!is_kinked[0] || way.to < 0) layout_.ways.push_back(way);
    for (std::vector<vec2>* part : {&order_.points_m, &order_.lead_in_m, &order_.run_out_m}) part->clear();
  }

  void add_rests(int lane) {
    const Permits permits = map_.lanes[lane].permits & permit::all;
    std::vector<Interval>& contested = layout_.contested[lane];
    std::ranges::sort(contested, {}, &Interval::from_m);
    float from_m = 0.0f;
    const auto rest_until = [&](float to_m) {
      if (permits == 0 || to_m - from_m < shortest_rest_m) return;
      const Way way{position_on(lane, from_m), 0, static_cast<int>(layout_.legs.size()), 1, -1, -1, permits};
      layout_.legs.push_back({lane, {from_m, to_m}});
      append_lane(order_.points_m, lane, {from_m, to_m}, way.origin_m);
      add_way(way, to_m - from_m >= shortest_long_rest_m);
    };
    for (const Interval& part : contested) {
      rest_until(std::min(part.from_m, lane_m(lane)));
      from_m = std::max(from_m, part.to_m);
    }
    rest_until(lane_m(lane));
  }

  /// From the legs that have been added since `first_leg`.
  void add_passage(int from, int to, int first_leg, Permits permits) {
    constexpr float lead_in_m = 15.0f;
    constexpr float run_out_m = 21.0f;
    const Leg before = leg_of(from);
    const Leg after = leg_of(to);
    const int leg_count = static_cast<int>(layout_.legs.size()) - first_leg;
    const Way way{position_on(before.element, before.part.to_m), 0, first_leg, leg_count, from, to, permits};
    for (const Leg& leg : layout_.legs_of(way)) {
      if (const MapMovement* movement = layout_.movement_of(leg)) {
        append_movement(order_.points_m, *movement, way.origin_m);
      } else {
        append_lane(order_.points_m, leg.element, leg.part, way.origin_m);
      }
    }
    append_lane(order_.lead_in_m, before.element,
                {std::max(before.part.from_m, before.part.to_m - lead_in_m), before.part.to_m}, way.origin_m);
    append_lane(order_.run_out_m, after.element,
                {after.part.from_m, std::min(after.part.to_m, after.part.from_m + run_out_m)}, way.origin_m);
    // Lanes that meet with no junction between them still need a direction there.
    if (polyline_length_m(order_.points_m) < 0.02f) {
      order_.points_m = {vec2(0.0f), 0.02f * layout_.lane_lines[after.element].at(after.part.from_m).direction};
    }
    add_way(way, layout_.ways[from].takes_long() && layout_.ways[to].takes_long());
  }

  [[nodiscard]] bool is_ever_green(SignalLink signal) const {
    return signal.program < 0 || std::ranges::any_of(map_.programs[signal.program].phases, [&](const auto& phase) {
             return phase.aspects[signal.link] == Aspect::green;
           });
  }

  void branch_from(int lane, int before, float distance_m, Permits permits) {
    // No car turns round in less.
    constexpr float tightest_u_turn_m = 9.0f;
    constexpr float longest_passage_m = 1000.0f;
    for (int at = first_movement_[lane]; at < first_movement_[lane + 1] && distance_m < longest_passage_m; ++at) {
      const MapMovement& movement = map_.movements[movements_[at]];
      const auto allowed = static_cast<Permits>(permits & movement.permits & map_.lanes[movement.to_lane].permits);
      if (allowed == 0 || !is_ever_green(movement.signal)) continue;
      scratch_m_.clear();
      append_movement(scratch_m_, movement, map_.lanes[movement.to_lane].shape_m[0]);
      if (std::abs(movement.turn) == 2 && glm::length(scratch_m_.front()) < tightest_u_turn_m) continue;
      const float movement_m = polyline_length_m(scratch_m_);
      arrivals_.push_back({movement.to_lane, movements_[at], movement_m, before, distance_m + movement_m, allowed});
    }
  }

  void add_lane_leg(int lane, Interval part) {
    if (part.to_m > part.from_m) layout_.legs.push_back({lane, part});
  }

  void add_legs_up_to(int arrival) {
    const auto first = std::ssize(layout_.legs);
    for (; arrival >= 0; arrival = arrivals_[arrival].before) {
      const Arrival& here = arrivals_[arrival];
      layout_.legs.push_back({static_cast<int>(map_.lanes.size()) + here.movement, {0.0f, here.movement_m}});
      if (here.before >= 0) add_lane_leg(arrivals_[here.before].lane, {0.0f, lane_m(arrivals_[here.before].lane)});
    }
    std::reverse(layout_.legs.begin() + first, layout_.legs.end());
  }

  /// To each rest that comes next, the shortest way for each kind of vehicle (Dijkstra).
  void add_passages(int rest) {
    constexpr std::size_t most_exits = 255;
    const Leg from = leg_of(rest);
    const Permits permits = layout_.ways[rest].permits & permit::all;
    if (rest + 1 < layout_.first_rest[from.element + 1]) {
      layout_.legs.push_back({from.element, {from.part.to_m, leg_of(rest + 1).part.from_m}});
      add_passage(rest, rest + 1, static_cast<int>(layout_.legs.size()) - 1, permits);
      return;
    }
    arrivals_.clear();
    branch_from(from.element, -1, 0.0f, permits);
    while (layout_.ways.size() - layout_.first_passage.back() < most_exits) {
      const auto nearest = std::ranges::min_element(
          arrivals_, {}, [](const Arrival& arrival) { return std::pair(arrival.is_done, arrival.distance_m); });
      if (nearest == arrivals_.end() || nearest->is_done) return;
      for (const Arrival& other : arrivals_) {
        if (other.is_done && other.lane == nearest->lane) nearest->permits &= ~other.permits;
      }
      nearest->is_done = true;
      const Arrival here = *nearest;
      const auto index = static_cast<int>(nearest - arrivals_.begin());
      const int to = layout_.first_rest[here.lane];
      if (here.permits == 0 || here.lane == from.element) continue;
      if (to == layout_.first_rest[here.lane + 1]) {
        branch_from(here.lane, index, here.distance_m + lane_m(here.lane), here.permits);
        continue;
      }
      const auto first_leg = static_cast<int>(layout_.legs.size());
      add_lane_leg(from.element, {from.part.to_m, lane_m(from.element)});
      add_legs_up_to(index);
      add_lane_leg(here.lane, {0.0f, leg_of(to).part.from_m});
      add_passage(rest, to, first_leg, here.permits);
    }
  }

  Layout& layout_;
  const RoadMap& map_;
  std::vector<int> first_movement_;  ///< By the lane that they leave.
  std::vector<int> movements_;
  std::vector<Arrival> arrivals_;
  std::vector<vec2> scratch_m_;
  ShapeOrder order_;
};

/// A lane that holds one car would let a green through one at a time. Where nothing beyond it makes a driver stop, it
/// is better driven as a part of the junction before it.
void contest_short_exits(Layout& layout) {
  const RoadMap& map = layout.map;
  std::vector<bool> follows_signal(map.lanes.size());
  std::vector<bool> goes_on(map.lanes.size());
  std::vector<bool> may_stop(map.lanes.size());
  for (const MapMovement& movement : map.movements) {
    const bool is_signalled = movement.signal.program >= 0;
    if (is_signalled) follows_signal[movement.to_lane] = true;
    if (is_signalled || (movement.turn == 0 && !movement.yields_to.empty())) may_stop[movement.from_lane] = true;
    if (movement.turn == 0) goes_on[movement.from_lane] = true;
  }
  for (std::size_t lane = 0; lane < map.lanes.size(); ++lane) {
    const float length_m = layout.lane_lines[lane].length_m();
    if (follows_signal[lane] && goes_on[lane] && !may_stop[lane] && length_m < 2.0f * shortest_rest_m) {
      layout.contested[lane].push_back({0.0f, length_m});
    }
  }
}

}  // namespace

Layout::Layout(const RoadMap& road_map) : map(road_map), contested(road_map.lanes.size()) {
  lane_lines.reserve(map.lanes.size());
  std::vector<vec2> points_m;
  for (const MapLane& lane : map.lanes) {
    points_m.clear();
    for (const dvec2 point_m : lane.shape_m) points_m.emplace_back(point_m - lane.shape_m[0]);
    const Line& line = lane_lines.emplace_back(Line(points_m).smoothed());
    for (const float kink_m : kinks_m(line, car_envelope.wheelbase_m)) {
      contested[lane_lines.size() - 1].push_back({kink_m - car_envelope.length_m, kink_m + car_envelope.length_m});
    }
  }
  contest_short_exits(*this);
}

void cut_ways(Layout& layout) { WayCutter(layout).cut(); }

}  // namespace everstreet
