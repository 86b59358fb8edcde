// Whether a run may write into a folder.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "capture/dataset/manifest.hpp"

namespace everstreet {

/// Under `runs_folder`: what lets a run continue. Each run leaves a folder there whose name is its manifest's
/// `origin_name`. A power cut can empty a file but not a name, so that tells whose the frames are if the manifest
/// cannot.
inline constexpr std::string_view resume_folder = "resume";

std::vector<std::filesystem::path> origin_folders(const std::filesystem::path& folder);

/// Throws InputError unless the folder is absent, empty, or a dataset that a run with this manifest may continue.
/// Writes nothing. Returns the manifest that is there, unless it is damaged.
std::optional<Manifest> check_dataset_folder(const std::filesystem::path& folder, const Manifest& wanted);

}  // namespace everstreet
