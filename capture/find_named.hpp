// Finds the split or camera that the user named.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"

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

}  // namespace everstreet
