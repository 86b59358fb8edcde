// An advisory lock on a file. Unlike one on a folder, it reaches the other hosts of a network file system.
#pragma once

#include <filesystem>
#include <functional>

namespace everstreet {

class FileLock {
 public:
  /// Makes the file if need be. Calls `while_waiting`, which may throw, for as long as another process has the lock.
  /// Where the file system has no locks, work goes on without one.
  FileLock(const std::filesystem::path& file, const std::function<void()>& while_waiting);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  explicit FileLock(const std::filesystem::path& file);

  int descriptor_;
};

}  // namespace everstreet
