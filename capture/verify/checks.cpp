#include "capture/verify/checks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace everstreet {

void Findings::judge(const StoredView& view, FaultKind kind, PixelScore score, double allowed_share,
                     std::string_view failure) {
  constexpr std::int64_t handful = 20;
  scores[kind].tested += score.tested;
  scores[kind].failed += score.failed;
  if (score.failed > handful && score.failed > allowed_share * score.tested) {
    add(view, kind, fmt::format("{} of {} pixels {}", score.failed, score.tested, failure));
  }
}

std::string describe(const StoredObject& object, const std::vector<ClassInfo>& classes) {
  return fmt::format("{} {}", std::ranges::find(classes, object.class_id, &ClassInfo::id)->name, object.id);
}

bool stands_still(ClassId id) {
  using enum ClassId;
  return (id >= sky && id <= streetlamp) || id == pole || id == traffic_light || id == traffic_sign || id == fence;
}

bool stands_still(const StoredView& view, int column, int row) {
  if (!view.semantic.empty()) return stands_still(static_cast<ClassId>(view.semantic.at(column, row)));
  if (view.instance.empty()) return false;
  const StoredObject* object = view.object_at(column, row);
  return object == nullptr || stands_still(object->class_id);
}

std::vector<const StoredObject*> counterparts(const Meta& from, const Meta& to) {
  std::map<std::uint64_t, const StoredObject*> by_id;
  for (const auto* list : {&to.objects, &to.hidden_objects}) {
    for (const StoredObject& object : *list) by_id[object.id] = &object;
  }
  std::vector<const StoredObject*> found;
  found.reserve(from.objects.size());
  for (const StoredObject& object : from.objects) found.push_back(by_id[object.id]);
  return found;
}

}  // namespace everstreet
