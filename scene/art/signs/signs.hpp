// The styles of road signs, of signal heads, and of the posts and masts that carry them. What is mounted faces +x,
// with its origin on the mount.
#pragma once

#include <array>
#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// All three lists.
std::vector<Style> signage_styles();

/// Of two variants of a sign that has a side, the first points to the left.
std::vector<Style> sign_styles();
/// The variants of `arrow` point right, ahead and left.
std::vector<Style> signal_head_styles();
/// A mast has a variant for each of `mast_arms_m` where traffic keeps right, and then the same where it keeps left.
std::vector<Style> post_styles();

inline constexpr std::array mast_arms_m{4.0f, 6.5f, 9.5f, 13.0f};

/// The numbers on the variants of `speed_limit`: miles an hour in Britain and North America, and elsewhere km/h.
inline std::array<int, 9> posted_speeds(WorldRegion region) {
  if (region == WorldRegion::north_america) return {30, 35, 15, 25, 40, 45, 55, 65, 70};
  return {50, 40, 20, 30, 60, 70, 80, 100, 120};
}

}  // namespace everstreet
