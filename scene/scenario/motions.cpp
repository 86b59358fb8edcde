#include "scene/scenario/motions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/script/own_motions.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet::motion {
namespace {

using Words = std::vector<std::string>;

Key plain_key(const char* name, KeyType type, const char* fallback, const char* help) {
  return {.name = name, .type = type, .fallback = fallback, .help = help};
}
Key number_key(const char* name, const char* fallback, double low, double high, const char* help) {
  return {.name = name,
          .type = KeyType::number,
          .fallback = fallback,
          .low = low,
          .high = high,
          .help = help,
          .drawable = true};
}
Key choice_key(const char* name, const Words& choices, const char* help) {
  return {.name = name, .type = KeyType::choice, .fallback = choices[0], .help = help, .choices = choices};
}
/// A choice that need not be made.
Key optional_key(const char* name, const Words& choices, const char* help) {
  return {.name = name, .type = KeyType::choice, .help = help, .choices = choices};
}
Key point_key(const char* name, const Words& axes, const char* help) {
  Key key = plain_key(name, KeyType::tuple, "", help);
  for (const std::string& axis : axes) key.keys.push_back(number_key(axis.c_str(), "", -1000, 1000, ""));
  return key;
}
Key list_key(const char* name, double most, const char* help, Key item) {
  return {.name = name, .type = KeyType::list, .high = most, .help = help, .keys = {std::move(item)}};
}
Key required_key(Key key) {
  key.required = true;
  return key;
}

/// Only one of the first `count` keys may be given.
std::vector<Key> exclusive(std::size_t count, std::vector<Key> keys) {
  for (std::size_t index = 0; index < count; ++index) {
    for (std::size_t other = 0; other < count; ++other) {
      if (other != index) keys[index].rivals.push_back(keys[other].name);
    }
  }
  return keys;
}

Ending always() { return {.by_default = true}; }
Ending unless(const char* key) { return {true, {key}}; }
Ending given(Words keys) { return {false, std::move(keys)}; }

Key target_key(const char* help) { return plain_key("target", KeyType::name, "", help); }
Key prop_key(const char* help) { return plain_key("prop", KeyType::name, "", help); }
Key style_key() { return choice_key("style", {walk_style_names.begin(), walk_style_names.end()}, "How they walk."); }
Key pace_key() { return number_key("speed_mps", "", 0.2, 2.2, "By default the person's own pace in that style."); }
Key hand_key(const Words& choices = {"right", "left"}) { return choice_key("hand", choices, "Which hand."); }
Key reach_time_key() { return number_key("reach_s", "0.9", 0.6, 10, "How long the hand takes."); }
Key target_point_key(const char* help) { return point_key("target_m", {"forward", "left", "up"}, help); }

Words road_lines() { return {road_line_names.begin(), road_line_names.end()}; }

Key until_key() {
  return optional_key("until", {"lane", "far_side"},
                      "For one who faces the road: as far as the middle of the ego's lane, or beyond the far kerb.");
}

std::vector<Key> travel_keys(std::vector<Key> own) {
  own.insert(own.begin(), {number_key("distance_m", "", 0, 1e4, "How far."),
                           target_key("A prop, an actor or `ego`, to stop in front of."),
                           point_key("target_m", {"forward", "left"}, "Where to go."), until_key()});
  own.push_back(
      number_key("gap_s", "0", 0, 30, "Prerequisite: no vehicle would cross the way with less time to spare."));
  own.push_back(plain_key("yields", KeyType::flag, "true", "Halt for a vehicle that stands or passes in the way."));
  return exclusive(4, std::move(own));
}

std::vector<MotionInfo> body_motions() {
  const Words goals{"distance_m", "target", "target_m", "until"};
  return {
      {"idle", "Stands, breathing and shifting weight. It runs under everything without being asked."},
      {"walk", "Walks, keeping its angle to the street.", travel_keys({style_key(), pace_key()}), {}, given(goals)},
      {"run", "Runs, likewise.", travel_keys({number_key("speed_mps", "3", 2, 6, "Its top speed.")}), {}, given(goals)},
      {"turn",
       "Steps round on the spot.",
       exclusive(2, {number_key("angle_deg", "", -360, 360, "To the left; by default 90."),
                     target_key("A prop, an actor or `ego`, to face.")}),
       {},
       always()},
      {"cross_street",
       "Goes to the kerb, looks both ways, waits for a gap, and crosses to the other sidewalk.",
       {style_key(), pace_key(), number_key("gap_s", "2", 0, 30, "The time to spare that a gap must leave.")},
       {"at_kerb", "ready", "stepped_off", "initError"},
       always()},
      {"clip",
       "Plays captured motion, from where the actor stands and the way that it faces.",
       {required_key(plain_key("file", KeyType::path, "", "A BVH file, relative to the scenario file.")),
        number_key("rate", "1", 0.1, 4, "2 plays it twice as fast."),
        plain_key("loop", KeyType::flag, "false", "Play it again and again.")},
       {"cycleEnd"},
       unless("loop")},
  };
}

std::vector<MotionInfo> hand_and_head_motions() {
  std::vector<Key> gaze = exclusive(3, {target_key("A prop, an actor or `ego`."), target_point_key("A point."),
                                        number_key("yaw_deg", "", -100, 100, "To the left of the body."),
                                        number_key("pitch_deg", "", -60, 45, "Up; not with a target.")});
  for (const int target : {0, 1}) gaze[target].rivals.emplace_back("pitch_deg");
  Key cycles = number_key("cycles", "", 1, 1000, "How many waves.");
  cycles.type = KeyType::integer;
  return {
      {"gaze", "Turns head and shoulders.", gaze, {"ready"}},
      {"wave", "Waves a hand.", {hand_key(), cycles}, {"cycleEnd"}, given({"cycles"})},
      {"reach",
       "Brings a palm to a point, bending and crouching as needed. Prerequisite: it will be in reach.",
       exclusive(3, {prop_key("A prop."), target_point_key("A point."),
                     point_key("body_m", {"forward", "left", "up"}, "A point that moves with the body."), hand_key(),
                     reach_time_key(), plain_key("hold", KeyType::flag, "false", "Keep the hand there.")}),
       {"stroke", "warning"},
       unless("hold")},
      {"grasp",
       "Reaches for a prop and takes it. Prerequisite: it will be in reach.",
       {required_key(prop_key("What to take.")),
        choice_key("hand", {"auto", "right", "left", "both"}, "`auto` takes wide things with both."), reach_time_key()},
       {"stroke", "warning"},
       always()},
      {"carry",
       "Holds a prop at the side or in front, until it is released. Prerequisite: it is held.",
       {prop_key("By default, whatever is held.")},
       {},
       {.other_motion = "release"}},
      {"release",
       "Puts a prop down. Prerequisite: it is held, and the place will be in reach.",
       {prop_key("By default, whatever is held."), target_point_key("Where; by default on the ground in front."),
        reach_time_key()},
       {"stroke", "warning"},
       always()},
      {"phone",
       "Uses a phone, which the actor then holds throughout.",
       {choice_key("use", {"call", "read"}, "At the ear, or in front with the head bowed."), hand_key()}},
  };
}

std::vector<Key> drive_keys() {
  std::vector<Key> keys =
      exclusive(2, {number_key("speed_mps", "8", 0.1, 50, "Its top speed."),
                    number_key("pace", "", 0.05, 3, "The same, as a share of the ego's cruising speed.")});
  const std::vector<Key> rest = exclusive(
      3, {number_key("distance_m", "", 0, 1e5, "How far."),
          number_key("distance_s", "", 0, 1000, "As far as the ego cruises in this time."), until_key(),
          number_key("accel_mps2", "2", 0.1, 10, "How fast it gets to its top speed."),
          optional_key("to", road_lines(), "Steers to this line, as in `at.from`, on the side that traffic keeps to."),
          number_key("shift_left_m", "0", -30, 30, "Moves over by this much."),
          plain_key("yields", KeyType::flag, "true", "Brake for what is ahead."),
          number_key("gap_s", "0", 0, 30, "Prerequisite: nobody on the line that it steers to is nearer than this."),
          plain_key("on_red", KeyType::flag, "false", "Prerequisite: the light of its `side_street` is red.")});
  keys.insert(keys.end(), rest.begin(), rest.end());
  return keys;
}

std::vector<MotionInfo> vehicle_motions() {
  return {
      {"drive",
       "Follows the street, with or against the ego, or goes straight if it faces across. It ignores signals. An "
       "animal walks, trots or gallops.",
       drive_keys(),
       {"ready", "blocked"},
       {.keys = {"distance_m", "distance_s", "until"}, .other_motion = "stop"},
       false},
      {"open_door",
       "Opens a car's front door, and shuts it again.",
       {choice_key("side", {"left", "right"}, "Which door."), number_key("angle_deg", "60", 5, 90, "How wide."),
        number_key("hold_s", "4", 0, 1e7, "How long it stays open.")},
       {"ready"},
       always(),
       false},
      {"stop",
       "Brakes to a halt, and ends any `drive`.",
       {number_key("braking_mps2", "3", 0.1, 10, "How hard.")},
       {},
       always(),
       false},
  };
}

Key place_keys() {
  Key side = choice_key("side", {"right", "left"}, "People stand on that sidewalk, and vehicles at that kerb.");
  side.drawable = true;
  Key count = number_key("count", "1", 1, 400, "Makes it a row of so many, all alike.");
  count.type = KeyType::integer;
  return {
      .name = "at",
      .keys = {
          number_key("ahead_m", "20", -50, 1e6,
                     "Along the ego's route, from where the ego is when the drive or the stage starts."),
          optional_key("next", {"junction", "side_street", "crossing", "parked_car"},
                       "Goes on from there to the next of these. In a `side_street` it waits at the stop line, and "
                       "follows that street."),
          number_key("past_m", "0", -40, 40, "From the start of that junction, or the middle of that crossing or car."),
          side,
          number_key("lateral_m", "", -50, 50, "Instead, this far towards `side` from the middle of the ego's lane."),
          optional_key("from", road_lines(),
                       "What `lateral_m` counts from instead: the outermost lane that goes the ego's way, the one "
                       "beside the ego's, just clear of all lanes, or the kerb."),
          choice_key("facing", {"auto", "along", "against", "road", "away"},
                     "`auto` is along the route, or against it for a vehicle on the oncoming side."),
          number_key("yaw_deg", "0", -360, 360, "Turns it further, to the left."), count,
          number_key("step_m", "3", 0.2, 100, "From one of a row to the next."),
          number_key("drift_m", "0", -50, 50, "How much farther towards `side` the last of a row is than the first."),
          plain_key("stage", KeyType::name, "", "It appears each time that this stage plays, and leaves with it."),
          number_key("every_m", "", 20, 1e6, "It recurs, this far on each time."),
          number_key("probability", "1", 0, 1, "That each appearance happens."),
          plain_key("with", KeyType::name, "",
                    "An earlier actor. It appears whenever that one does, and `ahead_m` counts from there.")}};
}

Key prop_keys() {
  Key position =
      point_key("position_m", {"forward", "left", "up"}, "From where the actor starts; `up` is from the ground there.");
  position.fallback = "[1, 0, 0]";
  return {
      .name = "prop",
      .keys = {
          required_key(plain_key("name", KeyType::name, "", "For instructions to name.")),
          plain_key("class", KeyType::name, "clutter", "Its class in the labels."),
          plain_key("style", KeyType::name, "parcel", "`parcel`, `tote`, `bottle`, or any other style of its class."),
          position, choice_key("held", {"none", "right", "left", "both"}, "The hand that holds it from the start.")}};
}

void check_instruction(YamlNode& item, const std::string& path) {
  Key keys = instruction_keys();
  if (!item.is_map()) refuse_value(item, keys, path);
  if (YamlNode* name = item.find("motion")) {
    if (item.find(own_keys)) std::ranges::find(keys.keys, "motion", &Key::name)->choices.push_back(name->text);
    check_value(*name, keys["motion"], path + ".motion");
    std::ranges::copy(motion_info(item.find(own_keys) ? "" : name->text).keys, std::back_inserter(keys.keys));
  } else if (!item.find("instructions")) {
    refuse(item.where, path, fmt::format("'motion' is missing; add it, as {}", describe_values(keys["motion"])));
  }
  check_tree(item, keys, path);
  YamlNode whole = default_of(keys, item.where);
  merge(whole, item, keys);
  item = std::move(whole);
}

}  // namespace

