// From a file's bytes to clean UTF-8, and the handling of words that error messages need.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scenario/document/node.hpp"

namespace everstreet {

inline constexpr std::size_t max_document_bytes = 1U << 20U;

/// Refuses anything but a regular file, and reads no more of it than shows that it is too large.
std::string read_document(const std::filesystem::path& file);

/// UTF-8 with LF line ends, from UTF-8 or UTF-16 with or without a byte order mark.
std::string decode_text(std::string_view bytes, const Location& source);

/// Whether it is valid UTF-8 without control characters.
bool is_printable(std::string_view text);

/// The user's text in quotes, shortened and safe for a terminal.
std::string in_quotes(std::string_view text);

/// Of ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");

/// The word that `typed` most likely stands for. `known` must not be empty.
const std::string& nearest_word(std::string_view typed, const std::vector<std::string>& known);

/// A finite decimal number that fills the whole text, whatever the locale.
std::optional<double> parse_number(std::string_view text);

}  // namespace everstreet
