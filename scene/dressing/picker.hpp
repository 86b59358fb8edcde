// Draws counts, styles and models as a stage's population asks.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "scene/art/catalogue/stock.hpp"
#include "scene/places/place_style.hpp"

namespace everstreet {

class Picker {
 public:
  /// The population must outlive it.
  Picker(Stock stock, const Population& population, Locality locality = {})
      : stock_(std::move(stock)), population_(&population), locality_(locality) {}

  /// The same for another place of the region.
  [[nodiscard]] Picker in(Place place) const { return {stock_, *population_, {place, locality_.region}}; }
  [[nodiscard]] const Stock& stock() const { return stock_; }
  [[nodiscard]] Locality locality() const { return locality_; }
  [[nodiscard]] Season season() const { return stock_.settings.season; }

  [[nodiscard]] const Population& population() const { return *population_; }
  [[nodiscard]] const Model& operator[](std::uint32_t model) const { return stock_[model]; }

  [[nodiscard]] bool is_present(ClassId class_id) const;
  /// For one tile. All three are 0 for an absent class.
  int count(ClassId class_id, Random& random) const;
  int parked_count(Random& random) const;
  [[nodiscard]] float mean_count(ClassId class_id) const;
  /// Whether the class is as common as it is in the place by default.
  [[nodiscard]] bool has_usual_count(ClassId class_id) const;

  /// Among the styles of its class.
  [[nodiscard]] double weight_of(const CatalogueStyle& style) const;
  /// Null if the class has no style with any weight, or if the one drawn is labelled as a class that is absent.
  const CatalogueStyle* style(ClassId class_id, Random& random) const;
  [[nodiscard]] const CatalogueStyle* named(ClassId class_id, std::string_view style) const;
  /// Nothing if the class is absent or has no such style.
  std::optional<std::uint32_t> model(ClassId class_id, Random& random) const;
  std::optional<std::uint32_t> model(ClassId class_id, std::string_view style, Random& random) const;

  /// Whether it is built in, and a user's style has taken its name. It is then never drawn by weight.
  [[nodiscard]] bool is_replaced(const CatalogueStyle& style) const;

  [[nodiscard]] std::uint32_t variant(const CatalogueStyle& style, int index) const {
    return stock_.variant(style, index, locality_);
  }
  std::uint32_t variant(const CatalogueStyle& style, Random& random) const {
    return variant(style, random.integer(0, style.model_count - 1));
  }

 private:
  /// No objects, for a class that is absent or cannot be set.
  [[nodiscard]] ClassPopulation counts_of(ClassId class_id) const;
  /// A hedge is a style of fence, but is labelled as vegetation.
  [[nodiscard]] bool is_labelled_absent(const CatalogueStyle& style) const;

  Stock stock_;
  const Population* population_;
  Locality locality_;
};

}  // namespace everstreet
