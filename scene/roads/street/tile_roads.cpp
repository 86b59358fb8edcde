#include "scene/roads/street/tile_roads.hpp"

#include <algorithm>

#include "scene/roads/street/junction_tiles.hpp"
#include "scene/roads/street/tile_parts.hpp"
#include "scene/roads/town/mirror.hpp"

namespace everstreet {
namespace {

/// A centre line that runs from a stub through the tile into another stub.
struct ThroughLine {
  Polyline line_m;
  std::size_t first = 0;  ///< The points at the two mouths.
  std::size_t last = 0;
  LinePlace head;

  /// With the first stub, which bends as given.
  explicit ThroughLine(double curvature_per_m) {
    LinePlace back = facing_back({});
    extend_by_arc(line_m, back, stub_m, -curvature_per_m, curvature_per_m == 0.0 ? stub_m : close_spacing_m);
    std::ranges::reverse(line_m);
    first = line_m.size();
    line_m.emplace_back(0.0);
  }

  void then(double length_m, double curvature_per_m, double spacing_m = close_spacing_m) {
    extend_by_arc(line_m, head, length_m, curvature_per_m, spacing_m);
  }

  /// Adds the second stub, and returns the mouth before it.
  LinePlace finish(double curvature_per_m) {
    const LinePlace mouth = head;
    last = line_m.size() - 1;
    then(stub_m, curvature_per_m, curvature_per_m == 0.0 ? stub_m : close_spacing_m);
    return mouth;
  }

