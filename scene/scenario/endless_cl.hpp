// Translates the Endless-CL-Simulator's configuration files into scenarios. docs/endless-cl.md has the mapping.
#pragma once

#include "scene/scenario/document/node.hpp"

namespace everstreet {

/// Whether a document has a top-level key of that format and none of ours.
bool is_endless_cl(const Node& document);

/// A scenario whose values are located where they came from. Warns of unknown keys; throws InputError for bad values.
Node translate_endless_cl(Node document);

}  // namespace everstreet
