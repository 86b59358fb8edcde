// From a scenario's file to clean text.
#pragma once

#include <filesystem>

#include "core/text.hpp"
#include "scene/scenario/document/node.hpp"

namespace everstreet {

inline constexpr std::size_t max_document_bytes = 1U << 20U;

/// Refuses anything but a regular file, and reads no more of it than shows that it is too large.
std::string read_document(const std::filesystem::path& file);

/// As UTF-8 with LF line ends. Refuses a document that is too large, or is not printable text.
std::string decode_text(std::string_view bytes, const Location& source);

}  // namespace everstreet
