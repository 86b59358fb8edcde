#include "scene/roads/maps/city/street_grid.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// What a bend or a roundabout leaves of a street: room for the junction at its other end, and for a bus to wait.
constexpr double kept_of_arm_m = 46.0;

/// One-way streets alternate, and those round the edge make a ring.
std::vector<GridStreet> parallel_streets(const CitySettings& settings, const Districts& districts, int axis,
                                         Random random) {
  const int count = settings.blocks[1 - axis] + 1;
  const int first_way = axis == 0 ? 1 : -1;
  std::vector<GridStreet> streets;
  double position_m = 0.0;
  for (int index = 0; index < count; ++index) {
    const int way = index % 2 == 1 || index + 1 == count ? -first_way : first_way;
    streets.push_back({position_m, districts.draw_lanes(axis, index, random), way});
    position_m += random.integer(settings.block_m.x, settings.block_m.y);
  }
  return streets;
}

/// How far a street's junctions may lie from its line. A wide one keeps straighter.
float stray_m(const CitySettings& settings, const GridStreet& street) {
  return most_stray * settings.irregularity * static_cast<float>(settings.block_m.x) / street.lanes;
}

/// Level across each of some parallel streets, and climbing or falling between them as steeply as `slopes` allow. It
/// never goes below 0.
Elevation elevation_across(const CitySettings& settings, std::span<const GridStreet> streets,
                           std::span<const double> slopes, Random random) {
  constexpr double usual_top_m = 15.0;
  if (std::ranges::max(slopes) == 0.0) return {};
  const auto level_m = [&](const GridStreet& street) {
    return street.kerb_m + city_section.sidewalk_m + stray_m(settings, street);
  };
  Elevation elevation(streets[0].position_m + level_m(streets[0]), 0.0);
  for (std::size_t next = 1; next < streets.size(); ++next) {
    const double steepest = slopes[next - 1];
    if (steepest == 0.0) {
      elevation.extend(streets[next].position_m + level_m(streets[next]) - elevation.points_m().back().x, 0.0, 0.0);
      continue;
    }
    const dvec2 foot_m = elevation.points_m().back();
    const double length_m = streets[next].position_m - level_m(streets[next]) - foot_m.x;
    const double curve_m = std::min(vertical_curve_m(steepest), length_m / 3);
    double grade = steepest * (next % 3 == 0 ? random.uniform(0.3f, 1.0f) : 1.0);
    if (foot_m.y >= grade * (length_m - curve_m) && (foot_m.y > usual_top_m || random.chance(0.5f))) grade = -grade;
    elevation.extend(curve_m, 0.0, grade);
    elevation.extend(length_m - 2 * curve_m, grade, grade);
    elevation.extend(curve_m, grade, 0.0);
    elevation.extend(streets[next].position_m + level_m(streets[next]) - elevation.points_m().back().x, 0.0, 0.0);
  }
  return elevation;
}

}  // namespace

StreetGrid::StreetGrid(const CitySettings& settings, std::uint64_t seed)
    : settings_(settings),
      seed_(seed),
      districts_(settings, seed),
      size_(settings.blocks + 1),
      streets_{parallel_streets(settings, districts_, 0, Random(seed, "city rows")),
               parallel_streets(settings, districts_, 1, Random(seed, "city columns"))},
      nodes_(size_.x * size_.y) {
  for (int node = 0; node < node_count(); ++node) {
    const ivec2 place = place_of(node);
    Random random(seed, "city junction", node);
    const auto across_m = [&](const GridStreet& line) {
      return line.position_m + random.uniform(-1.0f, 1.0f) * stray_m(settings, line);
    };
    nodes_[node].position_m = {across_m(street(node, 1)), across_m(street(node, 0))};
    const std::array has_arms{place.x + 1 < size_.x, place.y + 1 < size_.y, place.x > 0, place.y > 0};
    for (int arm = 0; arm < arm_count; ++arm) nodes_[node].arms |= has_arms.at(arm) ? 1U << arm : 0U;
  }
  draw_sections();
  if (settings.irregularity == 0.0f) return;
  leave_out_streets();
  choose_forms();
}

