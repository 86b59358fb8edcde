#include "scene/types/classes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"

namespace everstreet {
namespace {

/// In the order of their ids. Colours are those of Cityscapes wherever it has the class.
const std::vector<ClassInfo>& builtin_classes() {
  using namespace class_trait;
  constexpr unsigned motor_vehicle = vehicle | motor | measured;
  static const std::vector<ClassInfo> classes{
      {ClassId::unlabelled, "unlabelled", {0, 0, 0}, false, 0, {"unlabeled"}},
      {ClassId::sky, "sky", {70, 130, 180}, false, 0, {"sky"}},
      {ClassId::road, "road", {128, 64, 128}, false, 0, {"road", "Street"}},
      {ClassId::road_marking, "road_marking", {235, 235, 235}, false, 0, {"road", "Street"}},
      {ClassId::sidewalk, "sidewalk", {244, 35, 232}, false, 0, {"sidewalk", "SideWalk"}},
      {ClassId::terrain, "terrain", {152, 251, 152}, false, 0, {"terrain", "Terrain"}},
      {ClassId::building, "building", {70, 70, 70}, true, 0, {"building", "Building"}},
      {ClassId::tree, "tree", {107, 142, 35}, true, 0, {"vegetation", "Tree"}},
      {ClassId::streetlamp, "streetlamp", {255, 240, 150}, true, 0, {"pole", "Streetlamp"}},
      {ClassId::car, "car", {0, 0, 142}, true, motor_vehicle, {"car", "Car", "Car", 3}},
      {ClassId::person, "person", {220, 20, 60}, true, human | measured, {"person", "People", "Pedestrian", 1}},
      {ClassId::truck, "truck", {0, 0, 70}, true, motor_vehicle, {"truck", "Car", "Truck", 6}},
      {ClassId::bus, "bus", {0, 60, 100}, true, motor_vehicle, {"bus", "Car", "Misc", 6}},
      {ClassId::bicycle, "bicycle", {119, 11, 32}, true, vehicle | measured, {"bicycle", "", "", 4}},
      {ClassId::rider, "rider", {255, 0, 0}, true, human | measured, {"rider", "People", "Cyclist", 2}},
      {ClassId::pole, "pole", {153, 153, 153}, true, 0, {"pole"}},
      {ClassId::traffic_light, "traffic_light", {250, 170, 30}, true, hangs | measured, {"traffic light"}},
      {ClassId::traffic_sign, "traffic_sign", {220, 220, 0}, true, hangs, {"traffic sign"}},
      {ClassId::fence, "fence", {190, 153, 153}, false, 0, {"fence"}},
      {ClassId::clutter, "clutter", {111, 74, 0}, true, 0, {"static"}},
      {ClassId::wall, "wall", {102, 102, 156}, false, 0, {"wall"}},
      {ClassId::vegetation, "vegetation", {107, 142, 35}, false, 0, {"vegetation"}},
      {ClassId::motorcycle, "motorcycle", {0, 0, 230}, true, motor_vehicle, {"motorcycle", "", "Misc", 5}},
      {ClassId::train, "train", {0, 80, 100}, true, motor_vehicle, {"train", "Car", "Tram", 6}},
      {ClassId::guard_rail, "guard_rail", {180, 165, 180}, false, 0, {"guard rail"}},
      {ClassId::bridge, "bridge", {150, 100, 100}, false, 0, {"bridge"}},
      {ClassId::tunnel, "tunnel", {150, 120, 90}, false, 0, {"tunnel"}},
      {ClassId::animal, "animal", {165, 42, 42}, true, measured, {"dynamic"}},
      {ClassId::roadworks, "roadworks", {255, 110, 0}, true, 0, {"dynamic"}},
      {ClassId::debris, "debris", {200, 0, 200}, true, 0, {"dynamic"}},
  };
  return classes;
}

}  // namespace

const ClassInfo& builtin_class(ClassId id) {
  static const ClassInfo of_a_user{ClassId::first_user, "", {}, true};
  const auto found = std::ranges::lower_bound(builtin_classes(), id, {}, &ClassInfo::id);
  return found != builtin_classes().end() && found->id == id ? *found : of_a_user;
}

ClassTable::ClassTable() : classes_(builtin_classes()) {}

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
