// Reads and writes files in one piece. Every failure is a RunError that names the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace everstreet {

/// `error` is a value of errno.
RunError file_error(std::string_view action, const std::filesystem::path& file, int error);

std::string read_file(const std::filesystem::path& file);

/// Makes a folder and its parents, unless they exist.
void make_folder(const std::filesystem::path& folder);

/// Writes `temporary` and renames it, so that `file` is never seen in part. A failure leaves no temporary file.
void write_file_via(const std::filesystem::path& temporary, const std::filesystem::path& file, std::string_view bytes);

/// Where to write first: a hidden file beside `file`, whose folder is made if need be, or for a link or pipe, itself.
std::filesystem::path prepare_to_write(const std::filesystem::path& file);

/// Writes there, and renames.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Letters and digits that no other process will pick, for the name of something temporary.
std::string unique_token();

}  // namespace everstreet
