#include "scene/scenario/document/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <numeric>

#include "core/error.hpp"

namespace everstreet {
namespace {

/// The bytes that the first character takes; 0 for a control character or for anything that is not UTF-8.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= ' ' && lead != 0x7f ? 1 : 0;
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc0 || lead > 0xf4 || text.size() < length) return 0;
  char32_t code = lead & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if ((byte & 0xc0U) != 0x80) return 0;
    code = code << 6U | (byte & 0x3fU);
  }
  const char32_t least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
  return code < least || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? 0 : length;
}

void append_utf8(char32_t code, std::string& out) {
  const unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out += static_cast<char>(tail == 0 ? code : (0xff80U >> tail) | code >> (6 * tail));
  for (unsigned left = tail; left > 0; --left) out += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3fU));
}

/// A lone surrogate or an odd last byte comes out as invalid UTF-8, so that its line is reported.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xdc00;
    return static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) << 8U |
           static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
  };
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U | (unit(at) & 0x3ffU));
    }
    append_utf8(code, out);
  }
  return out;
}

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

}  // namespace

std::string read_document(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (!error && !std::filesystem::is_regular_file(status)) {
    throw InputError(fmt::format("{}: is {}; give a YAML or JSON file", file.string(),
                                 std::filesystem::is_directory(status) ? "a folder" : "a pipe or a device"));
  }
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(max_document_bytes + 1, '\0');
  if (stream) stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!stream.is_open() || stream.bad()) {
    throw InputError(fmt::format("{}: cannot be read ({}); check its path and permissions", file.string(),
                                 std::generic_category().message(errno)));
  }
  bytes.resize(stream.gcount());
  return bytes;
}

std::string decode_text(std::string_view bytes, const Location& source) {
  if (bytes.size() > max_document_bytes) {
    refuse(source, "", "is larger than 1 MiB; shorten it with `defaults`, `order` and `repeat`");
  }
  // Without a mark, UTF-16 shows in the zero byte of its first character, which is ASCII.
  const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0);
  const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == 0);
  const std::string utf8 = big_endian || little_endian ? from_utf16(bytes, big_endian) : std::string(bytes);

  std::string_view rest = utf8;
  while (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
  std::string text;
  int line = 1;
  while (!rest.empty()) {
    if (rest[0] == '\r' || rest[0] == '\n') {
      rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
      text += '\n';
      ++line;
      continue;
    }
    const std::size_t length = rest[0] == '\t' ? 1 : printable_length(rest);
    if (length == 0) {
      refuse({source.source, source.line > 0 ? line : 0}, "",
             "holds a control character or a byte that is not UTF-8; save it as plain UTF-8 text");
    }
    text += rest.substr(0, length);
    rest.remove_prefix(length);
  }
  return text;
}

bool is_printable(std::string_view text) {
  while (!text.empty() && printable_length(text) > 0) text.remove_prefix(printable_length(text));
  return text.empty();
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 70;
  std::string out;
  while (!text.empty() && out.size() < longest) {
    const std::size_t length = printable_length(text);
    out += length > 0 ? text.substr(0, length) : "?";
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return fmt::format("'{}{}'", out, text.empty() ? "" : "...");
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
  const std::string word = lower_case(typed.substr(0, 64));
  return *std::ranges::min_element(known, {}, [&](const std::string& name) {
    const std::string candidate = lower_case(name);
    const std::size_t distance = edit_distance(word, candidate);
    // Leaving off the unit, as in `rain` for `rain_mm_h`, is the commonest slip.
    const bool shortened = word.size() > 2 && candidate.starts_with(word);
    return std::pair(shortened ? std::min<std::size_t>(distance, 1) : distance, !shortened);
  });
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0.0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace everstreet
