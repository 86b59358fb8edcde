// Judges from a model's shape which axis of its file points up.
#pragma once

#include "scene/art/import/raw_model.hpp"

namespace everstreet {

/// Nothing if the shape leaves it open, or hints at z without proving it.
std::optional<UpAxis> judge_up_axis(const RawModel& model, ClassId class_id);

}  // namespace everstreet
