// The structs and constants that the shaders share with C++.
#pragma once

#include <cstddef>

#include "scene/types/camera_model.hpp"
#include "scene/types/outputs.hpp"
#include "scene/types/pose_record.hpp"

namespace everstreet::gl {

using glm::uvec3, glm::uvec4;
using rounded::CameraModel;
#include "shaders/include/layout.h"
#include "shaders/lens/layout.h"

// GLSL rounds a struct that holds a vec3 or a vec4 up to 16 bytes.
static_assert(sizeof(PackedVertex) == 32 && sizeof(PackedMaterial) % 16 == 0 && sizeof(Instance) == 64);
static_assert(sizeof(PackedModel) % 16 == 0 && sizeof(Tally) % 16 == 0 && sizeof(PackedObject) % 16 == 0);
static_assert(sizeof(ViewUniforms::output_words) >= 4 * output_specs.size());
static_assert(sizeof(PackedHeader) == 16 && sizeof(PackedObject) == 4 * object_words);
static_assert(sizeof(PackedKeypoint) == 4 * keypoint_words && sizeof(PackedLight) == 48);
static_assert(sizeof(Tally) == 4 * tally_words && offsetof(Tally, mask) == 4 * tally_mask_word);
static_assert(sizeof(Counters) % 16 == 0);
static_assert(sizeof(ViewUniforms) % 16 == 0 && sizeof(LookUniforms) % 16 == 0);

}  // namespace everstreet::gl
