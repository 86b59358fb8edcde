#include "capture/files/json_text.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace everstreet {
namespace {

/// The length of the well-formed multi-byte character at the start of `text`, or 0 (Unicode, table 3-7).
std::size_t utf8_length(std::string_view text) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
  const unsigned lead = byte(0);
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
  const unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  const unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  if (byte(1) < low || byte(1) > high) return 0;
  for (std::size_t index = 2; index < length; ++index) {
    if ((byte(index) & 0xc0U) != 0x80) return 0;
  }
  return length;
}

}  // namespace

std::string json_text(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text.front());
    const std::size_t length = first < 0x80 ? 1 : utf8_length(text);
    if (length == 0) {
      quoted += "\\ufffd";
    } else if (first < 0x20) {
      quoted += fmt::format("\\u{:04x}", first);
    } else {
      if (first == '"' || first == '\\') quoted += '\\';
      quoted += text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return quoted + '"';
}

std::string json_text(const JsonObject& object) { return object.text(); }

// Adding zero turns -0 into 0.
std::string json_text(double number) { return std::isfinite(number) ? fmt::format("{}", number + 0.0) : "null"; }
std::string json_text(float number) { return std::isfinite(number) ? fmt::format("{}", number + 0.0f) : "null"; }

std::string json_text(const dmat4& matrix) {
  std::array<std::array<double, 4>, 4> rows{};
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) rows[row][column] = matrix[column][row];
  }
  return json_text(rows);
}

}  // namespace everstreet
