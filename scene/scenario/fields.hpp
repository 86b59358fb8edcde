// Reads and writes the member of Factors that a key of `factor_keys()` stands for.
#pragma once

#include <optional>

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// Empty for `auto`. A switch is 0 or 1.
std::optional<double> read_field(const Key& key, const Factors& factors);
void write_field(const Key& key, std::optional<double> value, Factors& factors);

}  // namespace everstreet
