#include "scene/scenario/cast_loader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/art/catalogue/style.hpp"
#include "scene/art/clips/recording.hpp"
#include "scene/art/import/input_files.hpp"
#include "scene/art/people/people.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/motions.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

using motion::Instruction;

std::string text_at(const YamlNode& map, std::string_view name) { return map.find(name) ? map[name].text : ""; }

const std::vector<YamlNode>& items_at(const YamlNode& map, std::string_view name) {
  static const std::vector<YamlNode> none;
  return map.find(name) ? map[name].items : none;
}

vec3 drawn_point(const YamlNode& node, const Key& key, Dice dice) {
  vec3 point{};
  for (int axis = 0; axis < std::ssize(key.keys); ++axis) {
    point[axis] = static_cast<float>((dice / key.keys[axis].name).roll(node.items[axis], key.keys[axis]).value());
  }
  return point;
}

void postpone(motion::Condition& condition, double delay_s) {
  if (condition.kind == motion::Condition::Kind::event) condition.delay_s += delay_s;
  for (motion::Condition& part : condition.parts) postpone(part, delay_s);
}

template <class Enum>
std::optional<Enum> choice_at(const YamlNode& map, std::string_view name) {
  return map.find(name) ? std::optional(static_cast<Enum>(map[name].number)) : std::nullopt;
}

/// Turns checked nodes into scripts, drawing their values.
struct ScriptReader {
  Key actor_keys;
  Key instruction_keys;
  ClassTable classes;
  YamlNode actors;
  std::map<std::string, std::shared_ptr<const motion::Recording>> recordings;
  std::set<std::string> own_people;

  [[nodiscard]] Instruction instruction(const YamlNode& node, const std::string& actor, Dice actor_dice) const {
    Instruction made{node["id"].text, text_at(node, "motion")};
    const std::string path = fmt::format("actors.{}.{}.", actor, made.id);
    const Dice dice = actor_dice / "instructions" / made.id;
    if (node.find("start")) made.start = parsed<motion::Condition>(node["start"], path + "start");
    if (const YamlNode* delay = node.find("delay_s")) {
      if (!node.find("start")) refuse(delay->where, path + "delay_s", "it counts from `start`; give that too");
      postpone(made.start, dice.roll(node, instruction_keys, "delay_s"));
    }
    if (node.find("end")) made.end = parsed<motion::Condition>(node["end"], path + "end");
    for (const YamlNode& action : items_at(node, "actions")) {
      std::ranges::copy(parsed<motion::Action>(action, path + "actions"), std::back_inserter(made.actions));
    }
    if (node.find("duration_s")) made.parameters["duration_s"] = dice.roll(node, instruction_keys, "duration_s");
    for (const YamlNode& child : items_at(node, "instructions")) {
      made.instructions.push_back(instruction(child, actor, actor_dice));
    }
    if (made.motion.empty()) return made;
    for (const Key& key : motion::motion_info(made.motion).keys) {
      if (const YamlNode* value = node.find(key.name))
        made.parameters[key.name] = parameter(*value, key, dice / key.name);
    }
    return made;
  }

  [[nodiscard]] motion::Parameter parameter(const YamlNode& node, const Key& key, Dice dice) const {
    if (key.type == KeyType::tuple) return drawn_point(node, key, dice);
    if (key.type == KeyType::path) return recordings.at(node.text);
    if (key.type == KeyType::name || key.type == KeyType::choice || key.type == KeyType::text) return node.text;
    return dice.roll(node, key).value();
  }

  [[nodiscard]] ActorPlace place(const YamlNode& at, Dice dice) const {
    const Key& keys = actor_keys["at"];
    const auto number = [&](std::string_view name) {
      return at.find(name) ? std::optional(dice.roll(at, keys, name)) : std::nullopt;
    };
    return {.ahead_m = *number("ahead_m"),
            .on_left = *number("side") != 0,
            .lateral_m = number("lateral_m"),
            .facing = *choice_at<Facing>(at, "facing"),
            .yaw_deg = *number("yaw_deg"),
            .stage = text_at(at, "stage"),
            .every_m = number("every_m"),
            .probability = *number("probability"),
            .with = text_at(at, "with"),
            .from = choice_at<RoadLine>(at, "from"),
            .next = choice_at<RouteMark>(at, "next"),
            .past_m = *number("past_m"),
            .count = static_cast<int>(*number("count")),
            .step_m = *number("step_m"),
            .drift_m = *number("drift_m")};
  }

