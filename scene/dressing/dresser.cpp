#include "scene/dressing/dresser.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/trees/trees.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {
namespace {

bool is_builtin_tree(const Model& model) {
  static const std::vector<Style> styles = tree_styles();
  return std::ranges::find(styles, model.style, &Style::name) != styles.end();
}

}  // namespace

std::string_view Site::terrain_style(int kerb) const {
  Random draw = random("terrain", kerb);
  return picker.style(ClassId::terrain, draw)->name;
}

PoseRecord& Site::put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random) {
  EVERSTREET_ASSERT(2 * objects.size() < order.id_count);
  const PoseInstant pose{.position_m = vec3(position_m, height_m), .yaw_rad = yaw_of(facing)};
  objects.push_back({.id = split_id(order.first_id + 2 * objects.size()),
                     .model = model,
                     .appearance = random.bits(),
                     .scale = vec3(1.0f),
                     .has_next = 1,
                     .materials_off = order.materials_off,
                     .now = pose,
                     .next = pose});
  return objects.back();
}

std::vector<std::size_t> Site::mount(std::uint32_t pole, std::uint32_t model, vec2 foot_m, vec2 facing,
                                     Random& random) {
  using cross_section::kerb_height_m;
  put(pole, foot_m, kerb_height_m, facing, random);
  std::vector<std::size_t> records;
  for (const vec3& mount_m : picker[pole].mounts_m) {
    records.push_back(objects.size());
    put(model, foot_m + mount_m.x * facing + mount_m.y * left_of(facing), kerb_height_m + mount_m.z, facing, random);
  }
  return records;
}

void Site::plant(std::uint32_t tree, vec2 position_m, float crown_m, Random& random) {
  // The youngest just clears people's heads, and is too narrow to reach over a lane. A user's keeps its height.
  const bool is_young = random.chance(0.18f);
  const float age = is_young ? random.uniform(0.72f, 0.8f) : random.uniform(0.95f, 0.95f + 0.13f * crown_m);
  const float growth = is_builtin_tree(picker[tree]) ? age : 1.0f;
  const float spread = std::min(growth, std::min(1.0f, growth * growth) * crown_m / radius_of(picker[tree]));
  const vec2 facing = direction_of(random.uniform(0.0f, math::tau));
  put(tree, position_m, cross_section::kerb_height_m, facing, random).scale = {spread, spread, growth};
}

float radius_of(const Model& model) {
  const vec2 reach_m = glm::max(-vec2(model.bounds.low), vec2(model.bounds.high));
  return std::max(reach_m.x, reach_m.y);
}

Chunk dress_tile(const Tile& tile, const Picker& picker, const DressingOrder& order) {
  TileSite site{{picker, order, {static_cast<std::uint64_t>(tile.serial), static_cast<std::uint64_t>(tile.stretch)}},
                tile};
  lay_road(site);
  lay_roadsides(site);
  furnish_kerbs(site);
  fill_lots(site);
  return {dvec3(tile.center_m, 0.0), site.ground.finish(), order.materials_off, std::move(site.objects)};
}

dvec3 plain_origin_m(dvec3 position_m) {
  constexpr double step_m = 1024.0;
  return {step_m * glm::floor(dvec2(position_m) / step_m + 0.5), 0.0};
}

Chunk dress_plain(dvec3 origin_m) {
  constexpr int squares = 4;
  constexpr float square_m = 2048.0f;
  constexpr float height_m = -0.05f;
  MeshBuilder ground;
  ground.paint(ground_material(ClassId::terrain, "urban"));
  for (int row = -squares; row < squares; ++row) {
    for (int column = -squares; column < squares; ++column) {
      const auto corner = [&](int right, int up) { return vec3(square_m * vec2(column + right, row + up), height_m); };
      ground.face({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
  }
  return {origin_m, ground.finish()};
}

}  // namespace everstreet
