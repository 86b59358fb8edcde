// Where a person and their escort are: the umbrella, pram, suitcase, wheelchair or dog that is drawn with them.
#pragma once

#include <array>
#include <string_view>

#include "scene/types/model.hpp"

namespace everstreet {

/// In the person's axes. The two keep within `radius_m` of a line that runs `half_length_m` each way along x from
/// `middle_m`.
struct EscortLayout {
  vec3 origin_m{};  ///< Of the escort's model.
  vec3 grip_m{};    ///< Where the right palm holds it.
  vec2 middle_m{};
  float half_length_m = 0.0f;
  float radius_m = 0.0f;
};

EVERSTREET_HD inline EscortLayout escort_layout(Escort escort) {
  switch (escort) {
    case Escort::umbrella: return {{0.24f, -0.1f, 1.12f}, {0.24f, -0.1f, 1.2f}, {0.06f, -0.03f}, 0.0f, 0.44f};
    case Escort::pram: return {{0.9f, 0.0f, 0.0f}, {0.36f, -0.16f, 1.02f}, {0.55f, 0.0f}, 0.55f, 0.29f};
    case Escort::suitcase: return {{-0.68f, -0.23f, 0.0f}, {-0.16f, -0.23f, 0.82f}, {-0.38f, -0.08f}, 0.4f, 0.33f};
    case Escort::wheelchair: return {vec3(0.0f), {-0.08f, -0.31f, 0.56f}, {0.075f, 0.0f}, 0.305f, 0.335f};
    case Escort::dog: return {{0.3f, -0.32f, 0.0f}, {0.2f, -0.27f, 0.93f}, {0.27f, -0.11f}, 0.42f, 0.335f};
    case Escort::none: break;
  }
  return {};
}

/// The style of clutter that it is. A dog is an animal of any style.
inline constexpr std::array<std::string_view, 6> escort_names{"none",     "umbrella",   "pram",
                                                              "suitcase", "wheelchair", "dog"};

namespace wheelchair {
inline constexpr vec3 axle_m{-0.08f, 0.0f, 0.3f};
inline constexpr float rim_radius_m = 0.26f;
inline constexpr float seat_m = 0.5f;
inline constexpr vec3 footrest_m{0.42f, 0.0f, 0.1f};
}  // namespace wheelchair

}  // namespace everstreet
