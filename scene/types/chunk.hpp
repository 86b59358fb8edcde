// A piece of the still world, ready to draw.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "scene/types/model.hpp"
#include "scene/types/pose_record.hpp"

namespace everstreet {

/// Models are numbered as in the catalogue, and from here on they are those that chunks bring.
inline constexpr std::uint32_t first_own_model = 1U << 31U;

/// The number of a model among a chunk's own, which it joins unless it is there already.
inline std::uint32_t own_number(std::vector<std::shared_ptr<const Model>>& models,
                                const std::shared_ptr<const Model>& model) {
  const auto place = static_cast<std::uint32_t>(std::ranges::find(models, model) - models.begin());
  if (place == models.size()) models.push_back(model);
  return first_own_model + place;
}

/// Never changed once shared, so a renderer may keep its copy for as long as it is handed the same pointer.
struct Chunk {
  dvec3 origin_m{};
  Mesh ground;                      ///< Relative to the origin. Each material carries its own class.
  std::uint32_t materials_off = 0;  ///< For the ground, as in a pose record.
  std::vector<PoseRecord> objects;
  /// What no catalogue has. Each has its style, its bounds and a built-in class, and no material maps. One that
  /// several chunks share is uploaded once, and stays for as long as any of them is shown.
  std::vector<std::shared_ptr<const Model>> models{};

  /// Returns the number by which this chunk's objects name the model.
  std::uint32_t adopt(const std::shared_ptr<const Model>& model) { return own_number(models, model); }

  /// Adds an object whose own model, if it has one, is among others.
  void take(PoseRecord object, std::span<const std::shared_ptr<const Model>> others) {
    if (object.model >= first_own_model) object.model = adopt(others[object.model - first_own_model]);
    objects.push_back(object);
  }

  [[nodiscard]] const Model& model_of(const PoseRecord& object, std::span<const Model> catalogue) const {
    return object.model < first_own_model ? catalogue[object.model] : *models.at(object.model - first_own_model);
  }
};

/// The model of an object that was drawn. A frame counts its chunks' own models straight through, in their order.
inline const Model& model_shown(std::uint32_t number, std::span<const std::shared_ptr<const Chunk>> chunks,
                                const std::vector<Model>& catalogue) {
  if (number < first_own_model) return catalogue.at(number);
  std::size_t index = number - first_own_model;
  for (; chunks.size() > 1 && index >= chunks[0]->models.size(); chunks = chunks.subspan(1))
    index -= chunks[0]->models.size();
  return *chunks[0]->models.at(index);
}

}  // namespace everstreet
