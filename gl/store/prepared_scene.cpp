#include "gl/store/prepared_scene.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <unordered_map>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "gl/plan/limits.hpp"

namespace everstreet::gl {
namespace {

constexpr std::size_t usual_chunks = Limits{}.chunks;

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

std::shared_ptr<std::vector<ChunkModel>> ScenePreparer::empty_list() {
  std::shared_ptr<std::vector<ChunkModel>> empty;
  for (const auto& list : lists_) {
    if (list.use_count() > 1) continue;
    std::atomic_thread_fence(std::memory_order_acquire);  // Another thread may have been the last to read it.
    list->clear();
    empty = list;
  }
  return empty ? empty : lists_.emplace_back(std::make_shared<std::vector<ChunkModel>>());
}

void ScenePreparer::pack_new_models(const FrameScene& scene) {
  ++changes_;
  const auto source_of = [](const Known& known) { return known.model.source.get(); };
  const std::shared_ptr<std::vector<ChunkModel>> models = empty_list();
  models->reserve(usual_chunks);
  chunks_.reserve(usual_chunks);
  // Several chunks may bring the same new model.
  std::unordered_map<const void*, std::shared_ptr<const PackedModels>> fresh;
  std::vector<std::function<void()>> jobs;
  const auto list = [&](const auto& source, auto pack) {
    const void* const key = source.get();
    const auto known = std::ranges::lower_bound(known_, key, {}, source_of);
    if (known != known_.end() && source_of(*known) == key) {
      known->listed_at = changes_;
      return models->push_back(known->model);
    }
    models->push_back({source});
    const auto [entry, is_new] = fresh.try_emplace(key);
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
  for (ChunkModel& model : *models) {
    if (model.packed) continue;
    model.packed = fresh.at(model.source.get());
    // The shaders that read maps are chosen by the catalogue alone.
    EVERSTREET_ASSERT(std::ranges::none_of(model.packed->materials, has_material_maps));
    const auto place = std::ranges::lower_bound(known_, model.source.get(), {}, source_of);
    if (place == known_.end() || place->model.source != model.source) known_.insert(place, {model, changes_});
  }
  std::erase_if(known_, [&](const Known& known) { return changes_ - known.listed_at > lingering_changes; });
  last_.models = models;
  chunks_ = scene.chunks;
}

}  // namespace everstreet::gl
