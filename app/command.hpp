// How a command describes itself. Only command_line.cpp knows the parser behind it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace everstreet {

/// Bad input is thrown as InputError, which exits with 2. Any other exception exits with 1.
enum class ExitStatus : std::uint8_t { success, failure, bad_input };

struct Option {
  std::string name;        ///< "--out", or "SCENARIO" for a positional argument.
  std::string value_name;  ///< "DIR". Empty for a flag or a positional argument.
  std::string help;
  /// Called for each value given, and with "" for a flag. Throws InputError, to which the name is prefixed.
  std::function<void(const std::string&)> take;
  bool is_required = false;
  bool is_repeatable = false;

  [[nodiscard]] Option required() && {
    is_required = true;
    return std::move(*this);
  }
};

/// Its options write into values that `run` keeps alive, usually through a shared_ptr to a struct of arguments.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<ExitStatus()> run;
};

/// Every command, in the order that --help lists them.
std::vector<Command> all_commands();

Option flag(std::string name, bool& target, std::string help);
Option text_option(std::string name, std::string value_name, std::string& target, std::string help);
/// May be given many times.
Option list_option(std::string name, std::string value_name, std::vector<std::string>& target, std::string help);
Option choice_option(std::string name, std::vector<std::string> choices, std::string& target, std::string help);

/// These throw InputError unless the whole text is a number from `low` to `high`.
std::int64_t parse_integer(const std::string& text, std::int64_t low, std::int64_t high);
double parse_real(const std::string& text, double low, double high);
std::uint64_t parse_unsigned(const std::string& text);

/// `target` is an integer, or an optional one.
template <typename T>
Option integer_option(std::string name, T& target, std::int64_t low, std::int64_t high, std::string help) {
  return {std::move(name), "N", std::move(help),
          [&target, low, high](const std::string& text) { target = parse_integer(text, low, high); }};
}

/// `target` is a floating-point number, or an optional one.
template <typename T>
Option real_option(std::string name, std::string value_name, T& target, double low, double high, std::string help) {
  return {std::move(name), std::move(value_name), std::move(help),
          [&target, low, high](const std::string& text) { target = parse_real(text, low, high); }};
}

}  // namespace everstreet
