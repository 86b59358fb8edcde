#include "capture/generate/dataset_writer.hpp"

#include <nlohmann/json.hpp>

#include "capture/dataset/layout.hpp"
#include "capture/files/disk.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/generate/page.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

/// Nothing can write the record of an earlier run again.
void remove_damaged_run_records(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder / runs_folder)) {
    if (file.extension() != ".json" || !fs::is_regular_file(file)) continue;
    std::error_code ignored;
    if (!nlohmann::json::accept(read_file(file))) fs::remove(file, ignored);
  }
}

}  // namespace

DatasetWriter::DatasetWriter(fs::path folder, const Manifest& manifest, const ClassTable& classes)
    : folder_(std::move(folder)), origin_folder_(folder_ / runs_folder / resume_folder / origin_name(manifest)) {
  make_folder(folder_);
  const FolderLock lock(folder_, FolderLock::Wait::yes);
  const std::optional<Manifest> stored = check_dataset_folder(folder_, manifest);
  staging_.emplace(folder_ / runs_folder);
  remove_damaged_run_records(folder_);
  const Manifest whole = stored ? merged(*stored, manifest) : manifest;
  write_manifest(whole);
  // Apart, because a failed commit takes its files back.
  commit({{classes_file, classes_json(classes)}});
  commit({{page_file, page_html(whole, classes)}});
}

void DatasetWriter::write_manifest(const Manifest& manifest) {
  const std::string text = manifest_json(manifest);
  const fs::path file = folder_ / manifest_file;
  if (fs::exists(origin_folder_) && fs::exists(file) && read_file(file) == text) return;
  // The folder has passed its check, so another origin is that of a run which wrote nothing else.
  for (const fs::path& origin : origin_folders(folder_)) {
    std::error_code ignored;
    if (origin != origin_folder_) fs::remove_all(origin, ignored);
  }
  make_folder(origin_folder_);
  commit({{manifest_file, text}});
  sync_file_system(folder_);
}

fs::path DatasetWriter::new_staged_path() { return staging_->path() / std::to_string(staged_count_++); }

void DatasetWriter::commit(const std::vector<DatasetFile>& files) {
  const std::uint64_t first = staged_count_.fetch_add(files.size());
  const auto staged = [&](std::size_t index) { return staging_->path() / std::to_string(first + index); };
  std::size_t placed = 0;
  try {
    for (std::size_t index = 0; index < files.size(); ++index) {
      write_staged_file(staged(index), files[index].bytes, folder_ / files[index].path);
    }
    for (; placed < files.size(); ++placed) move_into_place(staged(placed), folder_ / files[placed].path);
  } catch (const RunError&) {
    std::error_code ignored;
    for (std::size_t index = files.size(); index-- > 0;) {
      fs::remove(index < placed ? folder_ / files[index].path : staged(index), ignored);
    }
    throw;
  }
}

}  // namespace everstreet
