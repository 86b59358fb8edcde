#include "scene/roads/street/junction_arm.hpp"

#include <algorithm>

#include "scene/roads/street/tile_parts.hpp"

namespace everstreet {
namespace {

/// A place along a road, and whether the two directions have parted there.
struct Parting {
  double along_m;
  bool is_open;
};

/// Gives a profile a median and a turn lane, both as wide as before, and returns its section where they are open. The
/// parking strips give up the room first. The turn lane runs `turn_way`, and there is none if that is 0.
Section part_directions(Profile& profile, const JunctionArm& arm, int turn_way) {
  constexpr float least_shoulder_m = 0.5f;
  const CrossSection& across = arm.across;
  const float gap_m = arm.island_m + arm.turn_lane_m;
  int median = static_cast<int>(std::ranges::find(profile.strips, 1, &Strip::way) - profile.strips.begin()) - 1;
  if (across.median_m == 0.0f) insert_strip(profile, ++median, {StripKind::median});
  const int turn_lane = turn_way > 0 ? median + 1 : median;
  if (turn_way != 0) insert_strip(profile, turn_lane, {StripKind::lane, turn_way});
  if (turn_way < 0) ++median;

  Section open = profile.sections[0];
  widen_strip(open, median, (turn_way == 0 ? gap_m : arm.island_m) - across.median_m, 0.5f);
  if (turn_way != 0) widen_strip(open, turn_lane, arm.turn_lane_m, 0.5f);
  const float taken_m = std::min(0.5f * (gap_m - across.median_m), std::max(0.0f, across.parking_m - least_shoulder_m));
  for (int strip = 0; strip < profile.strip_count(); ++strip) {
    if (profile.strips[strip].kind == StripKind::parking) widen_strip(open, strip, -taken_m, strip < median ? 1 : 0);
  }
  return open;
}

std::shared_ptr<const Profile> parted_profile(const JunctionArm& arm, std::vector<Parting> partings, int turn_way) {
  if (arm.island_m == 0.0f && arm.flare_m == 0.0f) return even_profile(arm.across);
  Profile profile = *even_profile(arm.across);
  Section open = arm.island_m > 0.0f ? part_directions(profile, arm, turn_way) : profile.sections[0];
  widen_strip(open, profile.kerbs()[0], arm.flare_m, 1.0f);
  widen_strip(open, profile.kerbs()[1] - 1, arm.flare_m, 0.0f);
  const Section plain = profile.sections[0];
  profile.sections.clear();
  std::ranges::sort(partings, {}, &Parting::along_m);
  for (const auto [along_m, is_open] : partings)
    profile.sections.push_back({along_m, (is_open ? open : plain).edges_m});
  return std::make_shared<Profile>(std::move(profile));
}

/// The distances at which the arm's lines need points, between two of them.
std::vector<double> arm_stations_m(const JunctionArm& arm, double from_m, double to_m) {
  std::vector<double> stations_m{from_m};
  const auto add = [&](double at_m) {
    if (at_m > stations_m.back() + 0.1 && at_m < to_m - 0.1) stations_m.push_back(at_m);
  };
  for (int step = 0; step * close_spacing_m <= arm.taper_m; ++step)
    add(arm.stop_m + arm.open_m + step * close_spacing_m);
  add(arm.mouth_m);
  stations_m.push_back(to_m);
  return stations_m;
}

Road arm_piece(const JunctionArm& arm, double from_m, double to_m, bool has_turn_lane) {
  Road road;
  for (const double at_m : arm_stations_m(arm, from_m, to_m)) road.center_m.push_back(arm.axis.at(at_m, 0.0));
  if (arm.runs_in) std::ranges::reverse(road.center_m);
  const auto along_m = [&](double at_m) { return arm.runs_in ? to_m - at_m : at_m - from_m; };
  std::vector<Parting> partings{{along_m(arm.stop_m + arm.open_m), true}};
  if (to_m > arm.stop_m + arm.open_m) partings.push_back({along_m(arm.plain_from_m()), false});
  const int inwards = arm.runs_in ? 1 : -1;
  road.profile = from_m >= arm.plain_from_m() ? even_profile(arm.across)
                                              : parted_profile(arm, partings, has_turn_lane ? inwards : 0);
  road.allows_overtaking = arm.island_m == 0.0f;
  return road;
}

}  // namespace

double JunctionArm::kerb_m() const {
  const auto profile = parted_profile(*this, {{0.0, true}}, 0);
  return profile->edge_m(profile->kerbs()[1], 0.0);
}

double JunctionArm::kerb_gap_m() const {
  const double first_lane_m =
      across.one_way ? 0.5 * (across.lanes - 1) * across.lane_m
                     : 0.5 * std::max(across.median_m, island_m + turn_lane_m) + (across.lanes - 0.5) * across.lane_m;
  return kerb_m() - first_lane_m;
}

Polyline JunctionArm::kerb_line(int side) const {
  const auto profile = profile_open_between(0.0, stop_m + open_m);
  Polyline line_m;
  for (const double at_m : arm_stations_m(*this, stop_m, mouth_m)) {
    line_m.push_back(axis.at(at_m, side * profile->edge_m(profile->kerbs()[1], at_m)));
  }
  return line_m;
}

std::shared_ptr<const Profile> JunctionArm::profile_open_between(double from_m, double to_m) const {
  return parted_profile(*this, {{from_m - taper_m, false}, {from_m, true}, {to_m, true}, {to_m + taper_m, false}}, 0);
}

void JunctionArm::lay(TileRoads& tile) {
  Town& town = tile.town;
  const auto in_and_out = [&](const Road& road) {
    const std::array<int, 2> ways = add_street(town, road);
    return runs_in ? std::pair(ways[0], ways[1]) : std::pair(ways[1], ways[0]);
  };
  if (turn_lane_m == 0.0f) {
    std::tie(in, out) = in_and_out(arm_piece(*this, stop_m, mouth_m + stub_m, false));
    return;
  }
  const auto [far_in, far_out] = in_and_out(arm_piece(*this, plain_from_m(), mouth_m + stub_m, false));
  town.add_road(arm_piece(*this, stop_m + open_m, plain_from_m(), true));
  std::tie(in, out) = in_and_out(arm_piece(*this, stop_m, stop_m + open_m, true));
  const int count = town.map.carriageways[far_in].lane_count;
  for (int lane = 0; lane < count; ++lane) {
    tile.route_movements.push_back(add_lane_link(town.map, {far_in, lane}, {in, lane}));
    tile.route_movements.push_back(add_lane_link(town.map, {out, lane}, {far_out, lane}));
  }
  town.map.movements[add_lane_link(town.map, {far_in, count - 1}, {in, count})].turn = 1;
}

}  // namespace everstreet
