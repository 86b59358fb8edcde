// From longitude and latitude to a network's metres, by the Universal Transverse Mercator projection on WGS 84.
#pragma once

#include "core/vectors.hpp"
#include "scene/roads/maps/georeference.hpp"

namespace everstreet {

class UtmProjection {
 public:
  /// Throws InputError, which begins with the network's name, unless it is UTM.
  UtmProjection(const Georeference& georeference, const std::string& network);

  [[nodiscard]] dvec2 metres_of(dvec2 place_deg) const;
  [[nodiscard]] dvec2 degrees_of(dvec2 point_m) const;

 private:
  double meridian_deg_ = 0.0;
  dvec2 offset_m_{};  ///< The zone's false origin, and the network's own offset.
};

}  // namespace everstreet
