#include "sim/map/ego_route.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/roads/network/exits.hpp"

namespace everstreet {
namespace {

/// The tracks, and the turns from one to the next that a car can take.
class TurnGraph {
 public:
  explicit TurnGraph(const MapNetwork& network) : lanes_(network.patch.lanes), first_(network.tracks + 1) {
    std::vector<LaneId> ends(network.tracks);
    for (const Berth& berth : network.patch.berths) ends[lanes_[berth.lane].track] = lanes_[berth.lane].track_end;
    for (TrackId track = 0; track < network.tracks; ++track) {
      if (allows(lanes_[ends[track]].permits, permit::car)) {
        for_exits(lanes_, network.patch.sides, ends[track], permit::car, [&](Exit exit) { exits_.push_back(exit); });
      }
      first_[track + 1] = static_cast<int>(exits_.size());
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(first_.size()) - 1; }
  [[nodiscard]] std::span<const Exit> exits(TrackId track) const {
    return std::span(exits_).subspan(first_[track], first_[track + 1] - first_[track]);
  }
  [[nodiscard]] TrackId target(const Exit& exit) const { return lanes_[exit.lane].exit_track; }

  /// The largest strongly connected part, by Tarjan's algorithm; none if the graph has no cycle.
  [[nodiscard]] std::vector<bool> core() const {
    std::vector<int> seen_at(size(), -1);
    std::vector<int> lowest(size());
    std::vector<TrackId> open;
    std::vector<TrackId> largest;
    std::vector<std::pair<TrackId, std::size_t>> calls;
    int clock = 0;
    const auto enter = [&](TrackId track) {
      seen_at[track] = lowest[track] = clock++;
      open.push_back(track);
      calls.emplace_back(track, 0);
    };
    for (TrackId root = 0; root < size(); ++root) {
      if (seen_at[root] < 0) enter(root);
      while (!calls.empty()) {
        const auto [track, next] = calls.back();
        if (next < exits(track).size()) {
          const TrackId other = target(exits(track)[next]);
          if (seen_at[other] < 0) {
            enter(other);
            continue;
          }
          lowest[track] = std::min(lowest[track], lowest[other]);
          ++calls.back().second;
          continue;
        }
        calls.pop_back();
        if (lowest[track] != seen_at[track]) continue;
        const auto first = std::find(open.rbegin(), open.rend(), track).base() - 1;
        if (open.end() - first > std::max<std::ptrdiff_t>(1, std::ssize(largest))) largest.assign(first, open.end());
        for (auto done = first; done != open.end(); ++done) lowest[*done] = size();
        open.erase(first, open.end());
      }
    }
    std::vector<bool> is_core(size());
    for (const TrackId track : largest) is_core[track] = true;
    return is_core;
  }

  /// Adds the fewest turns that lead to a goal, and returns it; or returns `from` if there is no way.
  template <class IsGoal>
  TrackId go_to(TrackId from, IsGoal is_goal, std::vector<LaneId>& turns) const {
    std::vector<std::pair<TrackId, LaneId>> came_by(size(), {no_track, no_lane});
    std::vector<TrackId> queue{from};
    for (std::size_t at = 0; at < queue.size(); ++at) {
      if (is_goal(queue[at])) {
        const auto first = std::ssize(turns);
        for (TrackId track = queue[at]; track != from; track = came_by[track].first)
          turns.push_back(came_by[track].second);
        std::reverse(turns.begin() + first, turns.end());
        return queue[at];
      }
      for (const Exit& exit : exits(queue[at])) {
        if (target(exit) == from || came_by[target(exit)].first != no_track) continue;
        came_by[target(exit)] = {queue[at], exit.lane};
        queue.push_back(target(exit));
      }
    }
    return from;
  }

 private:
  const std::vector<Lane>& lanes_;
  std::vector<int> first_;
  std::vector<Exit> exits_;
};

/// Finds turns that take a car along a list of roads.
class RoadFollower {
 public:
  RoadFollower(const MapNetwork& network, const TurnGraph& graph, std::span<const int> roads)
      : network_(network), lanes_(network.patch.lanes), graph_(graph), roads_(roads) {}