  ActorScript operator()(std::size_t index, std::uint64_t seed) const {
    const YamlNode& node = actors.items[index];
    const Dice dice{seed};
    ActorScript actor{node["name"].text, classes.find(node["class"].text)->id, text_at(node, "style")};
    for (const YamlNode& style : items_at(node, "styles")) actor.styles.push_back(style.text);
    if (!actor.styles.empty()) actor.style = Random(seed, "actor's style").pick(actor.styles);
    actor.has_hazard_lights = node["hazard_lights"].number != 0;
    actor.is_bystander = node["bystander"].number != 0;
    actor.is_person = actor.class_id == ClassId::person && !own_people.contains(actor.style);
    actor.at = place(node["at"], dice / "at");
    actor.speed_mps = dice.roll(node, actor_keys, "speed_mps");
    for (const YamlNode& prop : items_at(node, "props")) {
      const vec3 position_m = drawn_point(prop["position_m"], actor_keys["props"].keys[0]["position_m"],
                                          dice / "props" / prop["name"].text);
      actor.props.push_back(
          {prop["name"].text, classes.find(prop["class"].text)->id, prop["style"].text, position_m, prop["held"].text});
    }
    for (const YamlNode& priority : node["priorities"].items) actor.priorities[priority.key] = priority.number;
    for (const YamlNode& item : items_at(node, "instructions"))
      actor.instructions.push_back(instruction(item, actor.name, dice));
    return actor;
  }
};

/// Of an actor or a prop.
void check_class_and_style(const YamlNode& node, const Key& objects, const ClassTable& classes,
                           const std::string& path) {
  std::vector<std::string> placeable = objects.names();
  std::erase_if(placeable, [&](const std::string& name) {
    return classes.find(name)->id <= ClassId::building || classes.find(name)->id == ClassId::rider;
  });
  check_known(node["class"], node["class"].text, placeable, "class of objects", path + ".class");
  std::vector<YamlNode> styles = items_at(node, "styles");
  if (node.find("style")) styles.push_back(node["style"]);
  for (const YamlNode& style : styles) {
    check_known(style, style.text, objects[node["class"].text]["styles"].names(), "style of " + node["class"].text,
                path + ".style");
  }
}

void check_can_act(const YamlNode& actor, const std::set<std::string>& own_people, const std::string& path) {
  if (actor["class"].text != "person") return;
  const std::vector<YamlNode> styles = items_at(actor, "styles");
  const auto is_own = [&](const YamlNode& style) { return own_people.contains(style.text); };
  if (std::ranges::any_of(styles, is_own) && !std::ranges::all_of(styles, is_own))
    refuse(actor.where, path + ".styles", "only built-in people follow scripts; list either those or your own");
  const YamlNode* style = actor.find("style");
  if (style == nullptr || is_own(*style) || !has_fixed_motion(style->text)) return;
  refuse(style->where, path + ".style",
         fmt::format("a {} has one way to move and cannot follow a script; choose another style, such as woman or man",
                     style->text));
}

void fill_defaults(YamlNode& node, const Key& keys) {
  YamlNode whole = default_of(keys, node.where);
  merge(whole, node, keys);
  node = std::move(whole);
}

void name_instructions(YamlNode& owner, int& count) {
  YamlNode* list = owner.find("instructions");
  if (!list) return;
  for (YamlNode& item : list->items) {
    const std::string id = fmt::format("{}_{}", item.find("motion") ? item["motion"].text : "composite", count++);
    if (!item.find("id")) {
      item.items.insert(item.items.begin(), located(YamlNode::of_string(id), item.where))->key = "id";
    }
    name_instructions(item, count);
  }
}

std::string read_bvh_file(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error)) {
    throw InputError("there is no such file; give its path from the scenario's folder");
  }
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::string bytes(std::min<std::uintmax_t>(size, motion::max_bvh_bytes + 1), '\0');
  std::ifstream stream(file, std::ios::binary);
  if (error || !stream.read(bytes.data(), std::ssize(bytes))) throw InputError("cannot be read; check its permissions");
  return bytes;
}

void check_frame_total(std::size_t frames,
                       const std::map<std::string, std::shared_ptr<const motion::Recording>>& others) {
  constexpr std::size_t most_frames = 1'000'000;
  for (const auto& [name, recording] : others) frames += recording->samples.size();
  if (frames > most_frames)
    throw InputError(fmt::format("with it the clips have over {} frames; cut them", most_frames));
}

}  // namespace

