#include "scene/roads/maps/city/street_grid.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// Leaves a bus room to turn where nobody parks.
constexpr float bare_shoulder_m = 0.9f;

std::vector<GridStreet> parallel_streets(const CitySettings& settings, int count, Random random) {
  constexpr std::array parking_chances{0.9f, 0.55f, 0.2f};
  std::vector<GridStreet> streets;
  double position_m = 0.0;
  for (int index = 0; index < count; ++index) {
    int lanes = settings.lanes.x;
    while (lanes < settings.lanes.y && random.chance(0.4f)) ++lanes;
    if (index == count / 2) lanes = settings.lanes.y;
    const bool parks = random.chance(parking_chances.at(lanes - 1));
    // The streets round the edge are alike, so that their lanes meet at the corners, and wide, since all others end in
    // them.
    const bool is_edge = index == 0 || index + 1 == count;
    streets.push_back({position_m, is_edge ? std::clamp(2, settings.lanes.x, settings.lanes.y) : lanes,
                       parks || is_edge ? parking_shoulder_m : bare_shoulder_m});
    position_m += random.integer(settings.block_m.x, settings.block_m.y);
  }
  return streets;
}

}  // namespace

StreetGrid::StreetGrid(const CitySettings& settings, std::uint64_t seed)
    : size_(settings.blocks + 1),
      streets_{parallel_streets(settings, size_.y, Random(seed, "city rows")),
               parallel_streets(settings, size_.x, Random(seed, "city columns"))},
      nodes_(size_.x * size_.y) {
  const float stray_m = 0.075f * settings.irregularity * static_cast<float>(settings.block_m.x);
  for (int node = 0; node < node_count(); ++node) {
    const ivec2 place = place_of(node);
    Random random(seed, "city junction", node);
    // A wide street keeps straighter.
    const auto across_m = [&](const GridStreet& line) {
      return line.position_m + random.uniform(-stray_m, stray_m) / static_cast<float>(line.lanes);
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
    if (degree(other) < arm_count || street(node, arm).lanes > settings.lanes.x) continue;
    nodes_[node].arms[arm] = false;
    nodes_[other].arms[turned_arm(arm, 2)] = false;
  }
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
  const double first_m = street(node, arm).kerb_m() + behind_kerb_m;
  if (next == turned_arm(arm, 2)) return first.position_m + first_m * mitre(-second.direction, first.direction);
  const double second_m = street(node, next).kerb_m() + behind_kerb_m;
  return first.position_m +
         (second_m * first.direction + first_m * second.direction) / wedge(first.direction, second.direction);
}

double StreetGrid::stop_line_m(int node, int arm) const {
  // Room for the zebra, which is in line with the other street's sidewalk.
  constexpr double past_corner_m = 6.2;
  const LinePlace line = arm_line(node, arm);
  const auto along_m = [&](int from) { return glm::dot(corner_m(node, from, 0.0) - line.position_m, line.direction); };
  return past_corner_m + std::max(along_m(arm), along_m(next_arm(node, arm, -1)));
}

}  // namespace everstreet
