// The named pavings of roads, sidewalks and the land beside them.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

inline constexpr std::string_view park_style = "park";

std::vector<Style> ground_styles();

/// The material of one of those styles, labelled with its class.
Material ground_material(ClassId class_id, std::string_view style);

/// Of a lake or a river. It is labelled as terrain.
Material water();

}  // namespace everstreet