void check_known(const YamlNode& node, std::string_view name, const std::vector<std::string>& known,
                 std::string_view noun, const std::string& path) {
  if (std::ranges::count(known, name) > 0) return;
  refuse(node.where, path,
         fmt::format("there is no {} {}{}", noun, in_quotes(name),
                     known.empty() ? "; add one, or remove this"
                                   : fmt::format("{} Known here: {}", suggestion(name, known), joined(known))));
}

void complete_actors(YamlNode& actors, const Key& key) {
  const Key& keys = key.keys[0];
  for (YamlNode& actor : actors.items) {
    const YamlNode* at = actor.find("at");
    const bool starts_level = at && at->find("with") && !at->find("ahead_m");
    fill_defaults(actor, keys);
    if (starts_level) actor.branch("at").set("ahead_m", located(YamlNode::of_number(0), actor.where));
    if (YamlNode* props = actor.find("props")) {
      for (YamlNode& prop : props->items) fill_defaults(prop, keys["props"].keys[0]);
    }
    int count = 0;
    name_instructions(actor, count);
  }
}

CastLoader::CastLoader(std::shared_ptr<const Key> keys, const ClassTable& classes, std::filesystem::path folder,
                       const std::vector<UserModel>& models)
    : keys_(std::move(keys)), classes_(classes), folder_(std::move(folder)) {
  for (const UserModel& model : models) {
    if (model.class_id == ClassId::person) own_people_.insert(model.style);
  }
}

void CastLoader::load_recordings(const YamlNode& owner, Cast& cast) {
  for (const YamlNode& item : items_at(owner, "instructions")) {
    load_recordings(item, cast);
    const YamlNode* file = item.find("file");
    if (!file) continue;
    try {
      if (!recordings_.contains(file->text)) {
        const std::string bytes = read_bvh_file(folder_ / file->text);
        const motion::Bvh bvh = motion::Bvh::parse(bytes);
        check_frame_total(bvh.frame_count, recordings_);
        recordings_[file->text] = std::make_shared<motion::Recording>(motion::retarget(bvh));
        if (bvh.surplus_frames != 0) {
          warn(fmt::format("{}: {}: it announces {} frames but holds {}, which are all played", file->where.text(),
                           file->text, bvh.frame_count - bvh.surplus_frames, bvh.frame_count));
        }
        hashes_[file->text] = hash_of(bytes);
      }
    } catch (const InputError& error) {
      refuse(file->where, "actors.instructions.file",
             fmt::format("{}: {}", (folder_ / file->text).string(), error.what()));
    }
    cast.input_hashes[file->text] = hashes_[file->text];
  }
}

std::shared_ptr<const Cast> CastLoader::load_plan(const YamlNode& plan, const std::vector<HazardScript>& hazards) {
  if (plan["actors"].items.empty() && hazards.empty()) return nullptr;
  std::vector<std::string> stages;
  for (const YamlNode& stage : plan["stages"].items) stages.push_back(stage["name"].text);
  std::shared_ptr<const Cast> actors = load(plan["actors"], stages);
  if (hazards.empty()) return actors;
  Cast cast = *actors;
  cast.hazards = hazards;
  for (const HazardScript& hazard : hazards)
    cast.input_hashes.insert(hazard.cast->input_hashes.begin(), hazard.cast->input_hashes.end());
  return std::make_shared<const Cast>(std::move(cast));
}

std::shared_ptr<const Cast> CastLoader::load(const YamlNode& actors, const std::vector<std::string>& stages) {
  std::shared_ptr<const Cast>& known = casts_[to_json(actors) + joined(stages, "/")];
  if (known) return known;

  Cast cast;
  const Key& objects = (*keys_)["defaults"]["objects"];
  for (const YamlNode& actor : actors.items) {
    const std::string path = "actors." + actor["name"].text;
    check_class_and_style(actor, objects, classes_, path);
    check_can_act(actor, own_people_, path);
    for (const YamlNode& prop : items_at(actor, "props"))
      check_class_and_style(prop, objects, classes_, path + ".props");
    load_recordings(actor, cast);
  }
  cast.draw =
      ScriptReader{(*keys_)["actors"].keys[0], motion::instruction_keys(), classes_, actors, recordings_, own_people_};
  for (std::size_t index = 0; index < actors.items.size(); ++index) cast.actors.push_back(cast.draw(index, 0));
  check_scripts(cast.actors, actors, stages);
  return known = std::make_shared<const Cast>(std::move(cast));
}

}  // namespace everstreet
