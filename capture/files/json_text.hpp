// Builds JSON with nlohmann's ordered_json, whose heavy header stays behind this one. Keys keep their order.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// Text that is JSON already.
struct RawJson {
  std::string text;
};

class JsonObject;

class JsonValue {
 public:
  template <std::convertible_to<std::string_view> Text>
  JsonValue(const Text& text) : JsonValue(std::string_view(text)) {}
  JsonValue(std::string_view text);
  JsonValue(const RawJson& json);

  template <std::integral T>
  JsonValue(T number) : JsonValue(std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>{number}) {}
  JsonValue(bool truth);
  JsonValue(std::int64_t number);
  JsonValue(std::uint64_t number);
  JsonValue(double number);
  JsonValue(float number);

  template <std::ranges::range List>
  requires(!std::convertible_to<List, std::string_view>) JsonValue(const List& list) : JsonValue(Kind::list) {
    for (const auto& item : list) append(item);
  }
  JsonValue(std::vector<JsonObject>&& objects);
  template <typename T>
  JsonValue(const glm::vec<3, T>& vector) : JsonValue(std::initializer_list<T>{vector.x, vector.y, vector.z}) {}
  /// A list of rows.
  JsonValue(const dmat4& matrix);

  JsonValue(const JsonValue& other);
  JsonValue(JsonValue&& other) noexcept;
  JsonValue& operator=(const JsonValue& other);
  JsonValue& operator=(JsonValue&& other) noexcept;
  ~JsonValue();

  /// On one line. Numbers have the shortest digits that read back as the same value, and are null where they are not
  /// finite. Bytes that are not UTF-8 become U+FFFD.
  [[nodiscard]] std::string text() const;

 protected:
  enum class Kind : bool { list, object };
  explicit JsonValue(Kind kind);
  void append(JsonValue item);
  void set(std::string_view key, JsonValue value);

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

/// `JsonObject().add("frames", 3).add("names", names).text()`.
class JsonObject : public JsonValue {
 public:
  JsonObject() : JsonValue(Kind::object) {}

  JsonObject& add(std::string_view key, JsonValue value) {
    set(key, std::move(value));
    return *this;
  }
};

inline std::string json_text(const JsonValue& value) { return value.text(); }

}  // namespace everstreet
