// The few numbers from which the endless street and the city make a road's profile. Traffic keeps right.
#pragma once

#include <compare>
#include <span>

#include "scene/places/place_style.hpp"
#include "scene/roads/town/road.hpp"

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
  float shoulder_m = 0.0f;  ///< Between the kerb and the first strip, where there is no parking.
  float verge_m = 0.0f;     ///< Behind the sidewalk. Lamps and trees stand there if the sidewalk is too narrow.
  bool has_walkers = true;
  Locality locality{};

  auto operator<=>(const CrossSection&) const = default;

  /// With what a stage asks for in place of its own values.
  [[nodiscard]] CrossSection shaped_by(const RoadShape& shape) const;

  /// Narrow lanes shut out long vehicles, and leave less room beside the mirrors.
  void set_passing_rules(RoadMap& map) const;

  /// From the centre line.
  [[nodiscard]] float kerb_m() const;
  /// The ego's, counted from the kerb among the lanes for cars. On a motorway it leaves the first to the lorries.
  [[nodiscard]] int ego_lane() const { return locality.place == Place::motorway && lanes > 1 ? 1 : 0; }
  /// From the kerb to the fronts of buildings.
  [[nodiscard]] float setback_m() const { return sidewalk_m + verge_m; }
  [[nodiscard]] WalkingBand walking_band() const;
  /// How far behind the kerb the sidewalk begins to drop for a crossing. It stays level where people walk past there.
  [[nodiscard]] float ramp_m() const;
};

/// One street of a place.
CrossSection draw_section(Locality locality, Random random);
/// No street of the place is wider.
CrossSection widest_section(Locality locality);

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
