#include "scene/roads/street/tile_design.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/roads/network/derive/map_network.hpp"
#include "scene/roads/network/derive/stop_lines.hpp"
#include "scene/roads/network/lane_shape.hpp"
#include "scene/roads/town/kerbs.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// How far a point is outside the nearest mouth; negative within all of them.
double beyond_mouths_m(const TileRoads& tile, dvec2 point_m) {
  double most_m = -1e9;
  for (const LinePlace& mouth : tile.mouths) most_m = std::max(most_m, mouth.own_m(point_m).x);
  return most_m;
}

Polyline outline_of(const TileDesign& tile) {
  constexpr double far_m = 1000.0;
  if (const TileShape& shape = tile.shape; shape.from != shape.to) {
    const double from_m = tile_half_width_m(shape.from);
    const double to_m = tile_half_width_m(shape.to);
    return {{0.0, -from_m}, tile.mouths[1].at(0.0, -to_m), tile.mouths[1].at(0.0, to_m), {0.0, from_m}};
  }
  Region land = region_grown(region_sum(tile.town.aprons), tile.town.setback_m);
  for (const Road& road : tile.town.roads) add_band(land, road, 0, road.profile->strip_count());
  land = region_grown(region_sum(land), tile_land_m(tile.shape.to));
  for (const LinePlace& mouth : tile.mouths) {
    land = region_within(
        land, {{mouth.at(0, -far_m), mouth.at(0, far_m), mouth.at(-far_m, far_m), mouth.at(-far_m, -far_m)}});
  }
  return std::ranges::max(land, {}, outline_area_m2);
}

/// The part of a lane that lies between the mouths, and whether it reaches one at its end.
struct LanePart {
  std::vector<vec2> shape_m;
  dvec2 origin_m{};
  float from_m = 0.0f;
  bool leaves = false;
};

/// The derivation smooths a lane by a few centimetres. At a mouth it must meet the next tile's exactly.
dvec2 smoothing_undone_m(const RoadMap& map, dvec2 at_mouth_m) {
  for (const MapLane& lane : map.lanes) {
    for (const dvec2 point_m : lane.shape_m) {
      if (glm::distance(point_m, at_mouth_m) < 0.25) return point_m - at_mouth_m;
    }
  }
  return {};
}

LanePart part_within(const TileRoads& tile, const Lane& lane, std::span<const LanePoint> points) {
  const auto position_m = [&](float along_m) {
    return lane.origin_m + dvec2(point_on(lane, points, along_m).offset_m);
  };
  const auto is_inside = [&](float along_m) { return beyond_mouths_m(tile, position_m(along_m)) < 0.0; };
  const auto mouth_between = [&](float inside_m, float outside_m) {
    for (int halving = 0; halving < 20; ++halving) {
      const float middle_m = 0.5f * (inside_m + outside_m);
      (is_inside(middle_m) ? inside_m : outside_m) = middle_m;
    }
    return inside_m;
  };
  const bool enters = !is_inside(0.0f);
  const bool leaves = !is_inside(lane.length_m);
  const float inside_m = lane.length_m * (enters == leaves ? 0.5f : enters ? 1.0f : 0.0f);
  if (!is_inside(inside_m)) return {};
  const float from_m = enters ? mouth_between(inside_m, 0.0f) : 0.0f;
  const float to_m = leaves ? mouth_between(inside_m, lane.length_m) : lane.length_m;
  constexpr float easing_m = 4.0f;
  const dvec2 start_shift_m = enters ? smoothing_undone_m(tile.town.map, position_m(from_m)) : dvec2();
  const dvec2 end_shift_m = leaves ? smoothing_undone_m(tile.town.map, position_m(to_m)) : dvec2();
  LanePart part{.origin_m = position_m(from_m) + start_shift_m, .from_m = from_m, .leaves = leaves};
  const int spans = lane.point_count == 2 ? 1 : static_cast<int>(std::ceil(to_m - from_m));
  for (int span = 0; span <= spans; ++span) {
    const float along_m = from_m + (to_m - from_m) * span / spans;
    const dvec2 near = glm::max(1.0 - dvec2(along_m - from_m, to_m - along_m) / double{easing_m}, 0.0);
    part.shape_m.emplace_back(position_m(along_m) + near.x * start_shift_m + near.y * end_shift_m - part.origin_m);
  }
  return part;
}

