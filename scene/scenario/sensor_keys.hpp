// The stage keys under `sensor`, and the looks that give most of them their `auto` values.
#pragma once

#include "scene/scenario/keys.hpp"

namespace everstreet {

Key sensor_keys();

/// What `auto` stands for under an appearance's look, light and weather. Empty for a key that no look sets.
std::optional<double> value_of_look(std::string_view key_name, const Appearance& appearance);

}  // namespace everstreet
