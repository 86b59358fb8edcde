#include "scene/scenario/document/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace everstreet {
namespace {

std::string json_string(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    if (static_cast<unsigned char>(letter) < ' ') {
      out += fmt::format("\\u{:04x}", static_cast<int>(letter));
    } else {
      out += letter;
    }
  }
  return out + '"';
}

/// Without quotes where no YAML reader could take it for anything else.
std::string yaml_string(std::string_view text) {
  const bool simple = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == std::string_view::npos;
  const auto special = {"null", "true", "false", "yes", "no", "on", "off"};
  const bool plain = simple && !text.empty() && text[0] >= 'a' && std::ranges::find(special, text) == special.end();
  return plain ? std::string(text) : json_string(text);
}

struct FlowStyle {
  std::string (*string)(std::string_view);
  std::string_view gap;
};

void write_flow(const YamlNode& node, const FlowStyle& style, std::string& out) {
  if (node.kind == YamlNode::Kind::null) out += "null";
  if (node.kind == YamlNode::Kind::word) out += node.text;
  if (node.kind == YamlNode::Kind::string) out += style.string(node.text);
  if (!node.is_list() && !node.is_map()) return;
  out += node.is_map() ? '{' : '[';
  for (const YamlNode& item : node.items) {
    if (&item != node.items.data()) out.append(",").append(style.gap);
    if (node.is_map()) out.append(style.string(item.key)).append(":").append(style.gap);
    write_flow(item, style, out);
  }
  out += node.is_map() ? '}' : ']';
}

/// `lead` stands in for the indentation of the first line, so that a map can start beside a list's dash.
void write_block(const YamlNode& node, const std::string& lead, std::string& out) {
  constexpr std::size_t columns = 110;
  const std::string indent(lead.size(), ' ');
  for (const YamlNode& item : node.items) {
    const std::string head =
        (&item == node.items.data() ? lead : indent) + (node.is_map() ? yaml_string(item.key) + ":" : "-");
    std::string line = head + " ";
    write_flow(item, {yaml_string, " "}, line);
    if (line.size() <= columns || item.items.empty()) {
      out += line + "\n";
    } else if (node.is_list()) {
      write_block(item, head + " ", out);
    } else {
      out += head + "\n";
      write_block(item, indent + "  ", out);
    }
  }
}

}  // namespace

std::string Location::text() const {
  const std::string name = source ? *source : "scenario";
  return line > 0 ? fmt::format("{}:{}", name, line) : name;
}

void refuse(const Location& where, std::string_view key, std::string_view problem) {
  throw InputError(fmt::format("{}: {}{}{}", where.text(), key, key.empty() ? "" : ": ", problem));
}

// Adding 0 turns -0 into 0.
YamlNode YamlNode::of_number(double value) {
  return {.kind = Kind::word, .text = fmt::format("{}", value + 0.0), .number = value + 0.0};
}
YamlNode YamlNode::of_flag(bool value) {
  return {.kind = Kind::word, .text = value ? "true" : "false", .number = value ? 1.0 : 0.0};
}
YamlNode YamlNode::of_string(std::string_view value) { return {.kind = Kind::string, .text = std::string(value)}; }
YamlNode YamlNode::list(std::vector<YamlNode> items) { return {.kind = Kind::list, .items = std::move(items)}; }
YamlNode YamlNode::map() { return {.kind = Kind::map}; }

const YamlNode* YamlNode::find(std::string_view name) const {
  if (!is_map()) return nullptr;
  const auto found = std::ranges::find(items, name, &YamlNode::key);
  return found == items.end() ? nullptr : &*found;
}

YamlNode* YamlNode::find(std::string_view name) { return const_cast<YamlNode*>(std::as_const(*this).find(name)); }

const YamlNode& YamlNode::operator[](std::string_view name) const {
  const YamlNode* found = find(name);
  EVERSTREET_ASSERT(found != nullptr);
  return *found;
}

YamlNode& YamlNode::set(std::string_view name, YamlNode value) {
  value.key = name;
  if (YamlNode* known = find(name)) return *known = std::move(value);
  return items.emplace_back(std::move(value));
}

YamlNode& YamlNode::branch(std::string_view name) {
  YamlNode* known = find(name);
  return known ? *known : set(name, located(map(), where));
}

void YamlNode::erase(std::string_view name) {
  std::erase_if(items, [&](const YamlNode& item) { return item.key == name; });
}

std::size_t YamlNode::node_count() const {
  std::size_t count = 1;
  for (const YamlNode& item : items) count += item.node_count();
  return count;
}

YamlNode located(YamlNode node, const Location& where) {
  node.where = where;
  for (YamlNode& item : node.items) item = located(std::move(item), where);
  return node;
}

std::string to_json(const YamlNode& node) {
  std::string out;
  write_flow(node, {json_string, ""}, out);
  return out;
}

std::string to_yaml(const YamlNode& node) {
  std::string out;
  write_block(node, "", out);
  return out;
}

}  // namespace everstreet