/// Whether a lane is, or leaves from, the one that the ego takes from the first mouth to the second.
bool is_on_route(const TileDesign& tile, const MapNetwork& network, LaneId id) {
  const RoadMap& map = tile.town.map;
  const auto ego_lane = [&](std::size_t road, const CrossSection& across) {
    const int carriageway = tile.town.roads.at(std::min(road, tile.town.roads.size() - 1)).carriageways[0];
    return map.carriageways[carriageway].first_lane + (across.cycle_m > 0.0f ? 1 : 0) + across.ego_lane();
  };
  const bool is_junction = tile.shape.kind == TileKind::crossing;
  const int first = ego_lane(0, tile.shape.from);
  for (int span = network.first_span[id]; span < network.first_span[id + 1]; ++span) {
    const int movement = network.spans[span].element - static_cast<int>(map.lanes.size());
    if (movement < 0 || movement >= std::ssize(map.movements)) continue;
    if (is_junction) return std::ranges::count(tile.route_movements, movement) > 0;
    return map.movements[movement].from_lane == first && map.movements[movement].to_lane == ego_lane(1, tile.shape.to);
  }
  return !is_junction && network.element_at(id, 0.0f) == first;
}

/// Lets the drivers on an entry's blind lane change to the one beside it.
void allow_merging(NetworkPatch& patch, const NetworkPatch& whole) {
  const auto blind = std::ranges::find_if(patch.lanes, &Lane::ends_blind);
  const int first_side = whole.lanes.at(blind - patch.lanes.begin()).first_side;
  EVERSTREET_ASSERT(first_side >= 0);
  patch.sides = {whole.sides[first_side], whole.sides[first_side + 1]};
  blind->first_side = 0;
  const LaneId beside = std::max(patch.sides[0].lane, patch.sides[1].lane);
  // They make for that lane's own exit, since the next tile may not be laid yet.
  patch.lanes[beside].track_end = beside;
  for (Lane& lane : patch.lanes) {
    lane.track_has_sides = lane.track == blind->track || lane.track == patch.lanes[beside].track;
  }
}

/// Gives a lane other points and another length.
void reshape(NetworkPatch& patch, Lane& lane, dvec2 origin_m, std::span<const vec2> shape_m) {
  NetworkPatch shaped;
  const Lane& model = add_lane(shaped, origin_m, shape_m);
  lane.origin_m = origin_m;
  lane.length_m = model.length_m;
  lane.entry_mps = model.entry_mps;
  lane.point_count = model.point_count;
  patch.points.insert(patch.points.end(), shaped.points.begin(), shaped.points.end());
}

/// Nothing if a vehicle could not wait at every mouth, clear of what happens inside.
std::optional<NetworkPatch> cut_at_mouths(const TileDesign& tile, const MapNetwork& network) {
  constexpr float shortest_end_m = 2.0f;
  const NetworkPatch& whole = network.patch;
  NetworkPatch patch{.lanes = whole.lanes, .lines = whole.lines, .conflicts = whole.conflicts};
  LaneId track = no_lane;
  float cut_m = 0.0f;
  for (LaneId id = 0; id < std::ssize(whole.lanes); ++id) {
    const Lane& uncut = whole.lanes[id];
    Lane& lane = patch.lanes[id];
    lane.first_point = static_cast<int>(patch.points.size());
    if (lane.use == LaneUse::foot) {
      const auto points = std::span(whole.points).subspan(uncut.first_point, uncut.point_count);
      patch.points.insert(patch.points.end(), points.begin(), points.end());
      lane.exit_count = 0;
      continue;
    }
    const LanePart part = part_within(tile, uncut, whole.points);
    const bool starts_track = id == 0 || uncut.track != whole.lanes[id - 1].track;
    if (part.shape_m.empty() || (part.leaves && uncut.exit_count > 0) || (part.from_m > 0.0f && !starts_track))
      return {};
    reshape(patch, lane, part.origin_m, part.shape_m);
    if ((part.leaves || part.from_m > 0.0f) && lane.length_m < shortest_end_m) return {};
    if (starts_track) std::tie(track, cut_m) = std::pair(id, part.from_m);
    lane.track = track;
    lane.track_m = starts_track ? 0.0f : uncut.track_m - cut_m;
    lane.use = lane.permits == permit::bicycle ? LaneUse::cycle : LaneUse::motor;
    lane.on_route = is_on_route(tile, network, id);
    lane.ends_blind = lane.exit_count == 0 && !part.leaves;
    // A tile is too short to hold a queue or a change of lane.
    lane.exit_track = no_track;
    lane.first_side = -1;
    lane.track_has_sides = false;
  }
  if (tile.shape.junction.form == JunctionForm::entry_ramp) allow_merging(patch, whole);
  return patch;
}

