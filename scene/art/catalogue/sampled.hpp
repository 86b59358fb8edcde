// Styles whose variants are drawn: `sample(Random) -> Design`, then `build(Design) -> Model`.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/random.hpp"
#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// A string literal as a template argument.
template <std::size_t Size>
struct StyleName {
  consteval StyleName(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }
  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), Size - 1}; }

  std::array<char, Size> letters{};
};

/// It weighs nothing, so it appears only where a mix or a scenario names it.
template <StyleName Name, auto Sample, auto Build>
Style sampled_style(ClassId class_id, int variants) {
  const auto build = [](const Brief& brief) {
    Random random = brief.random("design");
    return Build(Sample(random));
  };
  return {class_id, Name.view(), 0.0f, variants, build};
}

template <class Item>
Item one_of(Random& random, std::initializer_list<Item> items) {
  return items.begin()[random.integer(0, static_cast<int>(items.size()) - 1)];
}

}  // namespace everstreet
