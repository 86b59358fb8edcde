// When an instruction starts or ends: events joined by "and" and "or".
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace everstreet::motion {

inline constexpr std::size_t max_condition_bytes = 4096;
inline constexpr int max_condition_depth = 32;

struct Condition {
  enum class Kind : std::uint8_t { none, event, all, any };

  Kind kind = Kind::none;
  std::string id;
  std::string event;  ///< A word, perhaps with a number in brackets: `end`, `within(20)`.
  double delay_s = 0.0;
  std::vector<Condition> parts;  ///< Two or more, of `all` and `any`.

  /// Reads `id:event + seconds`, `&&` or `AND`, `||` or `OR`, and brackets. Throws InputError, naming the column.
  static Condition parse(std::string_view text);

  [[nodiscard]] bool exists() const { return kind != Kind::none; }

  /// `is_met` judges the parts of kind `event`. No condition at all holds.
  [[nodiscard]] bool holds(const std::function<bool(const Condition&)>& is_met) const;

  /// Its parts of kind `event`, from left to right.
  [[nodiscard]] std::vector<const Condition*> events() const;

  /// Parsing it gives the same condition.
  [[nodiscard]] std::string text() const;

  bool operator==(const Condition&) const = default;
};

/// What an instruction does to another when it starts or ends.
struct Action {
  bool on_start = true;
  std::string id;
  bool starts = true;

  /// Reads `OnStart->id:EndInstruction` and its like, separated by commas. Throws InputError, naming the column.
  static std::vector<Action> parse(std::string_view text);

  bool operator==(const Action&) const = default;
};

/// Whether a condition can spell this as an id or an event.
bool is_condition_word(std::string_view text);

}  // namespace everstreet::motion
