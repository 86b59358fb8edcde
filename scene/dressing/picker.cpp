#include "scene/dressing/picker.hpp"

#include <ranges>

namespace everstreet {

bool Picker::is_present(ClassId class_id) const {
  const auto found = population_->find(class_id);
  return found == population_->end() || found->second.present;
}

ClassPopulation Picker::counts_of(ClassId class_id) const {
  const auto found = population_->find(class_id);
  if (found == population_->end() || !found->second.present) return {};
  const ClassPopulation& own = found->second;
  return settled({true, own.count, own.parked, {}, own.tile_share, own.counts_by_place, own.parks_by_place}, class_id,
                 locality_);
}

int Picker::count(ClassId class_id, Random& random) const {
  const ClassPopulation settings = counts_of(class_id);
  const int drawn = random.integer(settings.count.low, settings.count.high);
  return random.uniform() < settings.tile_share ? drawn : 0;
}

int Picker::parked_count(Random& random) const {
  const CountRange counts = counts_of(ClassId::car).parked;
  return random.integer(counts.low, counts.high);
}

float Picker::mean_count(ClassId class_id) const {
  const ClassPopulation settings = counts_of(class_id);
  return static_cast<float>(settings.tile_share * (settings.count.low + settings.count.high) / 2);
}

bool Picker::has_usual_count(ClassId class_id) const {
  const ClassPopulation own = counts_of(class_id);
  const ClassPopulation& usual = place_style(locality_).objects.at(class_id);
  return own.count == usual.count && own.tile_share == usual.tile_share;
}

double Picker::weight_of(const CatalogueStyle& style) const {
  if (is_replaced(style)) return 0.0;
  const auto weights_in = [&](const Population& population) -> const Weights* {
    const auto settings = population.find(style.class_id);
    return settings == population.end() || settings->second.styles.empty() ? nullptr : &settings->second.styles;
  };
  const Weights* asked = weights_in(*population_);
  const Weights* weights = asked != nullptr ? asked : weights_in(place_style(locality_).objects);
  // A place's mix knows nothing of a user's styles, which come up everywhere.
  if (weights == nullptr || (asked == nullptr && !style.is_builtin)) return style.weight;
  const auto found = weights->find(style.name);
  return found == weights->end() ? 0.0 : found->second;
}

const CatalogueStyle* Picker::style(ClassId class_id, Random& random) const {
  const std::vector<CatalogueStyle>& styles = stock_.catalogue().styles();
  const int chosen = random.weighted(std::views::transform(
      styles, [&](const CatalogueStyle& one) { return one.class_id == class_id ? weight_of(one) : 0.0; }));
  return chosen < 0 || is_labelled_absent(styles[chosen]) ? nullptr : &styles[chosen];
}

std::optional<std::uint32_t> Picker::model(ClassId class_id, Random& random) const {
  const CatalogueStyle* chosen = is_present(class_id) ? style(class_id, random) : nullptr;
  if (chosen == nullptr) return std::nullopt;
  return variant(*chosen, random);
}

std::optional<std::uint32_t> Picker::model(ClassId class_id, std::string_view style, Random& random) const {
  const CatalogueStyle* found = named(class_id, style);
  if (found == nullptr) return std::nullopt;
  return variant(*found, random);
}

const CatalogueStyle* Picker::named(ClassId class_id, std::string_view style) const {
  for (const CatalogueStyle& candidate : stock_.catalogue().styles()) {
    if (candidate.class_id == class_id && candidate.name == style && !is_labelled_absent(candidate)) return &candidate;
  }
  return nullptr;
}

bool Picker::is_replaced(const CatalogueStyle& style) const {
  // A user's styles come last.
  const auto is_own = [](const CatalogueStyle& other) { return !other.is_builtin; };
  const auto is_namesake = [&](const CatalogueStyle& other) {
    return other.class_id == style.class_id && other.name == style.name;
  };
  const std::vector<CatalogueStyle>& styles = stock_.catalogue().styles();
  return style.is_builtin &&
         std::any_of(styles.rbegin(), std::find_if_not(styles.rbegin(), styles.rend(), is_own), is_namesake);
}

bool Picker::is_labelled_absent(const CatalogueStyle& style) const {
  if (style.model_count == 0) return false;
  const ClassId label = style.endless ? style.endless->label : (*this)[style.first_model].class_id;
  return label != style.class_id && label != ClassId::unlabelled && !is_present(label);
}

}  // namespace everstreet
