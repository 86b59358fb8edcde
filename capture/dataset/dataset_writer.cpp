#include "capture/dataset/dataset_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "capture/dataset/layout.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/page/page.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

/// What an empty disk holds, or what a run leaves that is killed before its manifest is written.
bool counts_as_nothing(const fs::path& path) {
  if (path.filename() == "lost+found") return true;
  return path.filename() == runs_folder && fs::is_directory(path) &&
         std::all_of(fs::directory_iterator(path), fs::directory_iterator(), StagingFolder::is_one);
}

}  // namespace

std::optional<Manifest> check_dataset_folder(const fs::path& folder, const Manifest& wanted) {
  if (!check_output_folder(folder)) return {};
  // Listed before looking for the manifest, which another shard may write meanwhile, ahead of its other files.
  const auto entry = std::find_if_not(fs::directory_iterator(folder), fs::directory_iterator(), counts_as_nothing);
  if (entry == fs::directory_iterator()) return {};
  if (!fs::exists(folder / manifest_file)) {
    throw InputError(fmt::format("{} holds files that are not a dataset's, such as {}; choose a new or empty folder",
                                 folder.string(), entry->path().filename().string()));
  }
  Manifest stored = read_manifest(folder);
  if (const std::string cause = mismatch(stored, wanted); !cause.empty()) {
    throw InputError(fmt::format("{} holds data from {}; choose another folder, or remove this one to start again",
                                 folder.string(), cause));
  }
  return stored;
}

DatasetWriter::DatasetWriter(fs::path folder, const Manifest& manifest, const ClassTable& classes)
    : folder_(std::move(folder)) {
  make_folder(folder_);
  const FolderLock lock(folder_, FolderLock::Wait::yes);
  const std::optional<Manifest> stored = check_dataset_folder(folder_, manifest);
  staging_.emplace(folder_ / runs_folder);
  const Manifest whole = stored ? merged(*stored, manifest) : manifest;
  const std::string text = manifest_json(whole);
  // Apart, because a failed commit takes its files back, and the manifest must stay.
  if (!stored || text != manifest_json(*stored)) commit({{manifest_file, text}});
  commit({{classes_file, classes_json(classes)}});
  commit({{page_file, page_html(whole, classes)}});
}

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
