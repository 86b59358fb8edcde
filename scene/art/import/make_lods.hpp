// Makes a user's model's levels of detail.
#pragma once

#include "scene/art/import/raw_model.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

/// The model must be in metres and have its normals. One with too many triangles is simplified, with a warning.
std::vector<Lod> make_lods(const RawModel& model, InputFiles& files);

}  // namespace everstreet
