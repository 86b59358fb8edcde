// The pictures of plants that are no sprays of leaves. LeafShape says what each is.
#pragma once

#include "scene/types/material.hpp"

namespace everstreet::trees {

Texture paint_twigs();
Texture paint_bare_crown();
Texture paint_feather();
Texture paint_fan();
Texture paint_spire();
Texture paint_crown();
Texture paint_grass();
Texture paint_litter();

}  // namespace everstreet::trees
