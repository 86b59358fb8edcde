#include "scene/art/trees/forms.hpp"

namespace everstreet::trees {
namespace {

/// It keeps any share of a spiral's items evenly spread.
constexpr float golden_rad = 2.39996f;

Tree bare_stem(const TreeSize& size, float clearance_m, float stem_m) {
  Tree tree{.crown_center_m = {0, 0, 0.5f * (clearance_m + size.height_m)},
            .crown_radii_m = {vec2(size.crown_radius_m), 0.5f * (size.height_m - clearance_m)},
            .clearance_m = clearance_m};
  Branch& stem = tree.branches.emplace_back();
  for (const float share : {0.0f, 0.1f, 0.4f, 1.0f}) {
    stem.path.push_back({{0, 0, share * stem_m - 0.15f}, size.trunk_radius_m * (1.05f - share)});
  }
  return tree;
}

Spray spray_at(vec3 center_m, vec3 along, vec3 towards, vec3 clump_m, float scale, Random& random) {
  const vec3 tilt{random.uniform(-0.5f, 0.5f), random.uniform(-0.5f, 0.5f), random.uniform(-0.5f, 0.5f)};
  const vec3 axis = glm::normalize(along);
  const vec3 facing = glm::normalize(towards + tilt - axis * glm::dot(towards + tilt, axis));
  return {center_m, axis, facing, clump_m, scale, random.uniform(0.55f, 1.0f), clump_m, random.uniform()};
}

struct PalmDetail {
  float error_m;
  int trunk_sides;
  int trunk_spans;
  int frond_stride;  ///< Every so many fronds are kept, and widened to make up for the rest.
  int frond_spans;
  bool is_folded;
};

constexpr std::array palm_details{PalmDetail{0.0f, 9, 8, 1, 4, true}, PalmDetail{0.06f, 5, 4, 1, 3, false},
                                  PalmDetail{0.17f, 3, 2, 2, 2, false}, PalmDetail{0.42f, 3, 1, 9, 1, false}};

struct Frond {
  vec3 start;  ///< The direction in which it leaves the trunk.
  float length_m;
  float brightness;
  bool is_dead;
};

/// A strip that arches under its own weight, with its halves folded along the rib.
void add_frond(MeshBuilder& builder, const Frond& frond, vec3 head_m, float droop, float half_width_m,
               const PalmDetail& detail) {
  const vec3 level = glm::normalize(glm::cross(frond.start, vec3(0, 0, 1)));
  // Seen from afar, a frond that lies flat would vanish.
  const vec3 aside = detail.is_folded ? level : glm::normalize(level + 0.9f * glm::cross(level, frond.start));
  const float sag = droop * glm::length(vec2(frond.start));
  const int columns = detail.is_folded ? 3 : 2;
  const auto first = static_cast<std::uint32_t>(builder.mesh().vertices.size());
  for (int span = 0; span <= detail.frond_spans; ++span) {
    const float t = static_cast<float>(span) / detail.frond_spans;
    const vec3 rib_m = head_m + frond.length_m * t * (frond.start - vec3(0, 0, 0.5f * sag * t));
    builder.shade(frond.brightness * glm::mix(0.55f, 1.0f, t));
    for (int column = 0; column < columns; ++column) {
      const float u = static_cast<float>(column) / (columns - 1);
      const float fold = detail.is_folded ? 0.6f * std::fabs(2 * u - 1) : 0.0f;
      vec3 place_m = rib_m + half_width_m * ((2 * u - 1) * aside - vec3(0, 0, fold));
      place_m.z = math::max(place_m.z, tree_clearance_m);
      builder.vertex(place_m, frond.start + vec3(0, 0, 0.8f) + 0.5f * (2 * u - 1) * aside, {u, t});
    }
  }
  for (int span = 0; span < detail.frond_spans; ++span) {
    for (int column = 0; column + 1 < columns; ++column) {
      const std::uint32_t corner = first + span * columns + column;
      builder.triangle(corner, corner + 1, corner + columns + 1);
      builder.triangle(corner, corner + columns + 1, corner + columns);
    }
  }
}

}  // namespace

Tree grow_spire(const TreeSize& size, float droop, Random& random) {
  constexpr int boughs = 420;
  const auto whorls = static_cast<float>(random.integer(14, 19));
  Tree tree = bare_stem(size, tree_clearance_m, size.height_m - 0.5f);
  for (int bough = 0; bough < boughs; ++bough) {
    const float down = std::ceil(whorls * std::sqrt((bough + 0.5f) / boughs)) / whorls;
    const float scale = 0.35f + 0.7f * down;
    const vec3 outwards(direction_of(golden_rad * bough), 0);
    const vec3 axis_m(0, 0,
                      glm::mix(size.height_m - 0.4f, tree_clearance_m + 0.7f, down) + random.uniform(-0.2f, 0.2f));
    const float reach_m = math::max(0.1f, down * size.crown_radius_m - 0.6f * scale) * random.uniform(0.55f, 1.05f);
    tree.sprays.push_back(spray_at(axis_m + reach_m * outwards, outwards - vec3(0, 0, 0.2f + droop * down),
                                   {0, 0, 0.6f}, axis_m, scale, random));
  }
  return tree;
}

Tree grow_bush(const BushHabit& habit, const TreeSize& size, Random& random) {
  Tree tree = bare_stem(size, 0.0f, 0.5f * size.height_m);
  const float lobe_m = (habit.lobes == 1 ? 0.72f : 0.36f) * size.crown_radius_m;
  for (int lobe = 0; lobe < habit.lobes; ++lobe) {
    const float out_m = lobe == 0 ? 0.0f : random.uniform(0.35f, 0.5f) * size.crown_radius_m;
    const float top_m = size.height_m * (lobe == 0 ? 0.92f : random.uniform(0.45f, 0.85f));
    const vec2 middle_m = out_m * direction_of(golden_rad * lobe);
    for (int spray = 0; spray < habit.sprays / habit.lobes; ++spray) {
      const float up = random.uniform(-0.9f, 1.0f);
      const vec3 outwards(std::sqrt(1.0f - up * up) * direction_of(golden_rad * spray), up);
      const float narrowing = (1.0f - habit.taper * up) / (1.0f + 0.3f * std::fabs(habit.taper));
      const vec3 center_m(narrowing * (middle_m + lobe_m * vec2(outwards)), top_m * (0.5f + 0.46f * up));
      const vec3 stray{random.uniform(-1, 1), random.uniform(-1, 1), 0};
      const vec3 along = habit.raggedness * (vec3(vec2(outwards), 0) + stray) + 0.1f * stray + vec3(0, 0, habit.rise);
      const float scale = random.uniform(0.8f, 1.15f);
      const vec3 heart_m(middle_m, habit.lobes == 1 ? 0.8f * center_m.z : 0.5f * top_m);
      tree.sprays.push_back(spray_at(center_m, along, outwards, heart_m, scale, random));
      tree.sprays.back().root_m = center_m * vec3(0.55f, 0.55f, 0.5f);
    }
  }
  return tree;
}

Model palm_model(const PalmHabit& habit, const TreeSize& size, const TreeLook& look, Random random) {
  const bool is_fan = look.leaves.shape == LeafShape::fan;
  const float half_width_m = (is_fan ? 0.33f : 0.12f) * size.crown_radius_m;
  const vec3 head_m(habit.lean * size.height_m * direction_of(random.uniform(0, math::tau)),
                    size.height_m - 0.75f * size.crown_radius_m);
  std::vector<Frond> fronds;
  fronds.reserve(habit.fronds);
  for (int frond = 0; frond < habit.fronds; ++frond) {
    const float age = (frond + 0.5f) / habit.fronds;
    const bool is_dead = age > 1.0f - habit.dead_share;
    const float up = is_dead ? -0.93f : glm::mix(0.97f, is_fan ? -0.6f : -0.25f, age / (1.0f - habit.dead_share));
    const vec2 outwards = direction_of(golden_rad * frond + random.uniform(-0.2f, 0.2f));
    fronds.push_back({vec3(std::sqrt(1.0f - up * up) * outwards, up), size.crown_radius_m * random.uniform(0.8f, 0.97f),
                      random.uniform(0.65f, 1.0f), is_dead});
  }
  Model model;
  for (const PalmDetail& detail : palm_details) {
    MeshBuilder builder;
    std::vector<TubePoint> trunk;
    for (int span = 0; span <= detail.trunk_spans; ++span) {
      const float t = static_cast<float>(span) / detail.trunk_spans;
      // It swells at its foot, and again under the crown, where old stalks stay on it.
      const float swell = 0.88f + 0.22f * math::square(2 * t - 1) + 0.35f * glm::smoothstep(0.8f, 1.0f, t);
      trunk.push_back({vec3(vec2(head_m) * t * t, glm::mix(-0.15f, head_m.z, t)), swell * size.trunk_radius_m});
    }
    builder.paint(look.trunk).tube(trunk, detail.trunk_sides);
    for (std::size_t index = 0; index < fronds.size(); index += detail.frond_stride) {
      const Frond& frond = fronds[index];
      builder.paint(leaf_material({look.leaves.shape, frond.is_dead ? srgb(0x8c8060) : look.leaves.color}, true));
      add_frond(builder, frond, head_m, habit.droop, half_width_m * std::sqrt(static_cast<float>(detail.frond_stride)),
                detail);
    }
    model.lods.push_back({builder.finish(), detail.error_m});
  }
  trim_coarser_levels(model);
  return model;
}

}  // namespace everstreet::trees
