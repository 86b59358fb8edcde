#include "scene/roads/street/tile_roads.hpp"

#include <algorithm>

#include "scene/roads/network/lane.hpp"

namespace everstreet {
namespace {

constexpr double stub_m = 40.0;
constexpr double room_step_m = 6.0;
/// Between the points of a line that tapers or bends.
constexpr double close_spacing_m = 2.0;
constexpr double quarter_turn_rad = math::pi_double / 2;

LinePlace facing_back(const LinePlace& place) { return {place.position_m, -place.direction}; }

std::shared_ptr<const Profile> even_profile(const CrossSection& across) {
  return make_profile(std::array{PlacedSection{0.0, across}});
}

/// Returns its carriageways.
std::array<int, 2> add_street(Town& town, Road road) {
  return town.add_road(std::move(road), {"along", "against"}, open_road_mps).carriageways;
}

void add_sidewalk(RoadMap& map, Polyline shape_m, float width_m) {
  const int node = 2 * static_cast<int>(map.walkways.size());
  map.walkways.push_back({"sidewalk", node, node + 1, std::move(shape_m), width_m, kerb_height_m});
}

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
  through.then(straight_tile_m, 0.0, straight_tile_m);
  tile.mouths.push_back(through.finish(0.0));
  add_street(tile.town, lay_route(tile, through, {{0.0, across}}));
}

/// Lanes that end merge into the last one that goes on, and those that begin branch off it.
void join_lanes(RoadMap& map, int from, int to) {
  if (from < 0 || to < 0) return;
  const Carriageway& before = map.carriageways[from];
  const Carriageway& after = map.carriageways[to];
  for (int lane = 0; lane < std::max(before.lane_count, after.lane_count); ++lane) {
    map.movements.push_back({.from_lane = before.first_lane + std::min(lane, before.lane_count - 1),
                             .to_lane = after.first_lane + std::min(lane, after.lane_count - 1),
                             .speed_limit_mps = open_road_mps});
  }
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
  join_lanes(town.map, before[0], after[0]);
  join_lanes(town.map, after[1], before[1]);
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

/// One arm is open at a time. The ego's has the longest green, so that fewer frames show it waiting.
SignalProgram one_arm_at_a_time() {
  constexpr std::array green_s{18.0f, 7.0f, 7.0f};
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 1.5f;
  SignalProgram program;
  for (std::size_t arm = 0; arm < green_s.size(); ++arm) {
    for (const auto& [duration_s, aspect] :
         {std::pair(green_s.at(arm), Aspect::green), {amber_s, Aspect::amber}, {all_red_s, Aspect::red}}) {
      program.phases.push_back({duration_s, std::vector(green_s.size(), Aspect::red)});
      program.phases.back().aspects[arm] = aspect;
    }
  }
  return program;
}

/// A T with signals. Cyclists and walkers follow the kerb round every corner. A one-way side street leads away.
class CrossingLayer {
 public:
  CrossingLayer(TileRoads& tile, const TileShape& shape, int room)
      : tile_(tile),
        map_(tile.town.map),
        across_(shape.from),
        kerb_m_(across_.kerb_m()),
        arm_m_(std::max(stop_line_m() + 4.5, tile_half_width_m(across_) + 1.0) + room * room_step_m) {
    const auto heading = [](int turn) { return turn == 0 ? dvec2(1, 0) : dvec2(0, turn); };
    arms_ = {{{{-1, 0}}, {heading(shape.turn)}, {heading(shape.side_turn)}}};
  }

  void lay() {
    map_.programs.push_back(one_arm_at_a_time());
    for (int arm = 0; arm < arm_count; ++arm) add_arm(arm);
    for (int arm = 0; arm < arm_count; ++arm) {
      if (arms_.at(arm).in >= 0) add_turns(arm);
      add_footways(arm);
    }
    tile_.route = {path(0, 1, 0.0, arm_m_, turning_radius_m(0, 1, 0.0)), even_profile(across_)};
  }

 private:
  static constexpr int arm_count = 3;

  struct Arm {
    dvec2 outward;
    int in = -1;  ///< Its carriageways.
    int out = -1;
  };

  /// These are from the middle.
  [[nodiscard]] double corner_end_m() const { return kerb_m_ + corner_radius_m; }
  [[nodiscard]] double zebra_m() const { return corner_end_m() + 2.5; }
  [[nodiscard]] double stop_line_m() const { return corner_end_m() + 5.5; }

  [[nodiscard]] LinePlace line_of(int arm) const { return {{arm_m_, 0.0}, arms_.at(arm).outward}; }
  [[nodiscard]] int turn(int from, int to) const {
    return static_cast<int>(wedge(-arms_.at(from).outward, arms_.at(to).outward));
  }
  /// The arm that someone reaches who keeps to the right-hand kerb.
  [[nodiscard]] int next_arm(int from) const {
    const int one = (from + 1) % arm_count;
    const int other = (from + 2) % arm_count;
    return turn(from, one) < turn(from, other) ? one : other;
  }

  /// Lines that turn the same way share the centre of their arcs.
  [[nodiscard]] double turning_radius_m(int from, int to, double right_m) const {
    const bool cuts_across = turn(from, to) > 0 && !across_.one_way;
    return corner_end_m() - (cuts_across ? 2.0 : 0.0) + turn(from, to) * right_m;
  }

  /// From `out_m` along one arm to as far along another, `right_m` beside their centre lines.
  [[nodiscard]] Polyline path(int from, int to, double right_m, double out_m, double radius_m) const {
    constexpr double spacing_m = 0.5;
    LinePlace head{line_of(from).at(out_m, right_m), -arms_.at(from).outward};
    Polyline line_m{head.position_m};
    if (const int side = turn(from, to); side != 0) {
      extend_by_arc(line_m, head, out_m + side * right_m - radius_m, 0.0, out_m + kerb_m_);
      extend_by_arc(line_m, head, radius_m * quarter_turn_rad, side / radius_m, spacing_m);
    }
    line_m.push_back(line_of(to).at(out_m, -right_m));
    return line_m;
  }

  void add_arm(int index) {
    Arm& arm = arms_.at(index);
    const LinePlace line = line_of(index);
    if (index > 0) tile_.mouths.push_back({line.at(arm_m_, 0.0), arm.outward});
    Polyline center_m{line.at(stop_line_m(), 0.0), line.at(arm_m_ + stub_m, 0.0)};
    if (index == 0) std::ranges::reverse(center_m);
    const std::array<int, 2> ways = add_street(tile_.town, {std::move(center_m), even_profile(across_)});
    arm.in = ways.at(index == 0 ? 0 : 1);
    arm.out = ways.at(index == 0 ? 1 : 0);
    const double mouth_m = stop_line_m() + 0.1;
    tile_.town.aprons.push_back({line.at(-kerb_m_, -kerb_m_), line.at(mouth_m, -kerb_m_), line.at(mouth_m, kerb_m_),
                                 line.at(-kerb_m_, kerb_m_)});
  }

  void add_turn(int from, int to, int lane) {
    // Cyclists keep in to the corner, out of the sweep of long vehicles.
    constexpr double cyclists_cut_m = 3.0;
    const int from_lane = map_.carriageways[arms_.at(from).in].first_lane + lane;
    const double right_m = line_of(from).own_m(map_.lanes[from_lane].shape_m.back()).y;
    const double radius_m = turning_radius_m(from, to, right_m) + (lane == 0 ? cyclists_cut_m : 0.0);
    map_.movements.push_back({.from_lane = from_lane,
                              .to_lane = map_.carriageways[arms_.at(to).out].first_lane + lane,
                              .shape_m = path(from, to, right_m, stop_line_m(), radius_m),
                              .speed_limit_mps = open_road_mps,
                              .turn = turn(from, to),
                              .signal = {0, from}});
  }

  /// Every lane goes on along the main street, and the nearest may leave it too. Lane 0 is the cycle lane.
  void add_turns(int from) {
    const int main = from == 1 ? 0 : 1;
    const int other = arm_count - from - main;
    add_turn(from, next_arm(from), 0);
    for (int lane = 1; lane <= across_.lanes; ++lane) add_turn(from, main, lane);
    add_turn(from, other, other == next_arm(from) ? 1 : across_.lanes);
  }

  void add_footways(int arm) {
    constexpr float landing_m = 1.0f;
    const WalkingBand band = across_.walking_band();
    add_sidewalk(map_, path(arm, next_arm(arm), kerb_m_ + band.middle_m, arm_m_, corner_radius_m - band.middle_m),
                 band.width_m);
    const double half_m = kerb_m_ + landing_m;
    add_sidewalk(map_, {line_of(arm).at(zebra_m(), -half_m), line_of(arm).at(zebra_m(), half_m)}, 3.0f);
    MapWalkway& zebra = map_.walkways.back();
    zebra.is_crossing = true;
    zebra.is_used = false;
    zebra.ramp_m = across_.ramp_m();
  }

  TileRoads& tile_;
  RoadMap& map_;
  const CrossSection& across_;
  double kerb_m_;
  double arm_m_;
  std::array<Arm, arm_count> arms_{};
};

}  // namespace

int curves_in_bend(const CrossSection& across, float radius_m) {
  constexpr double longest_curve_m = 40.0;
  const double center_m = size_of_bend(across, radius_m).center_radius_m;
  // The land inside a tighter bend cannot be cut into sectors.
  if (radius_m < across.setback_m() + tile_land_m + 1.0) return 1;
  return static_cast<int>(std::ceil(center_m * quarter_turn_rad / longest_curve_m));
}

TileRoads make_tile_roads(const TileShape& shape, int room) {
  TileRoads tile{.mouths = {facing_back({})}};
  Town& town = tile.town;
  town.kerb_radius_m = corner_radius_m;
  town.sidewalk_m = std::min(shape.from.sidewalk_m, shape.to.sidewalk_m);
  town.setback_m = std::min(shape.from.setback_m(), shape.to.setback_m());
  town.map.long_vehicles = LongVehicles::everywhere;
  for (const CrossSection& across : {shape.from, shape.to}) across.set_passing_rules(town.map);
  if (shape.kind == TileKind::crossing) {
    CrossingLayer(tile, shape, room).lay();
  } else if (shape.kind == TileKind::curve) {
    lay_curve(tile, shape, room);
  } else if (shape.from != shape.to) {
    lay_taper(tile, shape.from, shape.to, room);
  } else {
    lay_straight(tile, shape.from);
  }
  return tile;
}

}  // namespace everstreet
