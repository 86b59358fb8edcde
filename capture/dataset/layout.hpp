// Where a dataset keeps each file. Paths are relative to its folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "scene/types/outputs.hpp"

namespace everstreet {

inline constexpr int dataset_format = 1;
inline constexpr std::string_view manifest_file = "manifest.json";
inline constexpr std::string_view classes_file = "classes.json";
inline constexpr std::string_view runs_folder = "runs";
inline constexpr std::string_view page_file = "index.html";
inline constexpr std::string_view page_folder = "index.files";

/// One camera's view of one frame, or one lidar's sweep.
struct ViewAddress {
  std::string split;
  int sequence = 0;
  std::string camera;
  std::int64_t frame = 0;
};

std::filesystem::path sequence_path(const std::string& split, int sequence);
/// With the dot.
std::string_view extension_of(Output output, Encoding encoding);
std::filesystem::path image_path(const ViewAddress& view, Output output, Encoding encoding);
/// `file` counts through `sweep_files`.
std::filesystem::path sweep_path(const ViewAddress& lidar, std::size_t file);
std::filesystem::path meta_path(const ViewAddress& view);

/// A sweep's files are, if it has no return.
inline bool may_be_empty(const std::filesystem::path& file) {
  return file.extension() == ".bin" || file.extension() == ".label";
}

/// Whether a name is one visible component of a path, and so cannot lead out of its folder.
bool is_folder_name(std::string_view name);

}  // namespace everstreet
