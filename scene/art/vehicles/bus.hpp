// The measurements from which a bus or a coach is built. Its doors are on the kerb's side.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

enum class BusLivery : std::uint8_t { plain, skirt, wedge, rails };

struct Bus {
  Coat coat;
  BusLivery livery = BusLivery::plain;
  Material poster;  ///< Between two decks.
  float nose_m = 0.0f;
  float front_overhang_m = 0.0f;
  float rear_overhang_m = 0.0f;
  float bonnet_m = 0.0f;
  float wheel_radius_m = 0.0f;
  float skirt_m = 0.0f;       ///< Ground clearance.
  float windscreen_m = 0.0f;  ///< The height of its foot.
  vec2 windows_m{};           ///< The heights of their lower and upper edges.
  float upper_deck_m = 0.0f;  ///< From the lower windows' upper edge to that of a second deck's; 0 for none.
  float roof_m = 0.0f;
  float rake_m = 0.0f;
  float roundness = 1.0f;
  float bay_m = 0.0f;  ///< From pillar to pillar.
  float tint = 1.0f;
  bool has_painted_pillars = false;
  bool has_middle_door = false;
  float roof_pod_m = 0.0f;  ///< The length of the air conditioner.
  std::string route;
  std::string destination;
  float scale = 1.0f;

  /// Of the body, behind any bonnet.
  [[nodiscard]] float front_m() const { return nose_m - bonnet_m; }
  /// The height of the destination.
  [[nodiscard]] float blind_m() const { return upper_deck_m > 0.0f ? windows_m.y + 0.26f : roof_m - 0.35f; }
  [[nodiscard]] vec2 upper_windows_m() const { return windows_m + upper_deck_m + vec2(0.2f, 0.0f); }
};

Bus sample_bus(const Ranges& ranges);
Model build_bus(const Bus& bus);

}  // namespace everstreet
