// An array's memory, straight from the system: untouched pages cost nothing, and large arrays get huge pages.
#pragma once

#include <cstddef>

namespace everstreet {

class ZeroedPages {
 public:
  /// Throws RunError if the system has no room.
  explicit ZeroedPages(std::size_t bytes);
  ZeroedPages(const ZeroedPages&) = delete;
  ZeroedPages& operator=(const ZeroedPages&) = delete;
  ~ZeroedPages();

  [[nodiscard]] void* data() const { return data_; }
  void zero();

 private:
  std::size_t bytes_;
  void* data_;
};

}  // namespace everstreet
