#include "scene/art/catalogue/fleet.hpp"

#include <algorithm>

namespace everstreet {

std::uint32_t Fleet::enlist(const std::shared_ptr<const Model>& model) {
  const auto [known, is_new] = numbers_.try_emplace(model.get());
  if (!is_new) return known->second;
  const auto place = static_cast<std::uint32_t>(std::ranges::find(models_, nullptr) - models_.begin());
  if (place == models_.size()) models_.emplace_back();
  models_[place] = model;
  chunk_.reset();
  return known->second = first_own_model + place;
}

bool Fleet::has_swollen() const {
  constexpr std::size_t most_newcomers = 16;
  return numbers_.size() > kept_ + most_newcomers;
}

void Fleet::dismiss_all_but(std::span<const std::uint32_t> numbers) {
  std::erase_if(numbers_, [&](const auto& entry) {
    if (std::ranges::find(numbers, entry.second) != numbers.end()) return false;
    models_[entry.second - first_own_model].reset();
    chunk_.reset();
    return true;
  });
  kept_ = numbers_.size();
}

const std::shared_ptr<const Chunk>& Fleet::chunk() {
  if (chunk_ || numbers_.empty()) return chunk_;
  Chunk chunk{.models = models_};
  // No record names a free number, so any model can fill its place.
  const auto any = *std::ranges::find_if(models_, [](const auto& model) { return model != nullptr; });
  std::ranges::replace(chunk.models, nullptr, any);
  return chunk_ = std::make_shared<Chunk>(std::move(chunk));
}

}  // namespace everstreet
