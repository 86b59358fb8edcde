// A dataset's folder, open for writing. Several processes may write one at once.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <vector>

#include "capture/dataset/frame_files.hpp"
#include "capture/dataset/manifest.hpp"
#include "capture/files/staging_folder.hpp"

namespace everstreet {

/// Throws InputError unless the folder is absent, empty, or a dataset that a run with this manifest may continue.
/// Writes nothing. Returns the manifest that is there.
std::optional<Manifest> check_dataset_folder(const std::filesystem::path& folder, const Manifest& wanted);

class DatasetWriter {
 public:
  /// Checks the folder as above, and writes the manifest, the classes and the page.
  DatasetWriter(std::filesystem::path folder, const Manifest& manifest, const ClassTable& classes);

  /// The files appear in the order given, each in one piece. If it throws, none has. Any thread may call it.
  void commit(const std::vector<DatasetFile>& files);

 private:
  std::filesystem::path folder_;
  std::optional<StagingFolder> staging_;
  std::atomic<std::uint64_t> staged_count_ = 0;
};

}  // namespace everstreet
