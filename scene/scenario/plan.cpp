#include "scene/scenario/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "scene/scenario/cameras.hpp"
#include "scene/scenario/cast_loader.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/lidars.hpp"
#include "scene/scenario/mounts.hpp"
#include "scene/scenario/values.hpp"
#include "scene/scenario/world_loader.hpp"

namespace everstreet {
namespace {

constexpr std::size_t max_plan_nodes = 1'000'000;
constexpr double max_played_stages = 1e7;
constexpr double max_sequence_frames = 1e9;
constexpr double straight_tile_m = 20.0;
constexpr double least_touring_speed_mps = 0.5;

Extremes possible(const YamlNode& map, const Key& group, std::string_view name) {
  return possible_values(map[name], group[name]);
}

/// `auto` counts as the high street's speed.
Extremes possible_speeds_mps(const YamlNode& stage, const Key& keys) {
  const auto settle = [&](YamlNode& node) {
    if (is_word(node, keys["ego"]["speed_mps"])) node.number = Factors{}.ego_speed_mps;
  };
  YamlNode speed = stage["ego"]["speed_mps"];
  settle(speed);
  for (YamlNode& draw : speed.items) std::ranges::for_each(draw.items, settle);
  return possible_values(speed, keys["ego"]["speed_mps"]);
}

/// A stage in tiles is taken to be straight and driven without a stop.
Extremes duration_s(const YamlNode& stage, const Key& keys, double fps) {
  if (stage.find("seconds")) return possible(stage, keys, "seconds");
  if (stage.find("frames")) {
    const Extremes frames = possible(stage, keys, "frames");
    return {frames.low / fps, frames.high / fps};
  }
  const Extremes tiles = possible(stage, keys, "tiles");
  const Extremes speed_mps = possible_speeds_mps(stage, keys);
  return {tiles.low * straight_tile_m / std::max(speed_mps.high, least_touring_speed_mps),
          tiles.high * straight_tile_m / std::max(speed_mps.low, least_touring_speed_mps)};
}

void scale_numbers(YamlNode& node, double factor, double most) {
  if (node.is_scalar()) {
    node.number = std::min(node.number * factor, most);
    node.text = YamlNode::of_number(node.number).text;
  }
  for (YamlNode& item : node.items) scale_numbers(item, factor, most);
}

/// The transition keeps its share of the stage.
void set_stage_frames(YamlNode& stage, const Key& keys, double frames, double fps) {
  const Extremes before_s = duration_s(stage, keys, fps);
  const double after_s = frames / fps;
  scale_numbers(*stage.find("transition_s"), 2 * after_s / (before_s.low + before_s.high),
                std::min(after_s, keys["transition_s"].high));
  YamlNode length = located(YamlNode::map(), stage.where);
  length.set("frames", located(YamlNode::of_number(frames), stage.where));
  merge(stage, length, keys);
}

void check_styles(const YamlNode& objects, const Key& keys, const std::string& path) {
  for (const YamlNode& entry : objects.items) {
    const Key& class_key = keys[entry.key];
    const YamlNode& styles = entry["styles"];
    const YamlNode* present = (entry.key == "rider" ? objects["bicycle"] : entry).find("present");
    if (!styles.is_map() || (present && possible_values(*present, {}).high == 0)) continue;
    const auto weighs = [&](const YamlNode& style) {
      return possible(styles, class_key["styles"], style.key).high > 0;
    };
    if (std::ranges::none_of(styles.items, weighs)) {
      refuse(styles.where, fmt::format("{}.objects.{}.styles", path, entry.key),
             fmt::format("every weight is 0; give one style a weight{}",
                         entry.find("present") ? ", or set `present: false`" : ""));
    }
  }
}

void check_stage(const YamlNode& stage, const Key& keys, const YamlNode& plan, const std::string& path) {
  const std::string& boundary = plan["boundary"].text;
  const YamlNode* tiles = stage.find("tiles");
  if (boundary == "drive" && !tiles) {
    refuse(stage.where, path,
           "`boundary: drive` needs every stage's length in tiles; give `tiles`, or use `boundary: cut`");
  }
  if (tiles && possible(stage, keys, "lead_in_s").high > 0.0)
    refuse(stage["lead_in_s"].where, path + ".lead_in_s",
           "would use up the stage's `tiles`; give `frames` or `seconds`");
  if (tiles && plan["mount"].text == "pole")
    refuse(tiles->where, path + ".tiles", "would never end on a pole; give `frames` or `seconds`");
  if (tiles && possible_speeds_mps(stage, keys).low < least_touring_speed_mps) {
    refuse(tiles->where, path + ".tiles",
           fmt::format("would never end if the ego stands still; keep ego.speed_mps at {} or more, or give `frames`",
                       least_touring_speed_mps));
  }
  const YamlNode& transition = stage["transition_s"];
  const Extremes transition_s = possible(stage, keys, "transition_s");
  if (boundary == "restart" && transition_s.high > 0) {
    refuse(transition.where, path + ".transition_s",
           "with `boundary: restart` there is no stage before to ramp from; set it to 0, or use `boundary: cut`");
  }
  const double longest_s = duration_s(stage, keys, plan["fps"].number).high;
  if (!tiles && transition_s.low > longest_s) {
    refuse(transition.where, path + ".transition_s",
           fmt::format("is longer than the stage's {} s; shorten it, or lengthen the stage", longest_s));
  }
  check_styles(stage["objects"], keys["objects"], path);
}

std::vector<std::pair<std::string, Location>> item_names(const YamlNode& list) {
  std::vector<std::pair<std::string, Location>> names;
  names.reserve(list.items.size());
  for (const YamlNode& item : list.items) names.emplace_back(item["name"].text, item.where);
  return names;
}

void check_order(const YamlNode& plan, const Key& stage_keys, const std::string& prefix) {
  const double fps = plan["fps"].number;
  std::vector<std::string> names;
  std::map<std::string, double> least_frames;
  for (const YamlNode& stage : plan["stages"].items) {
    names.push_back(stage["name"].text);
    const YamlNode* frames = stage.find("frames");
    least_frames[names.back()] =
        frames ? possible(stage, stage_keys, "frames").low : duration_s(stage, stage_keys, fps).low * fps;
  }
  double frames = 0.0;
  for (const YamlNode& name : plan["order"].items) {
    if (!least_frames.contains(name.text)) {
      refuse(name.where, prefix + "order",
             fmt::format("there is no stage {}{} Known here: {}", in_quotes(name.text), suggestion(name.text, names),
                         joined(names)));
    }
    frames += least_frames[name.text];
  }
  const YamlNode& repeat = plan["repeat"];
  if (repeat.number * static_cast<double>(plan["order"].items.size()) > max_played_stages) {
    refuse(repeat.where, prefix + "repeat",
           fmt::format("plays more than {} stages in a sequence; lower it, and use more sequences", max_played_stages));
  }
  if (repeat.number * frames > max_sequence_frames) {
    refuse(plan["stages"].where, prefix + "stages",
           fmt::format("a sequence would have more than {} frames; shorten the stages or lower `repeat`",
                       max_sequence_frames));
  }
}

}  // namespace

Planner::Planner(const Key& keys, const Location& where, std::optional<std::int64_t> stage_frames)
    : keys_(keys),
      stage_frames_(stage_frames),
      defaults_(default_of(keys, where)),
      camera_defaults_(default_of(keys["cameras"].keys[0], where)) {}

YamlNode Planner::merge_stages(const Settings& settings) {
  const Key& keys = keys_["stages"].keys[0];
  const auto lay = [&](YamlNode& stage, std::string_view name) {
    if (const auto found = settings.find(name); found != settings.end()) merge(stage, *found->second, keys);
  };
  YamlNode start = defaults_["defaults"];
  lay(start, "defaults");
  const YamlNode& listed = settings.contains("stages") ? *settings.at("stages") : defaults_["stages"];
  YamlNode stages = located(YamlNode::list(), listed.where);
  for (const YamlNode& own : listed.items) {
    YamlNode stage = start;

    stage.set("name", located(YamlNode::of_string(fmt::format("stage_{}", stages.items.size())), own.where));
    merge(stage, own, keys);
    lay(stage, "overrides");
    stage.where = own.where;
    node_count_ += stage.node_count();
    if (node_count_ > max_plan_nodes) {
      refuse(own.where, "stages",
             fmt::format("merged for all splits, they hold more than {} values; use fewer stages or splits, or drawn "
                         "values with `repeat`",
                         max_plan_nodes));
    }
    stages.items.push_back(std::move(stage));
  }
  return stages;
}

YamlNode Planner::plan(const Settings& settings) {
  YamlNode plan = YamlNode::map();
  for (const Key& key : keys_.keys) {
    const bool merged = key.name == "defaults" || key.name == "overrides";
    if (merged || !keys_["splits"].keys[0].find(key.name)) continue;
    const YamlNode* fallback = defaults_.find(key.name);
    YamlNode& value = plan.set(key.name, fallback ? *fallback : YamlNode::list());
    if (const auto own = settings.find(key.name); own != settings.end()) merge(value, *own->second, key);
    node_count_ += value.node_count();
  }
  for (YamlNode& camera : plan.find("cameras")->items)
    camera = completed_camera(camera_on(plan["mount"], camera), camera_defaults_, keys_["cameras"].keys[0]);
  for (YamlNode& lidar : plan.find("lidars")->items)
    lidar = completed_lidar(lidar_on(plan["mount"], lidar), keys_["lidars"].keys[0]);
  complete_actors(*plan.find("actors"), keys_["actors"]);
  YamlNode& stages = plan.set("stages", merge_stages(settings));
  for (YamlNode& stage : stages.items) suit_speed(stage, keys_["stages"].keys[0], plan["mount"]);
  if (!settings.contains("order")) {
    for (const YamlNode& stage : stages.items) plan.find("order")->items.push_back(stage["name"]);
  }
  if (stage_frames_) {
    for (YamlNode& stage : stages.items) {
      set_stage_frames(stage, keys_["stages"].keys[0], static_cast<double>(*stage_frames_), plan["fps"].number);
    }
    // A stage that ends after so many frames cannot end at a tile's edge.
    if (plan["boundary"].text == "drive") plan.find("boundary")->text = "cut";
  }
  return plan;
}

void check_distinct(const std::vector<std::pair<std::string, Location>>& names, const std::string& path) {
  std::set<std::string> seen;
  for (const auto& [name, where] : names) {
    if (seen.insert(lower_case(name)).second) continue;
    refuse(where, path, fmt::format("the name {} is used twice (letter case aside); rename one", in_quotes(name)));
  }
}

void check_plan(const YamlNode& plan, const Key& keys, const std::string& prefix) {
  const Key& stage_keys = keys["stages"].keys[0];
  check_world(plan, keys, prefix);
  check_distinct(item_names(plan["cameras"]), prefix + "cameras");
  for (const YamlNode& camera : plan["cameras"].items)
    check_camera(camera, keys["cameras"].keys[0], prefix + "cameras." + camera["name"].text);
  for (const YamlNode& camera : plan["cameras"].items) {
    if (plan["mount"].text != "car" && possible_values(camera["bonnet"], keys["cameras"].keys[0]["bonnet"]).high > 0.0)
      refuse(camera["bonnet"].where, prefix + "cameras." + camera["name"].text + ".bonnet", "needs `mount: car`");
  }
  auto sensors = item_names(plan["cameras"]);
  std::ranges::copy(item_names(plan["lidars"]), std::back_inserter(sensors));
  check_distinct(sensors, prefix + "lidars");
  for (const YamlNode& lidar : plan["lidars"].items) check_lidar(lidar, prefix + "lidars." + lidar["name"].text);
  check_distinct(item_names(plan["stages"]), prefix + "stages");
  for (const YamlNode& stage : plan["stages"].items) {
    check_stage(stage, stage_keys, plan, prefix + "stages." + stage["name"].text);
  }
  check_order(plan, stage_keys, prefix);
}

}  // namespace everstreet
