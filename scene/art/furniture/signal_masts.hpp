// How far the arms of the straight signal masts reach, in the order of their styles' variants.
#pragma once

#include <array>

namespace everstreet {

inline constexpr std::array mast_arms_m{4.0f, 6.5f, 9.5f, 13.0f};

}  // namespace everstreet
