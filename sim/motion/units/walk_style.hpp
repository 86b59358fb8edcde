// The ways of walking, and how stride and cadence follow from speed.
#pragma once

#include <optional>
#include <string_view>

#include "scene/types/skeleton/gait.hpp"

namespace everstreet::motion {

/// Factors on a person's own gait, and angles that are added to it.
struct WalkStyle {
  float pace = 1.0f;
  float stride = 1.0f;  ///< At a given speed.
  float arm_swing = 1.0f;
  float lift = 1.0f;
  float foot_spacing = 1.0f;
  float stoop_deg = 0.0f;
  float elbow_deg = 0.0f;

  /// Nothing for an unknown name.
  static std::optional<WalkStyle> named(std::string_view name);
  [[nodiscard]] WalkStyle towards(const WalkStyle& other, float share) const;
};

float natural_speed_mps(const Skeleton& skeleton, const Gait& own, const WalkStyle& style);

/// Strides a second, which stay above 0 on the spot.
float walking_cadence_hz(const Skeleton& skeleton, const Gait& own, const WalkStyle& style, float speed_mps);
float running_cadence_hz(const Skeleton& skeleton, float speed_mps);

/// A person's gait in a style, with strides of this length.
Gait styled_gait(const Skeleton& skeleton, const Gait& own, const WalkStyle& style, float stride_length_m);

}  // namespace everstreet::motion
