// A hidden folder in which files are written before they are renamed into place.
#pragma once

#include <filesystem>

#include "capture/files/folder_lock.hpp"

namespace everstreet {

/// Removed with all it holds when destroyed. If its process is killed, the next one made beside it removes it.
/// Hold a lock on a common folder while making one, so that no other process takes the new folder for abandoned.
class StagingFolder {
 public:
  explicit StagingFolder(const std::filesystem::path& parent);
  ~StagingFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  static bool is_one(const std::filesystem::path& path);

 private:
  std::filesystem::path path_;
  FolderLock lock_;
};

}  // namespace everstreet
