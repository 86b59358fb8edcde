// Builds designs when they are asked for, and remembers those that were asked for last.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// A design is a pure function of its brief, so what is remembered changes nothing but the time taken.
class DesignCache {
 public:
  /// Any thread may ask. The style must outlive the cache, and the answer lasts until the next trim().
  const std::shared_ptr<const Model>& get(const Style& style, const Brief& brief);
  /// Forgets the designs that nobody else holds, but for a few of the last. No other call may be under way.
  void trim();

 private:
  struct Entry {
    std::once_flag is_built;
    std::shared_ptr<const Model> model;
    std::int64_t asked_at = 0;
  };

  std::mutex mutex_;
  std::map<std::tuple<const Style*, std::uint64_t, int, Locality, Season>, Entry> entries_;
  std::int64_t requests_ = 0;
  bool has_grown_ = false;
};

}  // namespace everstreet
