// Decides what is glass and what is a hole in a user's material. Glass is opaque here, so that it gets its object's
// label.
#pragma once

#include <optional>
#include <string_view>

#include "scene/types/material.hpp"

namespace everstreet {

enum class AlphaMode : std::uint8_t { opaque, mask, blend };

/// What a file says.
struct Transparency {
  AlphaMode mode = AlphaMode::opaque;
  float opacity = 1.0f;  ///< It multiplies the texture's alpha.
  float cutoff = 0.5f;
  bool transmits = false;
  std::string_view name;  ///< The material's.
};

/// Sets the material's finish and `cutout`. It leaves each texel of `color` solid or a hole, and darkens those that are
/// panes in something solid. Returns whether there is any glass.
bool settle_transparency(Material& material, std::optional<Texture>& color, const Transparency& transparency,
                         ClassId class_id);

}  // namespace everstreet
