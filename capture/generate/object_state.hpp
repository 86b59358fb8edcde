// What a traffic light shows and what a vehicle is doing, in the words of `meta`.
#pragma once

#include <string_view>

#include "scene/types/model.hpp"
#include "scene/types/view_capture.hpp"

namespace everstreet {

/// Empty for an object of any other class.
std::string_view state_of(const SeenObject& object, const Model& model);

}  // namespace everstreet
