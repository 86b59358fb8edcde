#include "scene/light/sun.hpp"

namespace everstreet {

// Declination and the equation of time are Spencer's Fourier series (1971).
dvec3 sun_direction(const Light& light) {
  using math::cos, math::sin;
  const double year_rad = 2.0 * math::pi_double / 365.0 * (light.day_of_year - 1 + (light.time_h - 12.0) / 24.0);
  const double declination_rad = 0.006918 - 0.399912 * cos(year_rad) + 0.070257 * sin(year_rad) -
                                 0.006758 * cos(2 * year_rad) + 0.000907 * sin(2 * year_rad) -
                                 0.002697 * cos(3 * year_rad) + 0.00148 * sin(3 * year_rad);
  const double equation_of_time_rad = 0.000075 + 0.001868 * cos(year_rad) - 0.032077 * sin(year_rad) -
                                      0.014615 * cos(2 * year_rad) - 0.040849 * sin(2 * year_rad);
  const double hour_rad = math::radians(15.0 * (light.time_h - 12.0)) + equation_of_time_rad;
  const double latitude_rad = math::radians(light.latitude_deg);

  const double towards_pole = sin(declination_rad);
  const double towards_meridian = cos(declination_rad) * cos(hour_rad);
  return {-cos(declination_rad) * sin(hour_rad),
          cos(latitude_rad) * towards_pole - sin(latitude_rad) * towards_meridian,
          sin(latitude_rad) * towards_pole + cos(latitude_rad) * towards_meridian};
}

}  // namespace everstreet
