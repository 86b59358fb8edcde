#include "scene/scenario/endless_cl.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/art/builtin_styles.hpp"
#include "scene/art/catalogue/style.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/endless_cl_format.hpp"
#include "scene/scenario/endless_cl_spelling.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace endless_cl {
namespace {

/// It drives at 20 km/h, parks no cars and has only the classes that Avalanche's labels name.
constexpr std::string_view fixed_defaults = R"(
  ego: {speed_mps: 5.556}
  objects:
    car: {parked: 0}
    traffic_light: {present: false}
    traffic_sign: {present: false}
    fence: {present: false}
    wall: {present: false}
    vegetation: {present: false}
    clutter: {present: false})";

struct ClassNames {
  ClassId id;
  const char* ours;
  const char* presence;
  const char* sampling;
  int sides;  ///< 2 for what the original counts on each side of the street.
};

constexpr std::array class_names{
    ClassNames{ClassId::building, "building", "Building", "Building", 2},
    ClassNames{ClassId::tree, "tree", "Tree", "Tree", 2},
    ClassNames{ClassId::streetlamp, "streetlamp", "Streetlamp", "Streetlamp", 2},
    ClassNames{ClassId::car, "car", "Car", "Vehicle", 1},
    ClassNames{ClassId::person, "person", "People", "Human", 2},
};

/// To six digits, which keeps the printed translation readable.
YamlNode tidy(double value) { return YamlNode::of_number(parse_number(fmt::format("{:.6g}", value)).value()); }

YamlNode light_of(const YamlNode& environment) {
  const YamlNode& clock = environment["DayTime"];
  const double time_h = clock["Hours"].number + clock["Minutes"].number / 60 + clock["Seconds"].number / 3600;
  YamlNode light = YamlNode::map();
  light.set("time", value_node(time_h >= 24 ? time_h - 24 : time_h, KeyType::time));
  light.set("sun_scale", tidy(environment["SunIntensity"].number / 9.6));
  light.set("sky_scale", tidy(environment["SkyLightIntensity"].number / 2));
  return light;
}

/// Notes a mistake if one of the file's numbers is above `most`, at which our key `ours` reaches `limit`.
void check_limit(const YamlNode& value, std::string_view name, double most, std::string_view ours, double limit,
                 Mistakes& mistakes) {
  // The message has six digits, and what it advises must be accepted.
  if (value.number <= std::max(most, tidy(most).number)) return;
  mistakes.add(fmt::format("{}: {}: {} would take {} past its limit of {}; give at most {}", value.where.text(), name,
                           value.text, ours, limit, tidy(most).text));
}

/// The original's numbers have no unit. Its defaults give our clear day, steady rain and moderate snow.
YamlNode weather_of(const YamlNode& environment, const Key& keys, Mistakes& mistakes) {
  const auto value = [&](std::string_view name) { return environment[name].number; };
  YamlNode weather = YamlNode::map();
  const auto set = [&](std::string_view ours, double scale, std::string_view theirs, double offset = 0.0) {
    const double limit = keys[ours].high;
    check_limit(environment[theirs], theirs, std::max(0.0, limit - offset) / scale, ours, limit, mistakes);
    weather.set(ours, tidy(std::min(limit, offset + scale * value(theirs))));
  };
  const bool raining = value("IsRaining") != 0;
  const bool snowing = value("IsSnowing") != 0;
  const Weather clear;
  set("clouds", raining || snowing ? 0.9 : clear.clouds, "CloudOpacity");

  const double fog_scale = value("FogMaxOpacity") / 30;
  const double least_m = keys["visibility_m"].low;
  if (fog_scale > 0) {
    check_limit(environment["FogDensity"], "FogDensity", (1 / least_m - 1 / clear.visibility_m) / fog_scale,
                "visibility_m", least_m, mistakes);
  }
  weather.set("visibility_m", tidy(std::max(least_m, 1 / (1 / clear.visibility_m + fog_scale * value("FogDensity")))));

  if (raining) {
    set("rain_mm_h", 0.04, "RainImpactDensity");
    set("rain_mm_h", 0.016, "ParticleDensity", 0.04 * value("RainImpactDensity"));
    set("wetness", 1 / 2.0, "MaterialAdjustmentStrength");
  }
  if (snowing) {
    set("snow_mm_h", 1 / 250.0, "ParticleDensity");
    set("snow_cover", 1 / 1.25, "MaterialAdjustmentStrength");
  }
  return weather;
}

