// Turns, scales and moves a user's model into the axes, metres and origin that model.hpp lays down.
#pragma once

#include "scene/art/import/raw_model.hpp"

namespace everstreet {

/// Whether its origin is under a trunk, a post or legs.
bool stands_on_a_foot(ClassId class_id);

/// What the entry leaves unsaid is guessed from the shape and the class. Throws InputError if the model has no
/// clear upward axis, has no length or height to scale, or is a vehicle too large for a lane.
void fit_to_street(RawModel& model, const UserModel& entry, InputFiles& files);

}  // namespace everstreet
