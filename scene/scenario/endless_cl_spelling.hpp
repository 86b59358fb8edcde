// Matches the keys of an Endless-CL-Simulator file, as people spell them, with those of the format.
#pragma once

#include "scene/scenario/endless_cl_mistakes.hpp"
#include "scene/scenario/keys.hpp"

namespace everstreet::endless_cl {

/// Whether a key is one of a group's, or a slip from one.
bool resembles_key_of(std::string_view written, const Key& group);

/// Spells a file's keys as `format` does, and takes the unknown ones out. One that was meant to set something is a
/// mistake. Any other, such as a comment, gives a warning.
void respell(YamlNode& document, const Key& format, Mistakes& mistakes);

}  // namespace everstreet::endless_cl