/// Whether nothing was lost, and nobody has to take turns where there is no junction.
bool is_sound(const TileRoads& tile, const MapNetwork& network) {
  const RoadMap& map = tile.town.map;
  const bool takes_long = map.long_vehicles == LongVehicles::everywhere;
  const auto is_fit = [&](const Lane& lane) {
    const bool bans_long = allows(lane.permits, permit::car) && !allows(lane.permits, permit::long_vehicle);
    return !(takes_long && bans_long) && !(lane.gated && map.movements.empty());
  };
  return network.losses.movements == 0 &&
         network.losses.walkways == std::ranges::count(map.walkways, false, &MapWalkway::is_used) &&
         std::ranges::all_of(network.patch.lanes, is_fit);
}

/// Drivers take their speed from the place, and on a motorway from the lane. The ego heeds none of this.
void set_paces(TileDesign& design) {
  // Of the ego's own speed, from the kerb outwards. Those in its lane draw slowly away from it.
  constexpr std::array motorway_shares{0.8f, 1.025f, 1.1f, 1.17f, 1.2f};
  for (Lane& lane : design.lanes.lanes) {
    if (lane.use != LaneUse::motor) continue;
    const CrossSection& across = design.shape.to;
    const PlaceStyle& place = place_style(across.locality);
    const int number = std::clamp(design.lane_from_kerb(lane) + 1 - across.ego_lane(), 0, 4);
    lane.speed_limit_mps = place.speed_mps * (place.roadside.is_open ? motorway_shares.at(number) : 1.0f);
  }
}

}  // namespace

int TileDesign::lane_from_kerb(const Lane& lane) const {
  const dvec2 point_m = lane.origin_m + dvec2(point_on(lane, lanes.points, 0.5f * lane.length_m).offset_m);
  const CrossSection& across = shape.to;
  const LinePlace center = place_on(route.center_m, nearest_on(route.center_m, point_m).along_m);
  const double aside_m = center.own_m(point_m).y;
  const double outward_m = across.one_way ? town.kerb_side() * aside_m : std::fabs(aside_m);
  const double from_edge_m = across.kerb_m() - across.shoulder_m - across.parking_m - across.cycle_m - outward_m;
  return std::clamp(static_cast<int>(from_edge_m / across.lane_m), 0, across.lanes - 1);
}

RoutePlace TileDesign::route_place(double along_m) const {
  const Profile& profile = *route.profile;
  const auto inwards = static_cast<int>(town.kerb_side());
  const auto is_lane = [](const Strip& one) { return one.kind == StripKind::lane; };
  const int strip = profile.nearest(inwards > 0 ? 0 : profile.strip_count() - 1, is_lane).value() +
                    inwards * (2 * along_m < length_m ? shape.from : shape.to).ego_lane();
  // Over a few metres, so that the direction has no corners.
  const dvec2 chord_m =
      place_on(route.center_m, along_m + 1.0).position_m - place_on(route.center_m, along_m - 1.0).position_m;
  const LinePlace center{place_on(route.center_m, along_m).position_m, glm::normalize(chord_m)};
  RoutePlace place = place_across(route, town.map.keeps_left, strip, along_m,
                                  {center.at(0.0, -profile.middle_m(strip, along_m)), center.direction});
  place.place = (2 * along_m < length_m ? shape.from : shape.to).locality.place;
  place.in_junction = shape.kind == TileKind::crossing;
  if (place.in_junction) place.median_left_m = {};
  return place;
}

TileDesign design_tile(const TileShape& shape) {
  constexpr int most_room = 12;
  for (int room = 0;; ++room) {
    EVERSTREET_ASSERT(room <= most_room);
    TileDesign design{make_tile_roads(shape, room), shape};
    const auto network = make_map_network(std::make_shared<RoadMap>(design.town.map));
    std::optional<NetworkPatch> lanes = is_sound(design, *network) ? cut_at_mouths(design, *network) : std::nullopt;
    if (!lanes) continue;
    design.lanes = std::move(*lanes);
    design.outline_m = outline_of(design);
    design.length_m = line_length_m(design.route.center_m);
    set_paces(design);
    const std::vector<SignalProgram>& programs = design.town.map.programs;
    for (int link = 0; !programs.empty() && link < std::ssize(programs[0].phases[0].aspects); ++link) {
      std::vector<StopLine> lines;
      add_stop_line(lines, design.town.map, {0, link}, 0.0f);
      design.signals.push_back(lines.at(0).signal);
    }
    return design;
  }
}

}  // namespace everstreet
