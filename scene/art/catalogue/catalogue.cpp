#include "scene/art/catalogue/catalogue.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace everstreet {

Catalogue::Catalogue(const std::vector<Style>& styles) {
  std::vector<std::vector<Model>> built(styles.size());
  std::vector<std::pair<std::size_t, int>> jobs;
  for (std::size_t style = 0; style < styles.size(); ++style) {
    built[style].resize(styles[style].variants);
    for (int variant = 0; variant < styles[style].variants; ++variant) jobs.emplace_back(style, variant);
  }
  parallel_for(jobs.size(), [&](std::size_t job) {
    const auto [style, variant] = jobs[job];
    built[style][variant] = build_design(
        styles[style], {.key = Random(name_key(styles[style].name), "design", variant).key(), .variant = variant});
  });
  for (std::size_t style = 0; style < styles.size(); ++style) {
    add(styles[style].class_id, std::string(styles[style].name), styles[style].weight, std::move(built[style]));
    styles_.back().is_builtin = true;
  }
}

void Catalogue::add_endless(const std::vector<Style>& styles) {
  for (const Style& style : styles)
    styles_.push_back({style.class_id, std::string(style.name), style.weight, 0, style.variants, true, style});
}

void Catalogue::finish_with(const std::function<void(Model&)>& step) {
  parallel_for(models_.size(), [&](std::size_t index) { step(models_[index]); });
  for (CatalogueStyle& style : styles_) {
    if (!style.endless) continue;
    style.endless->build = [build = style.endless->build, step](const Brief& brief) {
      Model model = build(brief);
      step(model);
      return model;
    };
  }
}

std::uint32_t Catalogue::add(ClassId class_id, const std::string& style, float weight, std::vector<Model> variants) {
  const auto first = static_cast<std::uint32_t>(models_.size());
  styles_.push_back({class_id, style, weight, first, static_cast<int>(variants.size())});
  for (Model& model : variants) {
    EVERSTREET_ASSERT(!model.lods.empty());
    model.style = style;
    if (model.class_id == ClassId::unlabelled) model.class_id = class_id;
    measure(model);
    models_.push_back(std::move(model));
  }
  return first;
}

}  // namespace everstreet
