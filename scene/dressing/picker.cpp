#include "scene/dressing/picker.hpp"

#include <ranges>

namespace everstreet {

bool Picker::is_present(ClassId class_id) const {
  const auto found = population_->find(class_id);
  return found == population_->end() || found->second.present;
}

const ClassPopulation& Picker::settings_if_present(ClassId class_id) const {
  static const ClassPopulation none;
  const auto found = population_->find(class_id);
  return found != population_->end() && found->second.present ? found->second : none;
}

int Picker::count(ClassId class_id, Random& random) const {
  const ClassPopulation& settings = settings_if_present(class_id);
  const int drawn = random.integer(settings.count.low, settings.count.high);
  return random.uniform() < settings.tile_share ? drawn : 0;
}

int Picker::parked_count(Random& random) const {
  const CountRange counts = settings_if_present(ClassId::car).parked;
  return random.integer(counts.low, counts.high);
}

float Picker::mean_count(ClassId class_id) const {
  const ClassPopulation& settings = settings_if_present(class_id);
  return static_cast<float>(settings.tile_share * (settings.count.low + settings.count.high) / 2);
}

const CatalogueStyle* Picker::style(ClassId class_id, Random& random) const {
  const auto settings = population_->find(class_id);
  const bool is_weighted = settings != population_->end() && !settings->second.styles.empty();
  const auto weight_of = [&](const CatalogueStyle& candidate) -> double {
    if (candidate.class_id != class_id) return 0.0;
    if (!is_weighted) return candidate.weight;
    const auto found = settings->second.styles.find(candidate.name);
    return found == settings->second.styles.end() ? 0.0 : found->second;
  };
  const std::vector<CatalogueStyle>& styles = catalogue_->styles();
  const int chosen = random.weighted(std::views::transform(styles, weight_of));
  return chosen < 0 ? nullptr : &styles[chosen];
}

std::optional<std::uint32_t> Picker::model(ClassId class_id, Random& random) const {
  const CatalogueStyle* chosen = is_present(class_id) ? style(class_id, random) : nullptr;
  if (chosen == nullptr) return std::nullopt;
  return variant(*chosen, random);
}

std::optional<std::uint32_t> Picker::model(ClassId class_id, std::string_view style, Random& random) const {
  for (const CatalogueStyle& candidate : catalogue_->styles()) {
    if (candidate.class_id == class_id && candidate.name == style) return variant(candidate, random);
  }
  return std::nullopt;
}

}  // namespace everstreet
