#include "scene/roads/maps/city/street_grid.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// One-way streets alternate, and those round the edge make a ring that begins `first_way`.
std::vector<GridStreet> parallel_streets(const CitySettings& settings, int count, int first_way, Random random) {
  std::vector<GridStreet> streets;
  double position_m = 0.0;
  for (int index = 0; index < count; ++index) {
    CrossSection across = city_section;
    across.lanes = settings.lanes.x;
    while (across.lanes < settings.lanes.y && random.chance(0.4f)) ++across.lanes;
    if (index == count / 2) across.lanes = settings.lanes.y;
    // The streets round the edge are alike, so that their lanes meet at the corners, and wide, since all others end in
    // them.
    if (index == 0 || index + 1 == count) across.lanes = std::clamp(2, settings.lanes.x, settings.lanes.y);
    across = across.shaped_by(settings.road);
    const int way = index % 2 == 1 || index + 1 == count ? -first_way : first_way;
    streets.push_back({position_m, across, across.one_way ? way : 0});
    position_m += random.integer(settings.block_m.x, settings.block_m.y);
  }
  return streets;
}

/// How far a street's junctions may lie from its line. A wide one keeps straighter.
float stray_m(const CitySettings& settings, const GridStreet& street) {
  return most_stray * settings.irregularity * static_cast<float>(settings.block_m.x) / street.across.lanes;
}

/// Level across each of some parallel streets, and climbing or falling between them. It never goes below 0.
Elevation elevation_across(const CitySettings& settings, std::span<const GridStreet> streets, Random random) {
  constexpr double usual_top_m = 15.0;
  const double steepest = settings.road.slope_percent.value_or(0.0) / 100.0;
  if (steepest == 0.0) return {};
  const auto level_m = [&](const GridStreet& street) {
    return street.across.kerb_m() + city_section.sidewalk_m + stray_m(settings, street);
  };
  Elevation elevation(streets[0].position_m + level_m(streets[0]), 0.0);
  for (std::size_t next = 1; next < streets.size(); ++next) {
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
    : size_(settings.blocks + 1),
      streets_{parallel_streets(settings, size_.y, 1, Random(seed, "city rows")),
               parallel_streets(settings, size_.x, -1, Random(seed, "city columns"))},
      nodes_(size_.x * size_.y) {
  for (int node = 0; node < node_count(); ++node) {
    const ivec2 place = place_of(node);
    Random random(seed, "city junction", node);
    const auto across_m = [&](const GridStreet& line) {
      return line.position_m + random.uniform(-1.0f, 1.0f) * stray_m(settings, line);
    };
    nodes_[node] = {{across_m(street(node, 1)), across_m(street(node, 0))},
                    {place.x + 1 < size_.x, place.y + 1 < size_.y, place.x > 0, place.y > 0}};
  }
  leave_out_streets(settings, seed);
}

/// Only between four-way junctions, so that no street ends blind.
void StreetGrid::leave_out_streets(const CitySettings& settings, std::uint64_t seed) {
  for (int node = 0; node < node_count(); ++node) {
    Random random(seed, "city gaps", node);
    const int arm = random.integer(0, 1);
    if (!random.chance(0.45f * settings.irregularity) || degree(node) < arm_count) continue;
    const int other = neighbour(node, arm);
    const CrossSection& across = street(node, arm).across;
    if (degree(other) < arm_count || across.one_way || across.lanes > settings.road.lanes.value_or(settings.lanes.x)) {
      continue;
    }
    nodes_[node].arms[arm] = false;
    nodes_[other].arms[turned_arm(arm, 2)] = false;
  }
}

Relief StreetGrid::relief(const CitySettings& settings, std::uint64_t seed) const {
  return {elevation_across(settings, streets_[1], Random(seed, "city hills", 0)),
          elevation_across(settings, streets_[0], Random(seed, "city hills", 1))};
}

int StreetGrid::degree(int node) const { return static_cast<int>(std::ranges::count(nodes_[node].arms, true)); }

const GridStreet& StreetGrid::street(int node, int arm) const { return streets_[arm % 2][place_of(node)[1 - arm % 2]]; }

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

dvec2 StreetGrid::corner_m(int node, int arm, double behind_kerb_m) const {
  const int next = next_arm(node, arm, 1);
  const LinePlace first = arm_line(node, arm);
  const LinePlace second = arm_line(node, next);
  const double first_m = street(node, arm).across.kerb_m() + behind_kerb_m;
  if (next == turned_arm(arm, 2)) return first.position_m + first_m * mitre(-second.direction, first.direction);
  const double second_m = street(node, next).across.kerb_m() + behind_kerb_m;
  return first.position_m +
         (second_m * first.direction + first_m * second.direction) / wedge(first.direction, second.direction);
}

double StreetGrid::stop_line_m(int node, int arm) const {
  const LinePlace line = arm_line(node, arm);
  const auto along_m = [&](int from) { return glm::dot(corner_m(node, from, 0.0) - line.position_m, line.direction); };
  return past_corner_m + std::max(along_m(arm), along_m(next_arm(node, arm, -1)));
}

}  // namespace everstreet
