#include "scene/scenario/mounts.hpp"

#include <fmt/core.h>

#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

void set_unless_given(YamlNode& sensor, std::string_view name, std::initializer_list<double> numbers) {
  if (sensor.find(name)) return;
  YamlNode tuple = YamlNode::list();
  for (const double number : numbers) tuple.items.push_back(YamlNode::of_number(number));
  sensor.set(name, located(std::move(tuple), sensor.where));
}

}  // namespace

YamlNode camera_on(const YamlNode& mount, YamlNode camera) {
  if (mount.text == "pole") {
    set_unless_given(camera, "position_m", {0.5, 0.0, 6.0});
    const bool is_panorama = camera.find("lens") && camera["lens"].text == "equirectangular";
    if (!is_panorama) set_unless_given(camera, "rotation_deg", {0.0, -22.0, 0.0});
  }
  if (mount.text == "walker") set_unless_given(camera, "position_m", {0.0, 0.0, 1.6});
  return camera;
}

YamlNode lidar_on(const YamlNode& mount, YamlNode lidar) {
  if (mount.text == "pole") set_unless_given(lidar, "position_m", {0.5, 0.0, 6.0});
  return lidar;
}

void suit_speed(YamlNode& stage, const Key& stage_keys, const YamlNode& mount) {
  constexpr double walking_mps = 1.4;
  constexpr double running_mps = 4.0;
  if (mount.text == "car") return;
  const bool is_pole = mount.text == "pole";
  const Key& key = stage_keys["ego"]["speed_mps"];
  YamlNode& speed = *stage.find("ego")->find("speed_mps");
  const auto settle = [&](const auto& self, YamlNode& node) -> void {
    for (YamlNode& item : node.items) self(self, item);
    if (!is_word(node, key)) return;
    const std::string name = node.key;
    node = located(YamlNode::of_number(is_pole ? 0.0 : walking_mps), node.where);
    node.key = name;
  };
  settle(settle, speed);
  if (possible_values(speed, key).high <= (is_pole ? 0.0 : running_mps)) return;
  refuse(speed.where, "ego.speed_mps",
         is_pole ? "a pole stands still; set it to `auto`, or use another `mount`"
                 : fmt::format("a walker goes at {} m/s at most; lower it, or set it to `auto`", running_mps));
}

}  // namespace everstreet
