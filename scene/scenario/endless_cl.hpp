// Translates the Endless-CL-Simulator's configuration files into scenarios. docs/endless-cl.md has the mapping.
#pragma once

#include "scene/scenario/document/node.hpp"

namespace everstreet {

/// Whether a document has a top-level key like one of that format, and none of ours.
bool is_endless_cl(const YamlNode& document);

/// A scenario whose values are located where they came from. Throws InputError for mistyped keys, and for values that
/// a scenario cannot hold.
YamlNode translate_endless_cl(YamlNode document);

}  // namespace everstreet
