// The parts that a figure is put together from.
#pragma once

#include "scene/art/people/body.hpp"
#include "scene/art/people/textures.hpp"

namespace everstreet::people {

/// The pattern of a top. Heights are on the reference body.
struct Cut {
  Cloth cloth = Cloth::jersey;
  Cloth sleeve_cloth = Cloth::sleeve;
  Palette palette = Palette::top;
  float hem_m = 0.9f;
  float cuff_m = 0.885f;
  float ease_m = 0.008f;      ///< How far it stands off the body.
  float drape = 0.7f;         ///< 0 follows the waist, and 1 hangs straight from the chest.
  float flare = 0.0f;         ///< Metres outwards for each metre below the hips.
  float scoop_m = 0.025f;     ///< How far the neckline dips in front.
  float collar_m = 0.0f;      ///< The collar's height.
  float opens_from_m = 2.0f;  ///< Above this the front is open, and shows what is worn under it.
  float opening_rad = 0.0f;   ///< Half the opening's width at the chest.
  vec3 tint{1.0f};            ///< Multiplies the palette's colour.
};

Cut cut_of(const Figure& figure);

/// The outline of the top at a height.
Section top_section(const Body& body, const Cut& cut, float z_m);

Material top_material(const Cut& cut);
Material bottom_material(const Figure& figure);
Material hair_material(const Figure& figure);
Material hat_material(const Figure& figure);

/// From the head's own frame (see skull.hpp) to the reference body.
mat4 head_placement(const Figure& figure);

void add_top(Tailor& tailor);   ///< With the neck.
void add_arms(Tailor& tailor);  ///< With sleeves and hands.
void add_legs(Tailor& tailor);  ///< With trousers or a skirt, and shoes.
void add_head(Tailor& tailor);  ///< With face and hair.
void add_hat(Tailor& tailor);
void add_belongings(Tailor& tailor);

}  // namespace everstreet::people
