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

void write_file_via(const fs::path& temporary, const fs::path& file, std::string_view bytes) {
  int error = write_bytes(temporary, bytes);
  if (error == 0 && std::rename(temporary.c_str(), file.c_str()) != 0) error = errno;
  if (error == 0) return;
  ::unlink(temporary.c_str());
  throw file_error("write", file, error);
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
  if (written != file) return write_file_via(written, file, bytes);
  if (const int error = write_bytes(file, bytes)) throw file_error("write", file, error);
}

std::string unique_token() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) != 0) bits = ::getpid();
  return fmt::format("{:016x}", bits);
}

}  // namespace everstreet