  /// Returns the lane to start on.
  LaneId follow(std::vector<LaneId>& turns) {
    for (const Berth& berth : network_.patch.berths) {
      const bool is_first = network_.road_of(network_.element_at(berth.lane, 0.0f)) == roads_[0];
      if (is_first && allows(lanes_[berth.lane].permits, permit::car)) reach(-1, berth.lane, berth.lane, 0);
    }
    const std::vector<Carriageway>& names = network_.map->carriageways;
    if (visits_.empty() && farthest_ < 0) {
      throw InputError(
          fmt::format("world.route: road '{}' has no lane on which a car has room to start; begin with "
                      "another",
                      names[roads_[0]].name));
    }
    for (int at = 0; at < std::ssize(visits_); ++at) {
      if (visits_[at].road + 1 == std::ssize(roads_)) return unwind(at, turns);
      const Visit from = visits_[at];
      for (const Exit& exit : graph_.exits(from.track)) {
        reach(at, exit.lane, lanes_[exit.lane].first_exit, along(exit.lane, from.road));
      }
    }
    throw InputError(
        fmt::format("world.route: a car cannot get from road '{}' into '{}'; they must be joined by a turn "
                    "that is open to cars, is no tight U-turn, and leaves room to reach its lane",
                    names[roads_[farthest_]].name, names[roads_[farthest_ + 1]].name));
  }

 private:
  struct Visit {
    TrackId track;
    int road;  ///< How far into the list its end is.
    int before;
    LaneId by;
  };

  /// How far into the list a lane takes one who was at `road`; -1 if it strays.
  int along(LaneId lane, int road) {
    for (int span = network_.first_span[lane]; span < network_.first_span[lane + 1] && road >= 0; ++span) {
      const int passed = network_.road_of(network_.spans[span].element);
      if (passed >= 0 && road + 1 < std::ssize(roads_) && passed != roads_[road]) {
        road = passed == roads_[road + 1] ? road + 1 : -1;
      }
      farthest_ = std::max(farthest_, std::min(road, static_cast<int>(roads_.size()) - 2));
    }
    return road;
  }

  void reach(int before, LaneId by, LaneId first, int road) {
    for (LaneId lane = first; lane <= lanes_[first].track_end; ++lane) road = along(lane, road);
    if (road < 0 || !seen_.emplace(lanes_[first].track, road).second) return;
    visits_.push_back({lanes_[first].track, road, before, by});
  }

  LaneId unwind(int at, std::vector<LaneId>& turns) const {
    for (; visits_[at].before >= 0; at = visits_[at].before) turns.push_back(visits_[at].by);
    std::ranges::reverse(turns);
    return visits_[at].by;
  }

