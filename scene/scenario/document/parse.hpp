// Reads YAML, and so JSON, into a tree of bounded size.
#pragma once

#include <string_view>

#include "scene/scenario/document/node.hpp"

namespace everstreet {

inline constexpr std::size_t max_document_depth = 32;
inline constexpr std::size_t max_document_nodes = 200'000;  ///< With aliases expanded.

/// `start` is line 1 of a file, or line 0 of a source that has no lines. Throws InputError.
YamlNode parse_document(std::string_view bytes, const Location& start);

}  // namespace everstreet
