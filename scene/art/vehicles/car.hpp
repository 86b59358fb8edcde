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

/// How the second colour is laid on.
enum class CarMarkings : std::uint8_t { none, stripe, chequers, doors, skirt, swoosh, roof };

/// What it carries on its roof.
enum class RoofLoad : std::uint8_t { none, bars, box, boat, ladder, luggage, taxi_sign, light_bar, raised_roof };

enum class Trailer : std::uint8_t { none, open, covered, caravan };

struct CarDesign {
  Coat coat;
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
  bool soft_top = false;
  bool blind_back = false;  ///< Its rear doors have no windows.
  bool spare_wheel = false;
  float rear_tint = 1.0f;  ///< The share of light that the glass behind the front seats lets through.
  CarMarkings markings = CarMarkings::none;
  RoofLoad roof_load = RoofLoad::none;
  Material load_paint;
  Trailer trailer = Trailer::none;
  float trailer_m = 0.0f;  ///< The length of its body.

  [[nodiscard]] float front_axle_m() const { return 0.5f * size_m.x - front_overhang_m; }
  /// Where the front door ends.
  [[nodiscard]] float b_pillar_m() const {
    return front_axle_m() - (doors == 1 ? 1.62f : 0.585f * math::min(wheelbase_m, 2.95f)) +
           (back == CarBack::cargo_doors ? 0.25f : 0.0f);
  }
  [[nodiscard]] float trailer_front_m() const { return -0.5f * size_m.x - 1.0f; }
  [[nodiscard]] float trailer_axle_m() const { return trailer_front_m() - 0.55f * trailer_m; }
};

CarDesign sample_car(const Ranges& ranges);
Model build_car(const CarDesign& design);

/// The left half of its second colour.
void add_car_markings(const Hull& body, const Hull& cabin, const CarDesign& design);
/// Its lettering, its roof load and its spare wheel.
void add_car_extras(const Hull& body, const Hull& cabin, const CarDesign& design);
/// All of it but its wheels, which are those of `gear`'s last axle.
void add_trailer(MeshBuilder& mesh, const CarDesign& design, const RunningGear& gear, Detail detail);

/// The details of the left half of each end.
void add_car_face(const Hull& body, const CarDesign& design);
void add_car_tail(const Hull& body, const CarDesign& design);

}  // namespace everstreet
