// A catalogue of plain boxes and a sequence of given stages: a street that costs a test next to nothing.
#pragma once

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/dressing/scenery/street_source.hpp"
#include "scene/scenario/sequence.hpp"

namespace everstreet {

inline Model box_model(vec3 size_m) {
  MeshBuilder builder;
  builder.paint({}).box({-0.5f * size_m.x, -0.5f * size_m.y, 0.0f}, {0.5f * size_m.x, 0.5f * size_m.y, size_m.z});
  return {.lods = {{builder.finish()}}};
}

/// The bus is the largest vehicle that the lanes are meant for.
inline Catalogue box_catalogue(float bus_m = 12.0f) {
  Catalogue catalogue(ground_styles());
  const auto add = [&](ClassId class_id, const char* style, vec3 size_m) {
    catalogue.add(class_id, style, 1.0f, {box_model(size_m)});
  };
  add(ClassId::car, "small", {3.8f, 1.8f, 1.5f});
  add(ClassId::car, "large", {5.4f, 2.3f, 2.2f});
  add(ClassId::bus, "bus", {bus_m, 2.6f, 3.2f});
  add(ClassId::bicycle, "bicycle", {1.8f, 0.6f, 1.1f});
  add(ClassId::rider, "rider", {0.8f, 0.6f, 1.7f});
  add(ClassId::person, "person", {0.4f, 0.5f, 1.7f});
  add(ClassId::tree, "tree", {0.6f, 0.6f, 8.0f});
  add(ClassId::streetlamp, "lamp", {0.3f, 0.3f, 7.0f});
  add(ClassId::clutter, "bench", {0.7f, 2.0f, 0.9f});
  add(ClassId::clutter, "skip", {3.5f, 1.8f, 1.3f});
  add(ClassId::clutter, "kiosk", {4.0f, 4.0f, 3.0f});
  add(ClassId::fence, "fence", {0.2f, 2.0f, 1.0f});
  for (const char* style : {"house", "store"}) {
    std::vector<Model> variants;
    for (const float width_m : {7.0f, 10.0f, 13.0f}) {
      Model& model = variants.emplace_back(box_model({10.0f, width_m, 9.0f}));
      model.footprint = model.lods[0].mesh.bounds();
    }
    catalogue.add(ClassId::building, style, 1.0f, std::move(variants));
  }
  return catalogue;
}

inline Population box_population() {
  return {{ClassId::building, {.count = {4, 4}}},   {ClassId::tree, {.count = {0, 3}}},
          {ClassId::streetlamp, {.count = {1, 1}}}, {ClassId::car, {.count = {0, 2}, .parked = {0, 3}}},
          {ClassId::person, {.count = {0, 3}}},     {ClassId::bus, {.count = {1, 1}, .tile_share = 0.15}},
          {ClassId::bicycle, {.count = {0, 1}}},    {ClassId::fence, {.count = {0, 2}}},
          {ClassId::clutter, {.count = {0, 3}}}};
}

inline PlayedStage box_stage(const std::string& name, std::int64_t frames, std::int64_t tiles = 0) {
  return {.name = name,
          .key = std::hash<std::string>()(name),
          .frames = frames,
          .tiles = tiles,
          .factors = {.objects = box_population(), .cameras = {Camera{}}}};
}

inline Sequence sequence_of(std::vector<PlayedStage> stages, std::uint64_t seed, Boundary boundary = Boundary::cut) {
  struct Listed final : Schedule {
    std::vector<PlayedStage> stages;

    [[nodiscard]] std::optional<std::int64_t> stage_count() const override { return stages.size(); }
    [[nodiscard]] PlayedStage stage(std::int64_t index) const override { return stages.at(index); }
  };
  auto schedule = std::make_shared<Listed>();
  schedule->stages = std::move(stages);
  return {.drive_seed = seed, .boundary = boundary, .schedule = schedule, .street = std::make_shared<StreetSource>()};
}

/// A rectangle on the ground.
struct Footprint {
  dvec2 center_m;
  vec2 heading;
  vec2 size_m;

  [[nodiscard]] std::array<dvec2, 4> corners() const {
    const dvec2 along(0.5f * size_m.x * heading);
    const dvec2 across(0.5f * size_m.y * left_of(heading));
    return {center_m + along + across, center_m - along + across, center_m - along - across, center_m + along - across};
  }

  /// Whether one of its sides has all the other's corners beyond it, give or take a centimetre.
  [[nodiscard]] bool shuts_out(const Footprint& other) const {
    for (const vec2 axis : {heading, -heading, left_of(heading), -left_of(heading)}) {
      const float half_m = 0.5f * (std::fabs(glm::dot(axis, heading)) > 0.5f ? size_m.x : size_m.y);
      bool beyond = true;
      for (const dvec2& corner : other.corners()) beyond &= glm::dot(vec2(corner - center_m), axis) > half_m - 0.01f;
      if (beyond) return true;
    }
    return false;
  }

  [[nodiscard]] bool overlaps(const Footprint& other) const {
    return glm::distance(center_m, other.center_m) < 20.0 && !shuts_out(other) && !other.shuts_out(*this);
  }
};

}  // namespace everstreet
