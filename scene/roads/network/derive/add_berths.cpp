#include <algorithm>

#include "scene/roads/network/derive/assembly.hpp"
#include "scene/roads/network/exits.hpp"

namespace everstreet {
namespace {

/// The last lane of each track before its gate, and the map's road that it is on.
struct TrackEnd {
  LaneId lane = no_lane;
  int road = 0;
};

/// Starting from all tracks, strikes out those that are no goal and lead only to tracks struck out.
std::vector<bool> leading_on(const NetworkPatch& patch, std::span<const TrackEnd> ends, Permits needs,
                             const std::vector<bool>& is_goal) {
  std::vector<bool> leads_on(ends.size(), true);
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t track = 0; track < ends.size(); ++track) {
      if (!leads_on[track] || is_goal[track]) continue;
      bool has_way = false;
      for_exits(patch.lanes, patch.sides, ends[track].lane, needs,
                [&](Exit exit) { has_way |= leads_on[patch.lanes[exit.lane].exit_track]; });
      leads_on[track] = has_way;
      has_changed |= !has_way;
    }
  }
  return leads_on;
}

/// The tracks whose whole road ends for this kind of vehicle. A road that others can leave is no end for a long one.
std::vector<bool> true_dead_ends(const Assembly& assembly, std::span<const TrackEnd> ends, Permits kind) {
  const std::vector<Lane>& lanes = assembly.network.patch.lanes;
  std::vector<bool> road_goes_on(assembly.layout.map.carriageways.size());
  for (const TrackEnd& end : ends) {
    for (LaneId exit = lanes[end.lane].first_exit; lanes[end.lane].leads_to(exit); ++exit) {
      const bool counts = kind == permit::long_vehicle || allows(lanes[exit].permits, kind);
      if (counts && lanes[exit].toward != end.road) road_goes_on[end.road] = true;
    }
  }
  std::vector<bool> is_dead_end;
  for (const TrackEnd& end : ends) is_dead_end.push_back(!road_goes_on[end.road]);
  return is_dead_end;
}

/// Each road is chosen in proportion to its lanes, so that narrow ones fill no sooner than wide ones.
void weigh_turns(const RoadMap& map, NetworkPatch& patch, std::span<const TrackEnd> ends) {
  for (const TrackEnd& end : ends) {
    for (LaneId id = patch.lanes[end.lane].first_exit; patch.lanes[end.lane].leads_to(id); ++id) {
      Lane& lane = patch.lanes[id];
      if (lane.exit_track == no_track) continue;
      const Carriageway& road = map.carriageways[lane.toward];
      const auto lanes = std::ranges::count_if(std::span(map.lanes).subspan(road.first_lane, road.lane_count),
                                               [](const MapLane& one) { return allows(one.permits, permit::car); });
      int ways = 0;
      for_exits(patch.lanes, patch.sides, end.lane, permit::car,
                [&](Exit exit) { ways += patch.lanes[exit.lane].toward == lane.toward ? 1 : 0; });
      const int appeal = (lane.turn == 0 ? 48 : 18) * std::clamp<int>(lanes, 1, 4);
      lane.appeal = static_cast<std::uint8_t>(std::max(1, appeal / std::max(1, ways)));
    }
  }
}

}  // namespace

void add_berths(Assembly& assembly) {
  const Layout& layout = assembly.layout;
  NetworkPatch& patch = assembly.network.patch;
  std::vector<TrackEnd> ends(assembly.network.tracks);
  for (int rest = 0; rest < layout.rest_count; ++rest) {
    const Lane& lane = assembly.lane(rest);
    if (lane.track_end != assembly.lane_of[rest]) continue;
    ends[lane.track] = {lane.track_end, layout.map.lanes[layout.legs_of(layout.ways[rest])[0].element].road};
  }

  std::vector<Permits> gets_on(ends.size());
  for (const Permits kind : {permit::car, permit::truck, permit::bus, permit::bicycle, permit::long_vehicle}) {
    const std::vector<bool> leads_on = leading_on(patch, ends, kind, true_dead_ends(assembly, ends, kind));
    for (std::size_t track = 0; track < ends.size(); ++track) gets_on[track] |= leads_on[track] ? kind : 0;
    for (Lane& lane : patch.lanes) {
      if (lane.exit_track != no_track && leads_on[lane.track] && !leads_on[lane.exit_track]) lane.permits &= ~kind;
    }
  }
  weigh_turns(layout.map, patch, ends);

  double total_m = 0.0;
  for (int rest = 0; rest < layout.rest_count; ++rest) total_m += assembly.lane(rest).length_m;
  double so_far_m = 0.0;
  for (int rest = 0; rest < layout.rest_count; ++rest) {
    const Lane& lane = assembly.lane(rest);
    so_far_m += lane.length_m;
    patch.berths.push_back({assembly.lane_of[rest], static_cast<float>(so_far_m / total_m),
                            static_cast<Permits>(lane.permits & gets_on[lane.track])});
  }
}

}  // namespace everstreet
