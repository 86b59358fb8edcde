#include "scene/roads/maps/osm/projection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"

namespace everstreet {
namespace {

constexpr double equator_radius_m = 6378137.0;
constexpr double flattening = 1.0 / 298.257223563;
constexpr double meridian_scale = 0.9996;
constexpr double false_easting_m = 500'000.0;
constexpr double southern_false_northing_m = 10'000'000.0;

double inverse_tanh(double x) { return 0.5 * math::log((1.0 + x) / (1.0 - x)); }
double hyperbolic_sine(double x) { return 0.5 * (math::exp(x) - math::exp(-x)); }
double hyperbolic_cosine(double x) { return 0.5 * (math::exp(x) + math::exp(-x)); }

}  // namespace

UtmProjection::UtmProjection(const Georeference& georeference, const std::string& network) {
  if (georeference.projection.empty() || georeference.projection == "!") {
    throw InputError(network +
                     ": has no projection in its <location>, so nothing says where on Earth it lies; make it "
                     "from the OpenStreetMap file with netconvert --osm-files");
  }
  // GRS 80 differs from WGS 84 by a tenth of a millimetre.
  constexpr auto harmless =
      std::to_array<std::string_view>({"+ellps=WGS84", "+ellps=GRS80", "+datum=WGS84", "+datum=NAD83", "+units=m",
                                       "+no_defs", "+type=crs", "+towgs84=0,0,0", "+towgs84=0,0,0,0,0,0,0"});
  constexpr std::string_view zone_word = "+zone=";
  bool is_utm = false;
  bool is_understood = true;
  double zone = 0.0;
  std::istringstream words(georeference.projection);
  for (std::string word; words >> word;) {
    if (word == "+proj=utm") {
      is_utm = true;
    } else if (word == "+south") {
      offset_m_.y = southern_false_northing_m;
    } else if (word.starts_with(zone_word)) {
      zone = parse_number(word.substr(zone_word.size())).value_or(0.0);
    } else if (std::ranges::count(harmless, word) == 0) {
      is_understood = false;
    }
  }
  if (!is_utm || !is_understood || zone < 1.0 || zone > 60.0 || zone != std::floor(zone)) {
    throw InputError(fmt::format("{}: its projection {} is not UTM on WGS 84; make it with netconvert --proj.utm",
                                 network, in_quotes(georeference.projection)));
  }
  meridian_deg_ = 6.0 * zone - 183.0;

  const std::string_view offset = georeference.offset;
  const std::size_t comma = std::min(offset.find(','), offset.size());
  const std::string_view rest = offset.substr(std::min(comma + 1, offset.size()));
  const std::optional<double> x_m = parse_number(offset.substr(0, comma));
  const std::optional<double> y_m = parse_number(rest.substr(0, rest.find(',')));
  if (!x_m || !y_m || std::max(std::fabs(*x_m), std::fabs(*y_m)) > 1e8)
    throw InputError(
        fmt::format("{}: the netOffset {} of its <location> is not x,y in metres", network, in_quotes(offset)));
  offset_m_ += dvec2(false_easting_m + *x_m, *y_m);
}

// Krüger's series to the third order, which is good to a millimetre (Karney 2011, equations 7 to 11 and 35).
dvec2 UtmProjection::metres_of(dvec2 place_deg) const {
  constexpr double n = flattening / (2.0 - flattening);
  constexpr double radius_m = equator_radius_m / (1.0 + n) * (1.0 + n * n / 4 + n * n * n * n / 64);
  constexpr std::array alphas{n / 2 - 2 * n * n / 3 + 5 * n * n * n / 16, 13 * n * n / 48 - 3 * n * n * n / 5,
                              61 * n * n * n / 240};
  const double eccentricity = std::sqrt(flattening * (2.0 - flattening));
  // The series has no value at the poles, nor a quarter turn from the meridian.
  const double east_rad = std::clamp(math::wrap_angle(math::radians(place_deg.x - meridian_deg_)), -1.0, 1.0);
  const double sine = math::sin(math::radians(std::clamp(place_deg.y, -89.0, 89.0)));
  const double conformal = hyperbolic_sine(inverse_tanh(sine) - eccentricity * inverse_tanh(eccentricity * sine));
  const double xi = math::atan2(conformal, math::cos(east_rad));
  const double eta = inverse_tanh(math::sin(east_rad) / std::sqrt(1.0 + conformal * conformal));
  dvec2 sum(eta, xi);
  for (double twice = 2.0; const double alpha : alphas) {
    sum += alpha * dvec2(math::cos(twice * xi) * hyperbolic_sine(twice * eta),
                         math::sin(twice * xi) * hyperbolic_cosine(twice * eta));
    twice += 2.0;
  }
  return offset_m_ + meridian_scale * radius_m * sum;
}

// North is nearly up within a zone, so each step as if it were leaves a small part of the error.
dvec2 UtmProjection::degrees_of(dvec2 point_m) const {
  constexpr double degree_m = math::radians(equator_radius_m);
  dvec2 place_deg(meridian_deg_, 0.0);
  for (int step = 0; step < 16; ++step) {
    const dvec2 error_m = point_m - metres_of(place_deg);
    place_deg.y = std::clamp(place_deg.y + error_m.y / degree_m, -85.0, 85.0);
    place_deg.x = std::clamp(place_deg.x + error_m.x / (degree_m * math::cos(math::radians(place_deg.y))),
                             meridian_deg_ - 30.0, meridian_deg_ + 30.0);
  }
  return place_deg;
}

}  // namespace everstreet
