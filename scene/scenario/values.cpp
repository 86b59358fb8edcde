#include "scene/scenario/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"

namespace everstreet {
namespace {

constexpr std::array days_in_month{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
constexpr double normal_reach = 4.0;  ///< Standard deviations at which a normal draw is clipped.

bool is_listed(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

/// The unsigned numbers between separators; none if any is malformed. Only a third may have a fraction.
std::vector<double> numeric_fields(std::string_view text, char separator) {
  std::vector<double> fields;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view field = text.substr(start, text.find(separator, start) - start);
    const std::optional<double> value = parse_number(field);
    if (!value || field.find_first_not_of(fields.size() == 2 ? "0123456789." : "0123456789") != field.npos) return {};
    fields.push_back(*value);
    start += field.size() + 1;
  }
  return fields;
}

/// A bare whole hour is fine. A fraction is not, since 12.30 could mean either of two times.
std::optional<double> parse_time(std::string_view text) {
  std::vector<double> fields = numeric_fields(text, ':');
  if (fields.empty() || fields.size() > 3) return std::nullopt;
  fields.resize(3);
  if (fields[1] >= 60 || fields[2] >= 60) return std::nullopt;
  return std::round(((fields[0] * 60 + fields[1]) * 60 + fields[2]) * 1000) / 3.6e6;
}

std::optional<double> parse_date(std::string_view text) {
  const std::vector<double> fields = numeric_fields(text, '-');
  if (fields.size() != 2 || fields[0] < 1 || fields[0] > 12) return std::nullopt;
  const int month = static_cast<int>(fields[0]) - 1;
  if (fields[1] < 1 || fields[1] > days_in_month[month]) return std::nullopt;
  double day = fields[1];
  for (int earlier = 0; earlier < month; ++earlier) day += days_in_month[earlier];
  return day;
}

std::optional<double> parse_as(const YamlNode& node, KeyType type) {
  if (type == KeyType::time) return parse_time(node.text);
  if (type == KeyType::date) return parse_date(node.text);
  if (node.kind != YamlNode::Kind::word) return std::nullopt;
  if (type == KeyType::flag) {
    if (is_listed({"true", "yes", "on"}, lower_case(node.text))) return 1.0;
    if (is_listed({"false", "no", "off"}, lower_case(node.text))) return 0.0;
    return std::nullopt;
  }
  const std::optional<double> value = parse_number(node.text);
  return value && (type == KeyType::number || *value == std::floor(*value)) ? value : std::nullopt;
}

void rewrite(YamlNode& node, const YamlNode& value) {
  node.kind = value.kind;
  node.text = value.text;
  node.number = value.number;
}

void check_seed(YamlNode& node, const Key& key, const std::string& path) {
  std::uint64_t seed = 0;
  // Some JSON writers give every number a point.
  if (node.text.ends_with(".0")) node.text.resize(node.text.size() - 2);
  const char* last = node.text.data() + node.text.size();
  const auto [end, error] = std::from_chars(node.text.data(), last, seed);
  if (node.kind != YamlNode::Kind::word || error != std::errc() || end != last) refuse_value(node, key, path);
  node.text = std::to_string(seed);
}

/// A choice such as car/sedan is one of a group, which is a choice too. Advice names only the group's own.
[[noreturn]] void refuse_member(const YamlNode& node, const Key& key, const std::string& path) {
  const std::size_t slash = node.text.find('/');
  const std::string group = node.text.substr(0, slash);
  std::vector<std::string> groups;
  std::vector<std::string> members;
  for (const std::string& choice : key.choices) {
    if (choice.find('/') == std::string::npos) groups.push_back(choice);
    if (choice.starts_with(group + "/")) members.push_back(choice.substr(group.size() + 1));
  }
  if (!is_listed(groups, group)) {
    const auto owner =
        std::ranges::find_if(key.choices, [&](const std::string& one) { return one.ends_with("/" + group); });
    refuse(node.where, path,
           fmt::format(
               "{} is unknown{} Use one of {}, or class/style", in_quotes(group),
               owner == key.choices.end() ? suggestion(group, groups) : fmt::format("; did you mean '{}'?", *owner),
               joined(groups)));
  }
  if (members.empty()) {
    refuse(node.where, path,
           fmt::format("{} has no objects that record a style, so it is labelled whole; write {}", group,
                       in_quotes(group)));
  }
  const std::string member = node.text.substr(slash + 1);
  refuse(node.where, path,
         fmt::format("{} is no style of {}{} Known here: {}", in_quotes(member), group, suggestion(member, members),
                     joined(members)));
}

void check_text(YamlNode& node, const Key& key, const std::string& path) {
  if (key.type == KeyType::choice && !is_listed(key.choices, node.text)) {
    if (std::ranges::count(key.choices.back(), '/') > 0) refuse_member(node, key, path);
    refuse(node.where, path,
           fmt::format("{} is unknown{} Use {}", in_quotes(node.text), suggestion(node.text, key.choices),
                       describe_values(key)));
  }
  if (key.type == KeyType::path && (node.text.empty() || !is_printable(node.text))) {
    refuse(node.where, path, fmt::format("{} is not a usable path; separate its folders with /", in_quotes(node.text)));
  }
  if (key.type == KeyType::name || key.type == KeyType::folder_name) check_name(node.text, key.type, node.where, path);
  if (key.type == KeyType::choice)
    node.number = static_cast<double>(std::ranges::find(key.choices, node.text) - key.choices.begin());
  node.kind = YamlNode::Kind::string;
}

void check_scalar(YamlNode& node, const Key& key, const std::string& path) {
  if (!node.is_scalar()) refuse_value(node, key, path);
  if (is_word(node, key)) {
    node.kind = YamlNode::Kind::string;
    return;
  }
  switch (key.type) {
    case KeyType::seed: return check_seed(node, key, path);
    case KeyType::choice:
    case KeyType::name:
    case KeyType::folder_name:
    case KeyType::text:
    case KeyType::path: return check_text(node, key, path);
    default: break;
  }
  const std::optional<double> value = parse_as(node, key.type);
  if (!value) refuse_value(node, key, path);
  if (key.type != KeyType::flag && (*value < key.low || *value > key.high)) {
    refuse(node.where, path, fmt::format("{} is out of range; give {}", in_quotes(node.text), describe_values(key)));
  }
  rewrite(node, value_node(*value, key.type));
}

bool is_cyclic(const Key& key) { return key.type == KeyType::time || key.type == KeyType::date; }

void check_distribution(YamlNode& node, const Key& key, const std::string& path) {
  const std::vector<std::string> kinds{"uniform", "log_uniform", "normal", "choice"};
  if (node.items.size() != 1) {
    refuse(node.where, path, fmt::format("give {}, or just one of {}", describe_values(key), joined(kinds)));
  }
  YamlNode& draw = node.items[0];
  if (!is_listed(kinds, draw.key)) {
    refuse(draw.where, path,
           fmt::format("unknown distribution {}{} Give {}, or one of {}", in_quotes(draw.key),
                       suggestion(draw.key, kinds), describe_values(key), joined(kinds)));
  }
  const std::string inner = path + "." + draw.key;
  if (draw.key == "choice") {
    if (!draw.is_list() || draw.items.empty()) refuse(draw.where, inner, "give a list of the values to choose from");
    for (YamlNode& item : draw.items) check_scalar(item, key, inner);
    return;
  }
  if (key.type == KeyType::flag) refuse(draw.where, inner, "cannot draw true or false; use {choice: [true, false]}");
  if (key.type == KeyType::choice) refuse(draw.where, inner, "cannot draw a name; use {choice: [...]}");
  const bool normal = draw.key == "normal";
  if (!draw.is_list() || draw.items.size() != 2) {
    refuse(draw.where, inner, normal ? "give [mean, standard deviation]" : "give [least, most]");
  }
  Key end = key;
  end.word.clear();
  check_scalar(draw.items[0], end, inner);
  if (normal) {
    const bool clock = key.type == KeyType::time && draw.items[1].text.find(':') != std::string::npos;
    check_scalar(draw.items[1], clock ? end : Key{.type = KeyType::number, .high = key.high - key.low}, inner);
    return;
  }
  check_scalar(draw.items[1], end, inner);
  if (draw.key == "log_uniform" && (is_cyclic(key) || draw.items[0].number <= 0)) {
    refuse(draw.where, inner, "needs numbers above 0; raise the first, or use uniform");
  }
  if (draw.items[0].number > draw.items[1].number && !is_cyclic(key)) {
    refuse(draw.where, inner, "the first number is above the second; swap them");
  }
}

double draw_from(const YamlNode& draw, const Key& key, Random& random) {
  const bool whole = key.type != KeyType::number && key.type != KeyType::time;
  const double period = key.high - key.low + (whole ? 1 : 0);
  const double first = draw.items[0].number;
  double second = draw.items[1].number;
  if (draw.key == "normal") {
    const double value = first + second * std::clamp<double>(random.normal(0, 1), -normal_reach, normal_reach);
    return whole ? std::round(value) : value;
  }
  if (second < first) second += period;  // From 22:00 to 04:00 passes midnight.
  const double share = static_cast<double>(random.key() >> 11U) * 0x1p-53;
  const double end = second + (whole ? 1 : 0);
  const double value = draw.key == "uniform" ? first + share * (end - first) : first * math::pow(end / first, share);
  return std::clamp(whole ? std::floor(value) : value, first, second);
}

}  // namespace

void check_value(YamlNode& node, const Key& key, const std::string& path) {
  if (node.is_map() && key.drawable) return check_distribution(node, key, path);
  check_scalar(node, key, path);
}

void check_name(std::string_view text, KeyType type, const Location& where, const std::string& path) {
  const bool folder = type == KeyType::folder_name;
  const bool usable = !text.empty() && text.size() <= 64 && is_printable(text) &&
                      text.find_first_of(folder ? "/\\.:*?\"<>|" : "/\\") == text.npos &&
                      text.find_first_of(".- ") != 0 && !text.ends_with(' ');
  if (usable) return;
  refuse(where, path,
         fmt::format("{} cannot be a name, since names become files and folders; use 1 to 64 letters, digits, _ and -, "
                     "starting with a letter or digit",
                     in_quotes(text)));
}

void refuse_value(const YamlNode& node, const Key& key, const std::string& path) {
  std::string found = node.is_map() ? "a map" : "nothing";
  if (node.is_list()) found = fmt::format("a list of {}", node.items.size());
  if (node.is_scalar()) found = (node.kind == YamlNode::Kind::string ? "the quoted text " : "") + in_quotes(node.text);
  const bool needless_quotes =
      node.kind == YamlNode::Kind::string && parse_as({.kind = YamlNode::Kind::word, .text = node.text}, key.type);
  refuse(node.where, path,
         fmt::format("found {}; give {}{}", found, describe_values(key), needless_quotes ? ", without quotes" : ""));
}

YamlNode value_node(double value, KeyType type) {
  if (type == KeyType::flag) return YamlNode::of_flag(value != 0);
  if (type != KeyType::time && type != KeyType::date) return YamlNode::of_number(value);
  YamlNode node{.kind = YamlNode::Kind::string, .number = value};
  if (type == KeyType::time) {
    const auto ms = static_cast<std::int64_t>(std::round(value * 3.6e6));
    node.text = fmt::format("{:02}:{:02}", ms / 3'600'000, ms / 60'000 % 60);
    if (ms % 60'000 != 0) node.text += fmt::format(":{:02}", ms / 1000 % 60);
    if (ms % 1000 != 0) node.text += fmt::format(".{:03}", ms % 1000);
  } else {
    int day = static_cast<int>(value);
    int month = 0;
    while (month < 11 && day > days_in_month[month]) day -= days_in_month[month++];
    node.text = fmt::format("{:02}-{:02}", month + 1, day);
  }
  return node;
}

bool is_word(const YamlNode& node, const Key& key) {
  return !key.word.empty() && node.is_scalar() && node.text == key.word;
}

Extremes possible_values(const YamlNode& node, const Key& key) {
  if (!node.is_map()) return {node.number, node.number};
  const YamlNode& draw = node.items[0];
  if (draw.key == "normal") {
    const double reach = normal_reach * draw.items[1].number;
    return {std::max(key.low, draw.items[0].number - reach), std::min(key.high, draw.items[0].number + reach)};
  }
  const auto [low, high] = std::ranges::minmax_element(draw.items, {}, &YamlNode::number);
  return {low->number, high->number};
}

Dice Dice::operator/(std::string_view name) const { return {Random(seed, "scenario key", name_key(name)).key()}; }

std::optional<double> Dice::roll(const YamlNode& node, const Key& key) const {
  if (is_word(node, key)) return std::nullopt;
  double value = node.number;
  if (node.is_map()) {
    Random random(seed, "drawn value");
    const YamlNode& draw = node.items[0];
    if (draw.key == "choice") return roll(draw.items[random.integer(0, static_cast<int>(draw.items.size()) - 1)], key);
    value = draw_from(draw, key, random);
  }
  if (key.type == KeyType::time) return value - 24 * std::floor(value / 24);
  if (key.type == KeyType::date) return value - 365 * std::floor((value - 1) / 365);
  return key.type == KeyType::flag || key.type == KeyType::choice ? value : std::clamp(value, key.low, key.high);
}

double Dice::roll(const YamlNode& map, const Key& group, std::string_view name) const {
  return (*this / name).roll(map[name], group[name]).value();
}

dvec3 Dice::roll_triple(const YamlNode& map, const Key& group, std::string_view name) const {
  dvec3 values{};
  for (int index = 0; const Key& part : group[name].keys) {
    values[index] = (*this / part.name).roll(map[name].items[index], part).value();
    ++index;
  }
  return values;
}

}  // namespace everstreet
