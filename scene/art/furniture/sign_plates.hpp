// The plates and symbols that road signs are put together from.
#pragma once

#include "scene/art/furniture/workbench.hpp"

namespace everstreet {

inline constexpr std::uint32_t sign_white = 0xe4e4e0;
inline constexpr std::uint32_t sign_red = 0xc0181c;
inline constexpr std::uint32_t sign_blue = 0x1450a8;
inline constexpr std::uint32_t sign_green = 0x17603a;
inline constexpr std::uint32_t sign_yellow = 0xe8b410;
inline constexpr std::uint32_t sign_black = 0x161616;

/// Draws a sign's whole outline at an x. It must be the same from left and right, to serve as the back too.
using SignPlate = std::function<void(Workbench&, float)>;

Model make_sign(std::uint32_t rim_color, const SignPlate& plate, const std::function<void(Workbench&)>& face);

/// The x of a layer of the face; 0 is the plate.
float sign_layer_m(const Workbench& bench, int layer);

void round_plate(Workbench& bench, float x_m);
SignPlate oblong_plate(vec2 half_m);
/// A negative radius stands it on its point.
SignPlate triangular_plate(float radius_m);
SignPlate diamond_plate(float radius_m);

void add_round_field(Workbench& bench, std::uint32_t color, float radius_m);

// Symbols lie on the second layer, in the current material. A `side` is 1 for the reader's right and -1 for the left.

/// Its head ends at `to_m`.
void add_arrow(Workbench& bench, vec2 from_m, vec2 to_m, float shaft_m);
void add_bend_symbol(Workbench& bench, float side, float size_m);
/// Three arrows that chase one another. Traffic that keeps to `side` passes the island on that side.
void add_roundabout_symbol(Workbench& bench, float side, float radius_m);
/// About 0.28 m tall, times the scale.
void add_walker_symbol(Workbench& bench, float scale);

/// Of a style with two variants, the first points to the left.
inline float side_of_variant(int variant) { return variant == 0 ? -1.0f : 1.0f; }

}  // namespace everstreet
