#include "capture/files/json_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

namespace everstreet {
namespace {

/// Goes by way of its shortest digits, so that 0.1f is not written as 0.10000000149011612.
double widened(float number) {
  std::array<char, 32> digits{};
  double wide = 0.0;
  std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr, wide);
  return wide;
}

/// The library writes 1 as 1.0, and about one number in a thousand with more digits than it needs.
void append_shortest(std::string& text, std::string_view number) {
  constexpr std::size_t surely_shortest = 15;
  if (number.ends_with(".0")) {
    text += number == "-0.0" ? "0" : number.substr(0, number.size() - 2);
  } else if (number.size() <= surely_shortest || number.find('.') == std::string_view::npos) {
    text += number;
  } else {
    double value = 0.0;
    std::from_chars(number.data(), number.data() + number.size(), value);
    fmt::format_to(std::back_inserter(text), "{}", value);
  }
}

}  // namespace

struct JsonValue::Tree {
  nlohmann::ordered_json json;

  explicit Tree(nlohmann::ordered_json value) : json(std::move(value)) {}

  static std::unique_ptr<Tree> of(nlohmann::ordered_json value) { return std::make_unique<Tree>(std::move(value)); }
};

JsonValue::JsonValue(std::string_view text) : tree_(Tree::of(text)) {}
JsonValue::JsonValue(const RawJson& json) : tree_(Tree::of(nlohmann::ordered_json::parse(json.text))) {}
JsonValue::JsonValue(bool truth) : tree_(Tree::of(truth)) {}
JsonValue::JsonValue(std::int64_t number) : tree_(Tree::of(number)) {}
JsonValue::JsonValue(std::uint64_t number) : tree_(Tree::of(number)) {}
JsonValue::JsonValue(double number) : tree_(Tree::of(number)) {}
JsonValue::JsonValue(float number) : JsonValue(widened(number)) {}

JsonValue::JsonValue(std::vector<JsonObject>&& objects) : JsonValue(Kind::list) {
  for (JsonObject& object : objects) append(std::move(object));
}

JsonValue::JsonValue(const dmat4& matrix) : JsonValue(Kind::list) {
  for (int row = 0; row < 4; ++row) append(std::array{matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]});
}

JsonValue::JsonValue(Kind kind)
    : tree_(Tree::of(kind == Kind::list ? nlohmann::ordered_json::array() : nlohmann::ordered_json::object())) {
  // An object that outgrows its room copies all that it holds.
  if (kind == Kind::object) tree_->json.get_ref<nlohmann::ordered_json::object_t&>().reserve(20);
  if (kind == Kind::list) tree_->json.get_ref<nlohmann::ordered_json::array_t&>().reserve(4);
}

JsonValue::JsonValue(const JsonValue& other) : tree_(Tree::of(other.tree_->json)) {}
JsonValue::JsonValue(JsonValue&& other) noexcept = default;
JsonValue& JsonValue::operator=(const JsonValue& other) { return *this = JsonValue(other); }
JsonValue& JsonValue::operator=(JsonValue&& other) noexcept = default;
JsonValue::~JsonValue() = default;

void JsonValue::append(JsonValue item) { tree_->json.push_back(std::move(item.tree_->json)); }
void JsonValue::set(std::string_view key, JsonValue value) {
  tree_->json[std::string(key)] = std::move(value.tree_->json);
}

std::string JsonValue::text() const {
  // With an indent of 0 every value ends a line, and only a number's line ends in a digit.
  const std::string lines = tree_->json.dump(0, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  std::string text;
  text.reserve(lines.size());
  for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end + 1) {
    end = std::min(lines.find('\n', begin), lines.size());
    const bool has_comma = lines[end - 1] == ',';
    const std::string_view line(&lines[begin], end - begin - (has_comma ? 1 : 0));
    const std::size_t number = line.back() >= '0' && line.back() <= '9' ? line.rfind(' ') + 1 : line.size();
    text += line.substr(0, number);
    append_shortest(text, line.substr(number));
    if (has_comma) text += ", ";
  }
  return text;
}

}  // namespace everstreet
