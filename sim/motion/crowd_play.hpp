// How a member of the crowd picks a baked programme, and where in it a walker stands at an instant.
#pragma once

#include "core/random.hpp"
#include "scene/types/model.hpp"
#include "scene/types/pose_record.hpp"

namespace everstreet {

/// The length of everyone's `stand` clip.
inline constexpr double waiting_cycle_s = 12.0;

/// Below this speed a walker's steps shorten, by blending towards the `stand` clip.
inline constexpr float full_stride_mps = 0.6f;

struct Programme {
  ClipId clip = ClipId::move;
  float cycle_m = 1.4f;
  float speed_mps = 1.3f;  ///< The pace at which it looks natural.
};

/// For a new walker. A model that has no programmes walks plainly.
inline Programme pick_programme(const Model& model, Random& random) {
  constexpr std::array shares{0.0f, 55.0f, 15.0f, 15.0f, 15.0f};  // In the order of ClipId.
  const auto drawn = static_cast<std::size_t>(random.weighted(shares));
  const float pace = random.uniform(0.94f, 1.06f);
  const std::size_t index = drawn < model.clips.size() ? drawn : static_cast<std::size_t>(ClipId::move);
  if (index >= model.clips.size() || model.clips[index].cycle_s <= 0.0f) return {.speed_mps = 1.3f * pace};
  const Clip& clip = model.clips[index];
  return {static_cast<ClipId>(index), clip.cycle_m, pace * clip.cycle_m / clip.cycle_s};
}

EVERSTREET_HD inline float stride_share(float speed_mps) { return math::min(1.0f, speed_mps / full_stride_mps); }

/// What a walker adds to `rolled_m` for a distance. Shortened steps come more often, so that the feet do not slide.
EVERSTREET_HD inline float stepped_m(float distance_m, float speed_mps) {
  return distance_m / math::max(stride_share(speed_mps), 0.1f);
}

/// Sets the clip's fields of a walker's instant from its `rolled_m`. `key` keeps those who wait out of step.
EVERSTREET_HD inline void play_programme(PoseInstant& instant, float cycle_m, float speed_mps, double time_s,
                                         std::uint64_t key) {
  const float cycles = instant.rolled_m / cycle_m;
  const double waits = time_s / waiting_cycle_s + static_cast<double>(key % 1024U) / 1024.0;
  instant.clip_phase = cycles - std::floor(cycles);
  instant.clip_weight = stride_share(speed_mps);
  instant.stand_lead = static_cast<float>(waits - std::floor(waits)) - instant.clip_phase;
}

}  // namespace everstreet
