#include "scene/art/trees/growth.hpp"

#include <algorithm>

namespace everstreet::trees {
namespace {

constexpr vec3 skyward{0, 0, 1};

float lowest_fork_m(const Habit& habit) { return habit.clearance_m + 0.2f; }

vec3 in_ball(Random& random) {
  while (true) {
    const vec3 point{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
    const float squared = glm::dot(point, point);
    if (squared <= 1.0f && squared > 1e-3f) return point;
  }
}

float outline_at(const Habit& habit, float height_share) {
  const float place = height_share * static_cast<float>(habit.outline.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), habit.outline.size() - 2);
  return glm::mix(habit.outline[below], habit.outline[below + 1], place - static_cast<float>(below));
}

/// Each is the loneliest of a few tries, which leaves gaps in the crown but no bald side.
std::vector<vec3> place_clumps(const Habit& habit, const TreeSize& size, float spray_m, Random& random) {
  constexpr int tries = 4;
  const float top_m = size.height_m - 0.7f * spray_m;
  const float widest_m = size.crown_radius_m - 0.65f * spray_m;
  const vec2 phases{random.uniform(0, math::tau), random.uniform(0, math::tau)};
  std::vector<vec3> clumps{{random.uniform(-0.4f, 0.4f), random.uniform(-0.4f, 0.4f), top_m}};
  // Bays in the outline, where a limb was lost or shaded out.
  std::array<vec3, 4> bays{};
  for (vec3& bay : bays) {
    const float height = random.uniform(0.1f, 0.8f);
    bay = {direction_of(random.uniform(0, math::tau)) * widest_m * outline_at(habit, height),
           glm::mix(habit.crown_base_m, top_m, height)};
  }
  while (std::ssize(clumps) < habit.clumps) {
    vec3 best{};
    float best_gap_m = -1.0f;
    for (int attempt = 0; attempt < tries; ++attempt) {
      const float height = random.uniform();
      const float yaw = random.uniform(0, math::tau);
      const float lobes =
          0.9f + 0.1f * math::sin(2 * yaw + 5 * height + phases.x) + 0.09f * math::sin(3 * yaw - 8 * height + phases.y);
      const float outwards = 1.0f - 0.65f * math::square(random.uniform());
      const vec3 place(direction_of(yaw) * widest_m * outline_at(habit, height) * lobes * outwards,
                       glm::mix(habit.crown_base_m, top_m, height));
      float gap_m = 1e9f;
      for (const vec3 other : clumps) gap_m = std::min(gap_m, glm::distance(place, other));
      for (const vec3 bay : bays) gap_m = std::min(gap_m, 0.5f * glm::distance(place, bay));
      if (gap_m > best_gap_m) best = place;
      best_gap_m = std::max(best_gap_m, gap_m);
    }
    clumps.push_back(best);
  }
  return clumps;
}

Branch grow_trunk(const Habit& habit, vec3 summit_m, Random& random) {
  Branch trunk;
  // It starts underground, so that it stands on any slope, and is held near its foot while it passes the traffic.
  const vec2 lean{random.uniform(-0.03f, 0.03f), random.uniform(-0.03f, 0.03f)};
  for (const float z : {-0.15f, 0.12f, 0.5f, 1.4f, 2.3f, lowest_fork_m(habit)}) {
    const vec2 wander = vec2(in_ball(random)) * 0.25f * habit.crookedness * std::clamp(z - 0.5f, 0.0f, 1.0f);
    trunk.path.push_back({vec3(lean * z + wander, z)});
  }
  const vec3 fork_m = trunk.path.back().position_m;
  const vec3 bow_m(0.7f * habit.spreading * direction_of(random.uniform(0, math::tau)), 0);
  const int steps = static_cast<int>((summit_m.z - fork_m.z) / 0.7f);
  for (int step = 1; step <= steps; ++step) {
    const float t = static_cast<float>(step) / steps;
    const vec3 wander_m(vec2(in_ball(random)) * 0.6f * habit.crookedness, 0);
    trunk.path.push_back({glm::mix(fork_m, summit_m, t) + 4 * t * (1 - t) * bow_m + wander_m});
  }
  return trunk;
}

/// Leaves its parent at a narrow angle and then bends towards the clump.
Branch grow_branch(const Tree& tree, int parent, int point, vec3 clump_m, const Habit& habit, Random& random) {
  const std::vector<TubePoint>& stem = tree.branches[parent].path;
  const vec3 foot_m = stem[point].position_m;
  const float length_m = glm::distance(foot_m, clump_m);
  const vec3 stem_direction = glm::normalize(foot_m - stem[point - 1].position_m);
  const vec3 start = glm::normalize(glm::mix((clump_m - foot_m) / length_m, stem_direction, habit.rise));
  const vec3 bend_m = foot_m + 0.5f * length_m * start;
  const int steps = std::clamp(static_cast<int>(length_m / 0.7f), 2, 6);
  Branch branch{{{foot_m}}, parent, point};
  for (int step = 1; step <= steps; ++step) {
    const float t = static_cast<float>(step) / steps;
    vec3 place_m = glm::mix(glm::mix(foot_m, bend_m, t), glm::mix(bend_m, clump_m, t), t);
    if (step < steps) place_m += in_ball(random) * habit.crookedness * length_m / static_cast<float>(steps);
    place_m.z = std::max(place_m.z, lowest_fork_m(habit));
    branch.path.push_back({place_m});
  }
  return branch;
}

/// Joins a clump to the first `candidates` branches where the new one is short and runs on with its parent.
void reach_clump(Tree& tree, vec3 clump_m, std::size_t candidates, const Habit& habit, Random& random) {
  std::pair<int, int> best{0, static_cast<int>(tree.branches[0].path.size()) - 1};
  float least_cost = 1e9f;
  for (std::size_t index = 0; index < candidates; ++index) {
    const std::vector<TubePoint>& path = tree.branches[index].path;
    for (std::size_t point = 1; point < path.size(); ++point) {
      const vec3 way_m = clump_m - path[point].position_m;
      const float length_m = glm::length(way_m);
      if (path[point].position_m.z < lowest_fork_m(habit) || length_m < 0.5f) continue;
      const vec3 stem = glm::normalize(path[point].position_m - path[point - 1].position_m);
      const float climb_m = index == 0 ? path[point].position_m.z - lowest_fork_m(habit) : 0.0f;
      const float cost =
          length_m * (1.0f + 2.0f * (1.0f - glm::dot(stem, way_m) / length_m)) + habit.spreading * climb_m;
      if (cost < least_cost) best = {static_cast<int>(index), static_cast<int>(point)};
      least_cost = std::min(least_cost, cost);
    }
  }
  tree.branches.push_back(grow_branch(tree, best.first, best.second, clump_m, habit, random));
}

/// Leonardo's rule: a branch's cross-section is the sum of those it carries.
void thicken(Tree& tree, const Habit& habit, float trunk_radius_m) {
  std::vector<std::vector<float>> loads;
  loads.reserve(tree.branches.size());
  for (const Branch& branch : tree.branches) loads.emplace_back(branch.path.size(), 0.0f);
  for (std::size_t index = tree.branches.size(); index-- > 0;) {
    const Branch& branch = tree.branches[index];
    std::vector<float>& load = loads[index];
    load.back() += 0.12f;
    for (std::size_t point = load.size() - 1; point-- > 0;) {
      load[point] +=
          load[point + 1] + 0.4f * glm::distance(branch.path[point].position_m, branch.path[point + 1].position_m);
    }
    if (branch.parent >= 0) loads[branch.parent][branch.parent_point] += load[0];
  }
  for (std::size_t index = 0; index < tree.branches.size(); ++index) {
    for (std::size_t point = 0; point < loads[index].size(); ++point) {
      TubePoint& ring = tree.branches[index].path[point];
      const float z = std::max(ring.position_m.z, 0.0f);
      const float flare = 1.0f + 0.28f / (1.0f + 14.0f * z * z) - 0.04f * (std::min(z, lowest_fork_m(habit)) - 1.3f);
      ring.radius_m = trunk_radius_m * std::sqrt(loads[index][point] / loads[0][0]) * flare;
    }
  }
}

void add_sprays(Tree& tree, const Branch& branch, const Habit& habit, float spray_m, Random& random) {
  const vec3 clump_m = branch.path.back().position_m;
  const vec3 behind_m = branch.path[branch.path.size() - 2].position_m;
  const vec3 outwards = glm::normalize((clump_m - tree.crown_center_m) / tree.crown_radii_m);
  const float vigour = random.uniform(0.8f, 1.15f);
  const float clump_brightness = random.uniform(0.8f, 1.0f);
  const float clump_lot = random.uniform();
  for (int index = 0; index < habit.clump_sprays; ++index) {
    const vec3 offset = in_ball(random);
    const float back = math::square(random.uniform());
    const vec3 stalk_m = glm::mix(clump_m, behind_m, 0.8f * back) + offset * habit.clump_m * vigour;
    const vec3 away = glm::normalize(offset * habit.clump_m);
    const vec3 along = glm::normalize(away + 0.45f * outwards - habit.droop * skyward + 0.3f * in_ball(random));
    const vec3 side = 0.8f * outwards + habit.layered * skyward + glm::normalize(in_ball(random));
    const vec3 facing = glm::normalize(side - along * glm::dot(side, along));
    const float scale = random.uniform(0.8f, 1.15f);
    // Twigs spring from all the outer part of a branch.
    const float root = static_cast<float>(branch.path.size() - 1) * (1.0f - 0.6f * back);
    const std::size_t joint = std::min(static_cast<std::size_t>(root), branch.path.size() - 2);
    const vec3 root_m = branch.parent < 0 ? clump_m
                                          : glm::mix(branch.path[joint].position_m, branch.path[joint + 1].position_m,
                                                     root - static_cast<float>(joint));
    tree.sprays.push_back({stalk_m + 0.3f * spray_m * scale * along, along, facing, clump_m, scale,
                           clump_brightness * random.uniform(0.62f, 1.0f), root_m,
                           glm::fract(clump_lot + random.uniform(0.0f, 0.4f))});
  }
}

}  // namespace

Tree grow(const Habit& habit, const TreeSize& size, float spray_m, Random& random) {
  Tree tree{.clearance_m = habit.clearance_m};
  const float bottom_m = habit.crown_base_m - 0.5f * spray_m;
  tree.crown_center_m = {0, 0, 0.5f * (bottom_m + size.height_m)};
  tree.crown_radii_m = {size.crown_radius_m, size.crown_radius_m, 0.5f * (size.height_m - bottom_m)};

  std::vector<vec3> clumps = place_clumps(habit, size, spray_m, random);
  tree.branches.push_back(grow_trunk(habit, clumps[0], random));
  // The first clumps are the farthest apart, so they take the limbs. The rest join from the middle outwards.
  const vec3 fork_m{0, 0, lowest_fork_m(habit)};
  std::stable_sort(clumps.begin() + habit.limbs, clumps.end(),
                   [&](vec3 a, vec3 b) { return glm::distance(a, fork_m) < glm::distance(b, fork_m); });
  add_sprays(tree, tree.branches[0], habit, spray_m, random);
  for (int index = 1; index < habit.clumps; ++index) {
    reach_clump(tree, clumps[index], index < habit.limbs ? 1 : tree.branches.size(), habit, random);
    add_sprays(tree, tree.branches.back(), habit, spray_m, random);
  }
  thicken(tree, habit, size.trunk_radius_m);
  return tree;
}

}  // namespace everstreet::trees