double weight_of(const YamlNode& weights, std::string_view name) {
  const YamlNode* weight = weights.find(name);
  return weight ? weight->number : 1.0;
}

/// Shares a folder's weight among its styles. Its files are dealt out to the styles in turn, and weight them.
void add_folder_styles(const AssetFolder& folder, const YamlNode& weights, YamlNode& styles) {
  std::vector<Style> own;
  std::ranges::copy_if(builtin_styles(), std::back_inserter(own), [&](const Style& style) {
    const auto starts = [&](const std::string& prefix) { return style.name.starts_with(prefix); };
    return style.class_id == folder.class_id && std::ranges::any_of(folder.style_prefixes, starts);
  });
  if (own.empty()) return;
  std::vector<double> shares(own.size());
  std::vector<int> files(own.size());
  for (std::size_t deal = 0; deal < std::max(own.size(), folder.files.size()); ++deal) {
    shares[deal % own.size()] += weight_of(weights, folder.files[deal % folder.files.size()]);
    ++files[deal % own.size()];
  }
  for (std::size_t index = 0; index < own.size(); ++index)
    shares[index] *= own[index].weight / static_cast<double>(files[index]);
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (std::size_t index = 0; index < own.size(); ++index) {
    styles.set(own[index].name, tidy(total > 0 ? weight_of(weights, folder.name) * shares[index] / total : 0.0));
  }
  const auto differs = [&](const std::string& file) {
    return weight_of(weights, file) != weight_of(weights, folder.files[0]);
  };
  if (own.size() == 1 && std::ranges::any_of(folder.files, differs)) {
    warn(fmt::format("{}: the models of {} are one style here, so their separate weights have no effect",
                     weights.where.text(), folder.name));
  }
}

/// Null if the file weights nothing of this class.
YamlNode styles_of(ClassId class_id, const YamlNode& weights) {
  const auto given = [&](const std::string& name) { return weights.find(name) != nullptr; };
  const auto weighted = [&](const AssetFolder& folder) {
    return folder.class_id == class_id && (given(folder.name) || std::ranges::any_of(folder.files, given));
  };
  if (std::ranges::none_of(asset_folders(), weighted)) return {};
  YamlNode styles = YamlNode::map();
  for (const AssetFolder& folder : asset_folders()) {
    if (folder.class_id == class_id) add_folder_styles(folder, weights, styles);
  }
  return styles;
}

YamlNode objects_of(const YamlNode& part, const Key& keys, Mistakes& mistakes) {
  YamlNode objects = YamlNode::map();
  for (const ClassNames& names : class_names) {
    const YamlNode& numbers = part["ObjectSamplingNumbers"][names.sampling];
    if (numbers["Min"].number > numbers["Max"].number) {
      refuse(numbers["Min"].where, fmt::format("ObjectSamplingNumbers.{}", names.sampling),
             fmt::format("Min is above Max, which is {}; lower Min or raise Max", numbers["Max"].text));
    }
    YamlNode& entry = objects.branch(names.ours);
    const bool present = entry.set("present", part["ObjectPresence"][names.presence]).number != 0;
    const double limit = keys[names.ours]["count"].high;
    const auto per_tile = [&](std::string_view end) { return YamlNode::of_number(names.sides * numbers[end].number); };
    if (per_tile("Max").number <= limit) entry.set("count", YamlNode::list({per_tile("Min"), per_tile("Max")}));
    if (present) {
      check_limit(numbers["Max"], fmt::format("ObjectSamplingNumbers.{}.Max", names.sampling),
                  std::floor(limit / names.sides), "a tile's count", limit, mistakes);
    }
    const YamlNode& weights = part["CategoricalSamplingWeights"];
    YamlNode styles = styles_of(names.id, weights);
    if (!styles.is_map()) continue;
    if (present && std::ranges::all_of(styles.items, [](const YamlNode& style) { return style.number == 0; })) {
      refuse(weights.where, "CategoricalSamplingWeights",
             fmt::format("every weight for {0} is 0; raise one, or set ObjectPresence.{0} to false", names.presence));
    }
    entry.set("styles", std::move(styles));
  }
  return objects;
}

