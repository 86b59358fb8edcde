// `--set a.b=value`, applied to a scenario before it is checked.
#pragma once

#include <string_view>

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// An item of a list is named by its `name` or its index. A path into a default value starts from that default.
void assign(YamlNode& scenario, const Key& keys, std::string_view assignment);

}  // namespace everstreet
