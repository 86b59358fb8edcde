// What the file system knows of a file, and how what has been written is made to outlast a power cut.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace everstreet {

struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t bytes = 0;
  /// By the file system's clock. Writing or copying the file moves it on, and no program can set it back.
  std::int64_t changed_ns = 0;
};

/// Nothing unless there is a regular file.
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

/// Waits until all that this host has written to the folder's file system is on its disk. Throws RunError.
void sync_file_system(const std::filesystem::path& folder);

}  // namespace everstreet