YamlNode stage_of(const YamlNode& part, std::size_t index, const Key& keys, Mistakes& mistakes) {
  const YamlNode& environment = part["EnvironmentSettings"];
  YamlNode stage = YamlNode::map();
  stage.set("name", YamlNode::of_string(fmt::format("stage_{}", index)));
  stage.set("tiles", part["NumberOfTiles"]);
  stage.set("transition_s", environment["InterpolationTime"]);
  stage.set("light", light_of(environment));
  stage.set("weather", weather_of(environment, keys["weather"], mistakes));
  for (const YamlNode& use : part["MaterialSettings"].items) {
    stage.branch("materials").set(lower_case(use.key.substr(std::string_view("Use").size())), use);
  }
  const YamlNode& curves = part["StreetSampling"];
  stage.branch("street").set("tiles_to_curve", tidy(curves["TilesToNextCurveMean"].number));
  stage.branch("street").set("tiles_to_curve_stddev", tidy(curves["TilesToNextCurveStddev"].number));
  stage.set("objects", objects_of(part, keys["objects"], mistakes));
  return located(std::move(stage), part.where);
}

YamlNode outputs_of(const YamlNode& capture) {
  const YamlNode& modes = capture["CaptureModeSettings"];
  YamlNode outputs = YamlNode::list();
  const auto add = [&](Output output, std::string_view mode) {
    if (modes[mode].number != 0) outputs.items.push_back(YamlNode::of_string(name_of(output)));
  };
  add(Output::rgb, "Color");
  add(Output::semantic, "Segmentation");
  if (capture["IsInstanceSegmentation"].number != 0) add(Output::instance, "Segmentation");
  add(Output::depth, "Depth");
  add(Output::normal, "Normal");
  if (outputs.items.empty())
    refuse(modes["Color"].where, "CaptureModeSettings", "every output is off; set one to true");
  return outputs;
}

/// Under `drive` the camera sees into the next stage, and so sees classes that this one lacks. But only `drive` gives
/// each tile its own stage's bends, so it serves a file whose objects and materials never change.
std::string_view boundary_of(const YamlNode& stages) {
  const auto changes = [&](std::string_view name) {
    const std::string first = to_json(stages.items[0][name]);
    return std::ranges::any_of(stages.items, [&](const YamlNode& stage) { return to_json(stage[name]) != first; });
  };
  return changes("street") && !changes("objects") && !changes("materials") ? "drive" : "cut";
}

YamlNode scenario_of(const YamlNode& settings, Mistakes& mistakes) {
  const Key keys = scenario_keys();
  YamlNode stages = located(YamlNode::list(), settings["SubSequenceSettings"].where);
  for (const YamlNode& part : settings["SubSequenceSettings"].items) {
    stages.items.push_back(stage_of(part, stages.items.size(), keys["defaults"], mistakes));
  }

  const YamlNode& capture = settings["CaptureSettings"];
  const double seed = settings["RandomSeed"].number;
  YamlNode scenario = YamlNode::map();
  scenario.set("version", YamlNode::of_number(1));
  scenario.set("seed", YamlNode::of_number(seed < 0 ? seed + 0x1p32 : seed));
  scenario.set("fps", capture["SequenceFPS"]);
  scenario.set("outputs", outputs_of(capture));
  scenario.branch("world").set("min_tiles", settings["NumberConcurrentTiles"]);
  YamlNode& camera = scenario.set("cameras", YamlNode::list({YamlNode::map()})).items[0];
  camera.set("name", YamlNode::of_string(Camera{}.name));
  camera.set("width", capture["ImageWidth"]);
  camera.set("height", capture["ImageHeight"]);
  scenario.set("boundary", YamlNode::of_string(boundary_of(stages)));
  scenario.set("defaults", parse_document(fixed_defaults, {}));
  scenario = located(std::move(scenario), settings.where);
  scenario.set("stages", std::move(stages));
  return scenario;
}

}  // namespace
}  // namespace endless_cl

bool is_endless_cl(const YamlNode& document) {
  const auto is_theirs = [](const YamlNode& item) {
    return endless_cl::resembles_key_of(item.key, endless_cl::format_keys());
  };
  if (std::ranges::none_of(document.items, is_theirs)) return false;
  // A file of either kind may carry a version.
  const Key ours = scenario_keys();
  return std::ranges::none_of(document.items, [&](const YamlNode& item) {
    const std::string name = lower_case(item.key);
    return name != "version" && ours.find(name) != nullptr;
  });
}

YamlNode translate_endless_cl(YamlNode document) {
  endless_cl::Mistakes mistakes;
  YamlNode scenario;
  try {
    scenario = endless_cl::scenario_of(endless_cl::read_settings(std::move(document), mistakes), mistakes);
  } catch (const InputError& error) {
    mistakes.add(error.what());  // It comes last, since a mistyped key may be its cause.
  }
  mistakes.refuse_if_any();
  return scenario;
}

}  // namespace everstreet