const std::vector<MotionInfo>& builtin_motions() {
  static const std::vector<MotionInfo> motions = [] {
    std::vector<MotionInfo> all;
    for (const auto family : {body_motions, hand_and_head_motions, vehicle_motions}) {
      std::ranges::move(family(), std::back_inserter(all));
    }
    return all;
  }();
  return motions;
}

const MotionInfo* find_motion(std::string_view name) {
  const auto found = std::ranges::find(builtin_motions(), name, &MotionInfo::name);
  return found == builtin_motions().end() ? nullptr : &*found;
}

const MotionInfo& motion_info(std::string_view name) {
  static const MotionInfo own{.keys = {{.name = std::string(own_keys), .type = KeyType::text}}, .ending = always()};
  const MotionInfo* builtin = find_motion(name);
  return builtin != nullptr ? *builtin : own;
}

Key instruction_keys() {
  Key motion = plain_key("motion", KeyType::choice, "", "What to do.");
  std::ranges::transform(builtin_motions(), std::back_inserter(motion.choices), &MotionInfo::name);
  motion.rivals = {"instructions"};
  return {.name = "instruction",
          .keys = {plain_key("id", KeyType::name, "",
                             "For conditions and events to name; by default its motion and its number."),
                   motion, plain_key("start", KeyType::text, "", "A condition. Without one it starts at once."),
                   number_key("delay_s", "", 0, 1e7, "It starts this much later than `start` says."),
                   plain_key("end", KeyType::text, "", "A condition that ends it."),
                   list_key("actions", 64, "What its start and end do to others.",
                            plain_key("action", KeyType::text, "", "")),
                   number_key("duration_s", "", 0.001, 1e7, "It ends after this long."),
                   plain_key("instructions", KeyType::instructions, "", "Makes it a composite.")}};
}

