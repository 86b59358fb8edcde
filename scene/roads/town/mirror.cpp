#include "scene/roads/town/mirror.hpp"

#include <algorithm>
#include <map>

namespace everstreet {
namespace {

void mirror_line(Polyline& line) {
  for (dvec2& point : line) point = mirrored(point);
}

std::shared_ptr<const Profile> mirrored_profile(Profile profile) {
  std::ranges::reverse(profile.strips);
  for (Strip& strip : profile.strips) strip.bias_m = -strip.bias_m;
  for (Section& section : profile.sections) {
    std::ranges::reverse(section.edges_m);
    for (float& edge_m : section.edges_m) edge_m = -edge_m;
  }
  return std::make_shared<const Profile>(std::move(profile));
}

}  // namespace

Road mirrored(Road road) {
  mirror_line(road.center_m);
  road.profile = mirrored_profile(*road.profile);
  return road;
}

Town mirrored(Town town) {
  // Roads that shared a profile still do.
  std::map<std::shared_ptr<const Profile>, std::shared_ptr<const Profile>> profiles;
  for (Road& road : town.roads) {
    mirror_line(road.center_m);
    std::shared_ptr<const Profile>& profile = profiles[road.profile];
    if (!profile) profile = mirrored_profile(*road.profile);
    road.profile = profile;
  }
  for (std::vector<Polyline>* outlines :
       {&town.aprons, &town.islands, &town.surrounds.front(), &town.surrounds.back()}) {
    for (Polyline& outline : *outlines) {
      mirror_line(outline);
      std::ranges::reverse(outline);
    }
  }
  RoadMap& map = town.map;
  map.keeps_left = !map.keeps_left;
  for (MapLane& lane : map.lanes) mirror_line(lane.shape_m);
  for (MapMovement& movement : map.movements) {
    mirror_line(movement.shape_m);
    movement.turn = -movement.turn;
  }
  for (MapWalkway& walkway : map.walkways) mirror_line(walkway.shape_m);
  for (MapObstacle& obstacle : map.obstacles) obstacle.center_m = mirrored(obstacle.center_m);
  return town;
}

}  // namespace everstreet
