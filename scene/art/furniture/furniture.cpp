#include "scene/art/furniture/furniture.hpp"

namespace everstreet {

std::vector<Style> furniture_styles() {
  std::vector<Style> all;
  for (const auto family : {streetlamp_styles, clutter_styles, fence_styles, overhead_line_styles, local_clutter_styles,
                            yard_clutter_styles}) {
    for (const Style& style : family()) all.push_back(style);
  }
  return all;
}

}  // namespace everstreet
