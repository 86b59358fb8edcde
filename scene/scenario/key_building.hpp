// The words in which the table of keys is written.
#pragma once

#include "scene/scenario/keys.hpp"

namespace everstreet {

inline Key leaf(std::string_view name, KeyType type, std::string_view fallback, double low, double high,
                std::string_view help) {
  return {std::string(name), type, std::string(fallback), low, high, std::string(help)};
}
inline Key leaf(std::string_view name, KeyType type, std::string_view fallback, std::string_view help) {
  return leaf(name, type, fallback, 0, 0, help);
}
inline Key holding(Key key, std::vector<Key> keys) {
  key.keys = std::move(keys);
  return key;
}
inline Key group_of(std::string_view name, std::vector<Key> keys) {
  return holding({std::string(name)}, std::move(keys));
}
inline Key one_of(Key key, std::vector<std::string> choices) {
  key.choices = std::move(choices);
  return key;
}
inline Key or_word(std::string_view word, Key key) {
  key.word = word;
  return key;
}
inline Key instead_of(std::vector<std::string> rivals, Key key) {
  key.rivals = std::move(rivals);
  return key;
}
inline Key needed(Key key) {
  key.required = true;
  return key;
}
inline Key drawable(Key key) {
  key.drawable = true;
  return key;
}
inline Key factor(Field field, Blend blend, Key key) {
  key.field = field;
  key.blend = blend;
  return drawable(std::move(key));
}
inline Key only_in(std::vector<std::string> worlds, Key key) {
  key.worlds = std::move(worlds);
  return key;
}

}  // namespace everstreet
