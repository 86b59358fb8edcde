#include "sim/map/ego_route.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"

namespace everstreet {
namespace {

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

/// Where there is any choice, a lane that is long enough to change out of: in the core, or else where a road comes in.
LaneId draw_start(const TurnGraph& graph, Random& random) {
  const NetworkPatch& patch = graph.network().patch;
  std::vector<float> weights;
  for (const Berth& berth : patch.berths) {
    const Lane& lane = patch.lanes[berth.lane];
    const bool is_way_in = !graph.is_entered(lane.track) && lane.track_m == 0.0f;
    const float merit = graph.has_core() ? (graph.is_core(lane.track) ? 1.0f : 1e-12f) : (is_way_in ? 1.0f : 0.02f);
    const float weight = merit * (lane.length_m > 40.0f ? 1.0f : 1e-4f);
    weights.push_back(allows(lane.permits, permit::car) ? weight * lane.length_m : 0.0f);
  }
  const int drawn = random.weighted(weights);
  if (drawn < 0) throw InputError("the map has no lane for cars that is long enough to hold one");
  return patch.berths[drawn].lane;
}

/// Prefers streets that it has not seen, and turns that take no change of lane.
void roam(const TurnGraph& graph, TrackId track, Random& random, EgoTurns& turns) {
  constexpr int roaming_turns = 2048;
  const TrackId home = track = graph.go_to(
      track, [&](TrackId other) { return graph.is_core(other); }, turns.lanes);
  const bool is_home = graph.is_core(home);
  if (is_home) turns.again_from = static_cast<int>(turns.lanes.size());
  // Outside the core, a second visit means a second lap of something small.
  const int boredom = is_home ? 3 : 100;
  std::vector<int> visits(graph.size());
  std::vector<float> weights;
  for (int turn = 0; turn < roaming_turns; ++turn) {
    weights.clear();
    for (const Exit& exit : graph.exits(track)) {
      const float weight = graph.network().patch.lanes[exit.lane].appeal * (exit.changes == 0 ? 1.0f : 0.3f);
      const bool stays = graph.is_core(graph.target(exit)) || !is_home;
      weights.push_back(stays ? weight / static_cast<float>(1 + boredom * visits[graph.target(exit)]) : 0.0f);
    }
    const int drawn = random.weighted(weights);
    if (drawn < 0) return;
    turns.lanes.push_back(graph.exits(track)[drawn].lane);
    track = graph.target(graph.exits(track)[drawn]);
    ++visits[track];
  }
  if (is_home)
    graph.go_to(
        track, [&](TrackId other) { return other == home; }, turns.lanes);
}

}  // namespace

EgoRoute::EgoRoute(const TurnGraph& graph, std::span<const int> roads, Random& random) : network_(&graph.network()) {
  const std::vector<Lane>& lanes = network_->patch.lanes;
  const LaneId start =
      roads.empty() ? draw_start(graph, random) : RoadFollower(*network_, graph, roads).follow(turns_.lanes);
  roam(graph, turns_.lanes.empty() ? lanes[start].track : lanes[turns_.lanes.back()].exit_track, random, turns_);
  if (std::ssize(turns_.lanes) > EgoTurns::most) {
    throw InputError(
        fmt::format("world.route: with the roaming after it, it has over {} turns; shorten it", EgoTurns::most));
  }
  lay_out(start);
}

EgoRoute plan_route(const TurnGraph& graph, std::span<const int> roads, Random random) {
  constexpr int candidates = 8;
  constexpr double ample_m = 2000.0;
  if (graph.has_core() || !roads.empty()) return {graph, roads, random};
  std::vector<EgoRoute> routes;
  std::vector<double> weights;
  weights.reserve(candidates);
  for (int candidate = 0; candidate < candidates; ++candidate) {
    weights.push_back(math::square(std::min(ample_m, routes.emplace_back(graph, roads, random).length_m())));
  }
  return routes[random.weighted(weights)];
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
                   network_->element_at(id, share * lane.length_m), point.height_m};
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
