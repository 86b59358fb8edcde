// Applies the key table to a tree: checks it, fills in defaults and lays one tree over another.
#pragma once

#include <string>

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// Refuses whatever the key does not accept, and rewrites the rest in canonical form. `path` names it in errors.
void check_tree(YamlNode& node, const Key& key, const std::string& path);

/// A key's default, checked; for a group, those of its keys. Null where there is none.
YamlNode default_of(const Key& key, const Location& where);

/// Lays a checked tree over another. Groups merge and keep the table's order; everything else replaces.
void merge(YamlNode& base, const YamlNode& over, const Key& key);

}  // namespace everstreet
