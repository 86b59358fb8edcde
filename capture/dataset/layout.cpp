#include "capture/dataset/layout.hpp"

#include <fmt/core.h>

#include "scene/types/sweep_capture.hpp"

namespace everstreet {

std::filesystem::path sequence_path(const std::string& split, int sequence) {
  return fmt::format("{}/{:03}", split, sequence);
}

std::string_view extension_of(Output output, Encoding encoding) {
  if (output == Output::rgb && encoding.jpeg_rgb) return ".jpg";
  return output == Output::depth && encoding.float_depth ? ".npy" : ".png";
}

std::filesystem::path image_path(const ViewAddress& view, Output output, Encoding encoding) {
  return sequence_path(view.split, view.sequence) /
         fmt::format("{}/{}/{:06}{}", view.camera, name_of(output), view.frame, extension_of(output, encoding));
}

std::filesystem::path sweep_path(const ViewAddress& lidar, std::size_t file) {
  const auto [folder, extension] = sweep_files.at(file);
  return sequence_path(lidar.split, lidar.sequence) /
         fmt::format("{}/{}/{:06}{}", lidar.camera, folder, lidar.frame, extension);
}

std::filesystem::path meta_path(const ViewAddress& view) {
  return sequence_path(view.split, view.sequence) / fmt::format("{}/meta/{:06}.json", view.camera, view.frame);
}

bool is_folder_name(std::string_view name) {
  return !name.empty() && name.front() != '.' &&
         name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

}  // namespace everstreet
