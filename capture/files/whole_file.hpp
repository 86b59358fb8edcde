// Reads and writes files in one piece. A failure of the system is a RunError that names the file and the cause.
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

/// Whether a folder that the user named for output exists. Throws InputError if a file stands in its way.
bool check_output_folder(const std::filesystem::path& folder);

/// Writes in place, for a file that nobody sees before it is renamed. Errors call it `shown_name`.
void write_staged_file(const std::filesystem::path& file, std::string_view bytes,
                       const std::filesystem::path& shown_name);

/// Renames, making the target's folder if need be.
void move_into_place(const std::filesystem::path& staged, const std::filesystem::path& target);

/// Where to write first: a hidden file beside `file`, whose folder is made if need be, or for a link or pipe, itself.
std::filesystem::path prepare_to_write(const std::filesystem::path& file);

/// Writes there, and renames, so that `file` is never seen in part.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Letters and digits that no other process will pick, for the name of something temporary.
std::string unique_token();

}  // namespace everstreet
