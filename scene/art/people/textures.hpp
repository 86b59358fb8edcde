// The two pictures that all people share: one of garments and one of faces. Both multiply a material's colour.
#pragma once

#include "scene/art/people/figure.hpp"

namespace everstreet::people {

/// A garment's folds, seams and print.
enum class Cloth : std::uint8_t {
  jersey,
  logo,
  stripes,
  checks,
  flowers,
  shirt,
  hoodie,
  jacket,
  blazer,
  quilted,
  coat,
  sleeve,
  skirt,
  jeans,
  trousers,
  knit,
};

/// `tint` multiplies the palette's colour.
Material cloth_material(Palette palette, vec3 tint = vec3(1.0f));

/// For a point of the reference body at this height, and this share of the way round from the front.
vec2 cloth_uv(Cloth cloth, float around, float z_m);

Material skin_material(const Figure& figure);
Material face_material(const Figure& figure);

/// For a point of the reference head this far from its middle plane, along the skin, and above its chin.
vec2 face_uv(Face face, float aside_m, float z_m);

}  // namespace everstreet::people
