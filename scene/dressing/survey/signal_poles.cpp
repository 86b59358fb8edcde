// Finds room for a signal at each stop line, and for one across the junction that a waiting driver can see. Each
// end of a signalled crossing has one for the people at the other.

#include <algorithm>

#include "scene/dressing/survey/footing.hpp"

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
    SignalPole pole{{{}, -stop.direction}, kerbside->junction, false, {{{kerbside->signal}, {outermost->signal}}}};
    const WorldRegion region = index_.town().region;
    const bool takes_mast = region != WorldRegion::britain;
    // Japan's heads are too wide for a post.
    const bool takes_post = region != WorldRegion::japan;
    // A lone head serves all the lanes, and so has no arrow.
    if (takes_post && outermost != kerbside && is_only_turn(*outermost)) pole.faces[1].arrow = outermost->turn;

    const LinePlace beyond =
        line_start(map_.lanes[map_.carriageways[map_.lanes[kerbside->to_lane].road].first_lane].shape_m);
    const double across_m = glm::distance(stop.position_m, beyond.position_m);
    const bool goes_on = kerbside->turn == 0 && glm::dot(stop.direction, beyond.direction) > 0.85;
    const bool has_far_side = goes_on && across_m > 9.0 && across_m < widest_junction_m;
    // A lone head hangs over the middle of the lanes, and otherwise the last hangs over the outermost.
    const dvec2 outermost_m = map_.lanes[outermost->from_lane].shape_m.back();
    const dvec2 tip_m = takes_post ? outermost_m : 0.5 * (outermost_m + map_.lanes[kerbside->from_lane].shape_m.back());
    pole.is_mast = takes_mast && (!has_far_side || !takes_post);
    if (!has_far_side || region != WorldRegion::north_america) stand_beside(pole, stop, -1.0, tip_m);
    pole.is_mast = takes_mast;
    if (has_far_side) stand_beside(pole, beyond, 1.0, tip_m);
    pole.is_mast = !takes_post;
    for (double ahead_m = 6.0; kerbside->turn != 0 && ahead_m < widest_junction_m; ahead_m += 0.25) {
      if (has_footing(survey_, stop.at(ahead_m, 0.0))) return stand(pole, stop.at(ahead_m, 0.0));
    }
  }

  void add_crossing(const MapWalkway& crossing) {
    constexpr double aside_m = 1.9;
    const MapMovement* beside = movement_beside(crossing);
    if (beside == nullptr) return;
    const SignalFace face{crossing.signal.program >= 0 ? crossing.signal : beside->signal, true};
    const LinePlace last = line_end(crossing.shape_m);
    for (const LinePlace& end : {line_start(crossing.shape_m), LinePlace{last.position_m, -last.direction}}) {
      const std::size_t count = poles.size();
      // From the kerb back, on either side of the zebra.
      for (int step = 0; step < 24 && poles.size() == count; ++step) {
        const int back = step / 2;
        const dvec2 foot_m = end.at(2.5 - 0.4 * back, step % 2 == 0 ? aside_m : -aside_m);
        if (has_footing(survey_, foot_m)) stand({end, beside->junction, false, {face, face}}, foot_m);
      }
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

  [[nodiscard]] bool is_only_turn(const MapMovement& movement) const {
    const auto is_alike = [&](int exit) { return map_.movements[exit].turn == movement.turn; };
    return std::abs(movement.turn) < 2 && std::ranges::all_of(index_.exits(movement.from_lane), is_alike);
  }

  /// At a crossing's junction, the signalled traffic that arrives most nearly alongside it. People walk when that goes.
  [[nodiscard]] const MapMovement* movement_beside(const MapWalkway& crossing) const {
    constexpr double junction_m = 40.0;
    const LinePlace middle = place_on(crossing.shape_m, 0.5 * line_length_m(crossing.shape_m));
    const MapMovement* beside = nullptr;
    // A crossing with its own signal needs only to know its junction.
    double most_aligned = crossing.signal.program >= 0 ? -1.0 : 0.7;
    for (const int lane : survey_.parts.lanes) {
      const MapMovement* movement = main_movement(lane);
      const LinePlace stop = line_end(map_.lanes[lane].shape_m);
      const double aligned = std::fabs(glm::dot(stop.direction, middle.direction));
      if (movement == nullptr || aligned <= most_aligned + 0.01 ||
          glm::distance(stop.position_m, middle.position_m) > junction_m)
        continue;
      beside = movement;
      most_aligned = aligned;
    }
    return beside;
  }

  void stand_beside(SignalPole pole, const LinePlace& lane, double way, dvec2 tip_m) {
    const std::optional<dvec2> foot_m = footing_beside(index_.town(), survey_, lane, way);
    if (!foot_m) return;
    pole.reach_m = static_cast<float>(std::fabs(wedge(pole.foot.direction, tip_m - *foot_m)));
    stand(pole, *foot_m);
  }

  void stand(SignalPole pole, dvec2 foot_m) {
    const auto is_apart = [&](const SignalPole& other) { return glm::distance(other.foot.position_m, foot_m) > 1.2; };
    pole.foot.position_m = foot_m;
    if (std::ranges::all_of(poles, is_apart)) poles.push_back(pole);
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
  for (const int index_of_way : survey.parts.walkways) {
    const MapWalkway& way = map.walkways[index_of_way];
    // Where people walk without a signal they go first, whatever the traffic's signals show.
    if (way.is_crossing && (way.signal.program >= 0 || !way.is_used)) finder.add_crossing(way);
  }
  return std::move(finder.poles);
}

}  // namespace everstreet
