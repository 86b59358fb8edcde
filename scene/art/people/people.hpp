// The styles of the classes person, bicycle and rider.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> person_styles();
/// Whether it is a built-in style whose people cannot follow a script.
bool has_fixed_motion(std::string_view person_style);

/// A rider and a bicycle share their axes and origin (see scene/types/skeleton/cycling.hpp).
std::vector<Style> bicycle_styles();
std::vector<Style> rider_styles();
std::vector<Style> prop_styles();  ///< With the escorts.
std::vector<Style> escort_styles();

/// From the middle of a bistro table to that of each chair, along y.
inline constexpr float cafe_chair_m = 0.62f;

}  // namespace everstreet