Key actor_keys() {
  Key priorities = plain_key("priorities", KeyType::group, "", "By motion; higher runs later and wins.");
  for (const MotionInfo& info : builtin_motions()) {
    priorities.keys.push_back({info.name, KeyType::number, "", -1000, 1000});
  }
  std::vector<Key> styles =
      exclusive(2, {plain_key("style", KeyType::name, "", "By default it is drawn as the stage's `styles` say."),
                    list_key("styles", 64, "One of these is drawn for each appearance.",
                             plain_key("style", KeyType::name, "", ""))});
  const Key actor{
      .name = "actor",
      .keys = {required_key(plain_key("name", KeyType::name, "", "For conditions, events and `meta` to name.")),
               plain_key("class", KeyType::name, "person",
                         "Any class of objects. All but built-in people move as vehicles."),
               styles[0], styles[1], place_keys(), number_key("speed_mps", "0", 0, 50, "Its speed as it appears."),
               plain_key("hazard_lights", KeyType::flag, "false", "Both its indicators blink."),
               plain_key("bystander", KeyType::flag, "false", "In a hazard's script: `meta` gives it no `hazard`."),
               list_key("props", 16, "Things to grasp and carry.", prop_keys()), priorities,
               plain_key("instructions", KeyType::instructions, "", "What it does.")}};
  Key actors = list_key("actors", 64, "Scripted people and vehicles; see [actors](actors.md).", actor);
  actors.fallback = "[]";
  return actors;
}

void check_instructions(YamlNode& list, const Key& key, const std::string& path) {
  constexpr std::size_t most = 200;
  if (!list.is_list() || list.items.size() > most) refuse_value(list, key, path);
  for (std::size_t index = 0; index < list.items.size(); ++index) {
    check_instruction(list.items[index], fmt::format("{}.{}", path, index));
  }
}

Instruction with_defaults(Instruction instruction) {
  const MotionInfo* info = find_motion(instruction.motion);
  if (!info) return instruction;
  for (const Key& key : info->keys) {
    if (key.fallback.empty()) continue;
    const double number = parse_number(key.fallback).value_or(key.fallback == "true" ? 1.0 : 0.0);
    instruction.parameters.emplace(key.name, key.type == KeyType::choice ? Parameter(key.fallback) : number);
  }
  return instruction;
}

}  // namespace everstreet::motion
