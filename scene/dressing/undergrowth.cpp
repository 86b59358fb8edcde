#include "scene/dressing/undergrowth.hpp"

#include "scene/art/catalogue/ranges.hpp"
#include "scene/art/ground/seasons.hpp"
#include "scene/art/trees/leaves.hpp"
#include "scene/art/trees/trees.hpp"

namespace everstreet {
namespace {

using trees::LeafShape;

Ranges planting(const Site& site, std::uint64_t key) {
  return {"shrubs", "planting", {.key = key, .locality = site.picker.locality()}};
}

/// A round mass of leaves, a little askew from the surface that it lies on.
void add_leaf_mass(MeshBuilder& ground, vec3 center_m, vec3 outwards, float radius_m, float skew, Random& random) {
  const auto stray = [&] { return vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)}; };
  const vec3 facing = glm::normalize(outwards + skew * stray());
  const vec3 across = glm::normalize(glm::cross(facing, stray() + vec3(0.01f)));
  ground.shade(random.uniform(0.55f, 1.0f));
  trees::add_flat_card(ground, center_m, radius_m * across, radius_m * glm::cross(facing, across),
                       facing + vec3(0, 0, 0.5f));
  ground.shade(1.0f);
}

void grow_ivy(Site& site, const Trellis& trellis, Random& random) {
  constexpr float mass_m = 0.36f;
  constexpr float longest_m = 9.0f;
  const float length_m = std::min(trellis.span_m.y - trellis.span_m.x - 2 * mass_m, random.uniform(2.0f, longest_m));
  const float from_m = random.uniform(trellis.span_m.x + mass_m, trellis.span_m.y - mass_m - length_m);
  site.detail.paint(trees::ground_leaves({LeafShape::pointed, srgb(0x4c6c38)}, ClassId::vegetation));
  for (int left = static_cast<int>(length_m * (0.4f + trellis.height_m) / math::square(mass_m)); left > 0; --left) {
    const float along = random.uniform();
    // It is highest in the middle, where it has grown longest, and hangs over the top there.
    const float reach_m = math::min(1.0f, 0.3f + 4 * along * (1 - along)) * trellis.height_m;
    const float height_m = glm::mix(0.6f * mass_m, reach_m, std::sqrt(random.uniform()));
    const float side = random.chance(0.7f) ? -1.0f : 1.0f;
    const Station station = trellis.line.at(from_m + along * length_m);
    const vec2 place_m = station.beside(trellis.right_m + side * (trellis.half_thickness_m + 0.04f));
    add_leaf_mass(site.detail, {place_m, kerb_height_m + height_m}, {-side * left_of(station.direction), 0.1f}, mass_m,
                  0.3f, random);
  }
}

}  // namespace

std::optional<std::uint32_t> pick_shrub(const Site& site, std::string_view setting, Random& random) {
  if (!site.picker.is_present(ClassId::vegetation)) return std::nullopt;
  const std::string& style = planting(site, random.key()).word(setting);
  return site.picker.model(ClassId::vegetation, style, random);
}

void overgrow(Site& site, const Trellis& trellis, Random random) {
  if (!site.picker.is_present(ClassId::vegetation)) return;
  if (planting(site, random.key()).chance("ivy_share")) grow_ivy(site, trellis, random);
  add_weeds(site, trellis.line, trellis.span_m, trellis.right_m, random);
}

void add_weeds(Site& site, const Line& line, vec2 span_m, float right_m, Random& random) {
  constexpr float widest_m = 0.6f;
  if (!site.picker.is_present(ClassId::vegetation)) return;
  const float mean = (span_m.y - span_m.x - widest_m) * planting(site, 0).number("weeds_per_m");
  for (int left = static_cast<int>(mean + random.uniform()); left > 0; --left) {
    const vec2 foot_m = line.at(random.uniform(span_m.x + 0.5f * widest_m, span_m.y - 0.5f * widest_m)).beside(right_m);
    const float growth = random.uniform(0.4f, 1.0f);
    add_tuft(site.detail, {foot_m, kerb_height_m}, widest_m * growth * vec2(1.0f, growth), ClassId::vegetation,
             site.picker.season(), random);
  }
}

