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

/// Drops a byte order mark, and converts what it marks as UTF-16. Other bytes stay as they are.
std::string as_utf8(std::string bytes);

/// The same with LF line ends. Refuses a document that is too large, or is not printable text.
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

/// Ends a sentence about an unknown word: with "; did you mean 'x'?" if a known one is close, and else with a full
/// stop.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

/// A finite decimal number that fills the whole text, whatever the locale.
std::optional<double> parse_number(std::string_view text);

}  // namespace everstreet
