// Draws a design's values from the named ranges in assets/styles/designs/. Each file there is a table:
//
//     sedan:                            # an entry
//       like: car                       # takes what it does not say from that entry
//       length_m: [4.4, 5.0]            # a range; a single number is itself
//       roof_rails: 0.3                 # a chance
//       face: {slim: 2, split: 1}       # weighted words
//       paint: {0x8c1c13: 1, 0x1d3557: 2}
//       north_america: {length_m: [4.7, 5.2]}
//
// A region, a place or a season opens a layer, and layers nest. Of those that apply, the last in the file wins.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "scene/art/catalogue/brief.hpp"

namespace everstreet {

struct RangesEntry;

/// A value depends only on the brief and on its name, so the order of the draws does not matter, and asking twice
/// gives the same answer. A name that the entry lacks is a broken invariant.
class Ranges {
 public:
  Ranges(std::string_view table, std::string_view entry, const Brief& brief);

  [[nodiscard]] const Brief& brief() const { return brief_; }
  [[nodiscard]] bool has(std::string_view name) const;

  [[nodiscard]] float number(std::string_view name) const;
  /// The value at a share, from 0 to 1, of its range: for those that go together, as a car's length and wheelbase do.
  [[nodiscard]] float at(std::string_view name, float share) const;
  /// Both ends are included.
  [[nodiscard]] int integer(std::string_view name) const;
  [[nodiscard]] bool chance(std::string_view name) const;
  /// One of the weighted words, of a list of equally likely ones, or the only one.
  [[nodiscard]] const std::string& word(std::string_view name) const;
  /// Linear, from a word that is written as 0xRRGGBB.
  [[nodiscard]] vec3 color(std::string_view name) const;

  /// The enumerator at the word's place among the names.
  template <class Enum, class Names>
  [[nodiscard]] Enum choice(std::string_view name, const Names& names) const {
    const auto found = std::ranges::find(names, word(name));
    EVERSTREET_ASSERT(found != std::end(names));
    return static_cast<Enum>(found - std::begin(names));
  }

  /// The same ranges with other draws, for each of several like parts.
  [[nodiscard]] Ranges part(std::uint64_t number) const;
  /// For small things that need no range.
  [[nodiscard]] Random random(Purpose purpose) const { return brief_.random(purpose); }

  [[nodiscard]] bool varies_by_place() const;
  [[nodiscard]] bool varies_by_season() const;

 private:
  [[nodiscard]] Random dice(std::string_view name) const { return {brief_.key, "range", name_key(name)}; }

  const RangesEntry* entry_;
  Brief brief_;
};

/// The names of a table's entries that state their own `variants`, in order. They last for good.
std::vector<std::string_view> styles_in(std::string_view table);

}  // namespace everstreet
