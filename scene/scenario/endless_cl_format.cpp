#include "scene/scenario/endless_cl_format.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/endless_cl_spelling.hpp"

namespace everstreet::endless_cl {
namespace {

constexpr double unbounded = 1e9;

Key real_key(const char* name, const char* fallback, double high) { return {name, KeyType::number, fallback, 0, high}; }
Key whole_key(const char* name, const char* fallback, double low, double high) {
  return {name, KeyType::integer, fallback, low, high};
}
Key switch_key(const char* name, const char* fallback = "true") { return {name, KeyType::flag, fallback}; }
Key section(const char* name, std::vector<Key> keys) { return {.name = name, .keys = std::move(keys)}; }
Key sampling_key(const char* name, const char* least, const char* most) {
  return section(name, {whole_key("Min", least, 0, 255), whole_key("Max", most, 0, 255)});
}

std::vector<std::string> numbered(std::string_view stem, int count, std::vector<std::string> names = {}) {
  for (int index = 0; index < count; ++index) names.push_back(fmt::format("{}{}_BP", stem, index));
  return names;
}

Key weight_keys() {
  Key weights = section("CategoricalSamplingWeights", {});
  for (const AssetFolder& folder : asset_folders()) {
    if (!folder.name.empty()) weights.keys.push_back(real_key(folder.name.c_str(), "", unbounded));
    for (const std::string& file : folder.files) weights.keys.push_back(real_key(file.c_str(), "", unbounded));
  }
  return weights;
}

Key sub_sequence_keys() {
  const Key environment = section(
      "EnvironmentSettings",
      {real_key("SunIntensity", "9.6", 960), real_key("SkyLightIntensity", "2", 200),
       section("DayTime",
               {whole_key("Hours", "12", 0, 24), whole_key("Minutes", "0", 0, 60), real_key("Seconds", "0", 60)}),
       real_key("InterpolationTime", "1", 1e7), real_key("CloudOpacity", "1", unbounded),
       real_key("FogDensity", "0", unbounded), real_key("FogMaxOpacity", "0.2", 1), switch_key("IsRaining", "false"),
       switch_key("IsSnowing", "false"), real_key("ParticleDensity", "500", unbounded),
       real_key("RainImpactDensity", "50", unbounded), real_key("MaterialAdjustmentStrength", "1.25", unbounded)});
  return section("a sub-sequence",
                 {whole_key("NumberOfTiles", "10", 1, 1e7),
                  section("StreetSampling", {Key{"TilesToNextCurveMean", KeyType::number, "4", 1, 1e6},
                                             real_key("TilesToNextCurveStddev", "0.45", 1000)}),
                  environment,
                  section("MaterialSettings", {switch_key("UseAlbedo"), switch_key("UseNormals"),
                                               switch_key("UseRoughness"), switch_key("UseMetallic")}),
                  section("ObjectPresence", {switch_key("Building"), switch_key("Tree"), switch_key("Car"),
                                             switch_key("People"), switch_key("Streetlamp")}),
                  section("ObjectSamplingNumbers", {sampling_key("Building", "2", "2"), sampling_key("Tree", "0", "3"),
                                                    sampling_key("Vehicle", "0", "2"), sampling_key("Human", "0", "3"),
                                                    sampling_key("Streetlamp", "0", "1")}),
                  weight_keys()});
}

YamlNode filled_in(YamlNode defaults, const YamlNode& given, const Key& key) {
  defaults = located(std::move(defaults), given.where);
  merge(defaults, given, key);
  return defaults;
}

}  // namespace

const std::vector<AssetFolder>& asset_folders() {
  static const std::vector<AssetFolder> folders{
      {ClassId::person, "Female", numbered("Female", 10), {"woman", "girl"}},
      {ClassId::person, "Male", numbered("Male", 10), {"man", "boy"}},
      {ClassId::tree, "Acacia", numbered("Acacia", 4), {"acacia"}},
      {ClassId::tree, "Birch", numbered("Birch", 3), {"birch"}},
      {ClassId::tree, "Sycamore", numbered("Sycamore", 4), {"sycamore"}},
      {ClassId::car,
       "Audi",
       {"AudiCar0_BP", "AudiCar1_BP", "AudiCar2_BP2", "AudiCar3_BP"},
       {"sedan", "hatchback", "estate", "suv"}},
      {ClassId::car, "Pickup", numbered("PickUp", 4), {"pickup"}},
      {ClassId::building, "House", numbered("HouseBuilding", 5), {"house", "apartment"}},
      {ClassId::building, "Store", numbered("StoreBuilding", 4, {"StoreBuilding1_BP2"}), {"store", "office"}},
      {ClassId::streetlamp, "", numbered("StreetLamp", 1), {""}},
  };
  return folders;
}

const Key& format_keys() {
  static const Key keys = section(
      "", {whole_key("RandomSeed", "42", -0x1p31, 0x1p32 - 1), whole_key("NumberConcurrentTiles", "7", 0, 40),
           section("CaptureSettings",
                   {whole_key("ImageWidth", "920", 8, 8192), whole_key("ImageHeight", "480", 8, 8192),
                    Key{"SequenceFPS", KeyType::number, "5", 0.01, 1000}, real_key("CaptureFPS", "5", unbounded),
                    switch_key("IsInstanceSegmentation"),
                    section("CaptureModeSettings", {switch_key("Color"), switch_key("Segmentation"),
                                                    switch_key("Normal", "false"), switch_key("Depth", "false")})}),
           Key{.name = "SubSequenceSettings",
               .type = KeyType::list,
               .fallback = "[]",
               .high = 1000,
               .keys = {sub_sequence_keys()}}});
  return keys;
}

YamlNode read_settings(YamlNode document, Mistakes& mistakes) {
  const Key& keys = format_keys();
  respell(document, keys, mistakes);
  check_tree(document, keys, "");
  YamlNode settings = filled_in(default_of(keys, {}), document, keys);

  YamlNode& parts = *settings.find("SubSequenceSettings");
  if (parts.items.empty()) {
    warn(fmt::format("{}: SubSequenceSettings is empty, so one default sub-sequence plays", parts.where.text()));
    parts.items.push_back(located(YamlNode::map(), parts.where));
  }
  const Key& part_keys = keys["SubSequenceSettings"].keys[0];
  const YamlNode part_defaults = default_of(part_keys, {});
  for (YamlNode& part : parts.items) part = filled_in(part_defaults, part, part_keys);
  return settings;
}

}  // namespace everstreet::endless_cl
