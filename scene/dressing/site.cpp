#include "scene/dressing/site.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/art/ground/seasons.hpp"
#include "scene/art/trees/trees.hpp"
#include "scene/dressing/ground/drape.hpp"

namespace everstreet {
namespace {

/// Whether it stands on one foot or on foundations. Everything else follows the slope.
bool stands_plumb(ClassId class_id) {
  using enum ClassId;
  return class_id == building || class_id == tree || class_id == streetlamp || class_id == pole ||
         has_trait(class_id, class_trait::hangs);
}

}  // namespace

std::string_view Site::terrain_style(std::uint64_t side) const {
  Random draw = random("terrain", side);
  return picker.style(ClassId::terrain, draw)->name;
}

Line Site::local_line(const Polyline& line_m) const {
  std::vector<vec2> points_m;
  points_m.reserve(line_m.size());
  for (const dvec2 point_m : line_m) points_m.push_back(local_m(point_m));
  return Line(points_m);
}

PoseRecord& Site::put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random) {
  // So that no foot of this radius stands clear of the ground on its lower side.
  constexpr float foot_m = 0.3f;
  EVERSTREET_ASSERT(2 * objects.size() < order.id_count);
  const std::shared_ptr<const Model> design = picker.stock().design(model);
  const ClassId class_id = picker[model].class_id;
  const GroundPlane ground = ground_at(position_m);
  const float sunk_m = stands_plumb(class_id) ? foot_m * glm::length(ground.slope) : 0.0f;
  const PoseInstant pose{.position_m = vec3(position_m, ground.height_m + height_m - sunk_m),
                         .yaw_rad = yaw_of(facing),
                         .slope = stands_plumb(class_id) ? vec2(0.0f) : ground.slope_facing(facing)};
  objects.push_back({.id = split_id(order.first_id + 2 * objects.size()),
                     .model = design ? own_number(models, design) : model,
                     .appearance = random.bits(),
                     .scale = vec3(1.0f),
                     .has_next = 1,
                     .materials_off = order.materials_off,
                     .stays_upright = has_trait(class_id, class_trait::vehicle) ? 0U : 1U,
                     .now = pose});
  return objects.back();
}

PoseRecord& Site::raise(ClassId class_id, std::string_view style, Mesh mesh, std::vector<LightSource> lights) {
  EVERSTREET_ASSERT(2 * objects.size() < order.id_count);
  fade(mesh, picker.season());
  const Bounds bounds = mesh.bounds();
  const vec3 foot_m(vec2(bounds.center()), bounds.low.z);
  for (Vertex& vertex : mesh.vertices) vertex.position_m -= foot_m;
  for (LightSource& light : lights) light.position_m -= foot_m;
  Model model{.style = std::string(style), .class_id = class_id, .lights = std::move(lights)};
  model.lods.push_back({std::move(mesh)});
  measure(model);
  raised.push_back(objects.size());
  objects.push_back({.id = split_id(order.first_id + 2 * objects.size()),
                     .model = own_number(models, std::make_shared<const Model>(std::move(model))),
                     .scale = vec3(1.0f),
                     .has_next = 1,
                     .materials_off = order.materials_off,
                     .stays_upright = 1,
                     .now = {.position_m = foot_m}});
  return objects.back();
}

void Site::raise_on_ground(ClassId class_id, std::string_view style, Mesh mesh) {
  drape(mesh, *order.relief, survey.parcel.origin_m);
  raise(class_id, style, std::move(mesh));
}

std::vector<std::size_t> Site::mount(std::uint32_t pole, std::uint32_t model, vec2 foot_m, vec2 facing, Random& random,
                                     std::optional<std::uint32_t> at_tip) {
  const float foot_height_m = put(pole, foot_m, kerb_height_m, facing, random).now.position_m.z;
  std::vector<std::size_t> records;
  for (const vec3& mount_m : picker[pole].mounts_m) {
    const bool is_tip = !records.empty() && records.size() + 1 == picker[pole].mounts_m.size();
    records.push_back(objects.size());
    put(is_tip ? at_tip.value_or(model) : model, foot_m + mount_m.x * facing + mount_m.y * left_of(facing), 0.0f,
        facing, random)
        .now.position_m.z = foot_height_m + mount_m.z;
  }
  return records;
}

void Site::plant(std::uint32_t tree, vec2 position_m, float crown_m, Random& random, float height_m) {
  // The youngest just clears people's heads, and is too narrow to reach over a lane. A user's keeps its height.
  const bool is_young = random.chance(0.18f);
  const float age = is_young ? random.uniform(0.72f, 0.8f) : random.uniform(0.95f, 0.95f + 0.13f * crown_m);
  const float growth = is_builtin_tree(picker[tree]) ? age : 1.0f;
  const float spread = std::min(growth, std::min(1.0f, growth * growth) * crown_m / radius_of(picker[tree]));
  const vec2 facing = direction_of(random.uniform(0.0f, math::tau));
  // A broad tree that is given little room is a lower one, not a column. Its trunk stays clear above people's heads.
  constexpr float broad_m = 5.0f;
  const bool is_broad = is_builtin_tree(picker[tree]) && radius_of(picker[tree]) > broad_m;
  const float rise = is_broad ? std::clamp(1.15f * spread, 0.65f, growth) : growth;
  put(tree, position_m, height_m, facing, random).scale = {spread, spread, rise};
}

bool is_builtin_tree(const Model& model) {
  static const std::vector<Style> styles = tree_styles();
  return std::ranges::find(styles, model.style, &Style::name) != styles.end();
}

float radius_of(const Model& model) {
  const vec2 reach_m = glm::max(-vec2(model.bounds.low), vec2(model.bounds.high));
  return std::max(reach_m.x, reach_m.y);
}

}  // namespace everstreet
