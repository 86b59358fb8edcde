#include "scene/scenario/road_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/street/tile_roads.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

const Key& street_group() { return *std::ranges::find(factor_keys(), "street", &Key::name); }

/// Nothing for `auto`.
std::optional<Extremes> road_values(const YamlNode& node, const Key& key) {
  if (is_word(node, key)) return std::nullopt;
  if (!node.is_map() || node.items[0].key != "choice") return possible_values(node, key);
  std::optional<Extremes> all;
  for (const YamlNode& choice : node.items[0].items) {
    const std::optional<Extremes> own = road_values(choice, key);
    all = own && all ? Extremes{std::min(own->low, all->low), std::max(own->high, all->high)} : own ? own : all;
  }
  return all;
}

std::optional<Extremes> road_values(const YamlNode& stage, std::string_view name) {
  return road_values(stage["street"][name], street_group()[name]);
}

std::string street_path(const std::string& prefix, const YamlNode& stage, std::string_view name) {
  return fmt::format("{}stages.{}.street.{}", prefix, stage["name"].text, name);
}

bool has_long_vehicles(const YamlNode& stage) {
  return asks_for(stage, "truck") || asks_for(stage, "bus") || asks_for(stage, "train");
}

void check_street_lanes(const YamlNode& plan, const std::string& prefix) {
  const std::vector<YamlNode>& stages = plan["stages"].items;
  for (const YamlNode& stage : stages) {
    const std::optional<Extremes> width_m = road_values(stage, "lane_width_m");
    if (!width_m || width_m->low >= least_long_lane_m) continue;
    // Under `drive`, vehicles come from other stages' tiles.
    if (plan["boundary"].text == "drive" ? std::ranges::none_of(stages, has_long_vehicles) : !has_long_vehicles(stage))
      continue;
    refuse(stage["street"]["lane_width_m"].where, street_path(prefix, stage, "lane_width_m"),
           fmt::format("trams, buses and lorries need lanes of {} m or more; widen the lanes, or set their counts to 0",
                       least_long_lane_m));
  }
}

void check_driving_side(const YamlNode& plan, const std::string& prefix) {
  if (plan["boundary"].text != "drive") return;
  std::optional<bool> is_left;
  for (const YamlNode& stage : plan["stages"].items) {
    const YamlNode& given = stage["region"];
    for (const YamlNode& region : given.is_map() ? std::span(given.items[0].items) : std::span(&given, 1)) {
      const bool own = keeps_left(static_cast<WorldRegion>(region.number));
      if (std::exchange(is_left, own).value_or(own) == own) continue;
      refuse(region.where, fmt::format("{}stages.{}.region", prefix, stage["name"].text),
             "would change the side that traffic keeps to in the middle of a drive; use `boundary: cut` or `restart`, "
             "or regions that drive on the same side");
    }
  }
}

void check_city_roads(const YamlNode& plan, const Key& keys, const std::string& prefix) {
  // On a slope no two lanes share their points.
  constexpr double most_hilly_blocks = 10'000;
  const YamlNode& world = plan["world"];
  const bool has_own_lanes = to_json(world["lanes"]) != to_json(default_of(keys["world"]["lanes"], world.where));
  for (const YamlNode& stage : plan["stages"].items) {
    if (has_own_lanes && road_values(stage, "lanes")) {
      refuse(stage["street"]["lanes"].where, street_path(prefix, stage, "lanes"),
             "cannot be given together with world.lanes; remove one of the two");
    }
    const double blocks = world["blocks"].items[0].number * world["blocks"].items[1].number;
    if (blocks > most_hilly_blocks && road_values(stage, "slope_percent").value_or(Extremes{}).high > 0) {
      refuse(stage["street"]["slope_percent"].where, street_path(prefix, stage, "slope_percent"),
             fmt::format("a city with slopes has at most {} blocks; give fewer", most_hilly_blocks));
    }
  }
  if (roads_can_differ(plan) && plan["boundary"].text != "restart") {
    refuse(
        plan["stages"].where, prefix + "stages",
        "a city's `street` keys can differ between stages only with `boundary: restart`; set that, or give every stage "
        "the same values");
  }
  const auto end_of = [](const YamlNode& range, int end) {
    return (range.is_list() ? range.items[end] : range).number;
  };
  const RoadShape widest = widest_road(plan);
  CrossSection across = city_section.shaped_by(widest);
  if (!widest.lanes || roads_can_differ(plan))
    across.lanes = std::max(across.lanes, static_cast<int>(end_of(world["lanes"], 1)));
  const float least_m = std::ceil(least_block_m(across, static_cast<float>(world["irregularity"].number)));
  if (end_of(world["block_m"], 0) < least_m) {
    refuse(world["block_m"].where, prefix + "world.block_m",
           fmt::format("leaves no room between the junctions of such wide streets; make its least value {} or more",
                       least_m));
  }
}

}  // namespace

bool asks_for(const YamlNode& stage, std::string_view class_name) {
  const YamlNode& own = stage["objects"][class_name];
  const YamlNode& count = own["count"];
  const Key any{.high = 1e9};
  return possible_values(own["present"], any).high > 0 &&
         possible_values(count.is_list() ? count.items[1] : count, any).high > 0;
}

RoadShape widest_road(const YamlNode& plan) {
  RoadShape widest;
  const auto widen = [](std::optional<double>& most, std::optional<Extremes> values, double least) {
    if (values) most = std::max({most.value_or(least), values->high});
  };
  for (const YamlNode& stage : plan["stages"].items) {
    widen(widest.lanes, road_values(stage, "lanes"), 1);
    widen(widest.lane_width_m, road_values(stage, "lane_width_m"), street_section.lane_m);
    widen(widest.median_m, road_values(stage, "median_m"), 0);
    // The widest sidewalk with a verge takes as much room as this one without.
    constexpr double with_verge_m = 7.2;
    widen(widest.sidewalk_m, road_values(stage, "sidewalk_m"), with_verge_m);
    widest.has_cyclists = widest.has_cyclists || asks_for(stage, "bicycle");
    widest.has_long_vehicles = widest.has_long_vehicles || has_long_vehicles(stage);
  }
  const YamlNode& first = plan["stages"].items[0];
  const auto stays = [&](const YamlNode& stage) {
    return std::ranges::all_of(std::array{"place", "region"}, [&](const char* name) {
      return stage[name].is_scalar() && stage[name].text == first[name].text;
    });
  };
  if (std::ranges::all_of(plan["stages"].items, stays)) {
    widest.place = static_cast<Place>(first["place"].number);
    widest.region = static_cast<WorldRegion>(first["region"].number);
  }
  return widest;
}

bool roads_can_differ(const YamlNode& plan) {
  if (plan["order"].items.size() == 1 && plan["repeat"].number == 1) return false;
  const std::vector<YamlNode>& stages = plan["stages"].items;
  return std::ranges::any_of(stages, [&](const YamlNode& stage) {
    const YamlNode& street = stage["street"];
    const auto differs = [&](const char* name) { return to_json(stage[name]) != to_json(stages[0][name]); };
    return std::ranges::any_of(street.items, &YamlNode::is_map) || stage["place"].is_map() ||
           stage["region"].is_map() || std::ranges::any_of(std::array{"street", "place", "region"}, differs);
  });
}

void check_roads(const YamlNode& plan, const Key& keys, const std::string& prefix) {
  if (plan["world"]["kind"].text == "street") {
    check_street_lanes(plan, prefix);
    check_driving_side(plan, prefix);
  }
  if (plan["world"]["kind"].text == "city") check_city_roads(plan, keys, prefix);
}

}  // namespace everstreet
