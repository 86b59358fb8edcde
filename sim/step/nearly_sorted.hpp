// A stable sort for keys that were in order a moment ago.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace everstreet {

/// In one step about one vehicle in a hundred changes its place in the order. This takes those out, sorts them and
/// merges them back (Levcopoulos and Petersson's Splitsort).
class NearlySorted {
 public:
  void sort(std::span<std::uint64_t> keys, std::span<int> values);

 private:
  struct Stray {
    std::uint64_t key;
    int place;
    int value;

    auto operator<=>(const Stray&) const = default;
  };

  std::vector<Stray> strays_;
  std::vector<int> places_;  ///< Where each of those that stay came from, for ties.
};

}  // namespace everstreet
