// The Endless-CL-Simulator's configuration file: its keys, their defaults, and the assets that it can weight.
#pragma once

#include <string>
#include <vector>

#include "scene/scenario/endless_cl_mistakes.hpp"
#include "scene/scenario/keys.hpp"

namespace everstreet::endless_cl {

/// A folder of the original's models, and the styles that stand in for it.
struct AssetFolder {
  ClassId class_id;
  std::string name;
  std::vector<std::string> files;           ///< Without `.uasset`.
  std::vector<std::string> style_prefixes;  ///< Our styles that start with one of these.
};

const std::vector<AssetFolder>& asset_folders();

/// Under their correct spellings.
const Key& format_keys();

/// Checks a file, spells its keys as `format_keys` does and fills in the defaults. A mistyped key is added to
/// `mistakes`, and a bad value throws InputError.
YamlNode read_settings(YamlNode document, Mistakes& mistakes);

}  // namespace everstreet::endless_cl
