#include "app/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"

namespace everstreet {
namespace {

template <typename T>
T parse_number(const std::string& text, T low, T high, std::string_view kind) {
  T value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  const bool in_range = value >= low && value <= high;  // False for NaN.
  if (result.ec != std::errc() || result.ptr != end || !in_range) {
    throw InputError(fmt::format("expected {} from {} to {}, not '{}'", kind, low, high, text));
  }
  return value;
}

}  // namespace

std::int64_t parse_integer(const std::string& text, std::int64_t low, std::int64_t high) {
  return parse_number(text, low, high, "a whole number");
}

std::uint64_t parse_unsigned(const std::string& text) {
  return parse_number<std::uint64_t>(text, 0, UINT64_MAX, "a whole number");
}

double parse_real(const std::string& text, double low, double high) {
  return parse_number(text, low, high, "a number");
}

Option flag(std::string name, bool& target, std::string help) {
  return {std::move(name), "", std::move(help), [&target](const std::string&) { target = true; }};
}

Option text_option(std::string name, std::string value_name, std::string& target, std::string help) {
  return {std::move(name), std::move(value_name), std::move(help), [&target](const std::string& text) {
            if (text.empty()) throw InputError("the value is empty");
            target = text;
          }};
}

Option list_option(std::string name, std::string value_name, std::vector<std::string>& target, std::string help) {
  return {.name = std::move(name),
          .value_name = std::move(value_name),
          .help = std::move(help),
          .take = [&target](const std::string& text) { target.push_back(text); },
          .is_repeatable = true};
}

Option choice_option(std::string name, std::vector<std::string> choices, std::string& target, std::string help) {
  std::string value_name = fmt::format("{}", fmt::join(choices, "|"));
  return {std::move(name), std::move(value_name), std::move(help),
          [&target, choices = std::move(choices)](const std::string& text) {
            if (std::ranges::find(choices, text) == choices.end()) {
              throw InputError(fmt::format("expected one of {}, not '{}'", fmt::join(choices, ", "), text));
            }
            target = text;
          }};
}

}  // namespace everstreet
