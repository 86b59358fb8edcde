#include "core/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>

namespace everstreet {
namespace {

bool is_control(char32_t code) { return code < ' ' || (code >= 0x7f && code < 0xa0); }

/// Levenshtein's distance, with a swap of two neighbours counted as one step.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

/// The slips that lead from a known word to the typed one. Leaving off a unit or a prefix, as in `rain` for `rain_mm_h`
/// or `go` for `van.go`, is the commonest, and counts as one. So does giving another unit.
std::pair<std::size_t, bool> slips_between(std::string_view typed, std::string_view known) {
  constexpr std::size_t longest = 64;
  const std::string word = lower_case(typed.substr(0, longest));
  const std::string candidate = lower_case(known.substr(0, longest));
  const bool shortened = (word.size() > 2 && candidate.starts_with(word)) || candidate.ends_with("." + word) ||
                         (word.size() > 3 && candidate.ends_with("_" + word));
  const std::size_t distance = edit_distance(word, candidate);
  if (shortened) return {std::min<std::size_t>(distance, 1), false};
  const std::size_t unit = candidate.rfind('_');
  if (unit == std::string::npos || candidate.size() - unit > 4) return {distance, true};
  return {std::min(distance, 1 + edit_distance(word.substr(0, word.rfind('_')), candidate.substr(0, unit))), true};
}

}  // namespace

std::string as_utf8(std::string bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (units[0] != u'\ufeff')
      std::ranges::transform(units, units.begin(), [](char16_t unit) { return std::rotl<std::uint16_t>(unit, 8); });
    try {
      bytes = utf8::utf16to8(units);
    } catch (const utf8::exception&) {
      return bytes;  // No reader takes these for text.
    }
  }
  if (utf8::starts_with_bom(bytes)) bytes.erase(0, 3);
  return bytes;
}

bool is_printable(std::string_view text) {
  return utf8::is_valid(text) && std::ranges::none_of(utf8::utf8to32(text), is_control);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 70;
  std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text.substr(0, 4 * (longest + 1)), '?'));
  std::ranges::replace_if(letters, is_control, U'?');
  if (letters.size() > longest) letters = letters.substr(0, longest) + U"...";
  return fmt::format("'{}'", utf8::utf32to8(letters));
}

std::string lower_case(std::string_view text) {
  std::string out(text);
  for (char& letter : out) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return out;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string out;
  for (const std::string& word : words) out.append(&word == words.data() ? "" : separator).append(word);
  return out;
}

const std::string& nearest_word(std::string_view typed, const std::vector<std::string>& known) {
  return *std::ranges::min_element(known, {}, [&](const std::string& name) {
    return std::pair(slips_between(typed, name), edit_distance(typed.substr(0, 64), name));
  });
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  if (known.empty()) return ".";
  const std::string& nearest = nearest_word(typed, known);
  // One slip in a word of up to six letters, two up to eleven, and so on.
  const std::size_t most_slips = (std::min<std::size_t>(typed.size(), 20) + 3) / 5;
  return slips_between(typed, nearest).first <= most_slips ? fmt::format("; did you mean '{}'?", nearest) : ".";
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0.0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace everstreet
