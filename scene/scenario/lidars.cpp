#include "scene/scenario/lidars.hpp"

#include <algorithm>

#include "scene/scenario/cameras.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/key_building.hpp"

namespace everstreet {
namespace {

struct LidarModel {
  std::string_view name;
  std::string_view values;
};

/// Velodyne's HDL-32E and HDL-64E, and Ouster's OS1-128, at ten turns a second.
constexpr std::array<LidarModel, 3> lidar_models{
    {{"hdl32", "{beams: 32, vertical_fov_deg: [-30.67, 10.67], steps: 2170, range_m: 100}"},
     {"hdl64", "{beams: 64, vertical_fov_deg: [-24.8, 2], steps: 2083, range_m: 120}"},
     {"os1_128", "{beams: 128, vertical_fov_deg: [-22.5, 22.5], steps: 2048, range_m: 120}"}}};

}  // namespace

Key lidar_keys() {
  using enum KeyType;
  const Key camera = camera_keys();
  Key position = camera["position_m"];
  position.fallback = "[0, 0, 1.73]";
  return group_of(
      "lidar",
      {leaf("name", folder_name, "top", "Its folder in the dataset."),
       one_of(leaf("model", choice, "", "Gives the next four keys [a real one's](sensors.md#lidar) values."),
              lidar_model_names()),
       leaf("beams", integer, "64", 1, 256, "They are evenly spaced."),
       holding(leaf("vertical_fov_deg", tuple, "[-24.8, 2]", "The elevations of the lowest and the highest beam."),
               {leaf("lowest", number, "", -89, 89, ""), leaf("highest", number, "", -89, 89, "")}),
       leaf("steps", integer, "2048", 8, 8192, "How often each beam fires in a turn."),
       drawable(leaf("range_m", number, "120", 1, 1000, "In clear air.")),
       drawable(leaf("noise_m", number, "0.02", 0, 1, "The standard deviation of a range.")),
       leaf("spin_hz", number, "10", 0, 100, "Turns a second. 0 takes the whole sweep at the frame's instant."),
       position, camera["rotation_deg"]});
}

std::vector<std::string> lidar_model_names() {
  std::vector<std::string> names;
  names.reserve(lidar_models.size());
  for (const LidarModel& model : lidar_models) names.emplace_back(model.name);
  return names;
}

YamlNode completed_lidar(const YamlNode& own, const Key& keys) {
  YamlNode lidar = default_of(keys, own.where);
  if (const YamlNode* name = own.find("model")) {
    YamlNode values = parse_document(std::ranges::find(lidar_models, name->text, &LidarModel::name)->values, {});
    check_tree(values, keys, keys.name);
    merge(lidar, located(std::move(values), own.where), keys);
  }
  merge(lidar, own, keys);
  return lidar;
}

void check_lidar(const YamlNode& node, const std::string& path) {
  const YamlNode& fov = node["vertical_fov_deg"];
  const double span_deg = fov.items[1].number - fov.items[0].number;
  if (node["beams"].number == 1 && span_deg != 0.0)
    refuse(fov.where, path + ".vertical_fov_deg", "one beam has one elevation; give it twice, as in [0, 0]");
  if (node["beams"].number > 1 && span_deg < 0.1)
    refuse(fov.where, path + ".vertical_fov_deg", "give [lowest, highest], at least 0.1 degrees apart");
  if (const YamlNode& spin = node["spin_hz"]; spin.number > 0.0 && spin.number < 1.0)
    refuse(spin.where, path + ".spin_hz", "is too slow; give 1 or more, or 0 for a sweep that takes no time");
}

Lidar draw_lidar(const YamlNode& node, const Key& keys, Dice dice) {
  const Scanner scanner{static_cast<int>(node["beams"].number),
                        static_cast<int>(node["steps"].number),
                        node["vertical_fov_deg"].items[0].number,
                        node["vertical_fov_deg"].items[1].number,
                        dice.roll(node, keys, "range_m"),
                        dice.roll(node, keys, "noise_m"),
                        node["spin_hz"].number};
  return {node["name"].text, scanner, dice.roll_triple(node, keys, "position_m"),
          dice.roll_triple(node, keys, "rotation_deg")};
}

}  // namespace everstreet
