#include "scene/art/catalogue/design_cache.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

std::size_t bytes_of(const Model& model) {
  std::size_t bytes = 0;
  for (const Lod& lod : model.lods)
    bytes += lod.mesh.vertices.size() * sizeof(Vertex) + lod.mesh.indices.size() * sizeof(std::uint32_t);
  for (const Clip& clip : model.clips) bytes += clip.skinning.size() * sizeof(glm::mat4x3);
  return bytes;
}

}  // namespace

const std::shared_ptr<const Model>& DesignCache::get(const Style& style, const Brief& brief) {
  std::unique_lock lock(mutex_);
  const auto [place, is_new] = entries_.try_emplace({&style, brief.key, brief.variant, brief.locality, brief.season});
  Entry& entry = place->second;
  entry.asked_at = ++requests_;
  has_grown_ = has_grown_ || is_new;
  lock.unlock();
  std::call_once(entry.is_built, [&] { entry.model = std::make_shared<const Model>(build_design(style, brief)); });
  return entry.model;
}

void DesignCache::trim() {
  // About as much as one street shows.
  constexpr std::size_t most_idle_bytes = std::size_t{64} << 20U;
  if (!std::exchange(has_grown_, false)) return;
  std::vector<decltype(entries_)::iterator> idle;
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if (entry->second.model.use_count() == 1) idle.push_back(entry);
  }
  std::ranges::sort(idle, std::greater(), [](const auto& entry) { return entry->second.asked_at; });
  std::size_t bytes = 0;
  for (const auto& entry : idle) {
    bytes += bytes_of(*entry->second.model);
    if (bytes > most_idle_bytes) entries_.erase(entry);
  }
}

}  // namespace everstreet
