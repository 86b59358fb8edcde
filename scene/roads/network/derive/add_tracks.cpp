#include <algorithm>
#include <numeric>

#include "scene/roads/network/derive/assembly.hpp"
#include "scene/roads/network/derive/stop_lines.hpp"
#include "scene/roads/network/lane_shape.hpp"

namespace everstreet {
namespace {

/// By rest, the passage by which its track goes on, or -1.
std::vector<int> plain_passages(const Layout& layout) {
  std::vector<int> entries(layout.rest_count);
  for (int way = layout.rest_count; way < layout.passage_end; ++way) ++entries[layout.ways[way].to];
  std::vector<bool> has_rival(layout.ways.size());
  for (const Meeting& meeting : layout.meetings) {
    has_rival[meeting.first] = true;
    has_rival[meeting.second] = true;
  }
  std::vector<int> plain(layout.rest_count, -1);
  for (int rest = 0; rest < layout.rest_count; ++rest) {
    const int index = layout.first_passage[rest];
    if (layout.first_passage[rest + 1] != index + 1 || has_rival[index]) continue;
    const Way& passage = layout.ways[index];
    const bool is_signalled = std::ranges::any_of(layout.legs_of(passage), [&](const Leg& leg) {
      return layout.movement_of(leg) != nullptr && layout.movement_of(leg)->signal.program >= 0;
    });
    if (entries[passage.to] == 1 && !is_signalled && passage.permits == layout.ways[rest].permits &&
        passage.permits == layout.ways[passage.to].permits) {
      plain[rest] = index;
    }
  }
  return plain;
}

class TrackLayer {
 public:
  explicit TrackLayer(Assembly& assembly)
      : assembly_(assembly),
        layout_(assembly.layout),
        patch_(assembly.network.patch),
        plain_(plain_passages(layout_)),
        first_with_shape_(layout_.shapes.size(), no_lane) {}

  void lay() {
    std::vector<bool> is_entered(layout_.rest_count);
    for (const int passage : plain_) {
      if (passage >= 0) is_entered[layout_.ways[passage].to] = true;
    }
    // The second time round, only rings are left.
    for (const bool takes_any : {false, true}) {
      for (int rest = 0; rest < layout_.rest_count; ++rest) {
        if (assembly_.lane_of[rest] == no_lane && (takes_any || !is_entered[rest])) lay_track(rest);
      }
    }
    for (int way = layout_.rest_count; way < layout_.passage_end; ++way) {
      Lane& passage = assembly_.lane(way);
      passage.first_exit = assembly_.lane_of[layout_.ways[way].to];
      passage.exit_count = 1;
      if (passage.gated) passage.exit_track = patch_.lanes[passage.first_exit].track;
    }
  }

 private:
  void lay_track(int first_rest) {
    const auto first = static_cast<LaneId>(patch_.lanes.size());
    int rest = first_rest;
    float track_m = add(rest, 0.0f).length_m;
    while (plain_[rest] >= 0 && layout_.ways[plain_[rest]].to != first_rest) {
      assembly_.lane(rest).exit_count = 1;
      track_m += add(plain_[rest], track_m).length_m;
      rest = layout_.ways[plain_[rest]].to;
      track_m += add(rest, track_m).length_m;
    }
    const LaneId end = assembly_.lane_of[rest];
    // Queues are looser in sharp bends.
    constexpr float spacing_m = 5.0f;
    float room_m = 0.0f;
    for (LaneId id = first; id <= end; ++id) {
      const Lane& lane = patch_.lanes[id];
      room_m += lane.length_m * spacing_m / (spacing_m + std::max(0.0f, lane.slack_m[0] - 1.0f));
    }
    for (LaneId id = first; id <= end; ++id) {
      patch_.lanes[id].room_m = room_m;
      patch_.lanes[id].track_end = end;
    }
    for (int way = layout_.first_passage[rest]; way < layout_.first_passage[rest + 1]; ++way) {
      add(way, track_m).gated = true;
      ++patch_.lanes[end].exit_count;
      patch_.lanes[end].ends_at_gate = true;
    }
    ++assembly_.network.tracks;
  }

  /// Lanes of one shape share their points.
  Lane& add_shaped(const Way& way) {
    LaneId& model = first_with_shape_[way.shape];
    if (model == no_lane) {
      model = static_cast<LaneId>(patch_.lanes.size());
      return add_lane(patch_, way.origin_m, layout_.shapes[way.shape].line.points_m());
    }
    const Lane& alike = patch_.lanes[model];
    return patch_.lanes.emplace_back(Lane{.origin_m = way.origin_m,
                                          .length_m = alike.length_m,
                                          .entry_mps = patch_.points[alike.first_point].speed_cap_mps,
                                          .first_point = alike.first_point,
                                          .point_count = alike.point_count});
  }

