// Everything under a folder, to compare with another.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "capture/files/whole_file.hpp"

namespace everstreet {

/// A hash of each file, hidden ones too, by its path within the folder.
inline std::map<std::string, std::size_t> folder_contents(const std::filesystem::path& folder) {
  std::map<std::string, std::size_t> hashes;
  std::error_code absent;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent)) {
    if (!entry.is_regular_file()) continue;
    hashes[entry.path().lexically_relative(folder).string()] = std::hash<std::string>()(read_file(entry.path()));
  }
  return hashes;
}

}  // namespace everstreet
