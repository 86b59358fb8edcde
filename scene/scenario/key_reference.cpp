// Puts the key table into words, for error messages and for the manual.
#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/scenario/keys.hpp"
#include "scene/scenario/motions.hpp"

namespace everstreet {
namespace {

std::string describe_type(const Key& key) {
  switch (key.type) {
    case KeyType::number: return fmt::format("a number from {} to {}", key.low, key.high);
    case KeyType::integer:
      return key.low == key.high ? fmt::format("{}", key.low)
                                 : fmt::format("a whole number from {} to {}", key.low, key.high);
    case KeyType::seed: return "a whole number from 0 to 2^64 - 1";
    case KeyType::flag: return "true or false";
    case KeyType::time: return "a time as HH:MM or HH:MM:SS";
    case KeyType::date: return "a date as MM-DD";
    case KeyType::choice: return (key.choices.size() > 1 ? "one of " : "") + joined(key.choices);
    case KeyType::name: return "a name";
    case KeyType::folder_name: return "a plain name";
    case KeyType::path: return "a path";
    case KeyType::text: return "text";
    case KeyType::instructions: return "a list of up to 200 instructions";
    case KeyType::count: return fmt::format("a whole number or [least, most], from {} to {}", key.low, key.high);
    case KeyType::tuple: return fmt::format("[{}]", joined(key.names()));
    case KeyType::list: {
      const Key& item = key.keys[0];
      if (item.name == "output") return "a list of " + joined(item.choices);
      return fmt::format("a list of {} to {} {}{}", key.low, key.high, item.name, item.name == "class" ? "es" : "s");
    }
    case KeyType::weights: return fmt::format("a map of {}: weight", weighed_by(key));
    case KeyType::splits: return fmt::format("a map of {} to {} splits", key.low, key.high);
    default: return "a map of key: value";
  }
}

std::string as_code(const std::string& text) { return text.empty() ? "" : "`" + text + "`"; }

/// A group without help of its own is only a prefix of its keys' names.
std::string reference_rows(const Key& key, const std::string& prefix) {
  if (key.type == KeyType::group && key.help.empty()) {
    std::string rows;
    for (const Key& inner : key.keys) rows += reference_rows(inner, prefix + key.name + ".");
    return rows;
  }
  std::string values = describe_values(key);
  if (key.type == KeyType::tuple) {
    for (const Key& part : key.keys) values += fmt::format("; {} {} to {}", part.name, part.low, part.high);
  }
  const std::string rivals = key.rivals.empty() ? "" : fmt::format(" Not with `{}`.", joined(key.rivals, "` or `"));
  return fmt::format("| `{}{}` | {} | {} | {}{} |\n", prefix, key.name,
                     key.required ? "required" : as_code(key.fallback), values, key.help, rivals);
}

template <class Filter>
std::string reference_table(std::string_view title, const Key& group, Filter wanted) {
  std::string table = fmt::format("### {}\n\n| key | default | values | meaning |\n|---|---|---|---|\n", title);
  for (const Key& key : group.keys) {
    if (wanted(key)) table += reference_rows(key, "");
  }
  return table + "\n";
}

std::string class_table(const Key& objects) {
  std::string table = "| class | keys | default `count` | |\n|---|---|---|---|\n";
  for (const Key& keys : objects.keys) {
    const Key* count = keys.find("count");
    table += fmt::format("| {} | `{}` | {} | {} |\n", keys.name == "your own" ? keys.name : as_code(keys.name),
                         joined(keys.names(), "`, `"), count ? as_code(count->fallback) : "", keys.help);
  }
  return table;
}

}  // namespace

std::string describe_values(const Key& key) {
  return describe_type(key) + (key.word.empty() ? "" : ", or " + key.word);
}

std::string key_reference() {
  ClassTable classes;
  classes.add("your own");
  const Key top = scenario_keys(classes);
  const Key& stage = top["stages"].keys[0];
  const auto all = [](const Key&) { return true; };
  return reference_table("Top level", top, all) +
         reference_table("A stage", stage, [](const Key& key) { return key.name != "objects"; }) +
         reference_table("A class under a stage's `objects`, with the defaults of `car`", stage["objects"]["car"],
                         all) +
         class_table(stage["objects"]) + "\n" + reference_table("A camera", top["cameras"].keys[0], all) +
         reference_table("A lidar", top["lidars"].keys[0], all) +
         reference_table("A model", top["models"].keys[0], all) +
         reference_table("A hazard's script", top["hazard_scripts"].keys[0], all) +
         reference_table("A split", top["splits"].keys[0], [&](const Key& key) { return !top.find(key.name); });
}

std::string actor_reference() {
  const Key actor = motion::actor_keys().keys[0];
  const auto all = [](const Key&) { return true; };
  std::string text = reference_table("An actor", actor, all) + reference_table("A prop", actor["props"].keys[0], all) +
                     reference_table("Every instruction", motion::instruction_keys(), all);
  for (const motion::MotionInfo& info : motion::builtin_motions()) {
    const std::string raises =
        info.events.empty() ? "" : fmt::format(" It can raise `{}`.", joined(info.events, "`, `"));
    const std::string title = fmt::format("`{}`\n\n{}{}", info.name, info.help, raises);
    text += info.keys.empty() ? fmt::format("### {}\n\n", title) : reference_table(title, {.keys = info.keys}, all);
  }
  return text;
}

}  // namespace everstreet
