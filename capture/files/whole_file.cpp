#include "capture/files/whole_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <system_error>

#include "core/error.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

/// Returns errno, or 0.
int write_bytes(const fs::path& file, std::string_view bytes) {
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0) return errno;
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  // A network file system may report a full disk only here.
  if (::close(descriptor) != 0 && error == 0) error = errno;
  return error;
}

}  // namespace

RunError file_error(std::string_view action, const fs::path& file, int error) {
  return RunError{fmt::format("cannot {} {}: {}", action, file.string(), std::generic_category().message(error))};
}

std::string read_file(const fs::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw file_error("read", file, errno);
  std::string bytes;
  std::array<char, 65536> block;
  int error = 0;
  for (ssize_t count = 1; count != 0 && error == 0;) {
    count = ::read(descriptor, block.data(), block.size());
    if (count >= 0) {
      bytes.append(block.data(), count);
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  ::close(descriptor);
  if (error != 0) throw file_error("read", file, error);
  return bytes;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw file_error("make the folder", folder, error.value());
}

bool check_output_folder(const fs::path& folder) {
  std::error_code ignored;
  fs::path existing = folder;
  while (existing.has_relative_path() && !fs::exists(existing, ignored)) existing = existing.parent_path();
  if (!existing.empty() && !fs::is_directory(existing, ignored)) {
    throw InputError(fmt::format("{} is a file where a folder is needed; choose another place", existing.string()));
  }
  return fs::is_directory(folder, ignored);
}

void write_staged_file(const fs::path& file, std::string_view bytes, const fs::path& shown_name) {
  if (const int error = write_bytes(file, bytes)) throw file_error("write", shown_name, error);
}

void move_into_place(const fs::path& staged, const fs::path& target) {
  if (std::rename(staged.c_str(), target.c_str()) == 0) return;
  if (errno == ENOENT && target.has_parent_path()) {
    make_folder(target.parent_path());
    if (std::rename(staged.c_str(), target.c_str()) == 0) return;
  }
  throw file_error("write", target, errno);
}

fs::path prepare_to_write(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_other(file, ignored) || fs::is_symlink(file, ignored)) return file;
  if (fs::is_directory(file, ignored)) throw file_error("write", file, EISDIR);
  if (file.has_parent_path()) make_folder(file.parent_path());
  return file.parent_path() / fmt::format(".everstreet-{}.part", unique_token());
}

void write_file(const fs::path& file, std::string_view bytes) {
  const fs::path written = prepare_to_write(file);
  if (written == file) return write_staged_file(file, bytes, file);
  try {
    write_staged_file(written, bytes, file);
    move_into_place(written, file);
  } catch (const RunError&) {
    std::error_code ignored;
    fs::remove(written, ignored);
    throw;
  }
}

std::string unique_token() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) != 0) bits = ::getpid();
  return fmt::format("{:016x}", bits);
}

}  // namespace everstreet
