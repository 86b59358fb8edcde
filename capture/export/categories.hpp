// What a detector is to tell apart in an export: the classes of objects, or each style of each.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "capture/export/export.hpp"

namespace everstreet {

struct Category {
  int id;  ///< A class's own. Styles count from 1.
  std::string name;
  ClassId class_id;
};

/// They depend on the dataset alone, and not on which of its splits are exported.
class Categories {
 public:
  /// For styles it reads every `meta`: those that the manifest lists come first, and then any others that it finds.
  Categories(const Dataset& dataset, const ExportSettings& settings, RunObserver& observer);

  [[nodiscard]] const std::vector<Category>& all() const { return all_; }
  [[nodiscard]] std::size_t place_of(const StoredObject& object) const;
  [[nodiscard]] const Category& of(const StoredObject& object) const { return all_[place_of(object)]; }

 private:
  bool are_styles_;
  std::vector<Category> all_;
  std::map<ObjectStyle, std::size_t> places_;  ///< A whole class has an empty style.
};

}  // namespace everstreet
