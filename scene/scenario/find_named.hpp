// Finds the split, sequence or camera that the user named.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

/// The index of the item of that name, or 0 for an empty name. Throws InputError, which lists the names.
template <typename Item>
std::size_t find_named(const std::vector<Item>& items, const std::string& name, const std::string& kind) {
  std::string names;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (name.empty() || items[index].name == name) return index;
    names += (index > 0 ? ", " : "") + items[index].name;
  }
  throw InputError("there is no " + kind + " '" + name + "'; choose from " + names);
}

inline Sequence find_sequence(const Scenario& scenario, const std::string& split_name, int index) {
  const Split& split = scenario.splits()[find_named(scenario.splits(), split_name, "split")];
  if (index >= split.sequence_count) {
    throw InputError("--sequence: split '" + split.name + "' has sequences 0 to " +
                     std::to_string(split.sequence_count - 1));
  }
  return scenario.sequence(split.name, index);
}

}  // namespace everstreet
