// A sheet that shows models from several sides on a lit ground, drawn by the renderer that draws datasets.
#pragma once

#include <optional>
#include <vector>

#include "capture/image/rgb_image.hpp"
#include "gl/driver/context.hpp"
#include "scene/art/catalogue/catalogue.hpp"
#include "scene/types/factors.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet {

struct TurntableSettings {
  ivec2 tile_size{400, 300};
  std::vector<float> sides_deg{35, 90, 150, 0};  ///< Where the camera stands, from the model's front towards its left.
  float elevation_deg = 8.0f;
  float zoom = 1.0f;
  std::optional<float> look_at_m;  ///< The height at the picture's centre; by default the model's middle.
  int lod = 0;                     ///< A model with fewer shows its coarsest.
  std::optional<float> phase;      ///< Of the `move` clip; without one, people stand.
  float phase_step = 0.0f;         ///< Added from one side to the next.
  int colors = 0;                  ///< Picks other colours from the palettes.
  int columns = 0;                 ///< Tiles in a row; 0 chooses.
  Quality quality = Quality::standard;
  Light light{.time_h = 9.5};
  gl::ContextSettings context;
};

/// Every model of the catalogue from every side, in reading order.
RgbImage turntable_sheet(const Catalogue& catalogue, const ClassTable& classes, const TurntableSettings& settings);

}  // namespace everstreet
