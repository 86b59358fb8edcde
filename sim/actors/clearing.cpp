#include "sim/actors/clearing.hpp"

#include <algorithm>
#include <optional>

namespace everstreet::acting {
namespace {

/// Nothing for what always stays: what is built, and the poles that carry signals and signs.
std::optional<Footprint> removable_footprint(const PoseRecord& object, dvec2 origin_m, const Model& model) {
  constexpr std::array staying{ClassId::building, ClassId::bridge,        ClassId::tunnel,
                               ClassId::pole,     ClassId::traffic_light, ClassId::traffic_sign};
  constexpr float trunk_m = 0.2f;
  if (std::ranges::count(staying, model.class_id) > 0) return std::nullopt;
  const dvec2 foot_m = origin_m + dvec2(object.now.position_m);
  if (model.class_id == ClassId::tree || model.class_id == ClassId::streetlamp) {
    return Footprint{.center_m = foot_m, .half_size_m = vec2(trunk_m)};
  }
  const vec2 heading = direction_of(object.now.yaw_rad);
  const vec3 middle_m = model.bounds.center() * object.scale;
  return Footprint{foot_m + dvec2(middle_m.x * heading + middle_m.y * left_of(heading)), heading,
                   0.5f * vec2(model.bounds.size() * object.scale)};
}

}  // namespace

bool Footprint::overlaps(const Footprint& other) const {
  const vec2 apart_m(other.center_m - center_m);
  const auto reach_m = [](const Footprint& box, vec2 axis) {
    return glm::dot(glm::abs(vec2(glm::dot(axis, box.heading), cross(axis, box.heading))), box.half_size_m);
  };
  return std::ranges::all_of(
      std::array{heading, left_of(heading), other.heading, left_of(other.heading)},
      [&](vec2 axis) { return std::fabs(glm::dot(axis, apart_m)) < reach_m(*this, axis) + reach_m(other, axis); });
}

void Clearing::apply(std::vector<std::shared_ptr<const Chunk>>& chunks, std::span<const Footprint> footprints,
                     const Catalogue& catalogue) {
  constexpr double widest_chunk_m = 150.0;
  std::map<std::shared_ptr<const Chunk>, Copy> copies;
  for (std::shared_ptr<const Chunk>& chunk : chunks) {
    std::vector<Footprint> near;
    std::ranges::copy_if(footprints, std::back_inserter(near), [&](const Footprint& footprint) {
      return glm::distance(footprint.center_m, dvec2(chunk->origin_m)) < widest_chunk_m;
    });
    if (near.empty()) continue;
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < chunk->objects.size(); ++index) {
      const PoseRecord& object = chunk->objects[index];
      const std::optional<Footprint> own =
          removable_footprint(object, chunk->origin_m, chunk->model_of(object, catalogue.models()));
      if (!own || std::ranges::none_of(near, [&](const Footprint& footprint) { return footprint.overlaps(*own); }))
        kept.push_back(index);
    }
    if (kept.size() == chunk->objects.size()) continue;
    Copy& copy = copies[chunk] = copies_[chunk];
    if (!copy.chunk || copy.kept != kept) {
      Chunk cleared = *chunk;
      cleared.objects.clear();
      for (const std::size_t index : kept) cleared.objects.push_back(chunk->objects[index]);
      copy = {kept, std::make_shared<const Chunk>(std::move(cleared))};
    }
    chunk = copy.chunk;
  }
  copies_ = std::move(copies);
}

}  // namespace everstreet::acting
