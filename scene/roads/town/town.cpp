#include "scene/roads/town/town.hpp"

#include <algorithm>

namespace everstreet {
namespace {

int side_of_way(int way) { return way > 0 ? 0 : 1; }

/// The strips whose traffic runs one way, from their kerb outwards.
std::vector<int> strips_going(const Town& town, const Profile& profile, int way) {
  std::vector<int> strips;
  for (int strip = 0; strip < profile.strip_count(); ++strip) {
    if (profile.strips[strip].way == way) strips.push_back(strip);
  }
  if (way * town.kerb_side() < 0.0) std::ranges::reverse(strips);
  return strips;
}

}  // namespace

const Road& Town::add_road(Road road, const std::array<std::string, 2>& names, float speed_limit_mps) {
  const Profile& profile = *road.profile;
  for (const int way : {1, -1}) {
    const std::vector<int> strips = strips_going(*this, profile, way);
    if (strips.empty()) continue;
    const std::string& name = names.at(side_of_way(way));
    const int carriageway = road.carriageways.at(side_of_way(way)) = static_cast<int>(map.carriageways.size());
    map.carriageways.push_back({name, static_cast<int>(map.lanes.size()), static_cast<int>(strips.size())});
    for (int number = 0; const int strip : strips) {
      Polyline shape_m = line_beside(road.center_m, [&](double along_m) { return profile.middle_m(strip, along_m); });
      if (way < 0) std::ranges::reverse(shape_m);
      map.lanes.push_back({name + "_" + std::to_string(number++), carriageway, std::move(shape_m),
                           profile.width_m(strip, 0.0), speed_limit_mps,
                           traits_of(profile.strips[strip].kind).permits});
    }
  }
  return add_road(std::move(road));
}

const Road& Town::add_road(Road road) {
  road_of.resize(map.carriageways.size());
  for (const int carriageway : road.carriageways) {
    if (carriageway >= 0) road_of[carriageway] = static_cast<int>(roads.size());
  }
  return roads.emplace_back(std::move(road));
}

int Town::lane_on(const Road& road, int strip) const {
  const int way = road.profile->strips[strip].way;
  const int carriageway = way == 0 ? -1 : road.carriageways.at(side_of_way(way));
  if (carriageway < 0) return -1;
  const std::vector<int> strips = strips_going(*this, *road.profile, way);
  return map.carriageways[carriageway].first_lane + static_cast<int>(std::ranges::find(strips, strip) - strips.begin());
}

int Town::strip_of(int lane) const {
  const Road& road = road_with(lane);
  const int carriageway = map.lanes[lane].road;
  const int way = road.carriageways[0] == carriageway ? 1 : -1;
  // As strips_going counts them, but without the heap, since a drive asks for every few metres.
  const int last = road.profile->strip_count() - 1;
  int before = lane - map.carriageways[carriageway].first_lane;
  for (int place = 0;; ++place) {
    const int strip = way * kerb_side() < 0.0 ? last - place : place;
    if (road.profile->strips.at(strip).way == way && before-- == 0) return strip;
  }
}

Guide guide_of(const Town& town, const Road& road, int strip) {
  if (!road.is_surveyed) return {road.center_m};
  const int driven = road.profile->nearest(strip, [](const Strip& other) { return other.way != 0; }).value();
  Guide guide{town.map.lanes[town.lane_on(road, driven)].shape_m, road.profile->middle_m(driven, 0.0)};
  if (road.profile->strips[driven].way < 0) std::ranges::reverse(guide.line_m);
  return guide;
}

}  // namespace everstreet