/// A street keeps its section for as long as it stays in one place.
void StreetGrid::draw_sections() {
  std::map<CrossSection, std::uint16_t> numbers;
  for (int axis = 0; axis < 2; ++axis) {
    for (int index = 0; GridStreet & street : streets_.at(axis)) {
      std::optional<Place> before;
      std::uint16_t number = 0;
      for (int link = 0; link + 1 < size_[axis]; ++link) {
        const Place place = districts_.place(axis, index, link, street.lanes);
        if (std::exchange(before, place) != place) {
          const CrossSection across = districts_.section(axis, index, place, street.lanes);
          number = numbers.try_emplace(across, sections_.size()).first->second;
          if (number == sections_.size()) sections_.push_back(across);
          street.kerb_m = std::max(street.kerb_m, across.kerb_m());
        }
        nodes_[axis == 0 ? index * size_.x + link : link * size_.x + index].sections.at(axis) = number;
      }
      ++index;
    }
  }
}

/// Only between four-way junctions of two-way streets, so that no street ends blind.
void StreetGrid::leave_out_streets() {
  const auto can_spare_an_arm = [&](int node) {
    return degree(node) == arm_count && std::ranges::none_of(arms_of(node), [&](int arm) { return way(node, arm); });
  };
  for (int node = 0; node < node_count(); ++node) {
    Random random(seed_, "city gaps", node);
    const int arm = random.integer(0, 1);
    if (!random.chance(0.45f * settings_.irregularity) || !can_spare_an_arm(node)) continue;
    const int other = neighbour(node, arm);
    if (!can_spare_an_arm(other) || street(node, arm).lanes > settings_.road.lanes.value_or(settings_.lanes.x))
      continue;
    nodes_[node].arms &= ~(1U << arm);
    nodes_[other].arms &= ~(1U << turned_arm(arm, 2));
  }
}

/// Roundabouts stand where streets of one lane meet, as often as their place has them among its junctions.
void StreetGrid::choose_forms() {
  const auto roundabout_share = [](const CrossSection& across) {
    if (across.lanes > 1 || across.one_way || across.cycle_m > 0.0f) return 0.0;
    dvec2 weights(0.0);
    for (const auto& [name, weight] : place_style(across.locality).road.junctions) {
      weights += weight * dvec2(name.ends_with("roundabout") ? 1 : 0, 1);
    }
    return std::min(1.0, 2.0 * weights.x / weights.y);
  };
  for (int node = 0; node < node_count(); ++node) {
    const std::vector<int> arms = arms_of(node);
    if (arms.size() == 2) {
      const CrossSection& across = section(node, arms[0]);
      if (is_ring_road(node, arms[0]) && bend_m(node) > across.kerb_m() + across.setback_m() + corner_radius_m) {
        nodes_[node].form = NodeForm::bend;
      }
      continue;
    }
    double share = 1.0;
    for (const int arm : arms) share = std::min(share, roundabout_share(section(node, arm)));
    if (draws_signals(node) || Random(seed_, "city roundabout", node).uniform() >= share) continue;
    nodes_[node].form = NodeForm::roundabout;
    const auto leaves_room = [&](int arm) {
      const int other = neighbour(node, arm);
      const double length_m = glm::distance(nodes_[node].position_m, nodes_[other].position_m);
      return form(other) == NodeForm::corners && stop_line_m(node, arm) + kept_of_arm_m < length_m;
    };
    if (!std::ranges::all_of(arms, leaves_room)) nodes_[node].form = NodeForm::corners;
  }
}

Relief StreetGrid::relief(double y_sign) const {
  const auto across = [&](int axis, double sign) {
    std::vector<GridStreet> streets = streets_.at(axis);
    std::vector<double> slopes(streets.size() - 1);
    for (int index = 0; index < std::ssize(slopes); ++index) slopes[index] = districts_.slope(axis, index);
    for (GridStreet& street : streets) street.position_m *= sign;
    if (sign < 0.0) {
      std::ranges::reverse(streets);
      std::ranges::reverse(slopes);
    }
    return elevation_across(settings_, streets, slopes, Random(seed_, "city hills", 1 - axis));
  };
  return {across(1, 1.0), across(0, y_sign)};
}

int StreetGrid::degree(int node) const { return std::popcount(nodes_[node].arms); }

std::vector<int> StreetGrid::arms_of(int node) const {
  std::vector<int> arms{0, 1, 2, 3};
  std::erase_if(arms, [&](int arm) { return !has_arm(node, arm); });
  return arms;
}

