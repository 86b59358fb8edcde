// From a file's bytes to clean UTF-8, and the handling of words that error messages need.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace everstreet {

/// Drops a byte order mark, and converts what it marks as UTF-16. Other bytes stay as they are.
std::string as_utf8(std::string bytes);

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
