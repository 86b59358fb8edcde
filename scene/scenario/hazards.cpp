#include "scene/scenario/hazards.hpp"

#include <algorithm>

#include "scene/scenario/check.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/motions.hpp"

namespace everstreet {
namespace {

Key kind_weight_key(std::string_view kind) {
  return {.name = std::string(kind), .type = KeyType::number, .high = 1e9, .drawable = true};
}

Key need_keys() {
  const Key place{.name = "place", .type = KeyType::choice, .choices = {place_names.begin(), place_names.end()}};
  const auto flag = [](const char* name, const char* help) { return Key{name, KeyType::flag, "false", 0, 0, help}; };
  return {.name = "needs",
          .keys = {
              {.name = "places",
               .type = KeyType::list,
               .low = 1,
               .high = place_names.size(),
               .help = "Where it can happen; by default anywhere.",
               .keys = {place}},
              {"clear_before_m", KeyType::number, "12", 0, 200, "So much road before its first actor has no junction."},
              {"clear_m", KeyType::number, "10", 0, 200, "Nor has so much beyond its last."},
              {"clear_s", KeyType::number, "0", 0, 20, "And as much more as the ego covers in this time."},
              flag("next_lane", "A second lane goes the ego's way."),
              flag("way_round", "There is such a lane, or an oncoming one with no median between."),
              flag("signals", "Its `side_street` has a traffic light.")}};
}

HazardNeeds read_needs(const YamlNode& node) {
  HazardNeeds needs{.clear_before_m = node["clear_before_m"].number,
                    .clear_m = node["clear_m"].number,
                    .clear_s = node["clear_s"].number,
                    .next_lane = node["next_lane"].number != 0,
                    .way_round = node["way_round"].number != 0,
                    .signals = node["signals"].number != 0};
  if (const YamlNode* places = node.find("places")) {
    for (const YamlNode& place : places->items) needs.places.push_back(static_cast<Place>(place.number));
  }
  return needs;
}

void check_hazard_actors(const YamlNode& script) {
  const std::vector<YamlNode>& actors = script["actors"].items;
  for (const YamlNode& actor : actors) {
    const YamlNode& at = actor["at"];
    const std::string path = "hazard_scripts.actors." + actor["name"].text + ".at";
    if (at.find("stage") || at.find("every_m"))
      refuse(at.where, path, "the stage key `hazards` says when it comes; remove `stage` and `every_m`");
    if (at.find("next") && &actor != actors.data())
      refuse(at.where, path, "the others are placed from the first actor; give `next` only to that one");
  }
  const YamlNode* next = actors.front()["at"].find("next");
  if (script["needs"]["signals"].number != 0 && (!next || next->text != "side_street")) {
    refuse(script["needs"].where, "hazard_scripts.needs.signals",
           "only a side street has them; give the first actor `at: {next: side_street}`");
  }
}

const std::vector<HazardScript>& builtin_hazard_scripts() {
  static const std::vector<HazardScript> all = [] {
    const auto keys = std::make_shared<const Key>(scenario_keys());
    const Key& key = (*keys)["hazard_scripts"];
    CastLoader casts(keys, {}, {});
    std::vector<HazardScript> scripts;
    for (const BuiltinScenario& file : hazard_scenarios()) {
      YamlNode node = parse_document(file.text, {std::make_shared<const std::string>(file.name), 1})[key.name];
      check_tree(node, key, key.name);
      std::ranges::move(load_hazard_scripts(node, key, casts), std::back_inserter(scripts));
    }
    return scripts;
  }();
  return all;
}

}  // namespace

Key hazard_keys() {
  Key kinds{.name = "kinds",
            .type = KeyType::weights,
            .fallback = "all",
            .help = "Relative weights. An unlisted kind weighs 0.",
            .word = "all"};
  for (const BuiltinScenario& file : hazard_scenarios())
    kinds.keys.push_back(kind_weight_key(file.name.substr(file.name.find('/') + 1)));
  return {.name = "hazards",
          .keys = {{.name = "per_km",
                    .type = KeyType::number,
                    .fallback = "0",
                    .high = 20,
                    .help = "How many [hazards](hazards.md) the ego meets, where the road has room for them.",
                    .drawable = true},
                   kinds}};
}

Key hazard_script_keys() {
  Key actors = motion::actor_keys();
  actors.low = 1;
  actors.required = true;
  actors.fallback.clear();
  actors.help = "Their `at.ahead_m` counts from the hazard's place, and is 0 by default.";
  std::ranges::find(actors.keys[0].keys, "at", &Key::name)->keys.front().fallback = "0";
  const Key script{
      .name = "script",
      .keys = {{.name = "kind",
                .type = KeyType::folder_name,
                .help = "For `hazards.kinds` and `meta` to name. A built-in kind loses its own scripts.",
                .required = true},
               {"weight", KeyType::number, "1", 0.001, 1000, "Among the scripts of its kind that suit a road."},
               need_keys(),
               actors}};
  return {.name = "hazard_scripts",
          .type = KeyType::list,
          .fallback = "[]",
          .high = 100,
          .help = "Your own kinds of [hazard](hazards.md).",
          .keys = {script}};
}

void add_hazard_kinds(Key& keys, const YamlNode& scripts) {
  if (keys.name != "kinds" || keys.type != KeyType::weights) {
    for (Key& inner : keys.keys) add_hazard_kinds(inner, scripts);
    return;
  }
  for (const YamlNode& script : scripts.items) {
    if (!keys.find(script["kind"].text)) keys.keys.push_back(kind_weight_key(script["kind"].text));
  }
}

Hazards draw_hazards(const YamlNode& node, const Key& keys, Dice dice) {
  Hazards hazards{dice.roll(node, keys, "per_km")};
  const YamlNode& kinds = node["kinds"];
  if (kinds.is_map() && kinds.items.empty()) hazards.per_km = 0.0;
  for (const YamlNode& kind : kinds.items)
    hazards.kinds[kind.key] = (dice / "kinds").roll(kinds, keys["kinds"], kind.key);
  return hazards;
}

YamlNode hazards_node(const Hazards& hazards) {
  YamlNode node = YamlNode::map();
  node.set("per_km", YamlNode::of_number(hazards.per_km));
  if (hazards.kinds.empty()) node.set("kinds", YamlNode::of_string("all"));
  for (const auto& [kind, weight] : hazards.kinds) node.branch("kinds").set(kind, YamlNode::of_number(weight));
  return node;
}

std::vector<HazardScript> load_hazard_scripts(const YamlNode& scripts, const Key& key, CastLoader& casts) {
  const Key& keys = key.keys[0];
  std::vector<HazardScript> loaded;
  loaded.reserve(scripts.items.size());
  for (const YamlNode& written : scripts.items) {
    YamlNode script = default_of(keys, written.where);
    merge(script, written, keys);
    complete_actors(*script.find("actors"), keys["actors"]);
    check_hazard_actors(script);
    loaded.push_back(
        {script["kind"].text, script["weight"].number, read_needs(script["needs"]), casts.load(script["actors"], {})});
  }
  return loaded;
}

std::vector<HazardScript> all_hazard_scripts(const Cast& cast) {
  std::vector<HazardScript> all = cast.hazards;
  std::ranges::copy_if(builtin_hazard_scripts(), std::back_inserter(all), [&](const HazardScript& builtin) {
    return std::ranges::count(cast.hazards, builtin.kind, &HazardScript::kind) == 0;
  });
  return all;
}

}  // namespace everstreet