void roughen_verge(Site& site, const Line& line, Random& random) {
  constexpr float tufts_per_m = 2.0f;
  const bool is_built_over = site.order.land != nullptr && site.order.land->works >= Works::underpass;
  const dvec2 middle_m = site.survey.parcel.origin_m + dvec2(line.at(0.5f * line.length_m()).beside(0.4f));
  if (is_built_over || !site.picker.is_present(ClassId::vegetation) ||
      !is_clear_of(site.survey.walkways, middle_m, 1.0) || region_holds(site.survey.carriageway, middle_m)) {
    return;
  }
  for (int left = static_cast<int>(tufts_per_m * line.length_m()); left > 0; --left) {
    const Station station = line.at(random.uniform(0.0f, line.length_m()));
    // It is mown less often farther from the road.
    const float right_m = random.uniform(0.6f, 1.9f);
    const vec2 size_m{random.uniform(0.7f, 1.2f), (0.3f + 0.3f * right_m) * random.uniform(0.6f, 1.0f)};
    add_tuft(site.detail, {station.beside(right_m), kerb_height_m - 0.03f}, size_m, ClassId::terrain,
             site.picker.season(), random);
  }
}

void fringe_with_leaves(Site& site, const Mesh& hedge, Random random) {
  constexpr float masses_per_m2 = 0.45f;
  // Lower down they would cost as much, and show only against the hedge itself.
  constexpr float outline_m = 1.25f;
  const vec3 green = srgb(0x587438) * hedge_fading(site.picker.season());
  site.detail.paint(trees::ground_leaves({LeafShape::pointed, green}, ClassId::vegetation));
  for (std::size_t first = 0; first < hedge.indices.size(); first += 3) {
    const auto corner = [&](int index) { return hedge.vertices[hedge.indices[first + index]].position_m; };
    const vec3 area_m2 = 0.5f * glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    const vec3 middle_m = (corner(0) + corner(1) + corner(2)) / 3.0f;
    if (middle_m.z < outline_m || !random.chance(masses_per_m2 * glm::length(area_m2))) continue;
    const float radius_m = random.uniform(0.5f, 0.8f);
    add_leaf_mass(site.detail, middle_m, glm::normalize(area_m2), radius_m, 1.3f, random);
  }
}

void drop_leaves(Site& site, std::uint32_t tree, const Station& trunk, Random random) {
  constexpr int patches = 30;
  constexpr std::array colors{0x94784cU, 0x846444U, 0xa08850U};
  if (site.picker.season() != Season::autumn || !sheds_leaves(site.picker[tree].style)) return;
  const Survey& survey = site.survey;
  const auto class_at = [&](vec2 place_m) {
    const dvec2 point_m = survey.parcel.origin_m + dvec2(place_m);
    if (region_holds(survey.islands, point_m) || !region_holds(survey.paved, point_m)) return ClassId::unlabelled;
    return region_holds(survey.carriageway, point_m) ? ClassId::road : ClassId::sidewalk;
  };
  const vec3 color = srgb(random.pick(colors));
  for (int patch = 0; patch < patches; ++patch) {
    const vec2 center_m = trunk.beside(random.uniform(-2.2f, 2.2f)) + random.uniform(-4.0f, 4.0f) * trunk.direction;
    const vec2 along_m = (random.chance(0.5f) ? 1.0f : -1.0f) * random.uniform(0.6f, 1.0f) * trunk.direction;
    const vec2 across_m = 0.75f * left_of(along_m);
    // Leaves take the class of what they lie on, so no patch may lie on two.
    const ClassId label = class_at(center_m - across_m);
    if (label == ClassId::unlabelled || class_at(center_m + across_m) != label) continue;
    const float height_m = (label == ClassId::road ? 0.0f : kerb_height_m) + 0.008f + 0.0002f * patch;
    trees::add_flat_card(site.detail.paint(trees::ground_leaves({LeafShape::litter, color}, label)),
                         {center_m, height_m}, {along_m, 0}, {across_m, 0}, {0, 0, 1});
  }
}

void add_tuft(MeshBuilder& ground, vec3 foot_m, vec2 size_m, ClassId label, Season season, Random& random) {
  const vec3 color = srgb(random.chance(0.3f) ? 0x88865a : 0x6c7c48) * grass_fading(season);
  const vec3 half_up_m(0, 0, 0.5f * size_m.y);
  const vec3 across_m(0.5f * size_m.x * direction_of(random.uniform(0.0f, math::tau)), 0);
  ground.paint(trees::ground_leaves({LeafShape::grass, color}, label)).shade(random.uniform(0.7f, 1.0f));
  trees::add_flat_card(ground, foot_m + half_up_m, across_m, half_up_m, {0, 0, 1});
  ground.shade(1.0f);
}

}  // namespace everstreet
