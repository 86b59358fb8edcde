// Gives a user's model the wheels and lights that a built-in one of its class has.
#pragma once

#include "scene/art/import/raw_model.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

/// Finds the parts that are named as wheels, are round and touch the ground, and binds their triangles to joints.
std::vector<Wheel> bind_wheels(RawModel& vehicle);

/// A streetlamp's light under its head, or a motor vehicle's at its front.
std::vector<LightSource> guess_lights(const RawModel& model, ClassId class_id);

}  // namespace everstreet
