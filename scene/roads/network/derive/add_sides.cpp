#include <algorithm>

#include "scene/roads/network/derive/assembly.hpp"
#include "scene/roads/network/exits.hpp"

namespace everstreet {
namespace {

/// The longest part of a rest along which another runs beside it, with both nearly straight. Sets `side`.
Sideways stretch_beside(const Layout& layout, const Way& ours, const Way& theirs, int& side) {
  constexpr float spacing_m = 2.0f;
  constexpr float nearest_m = 1.5f;
  constexpr float farthest_m = 4.8f;
  constexpr float most_bend = 0.2f;  // Over the reach either way.
  constexpr float reach_m = 8.0f;
  constexpr float most_drift_m = 0.7f;
  const Line& line = layout.shapes[ours.shape].line;
  const Line& other = layout.shapes[theirs.shape].line;
  const vec2 offset_m(ours.origin_m - theirs.origin_m);
  const int spans = static_cast<int>(line.length_m() / spacing_m);
  Sideways best;
  Sideways run{.from_m = -1.0f};
  for (int index = 0; index <= spans; ++index) {
    const float along_m = line.length_m() * index / spans;
    const Station here = line.at(along_m);
    const float abreast_m = other.nearest_m(here.position_m + offset_m);
    const vec2 apart_m = other.at(abreast_m).position_m - here.position_m - offset_m;
    const float left_m = cross(here.direction, apart_m);
    const bool fits =
        std::fabs(left_m) > nearest_m && std::fabs(left_m) < farthest_m &&
        std::fabs(glm::dot(here.direction, apart_m)) < 0.5f &&
        glm::distance(line.at(along_m - reach_m).direction, line.at(along_m + reach_m).direction) < most_bend;
    if (!fits || std::fabs(abreast_m - along_m - run.shift_m) > most_drift_m) run.from_m = -1.0f;
    if (!fits) continue;
    if (run.from_m < 0.0f) run = {no_lane, along_m, along_m, abreast_m - along_m};
    run.to_m = along_m;
    if (run.to_m - run.from_m <= best.to_m - best.from_m) continue;
    best = run;
    side = left_m > 0.0f ? 1 : 0;
  }
  return best;
}

void link_sideways(Assembly& assembly, int rest, int other) {
  const Layout& layout = assembly.layout;
  std::vector<Sideways>& sides = assembly.network.patch.sides;
  int side = 0;
  Sideways over = stretch_beside(layout, layout.ways[rest], layout.ways[other], side);
  if (over.to_m - over.from_m < change_room_m(permit::car)) return;
  over.lane = assembly.lane_of[other];
  Lane& lane = assembly.lane(rest);
  if (lane.first_side < 0) {
    lane.first_side = static_cast<int>(sides.size());
    sides.resize(sides.size() + side_count);
  }
  Sideways& kept = sides[lane.first_side + side];
  if (over.to_m - over.from_m > kept.to_m - kept.from_m) kept = over;
}

}  // namespace

void add_sides(Assembly& assembly) {
  const Layout& layout = assembly.layout;
  for (const Carriageway& road : layout.map.carriageways) {
    for (int lane = road.first_lane; lane + 1 < road.first_lane + road.lane_count; ++lane) {
      for (int rest = layout.first_rest[lane]; rest < layout.first_rest[lane + 1]; ++rest) {
        for (int other = layout.first_rest[lane + 1]; other < layout.first_rest[lane + 2]; ++other) {
          link_sideways(assembly, rest, other);
          link_sideways(assembly, other, rest);
        }
      }
    }
  }
  std::vector<bool> has_sides(assembly.network.tracks);
  for (const Lane& lane : assembly.network.patch.lanes) {
    if (lane.first_side >= 0) has_sides[lane.track] = true;
  }
  for (Lane& lane : assembly.network.patch.lanes) lane.track_has_sides = lane.track >= 0 && has_sides[lane.track];
}

}  // namespace everstreet
