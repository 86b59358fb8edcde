// Every model that a scenario can place, built-in and the user's own, grouped by class and style.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// A style whose models are built: they are `first_model` and the `model_count - 1` that follow.
struct CatalogueStyle {
  ClassId class_id;
  std::string name;
  float weight;
  std::uint32_t first_model;
  int model_count;
  bool is_builtin = false;
};

class Catalogue {
 public:
  Catalogue() = default;

  /// Builds every variant of the styles, on all cores.
  explicit Catalogue(const std::vector<Style>& styles);

  /// Adds a style of finished models, and returns the index of its first.
  std::uint32_t add(ClassId class_id, const std::string& style, float weight, std::vector<Model> variants);

  void set_clips(std::size_t model, std::vector<Clip> clips) { models_[model].clips = std::move(clips); }

  [[nodiscard]] const std::vector<Model>& models() const { return models_; }
  [[nodiscard]] const std::vector<CatalogueStyle>& styles() const { return styles_; }

 private:
  std::vector<Model> models_;
  std::vector<CatalogueStyle> styles_;
};

}  // namespace everstreet
