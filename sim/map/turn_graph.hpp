// A map's tracks, and the turns from one to the next that a car can take.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "scene/roads/network/derive/map_network.hpp"
#include "scene/roads/network/exits.hpp"

namespace everstreet {

class TurnGraph {
 public:
  /// The network must outlive it.
  explicit TurnGraph(const MapNetwork& network);

  [[nodiscard]] const MapNetwork& network() const { return *network_; }
  [[nodiscard]] int size() const { return static_cast<int>(first_.size()) - 1; }
  [[nodiscard]] std::span<const Exit> exits(TrackId track) const {
    return std::span(exits_).subspan(first_[track], first_[track + 1] - first_[track]);
  }
  [[nodiscard]] TrackId target(const Exit& exit) const { return network_->patch.lanes[exit.lane].exit_track; }
  [[nodiscard]] bool is_entered(TrackId track) const { return is_entered_[track]; }

  /// The core is the largest part in which every track can be reached from every other. A map has none if that part is
  /// too small to spend a whole drive in, as a lone roundabout is.
  [[nodiscard]] bool has_core() const { return has_core_; }
  [[nodiscard]] bool is_core(TrackId track) const { return is_core_[track]; }

  /// Adds the fewest turns that lead to a goal, and returns it; or returns `from` if there is no way.
  TrackId go_to(TrackId from, const std::function<bool(TrackId)>& is_goal, std::vector<LaneId>& turns) const;

 private:
  [[nodiscard]] std::vector<TrackId> largest_circuit(float longest_red_s) const;

  const MapNetwork* network_;
  std::vector<int> first_;
  std::vector<Exit> exits_;
  std::vector<float> red_s_;  ///< By track: how long the worst signal at its end stays red.
  std::vector<bool> is_entered_;
  std::vector<bool> is_core_;
  bool has_core_ = false;
};

}  // namespace everstreet
