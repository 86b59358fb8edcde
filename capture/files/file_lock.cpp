#include "capture/files/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>

#include "capture/files/whole_file.hpp"

namespace everstreet {

FileLock::FileLock(const std::filesystem::path& file) {
  make_folder(file.parent_path());
  descriptor_ = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw file_error("write", file, errno);
}

// It delegates, so that the destructor runs if the wait throws.
FileLock::FileLock(const std::filesystem::path& file, const std::function<void()>& while_waiting) : FileLock(file) {
  while (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    while_waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace everstreet
