// Single values of a scenario: how they are written, checked and drawn.
#pragma once

#include <cstdint>
#include <string>

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// Checks a scalar, or the distribution that stands in for it, and rewrites it in its one canonical spelling.
/// `path` names it in errors.
void check_value(YamlNode& node, const Key& key, const std::string& path);

/// Refuses text that is no valid `name` or `folder_name`.
void check_name(std::string_view text, KeyType type, const Location& where, const std::string& path);

/// Throws the error for a value of the wrong kind, saying what the key accepts.
[[noreturn]] void refuse_value(const YamlNode& node, const Key& key, const std::string& path);

/// A number, time or date as a scenario would write it.
YamlNode value_node(double value, KeyType type);

/// Whether a checked value is its key's special word, such as `auto`.
bool is_word(const YamlNode& node, const Key& key);

struct Extremes {
  double low = 0.0;
  double high = 0.0;
};

/// What a checked number can come out as, over all draws.
Extremes possible_values(const YamlNode& node, const Key& key);

/// Draws the values of one playing of one stage.
struct Dice {
  std::uint64_t seed = 0;

  /// The dice of a named part. Since each key has its own, changing one key leaves the others' draws alone.
  Dice operator/(std::string_view name) const;

  /// A checked value's number; nothing for its key's special word.
  [[nodiscard]] std::optional<double> roll(const YamlNode& node, const Key& key) const;

  /// The same for an entry of a map that has no special word.
  [[nodiscard]] double roll(const YamlNode& map, const Key& group, std::string_view name) const;

  /// The same for a tuple of three, whose parts have the dice of their own names.
  [[nodiscard]] dvec3 roll_triple(const YamlNode& map, const Key& group, std::string_view name) const;
};

}  // namespace everstreet
