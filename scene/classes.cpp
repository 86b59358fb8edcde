#include "scene/classes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"

namespace everstreet {

// Colours are those of Cityscapes wherever it has the class.
ClassTable::ClassTable()
    : classes_{
          {ClassId::unlabelled, "unlabelled", {0, 0, 0}, false},
          {ClassId::sky, "sky", {70, 130, 180}, false},
          {ClassId::road, "road", {128, 64, 128}, false},
          {ClassId::road_marking, "road_marking", {235, 235, 235}, false},
          {ClassId::sidewalk, "sidewalk", {244, 35, 232}, false},
          {ClassId::terrain, "terrain", {152, 251, 152}, false},
          {ClassId::building, "building", {70, 70, 70}, true},
          {ClassId::tree, "tree", {107, 142, 35}, true},
          {ClassId::streetlamp, "streetlamp", {255, 240, 150}, true},
          {ClassId::car, "car", {0, 0, 142}, true},
          {ClassId::person, "person", {220, 20, 60}, true},
          {ClassId::truck, "truck", {0, 0, 70}, true},
          {ClassId::bus, "bus", {0, 60, 100}, true},
          {ClassId::bicycle, "bicycle", {119, 11, 32}, true},
          {ClassId::rider, "rider", {255, 0, 0}, true},
          {ClassId::pole, "pole", {153, 153, 153}, true},
          {ClassId::traffic_light, "traffic_light", {250, 170, 30}, true},
          {ClassId::traffic_sign, "traffic_sign", {220, 220, 0}, true},
          {ClassId::fence, "fence", {190, 153, 153}, false},
          {ClassId::clutter, "clutter", {111, 74, 0}, true},
      } {}

ClassId ClassTable::add(std::string_view name) {
  if (const ClassInfo* known = find(name)) return known->id;
  const auto id = std::max(ClassId::first_user, static_cast<ClassId>(static_cast<int>(classes_.back().id) + 1));
  if (id == ClassId::ignore) throw InputError("a scenario can add at most 155 classes; merge some");
  Random random(0, "class colour", name_key(name));
  const auto channel = [&] { return static_cast<std::uint8_t>(random.integer(40, 255)); };
  classes_.push_back({id, std::string(name), {channel(), channel(), channel()}, true});
  return id;
}

const ClassInfo* ClassTable::find(std::string_view name) const {
  const auto found = std::ranges::find(classes_, name, &ClassInfo::name);
  return found == classes_.end() ? nullptr : &*found;
}

const ClassInfo& ClassTable::operator[](ClassId id) const {
  const auto found = std::ranges::find(classes_, id, &ClassInfo::id);
  EVERSTREET_ASSERT(found != classes_.end());
  return *found;
}

}  // namespace everstreet
