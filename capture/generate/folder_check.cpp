#include "capture/generate/folder_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "capture/dataset/layout.hpp"
#include "capture/files/staging_folder.hpp"
#include "capture/files/whole_file.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

bool holds_json(const std::filesystem::path& file) {
  return std::filesystem::is_regular_file(file) && nlohmann::json::accept(read_file(file));
}

/// Whether a file is what a power cut can leave of a manifest: its beginning, perhaps followed by zeros.
bool is_cut_manifest(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file) || holds_json(file)) return false;
  const std::string text = read_file(file);
  const std::string opening = fmt::format("{{\n  \"format\": {},\n  \"program\"", dataset_format);
  return opening.starts_with(text.substr(0, std::min(text.find('\0'), opening.size())));
}

/// What an empty disk holds, or what a run leaves that is stopped before its manifest is on disk.
bool counts_as_nothing(const std::filesystem::path& path) {
  if (path.filename() == "lost+found") return true;
  if (path.filename() == manifest_file) return is_cut_manifest(path);
  const auto is_scaffolding = [](const std::filesystem::path& entry) {
    return StagingFolder::is_one(entry) || (entry.filename() == resume_folder && std::filesystem::is_directory(entry));
  };
  return path.filename() == runs_folder && std::filesystem::is_directory(path) &&
         std::all_of(std::filesystem::directory_iterator(path), {}, is_scaffolding);
}

InputError holds_other_data(const std::filesystem::path& folder, std::string_view cause) {
  return InputError{fmt::format("{} holds data from {}; choose another folder, or remove this one to start again",
                                folder.string(), cause)};
}

}  // namespace

std::vector<std::filesystem::path> origin_folders(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> origins;
  std::error_code absent;
  for (const std::filesystem::path& entry :
       std::filesystem::directory_iterator(folder / runs_folder / resume_folder, absent)) {
    if (entry.filename().string().starts_with(origin_prefix)) origins.push_back(entry);
  }
  return origins;
}

std::optional<Manifest> check_dataset_folder(const std::filesystem::path& folder, const Manifest& wanted) {
  if (!check_output_folder(folder)) return {};
  // Listed before looking for the origin and the manifest, which another shard may write meanwhile, ahead of the rest.
  const auto entry = std::find_if_not(std::filesystem::directory_iterator(folder), {}, counts_as_nothing);
  if (entry == std::filesystem::directory_iterator()) return {};
  const std::vector<std::filesystem::path> origins = origin_folders(folder);
  if (origins.empty() && !std::filesystem::exists(folder / manifest_file)) {
    throw InputError(fmt::format("{} holds files that are not a dataset's, such as {}; choose a new or empty folder",
                                 folder.string(), entry->path().filename().string()));
  }
  if (origins.empty() && is_cut_manifest(folder / manifest_file)) {
    throw InputError(
        fmt::format("{} is damaged and {}/{} is gone, so nothing says what {} was made from; copy either "
                    "from where it was written, or choose another folder",
                    manifest_file, runs_folder, resume_folder, folder.string()));
  }
  std::optional<Manifest> stored;
  if (origins.empty() || holds_json(folder / manifest_file)) {
    stored = read_manifest(folder);
    if (const std::string cause = mismatch(*stored, wanted); !cause.empty()) throw holds_other_data(folder, cause);
  }
  for (const std::filesystem::path& origin : origins) {
    if (origin.filename().string().starts_with(origin_name(wanted))) continue;
    throw holds_other_data(folder, "another scenario, input file, version of the program or renderer");
  }
  return stored;
}

}  // namespace everstreet