  Lane& add(int index, float track_m) {
    constexpr float longest_slack_m = 6.0f;
    const Way& way = layout_.ways[index];
    const RoadMap& map = layout_.map;
    MapNetwork& network = assembly_.network;
    assembly_.lane_of[index] = static_cast<LaneId>(patch_.lanes.size());
    Lane& lane = add_shaped(way);
    lane.first_exit = assembly_.lane_of[index] + 1;
    lane.track = network.tracks;
    lane.track_m = track_m;
    lane.permits = way.permits;
    for (int size = 0; size < 2; ++size) {
      lane.slack_m[size] = std::min(longest_slack_m, layout_.shapes[way.shape].slack_m[size]);
    }
    lane.first_line = static_cast<int>(patch_.lines.size());
    if (way.to >= 0) lane.toward = map.lanes[layout_.legs_of(layout_.ways[way.to])[0].element].road;

    float total_m = 1e-6f;
    for (const Leg& leg : layout_.legs_of(way)) total_m += leg.part.to_m - leg.part.from_m;
    float along_m = 0.0f;
    for (const Leg& leg : layout_.legs_of(way)) {
      const MapMovement* movement = layout_.movement_of(leg);
      const float limit_mps = movement != nullptr ? movement->speed_limit_mps : map.lanes[leg.element].speed_limit_mps;
      lane.speed_limit_mps = std::min(lane.speed_limit_mps, limit_mps);
      if (movement != nullptr) add_stop_line(patch_.lines, map, movement->signal, along_m);
      if (movement != nullptr && lane.turn == 0)
        lane.turn = static_cast<std::int8_t>(std::clamp(movement->turn, -1, 1));
      along_m += (leg.part.to_m - leg.part.from_m) * lane.length_m / total_m;
      network.spans.push_back({leg.element, along_m});
    }
    network.first_span.push_back(static_cast<int>(network.spans.size()));
    lane.line_count = static_cast<std::uint8_t>(std::min<std::size_t>(255, patch_.lines.size() - lane.first_line));
    if (!can_open(std::span(patch_.lines).subspan(lane.first_line))) lane.permits = 0;
    lane.entry_mps = std::min(lane.entry_mps, lane.speed_limit_mps);
    return lane;
  }

  Assembly& assembly_;
  const Layout& layout_;
  NetworkPatch& patch_;
  std::vector<int> plain_;
  std::vector<LaneId> first_with_shape_;
};

}  // namespace

void add_tracks(Assembly& assembly) { TrackLayer(assembly).lay(); }

void add_footways(Assembly& assembly, std::span<const Footway> footways) {
  const RoadMap& map = assembly.layout.map;
  MapNetwork& network = assembly.network;
  NetworkPatch& patch = network.patch;
  // Direction 2 i goes along footway i and 2 i + 1 against it. Those that leave one node get neighbouring ids.
  const auto start_of = [&](int direction) {
    const MapWalkway& walkway = map.walkways[footways[direction / 2].walkway];
    return direction % 2 == 0 ? walkway.from_node : walkway.to_node;
  };
  std::vector<int> directions(2 * footways.size());
  std::iota(directions.begin(), directions.end(), 0);
  std::ranges::stable_sort(directions, {}, start_of);
  const auto first = static_cast<LaneId>(patch.lanes.size());
  std::vector<LaneId> lane_of(directions.size());
  for (int place = 0; place < std::ssize(directions); ++place) lane_of[directions[place]] = first + place;

  for (const int direction : directions) {
    const Footway& footway = footways[direction / 2];
    const auto exits = std::ranges::equal_range(directions, start_of(direction ^ 1), {}, start_of);
    Lane lane{.origin_m = footway.origin_m,
              .length_m = footway.length_m,
              .first_point = static_cast<int>(patch.points.size()),
              .point_count = static_cast<int>(footway.points.size()),
              .first_exit = first + static_cast<int>(exits.begin() - directions.begin()),
              .first_line = static_cast<int>(patch.lines.size()),
              .exit_count = static_cast<std::uint8_t>(std::min<std::size_t>(255, exits.size())),
              .gated = footway.crossing >= 0,
              .use = LaneUse::foot,
              .permits = 0,
              .opposite = lane_of[direction ^ 1]};
    for (int index = 0; index < lane.point_count; ++index) {
      LanePoint point = footway.points[direction % 2 == 0 ? index : lane.point_count - 1 - index];
      if (direction % 2 == 1) point.direction = -point.direction;
      patch.points.push_back(point);
    }
    // Most people keep to their side of the road, and nobody crosses to where there is no sidewalk.
    const bool meets_sidewalk = std::ranges::any_of(exits, [&](int exit) { return footways[exit / 2].crossing < 0; });
    lane.appeal = !lane.gated ? 5 : meets_sidewalk ? 1 : 0;
    if (lane.gated) {
      add_stop_line(patch.lines, map, map.walkways[footway.walkway].signal, 0.0f);
      lane.line_count = static_cast<std::uint8_t>(std::min<std::size_t>(255, patch.lines.size() - lane.first_line));
      assembly.directions[footway.crossing][direction % 2] = lane_of[direction];
    }
    patch.lanes.push_back(lane);
    network.spans.push_back(
        {static_cast<int>(map.lanes.size() + map.movements.size()) + footway.walkway, lane.length_m});
    network.first_span.push_back(static_cast<int>(network.spans.size()));
  }
}

}  // namespace everstreet
