// The one table of scenario keys. Checking, defaults, merging, ramps and the reference page all read it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/scenario/document/node.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

enum class KeyType : std::uint8_t {
  number,
  integer,
  seed,
  flag,
  time,
  date,
  choice,
  name,         ///< Text that cannot be taken for a path.
  folder_name,  ///< A name that any file system accepts.
  path,
  text,
  count,         ///< A whole number, or [least, most].
  tuple,         ///< A list with one value for each of `keys`.
  list,          ///< From `low` to `high` values, each like `keys[0]`.
  group,         ///< A map of `keys`, which merges with the map it overrides.
  weights,       ///< A map of `keys`, which replaces the map it overrides.
  splits,        ///< A map of the user's own names, each like `keys[0]`.
  instructions,  ///< A list of maps whose keys depend on their `motion`.
};

/// How a value moves during a transition.
enum class Blend : std::uint8_t { step, linear, reciprocal, cyclic };

/// The member of Factors that a key sets.
using Field = std::variant<std::monostate, double& (*)(Factors&), int& (*)(Factors&), bool& (*)(Factors&),
                           std::optional<double>& (*)(Factors&), std::optional<Place>& (*)(Factors&),
                           WorldRegion& (*)(Factors&), Season& (*)(Factors&), CameraLook& (*)(Factors&)>;

struct Key {
  std::string name;
  KeyType type = KeyType::group;
  std::string fallback;  ///< The default, as YAML; empty if there is none.
  double low = 0.0;
  double high = 0.0;
  std::string help;
  std::string word;  ///< Accepted in place of a value, as `auto` is.
  std::vector<std::string> choices;
  std::vector<std::string> worlds;  ///< The kinds of world that it applies to, unless that is all.
  std::vector<std::string> rivals;  ///< Keys beside it that say the same another way. Setting it removes them.
  bool required = false;
  bool drawable = false;
  Field field;
  Blend blend = Blend::step;
  std::vector<Key> keys;

  [[nodiscard]] const Key* find(std::string_view key_name) const;
  /// For a key that must be there.
  const Key& operator[](std::string_view key_name) const;
  [[nodiscard]] std::vector<std::string> names() const;
};

/// The groups of stage keys whose members each set one Field: light, weather, materials, sensor, ego and street.
const std::vector<Key>& factor_keys();

/// The stage keys that each set one Field by themselves: place and region. A choice's value is its index.
const std::vector<Key>& locality_keys();

/// The group `objects`, with a group for each class that can be set.
Key object_keys(const ClassTable& classes, const std::vector<UserModel>& models);

/// The whole table. A scenario's own models add classes and styles to it.
Key scenario_keys(const ClassTable& classes = {}, const std::vector<UserModel>& models = {});

/// What a map of weights is a map of: "style" or "kind".
inline std::string_view weighed_by(const Key& weights) { return weights.name == "kinds" ? "kind" : "style"; }

/// What a key accepts, in words: "a number from 0 to 1, or auto".
std::string describe_values(const Key& key);

/// The table as Markdown, as docs/scenarios.md holds it.
std::string key_reference();

/// The same for `actors` and the motions, as docs/actors.md holds it.
std::string actor_reference();

}  // namespace everstreet
