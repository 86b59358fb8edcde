#include "scene/scenario/sensor_keys.hpp"

#include <algorithm>
#include <array>

#include "scene/art/light/sun.hpp"

namespace everstreet {
namespace {

constexpr std::array look_names{"clean", "automotive", "dashcam", "action", "cctv"};

/// One value for each look but `clean`, whose values are the defaults of CameraFlaws.
using LookValues = std::array<double, look_names.size() - 1>;

struct Flaw {
  std::string_view name;
  double& (*field)(Factors&);
  double low;
  double high;
  std::string_view help;
  LookValues by_day;
  LookValues at_night = by_day;
};

template <auto Member>
auto& of_sensor(Factors& factors) {
  return factors.appearance.sensor.*Member;
}

template <auto Member>
double& of_flaws(Factors& factors) {
  return factors.appearance.sensor.flaws.*Member;
}

// clang-format off
constexpr std::array flaw_table{
    Flaw{"shutter_ms", of_flaws<&CameraFlaws::shutter_ms>, 0, 200,
         "How long each row is exposed. It blurs what moves, and leaves brightness alone.",
         {3, 1.5, 1, 8}, {11, 25, 16, 40}},
    Flaw{"readout_ms", of_flaws<&CameraFlaws::readout_ms>, 0, 200,
         "A rolling shutter's time from the top row to the bottom one.",
         {10, 20, 12, 30}},
    Flaw{"aberration_px", of_flaws<&CameraFlaws::aberration_px>, 0, 4,
         "How far red lies outside blue in the corners.",
         {0.4, 0.7, 1.6, 1.2}},
    Flaw{"vignette", of_flaws<&CameraFlaws::vignette>, 0, 1,
         "The share of light that the corners lose.",
         {0.2, 0.35, 0.25, 0.5}},
    Flaw{"flare", of_flaws<&CameraFlaws::flare>, 0, 1,
         "Stray light in the lens: a glow round what is bright, and ghosts of the sun.",
         {0.15, 0.4, 0.5, 0.6}},
    Flaw{"shot_noise", of_flaws<&CameraFlaws::shot_noise>, 0, 1,
         "A photosite's standard deviation at mid grey, as a share of it. It grows as the root of the light.",
         {0.025, 0.025, 0.02, 0.05}, {0.08, 0.11, 0.1, 0.2}},
    Flaw{"read_noise", of_flaws<&CameraFlaws::read_noise>, 0, 1,
         "The same in the dark, as a share of mid grey.",
         {0.004, 0.004, 0.003, 0.01}, {0.02, 0.03, 0.025, 0.07}},
    Flaw{"gain_ev", of_flaws<&CameraFlaws::gain_ev>, -4, 4,
         "Stops brighter than `exposure` gives.",
         {-0.5, -0.1, 0, 0.2}, {-0.3, -0.5, -0.6, 0.3}},
    Flaw{"cast_red_ev", of_flaws<&CameraFlaws::cast_red_ev>, -2, 2,
         "A colour cast: stops more of red.",
         {-0.22, -0.2, 0.08, 0.05}, {-0.1, 0.15, 0.15, 0}},
    Flaw{"cast_blue_ev", of_flaws<&CameraFlaws::cast_blue_ev>, -2, 2,
         "Stops more of blue.",
         {-0.25, 0.03, -0.04, 0.15}, {-0.25, -0.2, -0.15, -0.1}},
    Flaw{"clipping", of_flaws<&CameraFlaws::clipping>, 0, 1,
         "At 0 highlights roll off gently. At 1 they burn out, 2.3 stops above mid grey.",
         {0, 0.6, 0.35, 1}},
    Flaw{"contrast", of_flaws<&CameraFlaws::contrast>, 0.25, 4,
         "About mid grey. Above 1 it crushes the shade.",
         {0.92, 1.12, 1.18, 1.05}, {0.95, 1.08, 1.1, 0.92}},
    Flaw{"saturation", of_flaws<&CameraFlaws::saturation>, 0, 4,
         "0 is grey.",
         {0.8, 1.12, 1.35, 0.7}, {0.8, 1.12, 1.2, 0.3}},
    Flaw{"softness_px", of_flaws<&CameraFlaws::softness_px>, 0, 0.7,
         "Standard deviation of a slight blur of brightness, which costs far less than `blur_px`.",
         {0.45, 0.55, 0.35, 0.7}},
    Flaw{"sharpening", of_flaws<&CameraFlaws::sharpening>, 0, 4,
         "The amount of an unsharp mask of 1 px, which draws haloes.",
         {0.2, 0.9, 0.9, 2.2}},
    Flaw{"jpeg_quality", of_flaws<&CameraFlaws::jpeg_quality>, 1, 100,
         "The artefacts of JPEG at this quality, whatever the `encoding`. 100 has none.",
         {100, 70, 85, 35}},
    Flaw{"reflections", of_flaws<&CameraFlaws::reflections>, 0, 1,
         "How much of the dashboard the windscreen mirrors.",
         {0, 0.4, 0, 0}},
    Flaw{"dirt", of_flaws<&CameraFlaws::dirt>, 0, 1,
         "Smears and specks on the glass.",
         {0.05, 0.25, 0.1, 0.45}},
    Flaw{"wipers", of_flaws<&CameraFlaws::wipers>, 0, 1,
         "The share of the time that they sweep. A look runs them only in rain or snow.",
         {0.6, 0.8, 0, 0}}};
// clang-format on

/// From 0 by day to 1 once the sun is 4 degrees down. A camera then opens its shutter and raises its gain.
double night_share(const Light& light) {
  constexpr double day_sine = 0.1;
  constexpr double night_sine = -0.07;
  return std::clamp((day_sine - sun_direction(light).z) / (day_sine - night_sine), 0.0, 1.0);
}

Key sensor_key(std::string_view name, std::string_view fallback, double low, double high, std::string_view help,
               Field field, Blend blend = Blend::linear) {
  return {.name = std::string(name),
          .type = KeyType::number,
          .fallback = std::string(fallback),
          .low = low,
          .high = high,
          .help = std::string(help),
          .word = fallback == "auto" ? "auto" : "",
          .drawable = true,
          .field = field,
          .blend = blend};
}

}  // namespace

Key sensor_keys() {
  Key group{.name = "sensor"};
  group.keys = {sensor_key("exposure", "auto", -6, 24,
                           "EV100; higher is darker. `auto` follows time and clouds, never pixels or scales.",
                           of_sensor<&Sensor::exposure_ev100>),
                sensor_key("noise", "0", 0, 1, "Standard deviation at mid grey, as a share of the full range.",
                           of_sensor<&Sensor::noise>),
                sensor_key("blur_px", "0", 0, 8, "Standard deviation of a Gaussian blur of the colour image.",
                           of_sensor<&Sensor::blur_px>),
                sensor_key("white_balance_k", "6500", 2000, 15000, "The colour temperature that comes out neutral.",
                           of_sensor<&Sensor::white_balance_k>, Blend::reciprocal),
                {.name = "look",
                 .type = KeyType::choice,
                 .fallback = "clean",
                 .help = "A kind of camera. It gives the keys below their `auto` values.",
                 .choices = {look_names.begin(), look_names.end()},
                 .drawable = true,
                 .field = of_sensor<&Sensor::look>}};
  for (const Flaw& flaw : flaw_table)
    group.keys.push_back(sensor_key(flaw.name, "auto", flaw.low, flaw.high, flaw.help, flaw.field));
  return group;
}

std::optional<double> value_of_look(std::string_view key_name, const Appearance& appearance) {
  const auto* flaw = std::ranges::find(flaw_table, key_name, &Flaw::name);
  if (flaw == flaw_table.end()) return std::nullopt;
  const bool is_dry = appearance.weather.rain_mm_h + appearance.weather.snow_mm_h == 0.0;
  if (appearance.sensor.look == CameraLook::clean || (key_name == "wipers" && is_dry)) {
    Factors clean;
    return flaw->field(clean);
  }
  const std::size_t column = static_cast<std::size_t>(appearance.sensor.look) - 1;
  const double by_day = flaw->by_day.at(column);
  return by_day + (flaw->at_night.at(column) - by_day) * night_share(appearance.light);
}

}  // namespace everstreet
