#include "gl/store/prepared_scene.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <span>
#include <unordered_map>
#include <utility>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "gl/plan/limits.hpp"

namespace everstreet::gl {
namespace {

constexpr std::size_t usual_chunks = Limits{}.chunks;

/// A model that is no longer shown is kept for this many changes of scenery, since a far cell comes and goes through
/// the gaps between buildings.
constexpr int lingering_changes = 16;

/// Whether a view may draw a finer LOD than the first that a model has. It is judged from a place that moves in steps,
/// so that it seldom changes.
bool is_near(const Model& model, dvec3 position_m, const View& view) {
  constexpr double step_m = 16.0;
  constexpr double least_error_px = 0.6;
  const dvec3 eye_m = step_m * glm::floor(dvec3(view.world_from_camera[3]) / step_m + 0.5);
  const double distance_m = glm::distance(dvec2(position_m), dvec2(eye_m)) - glm::length(vec2(model.bounds.size()));
  const double focal_px = std::max({view.lens.fx, view.lens.fy, 100.0});
  return distance_m - 0.75 * step_m < model.lods.front().error_m * focal_px / least_error_px;
}

bool has_material_maps(const Material& material) { return material.maps != nullptr; }

}  // namespace

void ScenePreparer::prepare(const FrameScene& scene, PreparedScene& prepared) {
  const Appearance& appearance = scene.appearance;
  if (!last_.daylight || appearance.light != appearance_.light || appearance.weather != appearance_.weather) {
    last_.daylight = std::make_shared<Daylight>(daylight(appearance.light, appearance.weather));
    appearance_ = appearance;
  }
  last_.new_bytes = 0;
  if (find_near_models(scene) || !last_.models || scene.chunks != chunks_) pack_new_models(scene);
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

bool ScenePreparer::find_near_models(const FrameScene& scene) {
  next_near_.clear();
  next_near_.reserve(usual_chunks);
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    for (const PoseRecord& object : chunk->objects) {
      const Model* model = object.model < first_own_model ? nullptr : &chunk->model_of(object, {});
      const auto needs_it = [&](const View& view) {
        return is_near(*model, chunk->origin_m + dvec3(object.now.position_m), view);
      };
      if (model != nullptr && model->whole && std::ranges::any_of(scene.views, needs_it)) next_near_.push_back(model);
    }
  }
  std::ranges::sort(next_near_);
  near_.swap(next_near_);
  return near_ != next_near_;
}

void ScenePreparer::pack_new_models(const FrameScene& scene) {
  ++changes_;
  // First, since a new model may have the address of one that is gone.
  std::erase_if(known_, [&](const Known& known) {
    return known.source.expired() || changes_ - known.listed_at > lingering_changes;
  });
  const std::shared_ptr<std::vector<ChunkModel>> models = empty_list();
  models->reserve(Limits{}.chunk_models);
  chunks_.reserve(usual_chunks);

  struct Fresh {
    std::weak_ptr<const void> source;
    std::vector<std::size_t> places;  ///< Several chunks may bring the same new model.
    ChunkModel model;
  };
  std::unordered_map<const void*, Fresh> fresh;
  std::vector<std::function<void()>> jobs;
  const auto list = [&](const auto& source, const void* key, auto pack) {
    const auto known = std::ranges::lower_bound(known_, key, {}, &Known::key);
    if (known != known_.end() && known->key == key) {
      known->listed_at = changes_;
      return models->push_back(known->model);
    }
    const auto [entry, is_new] = fresh.try_emplace(key, Fresh{source});
    entry->second.places.push_back(models->size());
    models->emplace_back();
    if (is_new) jobs.emplace_back([&own = entry->second, pack] { own.model = std::make_shared<PackedModels>(pack()); });
  };
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    for (const std::shared_ptr<const Model>& model : chunk->models) {
      if (model->whole && std::ranges::binary_search(near_, model.get())) {
        list(model, &model->whole, [&] { return PackedModels(std::array{model->whole()}, classes_); });
      } else {
        list(model, model.get(), [&] { return PackedModels({model.get(), 1}, classes_); });
      }
    }
  }
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    if (!chunk->ground.indices.empty()) list(chunk, chunk.get(), [&] { return PackedModels(chunk->ground); });
  }
  // Another drive never comes back to the last one's street.
  if (std::exchange(seed_, scene.seed) != scene.seed)
    std::erase_if(known_, [&](const Known& known) { return known.listed_at != changes_; });
  if (!jobs.empty()) parallel_for(jobs.size(), [&](std::size_t job) { jobs[job](); });

  for (const auto& [key, own] : fresh) {
    // The shaders that read maps are chosen by the catalogue alone.
    EVERSTREET_ASSERT(std::ranges::none_of(own.model->materials, has_material_maps));
    for (const std::size_t place : own.places) (*models)[place] = own.model;
    last_.new_bytes += std::span(own.model->vertices).size_bytes();
    known_.push_back({key, own.source, own.model, changes_});
  }
  if (!fresh.empty()) std::ranges::sort(known_, {}, &Known::key);
  last_.models = models;
  chunks_ = scene.chunks;
}

}  // namespace everstreet::gl
