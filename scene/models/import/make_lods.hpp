// Makes a user's model's levels of detail.
#pragma once

#include "scene/models/import/raw_model.hpp"
#include "scene/models/model.hpp"

namespace everstreet {

/// The model must be in metres and have its normals. One with too many triangles is simplified, with a warning.
std::vector<Lod> make_lods(const RawModel& model, InputFiles& files);

}  // namespace everstreet