  const MapNetwork& network_;
  const std::vector<Lane>& lanes_;
  const TurnGraph& graph_;
  std::span<const int> roads_;
  std::vector<Visit> visits_;
  std::set<std::pair<TrackId, int>> seen_;
  int farthest_ = -1;
};

LaneId draw_start(const MapNetwork& network, const std::vector<bool>& is_core, Random& random) {
  // Where there is any choice, a lane in the core that is long enough to change out of.
  std::vector<float> weights;
  for (const Berth& berth : network.patch.berths) {
    const Lane& lane = network.patch.lanes[berth.lane];
    const float weight = (is_core[lane.track] ? 1.0f : 1e-12f) * (lane.length_m > 40.0f ? 1.0f : 1e-4f);
    weights.push_back(allows(lane.permits, permit::car) ? weight * lane.length_m : 0.0f);
  }
  const int drawn = random.weighted(weights);
  if (drawn < 0) throw InputError("the map has no lane for cars that is long enough to hold one");
  return network.patch.berths[drawn].lane;
}

/// Prefers streets that it has not seen, and turns that take no change of lane.
void roam(const MapNetwork& network, const TurnGraph& graph, const std::vector<bool>& is_core, TrackId track,
          Random& random, EgoTurns& turns) {
  constexpr int roaming_turns = 2048;
  const TrackId home = track = graph.go_to(
      track, [&](TrackId other) { return is_core[other]; }, turns.lanes);
  if (is_core[home]) turns.again_from = static_cast<int>(turns.lanes.size());
  std::vector<int> visits(graph.size());
  std::vector<float> weights;
  for (int turn = 0; turn < roaming_turns; ++turn) {
    weights.clear();
    for (const Exit& exit : graph.exits(track)) {
      const float weight = network.patch.lanes[exit.lane].appeal * (exit.changes == 0 ? 1.0f : 0.3f);
      const bool stays = is_core[graph.target(exit)] || !is_core[home];
      weights.push_back(stays ? weight / static_cast<float>(1 + 3 * visits[graph.target(exit)]) : 0.0f);
    }
    const int drawn = random.weighted(weights);
    if (drawn < 0) return;
    turns.lanes.push_back(graph.exits(track)[drawn].lane);
    track = graph.target(graph.exits(track)[drawn]);
    ++visits[track];
  }
  if (is_core[home])
    graph.go_to(
        track, [&](TrackId other) { return other == home; }, turns.lanes);
}

}  // namespace

EgoRoute::EgoRoute(const MapNetwork& network, std::span<const int> roads, std::uint64_t seed) : network_(&network) {
  const std::vector<Lane>& lanes = network.patch.lanes;
  const TurnGraph graph(network);
  const std::vector<bool> is_core = graph.core();
  Random random(seed, "ego route");
  const LaneId start =
      roads.empty() ? draw_start(network, is_core, random) : RoadFollower(network, graph, roads).follow(turns_.lanes);
  roam(network, graph, is_core, turns_.lanes.empty() ? lanes[start].track : lanes[turns_.lanes.back()].exit_track,
       random, turns_);
  if (std::ssize(turns_.lanes) > EgoTurns::most) {
    throw InputError(
        fmt::format("world.route: with the roaming after it, it has over {} turns; shorten it", EgoTurns::most));
  }
  lay_out(start);
}

void EgoRoute::lay_out(LaneId start) {
  const std::vector<Lane>& lanes = network_->patch.lanes;
  const auto add = [&](LaneId lane) {
    stretches_.push_back({lane, lane, length_m_});
    length_m_ += lanes[lane].length_m;
  };
  const auto add_track = [&](LaneId first) {
    for (LaneId lane = first; lane <= lanes[first].track_end; ++lane) add(lane);
  };
  add_track(start);
  for (int turn = 0; turn < std::ssize(turns_.lanes); ++turn) {
    const LaneId passage = turns_.lanes[turn];
    // A track's gated lanes come straight after its last.
    LaneId& last = stretches_.back().last_lane = passage;
    while (lanes[last].gated) --last;
    if (turn == turns_.again_from) again_from_ = static_cast<int>(stretches_.size());
    add(passage);
    add_track(lanes[passage].first_exit);
  }
}

std::optional<RouteSpot> EgoRoute::spot(double route_m) const {
  if (route_m < 0.0 || (route_m > length_m_ && again_from_ < 0)) return std::nullopt;
  if (route_m > length_m_) {
    const double lap_m = length_m_ - stretches_[again_from_].start_m;
    route_m -= lap_m * std::ceil((route_m - length_m_) / lap_m);
  }
  const Stretch& stretch = std::ranges::upper_bound(stretches_, route_m, {}, &Stretch::start_m)[-1];
  const auto share = static_cast<float>(route_m - stretch.start_m) / network_->patch.lanes[stretch.lane].length_m;
  const LaneId id = share < 0.3f ? stretch.lane : stretch.last_lane;
  const Lane& lane = network_->patch.lanes[id];
  const LanePoint point = point_on(lane, network_->patch.points, share * lane.length_m);
  return RouteSpot{lane.origin_m + dvec2(point.offset_m), glm::normalize(point.direction),
                   network_->element_at(id, share * lane.length_m)};
}

double EgoRoute::follow(LaneId lane, float along_m) {
  constexpr int most_lanes_in_a_step = 8;
  const std::vector<Lane>& lanes = network_->patch.lanes;
  int at = present_;
  double laps_m = laps_m_;
  for (int tried = 0; tried < most_lanes_in_a_step && at >= 0; ++tried) {
    const Stretch& stretch = stretches_[at];
    const bool is_beside = stretch.lane != stretch.last_lane && !lanes[lane].gated &&
                           network_->road_of(network_->element_at(lane, 0.0f)) ==
                               network_->road_of(network_->element_at(stretch.lane, 0.0f));
    if (stretch.lane == lane || is_beside) {
      present_ = at;
      laps_m_ = laps_m;
      progress_m_ = laps_m + stretch.start_m + along_m * lanes[stretch.lane].length_m / lanes[lane].length_m;
      break;
    }
    if (++at < std::ssize(stretches_)) continue;
    at = again_from_;
    if (at >= 0) laps_m += length_m_ - stretches_[at].start_m;
  }
  return progress_m_;
}

}  // namespace everstreet
