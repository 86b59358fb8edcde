#include "scene/roads/street/tile.hpp"

#include <array>

#include "core/random.hpp"

namespace everstreet {

vec2 Tile::half_size_m() const { return glm::abs(arm_m() * arms[0] + cross_section::tile_edge_m * left_of(arms[0])); }

int Tile::next_arm(int from) const {
  int best = -1;
  for (int to = 0; to < arm_count(); ++to) {
    if (to != from && (best < 0 || turn(from, to) < turn(from, best))) best = to;
  }
  return best;
}

Course Tile::course(int from, int to, float right_m) const {
  // Lines that turn the same way share the centre of their arcs.
  constexpr float left_turn_m = 12.0f;
  const int side = turn(from, to);
  const float crossing_radius_m = side < 0 ? crossing::mouth_m : left_turn_m;
  return course(from, to, right_m, (kind == TileKind::crossing ? crossing_radius_m : arm_m()) + side * right_m);
}

Course Tile::course(int from, int to, float right_m, float radius_m) const {
  const Station mouth{arm_m() * arms[from], -arms[from]};
  Course line({mouth.beside(right_m), mouth.direction});
  const int side = turn(from, to);
  if (side == 0) return line.then(2 * arm_m());
  const float lead_m = arm_m() + side * right_m - radius_m;
  return line.then(lead_m).then(radius_m * math::pi / 2, side / radius_m).then(lead_m);
}

Signal Tile::signal(int arm, std::uint64_t seed) const {
  // The ego's arm has the longest green, so that fewer frames show it waiting.
  constexpr std::array green_s{18.0f, 7.0f, 7.0f};
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 1.5f;
  Signal result{.green_s = green_s.at(arm), .amber_s = amber_s};
  for (int other = 0; other < arm_count(); ++other) {
    if (other == arm) result.green_from_s = result.cycle_s;
    result.cycle_s += green_s.at(other) + amber_s + all_red_s;
  }
  result.green_from_s += Random(seed, "signal offset", serial).uniform(0.0f, result.cycle_s);
  return result;
}

}  // namespace everstreet
