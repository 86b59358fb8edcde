#include "scene/scenario/check.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/motions.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

std::string path_to(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : fmt::format("{}.{}", path, name);
}

/// So that the order of writing changes nothing.
void sort_like_table(YamlNode& map, const Key& group) {
  std::vector<YamlNode> sorted;
  sorted.reserve(map.items.size());
  for (const Key& key : group.keys) {
    if (YamlNode* item = map.find(key.name)) sorted.push_back(std::exchange(*item, {}));
  }
  map.items = std::move(sorted);
}

/// The path to a key of that name in the groups below, for a key that was written too far out.
std::string path_below(const Key& group, std::string_view name) {
  for (const Key& key : group.keys) {
    if (key.name == name) return key.name;
    const std::string inner = key.type == KeyType::group ? path_below(key, name) : "";
    if (!inner.empty()) return key.name + "." + inner;
  }
  return "";
}

[[noreturn]] void refuse_key(const YamlNode& item, const Key& group, const std::string& path) {
  const std::vector<std::string> known = group.names();
  const std::string_view noun = group.type == KeyType::weights ? weighed_by(group)
                                : group.name == "objects"      ? "class"
                                                               : "key";
  if (known.empty()) refuse(item.where, path, fmt::format("unknown {} {}; remove it", noun, in_quotes(item.key)));
  const std::string below = path_below(group, item.key);
  std::string advice = below.empty() ? suggestion(item.key, known) : fmt::format("; did you mean '{}'?", below);
  if (item.key.find(':') != std::string::npos) advice = "; put a space after the colon.";
  if (group.name == "split" &&
      (item.key == "models" || item.key == "hazard_scripts" || item.key == "version" || item.key == "splits")) {
    advice = "; it is the same for all splits, so move it to the top level.";
  }
  refuse(item.where, path,
         fmt::format("unknown {} {}{} Known here: {}", noun, in_quotes(item.key), advice, joined(known)));
}

void check_group(YamlNode& node, const Key& group, const std::string& path) {
  if (node.kind == YamlNode::Kind::null && group.type == KeyType::group) node.kind = YamlNode::Kind::map;
  if (!node.is_map()) refuse_value(node, group, path);
  for (YamlNode& item : node.items) {
    const Key* key = group.find(item.key);
    if (!key) refuse_key(item, group, path);
    check_tree(item, *key, path_to(path, item.key));
    for (const std::string& rival : key->rivals) {
      if (!node.find(rival)) continue;
      refuse(item.where, path, fmt::format("'{}' and '{}' conflict; keep one", item.key, rival));
    }
  }
  for (const Key& key : group.keys) {
    if (key.required && !node.find(key.name)) {
      refuse(node.where, path, fmt::format("'{}' is missing; add it, as {}", key.name, describe_values(key)));
    }
  }
  sort_like_table(node, group);
}

void check_list(YamlNode& node, const Key& key, const std::string& path) {
  if (node.is_scalar() && key.type == KeyType::list && key.keys[0].type != KeyType::group) {
    node.items = {{.kind = node.kind, .text = node.text, .where = node.where}};
    node.kind = YamlNode::Kind::list;
    node.text.clear();
  }
  const bool tuple = key.type == KeyType::tuple;
  const auto size = static_cast<double>(node.items.size());
  const bool fits = tuple ? node.items.size() == key.keys.size() : size >= key.low && size <= key.high;
  if (!node.is_list() || !fits) refuse_value(node, key, path);
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    check_tree(node.items[index], key.keys[tuple ? index : 0], path_to(path, std::to_string(index)));
  }
}

void check_count(YamlNode& node, const Key& key, const std::string& path) {
  if (!node.is_list()) return check_value(node, key, path);
  if (node.items.size() != 2) refuse_value(node, key, path);
  Key numbers = key;
  numbers.word.clear();
  for (YamlNode& end : node.items) check_value(end, numbers, path);
  if (possible_values(node.items[0], key).high > possible_values(node.items[1], key).low) {
    refuse(node.where, path, "the first number can be above the second; give [least, most]");
  }
}

void check_splits(YamlNode& node, const Key& key, const std::string& path) {
  const auto size = static_cast<double>(node.items.size());
  if (!node.is_map() || size < key.low || size > key.high) refuse_value(node, key, path);
  for (YamlNode& split : node.items) {
    check_name(split.key, KeyType::folder_name, split.where, path);
    if (lower_case(split.key) == "runs") {
      refuse(split.where, path, "a dataset keeps its own records in 'runs'; give the split another name");
    }
    if (split.is_scalar()) {
      YamlNode longhand{.kind = YamlNode::Kind::map, .key = split.key, .where = split.where};
      longhand.set("sequences", split);
      split = std::move(longhand);
    }
    check_tree(split, key.keys[0], path_to(path, split.key));
  }
}

}  // namespace

void check_tree(YamlNode& node, const Key& key, const std::string& path) {
  if (is_word(node, key)) return check_value(node, key, path);
  switch (key.type) {
    case KeyType::group:
    case KeyType::weights: return check_group(node, key, path);
    case KeyType::list:
    case KeyType::tuple: return check_list(node, key, path);
    case KeyType::count: return check_count(node, key, path);
    case KeyType::instructions: return motion::check_instructions(node, key, path);
    case KeyType::splits: return check_splits(node, key, path);
    default: return check_value(node, key, path);
  }
}

YamlNode default_of(const Key& key, const Location& where) {
  YamlNode node;
  if (key.type == KeyType::group) {
    node = YamlNode::map();
    for (const Key& inner : key.keys) {
      YamlNode value = default_of(inner, where);
      if (value.kind != YamlNode::Kind::null) node.set(inner.name, std::move(value));
    }
  } else if (!key.fallback.empty()) {
    node = parse_document(key.fallback, {});
    check_tree(node, key, key.name);
  }
  return located(std::move(node), where);
}

void merge(YamlNode& base, const YamlNode& over, const Key& key) {
  if (key.type != KeyType::group) {
    base = over;
    return;
  }
  base.where = over.where;
  for (const YamlNode& item : over.items) {
    const Key& inner = key[item.key];
    for (const std::string& rival : inner.rivals) base.erase(rival);
    merge(base.branch(item.key), item, inner);
  }
  sort_like_table(base, key);
}

}  // namespace everstreet
