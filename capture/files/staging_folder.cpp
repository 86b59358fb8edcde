#include "capture/files/staging_folder.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <chrono>

#include "capture/files/whole_file.hpp"
#include "core/random.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".everstreet-staging-";

std::string prefix_of_this_host() {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  return fmt::format("{}{:x}-", staging_prefix, name_key(host.data()));
}

/// A lock need not reach other hosts, so their folders count as abandoned only after a day without change.
void remove_abandoned(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    if (!StagingFolder::is_one(entry.path())) continue;
    const bool is_local = entry.path().filename().string().starts_with(prefix_of_this_host());
    const bool is_old = entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::hours(24);
    if ((is_local || is_old) && FolderLock(entry.path(), FolderLock::Wait::no).is_held()) {
      fs::remove_all(entry.path(), ignored);
    }
  }
}

fs::path make_staging_folder(const fs::path& parent) {
  remove_abandoned(parent);
  fs::path folder = parent / (prefix_of_this_host() + unique_token());
  make_folder(folder);
  return folder;
}

}  // namespace

StagingFolder::StagingFolder(const fs::path& parent)
    : path_(make_staging_folder(parent)), lock_(path_, FolderLock::Wait::no) {}

StagingFolder::~StagingFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool StagingFolder::is_one(const fs::path& path) { return path.filename().string().starts_with(staging_prefix); }

}  // namespace everstreet
