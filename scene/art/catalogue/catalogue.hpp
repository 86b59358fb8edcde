// Every style that a scenario can place: the built-in ones, which are endless, and the user's own with their models.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// A style is endless, or else its models are built: they are `first_model` and the `model_count - 1` that follow.
struct CatalogueStyle {
  ClassId class_id;
  std::string name;
  float weight;
  std::uint32_t first_model;
  int model_count;
  bool is_builtin = false;
  std::optional<Style> endless{};  ///< It then has `model_count` designs at a time, which a Stock gives.
};

class Catalogue {
 public:
  Catalogue() = default;

  /// Builds every variant of the styles, on all cores.
  explicit Catalogue(const std::vector<Style>& styles);

  /// Adds styles whose designs are built when they are first needed.
  void add_endless(const std::vector<Style>& styles);
  /// Adds a style of finished models, and returns the index of its first.
  std::uint32_t add(ClassId class_id, const std::string& style, float weight, std::vector<Model> variants);

  /// Gives every model a last step: those that are built, on all cores, and the endless ones as they are.
  void finish_with(const std::function<void(Model&)>& step);

  [[nodiscard]] const std::vector<Model>& models() const { return models_; }
  [[nodiscard]] const std::vector<CatalogueStyle>& styles() const { return styles_; }

 private:
  std::vector<Model> models_;
  std::vector<CatalogueStyle> styles_;
};

}  // namespace everstreet
