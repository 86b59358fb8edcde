// The measurements and features from which a car, a pickup or a van is built.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

/// What lies behind the front seats.
enum class CarBack : std::uint8_t { boot, hatch, load_bed, cargo_doors };

/// Head lamps, grille and intakes.
enum class CarFace : std::uint8_t { slim, shield, swept, split, upright, round };

/// Tail lamps.
enum class CarTail : std::uint8_t { wedge, bar, block, tower };

struct CarDesign {
  CarBack back = CarBack::boot;
  vec3 size_m{};  ///< Without mirrors, rails and aerial.
  float wheelbase_m = 2.7f;
  float front_overhang_m = 0.88f;
  float wheel_radius_m = 0.32f;
  float sill_m = 0.19f;  ///< Ground clearance.

  vec3 belt_m{};              ///< The height of the lower body at the nose, the windscreen and the tail.
  vec2 windscreen_m{};        ///< From the nose to its foot and to its head.
  vec2 backlight_m{};         ///< From the tail to its foot and to its head.
  vec2 side_glass_m{};        ///< From the tail to the end of the side windows' lower and upper edges.
  float roof_drop_m = 0.06f;  ///< From the roof's highest point to its rear end.
  float roundness = 1.0f;     ///< Scales the curves in plan, the shoulders and the tumblehome.
  int doors = 2;              ///< On each side.

  CarFace face = CarFace::slim;
  CarTail tail = CarTail::wedge;
  Rims rims = Rims::five_spoke;
  bool brightwork = false;  ///< Chrome round the windows.
  bool cladding = false;    ///< Bare plastic sills, arches and bumpers.
  bool roof_rails = false;
  bool fleet_white = false;  ///< White, with a band of livery.
};

/// `serial` picks the number plate.
Model build_car(const CarDesign& design, int serial);

/// The details of the left half of each end.
void add_car_face(const Hull& body, const CarDesign& design);
void add_car_tail(const Hull& body, const CarDesign& design);

}  // namespace everstreet
