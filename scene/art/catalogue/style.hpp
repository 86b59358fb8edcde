// The named kinds of thing within a class, which `styles:` weights. Listing them builds no geometry.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "scene/art/catalogue/brief.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

/// Bits of Style::varies. What a style does not name is the high street or summer in its brief, so that one model
/// serves for all.
namespace varies_by {
inline constexpr unsigned place = 1U << 0U;
inline constexpr unsigned season = 1U << 1U;
}  // namespace varies_by

/// A family of endless designs.
struct Style {
  ClassId class_id;
  std::string_view name;  ///< Unique within its class.
  float weight;           ///< How common it is when a scenario gives no weights.
  int variants;           ///< How many of its designs are about at a time. A style of the ground has none.
  /// A pure function. Its caller fills in the model's style, class, bounds and design.
  std::function<Model(const Brief&)> build;
  unsigned varies = 0;                  ///< Beside the region.
  ClassId label = ClassId::unlabelled;  ///< The class of its pixels, if that is not its own.
};

/// The finished model of a brief.
Model build_design(const Style& style, const Brief& brief);

/// Fills in what a model's meshes decide: its bounds, and the number of its design.
void measure(Model& model);

}  // namespace everstreet
