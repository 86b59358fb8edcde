// The few numbers from which the endless street and the city make a road's profile. Traffic keeps right.
#pragma once

#include <compare>
#include <span>

#include "scene/roads/town/road.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// In narrower lanes there is no room for a bus or a lorry.
inline constexpr float least_long_lane_m = 3.0f;
inline constexpr float corner_radius_m = 7.0f;

/// The clear part of a sidewalk.
struct WalkingBand {
  float middle_m = 0.0f;  ///< From the kerb.
  float width_m = 0.0f;
};

struct CrossSection {
  int lanes = 1;  ///< Each way.
  bool one_way = false;
  float lane_m = 0.0f;
  float median_m = 0.0f;
  float cycle_m = 0.0f;
  float parking_m = 0.0f;
  float sidewalk_m = 0.0f;
  float aloof_m = 0.0f;  ///< How far drivers keep from the middle of their lane, away from those who come towards them.

  auto operator<=>(const CrossSection&) const = default;

  /// With what a stage asks for in place of its own values.
  [[nodiscard]] CrossSection shaped_by(const RoadShape& shape) const;

  /// Narrow lanes shut out long vehicles, and leave less room beside the mirrors.
  void set_passing_rules(RoadMap& map) const;

  /// From the centre line.
  [[nodiscard]] float kerb_m() const;
  /// Lamps and trees stand on a verge behind a sidewalk that is too narrow for them.
  [[nodiscard]] float verge_m() const;
  /// From the kerb to the fronts of buildings.
  [[nodiscard]] float setback_m() const { return sidewalk_m + verge_m(); }
  [[nodiscard]] WalkingBand walking_band() const;
  /// How far behind the kerb the sidewalk begins to drop for a crossing. It stays level where people walk past there.
  [[nodiscard]] float ramp_m() const;
};

struct PlacedSection {
  double along_m = 0.0;
  CrossSection across;
  /// In a bend: 1 if it turns left and -1 if right, and the radius of its inner kerb.
  int turn = 0;
  float radius_m = 0.0f;
};

/// A lane that only some of the sections have tapers to nothing beside the middle of the road.
std::shared_ptr<const Profile> make_profile(std::span<const PlacedSection> sections);

}  // namespace everstreet
