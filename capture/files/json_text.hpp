// Writes JSON without a heavy header. Keys keep their order, and numbers are exact in any locale.
#pragma once

#include <concepts>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>

#include "core/vectors.hpp"

namespace everstreet {

/// Text that is JSON already.
struct RawJson {
  std::string text;
};

class JsonObject;

/// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(std::string_view text);
inline std::string json_text(const RawJson& json) { return json.text; }
std::string json_text(const JsonObject& object);

/// The shortest digits that read back as the same value; null for what is not finite.
std::string json_text(double number);
std::string json_text(float number);

template <std::integral T>
std::string json_text(T number) {
  if constexpr (std::same_as<T, bool>) {
    return number ? "true" : "false";
  } else {
    return std::to_string(+number);
  }
}

template <typename T>
std::string json_text(const glm::vec<3, T>& vector) {
  return "[" + json_text(vector.x) + ", " + json_text(vector.y) + ", " + json_text(vector.z) + "]";
}

/// A list of rows.
std::string json_text(const dmat4& matrix);

template <std::ranges::range List>
requires(!std::convertible_to<List, std::string_view>) std::string json_text(const List& list) {
  std::string text = "[";
  for (const auto& item : list) text += (text.size() > 1 ? ", " : "") + json_text(item);
  return text + "]";
}

/// `JsonObject().add("frames", 3).add("names", names).text()`. A value is anything that json_text takes.
class JsonObject {
 public:
  template <typename T>
  JsonObject& add(std::string_view key, const T& value) {
    members_ += (members_.empty() ? "" : ", ") + json_text(key) + ": " + json_text(value);
    return *this;
  }

  [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace everstreet
