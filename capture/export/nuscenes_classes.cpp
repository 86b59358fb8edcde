#include "capture/export/nuscenes_classes.hpp"

#include <algorithm>

#include "capture/export/export_sweep.hpp"

namespace everstreet {
namespace {

struct CategoryRule {
  ClassId class_id;
  std::string_view category;
  std::string_view style{};  ///< Empty for any.
};

/// The first that fits counts.
constexpr auto category_rules = std::to_array<CategoryRule>({
    {ClassId::unlabelled, "noise"},
    {ClassId::animal, "animal"},
    {ClassId::person, "human.pedestrian.child", "boy"},
    {ClassId::person, "human.pedestrian.child", "girl"},
    {ClassId::person, "human.pedestrian.construction_worker", "worker"},
    {ClassId::person, "human.pedestrian.police_officer", "police_officer"},
    {ClassId::person, "human.pedestrian.wheelchair", "wheelchair_user"},
    {ClassId::clutter, "human.pedestrian.stroller", "pram"},
    {ClassId::clutter, "movable_object.trafficcone", "cone"},
    {ClassId::person, "human.pedestrian.adult"},
    {ClassId::roadworks, "movable_object.trafficcone", "cone"},
    {ClassId::roadworks, "movable_object.barrier"},
    {ClassId::debris, "movable_object.debris"},
    {ClassId::rider, "vehicle.bicycle"},
    {ClassId::bicycle, "vehicle.bicycle"},
    {ClassId::motorcycle, "vehicle.motorcycle"},
    {ClassId::bus, "vehicle.bus.rigid"},
    {ClassId::car, "vehicle.emergency.police", "police"},
    {ClassId::car, "vehicle.emergency.ambulance", "ambulance"},
    {ClassId::truck, "vehicle.emergency.ambulance", "ambulance"},
    {ClassId::car, "vehicle.truck", "pickup"},
    {ClassId::car, "vehicle.car"},
    {ClassId::truck, "vehicle.truck"},
    {ClassId::road, "flat.driveable_surface"},
    {ClassId::road_marking, "flat.driveable_surface"},
    {ClassId::sidewalk, "flat.sidewalk"},
    {ClassId::terrain, "flat.terrain"},
    {ClassId::tree, "static.vegetation"},
    {ClassId::vegetation, "static.vegetation"},
    {ClassId::train, "static.other"},
});

std::size_t place_among(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) - names.begin();
}

}  // namespace

std::uint8_t nuscenes_category(ClassId id, std::string_view style) {
  const auto* rule = std::ranges::find_if(category_rules, [&](const CategoryRule& one) {
    return one.class_id == id && (one.style.empty() || one.style == style);
  });
  const std::string_view otherwise = id < ClassId::first_user ? "static.manmade" : "static.other";
  return static_cast<std::uint8_t>(
      place_among(nuscenes_categories, rule == category_rules.end() ? otherwise : rule->category));
}

std::optional<std::size_t> nuscenes_attribute(const StoredObject& object, bool is_ridden) {
  const auto named = [](std::string_view name) { return place_among(nuscenes_attributes, name); };
  if (is_ridden) return named("cycle.with_rider");
  if (object.class_id == ClassId::bicycle || object.class_id == ClassId::motorcycle)
    return named("cycle.without_rider");
  if (has_trait(object.class_id, class_trait::vehicle))
    return named("vehicle." + (object.state.empty() ? std::string("parked") : object.state));
  if (object.class_id != ClassId::person) return {};
  return named(is_moving(object) ? "pedestrian.moving" : "pedestrian.standing");
}

}  // namespace everstreet
