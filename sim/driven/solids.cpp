#include "sim/driven/solids.hpp"

#include <algorithm>
#include <utility>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/network/road_heights.hpp"

namespace everstreet {
namespace {

/// Above the ground: a car passes over what is lower than its sills, and under what is higher than its roof.
constexpr float sill_m = 0.25f;
constexpr float bumper_height_m = 0.6f;
constexpr float car_roof_m = 1.5f;

bool is_on_a_post(const Model& model) {
  return model.class_id == ClassId::tree || model.class_id == ClassId::streetlamp || model.class_id == ClassId::pole;
}

/// The foot of what is tall and thin, a building's walls, and the whole of anything else.
Bounds solid_part(const Model& model) {
  constexpr float post_radius_m = 0.15f;
  if (is_on_a_post(model)) return {vec3(-post_radius_m), vec3(post_radius_m)};
  return model.footprint.size().x > 0.0f ? model.footprint : model.bounds;
}

/// What is built to fit a road, such as a tunnel, a gantry or the rails on both its sides, fills little of its box.
bool is_hollow(const Model& model) {
  constexpr float longest_box_m = 6.0f;
  return model.class_id != ClassId::tree && model.footprint.size().x <= 0.0f &&
         !has_trait(model.class_id, class_trait::vehicle) && glm::length(vec2(model.bounds.size())) > longest_box_m;
}

/// Finds the solids of one standing object.
struct SolidFinder {
  std::vector<Solid>& solids;
  const AgentState& car;
  float reach_m;
  const PoseRecord& object;
  const Model& model;
  dvec3 foot_m;
  LinePlace place{dvec2(foot_m), direction_of(object.now.yaw_rad)};

  [[nodiscard]] float above_ground_m(vec3 own_m) const {
    const vec2 apart_m(place.at(own_m.x, own_m.y) - car.center_m);
    return static_cast<float>(foot_m.z) + own_m.z + glm::dot(object.now.slope, vec2(own_m)) - car.ground.height_m -
           glm::dot(car.ground.slope, apart_m);
  }

  void add_wall(vec2 own_from_m, vec2 own_to_m) const {
    constexpr float half_thickness_m = 0.05f;
    const float length_m = glm::distance(own_from_m, own_to_m);
    const dvec2 from_m = place.at(own_from_m);
    const dvec2 to_m = place.at(own_to_m);
    const dvec2 middle_m = 0.5 * (from_m + to_m);
    if (length_m < half_thickness_m || glm::distance(middle_m, car.center_m) > reach_m + 0.5f * length_m) return;
    solids.push_back(
        {joined_id(object.id), middle_m, vec2(to_m - from_m) / length_m, {0.5f * length_m, half_thickness_m}});
  }

  void add_outlines() const {
    for (const std::vector<vec2>& outline_m : model.outlines_m) {
      vec2 from_m = outline_m.back();
      for (const vec2 corner_m : outline_m) add_wall(std::exchange(from_m, corner_m), corner_m);
    }
  }

  /// The lines along which its steep faces pass the height of a bumper.
  void add_section() const {
    constexpr float flattest_normal_z = 0.8f;
    const Mesh& mesh = model.lods.front().mesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      if (std::fabs(mesh.vertices[mesh.indices[first]].normal.z) > flattest_normal_z) continue;
      std::array<vec3, 3> corners_m{};
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const vec3 own_m = mesh.vertices[mesh.indices[first + corner]].position_m * object.scale;
        corners_m[corner] = {vec2(own_m), above_ground_m(own_m) - bumper_height_m};
      }
      std::optional<vec2> entry_m;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const vec3 from_m = corners_m[corner];
        const vec3 to_m = corners_m[(corner + 1) % 3];
        if ((from_m.z < 0.0f) == (to_m.z < 0.0f)) continue;
        const vec2 crossing_m(glm::mix(from_m, to_m, from_m.z / (from_m.z - to_m.z)));
        if (entry_m) add_wall(*entry_m, crossing_m);
        entry_m = crossing_m;
      }
    }
  }

  void add() const {
    if (is_hollow(model)) return add_section();
    const Bounds solid = solid_part(model);
    const vec3 middle_m = solid.center() * object.scale;
    const float base_m = static_cast<float>(foot_m.z) - car.ground.height_m;
    if (base_m + model.bounds.low.z * object.scale.z > car_roof_m ||
        base_m + model.bounds.high.z * object.scale.z < sill_m)
      return;
    if (!model.outlines_m.empty()) return add_outlines();
    solids.push_back({joined_id(object.id), place.at(middle_m.x, middle_m.y), vec2(place.direction),
                      0.5f * vec2(solid.size() * object.scale)});
  }
};

}  // namespace

void add_solids(std::vector<Solid>& solids, const AgentState& car, float reach_m, Scenery scenery,
                const Catalogue& catalogue) {
  constexpr double widest_chunk_m = 400.0;
  for (const std::shared_ptr<const Chunk>& chunk : scenery) {
    if (glm::distance(dvec2(chunk->origin_m), car.center_m) > widest_chunk_m) continue;
    for (const PoseRecord& object : chunk->objects) {
      const Model& model = chunk->model_of(object, catalogue.models());
      const dvec3 foot_m = chunk->origin_m + dvec3(object.now.position_m);
      const float radius_m = glm::length(vec2(glm::max(-model.bounds.low, model.bounds.high) * object.scale));
      if (glm::distance(dvec2(foot_m), car.center_m) > reach_m + radius_m) continue;
      SolidFinder{solids, car, reach_m, object, model, foot_m}.add();
    }
  }
}

void add_solids(std::vector<Solid>& solids, const AgentState& car, float reach_m, std::span<const AgentState> agents) {
  for (const AgentState& agent : agents) {
    const bool is_near = glm::distance(agent.center_m, car.center_m) < reach_m + agent.length_m + agent.speed_mps &&
                         std::fabs(agent.ground.height_m - car.ground.height_m) < least_headroom_m;
    if (!is_near || agent.id == car.id) continue;
    solids.push_back(
        {agent.id, agent.center_m, agent.heading, 0.5f * vec2(agent.length_m, agent.width_m), agent.velocity_mps});
  }
}

}  // namespace everstreet
