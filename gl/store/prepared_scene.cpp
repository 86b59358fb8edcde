#include "gl/store/prepared_scene.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace everstreet::gl {
namespace {

bool has_material_maps(const Material& material) { return material.maps != nullptr; }

}  // namespace

void ScenePreparer::prepare(const FrameScene& scene, PreparedScene& prepared) {
  const Appearance& appearance = scene.appearance;
  if (!last_.daylight || appearance.light != appearance_.light || appearance.weather != appearance_.weather) {
    last_.daylight = std::make_shared<Daylight>(daylight(appearance.light, appearance.weather));
    appearance_ = appearance;
  }
  if (!last_.models || scene.chunks != chunks_) pack_new_models(scene);
  prepared = last_;
}

void ScenePreparer::pack_new_models(const FrameScene& scene) {
  std::unordered_map<const void*, std::shared_ptr<const PackedModels>> packed;
  if (last_.models) {
    for (const ChunkModel& model : *last_.models) packed.emplace(model.source.get(), model.packed);
  }
  std::vector<ChunkModel> models;
  std::vector<std::function<void()>> jobs;
  const auto list = [&](const auto& source, auto pack) {
    models.push_back({source});
    const auto [entry, is_new] = packed.try_emplace(source.get());
    if (is_new) jobs.emplace_back([&result = entry->second, pack] { result = std::make_shared<PackedModels>(pack()); });
  };
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    for (const std::shared_ptr<const Model>& model : chunk->models)
      list(model, [&] { return PackedModels({model.get(), 1}, classes_); });
  }
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    if (!chunk->ground.indices.empty()) list(chunk, [&] { return PackedModels(chunk->ground); });
  }
  if (!jobs.empty()) parallel_for(jobs.size(), [&](std::size_t job) { jobs[job](); });
  for (ChunkModel& model : models) {
    model.packed = packed.at(model.source.get());
    // The shaders that read maps are chosen by the catalogue alone.
    EVERSTREET_ASSERT(std::ranges::none_of(model.packed->materials, has_material_maps));
  }
  last_.models = std::make_shared<std::vector<ChunkModel>>(std::move(models));
  chunks_ = scene.chunks;
}

}  // namespace everstreet::gl
