// The numbers on the speed-limit signs, in the order of their styles' variants.
#pragma once

#include <array>

namespace everstreet {

/// Of `speed_limit`, which is in miles an hour in Britain, and of `speed_limit_japan`.
inline constexpr std::array roundel_speeds{50, 40, 20, 30, 60, 70, 80, 100, 120};
/// Of `speed_limit_worded`, in miles an hour.
inline constexpr std::array worded_speeds{15, 25, 30, 35, 45, 55, 70};

}  // namespace everstreet
