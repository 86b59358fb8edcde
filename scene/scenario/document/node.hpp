// A YAML or JSON document as a plain tree that remembers where each value was written.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace everstreet {

struct Location {
  std::shared_ptr<const std::string> source;  ///< A file's name or an option of the command line.
  int line = 0;                               ///< From 1; 0 where the source has no lines.

  /// "file:line".
  [[nodiscard]] std::string text() const;
};

/// Throws InputError as "file:line: key: problem". The problem should end with the fix.
[[noreturn]] void refuse(const Location& where, std::string_view key, std::string_view problem);

struct YamlNode {
  /// A `word` is a scalar without quotes. Once checked against its key, only numbers and booleans are words.
  enum class Kind : std::uint8_t { null, word, string, list, map };

  Kind kind = Kind::null;
  std::string key;  ///< Its name in the map that holds it.
  std::string text;
  double number = 0.0;  ///< What a checked number, boolean, time or date stands for.
  std::vector<YamlNode> items;
  Location where;

  static YamlNode of_number(double value);
  static YamlNode of_flag(bool value);
  static YamlNode of_string(std::string_view value);
  static YamlNode list(std::vector<YamlNode> items = {});
  static YamlNode map();

  [[nodiscard]] bool is_scalar() const { return kind == Kind::word || kind == Kind::string; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_map() const { return kind == Kind::map; }

  /// Null if this is no map or lacks the key.
  [[nodiscard]] const YamlNode* find(std::string_view name) const;
  [[nodiscard]] YamlNode* find(std::string_view name);
  /// For a key that must be there.
  const YamlNode& operator[](std::string_view name) const;

  /// Replaces an entry of a map, or adds it at the end.
  YamlNode& set(std::string_view name, YamlNode value);
  /// An entry of a map, which is added as an empty map if it is missing.
  YamlNode& branch(std::string_view name);
  void erase(std::string_view name);

  /// Counts itself and everything below.
  [[nodiscard]] std::size_t node_count() const;
};

/// Gives a node and everything below it one location.
YamlNode located(YamlNode node, const Location& where);

/// On one line, and the same in any locale.
std::string to_json(const YamlNode& node);

/// For a map at the top of a file: blocks, with short maps and lists on one line.
std::string to_yaml(const YamlNode& node);

}  // namespace everstreet
