// The values that a stage sets, as plain numbers: merged, drawn and ramped already.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/vectors.hpp"
#include "scene/types/classes.hpp"
#include "scene/types/lens.hpp"
#include "scene/types/lidar.hpp"
#include "scene/types/locality.hpp"

namespace everstreet {

/// World +x is east and +y is north.
struct Light {
  double time_h = 12.0;   ///< Local mean solar time.
  int day_of_year = 172;  ///< 1 is 1 January, in a year of 365 days.
  double latitude_deg = 50.0;
  double sun_scale = 1.0;
  double sky_scale = 1.0;

  bool operator==(const Light&) const = default;
};

struct Weather {
  double clouds = 0.2;            ///< The share of the sky that is covered.
  double visibility_m = 20000.0;  ///< Where contrast has fallen to 5%.
  double rain_mm_h = 0.0;
  double snow_mm_h = 0.0;  ///< As melted water.
  double wetness = 0.0;
  double snow_cover = 0.0;

  bool operator==(const Weather&) const = default;
};

/// Switched off, these give grey, flat, fully rough and non-metal.
struct MaterialSwitches {
  bool albedo = true;
  bool normals = true;
  bool roughness = true;
  bool metallic = true;

  /// As in a pose record's `materials_off`.
  [[nodiscard]] std::uint32_t bits_off() const {
    return (albedo ? 0U : 1U) | (normals ? 0U : 2U) | (roughness ? 0U : 4U) | (metallic ? 0U : 8U);
  }

  bool operator==(const MaterialSwitches&) const = default;
};

enum class CameraLook : std::uint8_t { clean, automotive, dashcam, action, cctv };

/// The values that a look sets. As they stand here they do nothing.
struct CameraFlaws {
  double shutter_ms = 0.0;
  double readout_ms = 0.0;     ///< From the first row to the last.
  double aberration_px = 0.0;  ///< Between red and blue, in the corners.
  double vignette = 0.0;       ///< The share of light that the corners lose.
  double flare = 0.0;
  double shot_noise = 0.0;  ///< This and the next are a photosite's standard deviation, as a share of mid grey.
  double read_noise = 0.0;
  double gain_ev = 0.0;
  double cast_red_ev = 0.0;
  double cast_blue_ev = 0.0;
  double clipping = 0.0;  ///< From the tone curve's soft shoulder, at 0, to none.
  double contrast = 1.0;
  double saturation = 1.0;
  double softness_px = 0.0;
  double sharpening = 0.0;
  double jpeg_quality = 100.0;  ///< At 100 nothing is compressed.
  double reflections = 0.0;
  double dirt = 0.0;
  double wipers = 0.0;  ///< The share of the time that they sweep.

  bool operator==(const CameraFlaws&) const = default;
};

struct Sensor {
  std::optional<double> exposure_ev100;  ///< Empty for `auto`.
  double noise = 0.0;                    ///< Standard deviation at mid grey, as a share of the full range.
  double blur_px = 0.0;                  ///< Standard deviation of a Gaussian.
  double white_balance_k = 6500.0;       ///< The colour temperature that comes out neutral.
  CameraLook look = CameraLook::clean;   ///< Only a record of where the `auto` values below came from.
  CameraFlaws flaws{};

  bool operator==(const Sensor&) const = default;
};

/// The factors that change only colour, never what exists or how it moves.
struct Appearance {
  Light light;
  Weather weather;
  MaterialSwitches materials;
  Sensor sensor;

  bool operator==(const Appearance&) const = default;
};

/// Both ends are included.
struct CountRange {
  int low = 0;
  int high = 0;

  bool operator==(const CountRange&) const = default;
};

struct ClassPopulation {
  bool present = true;
  CountRange count;                      ///< Per tile. For vehicles, the moving ones.
  CountRange parked;                     ///< Per tile; cars only.
  std::map<std::string, double> styles;  ///< Empty for the catalogue's own weights.
  double tile_share = 1.0;               ///< The share of tiles for which `count` is drawn; the rest get none.
  /// On a map whose place differs from road to road, these take the place's own counts instead of those above.
  bool counts_by_place = false;
  bool parks_by_place = false;

  bool operator==(const ClassPopulation&) const = default;
};

/// Has an entry for every class that can be set under `objects`.
using Population = std::map<ClassId, ClassPopulation>;

/// What a stage asks of its roads. An empty value is left to the place.
struct RoadShape {
  std::optional<double> lanes;  ///< Each way.
  std::optional<double> lane_width_m;
  std::optional<double> one_way;
  std::optional<double> median_m;
  std::optional<double> sidewalk_m;
  std::optional<double> slope_percent;  ///< The steepest.
  std::optional<double> bend_radius_m;  ///< Of the inner kerb.
  std::optional<Place> place;           ///< Empty only in a city or on a map, where each road then has its own.
  WorldRegion region = WorldRegion::europe;
  /// Whether any stage of the sequence asks for cyclists, and for buses or lorries. The street makes room for them.
  bool has_cyclists = false;
  bool has_long_vehicles = false;

  auto operator<=>(const RoadShape&) const = default;

  [[nodiscard]] Locality locality() const { return {place.value_or(Place::high_street), region}; }
};

/// How the endless street winds, and the roads of any world.
struct StreetShape {
  double tiles_to_curve = 4.0;  ///< Mean distance from one curve or crossing to the next.
  double tiles_to_curve_stddev = 0.45;
  double crossing_share = 0.5;  ///< Of those, the share that are crossings.
  double green_share = 0.75;    ///< Of crossings, the share whose signals favour the ego.
  RoadShape road;

  bool operator==(const StreetShape&) const = default;
};

struct Camera {
  std::string name = "front";
  Lens lens;
  dvec3 position_m{0.7, 0.0, 1.3};  ///< Forward, left and up from the ground under the ego's centre.
  dvec3 rotation_deg{0.0};          ///< Yaw left, then pitch up, then roll right.
  bool has_bonnet = false;
};

struct Hazards {
  double per_km = 0.0;
  std::map<std::string, double> kinds;  ///< Empty for all alike.

  bool operator==(const Hazards&) const = default;
};

struct Factors {
  Appearance appearance;
  double ego_speed_mps = 8.0;
  bool ego_speed_by_place = false;  ///< On a map: the speed of each road's place replaces the one above.
  Population objects;
  Season season = Season::summer;
  StreetShape street;
  Hazards hazards;
  std::vector<ClassId> labelled;
  std::vector<std::string> labelled_styles;  ///< As class/style, of classes that are not labelled whole.
  std::vector<Camera> cameras;               ///< Their names and sizes are the same throughout a split.
  std::vector<Lidar> lidars;                 ///< Likewise.

  /// If not, a cut from the one to the other replaces all that stands and moves.
  [[nodiscard]] bool has_things_of(const Factors& other) const {
    return objects == other.objects && season == other.season && hazards == other.hazards;
  }
};

}  // namespace everstreet
