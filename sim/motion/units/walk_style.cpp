#include "sim/motion/units/walk_style.hpp"

#include <algorithm>

#include "scene/scenario/motions.hpp"

namespace everstreet::motion {
namespace {

// Ordinary walking, as Winter measured it.
constexpr float ordinary_speed_mps = 1.325f;
constexpr float ordinary_stride_s = 1.14f;

/// In the order of their names.
constexpr std::array<WalkStyle, walk_style_names.size()> walk_styles{{
    {},
    {.pace = 0.72f, .stride = 1.03f, .arm_swing = 0.8f, .lift = 0.92f, .stoop_deg = -2.0f},
    {.pace = 1.27f, .stride = 0.94f, .arm_swing = 1.5f, .lift = 1.04f, .stoop_deg = 4.0f, .elbow_deg = 26.0f},
    {.pace = 0.6f,
     .stride = 0.95f,
     .arm_swing = 0.4f,
     .lift = 0.78f,
     .foot_spacing = 1.2f,
     .stoop_deg = 14.0f,
     .elbow_deg = -5.0f},
    {.pace = 0.5f,
     .stride = 0.72f,
     .arm_swing = 0.25f,
     .lift = 0.7f,
     .foot_spacing = 1.6f,
     .stoop_deg = 6.0f,
     .elbow_deg = 38.0f},
    {.pace = 1.12f, .stride = 0.98f, .arm_swing = 2.3f, .lift = 1.2f, .stoop_deg = -4.0f, .elbow_deg = -4.0f},
}};

}  // namespace

std::optional<WalkStyle> WalkStyle::named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(walk_style_names, name) - walk_style_names.begin());
  return index < walk_styles.size() ? std::optional(walk_styles[index]) : std::nullopt;
}

WalkStyle WalkStyle::towards(const WalkStyle& other, float share) const {
  WalkStyle mixed;
  for (const auto factor : {&WalkStyle::pace, &WalkStyle::stride, &WalkStyle::arm_swing, &WalkStyle::lift,
                            &WalkStyle::foot_spacing, &WalkStyle::stoop_deg, &WalkStyle::elbow_deg}) {
    mixed.*factor = this->*factor + share * (other.*factor - this->*factor);
  }
  return mixed;
}

/// Like a pendulum's, a leg's pace goes with the root of its length.
float natural_speed_mps(const Skeleton& skeleton, const Gait& own, const WalkStyle& style) {
  return ordinary_speed_mps * std::sqrt(skeleton.scale) * own.stride * style.pace;
}

/// Stride and cadence each go with the root of the speed, as people keep their ratio constant.
float walking_cadence_hz(const Skeleton& skeleton, const Gait& own, const WalkStyle& style, float speed_mps) {
  constexpr float slowest = 0.74f;
  const float pace = speed_mps / natural_speed_mps(skeleton, own, {});
  const float cadence_hz =
      math::max(slowest, std::sqrt(pace)) / (ordinary_stride_s * std::sqrt(skeleton.scale) * style.stride);
  return math::max(cadence_hz, speed_mps / stride_m(skeleton, {.stride = longest_stride}));
}

float running_cadence_hz(const Skeleton& skeleton, float speed_mps) {
  return (1.17f + 0.07f * speed_mps / skeleton.scale) / std::sqrt(skeleton.scale);
}

Gait styled_gait(const Skeleton& skeleton, const Gait& own, const WalkStyle& style, float stride_length_m) {
  Gait gait = own;
  gait.stride = math::min(longest_stride, stride_length_m / stride_m(skeleton, {}));
  gait.lift = style.lift * glm::mix(0.55f, 1.0f, math::min(1.0f, gait.stride));
  gait.arm_swing_deg *= style.arm_swing * gait.stride;
  gait.foot_spacing_m *= style.foot_spacing * glm::mix(1.4f, 1.0f, math::min(1.0f, 2.0f * gait.stride));
  gait.stoop_deg += style.stoop_deg;
  gait.elbow_deg += style.elbow_deg;
  return gait;
}

}  // namespace everstreet::motion
