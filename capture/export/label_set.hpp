// What keeps its labels in an export: whole classes, and single styles of the others.
#pragma once

#include <bitset>
#include <set>

#include "capture/dataset/dataset.hpp"

namespace everstreet {

struct LabelSet {
  std::bitset<256> classes;  ///< By id.
  std::set<ObjectStyle> styles;

  [[nodiscard]] bool has_whole(ClassId id) const { return classes[static_cast<std::size_t>(id)]; }
  [[nodiscard]] bool has(const StoredObject& object) const {
    return has_whole(object.class_id) || styles.contains({object.class_id, object.style});
  }

  /// Adds what a frame's stage labels.
  void add(const Meta& meta) {
    for (const ClassId id : meta.labelled) classes.set(static_cast<std::size_t>(id));
    styles.insert(meta.labelled_styles.begin(), meta.labelled_styles.end());
    std::erase_if(styles, [this](const ObjectStyle& style) { return has_whole(style.first); });
  }
};

}  // namespace everstreet
