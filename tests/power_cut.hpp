// What a power cut can do to a dataset's folder.
#pragma once

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {

/// Cuts, zeroes or deletes some of the files that were written last, whatever they are.
inline void cut_power(const std::filesystem::path& folder, Random& random) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.emplace_back(entry.last_write_time(), entry.path());
  }
  std::ranges::sort(files, std::greater());
  files.resize(std::min<std::size_t>(files.size(), random.integer(1, 2 * static_cast<int>(files.size()))));
  const float share = random.uniform(0.05f, 0.6f);
  for (const auto& [time, file] : files) {
    if (!random.chance(share)) continue;
    std::string bytes = read_file(file);
    const int size = static_cast<int>(bytes.size());
    const int begin = random.chance(0.3f) ? 0 : random.integer(0, size);
    const int end = random.chance(0.5f) ? size : random.integer(begin, size);
    const int harm = random.integer(0, 2);
    if (harm == 0) bytes.resize(begin);
    if (harm == 1) std::fill(bytes.begin() + begin, bytes.begin() + end, '\0');
    write_staged_file(file, bytes, file);
    if (harm == 2) std::filesystem::remove(file);
  }
}

/// All but the records of runs, which differ from run to run.
inline std::map<std::string, std::size_t> dataset_contents(const std::filesystem::path& folder) {
  std::map<std::string, std::size_t> contents = folder_contents(folder);
  std::erase_if(contents, [](const auto& file) { return file.first.starts_with("runs/"); });
  return contents;
}

}  // namespace everstreet
