// Motorcycles and scooters, built round the seat, grips and footrests that their riders expect.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

enum class Fairing : std::uint8_t { none, screen, full };

struct Motorcycle {
  Coat coat;
  bool is_scooter = false;
  float front_axle_m = 0.0f;
  float rear_axle_m = 0.0f;
  float wheel_radius_m = 0.0f;
  float tyre_m = 0.0f;       ///< The rear one's width.
  float bulk = 1.0f;         ///< Scales the width of its tank or its body.
  float tail_rise_m = 0.0f;  ///< Of the pillion, above the seat.
  int spokes = 5;
  Fairing fairing = Fairing::none;
  bool is_classic = false;  ///< With chrome, a round lamp and deep mudguards.
  bool has_panniers = false;
  float top_box_m = 0.0f;  ///< Its size; 0 for none.
};

Motorcycle sample_motorcycle(const Ranges& ranges);
Model build_motorcycle(const Motorcycle& design);

/// The style of rider that fits a style of motorcycle.
std::string_view rider_style_for(std::string_view style);
/// Whether a style of rider is one of those.
inline bool is_motorcyclist(std::string_view style) { return style == "motorcyclist" || style == "scooterist"; }

}  // namespace everstreet
