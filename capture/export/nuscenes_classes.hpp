// nuScenes' names for our classes, styles and states.
#pragma once

#include "capture/dataset/dataset.hpp"

namespace everstreet {

/// In the order of lidarseg's indices.
inline constexpr std::array<std::string_view, 32> nuscenes_categories{"noise",
                                                                      "animal",
                                                                      "human.pedestrian.adult",
                                                                      "human.pedestrian.child",
                                                                      "human.pedestrian.construction_worker",
                                                                      "human.pedestrian.personal_mobility",
                                                                      "human.pedestrian.police_officer",
                                                                      "human.pedestrian.stroller",
                                                                      "human.pedestrian.wheelchair",
                                                                      "movable_object.barrier",
                                                                      "movable_object.debris",
                                                                      "movable_object.pushable_pullable",
                                                                      "movable_object.trafficcone",
                                                                      "static_object.bicycle_rack",
                                                                      "vehicle.bicycle",
                                                                      "vehicle.bus.bendy",
                                                                      "vehicle.bus.rigid",
                                                                      "vehicle.car",
                                                                      "vehicle.construction",
                                                                      "vehicle.emergency.ambulance",
                                                                      "vehicle.emergency.police",
                                                                      "vehicle.motorcycle",
                                                                      "vehicle.trailer",
                                                                      "vehicle.truck",
                                                                      "flat.driveable_surface",
                                                                      "flat.other",
                                                                      "flat.sidewalk",
                                                                      "flat.terrain",
                                                                      "static.manmade",
                                                                      "static.other",
                                                                      "static.vegetation",
                                                                      "vehicle.ego"};

inline constexpr std::array<std::string_view, 8> nuscenes_attributes{
    "vehicle.moving",      "vehicle.stopped",   "vehicle.parked",      "cycle.with_rider",
    "cycle.without_rider", "pedestrian.moving", "pedestrian.standing", "pedestrian.sitting_lying_down"};

/// A place in `nuscenes_categories`.
std::uint8_t nuscenes_category(ClassId id, std::string_view style = "");

/// The others label only points.
inline bool has_nuscenes_boxes(std::uint8_t category) { return category >= 1 && category <= 23; }

/// A place in `nuscenes_attributes`, if its category has any.
std::optional<std::size_t> nuscenes_attribute(const StoredObject& object, bool is_ridden);

}  // namespace everstreet
