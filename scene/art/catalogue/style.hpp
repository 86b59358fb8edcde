// The named kinds of thing within a class, which `styles:` weights. Listing them builds no geometry.
#pragma once

#include <string_view>
#include <vector>

#include "scene/types/model.hpp"

namespace everstreet {

struct Style {
  ClassId class_id;
  std::string_view name;  ///< Unique within its class.
  float weight;           ///< How common it is when a scenario gives no weights.
  int variants;           ///< How many models it has. A style of the ground has none.
  /// A pure function. The catalogue fills in the model's style and bounds, and its class unless it has another.
  Model (*build)(int variant);
};

}  // namespace everstreet
