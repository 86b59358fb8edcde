// Joins a family's two halves: `sample(Ranges) -> Design`, then `build(Design) -> Model`.
#pragma once

#include "scene/art/catalogue/ranges.hpp"
#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// The style of an entry in the table `assets/styles/designs/<table>.yaml`, which also gives its `weight`, its
/// `variants`, and whether it varies by place and by season.
Style tabled_style(ClassId class_id, std::string_view table, std::string_view name,
                   std::function<Model(const Ranges&)> make);

template <class Sample, class Build>
Style family(ClassId class_id, std::string_view table, std::string_view name, Sample sample, Build build) {
  return tabled_style(class_id, table, name, [=](const Ranges& ranges) { return build(sample(ranges)); });
}

/// A style for each entry of a table that has `variants`, in the table's order.
template <class Sample, class Build>
std::vector<Style> families(ClassId class_id, std::string_view table, Sample sample, Build build) {
  std::vector<Style> styles;
  for (const std::string_view name : styles_in(table)) styles.push_back(family(class_id, table, name, sample, build));
  return styles;
}

}  // namespace everstreet
