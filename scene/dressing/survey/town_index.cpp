#include "scene/dressing/survey/town_index.hpp"

#include <algorithm>
#include <numeric>

namespace everstreet {
namespace {

/// An item of the index is a part's number times this, plus the place of its list in NearbyParts.
constexpr int part_kinds = 5;

}  // namespace

TownIndex::TownIndex(std::shared_ptr<const Town> town, double margin_m)
    : town_(std::move(town)), exits_(town_->map.movements.size()) {
  const RoadMap& map = town_->map;
  dvec2 low_m(1e30);
  dvec2 high_m(-1e30);
  const auto add = [&](int kind, int part, const Polyline& line) {
    parts_.add(part_kinds * part + kind, line);
    for (const dvec2 point_m : line) {
      low_m = glm::min(low_m, point_m);
      high_m = glm::max(high_m, point_m);
    }
  };
  for (int part = 0; const MapLane& lane : map.lanes) add(0, part++, lane.shape_m);
  for (int part = 0; const MapMovement& movement : map.movements) add(1, part++, movement.shape_m);
  for (int part = 0; const Polyline& apron : town_->aprons) add(2, part++, apron);
  for (int part = 0; const MapWalkway& walkway : map.walkways) add(3, part++, walkway.shape_m);
  // The other roads are found by their lanes.
  for (int part = 0; part < std::ssize(town_->roads); ++part) {
    if (town_->roads[part].carriageways[0] < 0) add(4, part, town_->roads[part].center_m);
  }
  parts_.finish();
  first_ = TownCell::holding(low_m - margin_m);
  last_ = TownCell::holding(high_m + margin_m);

  std::iota(exits_.begin(), exits_.end(), 0);
  std::ranges::stable_sort(exits_, {}, [&](int movement) { return map.movements[movement].from_lane; });
}

NearbyParts TownIndex::near(dvec2 low_m, dvec2 high_m) const {
  NearbyParts nearby;
  const std::array lists{&nearby.lanes, &nearby.movements, &nearby.aprons, &nearby.walkways, &nearby.roads};
  for (const int item : parts_.near(low_m, high_m, reach_m)) lists[item % part_kinds]->push_back(item / part_kinds);
  std::vector<int>& roads = nearby.roads;
  for (const int lane : nearby.lanes) roads.push_back(town_->road_of[town_->map.lanes[lane].road]);
  std::ranges::sort(roads);
  roads.erase(std::unique(roads.begin(), roads.end()), roads.end());
  return nearby;
}

bool TownIndex::is_signalled(int lane) const {
  return std::ranges::any_of(exits(lane), [&](int exit) { return town_->map.movements[exit].signal.program >= 0; });
}

std::span<const int> TownIndex::exits(int lane) const {
  const auto from_lane = [&](int movement) { return town_->map.movements[movement].from_lane; };
  return {std::ranges::lower_bound(exits_, lane, {}, from_lane), std::ranges::upper_bound(exits_, lane, {}, from_lane)};
}

bool TownIndex::covers(TownCell cell) const {
  return cell.column >= first_.column && cell.column <= last_.column && cell.row >= first_.row && cell.row <= last_.row;
}

std::uint64_t TownIndex::number_of(TownCell cell) const {
  return static_cast<std::uint64_t>(cell.row - first_.row) * (last_.column - first_.column + 1) +
         (cell.column - first_.column);
}

}  // namespace everstreet
