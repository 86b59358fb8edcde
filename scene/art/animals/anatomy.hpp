// A four-legged animal's design, and the frame that its body and its gaits share.
// Lengths without a unit are in heights at the withers, and points in side view are (forward, up).
#pragma once

#include <array>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/types/model.hpp"

namespace everstreet::animals {

enum class Foot : std::uint8_t { paw, hoof };
enum class Nose : std::uint8_t { soft, button, disc };

struct Trunk {
  float length, half_width, chest_depth, waist_depth, croup_height, sway;
};

struct Neck {
  float length, rise_deg, base_depth, top_depth;
};

struct Head {
  float length, depth, half_width, droop_deg;
  float muzzle_share;  ///< Of its length.
  float muzzle_depth, muzzle_half_width;
  float stop;  ///< The step from the brow down to the muzzle.
  Nose nose;
  float ear_length, ear_half_width;
  float ear_splay_deg;  ///< From upright; those that hang have nearly 180.
  float antler_length, tusk_length;
  int tines;
};

struct Tail {
  float length, radius, tip_share;
  float rise_deg, curl_deg;  ///< How it leaves the rump, and how far it turns upwards from there on.
};

/// Pale markings are as large as their numbers say. Dark ones take that share of the light.
struct Coat {
  vec3 color, pale_color, hair_color;
  float roughness, grizzle;
  float socks, bib, rump_patch, blaze, patches;
  float dark_legs, dark_muzzle, dark_saddle, dark_ears;
  vec3 patch_phases_rad;
};

struct Design {
  float height_m;
  Trunk trunk;
  Neck neck;
  Head head;
  Tail tail;
  Coat coat;
  Foot foot;
  float leg_radius, hock_height;
  float mane;  ///< How far it stands out from the neck.
  bool has_long_hair;
};

Design sample_animal(const Ranges& ranges);

/// The joints of the skin. Each leg has four, from the top down.
namespace bone {
inline constexpr int trunk = 0;
inline constexpr int neck = 1;
inline constexpr int head = 2;
inline constexpr int tail = 3;
inline constexpr int first_leg = 4;
inline constexpr int per_leg = 4;
inline constexpr int count = first_leg + 4 * per_leg;
}  // namespace bone

struct Leg {
  bool is_hind;
  float left;
  int first_bone;
  /// Shoulder, elbow, knee and fetlock; or hip, stifle, hock and fetlock.
  std::array<vec2, bone::per_leg> joints;
};

struct Anatomy {
  explicit Anatomy(const Design& design);

  vec2 neck_root, poll, tail_root;
  vec2 neck_direction, head_direction;
  std::array<Leg, 4> legs;  ///< Left fore, right fore, left hind, right hind.
};

inline vec3 from_side_view(vec2 point, float left = 0.0f) { return {point.x, left, point.y}; }

/// In heights at the withers. Material 0 is the coat.
Mesh animal_body(const Design& design, int lod);
/// Gives that body its markings.
void mark_coat(const Design& design, Mesh& mesh);
/// In metres, in the order of ClipId.
std::vector<Clip> animal_clips(const Design& design);

}  // namespace everstreet::animals
