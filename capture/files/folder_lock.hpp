// An advisory lock on a folder, which ends with the process however that ends.
#pragma once

#include <filesystem>

namespace everstreet {

class FolderLock {
 public:
  enum class Wait : bool { no, yes };

  /// Never fails: some network file systems have no locks, and work goes on without one.
  FolderLock(const std::filesystem::path& folder, Wait wait);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  [[nodiscard]] bool is_held() const { return is_held_; }

 private:
  int descriptor_;
  bool is_held_;
};

}  // namespace everstreet
