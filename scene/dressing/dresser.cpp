#include "scene/dressing/dresser.hpp"

#include "core/error.hpp"
#include "scene/dressing/ground_styles.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {

std::string_view Site::terrain_style(int arm) const {
  Random draw = random("terrain", arm);
  return picker.style(ClassId::terrain, draw)->name;
}

PoseRecord& Site::put(std::uint32_t model, vec2 position_m, float height_m, vec2 facing, Random& random) {
  EVERSTREET_ASSERT(2 * objects.size() < ids_per_chunk);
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

float radius_of(const Model& model) {
  const vec2 reach_m = glm::max(-vec2(model.bounds.low), vec2(model.bounds.high));
  return std::max(reach_m.x, reach_m.y);
}

Chunk dress_tile(const Tile& tile, const Picker& picker, const DressingOrder& order) {
  Site site{tile, picker, order};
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
