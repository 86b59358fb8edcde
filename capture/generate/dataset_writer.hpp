// A dataset's folder, open for writing. Several processes may write one at once.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <vector>

#include "capture/dataset/manifest.hpp"
#include "capture/files/staging_folder.hpp"
#include "capture/generate/folder_check.hpp"
#include "capture/generate/frame_files.hpp"

namespace everstreet {

class DatasetWriter {
 public:
  /// Throws as check_dataset_folder does. Writes the origin and the manifest through to the disk, and then the classes
  /// and the page.
  DatasetWriter(std::filesystem::path folder, const Manifest& manifest, const ClassTable& classes);

  /// The files appear in the order given, each in one piece. If it throws, none has. Any thread may call it.
  void commit(const std::vector<DatasetFile>& files);

  /// Where a file may be written, to be renamed into place. Any thread may call it.
  std::filesystem::path new_staged_path();
  [[nodiscard]] const std::filesystem::path& origin_folder() const { return origin_folder_; }

 private:
  void write_manifest(const Manifest& manifest);

  std::filesystem::path folder_;
  std::filesystem::path origin_folder_;
  std::optional<StagingFolder> staging_;
  std::atomic<std::uint64_t> staged_count_ = 0;
};

}  // namespace everstreet
