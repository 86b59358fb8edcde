// Finds room for a signal at each stop line, and for one across the junction that a waiting driver can see.

#include <algorithm>

#include "scene/dressing/survey/survey.hpp"

namespace everstreet {
namespace {

class PoleFinder {
 public:
  PoleFinder(const TownIndex& index, const Survey& survey) : index_(index), map_(index.town().map), survey_(survey) {}

  void add_road(const Carriageway& road) {
    constexpr double widest_junction_m = 45.0;
    const MapMovement* kerbside = nullptr;
    const MapMovement* outermost = nullptr;
    for (int lane = road.first_lane; lane < road.first_lane + road.lane_count; ++lane) {
      const MapMovement* main = main_movement(lane);
      if (main != nullptr) outermost = main;
      if (main != nullptr && (kerbside == nullptr || (kerbside->turn != 0 && main->turn == 0))) kerbside = main;
    }
    if (kerbside == nullptr) return;
    const LinePlace stop = line_end(map_.lanes[road.first_lane].shape_m);
    SignalPole pole{{{}, -stop.direction}, kerbside->junction, false, {kerbside->signal, outermost->signal}};
    // A mast's arm reaches to the left.
    const bool takes_mast = !map_.keeps_left;

    const LinePlace beyond =
        line_start(map_.lanes[map_.carriageways[map_.lanes[kerbside->to_lane].road].first_lane].shape_m);
    const double across_m = glm::distance(stop.position_m, beyond.position_m);
    const bool goes_on = kerbside->turn == 0 && glm::dot(stop.direction, beyond.direction) > 0.85;
    const bool has_far_side = goes_on && across_m > 9.0 && across_m < widest_junction_m;
    pole.is_mast = takes_mast && !has_far_side;
    stand_beside(pole, stop, -1.0);
    pole.is_mast = takes_mast && has_far_side;
    if (has_far_side) stand_beside(pole, beyond, 1.0);
    for (double ahead_m = 6.0; kerbside->turn != 0 && ahead_m < widest_junction_m; ahead_m += 0.25) {
      if (stand(pole, stop.at(ahead_m, 0.0))) break;
    }
  }

  std::vector<SignalPole> poles;

 private:
  /// Of those with a signal, the one that goes straight on, or else the first.
  [[nodiscard]] const MapMovement* main_movement(int lane) const {
    const MapMovement* main = nullptr;
    for (const int index : index_.exits(lane)) {
      const MapMovement& movement = map_.movements[index];
      if (movement.signal.program >= 0 && (main == nullptr || movement.turn == 0)) main = &movement;
    }
    return main;
  }

  /// On the kerb's side of a lane, moving `way` along it until there is room.
  void stand_beside(const SignalPole& pole, const LinePlace& lane, double way) {
    for (const double along_m : {0.3, 2.0, 4.0}) {
      for (int step = 0; step < 32; ++step) {
        if (stand(pole, lane.at(way * along_m, (1.85 + 0.25 * step) * index_.town().kerb_side()))) return;
      }
    }
  }

  bool stand(SignalPole pole, dvec2 foot_m) {
    const auto is_apart = [&](const SignalPole& other) { return glm::distance(other.foot.position_m, foot_m) > 1.2; };
    if (region_holds(survey_.carriageway, foot_m) || !is_clear_of(survey_.kerbs, foot_m, 0.5) ||
        !is_clear_of(survey_.walkways, foot_m, 0.25)) {
      return false;
    }
    pole.foot.position_m = foot_m;
    if (std::ranges::all_of(poles, is_apart)) poles.push_back(pole);
    return true;
  }

  const TownIndex& index_;
  const RoadMap& map_;
  const Survey& survey_;
};

}  // namespace

std::vector<SignalPole> place_signals(const TownIndex& index, const Survey& survey) {
  const RoadMap& map = index.town().map;
  PoleFinder finder(index, survey);
  for (const int lane : survey.parts.lanes) {
    const Carriageway& road = map.carriageways[map.lanes[lane].road];
    if (lane == road.first_lane) finder.add_road(road);
  }
  return std::move(finder.poles);
}

}  // namespace everstreet
