// Draws counts, styles and models as a stage's population asks.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "scene/models/catalogue.hpp"
#include "scene/scenario/factors.hpp"

namespace everstreet {

class Picker {
 public:
  /// Both must outlive it.
  Picker(const Catalogue& catalogue, const Population& population) : catalogue_(&catalogue), population_(&population) {}

  [[nodiscard]] const Population& population() const { return *population_; }
  [[nodiscard]] const Model& operator[](std::uint32_t model) const { return catalogue_->models()[model]; }

  [[nodiscard]] bool is_present(ClassId class_id) const;
  /// The range of a class's count, which is 0 to 0 if the class is absent.
  [[nodiscard]] CountRange range(ClassId class_id, CountRange ClassPopulation::*which = &ClassPopulation::count) const;
  int count(ClassId class_id, Random& random, CountRange ClassPopulation::*which = &ClassPopulation::count) const;

  /// Null if the class has no style with any weight.
  const CatalogueStyle* style(ClassId class_id, Random& random) const;
  /// Nothing if the class is absent or has no such style.
  std::optional<std::uint32_t> model(ClassId class_id, Random& random) const;
  std::optional<std::uint32_t> model(ClassId class_id, std::string_view style, Random& random) const;

  static std::uint32_t variant(const CatalogueStyle& style, Random& random) {
    return style.first_model + random.integer(0, style.model_count - 1);
  }

 private:
  const Catalogue* catalogue_;
  const Population* population_;
};

}  // namespace everstreet
