#include "sim/map/turn_graph.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

/// Of the worst of a lane's signals.
float mean_red_s(const NetworkPatch& patch, const Lane& lane) {
  float worst_s = 0.0f;
  float open_s = 0.0f;
  int greens = 0;
  for (const StopLine& line : std::span(patch.lines).subspan(lane.first_line, lane.line_count)) {
    open_s += line.signal.green_s + line.signal.amber_s;
    ++greens;
    if (line.or_next) continue;
    worst_s = std::max(worst_s, (line.signal.cycle_s - std::exchange(open_s, 0.0f)) / std::exchange(greens, 0));
  }
  return worst_s;
}

}  // namespace

TurnGraph::TurnGraph(const MapNetwork& network)
    : network_(&network), first_(network.tracks + 1), is_entered_(network.tracks), is_core_(network.tracks) {
  const std::vector<Lane>& lanes = network.patch.lanes;
  std::vector<LaneId> ends(network.tracks);
  for (const Berth& berth : network.patch.berths) ends[lanes[berth.lane].track] = lanes[berth.lane].track_end;
  double total_m = 0.0;
  const auto length_m = [&](TrackId track) { return lanes[ends[track]].track_m + lanes[ends[track]].length_m; };
  for (TrackId track = 0; track < network.tracks; ++track) {
    if (allows(lanes[ends[track]].permits, permit::car)) {
      for_exits(lanes, network.patch.sides, ends[track], permit::car, [&](Exit exit) { exits_.push_back(exit); });
      total_m += length_m(track);
    }
    red_s_.push_back(0.0f);
    for (LaneId exit = lanes[ends[track]].first_exit; lanes[ends[track]].leads_to(exit); ++exit) {
      red_s_.back() = std::max(red_s_.back(), mean_red_s(network.patch, lanes[exit]));
    }
    first_[track + 1] = static_cast<int>(exits_.size());
  }
  for (const Exit& exit : exits_) is_entered_[target(exit)] = true;

  const auto circuit_m = [&](const std::vector<TrackId>& circuit) {
    double sum_m = 0.0;
    for (const TrackId track : circuit) sum_m += length_m(track);
    return sum_m;
  };
  std::vector<TrackId> circuit = largest_circuit(endless_m);
  constexpr double ample_m = 2000.0;
  // Where enough is left, the core leaves out the roads on which a driver may stand for minutes.
  for (const float patience_s : {100.0f, 150.0f}) {
    if (red_s_.empty() || std::ranges::max(red_s_) <= patience_s) break;
    std::vector<TrackId> quicker = largest_circuit(patience_s);
    if (circuit_m(quicker) <= std::min(ample_m, 0.3 * circuit_m(circuit))) continue;
    circuit = std::move(quicker);
    break;
  }
  constexpr double least_share = 0.2;
  has_core_ = circuit_m(circuit) > std::min(ample_m, least_share * total_m);
  for (const TrackId track : circuit) is_core_[track] = has_core_;
}

/// The largest strongly connected part that has no longer red, by Tarjan's algorithm; none if the graph has no cycle.
std::vector<TrackId> TurnGraph::largest_circuit(float longest_red_s) const {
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
      if (next < exits(track).size() && red_s_[track] <= longest_red_s) {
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
      const bool is_ring = std::ranges::any_of(exits(*first), [&](Exit exit) { return target(exit) == *first; });
      const auto count = open.end() - first;
      if ((count > 1 || (is_ring && red_s_[*first] <= longest_red_s)) && count > std::ssize(largest))
        largest.assign(first, open.end());
      for (auto done = first; done != open.end(); ++done) lowest[*done] = size();
      open.erase(first, open.end());
    }
  }
  return largest;
}

TrackId TurnGraph::go_to(TrackId from, const std::function<bool(TrackId)>& is_goal, std::vector<LaneId>& turns) const {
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

}  // namespace everstreet