const GridStreet& StreetGrid::street(int node, int arm) const { return streets_[arm % 2][place_of(node)[1 - arm % 2]]; }

const CrossSection& StreetGrid::corner_section(int node) const {
  const CrossSection* narrowest = &section(node, next_arm(node, 0, 1));
  for (int arm = 0; arm < arm_count; ++arm) {
    if (has_arm(node, arm) && section(node, arm).sidewalk_m < narrowest->sidewalk_m) narrowest = &section(node, arm);
  }
  return *narrowest;
}

LinePlace StreetGrid::arm_line(int node, int arm) const {
  const dvec2 middle_m = nodes_[node].position_m;
  return {middle_m, glm::normalize(nodes_[neighbour(node, arm)].position_m - middle_m)};
}

int StreetGrid::next_arm(int node, int arm, int way) const {
  do {
    arm = turned_arm(arm, arm_count + way);
  } while (!has_arm(node, arm));
  return arm;
}

dvec2 StreetGrid::corner_m(int node, int arm, dvec2 behind_kerbs_m) const {
  const int next = next_arm(node, arm, 1);
  const LinePlace first = arm_line(node, arm);
  const LinePlace second = arm_line(node, next);
  const double first_m = section(node, arm).kerb_m() + behind_kerbs_m.x;
  const double second_m = section(node, next).kerb_m() + behind_kerbs_m.y;
  if (next == turned_arm(arm, 2)) {
    return first.position_m + std::min(first_m, second_m) * mitre(-second.direction, first.direction);
  }
  return first.position_m +
         (second_m * first.direction + first_m * second.direction) / wedge(first.direction, second.direction);
}

double StreetGrid::stop_line_m(int node, int arm) const {
  constexpr double to_zebra_m = 2.0;
  if (form(node) == NodeForm::bend) return bend_m(node);
  if (form(node) == NodeForm::roundabout) {
    return roundabout(node).flare_m(section(node, arm).kerb_m()) + to_zebra_m + past_ring_zebra_m;
  }
  const LinePlace line = arm_line(node, arm);
  const auto along_m = [&](int from) { return glm::dot(corner_m(node, from, {}) - line.position_m, line.direction); };
  return past_corner_m + std::max(along_m(arm), along_m(next_arm(node, arm, -1)));
}

double StreetGrid::bend_m(int node) const {
  constexpr double widest_bend_m = 60.0;
  double reach_m = widest_bend_m;
  for (const int arm : arms_of(node)) {
    const double length_m = glm::distance(nodes_[node].position_m, nodes_[neighbour(node, arm)].position_m);
    reach_m = std::min(reach_m, length_m - kept_of_arm_m);
  }
  return reach_m;
}

bool StreetGrid::draws_signals(int node) const {
  return Random(seed_, "city signals", node).chance(settings_.signal_share);
}

Roundabout StreetGrid::roundabout(int node) const {
  constexpr double least_island_m = 5.0;
  CrossSection widest = corner_section(node);
  double kerb_m = 0.0;
  double kerb_radius_m = 0.0;
  for (const int arm : arms_of(node)) {
    const CrossSection& across = section(node, arm);
    widest.lane_m = std::max(widest.lane_m, across.lane_m);
    kerb_m = std::max<double>(kerb_m, across.kerb_m());
    const double gap_m = 0.5 * across.lane_m + across.parking_m + across.shoulder_m;
    kerb_radius_m = std::max(kerb_radius_m, turning_kerb_radius_m(gap_m, across.lane_m >= least_long_lane_m));
  }
  Roundabout ring = Roundabout::fitting(widest, kerb_m, least_island_m, kerb_radius_m);
  ring.center_m = nodes_[node].position_m;
  return ring;
}

Polyline StreetGrid::round_kerb(int node, int arm) const {
  const int next = next_arm(node, arm, 1);
  const LinePlace first = arm_line(node, arm);
  const LinePlace second = arm_line(node, next);
  const LinePlace from{first.at(stop_line_m(node, arm), section(node, arm).kerb_m()), -first.direction};
  const LinePlace to{second.at(stop_line_m(node, next), -section(node, next).kerb_m()), second.direction};
  if (form(node) == NodeForm::bend) return round_corner(from, to, endless_radius_m);
  const Roundabout ring = roundabout(node);
  return ring.way(from, to, ring.outer_m, ring.kerb_radius_m);
}

}  // namespace everstreet
