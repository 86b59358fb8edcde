#include "scene/art/light/sun.hpp"

namespace everstreet {

// Declination and the equation of time are Spencer's Fourier series (1971).
dvec3 sun_direction(const Light& light) {
  const double year_rad = 2.0 * math::pi_double / 365.0 * (light.day_of_year - 1 + (light.time_h - 12.0) / 24.0);
  const double declination_rad = 0.006918 - 0.399912 * math::cos(year_rad) + 0.070257 * math::sin(year_rad) -
                                 0.006758 * math::cos(2 * year_rad) + 0.000907 * math::sin(2 * year_rad) -
                                 0.002697 * math::cos(3 * year_rad) + 0.00148 * math::sin(3 * year_rad);
  const double equation_of_time_rad = 0.000075 + 0.001868 * math::cos(year_rad) - 0.032077 * math::sin(year_rad) -
                                      0.014615 * math::cos(2 * year_rad) - 0.040849 * math::sin(2 * year_rad);
  const double hour_rad = math::radians(15.0 * (light.time_h - 12.0)) + equation_of_time_rad;
  const double latitude_rad = math::radians(light.latitude_deg);

  const double towards_pole = math::sin(declination_rad);
  const double towards_meridian = math::cos(declination_rad) * math::cos(hour_rad);
  return {-math::cos(declination_rad) * math::sin(hour_rad),
          math::cos(latitude_rad) * towards_pole - math::sin(latitude_rad) * towards_meridian,
          math::sin(latitude_rad) * towards_pole + math::cos(latitude_rad) * towards_meridian};
}

}  // namespace everstreet
