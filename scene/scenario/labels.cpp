#include "scene/scenario/labels.hpp"

#include <set>

#include "scene/art/builtin_styles.hpp"

namespace everstreet {

std::vector<std::string> style_labels(const ClassTable& classes, const std::vector<UserModel>& models) {
  std::set<std::pair<ClassId, std::string_view>> styles;
  for (const Style& style : builtin_styles())
    styles.emplace(style.label == ClassId::unlabelled ? style.class_id : style.label, style.name);
  for (const UserModel& model : models) styles.emplace(model.class_id, model.style);
  std::vector<std::string> labels;
  for (const auto& [id, name] : styles) {
    if (classes[id].has_instances) labels.push_back(classes[id].name + "/" + std::string(name));
  }
  return labels;
}

}  // namespace everstreet