  /// Of this line or of one beside it.
  [[nodiscard]] Polyline between_mouths(const Polyline& whole_m) const {
    return {whole_m.begin() + static_cast<std::ptrdiff_t>(first),
            whole_m.begin() + static_cast<std::ptrdiff_t>(last + 1)};
  }
};

/// Makes a line the tile's route, with its sidewalks. The sections are placed from the first mouth. Returns the whole
/// line as a road.
Road lay_route(TileRoads& tile, const ThroughLine& through, std::vector<PlacedSection> sections) {
  tile.route = {through.between_mouths(through.line_m), make_profile(sections)};
  for (PlacedSection& section : sections) section.along_m += stub_m;
  Road road{through.line_m, make_profile(sections)};
  const WalkingBand from = sections.front().across.walking_band();
  const WalkingBand to = sections.back().across.walking_band();
  if (!sections.front().across.has_walkers || !sections.back().across.has_walkers) return road;
  for (const int side : {0, 1}) {
    const auto right_m = [&](double along_m) {
      const double share = glm::smoothstep(sections.front().along_m, sections.back().along_m + 1e-3, along_m);
      return road.profile->edge_m(road.profile->kerbs().at(side), along_m) +
             (2 * side - 1) * glm::mix<double>(from.middle_m, to.middle_m, share);
    };
    add_sidewalk(tile.town.map, through.between_mouths(line_beside(road.center_m, right_m)),
                 std::min(from.width_m, to.width_m));
  }
  return road;
}

void lay_straight(TileRoads& tile, const CrossSection& across) {
  ThroughLine through(0.0);
  const double length_m = place_style(across.locality).road.tile_m;
  through.then(length_m, 0.0, length_m);
  tile.mouths.push_back(through.finish(0.0));
  add_street(tile.town, lay_route(tile, through, {{0.0, across}}));
}

/// Lanes that end merge into the last one that goes on, and those that begin branch off it. A cycle lane goes on
/// only as one.
void join_lanes(RoadMap& map, int from, int to, const CrossSection& before, const CrossSection& after) {
  if (from < 0 || to < 0) return;
  const auto join = [&](int from_lane, int to_lane) {
    map.movements.push_back({.from_lane = map.carriageways[from].first_lane + from_lane,
                             .to_lane = map.carriageways[to].first_lane + to_lane,
                             .speed_limit_mps = open_road_mps});
  };
  const ivec2 first(before.cycle_m > 0.0f, after.cycle_m > 0.0f);
  if (first == ivec2(1)) join(0, 0);
  bool carries_ego = false;
  for (int lane = 0; lane < std::max(before.lanes, after.lanes); ++lane) {
    const ivec2 lanes = glm::min(ivec2(lane), ivec2(before.lanes, after.lanes) - 1);
    join(first.x + lanes.x, first.y + lanes.y);
    carries_ego = carries_ego || lanes == ivec2(before.ego_lane(), after.ego_lane());
  }
  if (!carries_ego) join(first.x + before.ego_lane(), first.y + after.ego_lane());
}

/// A junction of two streets, with a road of its own between them.
void lay_taper(TileRoads& tile, const CrossSection& from, const CrossSection& to, int room) {
  const double shift_m = std::max({std::fabs(to.kerb_m() - from.kerb_m()), std::fabs(to.setback_m() - from.setback_m()),
                                   from.one_way == to.one_way ? 0.0f : to.lanes * to.lane_m});
  const double taper_m = close_spacing_m * std::ceil(std::clamp(10.0 * shift_m, 20.0, 60.0) / close_spacing_m);
  const double end_m = 4.0 + room * room_step_m;
  ThroughLine through(0.0);
  through.then(taper_m + 2 * end_m, 0.0);
  tile.mouths.push_back(through.finish(0.0));
  const Road whole = lay_route(tile, through, {{end_m, from}, {end_m + taper_m, to}});

  Town& town = tile.town;
  const auto before = add_street(town, {{whole.center_m.front(), {end_m, 0.0}}, even_profile(from)});
  const auto after = add_street(town, {{{end_m + taper_m, 0.0}, whole.center_m.back()}, even_profile(to)});
  town.add_road({.center_m = line_part(whole.center_m, stub_m + end_m, stub_m + end_m + taper_m),
                 .profile = make_profile(std::array<PlacedSection, 2>{{{0.0, from}, {taper_m, to}}}),
                 .allows_overtaking = false});
  for (Road& road : town.roads) road.place = to.locality.place;
  town.roads[0].place = from.locality.place;
  if (!from.has_walkers || !to.has_walkers) town.roads[2].place = from.locality.place;
  join_lanes(town.map, before[0], after[0], from, to);
  join_lanes(town.map, after[1], before[1], to, from);
}

struct BendSize {
  double center_radius_m;
  double shift_m;  ///< The most that any strip moves aside as the lanes widen.
};

BendSize size_of_bend(const CrossSection& across, float radius_m) {
  const auto profile = make_profile(std::array<PlacedSection, 2>{{{0.0, across}, {1.0, across, 1, radius_m}}});
  BendSize size{radius_m - profile->edge_m(profile->kerbs()[0], 1.0), 0.0};
  for (int edge = 0; edge <= profile->strip_count(); ++edge) {
    size.shift_m = std::max<double>(size.shift_m, std::fabs(profile->edge_m(edge, 1.0) - profile->edge_m(edge, 0.0)));
  }
  return size;
}

void lay_gentle_curve(TileRoads& tile, const TileShape& shape, int room) {
  constexpr float least_overtaking_radius_m = 200.0f;
  const double curvature_per_m = shape.turn / double{shape.radius_m};
  // It has no straight ends to lengthen, so vehicles pass closer instead.
  tile.town.map.side_margin_m *= std::max(0.0f, 1.0f - 0.25f * static_cast<float>(room));
  ThroughLine through(curvature_per_m);
  through.then(shape.radius_m * gentle_step_rad * shape.gentle_steps, curvature_per_m);
  tile.mouths.push_back(through.finish(curvature_per_m));
  Road road = lay_route(tile, through, {{0.0, shape.from}});
  road.allows_overtaking = shape.radius_m > least_overtaking_radius_m;
  add_street(tile.town, std::move(road));
}

void lay_curve(TileRoads& tile, const TileShape& shape, int room) {
  // The lanes are at their widest this far into the bend.
  constexpr double settling_m = 2.0;
  constexpr double far_m = 1e4;
  const CrossSection& across = shape.from;
  const auto [radius_m, shift_m] = size_of_bend(across, shape.radius_m);
  const double curvature_per_m = shape.turn / radius_m;
  const double arc_m = radius_m * quarter_turn_rad / curves_in_bend(across, shape.radius_m);
  // Long enough for the widening, and for the tiles before and after to keep apart inside the bend.
  const double lead_m =
      0.5 * room * room_step_m + std::max({2.0, (5.0 + room) * shift_m, tile_half_width_m(across) + 1.0 - radius_m});
  ThroughLine through(shape.begins_bend ? 0.0 : curvature_per_m);
  if (shape.begins_bend) through.then(lead_m, 0.0);
  through.then(arc_m, curvature_per_m);
  if (shape.ends_bend) through.then(lead_m, 0.0);
  tile.mouths.push_back(through.finish(shape.ends_bend ? 0.0 : curvature_per_m));

  const double start_m = shape.begins_bend ? 0.0 : -far_m;
  const double end_m = shape.ends_bend ? arc_m + (shape.begins_bend ? 2 : 1) * lead_m : far_m;
  const double easing_m = lead_m + settling_m;
  Road road = lay_route(tile, through,
                        {{start_m, across},
                         {start_m + easing_m, across, shape.turn, shape.radius_m},
                         {end_m - easing_m, across, shape.turn, shape.radius_m},
                         {end_m, across}});
  road.allows_overtaking = false;
  add_street(tile.town, std::move(road));
}

TileRoads keeping_right(const TileShape& shape, int room) {
  TileRoads tile{.mouths = {facing_back({})}};
  Town& town = tile.town;
  town.kerb_radius_m = corner_radius_m;
  town.sidewalk_m = std::min(shape.from.sidewalk_m, shape.to.sidewalk_m);
  town.setback_m = std::min(shape.from.setback_m(), shape.to.setback_m());
  town.map.long_vehicles = LongVehicles::everywhere;
  for (const CrossSection& across : {shape.from, shape.to}) across.set_passing_rules(town.map);
  if (shape.kind == TileKind::crossing) {
    lay_junction(tile, shape, room);
  } else if (shape.gentle_steps > 0) {
    lay_gentle_curve(tile, shape, room);
  } else if (shape.kind == TileKind::curve) {
    lay_curve(tile, shape, room);
  } else if (shape.from != shape.to) {
    lay_taper(tile, shape.from, shape.to, room);
  } else {
    lay_straight(tile, shape.from);
  }
  town.region = shape.to.locality.region;
  if (shape.from != shape.to) return tile;
  for (Road& road : town.roads) road.place = shape.to.locality.place;
  return tile;
}

}  // namespace

int curves_in_bend(const CrossSection& across, float radius_m) {
  constexpr double longest_curve_m = 40.0;
  const double center_m = size_of_bend(across, radius_m).center_radius_m;
  // The land inside a tighter bend cannot be cut into sectors.
  if (radius_m < across.setback_m() + tile_land_m(across) + 1.0) return 1;
  return static_cast<int>(std::ceil(center_m * quarter_turn_rad / longest_curve_m));
}

TileRoads make_tile_roads(const TileShape& shape, int room) {
  if (!keeps_left(shape.from.locality.region)) return keeping_right(shape, room);
  TileRoads tile = keeping_right(shape.mirrored(), room);
  tile.town = mirrored(std::move(tile.town));
  tile.route = mirrored(std::move(tile.route));
  for (LinePlace& mouth : tile.mouths) mouth = {mirrored(mouth.position_m), mirrored(mouth.direction)};
  return tile;
}

}  // namespace everstreet
