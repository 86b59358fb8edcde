#include "scene/scenario/assignment.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/document/parse.hpp"

namespace everstreet {
namespace {

/// Removes one step from the front of a dotted path.
bool take_step(std::string_view& path, std::string_view step) {
  if (path != step && !path.starts_with(std::string(step) + ".")) return false;
  path.remove_prefix(std::min(path.size(), step.size() + 1));
  return true;
}

class Assignment {
 public:
  Assignment(YamlNode& scenario, Location where, YamlNode value)
      : scenario_(scenario), where_(std::move(where)), value_(std::move(value)) {}

  /// `key` is null below a name that the table lacks, which the check then reports.
  void apply(YamlNode& node, const Key* key, std::string_view path) {
    if (key && key->name == "split" && path.empty() && value_.is_scalar()) path = "sequences";
    if (path.empty()) {
      value_.key = node.key;
      node = std::move(value_);
    } else if (node.is_list()) {
      const std::size_t index = take_item(node, path);
      apply(node.items[index], key && key->type == KeyType::list ? key->keys.data() : nullptr, path);
    } else {
      enter_map(node, key, path);
    }
  }

 private:
  /// Names are tried first, and may hold dots.
  std::size_t take_item(const YamlNode& list, std::string_view& path) const {
    std::vector<std::string> names;
    std::optional<std::size_t> longest;
    for (const YamlNode& item : list.items) {
      const YamlNode* name = item.find(list.key == "instructions" ? "id" : "name");
      const std::string unnamed = list.key == "cameras"  ? Camera{}.name
                                  : list.key == "lidars" ? Lidar{}.name
                                                         : fmt::format("stage_{}", names.size());
      names.push_back(name ? name->text : unnamed);
      std::string_view rest = path;
      if (take_step(rest, names.back()) && (!longest || names.back().size() > names[*longest].size())) {
        longest = names.size() - 1;
      }
    }
    if (longest && take_step(path, names[*longest])) return *longest;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (take_step(path, std::to_string(index))) return index;
    }
    if (names.empty()) refuse(where_, list.key, "is empty; set the whole list");
    const std::string_view step = path.substr(0, path.find('.'));
    const bool named = list.key == "stages" || list.key == "cameras" || list.key == "lidars";
    refuse(where_, list.key,
           fmt::format("has no item {}{} Give {}an index from 0 to {}", in_quotes(step),
                       named ? suggestion(step, names) : ".", named ? "a name or " : "", names.size() - 1));
  }

  void enter_map(YamlNode& node, const Key* key, std::string_view path) {
    const bool split = key && key->name == "split";
    if (!node.is_map()) {
      YamlNode map{.kind = YamlNode::Kind::map, .key = node.key, .where = where_};
      if (split && node.is_scalar()) map.set("sequences", node);
      node = std::move(map);
    }
    const std::string step(path.substr(0, path.find('.')));
    take_step(path, step);
    const Key* inner = !key ? nullptr : key->type == KeyType::splits ? key->keys.data() : key->find(step);
    if (inner) {
      for (const std::string& rival : inner->rivals) node.erase(rival);
    }
    if (!node.find(step)) {
      const YamlNode* inherited = split ? inherited_by(node, step) : nullptr;
      YamlNode start = inherited ? *inherited : YamlNode{.where = where_};
      if (!inherited && inner && inner->type != KeyType::group) start = default_of(*inner, where_);
      node.set(step, std::move(start));
    }
    apply(*node.find(step), inner, path);
  }

  /// What a split has without saying so. A split's key replaces that whole, so an edit must start from a copy.
  [[nodiscard]] const YamlNode* inherited_by(const YamlNode& split, std::string_view name) const {
    const YamlNode& splits = scenario_["splits"];
    const YamlNode* source = &split;
    for (std::size_t hop = 0; source && hop < std::min<std::size_t>(splits.items.size(), 100); ++hop) {
      if (const YamlNode* found = source->find(name)) return found;
      const YamlNode* twin = source->find("same_drive_as");
      source = twin ? splits.find(twin->text) : nullptr;
    }
    return scenario_.find(name);
  }

  YamlNode& scenario_;
  Location where_;
  YamlNode value_;
};

}  // namespace

void assign(YamlNode& scenario, const Key& keys, std::string_view assignment) {
  const Location where{std::make_shared<const std::string>("--set " + in_quotes(assignment))};
  const std::size_t equals = assignment.find('=');
  std::string_view path = assignment.substr(0, equals);
  while (path.ends_with(' ')) path.remove_suffix(1);
  if (equals == assignment.npos || path.empty() || path.starts_with('.') || path.ends_with('.') ||
      path.find("..") != path.npos || !is_printable(path) ||
      static_cast<std::size_t>(std::ranges::count(path, '.')) > max_document_depth) {
    refuse(where, "", "write it as key=value, such as stages.0.weather.clouds=0.8");
  }
  Assignment(scenario, where, parse_document(assignment.substr(equals + 1), where)).apply(scenario, &keys, path);
}

}  // namespace everstreet
