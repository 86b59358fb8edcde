#include "scene/scenario/cameras.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/scenario/check.hpp"
#include "scene/scenario/key_building.hpp"

namespace everstreet {
namespace {

constexpr double widest_pinhole_deg = 170.0;
constexpr double usual_fisheye_deg = 180.0;

LensKind lens_kind_of(const YamlNode& camera) {
  return static_cast<LensKind>(std::ranges::find(lens_names, camera["lens"].text) - lens_names.begin());
}

struct DrawnLens {
  Lens lens;
  std::string fault;
};

/// `value(node, key, name)` gives each of its numbers.
template <class Value>
DrawnLens lens_from(const YamlNode& camera, const Key& keys, Value value) {
  const LensKind kind = lens_kind_of(camera);
  const ivec2 size(camera["width"].number, camera["height"].number);
  if (kind == LensKind::equirectangular) return {lens_spanning(size, kind, 0.0)};
  const auto own = [&](const std::string& name) { return value(camera[name], keys[name], name); };

  Distortion distortion{};
  bool may_bend = kind != LensKind::pinhole;
  if (const YamlNode* list = camera.find("distortion")) {
    const Key& key = keys["distortion"].keys[0];
    for (std::size_t index = 0; index < list->items.size(); ++index) {
      const Extremes range = possible_values(list->items[index], key);
      may_bend = may_bend || range.low != 0.0 || range.high != 0.0;
      distortion.at(index) = value(list->items[index], key, fmt::format("distortion {}", index));
    }
  }
  Lens lens;
  double circle_deg = widest_circle_deg;
  if (const YamlNode* list = camera.find("intrinsics")) {
    const auto part = [&](int index) {
      const Key& key = keys["intrinsics"].keys[index];
      return value(list->items[index], key, key.name);
    };
    lens = {size.x, size.y, part(0), part(1), part(2), part(3)};
  } else {
    circle_deg = own("fov_deg");
    lens = lens_spanning(size, kind, circle_deg, distortion);
    // Its width then ends where it turns back, which is short of what was asked for.
    if (kind == LensKind::fisheye && lens.reach_rad < math::radians(0.5 * circle_deg))
      return {lens, lens_fault(lens, circle_deg)};
  }
  if (camera.find("circle_deg")) circle_deg = own("circle_deg");
  if (may_bend) lens = shaped(lens, kind, distortion, circle_deg);
  return {lens, lens_fault(lens, circle_deg)};
}

void check_lens_keys(const YamlNode& camera, const Key& keys, const std::string& path) {
  const LensKind kind = lens_kind_of(camera);
  const auto refuse_key = [&](const char* name, const std::string& why) {
    if (const YamlNode* node = camera.find(name)) refuse(node->where, fmt::format("{}.{}", path, name), why);
  };
  if (kind != LensKind::fisheye) refuse_key("circle_deg", "only a fisheye has a circle; add `lens: fisheye`");
  if (kind == LensKind::equirectangular) {
    for (const char* name : {"fov_deg", "intrinsics", "distortion"})
      refuse_key(name, "an equirectangular camera sees all round, and its size says the rest; leave this out");
  }
  if (kind == LensKind::fisheye && camera.find("distortion") && camera["distortion"].items.size() != 4)
    refuse_key("distortion", "a fisheye has four coefficients; give [k1, k2, k3, k4]");
  if (kind == LensKind::pinhole && camera.find("fov_deg") &&
      possible_values(camera["fov_deg"], keys["fov_deg"]).high > widest_pinhole_deg) {
    refuse_key("fov_deg",
               fmt::format("is out of range for a pinhole; give a number from 1 to {}, or add `lens: fisheye`",
                           widest_pinhole_deg));
  }
}

}  // namespace

Key camera_keys() {
  using enum KeyType;
  const auto part = [](std::string_view name, double low, double high) {
    return drawable(leaf(name, number, "", low, high, ""));
  };
  return group_of(
      "camera",
      {leaf("name", folder_name, "front", "Its folder in the dataset."),
       leaf("width", integer, "960", 8, 8192, "In pixels."), leaf("height", integer, "540", 8, 8192, "In pixels."),
       one_of(leaf("lens", choice, "pinhole", "See [sensors](sensors.md)."), {lens_names.begin(), lens_names.end()}),
       instead_of({"intrinsics"}, drawable(leaf("fov_deg", number, "90", 1, widest_circle_deg,
                                                "Horizontal field of view. A pinhole's is 170 at most, and a "
                                                "fisheye's is 180 by default."))),
       instead_of({"fov_deg"},
                  holding(leaf("intrinsics", tuple, "", "In pixels; (0, 0) is the centre of the top-left pixel."),
                          {part("fx", 1, 1e6), part("fy", 1, 1e6), part("cx", -1e4, 2e4), part("cy", -1e4, 2e4)})),
       holding(leaf("distortion", list, "", 4, 5,
                    "OpenCV's: [k1, k2, p1, p2, k3] for a pinhole, and [k1, k2, k3, k4] for a fisheye."),
               {part("coefficient", -1000, 1000)}),
       drawable(leaf("circle_deg", number, "", 1, widest_circle_deg,
                     "The angle across a fisheye's circle. By default it is `fov_deg`, or 220 with `intrinsics`.")),
       holding(leaf("position_m", tuple, "[0.7, 0, 1.3]", "From the ground under the centre of the `mount`."),
               {part("forward", -100, 100), part("left", -100, 100), part("up", 0.05, 300)}),
       holding(leaf("rotation_deg", tuple, "[0, 0, 0]", "Yaw left, then pitch up, then roll right."),
               {part("yaw", -360, 360), part("pitch", -360, 360), part("roll", -360, 360)}),
       drawable(
           leaf("bonnet", flag, "false", "Shows the ego's bonnet, which is class 0 and hides what is behind it."))});
}

YamlNode completed_camera(const YamlNode& own, const YamlNode& defaults, const Key& keys) {
  YamlNode camera = located(defaults, own.where);
  const LensKind kind = own.find("lens") ? lens_kind_of(own) : LensKind::pinhole;
  if (kind == LensKind::fisheye) camera.set("fov_deg", located(YamlNode::of_number(usual_fisheye_deg), own.where));
  if (kind == LensKind::equirectangular)
    std::erase_if(camera.items, [](const YamlNode& entry) { return entry.key == "fov_deg"; });
  merge(camera, own, keys);
  return camera;
}

void check_camera(const YamlNode& node, const Key& keys, const std::string& path) {
  check_lens_keys(node, keys, path);
  if (!node.find("distortion")) return;
  // Each number that is drawn takes each of its extremes.
  std::vector<const YamlNode*> drawn;
  for (unsigned corner = 0; corner < 1U << drawn.size(); ++corner) {
    const DrawnLens tried = lens_from(node, keys, [&](const YamlNode& number, const Key& key, const std::string&) {
      if (!number.is_map()) return number.number;
      if (std::ranges::count(drawn, &number) == 0) drawn.push_back(&number);
      const Extremes range = possible_values(number, key);
      return (corner >> (std::ranges::find(drawn, &number) - drawn.begin()) & 1U) != 0 ? range.high : range.low;
    });
    if (tried.fault.empty()) continue;
    refuse(node["distortion"].where, path + ".distortion",
           (drawn.empty() ? "" : "with some of the values that can be drawn, ") + tried.fault);
  }
}

Camera draw_camera(const YamlNode& node, const Key& keys, Dice dice) {
  const auto roll = [&](const YamlNode& number, const Key& key, const std::string& name) {
    return (dice / name).roll(number, key).value();
  };
  const DrawnLens drawn = lens_from(node, keys, roll);
  if (!drawn.fault.empty()) refuse(node.where, "cameras." + node["name"].text, "as drawn, " + drawn.fault);
  return {node["name"].text, drawn.lens, dice.roll_triple(node, keys, "position_m"),
          dice.roll_triple(node, keys, "rotation_deg"), dice.roll(node, keys, "bonnet") != 0};
}

}  // namespace everstreet
